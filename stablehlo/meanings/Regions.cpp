// The ops that hold functions: reductions, scatter, sort and control flow.

#include "Indexing.h"

#include <foldcheck/oracle/ControlFlow.h>

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

#include <list>

using namespace mlir;

namespace foldcheck::stablehlo {

/// One scalar of each input.
using Row = oracle::Tensors;

static Row joined(Row left, const Row &right) {
  llvm::append_range(left, right);
  return left;
}

/// The elements at one position of some operands, promoted to the results'
/// types.
static Row promotedRow(const Run &run, unsigned first, int64_t position) {
  Row row;
  for (OpResult result : run.e.op->getResults()) {
    unsigned operand = first + result.getResultNumber();
    Type declared = getElementTypeOrSelf(run.e.op->getOperand(operand));
    if (isa<quant::QuantizedType>(declared) &&
        declared != getElementTypeOrSelf(result))
      run.e.unsupported("a promotion between quantized types");
    Tensor scalar = run.operands[operand].scalarAt(position).stored;
    ElementType to = run.resultType(result.getResultNumber());
    if (scalar.type() != to) {
      Tensor promoted = Tensor::dense(to, scalar.shape());
      Leeway ignored;
      for (int64_t part = 0; part < scalar.size(); ++part)
        promoted.set(part, convertElement(run, scalar[part], scalar.type(), to,
                                          ignored));
      scalar = promoted;
    }
    row.push_back(std::move(scalar));
  }
  return row;
}

static bool regionHolds(const Run &run, Region &region, const Row &arguments) {
  return oracle::conditionHolds(run.e, run.e.runRegion(region, arguments));
}

namespace {
/// The op's results, filled in a row at a time.
class Outputs {
public:
  Outputs(const Run &run, Sizes shape) : run(run) {
    for (unsigned result = 0; result < run.e.op->getNumResults(); ++result)
      if (std::optional<Array> array = run.allocate(shape, result))
        arrays.push_back(std::move(*array));
  }

