// The formulas of the tensor dialect.

#include "../../smt/Formulas.h"

namespace foldcheck::oracle::smt {

static void sizeOfAxis(Encoding &e) {
  Tensor operands[] = {e.constants.operands[0], e.knownOperand(1)};
  Outcome<Tensors> size = evaluateOp(e.op, operands, e.encoder.limits);
  if (!size)
    throw Obstacle{size.stop().reason};
  e.results = {SymbolicTensor::of(size->front())};
}

void addTensorFormulas(Formulas &formulas) {
  formulas.add("tensor.cast", identity());
  if (const Formula *same = formulas.find("arith.bitcast"))
    formulas.add("tensor.bitcast", *same);
  for (const char *name : {"tensor.splat", "tensor.extract", "tensor.reshape",
                           "tensor.collapse_shape", "tensor.expand_shape",
                           "tensor.extract_slice", "tensor.gather"})
    formulas.add(name, moves({0}));
  for (const char *name :
       {"tensor.insert", "tensor.insert_slice", "tensor.scatter"})
    formulas.add(name, moves({0, 1}));
  formulas.add("tensor.from_elements", moves());
  formulas.add("tensor.concat", moves());
  formulas.add("tensor.dim", {Formula::Kind::Lanewise, sizeOfAxis});
}

} // namespace foldcheck::oracle::smt
