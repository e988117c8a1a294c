// The shape dialect. A !shape.shape is held as a tensor of indices, a
// !shape.size as an index and a !shape.witness as an i1. No size is negative,
// so -1 stands for the invalid one, and [-1] for the invalid shape.

#include "../../ControlFlow.h"
#include "../../Moves.h"
#include "../../Registry.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {
/// Nothing is the invalid one.
using Extents = std::optional<Shape>;
using Extent = std::optional<Wide>;
} // namespace

static constexpr int64_t invalidExtent = -1;

static bool canBeInvalid(Type type) {
  return isa<shape::ShapeType, shape::SizeType>(type);
}

static Extents extentsOperand(Evaluation &e, unsigned index) {
  Shape extents = e.parameters(index, "an extent");
  if (canBeInvalid(e.op->getOperand(index).getType()) &&
      extents == Shape{invalidExtent})
    return std::nullopt;
  e.require(llvm::all_of(extents, [](int64_t size) { return size >= 0; }),
            "an extent is negative");
  return extents;
}

static SmallVector<Extents> allExtentsOperands(Evaluation &e) {
  return llvm::map_to_vector(
      llvm::seq<unsigned>(e.operands.size()),
      [&](unsigned index) { return extentsOperand(e, index); });
}

/// An index may be negative.
static Extent extentOperand(Evaluation &e, unsigned index) {
  if (!canBeInvalid(e.op->getOperand(index).getType()))
    return e.parameter(index, "an index");
  Extents size = extentsOperand(e, index);
  return size && !e.stopped() ? Extent(size->front()) : std::nullopt;
}

/// Whether the next result can say that it is invalid, if it is.
static bool canProduce(Evaluation &e, bool isValid) {
  return e.require(
      isValid || canBeInvalid(e.op->getResult(e.results.size()).getType()),
      "the result is invalid, and its type cannot say so");
}

static void produceExtents(Evaluation &e, const Extents &extents) {
  if (!canProduce(e, extents.has_value()))
    return;
  Shape values = extents.value_or(Shape{invalidExtent});
  // A !shape.size has no axis.
  Shape shape(!isa<shape::SizeType>(e.op->getResult(0).getType()),
              std::ssize(values));
  produceEach(e, shape, [&](Coordinates at) {
    return e.resultType().fromInteger(values[at.empty() ? 0 : at[0]]);
  });
}

/// An index wraps.
static void produceExtent(Evaluation &e, Extent extent) {
  ElementType type = e.resultType();
  if (extent && canBeInvalid(e.op->getResult(0).getType()))
    e.require(*extent >= 0 && *extent <= type.maxInteger(),
              "a size is negative or too large");
  if (canProduce(e, extent.has_value()))
    e.produce(Tensor::splat(type, {},
                            type.fromInteger(extent.value_or(invalidExtent))));
}

static void produceTruth(Evaluation &e, bool holds) {
  e.produce(Tensor::splat(e.resultType(), {}, {holds}));
}

static Meaning onTwoExtents(Wide (*rule)(Evaluation &, Wide, Wide)) {
  return [rule](Evaluation &e) {
    Extent a = extentOperand(e, 0), b = extentOperand(e, 1);
    produceExtent(e, a && b ? Extent(rule(e, *a, *b)) : std::nullopt);
  };
}

