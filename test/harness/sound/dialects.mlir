// Folds of the other dialects that look wrong and are not. Each must be made, judged and passed.

// RUN: %exits 0 foldcheck check --pipeline=canonicalize --solver-timeout=0 %s | FileCheck %s
// CHECK: 14 cases: 14 exact,

// A lane that a shuffle leaves poison may be anything.
func.func @shuffle_with_poison_lane(%x: vector<2xi32>) -> vector<2xi32> {
  %c = arith.constant dense<7> : vector<2xi32>
  %r = vector.shuffle %c, %c [-1, 3] : vector<2xi32>, vector<2xi32>
  return %r : vector<2xi32>
}

// A position past the end gives poison, so the splat's value will do.
func.func @any_lane_of_broadcast(%x: f32, %i: index) -> f32 {
  %a = vector.broadcast %x : f32 to vector<3xf32>
  %r = vector.extract %a[%i] : f32 from vector<3xf32>
  return %r : f32
}

// A bound beyond the size sets every lane.
func.func @mask_beyond_its_size() -> vector<3xi1> {
  %n = arith.constant 4294967296 : index
  %r = vector.create_mask %n : vector<3xi1>
  return %r : vector<3xi1>
}

// A read outside the tensor is undefined.
func.func @any_element_of_splat(%i: index) -> i8 {
  %a = arith.constant dense<9> : tensor<2xi8>
  %r = tensor.extract %a[%i] : tensor<2xi8>
  return %r : i8
}

// A stride of zero reads one element again and again.
func.func @slice_without_stride() -> tensor<2xf32> {
  %a = arith.constant dense<-0.0> : tensor<5xf32>
  %r = tensor.extract_slice %a[4] [2] [0] : tensor<5xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// An affine remainder is never negative.
func.func @remainder_of_negative() -> index {
  %x = arith.constant -7 : index
  %r = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  return %r : index
}

// The product is poison where it overflows.
func.func @quotient_of_multiple(%x: index) -> index {
  %a = affine.apply affine_map<(d0) -> (d0 * 12)>(%x)
  %r = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%a)
  return %r : index
}

// A copy does not read its output.
func.func @copy_of_itself(%x: tensor<3xf16>, %t: tensor<3xf16>) -> tensor<3xf16> {
  %r = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>],
                       iterator_types = ["parallel"]} ins(%x : tensor<3xf16>) outs(%t : tensor<3xf16>) {
  ^bb0(%in: f16, %out: f16):
    linalg.yield %in : f16
  } -> tensor<3xf16>
  return %r : tensor<3xf16>
}

// As unsigned, -1 lies above 5: the loop never runs.
func.func @unsigned_loop_without_trips(%x: i32) -> i32 {
  %low = arith.constant -1 : i8
  %high = arith.constant 5 : i8
  %step = arith.constant 1 : i8
  %r = scf.for unsigned %i = %low to %high step %step iter_args(%a = %x) -> i32 : i8 {
    %b = arith.addi %a, %a : i32
    scf.yield %b : i32
  }
  return %r : i32
}

// Negation only flips sign bits, of zeros and NaNs too.
func.func @two_conjugates(%z: complex<f32>) -> complex<f32> {
  %a = complex.conj %z : complex<f32>
  %r = complex.conj %a : complex<f32>
  return %r : complex<f32>
}

// The result has the divisor's sign.
func.func @modulus_by_negative() -> i32 {
  %x = spirv.Constant 7 : i32
  %y = spirv.Constant -4 : i32
  %r = spirv.SMod %x, %y : i32
  return %r : i32
}

// The other member is poison, and nobody reads it.
func.func @member_of_partly_poison(%x: i64) -> i64 {
  %p = llvm.mlir.poison : !llvm.struct<(i32, i64)>
  %a = llvm.insertvalue %x, %p[1] : !llvm.struct<(i32, i64)>
  %r = llvm.extractvalue %a[1] : !llvm.struct<(i32, i64)>
  return %r : i64
}

// A size of 1 stretches to 0.
func.func @broadcast_to_nothing() -> tensor<2xindex> {
  %a = shape.const_shape [3, 1] : tensor<2xindex>
  %b = shape.const_shape [0] : tensor<1xindex>
  %r = shape.broadcast %a, %b : tensor<2xindex>, tensor<1xindex> -> tensor<2xindex>
  return %r : tensor<2xindex>
}

// A storage cast keeps bits, even those outside the type's range.
func.func @storage_round_trip(%x: i8) -> i8 {
  %a = quant.scast %x : i8 to !quant.uniform<i8<-8:7>:f32, 0.5:3>
  %r = quant.scast %a : !quant.uniform<i8<-8:7>:f32, 0.5:3> to i8
  return %r : i8
}
