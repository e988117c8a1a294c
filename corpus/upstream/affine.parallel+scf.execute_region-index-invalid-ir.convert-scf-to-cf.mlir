// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: affine.parallel+scf.execute_region-index-invalid-ir
// cause: pattern:ExecuteRegionLowering
// condition: breaks down on affine.parallel and scf.execute_region
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.parallel (index) -> i1
// detail:   ops       affine.parallel, scf.execute_region
// detail:   cause     'affine.parallel' op expects region #0 to have 0 or 1 blocks
// detail:   pattern   ExecuteRegionLowering
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: index {foldcheck.input = 0 : index}) -> i1 {
  %0 = affine.parallel (%arg2) = (2) to (%arg1 * 2 - 1) step (7) reduce ("muli") -> (i1) {
    %1 = scf.execute_region -> i1 {
      scf.yield %arg0 : i1
    }
    affine.yield %1 : i1
  }
  return %0 : i1
}
