// The op that a rule is looking at, and the ways to replace it or decline.

#ifndef FOLDCHECK_FOLDERS_SITE_H
#define FOLDCHECK_FOLDERS_SITE_H

#include "Constant.h"

#include "mlir/IR/PatternMatch.h"

namespace foldcheck::folders {

using mlir::FailureOr;
using mlir::LogicalResult;

/// A member that fails has declined already, so its caller returns failure().
class Site {
public:
  Site(mlir::Operation *op, mlir::PatternRewriter &rewriter)
      : op(op), rewriter(rewriter) {}

  /// The one way for a rule not to apply.
  LogicalResult decline(const llvm::Twine &reason) const;

  mlir::Value operand(unsigned index = 0) const {
    return op->getOperand(index);
  }
  mlir::Type resultType() const { return op->getResult(0).getType(); }

  /// The op of the same name that defines the first operand.
  FailureOr<mlir::Operation *> repeatedOp() const;

  /// Replaces the op by a value, which must have the result's type.
  LogicalResult forward(mlir::Value value) const;

  /// Replaces the op by constants. A result whose type is not static gets a
  /// tensor.cast.
  LogicalResult replace(llvm::ArrayRef<Constant> results) const;
  LogicalResult replace(const FailureOr<Constant> &result) const;

  /// Replaces the op by a copy that has other operands, and returns the copy.
  mlir::Operation *replaceWithCopy(mlir::ValueRange operands) const;

  void replaceWithValues(mlir::ValueRange values) const;

  mlir::Value castTo(mlir::Type type, mlir::Value tensor) const;
  mlir::Value makeShape(llvm::ArrayRef<int64_t> sizes) const;

  mlir::Operation *const op;
  mlir::PatternRewriter &rewriter;

private:
  mlir::Value materialize(const Constant &constant, mlir::Type type) const;
};

/// The attribute of the constant op that defines `value`, through any
/// tensor.cast, or null. Unlike m_Constant, this calls no op's fold().
mlir::Attribute findConstantAttribute(mlir::Value value);

/// The elements of `value`, if it is a constant that can be read.
std::optional<Constant> findConstant(mlir::Value value);

/// The same, for a splat only.
std::optional<Constant> findSplat(mlir::Value value);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_SITE_H
