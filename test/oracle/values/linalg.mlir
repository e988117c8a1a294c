// The output gives the loop its size, and an input may have elements to spare.
// VALUES: [5] 1 2 3 4 5, [2] 1 10, [2] 100 200 => [2] 121 243
// VALUES: [3] 1 2 3, [2] 1 10, [2] 0 0 => undefined: out of bounds
// VALUES: [3] 1 2 3, [0] 0, [2] 7 8 => [2] 7 8
func.func @f(%a: tensor<?xi32>, %b: tensor<?xi32>, %c: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i * 2 + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<?xi32>, tensor<?xi32>) outs(%c : tensor<?xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %m = arith.muli %x, %y : i32
    %s = arith.addi %o, %m : i32
    linalg.yield %s : i32
  } -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// VALUES: 5 5, 0 => 5
// VALUES: 5 6, 0 => undefined: parallel iterations
func.func @f(%a: tensor<2xi8>, %c: tensor<i8>) -> tensor<i8> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
      ins(%a : tensor<2xi8>) outs(%c : tensor<i8>) {
  ^bb0(%x: i8, %o: i8):
    linalg.yield %x : i8
  } -> tensor<i8>
  return %r : tensor<i8>
}

// -----

// VALUES: 10 20 30 40, poison => 10 21 30 41
func.func @f(%a: tensor<2x2xindex>, %c: tensor<2x2xindex>) -> tensor<2x2xindex> {
  %r = linalg.map ins(%a : tensor<2x2xindex>) outs(%c : tensor<2x2xindex>)
      (%x: index, %o: index) {
    %j = linalg.index 1 : index
    %s = arith.addi %x, %j : index
    linalg.yield %s : index
  }
  return %r : tensor<2x2xindex>
}

// -----

// A map does not read its output, even if its region names it.
// VALUES: 1 2, 7 8 => poison poison
func.func @f(%a: tensor<2xi8>, %c: tensor<2xi8>) -> tensor<2xi8> {
  %r = linalg.map ins(%a : tensor<2xi8>) outs(%c : tensor<2xi8>) (%x: i8, %o: i8) {
    %s = arith.addi %x, %o : i8
    linalg.yield %s : i8
  }
  return %r : tensor<2xi8>
}

// -----

// A reduction runs in the order of its indices.
// VALUES: 1 2 3 4, 10 20 => 12 22
func.func @f(%a: tensor<2x2xi8>, %c: tensor<2xi8>) -> tensor<2xi8> {
  %r = linalg.reduce ins(%a : tensor<2x2xi8>) outs(%c : tensor<2xi8>) dimensions = [0]
      (%x: i8, %o: i8) {
    %s = arith.subi %x, %o : i8
    linalg.yield %s : i8
  }
  return %r : tensor<2xi8>
}

// -----

// VALUES: -1 2, 1 3, 100 => 105, 361, 105
func.func @f(%a: tensor<1x2xi8>, %b: tensor<2x1xi8>, %x: i32) -> (tensor<1x1xi32>, tensor<1x1xi32>, tensor<i32>) {
  %e = tensor.empty() : tensor<1x1xi32>
  %c = linalg.fill ins(%x : i32) outs(%e : tensor<1x1xi32>) -> tensor<1x1xi32>
  %s = linalg.matmul ins(%a, %b : tensor<1x2xi8>, tensor<2x1xi8>) outs(%c : tensor<1x1xi32>) -> tensor<1x1xi32>
  %u = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x2xi8>, tensor<2x1xi8>) outs(%c : tensor<1x1xi32>) -> tensor<1x1xi32>
  %v = arith.constant dense<[-1, 2]> : tensor<2xi8>
  %w = arith.constant dense<[1, 3]> : tensor<2xi8>
  %o = tensor.splat %x : tensor<i32>
  %d = linalg.dot ins(%v, %w : tensor<2xi8>, tensor<2xi8>) outs(%o : tensor<i32>) -> tensor<i32>
  return %s, %u, %d : tensor<1x1xi32>, tensor<1x1xi32>, tensor<i32>
}

// -----

// VALUES: [2] -2 7, [2] 2 2 => [2] 0 9, [2] 127 3
// VALUES: [2] -2 7, [1] 2 => undefined: sizes disagree
// VALUES: [2] -2 7, [2] 2 0 => undefined: by zero
func.func @f(%a: tensor<?xi8>, %b: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %s = linalg.add ins(%a, %b : tensor<?xi8>, tensor<?xi8>) outs(%a : tensor<?xi8>) -> tensor<?xi8>
  %q = linalg.div_unsigned ins(%a, %b : tensor<?xi8>, tensor<?xi8>) outs(%a : tensor<?xi8>) -> tensor<?xi8>
  return %s, %q : tensor<?xi8>, tensor<?xi8>
}

