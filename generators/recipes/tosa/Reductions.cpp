// TOSA's reductions, argmax, matmul and Fourier transforms.

#include "Tosa.h"

#include "llvm/ADT/bit.h"

namespace foldcheck::generators {

static Recipe tosaReduction(llvm::StringRef name, TypeSet usual, TypeSet wider,
                            bool hasNanMode = false) {
  auto build = [=](StepBuilder &step) {
    Shape shape(step.shape());
    shape[setAxis(step)] = 1;
    if (hasNanMode)
      setNanMode(step);
    step.addResult(step.type(), shape);
    step.emit({step.lead()});
  };
  return {.name = ("tosa." + name).str(),
          .family = "tosa reductions",
          .build = withStepBuilder(build),
          .usualTypes = usual,
          .widerTypes = wider,
          .minRank = 1};
}

static void buildArgmax(StepBuilder &step) {
  Shape shape(step.shape());
  auto *axis = shape.begin() + setAxis(step);
  bool isFree = step.has(Feature::WideTypes) && *axis < 128;
  shape.erase(axis);
  setNanMode(step);
  step.addResult(
      DataType::integer(isFree ? step.choices().pick({32, 64, 16, 8}) : 32),
      shape);
  step.emit({step.lead()});
}

static void buildMatmul(StepBuilder &step) {
  DataType type = step.type(), result = type;
  if (!type.isFloat())
    result =
        DataType::integer(type.width == 16 ? 48 : std::max(type.width, 32U));
  else if (type.isIn(types::fp8))
    result = *DataType::parse("f16");
  else if (type.isIn(types::bf16) || (type.isIn(types::f16) && step.option(2)))
    result = *DataType::parse("f32");
  llvm::ArrayRef<int64_t> shape = step.shape();
  int64_t columns = step.drawSize();
  step.addResult(result, {shape[0], shape[1], columns});
  step.emit({step.lead(),
             step.tensorOperand(1, type, {shape[0], shape[2], columns}),
             zeroPoint(step, type), zeroPoint(step, type)});
}

/// Powers of two, and small: the work grows with the square of the area.
static void constrainFourier(Shape &shape) {
  shape[1] = llvm::bit_floor<uint64_t>(std::min<int64_t>(shape[1], 4));
  shape[2] = llvm::bit_floor<uint64_t>(
      std::min<int64_t>(shape[2], shape[1] > 2 ? 4 : 8));
  shape[0] = std::min<int64_t>(shape[0], shape[1] * shape[2] > 4 ? 2 : 40);
}

static void buildFft(StepBuilder &step) {
  step.set("inverse", step.builder().getBoolAttr(step.option(2)));
  step.set("local_bound", step.builder().getBoolAttr(step.option(2)));
  step.addResult(step.type(), step.shape());
  step.addResult(step.type(), step.shape());
  step.emit({step.tensorOperand(0, step.type(), step.shape()),
             step.tensorOperand(1, step.type(), step.shape())});
}

static void buildRealFft(StepBuilder &step) {
  step.set("local_bound", step.builder().getBoolAttr(step.option(2)));
  Shape shape(step.shape());
  shape[2] = shape[2] / 2 + 1;
  step.addResult(step.type(), shape);
  step.addResult(step.type(), shape);
  step.emit({step.lead()});
}

void addTosaReductions(Recipes &recipes) {
  using namespace types;
  for (const char *name : {"reduce_all", "reduce_any"})
    recipes.add(tosaReduction(name, i1, 0));
  for (const char *name : {"reduce_max", "reduce_min"})
    recipes.add(tosaReduction(name, tosaInteger | tosaFloat, tosaAnyNumber,
                              /*hasNanMode=*/true));
  recipes.add(tosaReduction("reduce_sum", i32 | tosaFloat,
                            tosaAnyNumber & ~scaleFloat));
  recipes.add(tosaReduction("reduce_product", tosaFloat, tosaAnyNumber));

  recipes.add({.name = "tosa.argmax",
               .family = "tosa reductions",
               .build = withStepBuilder(buildArgmax),
               .usualTypes = i8 | i16 | tosaFloat | fp8,
               .widerTypes = tosaAnyNumber,
               .minRank = 1,
               .resultTypes = i32,
               .keepsRank = false});
  recipes.add({.name = "tosa.matmul",
               .family = "tosa products",
               .build = withStepBuilder(buildMatmul),
               .usualTypes = i8 | i16 | tosaFloat | fp8,
               .widerTypes = i32 | f64,
               .minRank = 3,
               .maxRank = 3,
               .slots = 2,
               .resultTypes = i32 | i48 | f16 | f32,
               .domain = zeroPointsFrom(2)});
  Recipe fourier{.name = "tosa.rfft2d",
                 .family = "tosa products",
                 .build = withStepBuilder(buildRealFft),
                 .usualTypes = f32,
                 .widerTypes = f16 | bf16 | f64,
                 .minRank = 3,
                 .maxRank = 3,
                 .constrainShape = constrainFourier};
  recipes.add(fourier);
  fourier.name = "tosa.fft2d";
  fourier.build = withStepBuilder(buildFft);
  fourier.slots = fourier.peers = 2;
  recipes.add(fourier);
}

} // namespace foldcheck::generators
