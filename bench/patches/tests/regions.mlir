//--- SpeculateBranches.mlir
func.func @test(%p: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %p -> i32 {
    %a = arith.addi %x, %y : i32
    scf.yield %a : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

//--- InlineSingleTrip.mlir
func.func @test(%x: i32) -> i32 {
  %low = arith.constant 0 : index
  %high = arith.constant 4 : index
  %step = arith.constant 4 : index
  %r = scf.for %i = %low to %high step %step iter_args(%v = %x) -> i32 {
    %a = arith.muli %v, %v : i32
    scf.yield %a : i32
  }
  return %r : i32
}

//--- CloseAccumulation.mlir
func.func @test(%x: i32, %y: i32) -> i32 {
  %low = arith.constant 0 : i32
  %high = arith.constant 10 : i32
  %step = arith.constant 1 : i32
  %r = scf.for %i = %low to %high step %step iter_args(%v = %x) -> i32 : i32 {
    %a = arith.addi %v, %y : i32
    scf.yield %a : i32
  }
  return %r : i32
}
