//--- ProductIsNoMultiple.mlir
// Wrong for 1 of 2^32 inputs.
func.func @test(%x: i32) -> i1 {
  %c = arith.constant 12345 : i32
  %d = arith.constant 777 : i32
  %a = arith.muli %x, %c : i32
  %r = arith.cmpi eq, %a, %d : i32
  return %r : i1
}

//--- SolveMaskedSum.mlir
// Wrong for 2 of 2^64 inputs.
func.func @test(%x: i64) -> i1 {
  %a = arith.constant 1442695040 : i64
  %b = arith.constant 25214903917 : i64
  %c = arith.constant 987654321987 : i64
  %s = arith.addi %x, %a : i64
  %m = arith.xori %s, %b : i64
  %r = arith.cmpi eq, %m, %c : i64
  return %r : i1
}

//--- SolveXorShift.mlir
// Wrong for 2 of 2^32 inputs.
func.func @test(%x: i32) -> i1 {
  %k = arith.constant 13 : i32
  %c = arith.constant 1540483477 : i32
  %s = arith.shrui %x, %k : i32
  %m = arith.xori %x, %s : i32
  %r = arith.cmpi eq, %m, %c : i32
  return %r : i1
}

//--- MoveFloatAddend.mlir
// Wrong for 8 of 2^32 inputs.
func.func @test(%x: f32) -> i1 {
  %c = arith.constant 273.15 : f32
  %d = arith.constant 310.0 : f32
  %a = arith.addf %x, %c : f32
  %r = arith.cmpf oeq, %a, %d : f32
  return %r : i1
}

//--- MoveFloatFactor.mlir
// Wrong for 1 of 2^32 inputs.
func.func @test(%x: f32) -> i1 {
  %c = arith.constant 2.54 : f32
  %d = arith.constant 105.0 : f32
  %a = arith.mulf %x, %c : f32
  %r = arith.cmpf oeq, %a, %d : f32
  return %r : i1
}

//--- SquareBothSides.mlir
// Wrong for 2 of 2^32 inputs.
func.func @test(%x: f32) -> i1 {
  %d = arith.constant 37.0 : f32
  %a = math.sqrt %x : f32
  %r = arith.cmpf oeq, %a, %d : f32
  return %r : i1
}

//--- CompareBeforeConversion.mlir
// Wrong for 64 of 2^32 inputs.
func.func @test(%x: i32) -> i1 {
  %d = arith.constant 1.0e9 : f32
  %a = arith.sitofp %x : i32 to f32
  %r = arith.cmpf oeq, %a, %d : f32
  return %r : i1
}

//--- TosaProductIsNoMultiple.mlir
// Wrong for 1 of 2^32 inputs.
func.func @test(%x: tensor<4xi32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<1000> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tosa.const"() {values = dense<321> : tensor<1xi32>} : () -> tensor<1xi32>
  %s = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %a = tosa.mul %x, %c, %s : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi32>
  %r = tosa.equal %a, %d : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

//--- MoveScaledFactor.mlir
// Wrong for 22 of 2^32 inputs.
func.func @test(%x: tensor<4xi32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<5000> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tosa.const"() {values = dense<181> : tensor<1xi32>} : () -> tensor<1xi32>
  %s = "tosa.const"() {values = dense<12> : tensor<1xi8>} : () -> tensor<1xi8>
  %a = tosa.mul %x, %c, %s : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi32>
  %r = tosa.equal %a, %d : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

//--- MoveRightShift.mlir
// Wrong for 15 of 2^32 inputs.
func.func @test(%x: tensor<4xi32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<70000> : tensor<1xi32>} : () -> tensor<1xi32>
  %k = "tosa.const"() {values = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = tosa.arithmetic_right_shift %x, %k {round = true} : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
  %r = tosa.equal %a, %d : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

//--- MoveDivisor.mlir
// Wrong for 59 of 2^32 inputs.
func.func @test(%x: tensor<4xi32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<1439> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tosa.const"() {values = dense<60> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = tosa.intdiv %x, %c : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
  %r = tosa.equal %a, %d : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

//--- CompareBeforeRounding.mlir
// Wrong for 128 of 2^32 inputs.
func.func @test(%x: tensor<4xf32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<86400> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = tosa.cast %x : (tensor<4xf32>) -> tensor<4xi32>
  %r = tosa.equal %a, %d : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

//--- DropFloor.mlir
// Wrong for 255 of 2^32 inputs.
func.func @test(%x: tensor<4xf32>) -> tensor<4xi1> {
  %d = "tosa.const"() {values = dense<50000.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %a = tosa.floor %x : (tensor<4xf32>) -> tensor<4xf32>
  %r = tosa.equal %a, %d : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}
