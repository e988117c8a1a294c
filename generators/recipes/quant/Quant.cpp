// The casts of the quant dialect.

#include <foldcheck/generators/recipes/Places.h>

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

/// Mostly a type that is in scope already, where one has that width and that
/// expressed type. A width of 0, or a null type, leaves the choice open.
static mlir::Type drawQuantizedType(StepBuilder &step, unsigned width,
                                    mlir::Type expressed) {
  using namespace mlir::quant;
  Choices &choices = step.choices();
  for (mlir::Value value :
       llvm::reverse(llvm::ArrayRef(step.graph.scope).take_back(4)))
    if (auto type =
            llvm::dyn_cast<UniformQuantizedType>(getElementTypeOrSelf(value));
        type && (!width || type.getStorageTypeIntegralWidth() == width) &&
        (!expressed || type.getExpressedType() == expressed) && !isRare(step))
      return type;

  width = width ? width : choices.pick({8, 8, 16, 4, 32});
  expressed = expressed ? expressed : step.builder().getF32Type();
  bool isSigned = width != 8 || !isRare(step);
  int64_t least = QuantizedType::getDefaultMinimumForInteger(isSigned, width),
          most = QuantizedType::getDefaultMaximumForInteger(isSigned, width);
  if (isRare(step)) {
    least /= 2;
    most /= 2;
  }
  auto scale = [&] { return choices.pick({0.5, 1.0, 2.0, 0.1, 3.0, 100.0}); };
  auto zeroPoint = [&] {
    return choices.pick<int64_t>({0, 0, 3, least, most});
  };
  unsigned flags = isSigned ? QuantizationFlags::Signed : 0;
  mlir::Type stored = step.builder().getIntegerType(width);
  if (step.shape().empty() || !isRare(step)) {
    double chosen = scale();
    return UniformQuantizedType::get(flags, stored, expressed, chosen,
                                     zeroPoint(), least, most);
  }
  auto axis = static_cast<int32_t>(choices.below(step.shape().size()));
  llvm::SmallVector<double> scales(step.shape()[axis]);
  Shape zeroPoints(scales.size());
  std::ranges::generate(scales, scale);
  std::ranges::generate(zeroPoints, zeroPoint);
  return UniformQuantizedPerAxisType::get(flags, stored, expressed, scales,
                                          zeroPoints, axis, least, most);
}

static void emitQuantCast(StepBuilder &step, mlir::Type element) {
  auto tensor = llvm::dyn_cast<mlir::TensorType>(step.lead().getType());
  step.addResultOfType(tensor ? tensor.clone(element) : element, step.shape());
  step.emit({step.lead()});
}

static void buildQuantize(StepBuilder &step) {
  emitQuantCast(step,
                drawQuantizedType(step, 0, getElementTypeOrSelf(step.lead())));
}

static void buildDequantize(StepBuilder &step) {
  emitQuantCast(step, llvm::cast<mlir::quant::QuantizedType>(
                          getElementTypeOrSelf(step.lead()))
                          .getExpressedType());
}

static void buildStorageCast(StepBuilder &step) {
  unsigned width = step.type().width;
  emitQuantCast(step, step.type().isQuantized
                          ? step.builder().getIntegerType(width)
                          : drawQuantizedType(step, width, {}));
}

void addQuantRecipes(Recipes &recipes) {
  using namespace containers;
  auto add = [&](const char *name, void (*build)(StepBuilder &), TypeSet from,
                 TypeSet to, ContainerSet leads) {
    recipes.add({.name = name,
                 .build = withStepBuilder(build),
                 .usualTypes = from,
                 .containers = leads,
                 .resultTypes = to,
                 .resultContainers = scalar | tensor});
  };
  constexpr TypeSet stored = types::quantized | types::tosaInteger;
  add("quant.qcast", buildQuantize, types::arithFloat, types::quantized,
      scalar | tensor);
  // No constant holds a quantized scalar, so only a link can be one.
  add("quant.dcast", buildDequantize, types::quantized, types::arithFloat,
      tensor | opaque);
  add("quant.scast", buildStorageCast, stored, stored, tensor | opaque);
}

} // namespace foldcheck::generators
