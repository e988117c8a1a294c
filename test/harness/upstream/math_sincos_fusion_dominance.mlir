// pipeline: math-sincos-fusion
// witness: any
// right: any valid IR with the same result; the input verifies.
// upstream-22: exit 1, the verifier rejects the output: operand #0 does not dominate this use
func.func @f(%x: f32, %pick: i1) -> f32 {
  %s = math.sin %x : f32
  %r = scf.if %pick -> f32 {
    %k = math.cos %x : f32
    scf.yield %k : f32
  } else {
    scf.yield %s : f32
  }
  return %r : f32
}

// RUN: %exits 1 foldcheck check --pipeline=math-sincos-fusion %s | FileCheck %s
// CHECK: error: invalid IR from
// CHECK: cause operand #0 does not dominate this use
