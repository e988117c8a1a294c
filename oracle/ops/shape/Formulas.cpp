// The formulas of the shape dialect. Every shape has a known rank here, so an
// invalid one of another rank than 1 is a gap.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

namespace {
/// A shape, or a size as a list of one.
struct SymbolicExtents {
  std::vector<Integer> sizes;
  Bool isValid = truth(true);
};
} // namespace

static bool mayBeInvalid(Value value) {
  return isa<shape::ShapeType, shape::SizeType>(value.getType());
}

static SymbolicExtents readExtents(Encoding &e, unsigned index,
                                   bool mayBeNegative = false) {
  const SymbolicTensor &operand = e.operands[index];
  int64_t count = e.encoder.countFor(operand.shape);
  SymbolicExtents extents;
  for (int64_t axis : llvm::seq(count)) {
    SymbolicElement element = e.encoder.at(operand, operand.shape, axis);
    Integer size = Integer::of(element.bits, operand.type);
    if (count == 1 && mayBeInvalid(e.op->getOperand(index)))
      extents.isValid = size != -1;
    e.encoder.require(negation(element.isPoison));
    if (!mayBeNegative)
      e.encoder.require(size >= 0 || !extents.isValid);
    extents.sizes.push_back(size);
  }
  return extents;
}

static std::vector<SymbolicExtents> readAllExtents(Encoding &e) {
  std::vector<SymbolicExtents> all;
  for (unsigned index : llvm::seq(e.op->getNumOperands()))
    all.push_back(readExtents(e, index));
  return all;
}

/// A size, or an index.
static SymbolicExtents readExtent(Encoding &e, unsigned index) {
  return readExtents(e, index, !mayBeInvalid(e.op->getOperand(index)));
}

static void giveExtents(Encoding &e, const SymbolicExtents &extents) {
  Value result = e.op->getResult(0);
  if (!mayBeInvalid(result))
    e.encoder.require(extents.isValid);
  else if (extents.sizes.size() != 1)
    e.encoder.exclude(negation(extents.isValid), "a shape may be invalid");
  SymbolicTensor output{e.resultType()};
  if (!isa<shape::SizeType, IndexType>(result.getType()))
    output.shape = {std::ssize(extents.sizes)};
  for (const Integer &size : extents.sizes) {
    if (mayBeInvalid(result))
      e.encoder.require(!extents.isValid ||
                        size.isWithin(0, output.type.maxInteger()));
    output.elements.push_back(
        {choose(extents.isValid, size, Integer(-1)).low(output.type.width)});
  }
  e.results = {std::move(output)};
}

static void giveTruth(Encoding &e, const Bool &holds) {
  e.results = {{e.resultType(), {}, {{bitOf(holds)}}}};
}

static void computeWithSizes(Encoding &e) {
  SymbolicExtents left = readExtent(e, 0), right = readExtent(e, 1);
  Bool isValid = both(left.isValid, right.isValid);
  const Integer &a = left.sizes[0], &b = right.sizes[0];
  if (!isa<shape::DivOp>(e.op))
    return giveExtents(e, {{isa<shape::AddOp>(e.op) ? a + b : a * b}, isValid});
  e.encoder.require(!isValid || (mayBeInvalid(e.op->getResult(0))
                                     ? a >= 0 && b > 0
                                     : b != 0 && (a / b).fits(e.resultType())));
  giveExtents(e, {{a / b - oneIf(a % b != 0 && (a < 0) != (b < 0))}, isValid});
}

static void extremeOfExtents(Encoding &e) {
  SymbolicExtents a = readExtents(e, 0), b = readExtents(e, 1);
  Type type = e.op->getResult(0).getType();
  if (a.sizes.size() != b.sizes.size() ||
      llvm::count(e.op->getOperandTypes(), type) != 2)
    throw Obstacle{"a shape may be invalid"};
  for (auto [size, other] : llvm::zip(a.sizes, b.sizes))
    size =
        isa<shape::MaxOp>(e.op) ? maximum(size, other) : minimum(size, other);
  giveExtents(e, {a.sizes, both(a.isValid, b.isValid)});
}

