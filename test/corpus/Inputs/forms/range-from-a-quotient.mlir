// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
  %idx0 = index.constant 0
  %0 = index.ceildivu %idx0, %arg0
  %c11 = arith.constant 11 : index
  %1 = arith.shli %0, %c11 : index
  return %1 : index
}
