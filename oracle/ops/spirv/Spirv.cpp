// SPIR-V's integer, logical and composite ops. The op says how an integer is
// read, whatever its type's signedness.

#include "../../Aggregates.h"
#include "../../Integers.h"
#include "../../Registry.h"
#include "Comparisons.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

static MemberTypes spirvMembersOf(Type type) {
  constexpr unsigned longestArray = 1024;
  if (auto array = dyn_cast<spirv::ArrayType>(type);
      array && array.getNumElements() <= longestArray)
    return SmallVector<Type>(array.getNumElements(), array.getElementType());
  if (auto record = dyn_cast<spirv::StructType>(type))
    return SmallVector<Type>(record.getElementTypes());
  return std::nullopt;
}

static ConstantFor whoTakesSpirvConstant(Type type) {
  if (!isa<spirv::ScalarType>(type) &&
      !(isa<VectorType>(type) && isa<spirv::CompositeType>(type)))
    return ConstantFor::Nobody;
  return type.isInteger() && !type.isSignlessInteger()
             ? ConstantFor::Everybody
             : ConstantFor::OwnDialect;
}

static Shape compositeIndices(Evaluation &e) {
  Shape position;
  for (Attribute index : cast<ArrayAttr>(findAttribute(e.op, "indices")))
    position.push_back(cast<IntegerAttr>(index).getValue().getSExtValue());
  return position;
}

/// A vector may be made of scalars and shorter vectors.
static void constructComposite(Evaluation &e) {
  auto vector = dyn_cast<VectorType>(e.op->getResult(0).getType());
  if (!vector)
    return e.produce(Tensor::aggregate(e.operands));
  Tensor result = Tensor::dense(e.resultType(), vector.getShape());
  int64_t lane = 0;
  for (unsigned index = 0; index < e.operands.size(); ++index) {
    Tensor part = e.movedOperand(index);
    for (int64_t next = 0; next < part.size() && lane < result.size(); ++next)
      result.set(lane++, part[next]);
  }
  e.produce(std::move(result));
}

static void selectSpirvValue(Evaluation &e) {
  if (e.operands[1].isAggregate()) {
    if (e.decides(e.operands[0][0], "a choice between aggregates"))
      e.produce(e.operands[e.operands[0][0].bits ? 1 : 2]);
    return;
  }
  mapLanes(e, e.operands, {Domain::Raw}, selectLane);
}

/// The result is a struct of the low half and the high half.
static Meaning twoHalves(LaneFunction rule) {
  return withComposites([rule](Evaluation &e) {
    Tensors halves;
    ElementType type = e.operands[0].type();
    mapLanesInto(halves, {type, type}, e, e.operands, {}, rule);
    e.produce(Tensor::aggregate(halves));
  });
}

void addSpirvDialect(Registry &ops) {
  ops.load<spirv::SPIRVDialect>({.harmlessPasses = {"convert-spirv-to-llvm"}});
  registerAggregates(spirvMembersOf);
  auto addWhole = [&](StringRef name, Meaning meaning, OpTraits traits = {}) {
    ops.add(name, {.meaning = withComposites(std::move(meaning)),
                   .traits = std::move(traits)});
  };
  addWhole("spirv.Constant",
           [](Evaluation &e) {
             e.produce(readNestedConstant(e, constantValueOf(e.op),
                                          e.op->getResult(0).getType()));
           },
           {ConstantTraits{.attribute = "value",
                           .chosenFor = whoTakesSpirvConstant}});
  addWhole("spirv.Undef", producePoison, {ConstantTraits{.isPoison = true}});
  addWhole("spirv.CompositeConstruct", constructComposite);
  addWhole("spirv.CompositeExtract", [](Evaluation &e) {
    e.produce(memberAt(e, e.operands[0], compositeIndices(e)));
  });
  addWhole("spirv.CompositeInsert", [](Evaluation &e) {
    e.produce(
        withMemberAt(e, e.operands[1], compositeIndices(e), e.operands[0]));
  });
  addWhole("spirv.Select", selectSpirvValue,
           {.isLanewise = true, .selects = true});
  ops.add("spirv.Bitcast",
          {.meaning = reinterpretAsDeclared, .traits = {.isCast = true}});

  auto addMeaning = [&](StringRef name, Meaning meaning) {
    ops.add(("spirv." + name).str(),
            {.meaning = std::move(meaning), .traits = {.isLanewise = true}});
  };
  auto add = [&](StringRef name, LaneRule rule) {
    addMeaning(name, [rule](Evaluation &e) {
      mapLanes(e, e.operands, {rule.domain}, rule.function);
    });
  };
  add("IAdd", [](Lane &x) { return x.wrap(x.asSigned(0) + x.asSigned(1)); });
  add("ISub", [](Lane &x) { return x.wrap(x.asSigned(0) - x.asSigned(1)); });
  add("IMul", [](Lane &x) { return x.wrap(x.asSigned(0) * x.asSigned(1)); });
  add("SNegate", [](Lane &x) { return x.wrap(-x.asSigned(0)); });
  addMeaning("SDiv", division(/*isSigned=*/true, truncatedQuotient));
  addMeaning("UDiv", division(/*isSigned=*/false, truncatedQuotient));
  addMeaning("SRem", division(/*isSigned=*/true, truncatedRemainder));
  addMeaning("UMod", division(/*isSigned=*/false, truncatedRemainder));
  addMeaning("SMod", division(/*isSigned=*/true, [](Lane &x, Wide a, Wide b) {
               return x.wrap((a % b + b) % b);
             }));

  ops.add("spirv.IAddCarry",
          {.meaning = twoHalves([](Lane &x) {
             return lowOrHighHalf(x, x.asUnsigned(0) + x.asUnsigned(1));
           })});
  ops.add("spirv.ISubBorrow",
          {.meaning = twoHalves([](Lane &x) {
             return x.wrap(x.result == 0 ? x.asUnsigned(0) - x.asUnsigned(1)
                                         : x[0].bits < x[1].bits);
           })});
  ops.add("spirv.SMulExtended",
          {.meaning = twoHalves([](Lane &x) {
             return lowOrHighHalf(x, x.asSigned(0) * x.asSigned(1));
           })});
  ops.add("spirv.UMulExtended", {.meaning = twoHalves([](Lane &x) {
                                   return lowOrHighHalf(x, unsignedProduct(x));
                                 })});

  for (const char *name : {"BitwiseAnd", "LogicalAnd"})
    add(name, [](Lane &x) { return x.wrap(x[0].bits & x[1].bits); });
  for (const char *name : {"BitwiseOr", "LogicalOr"})
    add(name, [](Lane &x) { return x.wrap(x[0].bits | x[1].bits); });
  for (const char *name : {"Not", "LogicalNot"})
    add(name, [](Lane &x) { return x.wrap(~x[0].bits); });
  add("BitwiseXor", [](Lane &x) { return x.wrap(x[0].bits ^ x[1].bits); });
  add("ShiftLeftLogical", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x[0].bits << x[1].bits);
      }));
  add("ShiftRightLogical", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x[0].bits >> x[1].bits);
      }));
  add("ShiftRightArithmetic", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x.asSigned(0) >> x[1].bits);
      }));

  for (auto [name, predicate] : spirvComparisons)
    addMeaning(name, [predicate](Evaluation &e) {
      mapLanes(e, e.operands, {},
               [&](Lane &x) { return compareIntegers(x, predicate); });
    });
}

} // namespace foldcheck::oracle
