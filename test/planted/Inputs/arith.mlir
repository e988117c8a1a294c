//--- ceildiv-negates-min.mlir
// -64, not 64.
func.func @f() -> i8 {
  %a = arith.constant -128 : i8
  %b = arith.constant 2 : i8
  %r = arith.ceildivsi %a, %b : i8
  return %r : i8
}

//--- add-pair-keeps-nsw.mlir
// 60, not poison.
func.func @f(%x: i8 {foldcheck.input = -100 : i8}) -> i8 {
  %a = arith.constant 90 : i8
  %b = arith.constant 70 : i8
  %s = arith.addi %x, %a overflow<nsw> : i8
  %r = arith.addi %s, %b overflow<nsw> : i8
  return %r : i8
}

//--- shifts-add-up-to-width.mlir
// 0, not poison.
func.func @f(%x: i8 {foldcheck.input = 1 : i8}) -> i8 {
  %a = arith.constant 3 : i8
  %b = arith.constant 5 : i8
  %s = arith.shrui %x, %a : i8
  %r = arith.shrui %s, %b : i8
  return %r : i8
}

//--- min-is-power-of-two.mlir
// 1, not -1.
func.func @f(%x: i8 {foldcheck.input = -128 : i8}) -> i8 {
  %a = arith.constant -128 : i8
  %r = arith.divsi %x, %a exact : i8
  return %r : i8
}

//--- swapped-uge-is-ult.mlir
// True, not false.
func.func @f(%x: i8 {foldcheck.input = 7 : i8}) -> i1 {
  %a = arith.constant 7 : i8
  %r = arith.cmpi uge, %a, %x : i8
  return %r : i1
}

//--- narrowed-compare-stays-signed.mlir
// 255 < 1 is false.
func.func @f(%x: i8 {foldcheck.input = -1 : i8}, %y: i8 {foldcheck.input = 1 : i8}) -> i1 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.cmpi slt, %a, %b : i32
  return %r : i1
}

//--- shared-compare-inverted.mlir
// (true, false), not (false, false).
func.func @f(%x: i8 {foldcheck.input = 1 : i8}) -> (i1, i1) {
  %true = arith.constant true
  %a = arith.cmpi eq, %x, %x : i8
  %r = arith.xori %a, %true : i1
  return %a, %r : i1, i1
}

//--- distance-always-signed.mlir
// 254, not 2.
func.func @f(%x: i8 {foldcheck.input = 1 : i8}, %y: i8 {foldcheck.input = -1 : i8}) -> i8 {
  %less = arith.cmpi ult, %x, %y : i8
  %up = arith.subi %y, %x : i8
  %down = arith.subi %x, %y : i8
  %r = arith.select %less, %up, %down : i8
  return %r : i8
}

//--- self-une-is-false.mlir
// True for a NaN.
func.func @f(%x: f32 {foldcheck.input = 0x7FC00000 : f32}) -> i1 {
  %r = arith.cmpf une, %x, %x : f32
  return %r : i1
}

//--- mul-zero-forgets-nsz.mlir
// -0, not +0.
func.func @f(%x: f32 {foldcheck.input = -1.0 : f32}) -> f32 {
  %a = arith.constant 0.0 : f32
  %r = arith.mulf %x, %a fastmath<nnan> : f32
  return %r : f32
}

//--- reciprocal-overflows.mlir
// 0, not NaN.
func.func @f(%x: f32 {foldcheck.input = 0.0 : f32}) -> f32 {
  %a = arith.constant 0x00000001 : f32
  %r = arith.divf %x, %a : f32
  return %r : f32
}

//--- ties-away-go-to-even.mlir
// 2050, not 2048.
func.func @f() -> f16 {
  %a = arith.constant 2049.0 : f32
  %r = arith.truncf %a to_nearest_away : f32 to f16
  return %r : f16
}

//--- trunc-drops-rounding-mode.mlir
// 2050, not 2048.
func.func @f(%x: f32 {foldcheck.input = 2048.5 : f32}) -> f16 {
  %a = arith.extf %x : f32 to f64
  %r = arith.truncf %a upward : f64 to f16
  return %r : f16
}

//--- trunc-pair-rounds-once.mlir
// 2048 by way of the tie 2049, not 2050.
func.func @f(%x: f64 {foldcheck.input = 2049.000001 : f64}) -> f16 {
  %a = arith.truncf %x : f64 to f32
  %r = arith.truncf %a : f32 to f16
  return %r : f16
}
