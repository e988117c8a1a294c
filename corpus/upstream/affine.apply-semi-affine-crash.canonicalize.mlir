// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.apply-semi-affine-crash
// cause: pattern:SimplifyAffineOp
// condition: breaks down on affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: crash
// scope: spec
// headline: crash on affine.apply (index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x605a8dd)
// detail:   stack     mlir::getAffineBinaryOpExpr(mlir::AffineExprKind, mlir::AffineExpr, mlir::AffineExpr) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x6058965)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x605f310)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x605e7e9)
// detail:   stack     mlir::simplifyAffineExpr(mlir::AffineExpr, unsigned int, unsigned int) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x605d52c)
// detail:   stack     mlir::simplifyAffineMap(mlir::AffineMap) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x6064dc1)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d3952a)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d9ad02)
#map = affine_map<()[s0] -> ((s0 ceildiv s0 + s0) ceildiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.apply #map()[%arg0]
    return %0 : index
  }
}
