// TOSA's convolutions and matmul (2.3).

#include "Convolution.h"

#include "DotProduct.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"

using namespace mlir;

namespace foldcheck::oracle {

bool isDepthwise(Operation *op) { return isa<tosa::DepthwiseConv2DOp>(op); }

int64_t outputChannels(Operation *op, const Tensor &weight) {
  return isDepthwise(op) ? sizeOf(weight.shape().take_back(2))
                         : weight.shape().front();
}

SmallVector<Window, 3> windowsOf(Evaluation &e, ArrayRef<int64_t> kernel) {
  bool isTransposed = isa<tosa::TransposeConv2DOp>(e.op);
  auto list = [&](StringRef name) {
    return e.op->getAttrOfType<DenseI64ArrayAttr>(name).asArrayRef();
  };
  ArrayRef<int64_t> pad = list(isTransposed ? "out_pad" : "pad");
  SmallVector<Window, 3> windows;
  for (auto [axis, stride] : llvm::enumerate(list("stride")))
    windows.push_back({e.operands[0].shape()[axis + 1], kernel[axis], stride,
                       pad[2 * axis], pad[2 * axis + 1],
                       isTransposed ? 1 : list("dilation")[axis],
                       isTransposed});
  return windows;
}

void findTaps(ArrayRef<Window> windows, ArrayRef<int64_t> kernel,
              ArrayRef<int64_t> output, Pair channels,
              SmallVectorImpl<Pair> &taps) {
  taps.clear();
  Shape tap(kernel.size());
  for (int64_t index = 0, count = sizeOf(kernel); index < count;
       ++index, advance(tap, kernel)) {
    int64_t position = output[0];
    for (size_t axis = 0; axis < windows.size() && position >= 0; ++axis) {
      int64_t source = windows[axis].source(output[axis + 1], tap[axis]);
      position = source < 0 ? -1 : position * windows[axis].input + source;
    }
    if (position >= 0)
      taps.push_back({position * channels.left, index * channels.right});
  }
}

/// Casts the sum to the result's type, and adds the bias there.
static Element addBias(Evaluation &e, Element sum, ElementType accumulator,
                       Element bias, ElementType result) {
  ElementType biasType = e.operands[2].type();
  if (!result.isFloat()) {
    e.decides(bias, "an integer bias");
    Wide cast =
        result.toInteger(result.fromInteger(accumulator.toInteger(sum)));
    return e.fit(cast + biasType.toInteger(bias), result);
  }
  Taint taint;
  taint.add(sum, accumulator);
  taint.add(bias, biasType);
  if (taint)
    return taint.element();
  Steps steps(e, result);
  return e.round(steps.add(steps.round(accumulator.toDouble(sum)),
                           biasType.toDouble(bias)),
                 result);
}

static void convolve(Evaluation &e) {
  const Tensor &input = e.operands[0], &weight = e.operands[1],
               &bias = e.operands[2];
  int64_t rank = isa<tosa::Conv3DOp>(e.op) ? 5 : 4;
  if (!e.require(input.rank() == rank && weight.rank() == rank &&
                     bias.rank() == 1,
                 "an operand has the wrong rank"))
    return;
  bool depthwise = isDepthwise(e.op);
  int64_t channels = input.shape().back();
  int64_t filters = outputChannels(e.op, weight);
  int64_t terms = weight.size() / filters;
  ArrayRef<int64_t> kernel = weight.shape().slice(depthwise ? 0 : 1, rank - 2);
  e.require(weight.shape()[depthwise ? 2 : rank - 1] == channels,
            "the input and the weights differ in channels");
  e.require(bias.size() == filters || bias.size() == 1,
            "the bias does not have one value, or one for each channel");

  SmallVector<Window, 3> windows = windowsOf(e, kernel);
  Shape shape = {input.shape().front()};
  for (const Window &window : windows)
    shape.push_back(window.outputSize(e));
  shape.push_back(filters);

  ElementType accumulator = accumulatorOf(e), result = e.resultType();
  if (bias.type().isFloat() != result.isFloat())
    return e.unsupportedTypes();
  Wide inputZero = zeroPoint(e, 3), weightZero = zeroPoint(e, 4);
  DotProducts products(e, accumulator, inputZero, weightZero, terms);
  std::optional<Tensor> output = e.allocate(result, shape);
  if (!output || !e.spend(Wide{output->size()} * terms * products.costOfTerm()))
    return;

  MutableArrayRef<Element> elements = output->mutableElements();
  Shape position(rank - 1);
  SmallVector<Pair, 9> taps;
  for (int64_t start = 0; start < output->size() && !e.stopped();
       start += filters, advance(position, ArrayRef(shape).drop_back())) {
    findTaps(windows, kernel, position,
             {channels, depthwise ? filters : channels}, taps);
    for (int64_t filter = 0; filter < filters; ++filter) {
      Element sum =
          depthwise
              ? products.sum(taps, {filter / weight.shape()[3], filter}, 1)
              : products.sum(taps, {0, filter * terms}, channels);
      elements[start + filter] = addBias(
          e, sum, accumulator, bias[bias.size() == 1 ? 0 : filter], result);
    }
  }
  e.produce(std::move(*output));
}

/// The bound multiplies padding too, so a weight that is not finite leaves its
/// whole channel without one.
static void convolveMagnitudes(Evaluation &e) {
  convolve(e);
  if (e.stopped())
    return;
  const Tensor &weight = e.operands[1];
  int64_t filters = outputChannels(e.op, weight);
  std::vector<bool> isUnbounded(filters);
  for (int64_t index = 0; index < weight.size(); ++index)
    if (!std::isfinite(weight.type().toDouble(weight[index])))
      isUnbounded[isDepthwise(e.op) ? index % filters
                                    : index / (weight.size() / filters)] = true;
  for (auto [index, element] : llvm::enumerate(e.results[0].mutableElements()))
    if (isUnbounded[index % filters])
      element = e.round(NAN, e.resultType());
}

static DotProductForm convolutionForm(const Question &question) {
  const Tensor &weight = question.operands[1];
  return {.terms = weight.size() / outputChannels(question.op, weight),
          .data = 3,
          .hasBias = true,
          .isBoundLocal = hasLocalBound(question.op),
          .magnitudes = convolveMagnitudes};
}

static void multiplyMatrices(Evaluation &e) {
  ArrayRef<int64_t> a = e.operands[0].shape(), b = e.operands[1].shape();
  if (!e.require(a.size() == 3 && b.size() == 3 && a[0] == b[0] && a[2] == b[1],
                 "the shapes are not [N, H, C] and [N, C, W]"))
    return;
  int64_t rows = a[1], terms = a[2], columns = b[2];
  Wide leftZero = zeroPoint(e, 2), rightZero = zeroPoint(e, 3);
  DotProducts products(e, e.resultType(), leftZero, rightZero, terms);
  std::optional<Tensor> output =
      e.allocate(e.resultType(), {a[0], rows, columns});
  if (!output || !e.spend(Wide{output->size()} * terms * products.costOfTerm()))
    return;
  MutableArrayRef<Element> elements = output->mutableElements();
  for (int64_t index = 0; index < output->size() && !e.stopped(); ++index) {
    int64_t row = index / columns, batch = row / rows;
    Pair start{row * terms, batch * terms * columns + index % columns};
    elements[index] = products.sum(start, {}, terms, columns);
  }
  e.produce(std::move(*output));
}

void addTosaConvolutionOps(Registry &ops) {
  // Input, weights, result and accumulator.
  TypeTable types("01201->2",
                  "i8 i8 i32 i32 | i8 i4 i32 i32 | i16 i8 i48 i48 | "
                  "f8E4M3FN f8E4M3FN f16 f16 | f8E5M2 f8E5M2 f16 f16 | "
                  "f16 f16 f16 f16 | f16 f16 f16 f32 | bf16 bf16 bf16 f32 | "
                  "f32 f32 f32 f32");
  auto add = [&](StringRef name, const char *source) {
    ops.add(name, {source,
                   types,
                   convolve,
                   dotProductFreedom(convolutionForm),
                   {.parameters = {{"input_zp"}, {"weight_zp"}},
                    .relateSizes = relateWindow}});
  };
  add("tosa.conv2d", "TOSA 1.0 CONV2D (2.3.3)");
  add("tosa.conv3d", "TOSA 1.0 CONV3D (2.3.4)");
  add("tosa.depthwise_conv2d", "TOSA 1.0 DEPTHWISE_CONV2D (2.3.5)");
  add("tosa.transpose_conv2d", "TOSA 1.0 TRANSPOSE_CONV2D (2.3.10)");

  ops.add("tosa.matmul",
          {"TOSA 1.0 MATMUL (2.3.7)",
           {"0000->1", "i8 i32 | i16 i48 | f8E4M3FN f16 | f8E5M2 f16 | "
                       "f16 f16 | f16 f32 | bf16 f32 | f32 f32"},
           multiplyMatrices,
           dotProductFreedom([](const Question &question) {
             return DotProductForm{.terms = question.operands[0].shape().back(),
                                   .data = 2};
           }),
           {.parameters = {{"a_zp"}, {"b_zp"}}}});
}

} // namespace foldcheck::oracle
