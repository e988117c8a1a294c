// The shape ops of TOSA's 1.1 draft. Sizes have 64 bits, and may not overflow.

#include "../../Elementwise.h"
#include "Families.h"
#include "Tosa.h"

using namespace mlir;

namespace foldcheck::oracle {

static void produceShape(Evaluation &e, ArrayRef<int64_t> sizes) {
  Tensor shape = Tensor::dense(e.resultType(), {std::ssize(sizes)});
  for (auto [element, size] : llvm::zip(shape.mutableElements(), sizes))
    element = shape.type().fromInteger(size);
  e.produce(std::move(shape));
}

static void sizeOfAxis(Evaluation &e) {
  int64_t axis = cast<tosa::DimOp>(e.op).getAxis();
  if (e.require(axis >= 0 && axis < e.operands[0].rank(),
                "the axis is out of range"))
    produceShape(e, e.operands[0].shape()[axis]);
}

static void concatenateShapes(Evaluation &e) {
  Shape sizes;
  for (unsigned index = 0; index < e.operands.size(); ++index)
    sizes.append(e.parameters(index, "a shape"));
  produceShape(e, sizes);
}

static void sliceShape(Evaluation &e) {
  Shape sizes = e.parameters(0, "a shape");
  Wide start = e.parameter(1, "the start"), size = e.parameter(2, "the size");
  if (e.require(start >= 0 && size > 0 && start + size <= std::ssize(sizes),
                "the slice is empty, or outside the shape"))
    produceShape(e, ArrayRef(sizes).slice(start, size));
}

static Element divideSizes(Lane &x, Wide (*divide)(Wide, Wide)) {
  if (!x.evaluation.require(x.integer(0) >= 0 && x.integer(1) >= 1,
                            "a dividend is negative, or a divisor below 1"))
    return {};
  return x.wrap(divide(x.integer(0), x.integer(1)));
}

template <unsigned (*logarithm)(uint64_t)>
static Element logarithmOfSize(Lane &x) {
  x.evaluation.require(x.integer(0) >= 1, "a size is below 1");
  return x.wrap(logarithm(x[0].bits));
}

void addTosaShapeOps(Registry &ops) {
  auto add = [&](StringRef name, Meaning meaning) {
    std::string source = "TOSA 1.1 draft " + name.split('.').second.upper();
    ops.add(name, {source, TypeTable::none(), std::move(meaning)});
  };
  add("tosa.dim", sizeOfAxis);
  add("tosa.concat_shape", concatenateShapes);
  add("tosa.slice_shape", sliceShape);

  auto addLanes = [&](StringRef name, LaneFunction rule) {
    add(name, lanewise({.integer = partial(rule)}));
  };
  addLanes("tosa.add_shape",
           [](Lane &x) { return x.fit(x.integer(0) + x.integer(1)); });
  addLanes("tosa.sub_shape",
           [](Lane &x) { return x.fit(x.integer(0) - x.integer(1)); });
  addLanes("tosa.mul_shape",
           [](Lane &x) { return x.fit(x.integer(0) * x.integer(1)); });
  addLanes("tosa.max_shape", [](Lane &x) {
    return x.wrap(std::max(x.integer(0), x.integer(1)));
  });
  addLanes("tosa.min_shape", [](Lane &x) {
    return x.wrap(std::min(x.integer(0), x.integer(1)));
  });
  addLanes("tosa.div_ceil_shape", [](Lane &x) {
    return divideSizes(x, [](Wide a, Wide b) { return (a + b - 1) / b; });
  });
  addLanes("tosa.div_floor_shape", [](Lane &x) {
    return divideSizes(x, [](Wide a, Wide b) { return a / b; });
  });
  addLanes("tosa.mod_shape", [](Lane &x) {
    return divideSizes(x, [](Wide a, Wide b) { return a % b; });
  });
  addLanes("tosa.log2_ceil_shape", logarithmOfSize<llvm::Log2_64_Ceil>);
  addLanes("tosa.log2_floor_shape", logarithmOfSize<llvm::Log2_64>);
  addLanes("tosa.exp2_shape", [](Lane &x) {
    if (x.integer(0) < 0 || x.integer(0) > 62)
      return x.evaluation.undefined("an exponent is outside 0..62");
    return x.wrap(Wide{1} << x.integer(0));
  });
}

} // namespace foldcheck::oracle
