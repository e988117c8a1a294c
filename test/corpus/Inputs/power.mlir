func.func @f(%base: i8 {foldcheck.input = 3 : i8}) -> i8 {
  %two = arith.constant 2 : i8
  %0 = math.ipowi %base, %two : i8
  return %0 : i8
}
