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
