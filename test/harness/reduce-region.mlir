// Half of the fault is inside a region, which is no part of it.

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: signature arith.index_cast+arith.index_cast-index-to-int-to-index-arg-wrong
// CHECK: 1 new finding

func.func @f(%x: index, %other: i8) -> index {
  %no = arith.constant false
  %narrow = scf.if %no -> i8 {
    scf.yield %other : i8
  } else {
    %inner = arith.index_cast %x : index to i8
    scf.yield %inner : i8
  }
  %back = arith.index_cast %narrow : i8 to index
  return %back : index
}
