// foldcheck-case: 1
// title: An `scf.if` moves out of a `while` test whose values it reads
// dialect: scf
// where: `WhileMoveIfDown`
// pipeline: canonicalize
// signature: arith.addi+arith.cmpi+scf.while+scf.if-int-invalid-ir
// cause: pattern:WhileMoveIfDown
// condition: breaks down on arith.cmpi, scf.if, scf.while and i1 or index or integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.while (i32) -> i32
// detail:   ops       arith.addi, arith.cmpi, scf.while, scf.if
// detail:   cause     operand #0 does not dominate this use
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 1 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %0 = scf.while (%arg3 = %arg0) : (i32) -> i32 {
    %1 = arith.cmpi slt, %arg3, %arg2 : i32
    %2 = arith.addi %arg3, %arg1 : i32
    %3 = scf.if %1 -> (i32) {
      scf.yield %2 : i32
    } else {
      scf.yield %arg3 : i32
    }
    scf.condition(%1) %3 : i32
  } do {
  ^bb0(%arg3: i32):
    scf.yield %arg3 : i32
  }
  return %0 : i32
}
