// foldcheck-case: 1
// title: Two `complex.bitcast` merge into one between complex types
// dialect: complex
// where: `MergeComplexBitcast`
// pipeline: canonicalize
// signature: complex.bitcast+complex.bitcast-complex-invalid-ir
// cause: pattern:MergeComplexBitcast
// condition: breaks down on complex.bitcast and complex.bitcast
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from complex.bitcast (f32) -> complex<f16>
// detail:   ops       complex.bitcast, complex.bitcast
// detail:   cause     'complex.bitcast' op requires that either input or output has a complex type
func.func @f(%arg0: complex<bf16> {foldcheck.input = [0.000000e+00 : bf16, 0.000000e+00 : bf16]}) -> complex<f16> {
  %0 = complex.bitcast %arg0 : complex<bf16> to f32
  %1 = complex.bitcast %0 : f32 to complex<f16>
  return %1 : complex<f16>
}
