// Which ops, types and attributes can be swept.

#include "Prototype.h"

#include "llvm/ADT/StringSet.h"

namespace foldcheck::generators {

/// Of the attributes and parameters that have too many settings to try all.
static constexpr uint32_t sweepSamples = 4;

llvm::StringRef nameOf(SweepForm form) {
  static constexpr llvm::StringLiteral names[] = {
      "dense",         "splats",         "scalars",       "argument",
      "argument-left", "argument-right", "same-argument", "chained"};
  return names[static_cast<unsigned>(form)];
}

static llvm::SmallVector<SweepForm> formsOf(const SweepTarget &target,
                                            const Selection &selection,
                                            const Recipe &recipe,
                                            unsigned resultCount) {
  using enum SweepForm;
  llvm::SmallVector<SweepForm> forms = {Dense, Splats};
  if (recipe.containers & containers::scalar)
    forms.push_back(Scalars);
  if (selection.constantsOnly)
    return forms;
  DataType type = target.operandTypes.front();
  if (target.operandTypes.size() == 2) {
    forms.append({ArgumentLeft, ArgumentRight});
    if (target.operandTypes[1] == type)
      forms.push_back(SameArgument);
    return forms;
  }
  forms.push_back(Argument);
  bool castsBack = recipe.converts &&
                   selection.takes(recipe, target.resultType) &&
                   recipe.converts(target.resultType, type);
  if (resultCount == 1 && (castsBack || target.resultType == type))
    forms.push_back(Chained);
  return forms;
}

static void addTargets(std::vector<SweepTarget> &targets,
                       const Selection &selection, unsigned recipe,
                       DataType type, DataType converted,
                       mlir::MLIRContext &context) {
  llvm::StringSet<> seen;
  for (uint64_t variant = 0, variants = 1; variant < variants; ++variant)
    for (uint32_t sample = 0; sample < sweepSamples; ++sample) {
      Prototype prototype(selection, recipe, type, converted, variant, sample,
                          context);
      variants = prototype.variantCount;
      SweepTarget target{
          .op = selection.recipe(recipe).name,
          .description = prototype.describe(),
          .resultType = *DataType::of(prototype.op->getResult(0).getType()),
          .variant = variant,
          .sample = sample};
      if (!seen.insert(target.description).second)
        continue;
      for (mlir::Value operand :
           prototype.op->getOperands().take_front(prototype.dataCount))
        target.operandTypes.push_back(*DataType::of(operand.getType()));
      if (target.operandTypes.size() == 2 && target.operandTypes[1].width > 8)
        continue;
      target.forms = formsOf(target, selection, selection.recipe(recipe),
                             prototype.op->getNumResults());
      targets.push_back(std::move(target));
    }
}

std::vector<SweepTarget> sweepTargets(const Generator &generator,
                                      const SweepOptions &options,
                                      mlir::MLIRContext &context) {
  const Selection &selection = generator.selection();
  std::vector<SweepTarget> targets;
  for (auto [index, entry] : llvm::enumerate(selection.entries)) {
    const Recipe &recipe = *entry.recipe;
    if (!recipe.isElementwise || recipe.slots > 2 ||
        !(recipe.containers & containers::tensor))
      continue;
    for (DataType type : selection.dataTypes) {
      bool isNarrow = recipe.slots == 2
                          ? type.width <= 8
                          : type.width <= 16 ||
                                (options.includesF32 && type.isIn(types::f32));
      if (!isNarrow || !selection.takes(recipe, type))
        continue;
      for (DataType converted : selection.dataTypes)
        if (recipe.converts ? recipe.converts(type, converted)
                            : converted == type)
          addTargets(targets, selection, index, type, converted, context);
    }
  }
  return targets;
}

} // namespace foldcheck::generators
