// The author's test, on which the fold is right: it gives 15.
func.func @average() -> i32 {
  %a = tiny.constant 10 : i32
  %b = tiny.constant 20 : i32
  %0 = tiny.average %a, %b : i32
  return %0 : i32
}
