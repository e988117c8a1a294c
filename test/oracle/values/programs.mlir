// An op that nothing uses still runs.
// VALUES: 1 => 1
// VALUES: 0 => undefined: by zero
func.func @f(%x: i8) -> i8 {
  %unused = arith.divsi %x, %x : i8
  return %x : i8
}

// -----

// An op that control does not reach does not run.
// VALUES: false, 0 => 0
// VALUES: true, 5 => 1
// VALUES: poison, 5 => undefined: condition is poison
// VALUES: unknown, 5 => unsupported: computed NaN
func.func @f(%c: i1, %x: i8) -> i8 {
  %r = scf.if %c -> i8 {
    %q = arith.divsi %x, %x : i8
    scf.yield %q : i8
  } else {
    scf.yield %x : i8
  }
  return %r : i8
}

// -----

// VALUES: 0, 10, 3 => 18
// VALUES: 5, 5, 1 => 5
// VALUES: 0, 1, 0 => undefined: step
// VALUES: 0, 1000000000000, 1 => limit: max-loop-steps
func.func @f(%begin: index, %end: index, %step: index) -> index {
  %r = scf.for %i = %begin to %end step %step iter_args(%sum = %begin) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  }
  return %r : index
}

// -----

// VALUES: 126, -127, 1 => -128
// VALUES: 0, 2, 127 => 0
// VALUES: 0, 2, -128 => undefined: step
func.func @f(%begin: i8, %end: i8, %step: i8) -> i8 {
  %r = scf.for unsigned %i = %begin to %end step %step iter_args(%last = %begin) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %r : i8
}

// -----

// VALUES: 3, 20 => 24
// VALUES: 0, 20 => limit: max-loop-steps
func.func @f(%x: i32, %limit: i32) -> i32 {
  %r = scf.while (%v = %x) : (i32) -> i32 {
    %more = arith.cmpi slt, %v, %limit : i32
    scf.condition(%more) %v : i32
  } do {
  ^bb0(%v: i32):
    %twice = arith.addi %v, %v : i32
    scf.yield %twice : i32
  }
  return %r : i32
}

// -----

// A branch assigns its arguments all at once.
// VALUES: 1, 2 => 2
// VALUES: 2, 1 => 2
// VALUES: 1, 1 => limit: max-loop-steps
func.func @f(%x: i8, %y: i8) -> i8 {
  cf.br ^loop(%x, %y : i8, i8)
^loop(%a: i8, %b: i8):
  %done = arith.cmpi sgt, %a, %b : i8
  cf.cond_br %done, ^exit(%a : i8), ^loop(%b, %a : i8, i8)
^exit(%r: i8):
  return %r : i8
}

// -----

// VALUES: -1 => 10
// VALUES: 5 => 6
// VALUES: 4 => 4
// VALUES: poison => undefined: flag
func.func @f(%x: i8) -> i8 {
  %ten = arith.constant 10 : i8
  %six = arith.constant 6 : i8
  cf.switch %x : i8, [default: ^exit(%x : i8), -1: ^exit(%ten : i8), 5: ^six]
^six:
  return %six : i8
^exit(%r: i8):
  return %r : i8
}

// -----

// VALUES: -1 => 1
// VALUES: 4294967296 => 2
// VALUES: 0 => 3
// VALUES: poison => undefined: switch
func.func @f(%x: index) -> i8 {
  %r = scf.index_switch %x -> i8
  case -1 {
    %one = arith.constant 1 : i8
    scf.yield %one : i8
  }
  case 4294967296 {
    %two = arith.constant 2 : i8
    scf.yield %two : i8
  }
  default {
    %three = arith.constant 3 : i8
    scf.yield %three : i8
  }
  return %r : i8
}

// -----

