// A loop and a cast that only hand a value on are no part of the fault.

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: signature arith.index_cast+arith.index_cast-index-to-int-to-index-arg-wrong
// CHECK: 1 new finding

func.func @f(%x: index, %go: i1 {foldcheck.input = true}) -> index {
  %stop = arith.constant false
  %narrow = arith.index_cast %x : index to i8
  %r:3 = scf.while (%kept = %narrow, %last = %x, %again = %go) : (i8, index, i1) -> (i8, index, i1) {
    scf.condition(%again) %kept, %last, %again : i8, index, i1
  } do {
  ^bb0(%kept: i8, %last: index, %again: i1):
    %wide = arith.extsi %kept : i8 to i32
    %back = arith.index_cast %wide : i32 to index
    scf.yield %kept, %back, %stop : i8, index, i1
  }
  return %r#1 : index
}