  Row get(int64_t position) const {
    return llvm::map_to_vector<1>(arrays, [&](const Array &array) {
      return array.scalarAt(position).stored;
    });
  }
  void set(int64_t position, const Row &row) {
    run.wellFormed(row.size() == arrays.size());
    for (auto [array, scalar] : llvm::zip(arrays, row))
      if (run.wellFormed(scalar.type() == array.type() &&
                         scalar.size() == array.parts()))
        array.copy(position, {scalar, array.isComplex}, 0);
  }
  void produce() {
    for (Array &array : arrays)
      run.produce(std::move(array));
  }

private:
  const Run &run;
  SmallVector<Array, 1> arrays;
};

/// A reduction is any tree over the elements in order, with any number of
/// initial values among them. These are the places and trees that are tried.
enum class Initial { First, Nowhere, Last, BothEnds, Everywhere, Count };
enum class Tree { Left, Right, Balanced, Count };
} // namespace

static Row combine(const Run &run, Region &body, ArrayRef<Row> rows,
                   Tree tree) {
  if (tree == Tree::Balanced && rows.size() > 1) {
    Row left = combine(run, body, rows.take_front(rows.size() / 2), tree);
    Row right = combine(run, body, rows.drop_front(rows.size() / 2), tree);
    return run.e.runRegion(body, joined(left, right));
  }
  bool isLeft = tree != Tree::Right;
  Row total = isLeft ? rows.consume_front() : rows.consume_back();
  while (!rows.empty() && !run.e.stopped())
    total = run.e.runRegion(body, isLeft ? joined(total, rows.consume_front())
                                         : joined(rows.consume_back(), total));
  return total;
}

/// Float sums and products have too many trees to try, and a bound for all.
static Leeway leewayOfTrees(Region &body, ArrayRef<Row> rows,
                            const Row &total) {
  if (total.size() != 1 || total[0].rank() != 0 || rows.size() < 4 ||
      !total[0].type().isFloat() || !llvm::hasNItems(body.getOps(), 2))
    return {};
  StringRef name = body.front().front().getName().stripDialect();
  ElementType type = total[0].type();
  double value = type.toDouble(total[0][0]), magnitude = std::abs(value);
  if (name == "add")
    for (const Row &row : rows)
      magnitude += std::abs(type.toDouble(row[0][0]));
  else if (name != "multiply")
    return {};
  if (!std::isfinite(magnitude) || magnitude == 0)
    return {};
  return Leeway::around(
      value, static_cast<double>(rows.size()) * ulpAt(*type.format, magnitude),
      *type.format, Freedom::AccumulationOrder);
}

static Row reduceRows(Run &run, Region &body, ArrayRef<Row> elements,
                      const Row &initial, int64_t position) {
  constexpr auto places = static_cast<unsigned>(Initial::Count);
  run.schedules = places * static_cast<unsigned>(Tree::Count);
  auto place = static_cast<Initial>(run.schedule % places);
  SmallVector<Row, 0> rows;
  if (place != Initial::Last && (place != Initial::Nowhere || elements.empty()))
    rows.push_back(initial);
  for (const Row &element : elements) {
    rows.push_back(element);
    if (place == Initial::Everywhere)
      rows.push_back(initial);
  }
  if (place == Initial::Last || place == Initial::BothEnds)
    rows.push_back(initial);
  Row total =
      combine(run, body, rows, static_cast<Tree>(run.schedule / places));
  if (run.leeways && !run.e.stopped())
    run.allow(position, leewayOfTrees(body, rows, total));
  return total;
}

static bool haveOneShape(const Run &run, unsigned first, unsigned count) {
  return run.shapesAgree(llvm::all_of(
      ArrayRef(run.operands).slice(first, count), [&](const Array &operand) {
        return operand.shape() == run.operands[first].shape();
      }));
}

/// Whether the operands are an input and then an initial value for each result.
static bool isReduction(const Run &run) {
  unsigned count = run.e.op->getNumResults();
  return run.wellFormed(run.operands.size() == size_t{2} * count) &&
         haveOneShape(run, 0, count) && haveOneShape(run, count, count) &&
         run.wellFormed(run.operands[count].rank() == 0);
}

static void reduce(Run &run) {
  Shape axes = run.list("dimensions");
  Sizes from = run.operands[0].shape();
  if (!isReduction(run) || !run.areAxes(axes, std::ssize(from)))
    return;
  llvm::sort(axes);
  Shape kept = otherAxes(std::ssize(from), axes), at(from.size());
  Shape shape = entriesAt(from, kept), span = entriesAt(from, axes);
  Row initial = promotedRow(run, run.e.op->getNumResults(), 0);
  Outputs outputs(run, shape);
  run.e.canStore(oracle::sizeOf(span));
  run.forEach(shape, [&](const Shape &outer, int64_t position) {
    for (auto [axis, coordinate] : llvm::zip(kept, outer))
      at[axis] = coordinate;
    SmallVector<Row, 0> rows;
    run.forEach(span, [&](const Shape &inner, int64_t) {
      for (auto [axis, coordinate] : llvm::zip(axes, inner))
        at[axis] = coordinate;
      rows.push_back(promotedRow(run, 0, positionOf(from, at)));
    });
    outputs.set(position, reduceRows(run, run.e.op->getRegion(0), rows, initial,
                                     position));
  });
  outputs.produce();
}

namespace {
/// The windows over operand 0.
struct Windows {
  explicit Windows(const Run &run) : run(run) {
    int64_t rank = run.operands[0].rank();
    span = run.list("window_dimensions", rank, 1);
    Shape strides = run.list("window_strides", rank, 1);
    Shape base = run.list("base_dilations", rank, 1);
    Shape dilations = run.list("window_dilations", rank, 1);
    Shape padding = run.list("padding", 2 * rank, 0);
    for (auto [axis, size] : llvm::enumerate(run.operands[0].shape())) {
      axes.push_back({size, span[axis], strides[axis], padding[2 * axis],
                      padding[2 * axis + 1], base[axis], dilations[axis]});
      if (run.wellFormed(axes.back().isValid() && span[axis] > 0))
        shape.push_back(axes.back().windows());
    }
    run.e.canStore(oracle::sizeOf(span));
  }

  /// The operand's positions in one window; negative in the padding.
  SmallVector<int64_t> positions(Sizes number) const {
    SmallVector<int64_t> all;
    run.forEach(span, [&](Shape at, int64_t) {
      for (auto [axis, coordinate] : llvm::enumerate(at))
        coordinate = axes[axis].source(number[axis], coordinate);
      all.push_back(llvm::is_contained(at, -1)
                        ? -1
                        : positionOf(run.operands[0].shape(), at));
    });
    return all;
  }

