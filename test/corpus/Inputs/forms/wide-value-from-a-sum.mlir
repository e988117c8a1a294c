// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
func.func @f() -> index {
  %c32767_i32 = arith.constant 32767 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.addi %c32767_i32, %c1_i32 : i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
