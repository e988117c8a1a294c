// A pad's region sees the coordinates in the result.
// VALUES: 8 9, 2 => [5] 0 1 8 9 4
// VALUES: 8 9, -1 => undefined: negative
func.func @f(%t: tensor<2xindex>, %low: index) -> tensor<?xindex> {
  %r = tensor.pad %t low[%low] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xindex> to tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// VALUES: 2 => [2x2] 0 -1 1 0
// VALUES: -1 => undefined: negative
func.func @f(%n: index) -> tensor<?x2xindex> {
  %r = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %d = arith.subi %i, %j : index
    tensor.yield %d : index
  } : tensor<?x2xindex>
  return %r : tensor<?x2xindex>
}

// -----

// VALUES: true false, 1 2, 8 9 => 1 9
// VALUES: poison true, 1 2, 8 9 => poison 2
func.func @f(%m: vector<2xi1>, %a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = vector.mask %m, %b { vector.yield %a : vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %r : vector<2xi8>
}

// -----

// A lane that is off is no term.
// VALUES: true false, 5 poison => 5
// VALUES: false, 1 2 => 127
func.func @f(%m: vector<2xi1>, %a: vector<2xi8>) -> i8 {
  %r = vector.mask %m { vector.reduction <minsi>, %a : vector<2xi8> into i8 } : vector<2xi1> -> i8
  return %r : i8
}

// -----

// The pass-through is for lanes that are off, and the padding for those outside.
// VALUES: true false true, 1 2, 5, 7 8 9 => 1 8 5
func.func @f(%m: vector<3xi1>, %t: tensor<2xi8>, %pad: i8, %p: vector<3xi8>) -> vector<3xi8> {
  %c0 = arith.constant 0 : index
  %r = vector.mask %m, %p { vector.transfer_read %t[%c0], %pad : tensor<2xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %r : vector<3xi8>
}

// -----

// VALUES: true, 3 => 3
// VALUES: false, 3 => undefined: witness has failed
func.func @f(%w: !shape.witness, %x: i8) -> i8 {
  %r = shape.assuming %w -> i8 {
    shape.assuming_yield %x : i8
  }
  return %r : i8
}

// -----

// An axis may not overflow, though the tensor has no elements.
// VALUES: 3 => [5x0] 0, [10x0] 0
// VALUES: 9223372036854775807 => limit: max-elements
// VALUES: 4611686018427387904 => limit: max-elements
func.func @f(%low: index) -> (tensor<?x0xindex>, tensor<?x0xindex>) {
  %t = arith.constant dense<> : tensor<2x0xindex>
  %padded = tensor.pad %t low[%low, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<2x0xindex> to tensor<?x0xindex>
  %twice = tensor.concat dim(0) %padded, %padded : (tensor<?x0xindex>, tensor<?x0xindex>) -> tensor<?x0xindex>
  return %padded, %twice : tensor<?x0xindex>, tensor<?x0xindex>
}

// -----

// The verifier lets an operand through that the list has no place for.
// VALUES: 1, 1, 0 => unsupported: too many or too few operands
func.func @f(%t: tensor<1xindex>, %low: index, %high: index) -> tensor<?xindex> {
  %r = "tensor.pad"(%t, %low, %high) <{operandSegmentSizes = array<i32: 1, 1, 1>, static_low = array<i64: 0>, static_high = array<i64: -9223372036854775808>}> ({
  ^bb0(%i: index):
    tensor.yield %i : index
  }) : (tensor<1xindex>, index, index) -> tensor<?xindex>
  return %r : tensor<?xindex>
}
