func.func @converted(%x: i64) -> i64 {
  %r = arith.addi %x, %x : i64
  return %r : i64
}

func.func @kept(%x: i32) -> i32 {
  %one = arith.constant 1 : i64
  %wide = arith.extui %x : i32 to i64
  %same = arith.ori %wide, %one : i64
  %r = arith.trunci %same : i64 to i32
  return %r : i32
}
