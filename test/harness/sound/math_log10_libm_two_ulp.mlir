// pipeline: canonicalize
// upstream-22: 0xBDFFDFE3
// why: The folder calls the host log10f (glibc 2.36); rounding the f64 result gives 0xBDFFDFE1, two ulp away, so a 1-ulp tolerance is too tight. The math docs set no accuracy bound.
func.func @f() -> f32 {
  %k = arith.constant 0.75 : f32
  %r = math.log10 %k : f32
  return %r : f32
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 {{(permitted|exact)}},
