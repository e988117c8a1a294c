// foldcheck-case: 1
// pipeline: convert-index-to-spirv
func.func @f() -> i1 {
  %idx-9223372036854775807 = index.constant -9223372036854775807
  %idx3 = index.constant 3
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %0 = index.floordivs %idx-9223372036854775807, %idx3
  %1 = index.cmp ne(%idx-9223372036854775808, %0)
  return %1 : i1
}
