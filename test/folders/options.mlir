// RUN: foldcheck-opt %s --fold-exact | FileCheck %s --check-prefix=FOLDED
// RUN: foldcheck-opt %s --fold-exact='max-elements=4 max-work=8' | FileCheck %s --check-prefix=FOLDED
// RUN: foldcheck-opt %s --fold-exact='max-elements=0 max-work=0' | FileCheck %s --check-prefix=FOLDED
// RUN: mlir-opt %s --load-pass-plugin=%lib/FoldExactPlugin.so \
// RUN:   --pass-pipeline='builtin.module(func.func(fold-exact))' | FileCheck %s --check-prefix=FOLDED
// RUN: foldcheck-opt %s --load-pass-plugin=%lib/FoldExactPlugin.so \
// RUN:   --fold-exact | FileCheck %s --check-prefix=FOLDED
// FOLDED{LITERAL}: dense<[[[28, 40], [60, 88]]]>
// FOLDED-NEXT: return

// RUN: foldcheck-opt %s --fold-exact='max-elements=3 remarks' 2>&1 | FileCheck %s --check-prefix=CAP
// CAP: options.mlir:{{[0-9]+}}:8: remark: tosa.add was not folded
// CAP-NEXT: tosa.add.constant: an operand has 4 elements, over max-elements=3
// CAP-NEXT: tosa.add.neutral: no operand is a splat of 0 or -0.0
// CAP: remark: tosa.matmul was not folded
// CAP-NEXT: tosa.matmul.constant: an operand is not a constant

// RUN: foldcheck-opt %s --fold-exact='max-work=7 remarks' 2>&1 | FileCheck %s --check-prefix=WORK
// WORK: tosa.matmul.constant: it takes more steps than max-work=7
// WORK-NOT: remark:

// RUN: foldcheck-opt %s --fold-exact=disable=tosa.matmul.constant,tosa.sub.constant | FileCheck %s --check-prefix=OFF
// OFF-NOT: tosa.add
// OFF: tosa.matmul

// RUN: not foldcheck-opt %s --fold-exact=disable=tosa.matmul 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: fold-exact has no rule named 'tosa.matmul'

// RUN: foldcheck-opt %s --fold-exact=statistics 2>&1 | FileCheck %s --check-prefix=COUNTS
// COUNTS: remark: fold-exact statistics
// COUNTS-NEXT: 1 tosa.add.constant
// COUNTS-NEXT: 1 tosa.matmul.constant

func.func @square() -> tensor<1x2x2xi32> {
  %a = arith.constant dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>
  %z = arith.constant dense<0> : tensor<1xi8>
  %b = tosa.add %a, %a : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %c = tosa.matmul %b, %b, %z, %z : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %c : tensor<1x2x2xi32>
}
