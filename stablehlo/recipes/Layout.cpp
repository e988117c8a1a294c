#include "OpDraft.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::stablehlo {

/// Beyond this, results grow no further.
static constexpr int64_t roomyResult = 100;

/// Whether the op takes its sizes as operands.
static bool isDynamicForm(const OpDraft &op) {
  return op.step.knownName.contains("dynamic_");
}

/// Gives the op lists of sizes, as attributes or as its last operands.
static void
emitWithLists(OpDraft &op, ValueList operands, Sizes shape,
              std::initializer_list<std::pair<StringRef, Sizes>> lists) {
  for (auto [name, values] : lists)
    if (isDynamicForm(op))
      operands.push_back(op.sizesOperand(values));
    else if (!name.empty())
      op.setList(name, values);
  op.emit(operands, shape);
}

static void buildIota(OpDraft &op) {
  op.setNumber("iota_dimension", op.choices.between(0, op.rank - 1));
  op.isStatic = !isDynamicForm(op);
  emitWithLists(op, {}, op.shape, {{"", op.shape}});
}

static void buildBroadcastInDim(OpDraft &op) {
  bool grows = oracle::sizeOf(op.shape) < roomyResult && op.choices.percent(70);
  Shape shape(op.rank + (grows ? op.choices.between(0, 2) : 0));
  for (int64_t &size : shape)
    size = grows ? op.step.drawSize() : 1;
  Shape axes = op.permutation(std::ssize(shape));
  axes.resize(op.rank);
  if (op.choices.percent(50))
    llvm::sort(axes);
  Shape expanding, others;
  for (auto [from, axis] : llvm::enumerate(axes)) {
    if (op.shape[from] != 1 || oracle::sizeOf(shape) > roomyResult)
      shape[axis] = op.shape[from];
    (shape[axis] == op.shape[from] ? others : expanding).push_back(from);
  }
  op.setList("broadcast_dimensions", axes);
  if (isDynamicForm(op) && op.choices.percent(50)) {
    op.setList("known_expanding_dimensions", expanding);
    op.setList("known_nonexpanding_dimensions", others);
  }
  op.isStatic = !isDynamicForm(op);
  op.complexOperands = 1;
  emitWithLists(op, {op.step.lead()}, shape, {{"", shape}});
}

static void buildBroadcast(OpDraft &op) {
  Shape shape(oracle::sizeOf(op.shape) < roomyResult ? op.choices.below(3) : 0);
  for (int64_t &size : shape)
    size = op.step.drawSize();
  op.setList("broadcast_sizes", shape);
  shape.append(op.shape);
  op.complexOperands = 1;
  op.emit(op.step.lead(), shape);
}

static void buildReshape(OpDraft &op) {
  int64_t count = oracle::sizeOf(op.shape);
  Shape shape(op.choices.between(count == 1 ? 0 : 1, 3), 1);
  if (count == 0)
    shape[op.choices.below(shape.size())] = 0;
  for (int64_t factor = 2; count > 1; ++factor)
    for (; count % factor == 0; count /= factor)
      shape[op.choices.below(shape.size())] *= factor;
  if (op.step.coincides())
    shape = op.shape;
  op.isStatic = !isDynamicForm(op);
  op.complexOperands = 1;
  emitWithLists(op, {op.step.lead()}, shape, {{"", shape}});
}

static void buildTranspose(OpDraft &op) {
  Shape permutation = op.permutation(op.rank), shape;
  for (int64_t axis : permutation)
    shape.push_back(op.shape[axis]);
  op.setList("permutation", permutation);
  op.complexOperands = 1;
  op.emit(op.step.lead(), shape);
}

static void buildReverse(OpDraft &op) {
  Shape axes = op.someAxes(op.rank);
  op.choices.shuffle(axes);
  op.setList("dimensions", axes);
  op.complexOperands = 1;
  op.emit(op.step.lead(), op.shape);
}

/// The size of a part of an axis: often all of it, and seldom nothing.
static int64_t drawPart(OpDraft &op, int64_t size) {
  if (size == 0 || op.choices.percent(4))
    return 0;
  return op.choices.percent(45) ? size : op.choices.between(1, size);
}

static Shape drawParts(OpDraft &op) {
  return llvm::map_to_vector<4>(
      op.shape, [&](int64_t size) { return drawPart(op, size); });
}

