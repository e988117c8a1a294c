// The author's test, on which the fold is right: it gives 10.
func.func @distance() -> i32 {
  %a = tiny.constant 10 : i32
  %b = tiny.constant 20 : i32
  %0 = tiny.distance %a, %b : i32
  return %0 : i32
}
