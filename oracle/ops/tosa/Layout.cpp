// TOSA's ops that only move elements: data layout, gather and scatter (2.10,
// 2.11). They are exact on every type, NaN payloads and subnormals included.

#include "../../Moves.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace foldcheck::oracle {

/// Gives the input's coordinate on an axis, from the result's coordinates.
using SourceOf = function_ref<int64_t(Coordinates, size_t axis)>;

static Element elementFrom(const Tensor &input, Coordinates at,
                           SourceOf sourceOf) {
  int64_t position = 0;
  for (auto [axis, size] : llvm::enumerate(input.shape()))
    position = position * size + sourceOf(at, axis);
  return input[position];
}

/// A result all of whose elements come from operand 0.
static void rearrange(Evaluation &e, ArrayRef<int64_t> shape,
                      SourceOf sourceOf) {
  Tensor input = e.movedOperand(0);
  if (input.isSplat())
    return e.produce(Tensor::splat(input.type(), shape, input[0]));
  produceEach(e, shape,
              [&](Coordinates at) { return elementFrom(input, at, sourceOf); });
}

/// A shape operand with `perAxis` values for each axis of operand 0.
static Shape valuesPerAxis(Evaluation &e, unsigned operand,
                           int64_t perAxis = 1) {
  Shape values = e.parameters(operand, "a shape");
  e.require(std::ssize(values) == perAxis * e.operands[0].rank(),
            "a shape operand does not suit the input's rank");
  return values;
}

static void refuseUnknownSizes(Evaluation &e, ArrayRef<int64_t> values) {
  if (llvm::is_contained(values, -1))
    e.unsupported(e.op->getName().getStringRef() + " with an unknown size, -1");
}

static bool isAxisValid(Evaluation &e, int64_t axis) {
  return e.require(axis >= 0 && axis < e.operands[0].rank(),
                   "the axis is out of range");
}

static void concatenate(Evaluation &e) {
  int64_t axis = cast<tosa::ConcatOp>(e.op).getAxis();
  if (!e.require(!e.operands.empty(), "there is no input") ||
      !isAxisValid(e, axis))
    return;
  Shape shape(e.operands[0].shape());
  Tensors inputs;
  Shape starts = {0};
  bool isSplat = true;
  for (unsigned index = 0; index < e.operands.size(); ++index) {
    const Tensor &input = inputs.emplace_back(e.movedOperand(index));
    if (input.rank() == std::ssize(shape))
      shape[axis] = input.shape()[axis];
    if (!e.require(input.shape() == ArrayRef(shape),
                   "the inputs differ in shape off the axis"))
      return;
    starts.push_back(boundedSize(e, Wide{starts.back()} + shape[axis]));
    isSplat &= input.isSplat() && input[0] == inputs[0][0];
  }
  shape[axis] = starts.back();
  if (isSplat)
    return e.produce(Tensor::splat(e.resultType(), shape, inputs[0][0]));
  produceEach(e, shape, [&](Coordinates at) {
    size_t part = llvm::upper_bound(starts, at[axis]) - starts.begin() - 1;
    return elementFrom(inputs[part], at, [&](Coordinates at, int64_t i) {
      return i == axis ? at[i] - starts[part] : at[i];
    });
  });
}

static void padTensor(Evaluation &e) {
  Tensor input = e.movedOperand(0), filler = e.movedOperand(2);
  Shape padding = valuesPerAxis(e, 1, /*perAxis=*/2);
  refuseUnknownSizes(e, padding);
  e.require(filler.size() == 1, "pad_const is not one element");
  if (!e.require(llvm::all_of(padding, [](int64_t size) { return size >= 0; }),
                 "the padding is negative"))
    return;
  Shape shape(input.shape());
  for (auto [axis, size] : llvm::enumerate(shape))
    size =
        boundedSize(e, Wide{size} + padding[2 * axis] + padding[2 * axis + 1]);
  if (input.shape() == ArrayRef(shape))
    return e.produce(input);
  if (input.isSplat() && input[0] == filler[0])
    return e.produce(Tensor::splat(input.type(), shape, input[0]));

  auto sourceOf = [&](Coordinates at, size_t axis) {
    return at[axis] - padding[2 * axis];
  };
  produceEach(e, shape, [&](Coordinates at) {
    for (auto [axis, size] : llvm::enumerate(input.shape()))
      if (sourceOf(at, axis) < 0 || sourceOf(at, axis) >= size)
        return filler[0];
    return elementFrom(input, at, sourceOf);
  });
}

