// TOSA's convolutions, pooling and resize.

#include "Tosa.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

namespace {

/// A sliding window over the axes between the batch and the channels.
struct DrawnWindow {
  Shape kernel, stride, dilation, padding;
  /// The whole result's, with the input's channels.
  Shape output;
};

} // namespace

static DrawnWindow drawWindow(StepBuilder &step, bool isPool) {
  Choices &choices = step.choices();
  // A window of one element that skips nothing changes nothing.
  bool isPoint =
      step.coincides() && choices.percent(policy.windows.singlePoint);
  DrawnWindow window;
  window.output.assign(step.shape());
  for (int64_t &size :
       llvm::MutableArrayRef(window.output).drop_front().drop_back()) {
    int64_t kernel = isPoint ? 1 : 1 + choices.weighted(policy.windows.kernel);
    int64_t dilation =
        isPool ? 1 : 1 + choices.weighted(policy.windows.dilation);
    int64_t mostPadding = isPool ? kernel - 1 : isPoint ? 0 : 2;
    int64_t before = choices.percent(policy.windows.padded)
                         ? choices.between(0, mostPadding)
                         : 0;
    int64_t after = choices.percent(policy.windows.padded)
                        ? choices.between(0, mostPadding)
                        : 0;
    int64_t travel = size + before + after - (kernel - 1) * dilation - 1;
    if (travel < 0)
      after -= std::exchange(travel, 0);
    int64_t stride = 1 + choices.weighted(policy.windows.stride);
    if (travel % stride != 0 ||
        (isPoint && choices.percent(policy.windows.pointWithoutStride)))
      stride = 1;
    window.kernel.push_back(kernel);
    window.stride.push_back(stride);
    window.dilation.push_back(dilation);
    window.padding.append({before, after});
    size = travel / stride + 1;
  }
  return window;
}

static void setSizes(StepBuilder &step, llvm::StringRef name,
                     llvm::ArrayRef<int64_t> sizes) {
  step.set(name, step.builder().getDenseI64ArrayAttr(sizes));
}

/// Sets acc_type and gives it. `integerWidth` is that for 16-bit inputs.
static DataType setAccumulator(StepBuilder &step, unsigned integerWidth) {
  DataType type = step.type();
  DataType accumulator =
      DataType::integer(type.width == 16 ? integerWidth : 32);
  if (type.isFloat())
    accumulator = *DataType::parse(
        type.isIn(types::fp8) || (type.isIn(types::f16) && step.option(2))
            ? "f16"
            : "f32");
  step.set("acc_type",
           mlir::TypeAttr::get(accumulator.get(step.builder().getContext())));
  return accumulator;
}

static void emitConvolution(StepBuilder &step,
                            llvm::ArrayRef<int64_t> weightShape,
                            llvm::ArrayRef<int64_t> outputShape) {
  DataType type = step.type(), weight = type;
  DataType accumulator = setAccumulator(step, 48);
  DataType result = type.isIn(types::tosaFloat) ? type : accumulator;
  if (!type.isFloat())
    weight = DataType::integer(
        type.width == 8 && step.choices().percent(policy.windows.narrowWeights)
            ? 4
            : 8);
  step.set("local_bound", step.builder().getBoolAttr(step.option(2)));
  mlir::Value weights = step.tensorOperand(1, weight, weightShape);
  // The verifier of transpose_conv2d computes with a dynamic kernel size.
  step.needsDynamicResult =
      step.knownName == "tosa.transpose_conv2d" && !isStatic(weights.getType());
  step.addResult(result, outputShape);
  int64_t biases = step.choices().percent(policy.windows.singleBias)
                       ? 1
                       : outputShape.back();
  step.emit({step.lead(), weights, step.tensorOperand(2, result, {biases}),
             zeroPoint(step, type), zeroPoint(step, weight)});
}

static void buildConvolution(StepBuilder &step, bool isDepthwise) {
  DrawnWindow window = drawWindow(step, /*isPool=*/false);
  setSizes(step, "pad", window.padding);
  setSizes(step, "stride", window.stride);
  setSizes(step, "dilation", window.dilation);
  int64_t channels = step.shape().back(),
          filters = std::min<int64_t>(step.drawSize(), 3);
  Shape weights = window.kernel;
  weights.push_back(channels);
  weights.insert(isDepthwise ? weights.end() : weights.begin(), filters);
  window.output.back() = isDepthwise ? channels * filters : filters;
  emitConvolution(step, weights, window.output);
}

