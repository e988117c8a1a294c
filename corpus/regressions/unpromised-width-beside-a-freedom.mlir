// foldcheck-case: 1
// pipeline: fold-exact
// exact: true
// math promises its folds only for 64-bit indices. The ceil has a freedom, but
// must not make an unexplained difference of that.
func.func @f(%x: tensor<2xf32> {foldcheck.input = dense<1.0> : tensor<2xf32>}, %c: i1 {foldcheck.input = true},
             %n: index {foldcheck.input = 3 : index}) -> index {
  %zero = arith.constant 0 : index
  %width = math.ctlz %zero : index
  %r = scf.if %c -> (index) {
    %rest = index.rems %width, %n
    %unused = tosa.ceil %x : (tensor<2xf32>) -> tensor<2xf32>
    scf.yield %rest : index
  } else {
    scf.yield %n : index
  }
  return %r : index
}
