#include "Prototype.h"

#include "../Constants.h"

#include <foldcheck/oracle/Interpreter.h>

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

Prototype::Prototype(const Selection &selection, unsigned recipe, DataType type,
                     DataType converted, uint64_t variant, uint32_t sample,
                     mlir::MLIRContext &context)
    : dataCount(selection.recipe(recipe).slots) {
  Step step{.recipe = static_cast<uint16_t>(recipe),
            .slots = {{{Source::Given}, {Source::Dense}}},
            .attributeSeed = sample};
  Features features;
  features.set(Feature::WideTypes);
  Variants variants{variant, converted};
  Graph graph(selection, context, features, step);
  graph.variants = &variants;
  graph.give(mlir::RankedTensorType::get({1}, type.get(&context)),
             Tensor::splat(type, {1}, {}));
  module = graph.build();
  op = *graph.function.getArgument(0).user_begin();
  variantCount = variants.count;
}

mlir::Operation *Prototype::instantiate(mlir::OpBuilder &builder,
                                        mlir::ValueRange data) const {
  auto reshaped = [&](mlir::Type type) -> mlir::Type {
    mlir::Type element = mlir::getElementTypeOrSelf(type);
    auto shaped = llvm::dyn_cast<mlir::ShapedType>(data.front().getType());
    return shaped ? shaped.clone(element) : element;
  };
  mlir::IRMapping mapping;
  mapping.map(op->getOperands().take_front(dataCount), data);
  for (mlir::Value parameter : op->getOperands().drop_front(dataCount)) {
    mlir::Operation *copy = builder.clone(*parameter.getDefiningOp(), mapping);
    // A destination has no content, and the shape of the data.
    if (!oracle::constantValueOf(copy))
      copy->getResult(0).setType(reshaped(parameter.getType()));
  }
  mlir::Operation *copy = builder.clone(*op, mapping);
  for (mlir::Value result : copy->getResults())
    result.setType(reshaped(result.getType()));
  return copy;
}

llvm::SmallVector<Tensor, 4> Prototype::parameters() const {
  return llvm::map_to_vector<4>(
      op->getOperands().drop_front(dataCount), [](mlir::Value parameter) {
        return oracle::evaluateOp(parameter.getDefiningOp(), {})->front();
      });
}

std::string Prototype::describe() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  auto printElements = [&](mlir::TypeRange types) {
    llvm::interleaveComma(types, stream, [&](mlir::Type type) {
      stream << mlir::getElementTypeOrSelf(type);
    });
  };
  stream << op->getName() << " (";
  printElements(op->getOperands().take_front(dataCount).getTypes());
  stream << ") -> ";
  printElements(op->getResultTypes());
  if (mlir::DictionaryAttr attributes = op->getAttrDictionary();
      !attributes.empty())
    stream << ' ' << attributes;
  for (auto [index, parameter] : llvm::enumerate(parameters()))
    stream << (index == 0 ? " with " : ", ")
           << parameter.type().formatValue(parameter[0])
           << (parameter.storedSize() > 1 ? "..." : "");
  return text;
}

} // namespace foldcheck::generators
