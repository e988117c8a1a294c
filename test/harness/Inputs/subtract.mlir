func.func @harmless(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}

func.func @subtract(%x: i32, %y: i32) -> i32 {
  %k = arith.constant 5 : i32
  %a = arith.muli %x, %k : i32
  %d = arith.subi %a, %y : i32
  %r = arith.xori %d, %k : i32
  return %r : i32
}
