func.func @f(%x: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %r = arith.subi %x, %x : i32
  return %r : i32
}
