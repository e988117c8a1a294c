// With one operand static this still verifies and fails, but cannot be parsed.

// RUN: %exits 1 foldcheck reduce --pipeline=int-range-optimizations %s -o %t
// RUN: %exits 1 foldcheck replay %t

func.func @f(%x: tensor<?xi1>, %y: tensor<?xi1>) -> tensor<?xi1> {
  %r = arith.remui %x, %y : tensor<?xi1>
  return %r : tensor<?xi1>
}
