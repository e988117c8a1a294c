// What a case must have for a cause to fail on it. With the cause, it is the
// identity of a fault. Its text is stored in findings and known lists.

#ifndef FOLDCHECK_HARNESS_FINDING_CONDITION_H
#define FOLDCHECK_HARNESS_FINDING_CONDITION_H

#include "../process/Wire.h"

#include <set>
#include <vector>

namespace foldcheck::harness {

struct Condition {
  /// Any one of these will do.
  using Choice = std::set<std::string>;

  /// Whether the subject crashes, hangs or leaves invalid IR.
  bool breaksDown = false;
  /// An op for each; sorted.
  std::vector<Choice> ops;
  /// Element types, or whole kinds of them. Empty for any.
  Choice operandTypes;
  /// All of these: "a dynamic size", "a wider result".
  std::set<std::string> needs;

  /// "needs i8 or i16 operands and a wider result"
  std::string str() const;
  static std::optional<Condition> parse(llvm::StringRef text);

  /// Whether one case could meet both, and needs nothing more for either.
  bool agreesWith(const Condition &other) const;
  /// Whether some element type would do for both.
  bool hasTypesOf(const Condition &other) const;
  /// Takes in the choices of a condition that agrees.
  void widen(const Condition &other);

  bool operator==(const Condition &) const = default;
  FOLDCHECK_WIRE(breaksDown, ops, operandTypes, needs)
};

inline constexpr llvm::StringLiteral constantsAlone = "constants alone",
                                     anyIdleOp = "any op that must not run",
                                     caseLike = "a case like ";

/// The need for an op that must not run, though its dialect says that it may.
std::string needForSpeculatable(llvm::StringRef dialect);

/// A feature of signatures as a need: "a dynamic size" for "dynamic".
std::string needForFeature(llvm::StringRef feature);

/// The word for all types like the one of this name: "integer" for "i8". A type
/// that is like no other is its own kind.
llvm::StringRef kindOfTypeNamed(llvm::StringRef name);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_CONDITION_H
