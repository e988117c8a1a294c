//--- IntegerRoundTrip.mlir
func.func @test(%x: i16) -> i16 {
  %a = arith.sitofp %x : i16 to f32
  %r = arith.fptosi %a : f32 to i16
  return %r : i16
}

//--- MergeTruncations.mlir
func.func @test(%x: f64) -> f16 {
  %a = arith.truncf %x toward_zero : f64 to f32
  %r = arith.truncf %a toward_zero : f32 to f16
  return %r : f16
}

//--- DivideByPowerOfTwo.mlir
func.func @test(%x: f32) -> f32 {
  %c = arith.constant 4.0 : f32
  %r = arith.divf %x, %c : f32
  return %r : f32
}

//--- SubtractFromZero.mlir
func.func @test(%x: f32) -> f32 {
  %c = arith.constant -0.0 : f32
  %r = arith.subf %c, %x : f32
  return %r : f32
}

//--- SelectToMaximum.mlir
func.func @test(%x: f32) -> f32 {
  %c = arith.constant 6.0 : f32
  %a = arith.cmpf ogt, %x, %c fastmath<nnan> : f32
  %r = arith.select %a, %x, %c : f32
  return %r : f32
}

//--- CompareNegations.mlir
func.func @test(%x: f32, %y: f32) -> i1 {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %r = arith.cmpf olt, %a, %b : f32
  return %r : i1
}

//--- PowerToRoot.mlir
func.func @test(%x: f32) -> f32 {
  %c = arith.constant 0.5 : f32
  %r = math.powf %x, %c fastmath<nsz,ninf> : f32
  return %r : f32
}

//--- PowerToSquare.mlir
func.func @test(%x: f32) -> f32 {
  %c = arith.constant 2 : i32
  %r = math.fpowi %x, %c : f32, i32
  return %r : f32
}

//--- NarrowLeadingZeros.mlir
func.func @test(%x: i16) -> i32 {
  %a = arith.extui %x : i16 to i32
  %r = math.ctlz %a : i32
  return %r : i32
}

//--- MagnitudeOfSquare.mlir
func.func @test(%x: f32) -> f32 {
  %a = arith.mulf %x, %x : f32
  %r = math.absf %a : f32
  return %r : f32
}
