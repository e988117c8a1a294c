// The LLVM dialect's integer ops, constants and aggregates, after LLVM's
// language reference.

#include "../../Aggregates.h"
#include "../../Integers.h"
#include "../../Registry.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

static ConstantFor whoTakesLlvmConstant(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  if (vector && vector.getRank() == 1)
    type = vector.getElementType();
  return type.isSignlessInteger() ||
                 isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type)
             ? ConstantFor::OwnDialect
             : ConstantFor::Nobody;
}

static Element wrapUnlessPromised(Lane &x, Wide ifSigned, Wide ifUnsigned) {
  auto op = x.op<LLVM::IntegerOverflowFlagsInterface>();
  return wrapOrPoison(x, ifSigned, ifUnsigned, op.hasNoSignedWrap(),
                      op.hasNoUnsignedWrap());
}

static Element unlessBitsAreLost(Lane &x, Wide value, bool areLost) {
  return areLost && x.op<LLVM::ExactFlagInterface>().getIsExact()
             ? Element::poison()
             : x.wrap(value);
}

static Element llvmQuotient(Lane &x, Wide a, Wide b) {
  return unlessBitsAreLost(x, a / b, a % b != 0);
}

static Element llvmShiftRight(Lane &x, Wide value) {
  if (shiftsTooFar(x))
    return Element::poison();
  Wide shifted = value >> x[1].bits;
  return unlessBitsAreLost(x, shifted, shifted << x[1].bits != value);
}

static void shuffleLlvmVectors(Evaluation &e) {
  ArrayRef<int32_t> mask = cast<LLVM::ShuffleVectorOp>(e.op).getMask();
  Tensor sources[] = {e.movedOperand(0), e.movedOperand(1)};
  int64_t lanes = sources[0].size();
  std::optional<Tensor> result = e.allocate(e.resultType(), std::ssize(mask));
  if (!result)
    return;
  for (auto [element, lane] : llvm::zip(result->mutableElements(), mask))
    if (e.require(lane >= -1 && lane < 2 * lanes, "a lane is out of bounds"))
      element =
          lane < 0 ? Element::poison() : sources[lane / lanes][lane % lanes];
  e.produce(std::move(*result));
}

/// The lane that the last operand names. Any other place gives poison.
static std::optional<int64_t> chosenLlvmLane(Evaluation &e) {
  Element place = e.operands.back()[0];
  if (place.isPoison() || !e.decides(place, "a position") ||
      place.bits >= static_cast<uint64_t>(e.operands[0].size()))
    return std::nullopt;
  return place.bits;
}

static void extractLlvmLane(Evaluation &e) {
  std::optional<int64_t> lane = chosenLlvmLane(e);
  e.produce(Tensor::splat(e.resultType(), {},
                          lane ? e.movedOperand(0)[*lane] : Element::poison()));
}

static void insertLlvmLane(Evaluation &e) {
  std::optional<int64_t> lane = chosenLlvmLane(e);
  Tensor whole = e.movedOperand(0), part = e.movedOperand(1);
  produceEach(e, whole.shape(), [&](Coordinates at) {
    return !lane ? Element::poison() : at[0] == *lane ? part[0] : whole[at[0]];
  });
}

static std::optional<AttributeTraits> llvmAttribute(NamedAttribute named) {
  if (named.getName() == "isDisjoint" || named.getName() == "nonNeg")
    return {{"promise", {Attribute()}}};
  return std::nullopt;
}

