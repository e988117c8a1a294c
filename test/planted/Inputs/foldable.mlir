func.func @f() -> i8 {
  %a = arith.constant 1 : i8
  %r = arith.addi %a, %a : i8
  return %r : i8
}