static void reshapeTensor(Evaluation &e) {
  Tensor input = e.movedOperand(0);
  Shape shape = e.parameters(1, "a shape");
  // The dialect lets one size of -1 take what is left.
  int64_t *inferred = llvm::find(shape, -1);
  if (inferred != shape.end())
    *inferred = 1;
  if (!e.require(llvm::all_of(shape, [](int64_t size) { return size > 0; }),
                 "a size is not positive"))
    return;
  if (inferred != shape.end())
    *inferred = input.size() / sizeOf(shape);
  if (e.require(sizeOf(shape) == input.size(),
                "the new shape has another number of elements"))
    e.produce(input.reshaped(shape));
}

static void reverseAxis(Evaluation &e) {
  int64_t reversed = cast<tosa::ReverseOp>(e.op).getAxis();
  ArrayRef<int64_t> shape = e.operands[0].shape();
  if (isAxisValid(e, reversed))
    rearrange(e, shape, [&](Coordinates at, int64_t axis) {
      return axis == reversed ? shape[axis] - 1 - at[axis] : at[axis];
    });
}

static void sliceTensor(Evaluation &e) {
  Shape starts = valuesPerAxis(e, 1), shape = valuesPerAxis(e, 2);
  for (auto [start, size, whole] :
       llvm::zip(starts, shape, e.operands[0].shape())) {
    if (!e.require(start >= 0, "the slice starts before the input"))
      return;
    // The dialect lets a size of -1 take what is left.
    if (size == -1)
      size = whole - start;
    e.require(size > 0 && size <= whole - start,
              "the slice is empty, or ends after the input");
  }
  rearrange(e, shape, [&](Coordinates at, size_t axis) {
    return starts[axis] + at[axis];
  });
}

static void tileTensor(Evaluation &e) {
  ArrayRef<int64_t> in = e.operands[0].shape();
  Shape shape = valuesPerAxis(e, 1);
  refuseUnknownSizes(e, shape);
  for (auto [size, tile] : llvm::zip(shape, in)) {
    e.require(size > 0, "a multiple is not positive");
    size = boundedSize(e, Wide{size} * tile);
  }
  rearrange(e, shape,
            [&](Coordinates at, size_t axis) { return at[axis] % in[axis]; });
}

static void transposeTensor(Evaluation &e) {
  ArrayRef<int32_t> permutation = cast<tosa::TransposeOp>(e.op).getPerms();
  ArrayRef<int64_t> in = e.operands[0].shape();
  const char *violation = "perms is not a permutation of the input's axes";
  if (!e.require(permutation.size() == in.size(), violation))
    return;
  Shape shape, inverse(in.size(), -1);
  for (auto [axis, source] : llvm::enumerate(permutation)) {
    if (!e.require(source >= 0 && source < std::ssize(in) &&
                       inverse[source] < 0,
                   violation))
      return;
    inverse[source] = static_cast<int64_t>(axis);
    shape.push_back(in[source]);
  }
  rearrange(e, shape,
            [&](Coordinates at, size_t axis) { return at[inverse[axis]]; });
}

/// Checks values [N, K, C] and indices [N, W], and every index against K.
static bool areIndicesValid(Evaluation &e) {
  const Tensor &values = e.operands[0], &indices = e.operands[1];
  e.require(values.rank() == 3 && indices.rank() == 2 &&
                values.shape()[0] == indices.shape()[0],
            "the shapes are not [N, K, C] and [N, W]");
  for (int64_t i = 0;
       i < indices.storedSize() && e.decides(indices[i], "an index"); ++i) {
    Wide index = indices.type().toInteger(indices[i]);
    e.require(index >= 0 && index < values.shape()[1],
              "an index is out of bounds");
  }
  return !e.stopped();
}

