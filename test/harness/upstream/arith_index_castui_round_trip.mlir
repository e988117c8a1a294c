// pipeline: canonicalize
// witness: %x = 70000
// right: 4464. index_castui to a narrower type truncates.
// upstream-22: returns %x, so 70000
func.func @f(%x: index) -> index {
  %n = arith.index_castui %x : index to i16
  %r = arith.index_castui %n : i16 to index
  return %r : index
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: wrong fold of arith.index_castui
// CHECK: expected {{[0-9]+}} (0x000000000000{{[0-9A-F]+}})
