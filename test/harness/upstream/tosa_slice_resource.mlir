// pipeline: canonicalize
// right: [5]; the input verifies, so the pass must not crash.
// upstream-22: killed by SIGTRAP after "ElementsAttr does not provide iteration facilities" (3 of 3 runs)
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r_start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r_size = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %r_start, %r_size : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
{-# dialect_resources: { builtin: { blob: "0x040000000900000005000000" } } #-}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: crash on tosa.slice
