//--- ShiftPairToMask.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 8 : i32
  %a = arith.shli %x, %c : i32
  %r = arith.shrui %a, %c : i32
  return %r : i32
}

//--- MergeLeftShifts.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 2 : i32
  %d = arith.constant 3 : i32
  %a = arith.shli %x, %c : i32
  %r = arith.shli %a, %d : i32
  return %r : i32
}

//--- MergeFactors.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 3 : i32
  %d = arith.constant 5 : i32
  %a = arith.muli %x, %c : i32
  %r = arith.muli %a, %d : i32
  return %r : i32
}

//--- ExactDivToShift.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 8 : i32
  %r = arith.divsi %x, %c exact : i32
  return %r : i32
}

//--- JoinComplementaryMasks.mlir
func.func @test(%x: i32) -> i32 {
  %m = arith.constant 255 : i32
  %n = arith.constant -256 : i32
  %a = arith.andi %x, %m : i32
  %b = arith.andi %x, %n : i32
  %r = arith.ori %a, %b : i32
  return %r : i32
}

//--- MaskedMerge.mlir
func.func @test(%x: i32, %y: i32) -> i32 {
  %m = arith.constant 4080 : i32
  %n = arith.constant -4081 : i32
  %a = arith.andi %x, %m : i32
  %b = arith.andi %y, %n : i32
  %r = arith.ori %a, %b : i32
  return %r : i32
}

//--- AddOfRotationHalves.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 5 : i32
  %d = arith.constant 27 : i32
  %a = arith.shli %x, %c : i32
  %b = arith.shrui %x, %d : i32
  %r = arith.addi %a, %b : i32
  return %r : i32
}

//--- MaskAfterBitField.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 24 : i32
  %m = arith.constant 255 : i32
  %a = arith.shli %x, %c : i32
  %b = arith.shrui %a, %c : i32
  %r = arith.andi %b, %m : i32
  return %r : i32
}

//--- CompareDifference.mlir
func.func @test(%x: i32, %y: i32) -> i1 {
  %c = arith.constant 0 : i32
  %a = arith.subi %x, %y : i32
  %r = arith.cmpi eq, %a, %c : i32
  return %r : i1
}

//--- CompareExtended.mlir
func.func @test(%x: i16) -> i1 {
  %c = arith.constant 42 : i32
  %a = arith.extsi %x : i16 to i32
  %r = arith.cmpi eq, %a, %c : i32
  return %r : i1
}

//--- RangeCheck.mlir
func.func @test(%x: i32) -> i1 {
  %c = arith.constant 10 : i32
  %d = arith.constant 20 : i32
  %a = arith.cmpi sge, %x, %c : i32
  %b = arith.cmpi slt, %x, %d : i32
  %r = arith.andi %a, %b : i1
  return %r : i1
}

//--- NarrowShift.mlir
func.func @test(%x: i16) -> i16 {
  %c = arith.constant 3 : i32
  %a = arith.extui %x : i16 to i32
  %b = arith.shrui %a, %c : i32
  %r = arith.trunci %b : i32 to i16
  return %r : i16
}

//--- ExtendLosslessTrunc.mlir
func.func @test(%x: i32) -> i32 {
  %a = arith.trunci %x overflow<nsw> : i32 to i16
  %r = arith.extsi %a : i16 to i32
  return %r : i32
}

//--- SelectToMax.mlir
func.func @test(%x: i32, %y: i32) -> i32 {
  %a = arith.cmpi sgt, %x, %y : i32
  %r = arith.select %a, %x, %y : i32
  return %r : i32
}

//--- MergeDivisors.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 3 : i32
  %d = arith.constant 5 : i32
  %a = arith.divui %x, %c : i32
  %r = arith.divui %a, %d : i32
  return %r : i32
}

//--- RemainderOfMultiple.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 16 : i32
  %d = arith.constant 4 : i32
  %a = arith.muli %x, %c overflow<nuw> : i32
  %r = arith.remui %a, %d : i32
  return %r : i32
}

//--- DoubleToShift.mlir
func.func @test(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}

//--- CastThroughIndex.mlir
func.func @test(%x: i8) -> i32 {
  %a = arith.index_cast %x : i8 to index
  %r = arith.index_cast %a : index to i32
  return %r : i32
}

//--- NegateFactor.mlir
func.func @test(%x: i32) -> i32 {
  %z = arith.constant 0 : i32
  %c = arith.constant 7 : i32
  %a = arith.muli %x, %c : i32
  %r = arith.subi %z, %a : i32
  return %r : i32
}

//--- EmptyClamp.mlir
func.func @test(%x: i32) -> i32 {
  %c = arith.constant 10 : i32
  %d = arith.constant 5 : i32
  %a = arith.maxsi %x, %c : i32
  %r = arith.minsi %a, %d : i32
  return %r : i32
}

//--- ReuseQuotient.mlir
func.func @test(%x: i32, %y: i32) -> i32 {
  %a = arith.divui %x, %y : i32
  %b = arith.remui %x, %y : i32
  %r = arith.xori %a, %b : i32
  return %r : i32
}