static void buildTransposedConvolution(StepBuilder &step) {
  Choices &choices = step.choices();
  Shape output(step.shape()), strides, padding;
  output.back() = std::min<int64_t>(step.drawSize(), 3);
  Shape weights = {output.back()};
  for (int64_t &size : llvm::MutableArrayRef(output).slice(1, 2)) {
    int64_t kernel = 1 + choices.weighted(policy.windows.kernel),
            stride = 1 + choices.weighted(policy.windows.transposedStride);
    size = (size - 1) * stride + kernel;
    for (int side = 0; side < 2; ++side) {
      padding.push_back(choices.percent(policy.windows.transposedPadded)
                            ? choices.between(1 - std::min(kernel, size), 2)
                            : 0);
      size += padding.back();
    }
    weights.push_back(kernel);
    strides.push_back(stride);
  }
  weights.push_back(step.shape().back());
  setSizes(step, "out_pad", padding);
  setSizes(step, "stride", strides);
  emitConvolution(step, weights, output);
}

static void buildPool(StepBuilder &step, bool averages) {
  DrawnWindow window = drawWindow(step, /*isPool=*/true);
  setSizes(step, "kernel", window.kernel);
  setSizes(step, "stride", window.stride);
  setSizes(step, "pad", window.padding);
  step.addResult(step.type(), window.output);
  if (averages) {
    setAccumulator(step, 32);
    step.emit({step.lead(), zeroPoint(step, step.type()),
               zeroPoint(step, step.type())});
  } else {
    setNanMode(step);
    step.emit({step.lead()});
  }
}

static void buildResize(StepBuilder &step) {
  Choices &choices = step.choices();
  bool isUnscaled =
      step.coincides() && choices.percent(policy.windows.unscaled);
  Shape output(step.shape()), scale, offsets, borders;
  for (int64_t &size : llvm::MutableArrayRef(output).slice(1, 2)) {
    int64_t numerator = choices.between(1, size > 8 ? 2 : 4);
    int64_t denominator = isUnscaled ? numerator : choices.between(1, 4);
    auto drawShift = [&] {
      return choices.percent(isUnscaled ? policy.windows.shiftedIfUnscaled
                                        : policy.windows.shifted)
                 ? choices.between(-numerator, numerator - 1)
                 : 0;
    };
    int64_t offset = drawShift(), border = drawShift();
    if ((size - 1) * numerator - offset + border < 0)
      offset = border;
    int64_t span = (size - 1) * numerator - offset + border;
    border -= span % denominator;
    size = span / denominator + 1;
    int64_t factor = choices.percent(policy.windows.unreducedScale)
                         ? choices.pick({2, 3, 64, 512})
                         : 1;
    scale.append({numerator * factor, denominator * factor});
    offsets.push_back(offset * factor);
    borders.push_back(border * factor);
  }
  bool isBilinear = step.option(2);
  step.set("mode", step.builder().getAttr<mlir::tosa::ResizeModeAttr>(
                       isBilinear ? mlir::tosa::ResizeMode::BILINEAR
                                  : mlir::tosa::ResizeMode::NEAREST_NEIGHBOR));
  DataType type = step.type();
  step.addResult(isBilinear && !type.isFloat()
                     ? DataType::integer(type.width == 8 ? 32 : 48)
                     : type,
                 output);
  step.emit({step.lead(), step.shapeOperand(scale), step.shapeOperand(offsets),
             step.shapeOperand(borders)});
}

void addTosaWindows(Recipes &recipes) {
  using namespace types;
  auto add = [&](llvm::StringRef name, unsigned rank, auto build) -> Recipe & {
    return recipes.add(Recipe{.name = ("tosa." + name).str(),
                              .family = "tosa windows",
                              .build = withStepBuilder(build),
                              .usualTypes = i8 | i16 | tosaFloat | fp8,
                              .minRank = rank,
                              .maxRank = rank});
  };
  auto addConvolution = [&](llvm::StringRef name, unsigned rank, auto build) {
    Recipe &recipe = add(name, rank, build);
    recipe.slots = 3;
    recipe.resultTypes = i32 | i48 | tosaFloat;
    recipe.domain = zeroPointsFrom(3);
  };
  auto dense = [](StepBuilder &step) {
    buildConvolution(step, /*isDepthwise=*/false);
  };
  addConvolution("conv2d", 4, dense);
  addConvolution("conv3d", 5, dense);
  addConvolution("depthwise_conv2d", 4, [](StepBuilder &step) {
    buildConvolution(step, /*isDepthwise=*/true);
  });
  addConvolution("transpose_conv2d", 4, buildTransposedConvolution);

  add("avg_pool2d", 4, [](StepBuilder &step) {
    buildPool(step, /*averages=*/true);
  }).domain = zeroPointsFrom(1);
  add("max_pool2d", 4, [](StepBuilder &step) {
    buildPool(step, /*averages=*/false);
  }).widerTypes = tosaAnyNumber;
  Recipe &resize = add("resize", 4, buildResize);
  resize.usualTypes &= ~fp8;
  resize.widerTypes = f64;
}

} // namespace foldcheck::generators
