// Both values change at once. The bounds are a maximum and a minimum.
// VALUES: -5, 3 => 7, 4
// VALUES: 1, 9 => 7, 4
// VALUES: 4, 4 => 1, 2
// VALUES: poison, 4 => undefined: loop bound
func.func @f(%from: index, %to: index) -> (i8, i8) {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  %r:2 = affine.for %i = max affine_map<()[s] -> (s, 0)>()[%from]
      to min affine_map<()[s] -> (s, 4)>()[%to] iter_args(%x = %a, %y = %b) -> (i8, i8) {
    %s = arith.addi %x, %y : i8
    affine.yield %s, %x : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

// -----

// VALUES: 4, 5 => 4
// VALUES: 2, 5 => 5
// VALUES: 5, 6 => 6
// VALUES: 0x8000000000000000, 5 => excluded: overflows
// VALUES: poison, 5 => undefined: constraint
func.func @f(%a: index, %b: index) -> index {
  %r = affine.if affine_set<(d) : (d - 3 >= 0, d mod 2 == 0)>(%a) -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  return %r : index
}

// -----

// Without trips, each reduction gives its identity.
// VALUES: 3, 2, 1.5 => 64, 2, 9.0, 1.5
// VALUES: 0, 2, 1.5 => 1, -1, 0.0, -inf
func.func @f(%n: index, %x: i8, %y: f32) -> (i8, i8, f32, f32) {
  %r:4 = affine.parallel (%i, %j) = (0, 0) to (symbol(%n), 3) step (1, 2)
      reduce ("muli", "andi", "addf", "maximumf") -> (i8, i8, f32, f32) {
    affine.yield %x, %x, %y, %y : i8, i8, f32, f32
  }
  return %r#0, %r#1, %r#2, %r#3 : i8, i8, f32, f32
}

// -----

// VALUES: 3, 1.0 1.0 2.0 => 4.0
// VALUES: 0, 1.0 1.0 2.0 => 0.0
// VALUES: 3, 1.0 16777216.0 -16777216.0 => excluded: order
func.func @f(%n: index, %t: tensor<3xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f32 {
    %x = tensor.extract %t[%i] : tensor<3xf32>
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %s = arith.addf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  return %r : f32
}

// -----

// VALUES: 9, 2 => 0 9 1 9
// VALUES: 9, 0 => undefined: race
// VALUES: 9, 4 => undefined: out of bounds
func.func @f(%t: tensor<4xindex>, %stride: index) -> tensor<4xindex> {
  %r = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<4xindex> {
    %tile = tensor.splat %i : tensor<1xindex>
    %at = arith.muli %i, %stride : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %o[%at] [1] [1] : tensor<1xindex> into tensor<4xindex>
    }
  }
  return %r : tensor<4xindex>
}

// -----

// VALUES: true => true
// VALUES: false => undefined: assertion
// VALUES: poison => undefined: poison
func.func @f(%c: i1) -> i1 {
  cf.assert %c, "holds"
  return %c : i1
}