// -----

// VALUES: -2.0 3.0, true false => 2 27, -5.0 -24.0
func.func @f(%a: tensor<2xf32>, %c: tensor<2xi1>) -> (tensor<2xi8>, tensor<2xf32>) {
  %m = linalg.abs ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %p = linalg.powf ins(%m, %m : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %s = linalg.select ins(%c, %m, %p : tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %e = tensor.empty() : tensor<2xi8>
  %i = linalg.copy ins(%s : tensor<2xf32>) outs(%e : tensor<2xi8>) -> tensor<2xi8>
  %k = arith.constant dense<[-1.0, 3.0]> : tensor<2xf32>
  %d = linalg.elementwise kind=#linalg.elementwise_kind<sub>
      ins(%k, %p : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %i, %d : tensor<2xi8>, tensor<2xf32>
}

// -----

// An empty range leaves its one value.
// VALUES: 1.5, 7, poison => 1.5
func.func @f(%x: f64, %seed: i32, %c: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %r = linalg.fill_rng_2d ins(%x, %x, %seed : f64, f64, i32) outs(%c : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// -----

// VALUES: 1 2 3 4 5 6 => 1 1 4 4 2 2 5 5 3 3 6 6
func.func @f(%a: tensor<2x3xi8>) -> tensor<3x2x2xi8> {
  %e = tensor.empty() : tensor<2x2x3xi8>
  %b = linalg.broadcast ins(%a : tensor<2x3xi8>) outs(%e : tensor<2x2x3xi8>) dimensions = [1]
  %o = tensor.empty() : tensor<3x2x2xi8>
  %t = linalg.transpose ins(%b : tensor<2x2x3xi8>) outs(%o : tensor<3x2x2xi8>) permutation = [2, 0, 1]
  return %t : tensor<3x2x2xi8>
}

// -----

// VALUES: 1 2 3 4 5 6, 9 => 1 2 4 5 3 9 6 9, 1 2 3 4 5 6
func.func @f(%a: tensor<2x3xi8>, %x: i8) -> (tensor<2x2x2xi8>, tensor<2x3xi8>) {
  %e = tensor.empty() : tensor<2x2x2xi8>
  %p = linalg.pack %a padding_value(%x : i8) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
      into %e : tensor<2x3xi8> -> tensor<2x2x2xi8>
  %o = tensor.empty() : tensor<2x3xi8>
  %u = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
      into %o : tensor<2x2x2xi8> -> tensor<2x3xi8>
  return %p, %u : tensor<2x2x2xi8>, tensor<2x3xi8>
}

// -----

// VALUES: [4] 1 2 3 4, [2x2] 0, 2 => [2x2] 1 2 3 4
// VALUES: [3] 1 2 3, [2x2] 0, 2 => undefined: without padding
// VALUES: [2] 1 2, [2x2] 0, 2 => undefined: outer sizes
// VALUES: [4] 1 2 3 4, [2x2] 0, 4 => undefined: inner sizes
func.func @f(%a: tensor<?xi8>, %e: tensor<?x?xi8>, %tile: index) -> tensor<?x?xi8> {
  %p = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %e : tensor<?xi8> -> tensor<?x?xi8>
  return %p : tensor<?x?xi8>
}

// -----

// An output that the region does not read may only give a shape.
// VALUES: 5, poison, 7 => 5 poison, 12 7
// VALUES: 5, 7, 7 => unsupported: neither read nor wholly written
func.func @f(%a: tensor<1xi8>, %b: tensor<1x2xi8>, %c: tensor<1x2xi8>) -> (tensor<1x2xi8>, tensor<1x2xi8>) {
  %r:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, 0)>, affine_map<(i) -> (i, 0)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<1xi8>) outs(%b, %c : tensor<1x2xi8>, tensor<1x2xi8>) {
  ^bb0(%x: i8, %unread: i8, %o: i8):
    %s = arith.addi %x, %o : i8
    linalg.yield %x, %s : i8, i8
  } -> (tensor<1x2xi8>, tensor<1x2xi8>)
  return %r#0, %r#1 : tensor<1x2xi8>, tensor<1x2xi8>
}

// -----

// The verifier lets an operand through that the list has no place for.
// VALUES: 1, 0, 2 => unsupported: too many or too few operands
func.func @f(%t: tensor<4xi8>, %out: tensor<2x2xi8>, %tile: index) -> tensor<2x2xi8> {
  %r = "linalg.pack"(%t, %out, %tile) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>, inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 2>}> : (tensor<4xi8>, tensor<2x2xi8>, index) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
