// The LLVM dialect's integer ops and aggregates.

#include <foldcheck/generators/recipes/Aggregates.h>

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

namespace foldcheck::generators {

/// A struct of scalars is a list, and arrays within arrays are dense.
static mlir::Value buildLlvmAggregate(StepBuilder &step, mlir::Type type,
                                      const Tensor &value) {
  Shape shape;
  mlir::Type inner = type;
  while (auto array = llvm::dyn_cast<mlir::LLVM::LLVMArrayType>(inner)) {
    shape.push_back(static_cast<int64_t>(array.getNumElements()));
    inner = array.getElementType();
  }
  mlir::Attribute attribute;
  if (oracle::MemberTypes members = oracle::memberTypesOf(inner)) {
    if (!shape.empty() || !llvm::all_of(*members, [](mlir::Type member) {
          return member.isIntOrFloat();
        }))
      return {};
    attribute = oracle::writeAttribute(value, type);
  } else {
    if (auto vector = llvm::dyn_cast<mlir::VectorType>(inner))
      shape.push_back(vector.getNumElements());
    Tensor dense = Tensor::dense(step.type(), shape);
    int64_t next = 0;
    bool isSplat = step.choices().percent(policy.aggregates.splatConstant);
    for (const Tensor &part : oracle::flatten({value}))
      for (int64_t lane = 0; lane < part.size(); ++lane, ++next)
        dense.set(next, isSplat && next > 0 ? dense[0] : part[lane]);
    attribute =
        oracle::makeAttribute(dense, step.tensorType(step.type(), shape));
  }
  mlir::OpBuilder &builder = step.graph.builder;
  return builder
      .create(step.graph.location, builder.getStringAttr("llvm.mlir.constant"),
              {}, type, builder.getNamedAttr("value", attribute))
      ->getResult(0);
}

static constexpr const char *llvmBlanks[] = {
    "llvm.mlir.zero", "llvm.mlir.undef", "llvm.mlir.poison"};
static constexpr AggregateStyle llvmStyle = {
    .dialect = "llvm",
    .arrayOf = [](mlir::Type member, unsigned count) -> mlir::Type {
      return mlir::LLVM::LLVMArrayType::get(member, count);
    },
    .structOf = [](llvm::ArrayRef<mlir::Type> members) -> mlir::Type {
      return mlir::LLVM::LLVMStructType::getLiteral(members[0].getContext(),
                                                    members);
    },
    .buildConstant = buildLlvmAggregate,
    .blankOps = llvmBlanks,
    .indexesVectors = false};

static AggregatePlace drawLlvmPlace(StepBuilder &step) {
  AggregatePlace place = drawPlace(step, llvmStyle, [](mlir::Operation *op) {
    auto position = op->getAttrOfType<mlir::DenseI64ArrayAttr>("position");
    return position ? Shape(position.asArrayRef()) : Shape();
  });
  step.set("position", step.builder().getDenseI64ArrayAttr(place.position));
  return place;
}

static void buildLlvmShuffle(StepBuilder &step) {
  int64_t lanes = step.shape()[0];
  llvm::SmallVector<int32_t> mask(
      step.choices().pick({lanes, lanes, step.drawSize()}));
  bool isRun = step.coincides();
  int64_t first = step.choices().pick({int64_t{0}, lanes});
  for (auto [index, lane] : llvm::enumerate(mask))
    lane =
        static_cast<int32_t>(isRun ? (first + index) % (2 * lanes)
                                   : step.choices().between(-1, 2 * lanes - 1));
  step.set("mask", step.builder().getDenseI32ArrayAttr(mask));
  Shape shape = {std::ssize(mask)};
  step.addResultOfType(mlir::VectorType::get(
                           shape, step.type().get(step.builder().getContext())),
                       shape);
  step.emit(peersOf(step, 2));
}

/// An insertion or an extraction, at times just past the end.
static void buildLlvmLaneAccess(StepBuilder &step, bool inserts) {
  mlir::Type element = step.type().get(step.builder().getContext());
  DataType position = DataType::integer(32);
  int64_t lane = step.choices().between(0, step.shape()[0]);
  llvm::SmallVector<mlir::Value> operands = {step.lead()};
  if (inserts)
    operands.push_back(step.operandOfType(1, element, {}));
  operands.push_back(
      step.fixedOperand(step.builder().getI32Type(),
                        Tensor::splat(position, {}, position.fromInteger(lane)),
                        /*mayBeArgument=*/true));
  if (inserts)
    step.addResultLikeLead(step.type());
  else
    step.addResultOfType(element, {});
  step.emit(operands);
}

/// The overflow flags are a property, and no attribute.
static void setLlvmFlags(StepBuilder &step, llvm::StringRef flag) {
  if (flag == "predicate")
    step.set(flag, step.builder().getI64IntegerAttr(step.option(10)));
  else if (flag == "overflowFlags")
    step.state.propertiesAttr =
        step.builder().getDictionaryAttr(step.builder().getNamedAttr(
            flag, step.builder().getI32IntegerAttr(
                      static_cast<int32_t>(step.flag(4)))));
  else if (!flag.empty() && step.flag(2))
    step.set(flag, step.builder().getUnitAttr());
}

void addLlvmRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"llvm.mlir.constant", "llvm.mlir.poison",
                        "llvm.mlir.undef", "llvm.mlir.zero"};
  constexpr TypeSet integers = arithInteger & ~types::index;
  auto add = [&](llvm::StringRef name, llvm::StringRef flag = "",
                 unsigned operands = 2) -> Recipe & {
    Recipe &recipe = recipes.add(
        elementwiseRecipe(("llvm." + name).str(), operands, integers,
                          containers::scalar | containers::vector));
    recipe.family = "llvm";
    recipe.widerTypes = signless;
    recipe.minRank = recipe.maxRank = 1;
    recipe.build = withStepBuilder([flag, operands](StepBuilder &step) {
      setLlvmFlags(step, flag);
      step.addResultLikeLead(step.recipe.converts  ? step.convertedType()
                             : flag == "predicate" ? DataType::boolean()
                                                   : step.type());
      step.emit(peersOf(step, operands));
    });
    return recipe;
  };
  for (const char *name : {"add", "sub", "mul"})
    add(name, "overflowFlags");
  for (const char *name : {"sdiv", "udiv"})
    add(name, "isExact");
  for (const char *name : {"srem", "urem", "and", "xor"})
    add(name);
  add("or", "isDisjoint");
  add("shl", "overflowFlags").domain = shiftDomain;
  for (const char *name : {"lshr", "ashr"})
    add(name, "isExact").domain = shiftDomain;
  add("icmp", "predicate").resultTypes = i1;

  auto widens = [](DataType from, DataType to) {
    return to.isIn(signless) && to.width > from.width;
  };
  add("zext", "nonNeg", 1).converts = widens;
  add("sext", "", 1).converts = widens;
  add("trunc", "overflowFlags", 1).converts = [](DataType from, DataType to) {
    return to.isIn(signless) && to.width < from.width;
  };

  auto addMoving = [&](llvm::StringRef name, unsigned operands,
                       void (*build)(StepBuilder &)) -> Recipe & {
    Recipe &recipe = add(name, "", operands);
    recipe.build = withStepBuilder(build);
    recipe.usualTypes |= arithFloat;
    recipe.isElementwise = false;
    return recipe;
  };
  addMoving("shufflevector", 2, buildLlvmShuffle).containers =
      containers::vector;
  Recipe &extraction = addMoving("extractelement", 1, [](StepBuilder &step) {
    buildLlvmLaneAccess(step, /*inserts=*/false);
  });
  extraction.containers = containers::vector;
  extraction.resultContainers = containers::scalar;
  addMoving("insertelement", 1, [](StepBuilder &step) {
    buildLlvmLaneAccess(step, /*inserts=*/true);
  }).containers = containers::vector;
  addMoving("bitcast", 1, [](StepBuilder &step) {
    buildRegroupingCast(step, {2, 3, 4, 6, 8, 16});
  }).converts = [](DataType from, DataType to) {
    return to.isIn(signless | arithFloat) && from.width == to.width;
  };
  allowAggregates(addMoving("extractvalue", 1, [](StepBuilder &step) {
    AggregatePlace place = drawLlvmPlace(step);
    emitWithAggregates(step, place.whole, place.member);
  }));
  allowAggregates(addMoving("insertvalue", 1, [](StepBuilder &step) {
    AggregatePlace place = drawLlvmPlace(step);
    emitWithAggregates(
        step, {place.whole, memberOperand(step, llvmStyle, place.member)},
        place.whole.getType());
  }));
  recipes.ops.back().inverse = "llvm.extractvalue";
}

} // namespace foldcheck::generators