// VALUES: true, 3 => 3
// VALUES: false, 3 => 9
func.func @f(%c: i1, %x: i8) -> i8 {
  %r = scf.execute_region -> i8 {
    cf.cond_br %c, ^same, ^square
  ^same:
    scf.yield %x : i8
  ^square:
    %y = arith.muli %x, %x : i8
    scf.yield %y : i8
  }
  return %r : i8
}

// -----

// The counter must fit its type after the last trip too.
// VALUES: 121, 127, 3 => 124
// VALUES: 122, 127, 3 => undefined: overflows
// VALUES: -128, 127, 85 => 42
// VALUES: 127, -128, 100 => 127
func.func @f(%from: i8, %to: i8, %step: i8) -> i8 {
  %r = scf.for %i = %from to %to step %step iter_args(%last = %from) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %r : i8
}

// -----

// VALUES: => undefined: ub.unreachable
func.func @f() {
  ub.unreachable
}

// -----

// VALUES: 5 => 120
// VALUES: -1 => limit: max-depth=256
func.func @f(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %last = arith.cmpi eq, %n, %one : i32
  %r = scf.if %last -> i32 {
    scf.yield %one : i32
  } else {
    %less = arith.subi %n, %one : i32
    %rest = func.call @f(%less) : (i32) -> i32
    %product = arith.muli %n, %rest : i32
    scf.yield %product : i32
  }
  return %r : i32
}

// -----

// VALUES: => unsupported: @outside
func.func private @outside()
func.func @f() {
  call @outside() : () -> ()
  return
}

// -----

// VALUES: => unsupported: the op other.op
func.func @f() {
  "other.op"() : () -> ()
  return
}

// -----

// VALUES: true, 5 => 10
// VALUES: false, 5 => 5
func.func @f(%c: tensor<i1>, %x: tensor<i32>) -> tensor<i32> {
  %r = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: tensor<i32>):
    %twice = tosa.add %a, %x : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %twice : tensor<i32>
  }, {
  ^bb0(%a: tensor<i32>):
    tosa.yield %a : tensor<i32>
  }) : (tensor<i1>, tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// VALUES: 3, 20 => 24
// VALUES: 30, 20 => 30
// VALUES: 0, 20 => limit: max-loop-steps
func.func @f(%x: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  %r = "tosa.while_loop"(%x) ({
  ^bb0(%v: tensor<i32>):
    %more = tosa.greater %limit, %v : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  }, {
  ^bb0(%v: tensor<i32>):
    %twice = tosa.add %v, %v : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %twice : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// The variables' last values follow the results.
// VALUES: 7 8 => 1 2, 7 8, poison
tosa.variable @state = dense<[1, 2]> : tensor<2xi8>
tosa.variable @unwritten : tensor<2xi8>
func.func @f(%x: tensor<2xi8>) -> tensor<2xi8> {
  %old = tosa.variable_read @state : tensor<2xi8>
  tosa.variable_write @state, %x : tensor<2xi8>
  return %old : tensor<2xi8>
}

// -----

// VALUES: => undefined: not been written
tosa.variable @state : tensor<2xi8>
func.func @f() -> tensor<2xi8> {
  %r = tosa.variable_read @state : tensor<2xi8>
  return %r : tensor<2xi8>
}

// -----

// VALUES: => 1 -2, true false
func.func @f() -> (tensor<2xi16>, tensor<2xi1>) {
  %a = "tosa.const"() <{values = dense_resource<shorts> : tensor<2xi16>}> : () -> tensor<2xi16>
  %b = arith.constant dense_resource<flags> : tensor<2xi1>
  return %a, %b : tensor<2xi16>, tensor<2xi1>
}
{-# dialect_resources: {builtin: {shorts: "0x020000000100FEFF", flags: "0x010000000100"}} #-}

// -----

// VALUES: => unsupported: does not have its type's size
func.func @f() -> tensor<4xi16> {
  %r = arith.constant dense_resource<short> : tensor<4xi16>
  return %r : tensor<4xi16>
}
{-# dialect_resources: {builtin: {short: "0x020000000100"}} #-}
