// The ops of the tensor dialect that surround folds.

#include "../../Composite.h"
#include "../../Registry.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;

namespace foldcheck::oracle {

/// A splat whose dynamic sizes are the operands from `firstSize` on.
static void fillResult(Evaluation &e, Element element, unsigned firstSize) {
  Shape shape(cast<RankedTensorType>(e.op->getResult(0).getType()).getShape());
  for (int64_t &size : shape)
    if (ShapedType::isDynamic(size))
      size = static_cast<int64_t>(e.parameter(firstSize++, "a size"));
  if (e.require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }),
                "a size is negative"))
    e.produce(Tensor::splat(e.resultType(), shape, element));
}

static void extractElement(Evaluation &e) {
  const Tensor &source = e.operands[0];
  int64_t position = 0;
  for (auto [axis, size] : llvm::enumerate(source.shape())) {
    Wide index = e.parameter(axis + 1, "an index");
    if (!e.require(index >= 0 && index < size, "an index is out of bounds"))
      return;
    position = position * size + static_cast<int64_t>(index);
  }
  e.produce(
      Tensor::splat(e.resultType(), {},
                    e.carry(source[position], source.type(), e.resultType())));
}

static void fromElements(Evaluation &e) {
  auto type = cast<RankedTensorType>(e.op->getResult(0).getType());
  std::optional<Tensor> result = e.allocate(e.resultType(), type.getShape());
  if (!result)
    return;
  for (auto [index, element] : llvm::enumerate(result->mutableElements()))
    element = e.movedOperand(index)[0];
  e.produce(std::move(*result));
}

static void dimensionSize(Evaluation &e) {
  const Tensor &source = e.operands[0];
  Wide axis = e.parameter(1, "the axis");
  if (e.require(axis >= 0 && axis < source.rank(), "the axis is out of range"))
    e.produce(Tensor::splat(e.resultType(), {},
                            e.resultType().fromInteger(source.shape()[axis])));
}

void addTensorDialect(Registry &ops) {
  ops.load<tensor::TensorDialect>();
  auto add = [&](StringRef name, Meaning meaning, OpTraits traits = {}) {
    ops.add(name, {.meaning = partwise(std::move(meaning)),
                   .traits = std::move(traits)});
  };
  add("tensor.cast", [](Evaluation &e) { e.produce(e.movedOperand(0)); });
  add("tensor.empty",
      [](Evaluation &e) { fillResult(e, Element::poison(), /*firstSize=*/0); },
      {ConstantTraits()});
  add("tensor.splat", [](Evaluation &e) {
    fillResult(e, e.movedOperand(0)[0], /*firstSize=*/1);
  });
  add("tensor.extract", extractElement);
  add("tensor.from_elements", fromElements);
  add("tensor.dim", dimensionSize);
}

} // namespace foldcheck::oracle
