// A lowering is judged at the width that it gives an index.

// RUN: foldcheck check --pipeline=convert-index-to-llvm %s | grep '1 case: 1 exact'
// RUN: foldcheck check --pipeline='convert-index-to-llvm{index-bitwidth=32}' %s | grep '1 case: 1 exact'

func.func @f(%x: i64) -> i64 {
  %0 = index.castu %x : i64 to index
  %1 = index.castu %0 : index to i64
  return %1 : i64
}
