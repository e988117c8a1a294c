// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
func.func @f(%arg0: index {foldcheck.input = -1 : index}) -> i1 {
  %0 = arith.index_castui %arg0 : index to i32
  %c0_i32 = arith.constant 0 : i32
  %1 = arith.cmpi slt, %c0_i32, %0 : i32
  return %1 : i1
}