static void buildSlice(OpDraft &op) {
  Shape starts, limits, strides, shape;
  for (auto [span, size] : llvm::zip(drawParts(op), op.shape)) {
    starts.push_back(op.choices.between(0, size - span));
    limits.push_back(starts.back() + span);
    strides.push_back(op.choices.pick({1, 1, 1, 2, 3}));
    shape.push_back(llvm::divideCeilSigned(span, strides.back()));
  }
  op.complexOperands = 1;
  emitWithLists(op, {op.step.lead()}, shape,
                {{"start_indices", starts},
                 {"limit_indices", limits},
                 {"strides", strides}});
}

static void appendStarts(OpDraft &op, ValueList &operands, Sizes parts) {
  DataType type = op.indexType();
  for (auto [part, size] : llvm::zip(parts, op.shape))
    operands.push_back(op.indices(type, {}, size - part + 1));
}

static void buildDynamicSlice(OpDraft &op) {
  Shape sizes = drawParts(op);
  ValueList operands = {op.step.lead()};
  appendStarts(op, operands, sizes);
  op.setList("slice_sizes", sizes);
  op.complexOperands = 1;
  op.emit(operands, sizes);
}

static void buildDynamicUpdateSlice(OpDraft &op) {
  Shape sizes = drawParts(op);
  ValueList operands = {op.step.lead(), op.peer(1, sizes)};
  appendStarts(op, operands, sizes);
  op.complexOperands = 2;
  op.emit(operands, op.shape);
}

static void buildPad(OpDraft &op) {
  Shape low, high, interior, shape = op.shape;
  unsigned rate = op.choices.pick({40, 15, 80});
  auto amount = [&](int64_t least) {
    return op.choices.percent(rate) && oracle::sizeOf(shape) < roomyResult
               ? op.choices.between(least, 2)
               : 0;
  };
  for (int64_t &size : shape) {
    interior.push_back(amount(0));
    size += std::max<int64_t>(size - 1, 0) * interior.back();
    for (Shape *side : {&low, &high})
      size += side->emplace_back(amount(-std::min<int64_t>(size, 2)));
  }
  op.complexOperands = 2;
  emitWithLists(op, {op.step.lead(), op.peer(1, {})}, shape,
                {{"edge_padding_low", low},
                 {"edge_padding_high", high},
                 {"interior_padding", interior}});
}

static void buildConcatenate(OpDraft &op) {
  int64_t axis = op.choices.between(0, op.rank - 1);
  unsigned count =
      std::max(op.choices.pick({2U, 3U, 2U, 1U}), op.step.slotOfLead() + 1);
  ValueList inputs;
  Shape total = op.shape;
  total[axis] = 0;
  for (unsigned slot = 0; slot < count; ++slot) {
    Shape shape = op.shape;
    if (op.choices.percent(50))
      shape[axis] = op.choices.percent(15) ? 0 : op.step.drawSize();
    inputs.push_back(op.peer(slot, shape));
    total[axis] += op.step.shapeOf(inputs.back())[axis];
  }
  op.setNumber("dimension", axis);
  op.complexOperands = count;
  op.emit(inputs, total);
}

SliceDraft::SliceDraft(OpDraft &op) : sliceSizes(drawParts(op)) {
  Shape batch, window;
  for (int64_t axis = 0; axis < op.rank; ++axis) {
    if (op.shape[axis] > 0 && op.choices.percent(12)) {
      operandBatching.push_back(axis);
      indicesBatching.push_back(std::ssize(batch));
      batch.push_back(op.shape[axis]);
      sliceSizes[axis] = 1;
      continue;
    }
    if (op.choices.percent(60))
      startMap.push_back(axis);
    if (op.shape[axis] > 0 && op.choices.percent(35)) {
      collapsed.push_back(axis);
      sliceSizes[axis] = 1;
    } else {
      window.push_back(sliceSizes[axis]);
    }
  }
  op.choices.shuffle(startMap);
  for (int more = op.choices.pick({0, 0, 1, 1, 2}); more > 0; --more)
    batch.push_back(op.choices.between(1, 3));

  Shape shape = batch;
  indexAxis = op.choices.between(0, std::ssize(batch));
  if (startMap.size() != 1 || indexAxis < std::ssize(batch) ||
      op.choices.percent(50))
    shape.insert(shape.begin() + indexAxis, std::ssize(startMap));
  for (int64_t &axis : indicesBatching)
    axis += axis >= indexAxis;
  indices = op.indices(op.indexType(), shape,
                       op.rank ? *llvm::max_element(op.shape) : 0);

  offsetAxes = op.permutation(std::ssize(batch) + std::ssize(window));
  offsetAxes.resize(window.size());
  llvm::sort(offsetAxes);
  slicesShape = batch;
  for (auto [axis, size] : llvm::zip(offsetAxes, window))
    slicesShape.insert(slicesShape.begin() + axis, size);
}

