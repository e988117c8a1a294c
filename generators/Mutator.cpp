#include "Mutator.h"

#include "Policy.h"
#include "mutation/Edits.h"
#include "mutation/Rates.h"

namespace foldcheck::generators {

/// Cases stop growing here, or a fuzzer's corpus would fill with large ones.
static constexpr size_t mostGrownOps = 16;

/// Edits fresh copies until one verifies and is no less defined than before.
/// Failing that, gives an unchanged copy; null if there is nothing to work on.
static mlir::OwningOpRef<mlir::ModuleOp>
tryEdits(mlir::ModuleOp module, Choices &choices,
         llvm::function_ref<bool(Specimen &)> edit) {
  constexpr int attempts = 10;
  for (int attempt = 0;; ++attempt) {
    std::optional<Specimen> specimen = Specimen::take(module, choices);
    if (!specimen)
      return nullptr;
    // Subjects must survive undefined cases too, so a few get through. One
    // that has become endless would only waste time.
    bool wasOverLimit = specimen->isOverLimit;
    if (attempt == attempts ||
        (edit(*specimen) && specimen->finish() &&
         (specimen->run() ||
          ((wasOverLimit || !specimen->isOverLimit) &&
           choices.percent(specimen->wasDefined
                               ? policy.mutations.keepsNewlyUndefined
                               : policy.mutations.keepsUndefined)))))
      return std::move(specimen->module);
  }
}

/// Most dialects keep their meaning in sizes, maps and regions, which
/// must fit each other. Verifiers crash on a guess at those, and would take the
/// fuzzer along, so the recipes draw them.
static bool editStructure(Specimen &specimen, const Selection &selection,
                          bool mayGrow, Choices &choices) {
  if (selection.constantsOnly)
    return false;
  return mayGrow && choices.below(8) == 0
             ? encloseOps(specimen, selection, choices)
             : regrow(specimen, selection, choices);
}

mlir::OwningOpRef<mlir::ModuleOp>
mutate(const Generator &generator, mlir::ModuleOp module, Choices &choices) {
  const Selection &selection = generator.selection();
  bool hasOps = false;
  mlir::OwningOpRef<mlir::ModuleOp> mutant =
      tryEdits(module, choices, [&](Specimen &specimen) {
        size_t size = specimen.computingOps().size();
        hasOps |= size > 0;
        if (!selection.constantsOnly &&
            choices.percent(neighbourRates.mutatesBranch) &&
            redirectBranch(specimen, choices))
          return true;
        if (choices.percent(neighbourRates.mutatesStructure) &&
            editStructure(specimen, selection, size < mostGrownOps, choices))
          return true;
        // The last two edits may add ops.
        switch (choices.weighted(llvm::ArrayRef(policy.mutations.edit)
                                     .drop_back(size < mostGrownOps ? 0 : 2))) {
        case 0:
          return editValues(specimen, choices);
        case 1:
          return editOperandKind(specimen, !selection.constantsOnly, choices);
        case 2:
          return rewireOperand(specimen, choices);
        case 3:
          return removeOp(specimen, choices);
        case 4:
          return regenerateOp(specimen, selection, choices);
        default:
          return appendOps(specimen, selection, choices);
        }
      });
  return mutant && hasOps ? std::move(mutant)
                          : generator.generate(*module.getContext(), choices);
}

static mlir::OwningOpRef<mlir::ModuleOp>
orCopyOf(mlir::ModuleOp module, mlir::OwningOpRef<mlir::ModuleOp> mutant) {
  if (!mutant)
    mutant = module.clone();
  return mutant;
}

mlir::OwningOpRef<mlir::ModuleOp> mutateValues(mlir::ModuleOp module,
                                               Choices &choices) {
  return orCopyOf(module, tryEdits(module, choices, [&](Specimen &specimen) {
                    return editValues(specimen, choices);
                  }));
}

mlir::OwningOpRef<mlir::ModuleOp>
crossOver(mlir::ModuleOp module, mlir::ModuleOp donor, Choices &choices) {
  std::optional<Specimen> source = Specimen::take(donor, choices);
  return orCopyOf(module, tryEdits(module, choices, [&](Specimen &specimen) {
                    if (specimen.computingOps().size() >= mostGrownOps)
                      return removeOp(specimen, choices);
                    return source && graftOps(specimen, *source, choices);
                  }));
}

} // namespace foldcheck::generators
