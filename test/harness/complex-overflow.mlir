// A finite value stands for an overflow only if the real result is that near.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: foldcheck compare near.mlir largest.mlir | grep '1 permitted'
// RUN: %exits 1 foldcheck compare far.mlir largest.mlir | grep '1 wrong'

//--- near.mlir
func.func @f() -> f16 {
  %z = complex.constant [2047.0 : f16, 65504.0 : f16] : complex<f16>
  %r = complex.abs %z : complex<f16>
  return %r : f16
}

//--- far.mlir
func.func @f() -> f16 {
  %z = complex.constant [30000.0 : f16, 65504.0 : f16] : complex<f16>
  %r = complex.abs %z : complex<f16>
  return %r : f16
}

//--- largest.mlir
func.func @f() -> f16 {
  %r = arith.constant 65504.0 : f16
  return %r : f16
}
