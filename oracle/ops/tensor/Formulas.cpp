// The formulas of the tensor dialect.

#include "../../smt/Formulas.h"
#include "../../Composite.h"
#include "../../Moves.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

static void padByRegion(Encoding &e) {
  e.encoder.mixLanes();
  const SymbolicTensor &source = e.operands[0];
  auto op = cast<tensor::PadOp>(e.op);
  Shape low = withDynamicEntries(e.constants, op.getStaticLow(), op.getLow(),
                                 "the padding");
  Shape high = withDynamicEntries(e.constants, op.getStaticHigh(), op.getHigh(),
                                  "the padding");
  SymbolicTensor output{source.type, source.shape};
  if (e.constants.stopped() || hasComposites(e.op) ||
      low.size() != output.shape.size() ||
      !llvm::all_of(llvm::concat<int64_t>(low, high), llvm::isUInt<16>))
    throw Obstacle{"no formula for this form of tensor.pad"};
  for (auto [size, before, after] : llvm::zip(output.shape, low, high))
    size += before + after;
  ElementType index{ElementType::Kind::Index, e.encoder.limits.indexWidth};
  for (int64_t place : llvm::seq(e.encoder.countFor(output.shape))) {
    SymbolicTensors coordinates;
    int64_t from = 0;
    bool isInside = true;
    for (auto [at, before, size] :
         llvm::zip(coordinatesOf(output.shape, place), low, source.shape)) {
      coordinates.push_back(
          SymbolicTensor::of(Tensor::splat(index, {}, index.fromInteger(at))));
      isInside &= at >= before && at - before < size;
      from = from * size + at - before;
    }
    output.elements.push_back(
        isInside ? e.encoder.at(source, source.shape, from)
                 : e.encoder.at(e.encoder.runBlock(e.op->getRegion(0).front(),
                                                   coordinates)[0],
                                {}, 0));
  }
  e.results = {std::move(output)};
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
  formulas.add("tensor.pad", {Formula::Kind::Control, padByRegion});
  formulas.add("tensor.yield", handsOn());
  formulas.add("tensor.dim", readsShape());
}

} // namespace foldcheck::oracle::smt
