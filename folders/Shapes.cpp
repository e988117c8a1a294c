// TOSA's shape ops. No cap applies to a shape.

#include "Arithmetic.h"
#include "Rules.h"
#include "Strided.h"

using namespace mlir;

namespace foldcheck::folders {

using Size = std::optional<Int128>;

static LogicalResult replaceWithShape(const Site &site,
                                      ArrayRef<int64_t> sizes) {
  if (int(sizes.size()) != cast<tosa::shapeType>(site.resultType()).getRank())
    return site.decline(why::shapes);
  Value shape = site.makeShape(sizes);
  LogicalResult outcome = site.forward(shape);
  if (failed(outcome))
    site.rewriter.eraseOp(shape.getDefiningOp());
  return outcome;
}

/// Applies `function` to the sizes of the first input and the last.
static LogicalResult mapSizes(const Fold &fold,
                              function_ref<Size(Int128, Int128)> function) {
  Shape sizes;
  for (auto [a, b] : llvm::zip(fold.inputs.front().integers(),
                               fold.inputs.back().integers())) {
    Size size = function(a, b);
    if (!size || int64_t(*size) != *size)
      return fold.decline("a size is out of range, which is unpredictable");
    sizes.push_back(int64_t(*size));
  }
  return replaceWithShape(fold, sizes);
}

template <typename Function>
static Evaluator onSizes(Function) {
  return [](Fold &fold) {
    return mapSizes(fold, [](Int128 a, Int128 b) -> Size {
      if constexpr (std::is_invocable_v<Function, Int128>)
        return Function()(a);
      else
        return Function()(a, b);
    });
  };
}

template <typename Function>
static Evaluator onSizeDivision(Function) {
  return onSizes([](Int128 a, Int128 b) {
    return a >= 0 && b >= 1 ? Size(Function()(a, b)) : Size();
  });
}

static LogicalResult foldDim(const Site &site) {
  auto type = cast<ShapedType>(site.operand().getType());
  uint32_t axis = cast<tosa::DimOp>(site.op).getAxis();
  std::optional<Constant> input = findConstant(site.operand());
  ArrayRef<int64_t> shape = input            ? ArrayRef(input->shape)
                            : type.hasRank() ? type.getShape()
                                             : ArrayRef<int64_t>();
  if (axis >= shape.size() || shape[axis] <= 0)
    return site.decline("the size is not static");
  return replaceWithShape(site, shape[axis]);
}

static LogicalResult foldConcatShape(Fold &fold) {
  Shape sizes;
  for (const Constant &input : fold.inputs)
    sizes.append(input.integers());
  return replaceWithShape(fold, sizes);
}

static LogicalResult foldSliceShape(Fold &fold) {
  Shape sizes = fold.inputs[0].integers();
  auto start = fold.inputs[1].at<int64_t>(0);
  auto count = fold.inputs[2].at<int64_t>(0);
  if (!isInside(start, count, int64_t(sizes.size())))
    return fold.decline(why::shapes);
  return replaceWithShape(fold, ArrayRef(sizes).slice(start, count));
}

void addShapeRules(RuleTable &rules) {
  rules.beginFamily("shape");
  rules.rewrite("tosa.dim", "static", "A static size -> a constant shape",
                foldDim);
  rules.constant("tosa.concat_shape", foldConcatShape);
  rules.constant("tosa.slice_shape", foldSliceShape);
  rules.constant("tosa.add_shape", onSizes(std::plus()));
  rules.constant("tosa.sub_shape", onSizes(std::minus()));
  rules.constant("tosa.mul_shape", onSizes(std::multiplies()));
  rules.constant("tosa.max_shape",
                 onSizes([](Int128 a, Int128 b) { return std::max(a, b); }));
  rules.constant("tosa.min_shape",
                 onSizes([](Int128 a, Int128 b) { return std::min(a, b); }));
  rules.constant("tosa.div_floor_shape", onSizeDivision(std::divides()));
  rules.constant("tosa.mod_shape", onSizeDivision(std::modulus()));
  rules.constant("tosa.div_ceil_shape", onSizeDivision([](Int128 a, Int128 b) {
                   return (a + b - 1) / b;
                 }));
  rules.constant("tosa.exp2_shape", onSizes([](Int128 a) {
                   return a >= 0 && a < 63 ? Size(Int128(1) << a) : Size();
                 }));
  rules.constant("tosa.log2_floor_shape", onSizes([](Int128 a) {
                   return a >= 1 ? Size(llvm::Log2_64(a)) : Size();
                 }));
  rules.constant("tosa.log2_ceil_shape", onSizes([](Int128 a) {
                   return a >= 1 ? Size(llvm::Log2_64_Ceil(a)) : Size();
                 }));
}

} // namespace foldcheck::folders