static Wide divideExtents(Evaluation &e, Wide a, Wide b) {
  e.require(!canBeInvalid(e.op->getResult(0).getType()) || (a >= 0 && b >= 0),
            "a size is divided with a negative number");
  if (!e.require(b != 0, "division by zero") ||
      !e.require(a != e.resultType().minInteger() || b != -1,
                 "the quotient overflows"))
    return 0;
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static Extents broadcastExtents(Evaluation &e) {
  Shape result;
  for (const Extents &extents : allExtentsOperands(e)) {
    if (!extents)
      return std::nullopt;
    if (extents->size() > result.size())
      result.insert(result.begin(), extents->size() - result.size(), 1);
    for (auto [size, other] :
         llvm::zip(llvm::reverse(result), llvm::reverse(*extents))) {
      if (size != other && size != 1 && other != 1)
        return std::nullopt;
      size = size == 1 ? other : size;
    }
  }
  return result;
}

static void chooseExtents(Evaluation &e) {
  Extents a = extentsOperand(e, 0), b = extentsOperand(e, 1);
  if (!a || !b || a->size() != b->size() ||
      !llvm::all_equal({e.op->getOperand(0).getType(),
                        e.op->getOperand(1).getType(),
                        e.op->getResult(0).getType()}))
    return produceExtents(e, std::nullopt);
  for (auto [size, other] : llvm::zip(*a, *b))
    size =
        isa<shape::MaxOp>(e.op) ? std::max(size, other) : std::min(size, other);
  produceExtents(e, a);
}

static void produceExtentAt(Evaluation &e, const Extents &extents) {
  Extent axis = extentOperand(e, 1);
  bool exists = extents && axis && *axis >= 0 && *axis < std::ssize(*extents);
  produceExtent(e, exists ? Extent((*extents)[*axis]) : std::nullopt);
}

static void splitExtents(Evaluation &e) {
  Extents whole = extentsOperand(e, 0), head, tail;
  Extent axis = extentOperand(e, 1);
  if (whole && axis && *axis >= -std::ssize(*whole) &&
      *axis <= std::ssize(*whole)) {
    auto *middle = (*axis < 0 ? whole->end() : whole->begin()) + *axis;
    head.emplace(whole->begin(), middle);
    tail.emplace(middle, whole->end());
  }
  produceExtents(e, head);
  if (!e.stopped())
    produceExtents(e, tail);
}

static void concatExtents(Evaluation &e) {
  Extents head = extentsOperand(e, 0), tail = extentsOperand(e, 1);
  if (head && tail)
    head->append(*tail);
  produceExtents(e, tail ? head : std::nullopt);
}

static void collectExtents(Evaluation &e) {
  Shape extents;
  bool isValid = true;
  for (unsigned index = 0; index < e.operands.size(); ++index) {
    Extents one = extentsOperand(e, index);
    isValid &= one.has_value();
    extents.append(one.value_or(Shape()));
  }
  produceExtents(e, isValid ? Extents(extents) : std::nullopt);
}

static void countElements(Evaluation &e) {
  Extents extents = extentsOperand(e, 0);
  e.require(!extents || sizeOf(*extents) < INT64_MAX, "the count overflows");
  produceExtent(e, extents ? Extent(sizeOf(*extents)) : std::nullopt);
}

static void constantExtents(Evaluation &e) {
  Tensor extents = readConstant(e, e.op->getAttr("shape"));
  for (int64_t axis = 0; axis < extents.storedSize(); ++axis)
    e.require(!canBeInvalid(e.op->getResult(0).getType()) ||
                  extents.type().toInteger(extents[axis]) >= 0,
              "an extent is negative");
  e.produce(extents);
}

static void allWitnessesHold(Evaluation &e) {
  bool holds = true;
  for (const Tensor &witness : e.operands)
    holds &= conditionHolds(e, witness);
  produceTruth(e, holds);
}

static void runAssuming(Evaluation &e) {
  if (e.require(conditionHolds(e, e.operands), "the witness has failed"))
    e.results = e.runRegion(e.op->getRegion(0), {});
}

static std::optional<TypeTraits> shapeDialectType(Type type) {
  Builder builder(type.getContext());
  if (isa<shape::ShapeType>(type))
    return {{.kind = "shape",
             .heldAs = shape::getExtentTensorType(type.getContext())}};
  if (isa<shape::SizeType>(type))
    return {{.kind = "size", .heldAs = builder.getIndexType()}};
  if (isa<shape::WitnessType>(type))
    return {{.kind = "witness", .heldAs = builder.getI1Type()}};
  return std::nullopt;
}

template <typename OwnType>
static OpTraits constantOfOwnType(const char *attribute) {
  return {.constant = {{.attribute = attribute, .chosenFor = [](Type type) {
                          if (isa<OwnType>(type))
                            return ConstantFor::Everybody;
                          return std::is_same_v<OwnType, shape::ShapeType> &&
                                         shape::isExtentTensorType(type)
                                     ? ConstantFor::OwnDialect
                                     : ConstantFor::Nobody;
                        }}}};
}

void addShapeDialect(Registry &ops) {
  ops.load<shape::ShapeDialect>(
      {.type = shapeDialectType,
       // remove-shape-constraints is meant to make false witnesses true.
       .harmlessPasses = {"convert-shape-to-std", "shape-to-shape-lowering"}});
  auto add = [&](std::initializer_list<StringRef> names, const Meaning &meaning,
                 const OpTraits &traits = {}) {
    for (StringRef name : names)
      ops.add(name, {.meaning = meaning, .traits = traits});
  };
  add({"shape.const_shape"}, constantExtents,
      constantOfOwnType<shape::ShapeType>("shape"));
  add(
      {"shape.const_size"},
      [](Evaluation &e) {
        produceExtent(e, e.op->getAttrOfType<IntegerAttr>("value").getInt());
      },
      constantOfOwnType<shape::SizeType>("value"));
  add(
      {"shape.const_witness"},
      [](Evaluation &e) {
        produceTruth(e, cast<shape::ConstWitnessOp>(e.op).getPassing());
      },
      constantOfOwnType<shape::WitnessType>("passing"));

  add({"shape.add"},
      onTwoExtents([](Evaluation &, Wide a, Wide b) { return a + b; }));
  add({"shape.mul"},
      onTwoExtents([](Evaluation &, Wide a, Wide b) { return a * b; }));
  add({"shape.div"}, onTwoExtents(divideExtents));
  add({"shape.max", "shape.min"}, chooseExtents);
  add({"shape.index_to_size", "shape.size_to_index"},
      [](Evaluation &e) { produceExtent(e, extentOperand(e, 0)); });

  add({"shape.shape_of"}, withComposites([](Evaluation &e) {
        produceExtents(
            e, Shape(shapeIn(e.operands[0], e.op->getOperand(0).getType())));
      }));
  add({"shape.dim"}, withComposites([](Evaluation &e) {
        produceExtentAt(
            e, Shape(shapeIn(e.operands[0], e.op->getOperand(0).getType())));
      }));
  add({"shape.get_extent"},
      [](Evaluation &e) { produceExtentAt(e, extentsOperand(e, 0)); });
  add({"shape.rank"}, [](Evaluation &e) {
    Extents extents = extentsOperand(e, 0);
    produceExtent(e, extents ? Extent(extents->size()) : std::nullopt);
  });
  add({"shape.num_elements"}, countElements);
  add({"shape.from_extents"}, collectExtents);
  add({"shape.from_extent_tensor", "shape.to_extent_tensor"},
      [](Evaluation &e) { produceExtents(e, extentsOperand(e, 0)); });
  add({"shape.broadcast"},
      [](Evaluation &e) { produceExtents(e, broadcastExtents(e)); });
  add({"shape.concat"}, concatExtents);
  add({"shape.split_at"}, splitExtents);
  add({"shape.any"}, [](Evaluation &e) {
    SmallVector<Extents> all = allExtentsOperands(e);
    if (e.require(!all.empty() && llvm::all_equal(all), "the shapes differ"))
      produceExtents(e, all[0]);
  });

  add({"shape.shape_eq", "shape.cstr_eq"}, [](Evaluation &e) {
    produceTruth(e, llvm::all_equal(allExtentsOperands(e)));
  });
  add({"shape.is_broadcastable", "shape.cstr_broadcastable"},
      [](Evaluation &e) { produceTruth(e, broadcastExtents(e).has_value()); });
  add({"shape.cstr_require", "shape.assuming_all"}, allWitnessesHold);
  add({"shape.assuming"}, withComposites(runAssuming));
  add({"shape.assuming_yield"}, handOn);
}

} // namespace foldcheck::oracle