void addLlvmDialect(Registry &ops) {
  ops.load<LLVM::LLVMDialect>({.attribute = llvmAttribute});
  auto addWhole = [&](StringRef name, Meaning meaning, OpTraits traits = {}) {
    ops.add(name, {.meaning = withComposites(std::move(meaning)),
                   .traits = std::move(traits)});
  };
  addWhole("llvm.mlir.constant",
           [](Evaluation &e) {
             e.produce(readNestedConstant(e, constantValueOf(e.op),
                                          e.op->getResult(0).getType()));
           },
           {ConstantTraits{.attribute = "value",
                           .chosenFor = whoTakesLlvmConstant}});
  addWhole(
      "llvm.mlir.poison", producePoison,
      {ConstantTraits{.isPoison = true, .chosenFor = whoTakesLlvmConstant}});
  addWhole("llvm.mlir.undef", producePoison,
           {ConstantTraits{.isPoison = true}});
  addWhole("llvm.mlir.zero",
           [](Evaluation &e) {
             e.produce(filledWith(e, e.op->getResult(0).getType(), {}));
           },
           {ConstantTraits()});
  addWhole("llvm.extractvalue", [](Evaluation &e) {
    e.produce(memberAt(e, e.operands[0],
                       cast<LLVM::ExtractValueOp>(e.op).getPosition()));
  });
  addWhole("llvm.insertvalue", [](Evaluation &e) {
    e.produce(withMemberAt(e, e.operands[0],
                           cast<LLVM::InsertValueOp>(e.op).getPosition(),
                           e.operands[1]));
  });
  ops.add("llvm.shufflevector", {.meaning = shuffleLlvmVectors});
  ops.add("llvm.extractelement", {.meaning = extractLlvmLane});
  ops.add("llvm.insertelement", {.meaning = insertLlvmLane});
  ops.add("llvm.bitcast",
          {.meaning = reinterpretAsDeclared, .traits = {.isCast = true}});

  auto addMeaning = [&](StringRef name, Meaning meaning, bool isCast = false) {
    ops.add(name, {.meaning = std::move(meaning),
                   .traits = {.isLanewise = true, .isCast = isCast}});
  };
  auto add = [&](StringRef name, LaneRule rule, bool isCast = false) {
    addMeaning(name, lanewise({.integer = rule, .converts = true}), isCast);
  };
  add("llvm.add", mayPoison([](Lane &x) {
        return wrapUnlessPromised(x, x.asSigned(0) + x.asSigned(1),
                                  x.asUnsigned(0) + x.asUnsigned(1));
      }));
  add("llvm.sub", mayPoison([](Lane &x) {
        return wrapUnlessPromised(x, x.asSigned(0) - x.asSigned(1),
                                  x.asUnsigned(0) - x.asUnsigned(1));
      }));
  add("llvm.mul", mayPoison([](Lane &x) {
        return wrapUnlessPromised(x, x.asSigned(0) * x.asSigned(1),
                                  unsignedProduct(x));
      }));
  addMeaning("llvm.sdiv", division(/*isSigned=*/true, llvmQuotient));
  addMeaning("llvm.udiv", division(/*isSigned=*/false, llvmQuotient));
  addMeaning("llvm.srem", division(/*isSigned=*/true, truncatedRemainder));
  addMeaning("llvm.urem", division(/*isSigned=*/false, truncatedRemainder));

  add("llvm.and", [](Lane &x) { return x.wrap(x[0].bits & x[1].bits); });
  add("llvm.xor", [](Lane &x) { return x.wrap(x[0].bits ^ x[1].bits); });
  add("llvm.or", mayPoison([](Lane &x) {
        return (x[0].bits & x[1].bits) && x.op<LLVM::OrOp>().getIsDisjoint()
                   ? Element::poison()
                   : x.wrap(x[0].bits | x[1].bits);
      }));
  add("llvm.shl", mayPoison([](Lane &x) {
        return shiftsTooFar(x)
                   ? Element::poison()
                   : wrapUnlessPromised(x, x.asSigned(0) << x[1].bits,
                                        x.asUnsigned(0) << x[1].bits);
      }));
  add("llvm.lshr",
      mayPoison([](Lane &x) { return llvmShiftRight(x, x.asUnsigned(0)); }));
  add("llvm.ashr",
      mayPoison([](Lane &x) { return llvmShiftRight(x, x.asSigned(0)); }));
  add("llvm.icmp", [](Lane &x) {
    return compareIntegers(
        x, LLVM::stringifyEnum(x.op<LLVM::ICmpOp>().getPredicate()));
  });

  add("llvm.trunc", mayPoison([](Lane &x) {
        return wrapUnlessPromised(x, x.asSigned(0), x.asUnsigned(0));
      }),
      /*isCast=*/true);
  add("llvm.zext", mayPoison([](Lane &x) {
        return x.asSigned(0) < 0 && x.op<LLVM::ZExtOp>().getNonNeg()
                   ? Element::poison()
                   : x.wrap(x.asUnsigned(0));
      }),
      /*isCast=*/true);
  add(
      "llvm.sext", [](Lane &x) { return x.wrap(x.asSigned(0)); },
      /*isCast=*/true);
}

} // namespace foldcheck::oracle
