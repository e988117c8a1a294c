// What the planted rules share: reading constants, and building replacements.

#ifndef FOLDCHECK_PLANTED_SITE_H
#define FOLDCHECK_PLANTED_SITE_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/PatternMatch.h"

namespace foldcheck::planted {

using namespace mlir;

using Indices = SmallVector<int64_t>;
/// The bits of one element, or nothing to decline.
using Bits = std::optional<APInt>;

inline constexpr APFloat::roundingMode nearestEven =
    APFloat::rmNearestTiesToEven;

/// The width of a value's signless integer elements, or 0.
unsigned intWidth(Value value);
/// Whether the elements are i8, i16 or i32.
bool isTosaInt(Value value);
/// The format of a value's f16, bf16, f32 or f64 elements, or null.
const llvm::fltSemantics *floatFormat(Value value);
/// Whether `wide` holds every value of `narrow`.
bool holdsAll(const llvm::fltSemantics &wide, const llvm::fltSemantics &narrow);
APFloat convertTo(APFloat value, const llvm::fltSemantics &format,
                  APFloat::roundingMode mode = nearestEven);
/// Empty for a scalar.
ArrayRef<int64_t> shapeOf(Value value);
bool hasStaticShapes(Operation *op);

/// The op that defines `value`, if it is an OpT with static shapes.
template <typename OpT>
OpT producer(Value value) {
  auto op = value.getDefiningOp<OpT>();
  return op && hasStaticShapes(op) ? op : OpT();
}

/// The elements of a small constant, scalar or dense.
struct Constant {
  static std::optional<Constant> read(Value value);
  /// Dimensions of size 1 broadcast.
  const APInt &at(ArrayRef<int64_t> index) const;

  ArrayRef<int64_t> shape;
  SmallVector<APInt> elements;
};

/// The value of a constant whose elements are all the same.
Bits readSplat(Value value);
std::optional<APFloat> readFloatSplat(Value value);
/// The value of a tosa.const_shape.
std::optional<Indices> readShape(Value value);
/// The position of an index in row-major order.
int64_t flatten(ArrayRef<int64_t> index, ArrayRef<int64_t> shape);

/// The op that a rule is looking at. Builders give null to decline.
struct Site {
  Value operand(unsigned index) const { return op->getOperand(index); }
  Value result() const { return op->getResult(0); }
  bool hasFlags(arith::FastMathFlags flags) const;

  /// `value`, if it has the result's type.
  Value forward(Value value) const;
  /// A constant of the op's dialect, from all its elements or from one.
  Value constant(Type type, ArrayRef<APInt> elements) const;
  Value splat(const APInt &bits) const;
  Value shape(ArrayRef<int64_t> sizes) const;
  /// A constant result, computed index by index.
  Value generate(function_ref<Bits(ArrayRef<int64_t>)> element) const;
  /// Folds an elementwise op whose first `count` operands are constants.
  Value map(unsigned count, function_ref<Bits(ArrayRef<APInt>)> element) const;
  Value mapFloats(
      unsigned count,
      function_ref<std::optional<APFloat>(ArrayRef<APFloat>)> element) const;
  /// A copy of the op with other operands.
  Operation *cloneWith(ValueRange operands) const;

  /// An op with the result's type.
  template <typename OpT>
  Value create(ValueRange operands) const {
    return OpT::create(rewriter, op->getLoc(), op->getResultTypes(), operands);
  }

  Operation *op;
  PatternRewriter &rewriter;
  /// Whether the rule is to leave out its mistake.
  bool isMended;
};

} // namespace foldcheck::planted

#endif // FOLDCHECK_PLANTED_SITE_H
