// SPIR-V's integer, logical and composite ops.

#include <foldcheck/generators/recipes/Aggregates.h>

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"

namespace foldcheck::generators {

/// Arrays of arrays of scalars may be one dense attribute, and others a list.
static mlir::Value buildSpirvAggregate(StepBuilder &step, mlir::Type type,
                                       const Tensor &value) {
  Shape shape;
  mlir::Type inner = type;
  while (auto array = llvm::dyn_cast<mlir::spirv::ArrayType>(inner)) {
    shape.push_back(array.getNumElements());
    inner = array.getElementType();
  }
  if (oracle::memberTypesOf(inner))
    return {};
  mlir::Attribute attribute = oracle::writeAttribute(value, type);
  if (inner.isIntOrFloat() &&
      step.choices().percent(policy.aggregates.denseConstant)) {
    if (step.choices().percent(policy.aggregates.flatConstant))
      shape = {oracle::sizeOf(shape)};
    Tensor dense = Tensor::dense(step.type(), shape);
    for (auto [index, scalar] : llvm::enumerate(oracle::flatten({value})))
      dense.set(static_cast<int64_t>(index), scalar[0]);
    attribute =
        oracle::makeAttribute(dense, step.tensorType(step.type(), shape));
  }
  mlir::OpBuilder &builder = step.graph.builder;
  return builder
      .create(step.graph.location, builder.getStringAttr("spirv.Constant"), {},
              type, builder.getNamedAttr("value", attribute))
      ->getResult(0);
}

static constexpr const char *spirvBlanks[] = {"spirv.Undef"};
static constexpr AggregateStyle spirvStyle = {
    .dialect = "spirv",
    .arrayOf = [](mlir::Type member, unsigned count) -> mlir::Type {
      return mlir::spirv::ArrayType::get(member, count);
    },
    .structOf = [](llvm::ArrayRef<mlir::Type> members) -> mlir::Type {
      return mlir::spirv::StructType::get(members);
    },
    .buildConstant = buildSpirvAggregate,
    .blankOps = spirvBlanks,
    .indexesVectors = true,
    .mostLanesInArray = 4};

static AggregatePlace drawSpirvPlace(StepBuilder &step) {
  AggregatePlace place = drawPlace(step, spirvStyle, [](mlir::Operation *op) {
    Shape position;
    if (auto indices = op->getAttrOfType<mlir::ArrayAttr>("indices"))
      for (auto index : indices.getAsRange<mlir::IntegerAttr>())
        position.push_back(index.getInt());
    return position;
  });
  step.set("indices", step.builder().getI32ArrayAttr(
                          llvm::to_vector_of<int32_t>(place.position)));
  return place;
}

static void buildCompositeConstruct(StepBuilder &step) {
  Choices &choices = step.choices();
  mlir::Type scalar = step.type().get(step.builder().getContext());
  ValueList members = {canHoldLead(step, spirvStyle)
                           ? step.lead()
                           : step.operandOfType(1, scalar, {})};
  if (!oracle::memberTypesOf(members[0].getType()) &&
      choices.percent(policy.aggregates.holdsAggregate) &&
      spirvStyle.fitsInArray(members[0].getType()))
    members[0] = memberOperand(step, spirvStyle,
                               spirvStyle.arrayOf(members[0].getType(), 2));
  mlir::Type type = members[0].getType();
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  int64_t lanes = vector ? vector.getNumElements() : 1;
  bool isVector = !oracle::memberTypesOf(type) && lanes < 4 &&
                  choices.percent(policy.aggregates.constructsVector);
  bool isArray = !isVector && choices.percent(policy.aggregates.array) &&
                 spirvStyle.fitsInArray(type);
  for (int64_t count = isVector ? choices.between(1, 4 - lanes)
                                : choices.between(1, 2);
       count > 0; --count)
    members.push_back(memberOperand(step, spirvStyle,
                                    isVector  ? scalar
                                    : isArray ? type
                                              : choices.pick({type, scalar})));
  choices.shuffle(members);
  emitWithAggregates(
      step, members,
      isVector  ? mlir::VectorType::get(lanes + std::ssize(members) - 1, scalar)
      : isArray ? spirvStyle.arrayOf(type, members.size())
                : spirvStyle.structOf(
                      llvm::to_vector(mlir::ValueRange(members).getTypes())));
}

static void buildSpirvSelect(StepBuilder &step) {
  mlir::Value condition =
      step.choices().percent(policy.aggregates.scalarCondition)
          ? step.operandOfType(2, step.builder().getI1Type(), {})
          : step.operandLikeLead(2, DataType::boolean());
  ValueList operands = peersOf(step, 2);
  operands.insert(operands.begin(), condition);
  step.addResultLikeLead(step.type());
  step.emit(operands);
}

static void buildSpirvShift(StepBuilder &step) {
  DataType amount = step.type();
  if (step.choices().percent(policy.aggregates.otherShiftType) &&
      step.slotOfLead() == 0)
    amount = step.otherType(step.recipe.usualTypes, 0, amount);
  step.addResultLikeLead(step.type());
  step.emit(
      {step.operandLikeLead(0, step.type()), step.operandLikeLead(1, amount)});
}

static bool hasSpirvWidth(DataType type) {
  return type.isBool() || (type.width >= 8 && llvm::isPowerOf2_32(type.width));
}

void addSpirvRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"spirv.Constant", "spirv.Undef"};
  static constexpr TypeSet integers = i8 | i16 | i32 | i64,
                           reals = f16 | f32 | f64;
  auto add = [&](llvm::StringRef name, unsigned operands,
                 TypeSet set = i8 | i16 | i32 | i64,
                 TypeSet wider = signedInteger | unsignedInteger) -> Recipe & {
    Recipe &recipe =
        recipes.add(elementwiseRecipe(("spirv." + name).str(), operands, set,
                                      containers::scalar | containers::vector));
    recipe.family = "spirv";
    recipe.widerTypes = wider;
    recipe.takesType = hasSpirvWidth;
    recipe.minRank = recipe.maxRank = 1;
    recipe.constrainShape = [](Shape &shape) {
      for (int64_t &lanes : shape)
        lanes = lanes < 8    ? std::clamp<int64_t>(lanes, 2, 4)
                : lanes < 16 ? 8
                             : 16;
    };
    return recipe;
  };
  for (const char *name : {"IAdd", "ISub", "IMul", "SDiv", "SMod", "SRem",
                           "BitwiseAnd", "BitwiseOr", "BitwiseXor"})
    add(name, 2);
  for (const char *name : {"UDiv", "UMod"})
    add(name, 2, integers, unsignedInteger);
  for (const char *name : {"SNegate", "Not"})
    add(name, 1);
  for (const char *name :
       {"LogicalAnd", "LogicalOr", "LogicalEqual", "LogicalNotEqual"})
    add(name, 2, i1, 0);
  add("LogicalNot", 1, i1, 0);
  for (const char *name :
       {"ShiftLeftLogical", "ShiftRightLogical", "ShiftRightArithmetic"}) {
    Recipe &shift = add(name, 2);
    shift.build = withStepBuilder(buildSpirvShift);
    shift.domain = shiftDomain;
  }
  for (const char *name :
       {"IEqual", "INotEqual", "SLessThan", "SLessThanEqual", "SGreaterThan",
        "SGreaterThanEqual", "ULessThan", "ULessThanEqual", "UGreaterThan",
        "UGreaterThanEqual"}) {
    Recipe &comparison = add(name, 2);
    comparison.resultTypes = i1;
    comparison.build = [](Draft &draft) {
      draft.addResultLikeLead(DataType::boolean());
      draft.emit(peersOf(draft, 2));
    };
  }
  for (const char *name :
       {"IAddCarry", "ISubBorrow", "SMulExtended", "UMulExtended"}) {
    Recipe &pair = add(name, 2, integers, unsignedInteger);
    pair.family = "spirv aggregates";
    pair.resultContainers = containers::aggregate;
    pair.isElementwise = false;
    pair.build = withStepBuilder([](StepBuilder &step) {
      mlir::Type half = step.lead().getType();
      emitWithAggregates(step, peersOf(step, 2),
                         spirvStyle.structOf({half, half}));
    });
  }

  Recipe &select = add("Select", 3, integers | reals | i1);
  select.build = withStepBuilder(buildSpirvSelect);
  select.peers = 2;
  select.hasCondition = true;
  select.isElementwise = false;

  Recipe &cast = add("Bitcast", 1, integers | reals);
  cast.build = withStepBuilder(
      [](StepBuilder &step) { buildRegroupingCast(step, {2, 3, 4, 8, 16}); });
  cast.resultTypes = cast.usualTypes | cast.widerTypes;
  cast.isElementwise = false;
  cast.converts = [](DataType from, DataType to) {
    return from != to && from.width == to.width &&
           to.isIn(integers | reals | signedInteger | unsignedInteger);
  };

  auto addComposite = [&](llvm::StringRef name, void (*build)(StepBuilder &)) {
    Recipe &recipe = add(name, 1, integers | reals);
    recipe.build = withStepBuilder(build);
    allowAggregates(recipe);
  };
  addComposite("CompositeConstruct", buildCompositeConstruct);
  addComposite("CompositeExtract", [](StepBuilder &step) {
    AggregatePlace place = drawSpirvPlace(step);
    emitWithAggregates(step, place.whole, place.member);
  });
  addComposite("CompositeInsert", [](StepBuilder &step) {
    AggregatePlace place = drawSpirvPlace(step);
    emitWithAggregates(
        step, {memberOperand(step, spirvStyle, place.member), place.whole},
        place.whole.getType());
  });
  recipes.ops.back().inverse = "spirv.CompositeExtract";
}

} // namespace foldcheck::generators
