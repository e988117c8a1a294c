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
  formulas.add("tensor.splat", moves({0}));
  formulas.add("tensor.extract", moves({0}));
  formulas.add("tensor.from_elements", moves());
  formulas.add("tensor.dim", {Formula::Kind::Lanewise, sizeOfAxis});
}

} // namespace foldcheck::oracle::smt