  const Run &run;
  SmallVector<WindowAxis, 4> axes;
  Shape span, shape;
};
} // namespace

static void reduceWindow(Run &run) {
  Windows windows(run);
  if (!isReduction(run))
    return;
  Row initial = promotedRow(run, run.e.op->getNumResults(), 0);
  Outputs outputs(run, windows.shape);
  run.forEach(windows.shape, [&](const Shape &number, int64_t position) {
    SmallVector<Row, 0> rows;
    for (int64_t from : windows.positions(number))
      rows.push_back(from < 0 ? initial : promotedRow(run, 0, from));
    outputs.set(position, reduceRows(run, run.e.op->getRegion(0), rows, initial,
                                     position));
  });
  outputs.produce();
}

static void selectAndScatter(Run &run) {
  Windows windows(run);
  const Array &operand = run.operands[0];
  if (!run.wellFormed(run.operands[2].rank() == 0) ||
      !run.shapesAgree(run.operands[1].shape() == Sizes(windows.shape)))
    return;
  Outputs outputs(run, operand.shape());
  DenseMap<int64_t, SmallVector<Row, 0>> scattered;
  run.forEach(windows.shape, [&](const Shape &number, int64_t source) {
    int64_t chosen = -1;
    for (int64_t from : windows.positions(number))
      if (from >= 0 &&
          (chosen < 0 || !regionHolds(run, run.e.op->getRegion(0),
                                      {operand.scalarAt(chosen).stored,
                                       operand.scalarAt(from).stored})))
        chosen = from;
    if (chosen < 0)
      run.e.unsupported("select_and_scatter with a window of padding alone");
    else
      scattered[chosen].push_back(promotedRow(run, 1, source));
  });
  Row initial = promotedRow(run, 2, 0);
  run.forEach(operand.shape(), [&](const Shape &, int64_t position) {
    outputs.set(position,
                reduceRows(run, run.e.op->getRegion(1),
                           scattered.lookup(position), initial, position));
  });
  outputs.produce();
}

/// Bounds the work on a freedom.
static constexpr size_t mostRotations = 16;

static void scatter(Run &run) {
  unsigned count = run.e.op->getNumResults();
  if (!run.wellFormed(run.operands.size() == 2 * count + 1) ||
      !haveOneShape(run, 0, count) || !haveOneShape(run, count + 1, count))
    return;
  Sizes shape = run.operands[0].shape();
  Sizes updates = run.operands[count + 1].shape();
  SliceIndexing indexing(
      run, "scatter_dimension_numbers",
      {"update_window_dims", "inserted_window_dims", "input_batching_dims",
       "scatter_indices_batching_dims", "scatter_dims_to_operand_dims"},
      run.operands[0], run.operands[count]);
  if (!run.areAxes(indexing.offsetAxes, std::ssize(updates)) ||
      !run.shapesAgree(updates == Sizes(indexing.slicesShape(entriesAt(
                                      updates, indexing.offsetAxes)))))
    return;
  for (auto [axis, along] : llvm::zip(indexing.offsetAxes, indexing.windowAxes))
    run.shapesAgree(updates[axis] <= shape[along]);
  indexing.checkOrder();

  Outputs outputs(run, shape);
  run.e.canStore(oracle::sizeOf(updates));
  std::map<Shape, SmallVector<int64_t, 1>> targets;
  run.forEach(updates, [&](const Shape &at, int64_t update) {
    targets[indexing.locate(at)].push_back(update);
  });
  run.forEach(shape, [&](const Shape &, int64_t position) {
    outputs.set(position, promotedRow(run, 0, position));
  });
  for (auto &[target, order] : targets) {
    if (!run.e.require(order.size() == 1 || !run.flag("unique_indices"),
                       "the indices are not unique"))
      return;
    if (!llvm::equal(target, shape, [](int64_t coordinate, int64_t size) {
          return 0 <= coordinate && coordinate < size;
        }))
      continue;
    // Each update gets its turn to be the last, forward and backward.
    if (order.size() > 1)
      run.schedules = std::max<unsigned>(
          run.schedules, 2 * std::min(order.size(), mostRotations));
    if (run.schedule % 2)
      std::ranges::reverse(order);
    std::ranges::rotate(order, order.begin() + run.schedule / 2 % order.size());
    int64_t position = positionOf(shape, target);
    SmallVector<Row, 0> rows = {outputs.get(position)};
    for (int64_t update : order)
      rows.push_back(promotedRow(run, count + 1, update));
    Row total = combine(run, run.e.op->getRegion(0), rows, Tree::Left);
    outputs.set(position, total);
    if (run.leeways && !run.e.stopped())
      run.allow(position, leewayOfTrees(run.e.op->getRegion(0), rows, total));
  }
  outputs.produce();
}

static void sort(Run &run) {
  Shape shape(run.operands[0].shape()), others = shape;
  int64_t axis = run.integer("dimension", -1);
  axis += axis < 0 ? std::ssize(shape) : 0;
  if (!run.wellFormed(run.operands.size() == run.e.op->getNumResults()) ||
      !haveOneShape(run, 0, run.operands.size()) ||
      !run.areAxes(axis, std::ssize(shape)))
    return;
  auto precedes = [&](int64_t a, int64_t b) {
    Row arguments;
    for (const Array &operand : run.operands)
      arguments.append(
          {operand.scalarAt(a).stored, operand.scalarAt(b).stored});
    return regionHolds(run, run.e.op->getRegion(0), arguments);
  };
  Outputs outputs(run, shape);
  others[axis] = 1;
  run.forEach(others, [&](Shape at, int64_t) {
    SmallVector<int64_t> places;
    for (at[axis] = 0; at[axis] < shape[axis]; ++at[axis])
      places.push_back(positionOf(shape, at));
    // A list's sort is stable, and safe with any comparator.
    std::list<int64_t> sorted(places.begin(), places.end());
    sorted.sort(precedes);
    SmallVector<int64_t> order(sorted.begin(), sorted.end());
    // Unless the sort is stable, each of some equals may take any one's place.
    bool mayRotate = run.leeways && !run.flag("is_stable");
    for (auto *first = order.begin(); mayRotate && first != order.end();) {
      auto *end = std::find_if(first + 1, order.end(), [&](int64_t other) {
        return precedes(*first, other) != precedes(other, *first);
      });
      run.schedules = std::max<unsigned>(run.schedules, end - first);
      std::rotate(first, first + run.schedule % (end - first), end);
      first = end;
    }
    for (auto [place, from] : llvm::zip(places, order))
      outputs.set(place, promotedRow(run, 0, from));
  });
  outputs.produce();
}

static void map(Run &run) {
  if (!haveOneShape(run, 0, run.operands.size()))
    return;
  Outputs outputs(run, run.operands[0].shape());
  run.forEach(run.operands[0].shape(), [&](const Shape &, int64_t position) {
    Row arguments;
    for (const Array &operand : run.operands)
      arguments.push_back(operand.scalarAt(position).stored);
    outputs.set(position, run.e.runRegion(run.e.op->getRegion(0), arguments));
  });
  outputs.produce();
}

/// A meaning that runs only if the op has so many regions; any, if zero.
static oracle::Meaning withRegions(unsigned count,
                                   void (*meaning)(oracle::Evaluation &)) {
  return oracle::withComposites([=](oracle::Evaluation &e) {
    unsigned regions = e.op->getNumRegions();
    if (count ? regions == count : regions > 0 && e.operands.size() == 1)
      meaning(e);
    else
      e.unsupported("a malformed " + e.op->getName().getStringRef());
  });
}

static void chooseCase(oracle::Evaluation &e) {
  Wide index = e.parameter(0, "the index"), last = e.op->getNumRegions() - 1;
  e.results = e.runRegion(e.op->getRegion(static_cast<unsigned>(
                              index < 0 || index > last ? last : index)),
                          {});
}

static void repeatWhile(oracle::Evaluation &e) {
  Row state(e.operands);
  while (oracle::conditionHolds(e, e.runRegion(e.op->getRegion(0), state)) &&
         e.step())
    state = e.runRegion(e.op->getRegion(1), state);
  e.results = std::move(state);
}

static void callDecomposition(oracle::Evaluation &e) {
  auto name = dyn_cast_if_present<FlatSymbolRefAttr>(
      attributeOf(e.op, "decomposition"));
  Operation *function = name ? e.lookUp(name.getValue()) : nullptr;
  if (!function || function->getNumRegions() != 1)
    e.unsupported("a stablehlo.composite without its decomposition");
  else if (e.step())
    e.results = e.call(function->getRegion(0), e.operands);
}

void defineRegions(Definitions &ops) {
  using oracle::RegionKind;
  oracle::OpTraits fixed = withFixedSizes({.regions = RegionKind::Scalar});
  StringRef schedule = "the order of a reduction, and how often it takes the "
                       "initial value, are implementation-defined";
  define(ops,
         {"reduce",
          Entry::many,
          reduce,
          {.axisAttributes = {"dimensions"}, .regions = RegionKind::Scalar},
          schedule,
          false,
          1});
  define(ops, {"reduce_window", Entry::many, reduceWindow, fixed, schedule,
               false, 1});
  define(ops, {"select_and_scatter", 3, selectAndScatter, fixed, schedule,
               false, 2});
  define(ops, {"scatter", Entry::many, scatter, fixed,
               "the order of updates is implementation-defined", false, 1});
  define(ops, {"sort",
               Entry::many,
               sort,
               {.axisAttributes = {"dimension"}, .regions = RegionKind::Scalar},
               "equal elements may change places unless the sort is stable",
               false,
               1,
               Freedom::ImplementationDefined});
  define(ops,
         {"map",
          Entry::many,
          map,
          {.axisAttributes = {"dimensions"}, .regions = RegionKind::Scalar},
          "",
          false,
          1});

  define(ops, "return", oracle::handOn);
  define(ops, "if", withRegions(2, oracle::chooseRegion));
  define(ops, "case", withRegions(0, chooseCase));
  define(ops, "while", withRegions(2, repeatWhile));
  define(ops, "composite", oracle::withComposites(callDecomposition));
}

} // namespace foldcheck::stablehlo