static void gatherRows(Evaluation &e) {
  if (!areIndicesValid(e))
    return;
  const Tensor &indices = e.operands[1];
  int64_t count = indices.shape()[1];
  rearrange(e, {indices.shape()[0], count, e.operands[0].shape()[2]},
            [&](Coordinates at, size_t axis) {
              if (axis != 1)
                return at[axis];
              return static_cast<int64_t>(indices[at[0] * count + at[1]].bits);
            });
}

static void scatterRows(Evaluation &e) {
  Tensor output = e.movedOperand(0), updates = e.movedOperand(2);
  if (!areIndicesValid(e))
    return;
  const Tensor &indices = e.operands[1];
  int64_t count = indices.shape()[1];
  int64_t rows = output.shape()[1], channels = output.shape()[2];
  Shape expected = {indices.shape()[0], count, channels};
  if (!e.require(updates.shape() == ArrayRef(expected),
                 "the input's shape is not [N, W, C]") ||
      !e.canStore(output.size()) || !e.spend(output.size()))
    return;
  llvm::SmallDenseSet<int64_t> written;
  for (int64_t from = 0; from < indices.size(); ++from) {
    int64_t to = from / count * rows + static_cast<int64_t>(indices[from].bits);
    if (!e.require(written.insert(to).second, "a position is written twice"))
      return;
    for (int64_t channel = 0; channel < channels; ++channel)
      output.set(to * channels + channel, updates[from * channels + channel]);
  }
  e.produce(std::move(output));
}

/// The specification has no -1.
static bool hasNoInferredSize(Operation *op) {
  return llvm::none_of(op->getOperands(), [](Value operand) {
    auto shape = operand.getDefiningOp<tosa::ConstShapeOp>();
    return shape && llvm::any_of(shape.getValues().getValues<APInt>(),
                                 std::mem_fn(&APInt::isNegative));
  });
}

void addTosaLayoutOps(Registry &ops) {
  auto add = [&](StringRef name, const char *source, StringRef columns,
                 void (*meaning)(Evaluation &), OpTraits traits = {}) {
    StringRef rows =
        "i1 | i8 | i16 | i32 | f8E4M3FN | f8E5M2 | f16 | bf16 | f32";
    ops.add(name, {source,
                   {columns, rows, hasNoInferredSize},
                   meaning,
                   nullptr,
                   std::move(traits)});
  };
  add("tosa.concat", "TOSA 1.0 CONCAT (2.10.1)", "0->0", concatenate,
      {.relateSizes = relateConcat});
  add("tosa.pad", "TOSA 1.0 PAD (2.10.2)", "0.0->0", padTensor,
      {.parameters = {{"padding"}, {"pad_const"}}, .relateSizes = relatePad});
  add("tosa.reshape", "TOSA 1.0 RESHAPE (2.10.3)", "0.->0", reshapeTensor,
      {.parameters = {{"shape"}}, .relateSizes = relateReshape});
  add("tosa.reverse", "TOSA 1.0 REVERSE (2.10.4)", "0->0", reverseAxis);
  add("tosa.slice", "TOSA 1.0 SLICE (2.10.5)", "0..->0", sliceTensor,
      {.parameters = {{"start"}, {"size"}}, .relateSizes = relateSlice});
  add("tosa.tile", "TOSA 1.0 TILE (2.10.6)", "0.->0", tileTensor,
      {.parameters = {{"multiples"}}, .relateSizes = relateTile});
  add("tosa.transpose", "TOSA 1.0 TRANSPOSE (2.10.7)", "0->0", transposeTensor,
      {.axisAttributes = {"perms"}});

  TypeTable indexed("010->0", "i8 i32 | i16 i32 | i32 i32 | f8E4M3FN i32 | "
                              "f8E5M2 i32 | f16 i32 | bf16 i32 | f32 i32");
  ops.add("tosa.gather", {"TOSA 1.0 GATHER (2.11.1)",
                          indexed,
                          gatherRows,
                          nullptr,
                          {.fitToSizes = wrapGatherIndices}});
  ops.add("tosa.scatter", {"TOSA 1.0 SCATTER (2.11.2)", indexed, scatterRows});
}

} // namespace foldcheck::oracle
