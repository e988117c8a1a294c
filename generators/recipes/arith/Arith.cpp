// The arith dialect.

#include <foldcheck/generators/recipes/Families.h>

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldcheck::generators {

static void setOverflowFlags(StepBuilder &step) {
  if (unsigned flags = step.flag(4))
    step.set("overflowFlags",
             step.builder().getAttr<mlir::arith::IntegerOverflowFlagsAttr>(
                 static_cast<mlir::arith::IntegerOverflowFlags>(flags)));
}

static void setExactFlag(StepBuilder &step) {
  if (step.flag(2))
    step.set("isExact", step.builder().getUnitAttr());
}

static void setRoundingAndFastmath(StepBuilder &step) {
  constexpr unsigned modes = mlir::arith::getMaxEnumValForRoundingMode() + 1;
  if (unsigned choice = step.flag(modes + 1))
    step.set("roundingmode", step.builder().getI32IntegerAttr(
                                 static_cast<int32_t>(choice - 1)));
  setFastmath(step);
}

static void setPredicate(StepBuilder &step) {
  bool isFloat = step.type().isFloat();
  unsigned last = isFloat ? mlir::arith::getMaxEnumValForCmpFPredicate()
                          : mlir::arith::getMaxEnumValForCmpIPredicate();
  step.set("predicate",
           step.builder().getI64IntegerAttr(step.option(last + 1)));
  if (isFloat)
    setFastmath(step);
}

static Recipe arithCast(llvm::StringRef name, TypeSet from, TypeSet to,
                        bool (*converts)(DataType, DataType),
                        AttributeSetter setAttributes = nullptr,
                        bool isScaled = false) {
  Recipe recipe = arithRecipe(name, "arith casts", 1, from);
  recipe.resultTypes = to;
  recipe.converts = converts;
  recipe.usuallyConverts = [](DataType, DataType to) {
    return to.isIn(types::arithInteger | types::arithFloat | types::fp8);
  };
  recipe.slots = isScaled ? 2 : 1;
  recipe.takesUnranked = false;
  recipe.build = withStepBuilder([=](StepBuilder &step) {
    if (setAttributes)
      setAttributes(step);
    step.addResultLikeLead(step.convertedType());
    llvm::SmallVector<mlir::Value, 2> operands = {step.lead()};
    if (isScaled) {
      DataType scale = *DataType::parse("f8E8M0FNU");
      if (step.typeChoices.percent(policy.lanewise.unusualScale))
        scale = step.otherType(types::arithFloat, 0, scale);
      operands.push_back(step.operandLikeLead(1, scale));
    }
    step.emit(operands);
  });
  return recipe;
}

template <TypeSet Set>
static bool isInto(DataType, DataType to) {
  return to.isIn(Set);
}

template <TypeSet Set>
static bool widensInto(DataType from, DataType to) {
  return to.isIn(Set) && to.width > from.width;
}

template <TypeSet Set>
static bool narrowsInto(DataType from, DataType to) {
  return to.isIn(Set) && to.width < from.width;
}

static bool isIndexCast(DataType from, DataType to) {
  return to.isIn(from.isIn(types::index) ? types::signless : types::index);
}

static bool isBitcast(DataType from, DataType to) {
  return to.isIn(types::signless | types::floats) && to.width == from.width;
}

static void addArithCasts(Recipes &recipes) {
  using namespace types;
  auto add = [&](auto... arguments) { recipes.add(arithCast(arguments...)); };
  for (const char *name : {"arith.extsi", "arith.extui"})
    add(name, signless, signless, widensInto<signless>);
  add("arith.trunci", signless, signless, narrowsInto<signless>,
      setOverflowFlags);
  add("arith.extf", floats, floats, widensInto<floats>, setFastmath);
  add("arith.truncf", floats, floats, narrowsInto<floats>,
      setRoundingAndFastmath);
  add("arith.scaling_extf", floats, floats, widensInto<floats>, setFastmath,
      /*isScaled=*/true);
  add("arith.scaling_truncf", floats, floats, narrowsInto<floats>,
      setRoundingAndFastmath,
      /*isScaled=*/true);
  for (const char *name : {"arith.sitofp", "arith.uitofp"})
    add(name, signless, floats, isInto<floats>);
  for (const char *name : {"arith.fptosi", "arith.fptoui"})
    add(name, floats, signless, isInto<signless>);
  for (const char *name : {"arith.index_cast", "arith.index_castui"})
    add(name, arithAnyInteger, arithAnyInteger, isIndexCast);
  add("arith.bitcast", signless | floats, signless | floats, isBitcast);
}

static void buildArithSelect(StepBuilder &step) {
  llvm::SmallVector<mlir::Value, 3> arms = peersOf(step, 2);
  bool isWhole = !step.graph.variants &&
                 step.shapeChoices.percent(policy.lanewise.scalarCondition);
  mlir::Value condition =
      isWhole ? step.operandOfType(2, step.builder().getI1Type(), {})
              : step.operandLikeLead(2, DataType::boolean());
  step.addResultLikeLead(step.type());
  step.emit({condition, arms[0], arms[1]});
}

void addArithRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"arith.constant"};
  auto integer = [&](llvm::StringRef name, llvm::StringRef family,
                     AttributeSetter setAttributes = nullptr) -> Recipe & {
    return recipes.add(
        arithRecipe(name, family, 2, arithAnyInteger, setAttributes));
  };
  for (const char *name : {"arith.addi", "arith.subi", "arith.muli"})
    integer(name, "arith sums", setOverflowFlags);
  for (const char *name : {"arith.divsi", "arith.divui"})
    integer(name, "arith sums", setExactFlag);
  for (const char *name : {"arith.ceildivsi", "arith.ceildivui",
                           "arith.floordivsi", "arith.remsi", "arith.remui"})
    integer(name, "arith sums");
  for (const char *name : {"arith.andi", "arith.ori", "arith.xori"})
    integer(name, "arith bits");
  integer("arith.shli", "arith bits", setOverflowFlags).domain = shiftDomain;
  for (const char *name : {"arith.shrsi", "arith.shrui"})
    integer(name, "arith bits", setExactFlag).domain = shiftDomain;
  for (const char *name :
       {"arith.maxsi", "arith.maxui", "arith.minsi", "arith.minui"})
    integer(name, "arith order");

  // The recipe adds the last result, and these the first.
  auto addLowHalf =
      +[](StepBuilder &step) { step.addResultLikeLead(step.type()); };
  for (const char *name : {"arith.mulsi_extended", "arith.mului_extended"})
    integer(name, "arith sums", addLowHalf);
  recipes
      .add(arithRecipe("arith.addui_extended", "arith sums", 2, arithAnyInteger,
                       addLowHalf, i1))
      .resultTypes = arithAnyInteger;

  for (const char *name :
       {"arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.remf",
        "arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.minnumf"})
    recipes.add(arithRecipe(name, "arith floats", 2, floats, setFastmath));
  recipes.add(
      arithRecipe("arith.negf", "arith floats", 1, floats, setFastmath));

  recipes.add(arithRecipe("arith.cmpi", "arith order", 2, arithAnyInteger,
                          setPredicate, i1));
  recipes.add(
      arithRecipe("arith.cmpf", "arith order", 2, floats, setPredicate, i1));
  Recipe &select =
      recipes.add(arithRecipe("arith.select", "arith order", 2, arithAny));
  select.build = withStepBuilder(buildArithSelect);
  select.slots = 3;
  select.hasCondition = true;
  select.takesUnranked = false;

  addArithCasts(recipes);
}

} // namespace foldcheck::generators
