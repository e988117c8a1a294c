// The numbers that are written in a case: its constants, and the attributes
// that hold an element.

#ifndef FOLDCHECK_GENERATORS_MUTATION_LITERALS_H
#define FOLDCHECK_GENERATORS_MUTATION_LITERALS_H

#include "Specimen.h"

namespace foldcheck::generators {

/// Made before an edit, so that it can bring the numbers along afterwards.
class Literals {
public:
  explicit Literals(Specimen &specimen);

  /// Gives the numbers and pins the element types and shapes that their values
  /// now have.
  void followTypes(Choices &choices);
  /// Redraws one number, in one lane or in all, and the others along with it.
  bool redraw(bool isOneLane, Choices &choices);

private:
  struct Literal {
    mlir::Operation *op;
    /// Empty for a constant.
    llvm::StringRef attribute;
    /// The value whose element type it has; null if it has a type of its own.
    mlir::Value model;
    /// Whether it has that value's shape too.
    bool hasItsShape;
    Tensor old, now;

    mlir::Type type() const;
  };

  void addForeign(mlir::Operation *op, mlir::NamedAttribute named);
  void add(mlir::Operation *op, llvm::StringRef name, mlir::Attribute attribute,
           mlir::Value model, bool hasItsShape);
  void carryLane(int64_t lane, std::optional<size_t> redrawn, Choices &choices);
  void write();

  Specimen &specimen;
  llvm::SmallVector<Literal, 4> literals;
  /// Each integer value, with the width that it had.
  llvm::SmallVector<std::pair<mlir::Value, unsigned>> widths;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_LITERALS_H
