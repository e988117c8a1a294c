#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldcheck::generators {

void setFastmath(StepBuilder &step) {
  using mlir::arith::FastMathFlags;
  // Sweeps leave these out: they only widen what is permitted.
  if (!step.has(Feature::Flags))
    return;
  static constexpr FastMathFlags common[] = {
      FastMathFlags::none,
      FastMathFlags::nnan,
      FastMathFlags::ninf,
      FastMathFlags::nsz,
      FastMathFlags::nnan | FastMathFlags::nsz,
      FastMathFlags::nnan | FastMathFlags::ninf,
      FastMathFlags::contract,
      FastMathFlags::reassoc,
      FastMathFlags::arcp,
      FastMathFlags::afn,
      FastMathFlags::fast};
  unsigned choice =
      step.option(std::size(common) + policy.lanewise.randomFastmath);
  FastMathFlags flags = choice < std::size(common)
                            ? common[choice]
                            : static_cast<FastMathFlags>(
                                  step.choices().bits() &
                                  static_cast<uint32_t>(FastMathFlags::fast));
  step.set("fastmath",
           step.builder().getAttr<mlir::arith::FastMathFlagsAttr>(flags));
}

Recipe arithRecipe(llvm::StringRef name, llvm::StringRef family,
                   unsigned operands, TypeSet types,
                   AttributeSetter setAttributes, TypeSet result) {
  Recipe recipe = elementwiseRecipe(
      name, operands, types & (types::arithInteger | types::arithFloat),
      containers::builtin);
  recipe.family = family;
  recipe.widerTypes = types;
  recipe.resultTypes = result;
  recipe.takesEmpty = true;
  recipe.build = withStepBuilder([=](StepBuilder &step) {
    if (setAttributes)
      setAttributes(step);
    step.addResultLikeLead(result ? DataType::boolean() : step.type());
    step.emit(peersOf(step, operands));
  });
  return recipe;
}

std::optional<OperandDomain> shiftDomain(mlir::Operation *op, unsigned operand,
                                         llvm::ArrayRef<int64_t>) {
  std::optional<DataType> type = DataType::of(op->getOperand(0).getType());
  if (operand != 1 || !type)
    return std::nullopt;
  return OperandDomain{.high = type->width - 1};
}

} // namespace foldcheck::generators