static SymbolicExtents broadcastOfExtents(Encoding &e) {
  SymbolicExtents result;
  for (const auto &[sizes, isValid] : readAllExtents(e)) {
    result.isValid = both(result.isValid, isValid);
    if (sizes.size() > result.sizes.size())
      result.sizes.insert(result.sizes.begin(),
                          sizes.size() - result.sizes.size(), 1);
    for (auto [size, other] :
         llvm::zip(llvm::reverse(result.sizes), llvm::reverse(sizes))) {
      result.isValid =
          both(result.isValid, size == other || size == 1 || other == 1);
      size = choose(size == 1, other, size);
    }
  }
  return result;
}

static void joinExtents(Encoding &e) {
  SymbolicExtents joined;
  for (const auto &[sizes, isValid] : readAllExtents(e)) {
    llvm::append_range(joined.sizes, sizes);
    joined.isValid = both(joined.isValid, isValid);
  }
  giveExtents(e, joined);
}

static void extentOfAxis(Encoding &e) {
  SymbolicExtents extents = readExtents(e, 0);
  Integer axis = readExtent(e, 1).sizes[0], found = 0;
  for (auto [place, size] : llvm::enumerate(extents.sizes))
    found = choose(axis == place, size, found);
  giveExtents(e, {{found},
                  extents.isValid && axis >= 0 && axis < extents.sizes.size()});
}

static void productOfExtents(Encoding &e) {
  SymbolicExtents extents = readExtents(e, 0);
  Integer count = 1;
  for (const Integer &size : extents.sizes)
    count = count * size;
  e.encoder.require(count < INT64_MAX);
  giveExtents(e, {{count}, extents.isValid});
}

static void compareExtents(Encoding &e) {
  std::vector<SymbolicExtents> all = readAllExtents(e);
  Bool areEqual = truth(true);
  for (const SymbolicExtents &extents : llvm::drop_begin(all, !all.empty())) {
    areEqual =
        both(areEqual, truth(extents.sizes.size() == all[0].sizes.size()));
    for (auto [size, other] : llvm::zip(extents.sizes, all[0].sizes))
      areEqual = both(areEqual, size == other);
  }
  giveTruth(e, areEqual);
}

void addShapeFormulas(Formulas &formulas) {
  auto add = [&](std::initializer_list<StringRef> names,
                 void (*encode)(Encoding &)) {
    for (StringRef name : names)
      formulas.add(name, {Formula::Kind::MixesLanes, encode});
  };
  add({"shape.add", "shape.mul", "shape.div"}, computeWithSizes);
  add({"shape.max", "shape.min"}, extremeOfExtents);
  add({"shape.index_to_size", "shape.size_to_index"},
      [](Encoding &e) { giveExtents(e, readExtent(e, 0)); });

  formulas.add("shape.shape_of", readsShape());
  formulas.add("shape.dim", readsShape());
  add({"shape.get_extent"}, extentOfAxis);
  add({"shape.rank"}, [](Encoding &e) {
    SymbolicExtents extents = readExtents(e, 0);
    giveExtents(e, {{Integer(std::ssize(extents.sizes))}, extents.isValid});
  });
  add({"shape.num_elements"}, productOfExtents);
  add({"shape.from_extents", "shape.from_extent_tensor",
       "shape.to_extent_tensor", "shape.concat"},
      joinExtents);
  add({"shape.broadcast"},
      [](Encoding &e) { giveExtents(e, broadcastOfExtents(e)); });

  add({"shape.shape_eq", "shape.cstr_eq"}, compareExtents);
  add({"shape.is_broadcastable", "shape.cstr_broadcastable"},
      [](Encoding &e) { giveTruth(e, broadcastOfExtents(e).isValid); });
  add({"shape.cstr_require", "shape.assuming_all"}, [](Encoding &e) {
    Bool holds = truth(true);
    for (unsigned index : llvm::seq(e.op->getNumOperands()))
      holds = both(holds, e.decider(index) == 1);
    giveTruth(e, holds);
  });
  formulas.add("shape.assuming_yield", handsOn());
  formulas.add("shape.assuming", {Formula::Kind::Control, [](Encoding &e) {
                                    e.encoder.require(e.decider(0) == 1);
                                    e.results = e.encoder.runBlock(
                                        e.op->getRegion(0).front(), {});
                                  }});
}

} // namespace foldcheck::oracle::smt