std::string SliceDraft::text(std::array<StringRef, 5> keys) const {
  // As the dialect prints it: without what is empty or zero.
  SmallVector<std::string> fields;
  for (auto [key, axes] :
       llvm::zip(keys, std::array{offsetAxes, collapsed, operandBatching,
                                  indicesBatching, startMap}))
    if (!axes.empty())
      fields.push_back((key + " = " + listText(axes)).str());
  if (indexAxis)
    fields.push_back("index_vector_dim = " + std::to_string(indexAxis));
  return "<" + llvm::join(fields, ", ") + ">";
}

static void buildGather(OpDraft &op) {
  SliceDraft slices(op);
  op.set(
      "dimension_numbers",
      op.parse(".gather" + slices.text({"offset_dims", "collapsed_slice_dims",
                                        "operand_batching_dims",
                                        "start_indices_batching_dims",
                                        "start_index_map"})));
  op.set("indices_are_sorted", op.builder.getBoolAttr(false));
  op.complexOperands = 1;
  emitWithLists(op, {op.step.lead(), slices.indices}, slices.slicesShape,
                {{"slice_sizes", slices.sliceSizes}});
}

static void buildDimensionSize(OpDraft &op) {
  op.setNumber("dimension", op.choices.between(0, op.rank - 1));
  op.emit(op.step.lead(), DataType::integer(32), {});
}

static void buildBarrier(OpDraft &op) {
  op.step.addResultLikeLead(op.type);
  op.step.emit(op.step.lead());
}

/// Packs two values, and unpacks them, perhaps to pack them again.
static void buildTuple(OpDraft &op) {
  ValueList members = generators::peersOf(op.step, 2);
  for (unsigned rounds = 1 + op.step.option(2); rounds > 0; --rounds) {
    Value tuple = op.createHidden(
        "tuple", members,
        op.builder.getTupleType(ValueRange(members).getTypes()));
    bool swaps = op.step.option(2);
    for (auto [index, member] : llvm::enumerate(members))
      member = op.createHidden(
          "get_tuple_element", tuple, member.getType(),
          op.builder.getNamedAttr(
              "index", op.builder.getI32IntegerAttr(swaps != (index == 1))));
  }
  generators::publish(op.step, members,
                      generators::tensorsOf(op.step, members));
}

void addLayoutRecipes(Recipes &recipes) {
  using Build = void (*)(OpDraft &);
  enum : unsigned { KeepsRank = 1, NeedsAxis = 2, TakesSecond = 4 };
  auto add = [&](std::initializer_list<StringRef> names, Build build,
                 unsigned traits, TypeSet types = kinds::any) {
    for (StringRef name : names) {
      Recipe &recipe = addRecipe(recipes, name, "layout", types, build);
      recipe.keepsRank = traits & KeepsRank;
      recipe.minRank = (traits & NeedsAxis) != 0;
      recipe.maxRank = 5;
      recipe.slots += (traits & TakesSecond) != 0;
    }
  };
  add({"iota", "dynamic_iota"}, buildIota, KeepsRank | NeedsAxis,
      kinds::integer | kinds::floats);
  add({"broadcast_in_dim", "dynamic_broadcast_in_dim"}, buildBroadcastInDim, 0);
  add({"broadcast"}, buildBroadcast, 0);
  add({"reshape", "dynamic_reshape"}, buildReshape, 0);
  add({"transpose"}, buildTranspose, KeepsRank);
  add({"reverse"}, buildReverse, KeepsRank);
  add({"slice", "real_dynamic_slice"}, buildSlice, KeepsRank);
  add({"dynamic_slice"}, buildDynamicSlice, KeepsRank);
  add({"dynamic_update_slice"}, buildDynamicUpdateSlice,
      KeepsRank | TakesSecond);
  add({"pad", "dynamic_pad"}, buildPad, KeepsRank | TakesSecond);
  add({"gather", "dynamic_gather"}, buildGather, NeedsAxis);
  add({"optimization_barrier"}, buildBarrier, KeepsRank);
  add({"get_dimension_size"}, buildDimensionSize, NeedsAxis);
  recipes.ops.back().resultTypes = generators::types::i32;
  addRecipe(recipes, "concatenate", "layout", kinds::any, buildConcatenate, 3)
      .minRank = 1;
  addRecipe(recipes, "tuple", "layout", kinds::any, buildTuple, 2);
}

} // namespace foldcheck::stablehlo
