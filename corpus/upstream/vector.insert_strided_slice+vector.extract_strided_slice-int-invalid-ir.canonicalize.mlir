// foldcheck-case: 1
// title: A strided slice with short offsets is taken from a narrower inserted vector
// dialect: vector
// where: The fold of `vector.extract_strided_slice`
// pipeline: canonicalize
// signature: vector.insert_strided_slice+vector.extract_strided_slice-int-invalid-ir
// cause: fold:vector.extract_strided_slice
// condition: breaks down on vector.insert_strided_slice
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.extract_strided_slice (i32) -> i32
// detail:   ops       vector.insert_strided_slice, vector.extract_strided_slice
// detail:   cause     'vector.extract_strided_slice' op expected result type to be 'vector<1x1x1x1xi32>'
func.func @f(%arg0: vector<1x1x1x1xi32> {foldcheck.input = dense<0> : vector<1x1x1x1xi32>}, %arg1: vector<1x2x1x2xi32> {foldcheck.input = dense<0> : vector<1x2x1x2xi32>}) -> vector<1x1x1x2xi32> {
  %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 1, 0, 1], strides = [1, 1, 1, 1]} : vector<1x1x1x1xi32> into vector<1x2x1x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [1, 1], strides = [1, 1]} : vector<1x2x1x2xi32> to vector<1x1x1x2xi32>
  return %1 : vector<1x1x1x2xi32>
}
