#include "Neighbours.h"

#include "Bindings.h"
#include "Graph.h"
#include "Inputs.h"
#include "Ranges.h"
#include "mutation/Edits.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldcheck::generators {

namespace {
struct ChangeEntry {
  llvm::StringLiteral description;
  bool (*edit)(Specimen &, const Selection &, Choices &);
  /// Whether each op still gets the arguments that it had.
  bool keepsRanges = false;
};
} // namespace

template <bool (*Edit)(Specimen &, Choices &)>
static bool ofOwnOps(Specimen &specimen, const Selection &, Choices &choices) {
  return Edit(specimen, choices);
}

static bool editWiring(Specimen &specimen, Choices &choices) {
  return (choices.below(2) && redirectBranch(specimen, choices)) ||
         (choices.below(2) && duplicateOp(specimen, choices)) ||
         rewireOperand(specimen, choices);
}

static bool editAnyOperandKind(Specimen &specimen, Choices &choices) {
  return editOperandKind(specimen, /*mayAddArguments=*/true, choices);
}

/// In the order of Change.
static constexpr ChangeEntry changeEntries[] = {
    {"other constants", ofOwnOps<editConstants>, true},
    {"a lane that differs", ofOwnOps<editLane>, true},
    {"other element types", ofOwnOps<editElementTypes>, true},
    {"another container", ofOwnOps<editContainer>, true},
    {"other flags or attributes", editSettings, true},
    {"a sibling op", ofOwnOps<renameOp>},
    {"reordered operands", ofOwnOps<reorderOperands>},
    {"other sizes", ofOwnOps<editSizes>, true},
    {"another axis", ofOwnOps<addAxis>, true},
    {"a dynamic size", ofOwnOps<hideSize>, true},
    {"a second use", ofOwnOps<addUse>, true},
    {"other wiring", ofOwnOps<editWiring>},
    {"another kind of operand", ofOwnOps<editAnyOperandKind>},
    {"a region around a part", encloseOps},
    {"an op more", insertOp},
    {"an op fewer", ofOwnOps<removeOp>},
    {"the same ops drawn anew", regrow},
};
static_assert(std::size(changeEntries) == changeCount);

llvm::StringRef describe(Change change) {
  return changeEntries[static_cast<unsigned>(change)].description;
}

int64_t largestSizeIn(mlir::ModuleOp module) {
  int64_t largest = 1;
  module.walk([&](mlir::Operation *op) {
    for (mlir::Type type : op->getOperandTypes())
      largest = std::max(largest, oracle::sizeOf(smallestShapeOf(type)));
  });
  return largest;
}

/// Outside dialects that mix shapes, the verifier lets a static peer stand
/// beside a dynamic one, but the parser does not.
static bool canBePrinted(mlir::Operation *op) {
  if (!oracle::isLanewise(op) ||
      oracle::traitsOfDialect(op->getName().getDialectNamespace()).mixesShapes)
    return true;
  llvm::SmallVector<mlir::Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  llvm::erase_if(types, std::not_fn(llvm::IsaPred<mlir::ShapedType>));
  return llvm::all_equal(llvm::map_range(types, [](mlir::Type type) {
    return llvm::cast<mlir::ShapedType>(type).clone(
        mlir::IndexType::get(type.getContext()));
  }));
}

/// Whether a lanewise op's result has a size that none of its operands has.
static bool hasStraySize(mlir::Operation *op) {
  if (op->getNumResults() == 0 ||
      !llvm::all_of(op->getOperandTypes(), isStatic) ||
      !isStatic(op->getResult(0).getType()))
    return false;
  Shape declared = smallestShapeOf(op->getResult(0).getType()),
        stretched(declared.size(), 1);
  for (mlir::OpOperand &use : op->getOpOperands())
    if (!oracle::parameterOf(use))
      for (Shape own = smallestShapeOf(use.get().getType());
           auto [size, other] :
           llvm::zip(llvm::reverse(stretched), llvm::reverse(own)))
        size = size == 1 ? other : size;
  return stretched != declared;
}

