// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
func.func @f(%arg0: index {foldcheck.input = 52430 : index}) -> f32 {
  %0 = arith.index_cast %arg0 : index to i32
  %1 = arith.uitofp %0 : i32 to f32
  return %1 : f32
}
