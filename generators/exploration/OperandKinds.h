// What can be told about a plan's operands without building it.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_OPERANDKINDS_H
#define FOLDCHECK_GENERATORS_EXPLORATION_OPERANDKINDS_H

#include "../Explorer.h"

namespace foldcheck::generators {

/// A step with its links resolved to the kind of value that they carry.
struct OperandKinds {
  unsigned recipe;
  /// No link is among them: a computed value counts as a constant if it comes
  /// from constants alone, and else as an argument.
  llvm::SmallVector<Source, Step::maxSlots> sources;

  bool has(Source source) const { return llvm::is_contained(sources, source); }
  bool isConstant() const { return !has(Source::Argument); }
  /// Equal for equal kinds.
  uint64_t key() const;
};

llvm::SmallVector<OperandKinds, Plan::maxSteps>
operandKindsOf(const Plan &plan, const Selection &selection);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_OPERANDKINDS_H
