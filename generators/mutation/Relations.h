// Finds out how the numbers of a case hang together, and draws others that do.

#ifndef FOLDCHECK_GENERATORS_MUTATION_RELATIONS_H
#define FOLDCHECK_GENERATORS_MUTATION_RELATIONS_H

#include "../Values.h"

namespace foldcheck::generators {

struct RelatedNumber {
  ElementType type;
  Element value;
  ElementType newType;
  /// Set beforehand for a number that is given, such as the width of a type.
  std::optional<Element> newValue;
  std::optional<OperandDomain> newDomain;
};

/// Gives each number a new value. One that was a function of others mostly is
/// so again: equal, negated, a mask of so many bits, the rest of a width. Now
/// and then it is off by one. Number `redrawn` follows no other, and mostly
/// stays of its kind, such as a power of two.
void carryOver(llvm::MutableArrayRef<RelatedNumber> numbers,
               std::optional<size_t> redrawn, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_RELATIONS_H
