// foldcheck-case: 1
// pipeline: fold-exact
// MLIR cannot read `%0#0` among a switch's default operands. That is no fault
// of the fold that puts it there.
func.func @f(%x: i32 {foldcheck.input = 3 : i32}) -> i32 {
  %zero = arith.constant 0 : i32
  %pair:2 = scf.execute_region -> (i32, i32) {
    scf.yield %x, %x : i32, i32
  }
  %sum = arith.addi %pair#0, %zero : i32
  cf.switch %x : i32, [
    default: ^end(%sum : i32),
    1: ^end(%x : i32)
  ]
^end(%result: i32):
  return %result : i32
}