/// The same question as isMalformed, for the ops that a run does not reach.
static bool hasMisfit(Specimen &specimen) {
  constexpr oracle::Limits limits = {.elements = 1 << 12, .work = 1 << 16};
  return llvm::any_of(specimen.computingOps(), [&](mlir::Operation *op) {
    if (oracle::isLanewise(op))
      return hasStraySize(op);
    if (op->getNumRegions() || oracle::reachesOutside(op) ||
        oracle::hasComposites(op) ||
        !llvm::all_of(op->getOperandTypes(), isStatic))
      return false;
    oracle::Tensors operands;
    for (mlir::Value operand : op->getOperands()) {
      mlir::Operation *producer = operand.getDefiningOp();
      if (producer && oracle::constantValueOf(producer)) {
        if (auto constant = oracle::evaluateOp(producer, {}, limits))
          operands.push_back(constant->front());
      } else if (const Tensor *known = specimen.valueOf(operand)) {
        operands.push_back(*known);
      }
    }
    if (operands.size() < op->getNumOperands())
      return false;
    oracle::Outcome<oracle::Tensors> results =
        oracle::evaluateOp(op, operands, limits);
    return !results && results.stop().isUndefined();
  });
}

static bool isUsable(Specimen &specimen, int64_t mostElements, size_t mostOps,
                     Choices &choices) {
  for (mlir::Operation &op :
       llvm::make_early_inc_range(llvm::reverse(specimen.function.front())))
    if (mlir::isOpTriviallyDead(&op))
      op.erase();
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  if (ops.empty() || ops.size() > mostOps ||
      largestSizeIn(*specimen.module) > mostElements || !specimen.finish() ||
      !llvm::all_of(ops, canBePrinted))
    return false;
  for (unsigned index = 0; index < specimen.function.getNumArguments(); ++index)
    if (llvm::errorToBool(readRange(specimen.function, index).takeError()))
      return false;
  bool wasUnsupported = specimen.isUnsupported || specimen.isOverLimit;
  if (specimen.run())
    return !hasMisfit(specimen);
  if (specimen.isUnsupported)
    return wasUnsupported;
  // Other inputs may make it defined, but hardly short.
  return !specimen.isOverLimit && !specimen.isMalformed(choices) &&
         !hasMisfit(specimen);
}

mlir::OwningOpRef<mlir::ModuleOp> neighbourOf(const Generator &generator,
                                              mlir::ModuleOp module,
                                              llvm::ArrayRef<Change> changes,
                                              Choices &choices) {
  constexpr int attempts = 6;
  constexpr int64_t fewElements = 512;
  constexpr size_t fewOps = 10;
  std::optional<Specimen> current =
      Specimen::take(module, choices, /*hasStandIns=*/true);
  if (!current)
    return nullptr;
  int64_t mostElements = std::max(fewElements, largestSizeIn(module));
  size_t mostOps = std::max(fewOps, current->computingOps().size());
  bool isRanged = hasRanges(current->function);
  auto make = [&](Change change) {
    const ChangeEntry &entry = changeEntries[static_cast<unsigned>(change)];
    if (isRanged && !entry.keepsRanges)
      return false;
    for (int attempt = 0; attempt < attempts; ++attempt)
      if (Specimen next = current->copy();
          entry.edit(next, generator.selection(), choices) &&
          isUsable(next, mostElements, mostOps, choices)) {
        current = std::move(next);
        return true;
      }
    return false;
  };
  if (!make(changes.front()))
    return nullptr;
  llvm::for_each(changes.drop_front(), make);
  for (unsigned index = 0; index < current->function.getNumArguments(); ++index)
    current->function.removeArgAttr(index, pinAttributeName);
  return std::move(current->module);
}

} // namespace foldcheck::generators
