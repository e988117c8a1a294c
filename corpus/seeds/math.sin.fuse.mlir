// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.sin.fuse
func.func @f(%arg0: f16 {foldcheck.input = 0xFC4E : f16}) -> (f16, f16) {
  %0 = math.cos %arg0 : f16
  %1 = math.sin %arg0 : f16
  return %0, %1 : f16, f16
}
