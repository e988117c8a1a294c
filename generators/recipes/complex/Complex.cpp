// The complex dialect.

#include <foldcheck/generators/recipes/Places.h>

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldcheck::generators {

static void addComplexResult(StepBuilder &step, DataType part) {
  step.addResultOfType(
      mlir::ComplexType::get(part.get(step.builder().getContext())), {2});
}

/// The oracle does not follow the flags that allow rewrites here.
static void setComplexFlags(StepBuilder &step) {
  using Flags = mlir::arith::FastMathFlags;
  step.set("fastmath",
           step.builder().getAttr<mlir::arith::FastMathFlagsAttr>(std::array{
               Flags::none, Flags::nnan, Flags::ninf, Flags::nsz,
               Flags::nnan | Flags::ninf | Flags::nsz}[step.flag(5)]));
}

/// A splat has two equal parts, and would never be 1 or i.
static llvm::SmallVector<mlir::Value, 3> complexOperands(StepBuilder &step) {
  llvm::SmallVector<mlir::Value, 3> operands = peersOf(step, step.recipe.slots);
  for (mlir::Value &operand : operands) {
    GraphNode &node = step.graph.node(operand);
    if (node.isDrawn ||
        (node.source != Source::Neutral && node.source != Source::Splat))
      continue;
    node.isDrawn = true;
    for (Element &part : node.tensor.mutableElements())
      part = {*node.type.format->encode(
          step.valueChoices.pick({0.0, 0.0, -0.0, 1.0, 1.0, -1.0}))};
  }
  return operands;
}

static void buildComplexArithmetic(StepBuilder &step) {
  setComplexFlags(step);
  addComplexResult(step, step.type());
  step.emit(complexOperands(step));
}

static void buildComplexToScalar(StepBuilder &step) {
  DataType type = step.recipe.resultTypes ? DataType::boolean() : step.type();
  step.addResultOfType(type.get(step.builder().getContext()), {});
  step.emit(complexOperands(step));
}

static void buildComplexCreate(StepBuilder &step) {
  addComplexResult(step, step.type());
  step.emit(peersOf(step, 2));
}

static void buildComplexBitcast(StepBuilder &step) {
  auto named = [](llvm::StringRef name) { return *DataType::parse(name); };
  mlir::MLIRContext *context = step.builder().getContext();
  mlir::Value operand = step.lead();
  bool isComplex = containerOf(operand.getType()) == containers::complex;
  unsigned width = step.type().width * (isComplex ? 2 : 1);
  if ((width != 32 && width != 64) || (isComplex && !step.type().isFloat())) {
    isComplex = false;
    width = 32;
    operand = step.operandOfType(1, named("i32").get(context), {});
  }
  bool isFirst = isOptional(step);
  if (!isComplex)
    addComplexResult(step, named(width == 64 ? "f32"
                                 : isFirst   ? "f16"
                                             : "bf16"));
  else
    step.addResultOfType(
        named((isFirst ? "i" : "f") + std::to_string(width)).get(context), {});
  step.emit({operand});
}

void addComplexRecipes(Recipes &recipes) {
  using namespace containers;
  recipes.companions = {"complex.constant"};
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &),
                 unsigned peers, ContainerSet to = complex) -> Recipe & {
    Recipe &recipe = recipes.add(placeRecipe(name, build, complex, peers));
    recipe.usualTypes = recipe.widerTypes = types::arithFloat;
    recipe.resultContainers = to;
    return recipe;
  };
  for (const char *name :
       {"complex.add", "complex.sub", "complex.mul", "complex.div"})
    add(name, buildComplexArithmetic, 2);
  for (const char *name :
       {"complex.neg", "complex.conj", "complex.exp", "complex.log"})
    add(name, buildComplexArithmetic, 1);
  for (const char *name : {"complex.re", "complex.im", "complex.abs"})
    add(name, buildComplexToScalar, 1, scalar);
  for (const char *name : {"complex.eq", "complex.neq"})
    add(name, buildComplexToScalar, 2, scalar).resultTypes = types::i1;
  add("complex.create", buildComplexCreate, 2).containers = scalar;

  Recipe &bitcast =
      add("complex.bitcast", buildComplexBitcast, 1, scalar | complex);
  bitcast.containers = scalar | complex;
  bitcast.resultTypes = bitcast.usualTypes =
      types::arithFloat | types::i32 | types::i64;
}

} // namespace foldcheck::generators
