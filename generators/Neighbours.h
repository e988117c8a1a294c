// The cases next to a given one, where a rewrite that is right on it is likely
// to be wrong.

#ifndef FOLDCHECK_GENERATORS_NEIGHBOURS_H
#define FOLDCHECK_GENERATORS_NEIGHBOURS_H

#include "Generator.h"

namespace foldcheck::generators {

enum class Change : uint8_t {
  Constants,
  Lane,
  ElementTypes,
  Container,
  Settings,
  Sibling,
  OperandOrder,
  Sizes,
  Rank,
  DynamicSize,
  SecondUse,
  Wiring,
  OperandKind,
  Region,
  MoreOps,
  FewerOps,
  Everything,
};
inline constexpr unsigned changeCount =
    static_cast<unsigned>(Change::Everything) + 1;

/// "other constants"
llvm::StringRef describe(Change change);

/// Makes the changes one after another, and leaves the arguments unpinned. Null
/// if the first cannot be made; a later one is then left out. Where an argument
/// has a range, no change is made that would feed its ops other values.
mlir::OwningOpRef<mlir::ModuleOp> neighbourOf(const Generator &generator,
                                              mlir::ModuleOp module,
                                              llvm::ArrayRef<Change> changes,
                                              Choices &choices);

/// The elements of the largest value, by its type.
int64_t largestSizeIn(mlir::ModuleOp module);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_NEIGHBOURS_H
