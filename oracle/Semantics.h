// One op is one entry: its meaning, its freedom, its source and its types.

#ifndef FOLDCHECK_ORACLE_SEMANTICS_H
#define FOLDCHECK_ORACLE_SEMANTICS_H

#include "Evaluation.h"
#include "Freedom.h"
#include "Traits.h"

namespace foldcheck::oracle {

/// An op and operands on which it is defined. Valid only while a check is
/// being made, so the check must copy what it needs.
struct Question {
  mlir::Operation *op;
  llvm::ArrayRef<Tensor> operands;
  FreedomOptions options;
};

/// How far an implementation may stray from the reference: in words, and as a
/// check.
struct FreedomRule {
  /// "results are within 0.5 ulp"
  std::string rule = "results are exact";
  std::function<FreedomCheck(const Question &)> allowance;
};

/// The freedom may depend on the op's types and attributes.
using FreedomRuleOf = std::function<FreedomRule(mlir::Operation *)>;

// The names of version 0.1. So is `allowance`: a member can have no alias.
using Latitude = FreedomRule;
using LatitudeOf = FreedomRuleOf;

/// The element types that a specification lists for an op.
class TypeTable {
public:
  /// Admits every op.
  TypeTable() = default;
  /// `rows` is like "i8 i32 | f32 f32". `columns` is like "00->1": for each
  /// operand and result, its column, or '.' if the table leaves it out. The
  /// last operand's mark covers any further ones. An acc_type attribute is the
  /// last column. `condition` is what else the op must meet.
  TypeTable(llvm::StringRef columns, llvm::StringRef rows,
            bool (*condition)(mlir::Operation *) = nullptr);
  /// For an op that the specification lacks.
  static TypeTable none() { return {".->.", ""}; }

  /// Whether the op's types are in a row, and its shapes static.
  bool admits(mlir::Operation *op) const;

private:
  std::string operandColumns, resultColumns;
  std::vector<llvm::SmallVector<ElementType, 4>> rows;
  bool (*condition)(mlir::Operation *) = nullptr;
};

struct Semantics {
  /// "TOSA 1.0 MUL (2.5.14)". By default, the op's MLIR documentation.
  std::string source;
  TypeTable types;
  Meaning meaning;
  /// Exact when null. Fastmath flags are allowed for besides.
  FreedomRuleOf freedom = nullptr;
  OpTraits traits = {};
  /// The name of `freedom` in version 0.1. Read only if that is null.
  FreedomRuleOf latitude = nullptr;
};

/// Gives an op a meaning, or replaces it. The op's dialect need not be linked.
/// An op that has an entry keeps its traits. Call it before anything is
/// interpreted.
void registerOp(llvm::StringRef name, Semantics semantics);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_SEMANTICS_H
