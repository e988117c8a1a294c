// The math dialect.

#include <foldcheck/generators/recipes/Families.h>

namespace foldcheck::generators {

static void buildFpowi(StepBuilder &step) {
  setFastmath(step);
  DataType exponent =
      step.otherType(types::i8 | types::i16 | types::i32 | types::i64,
                     types::arithAnyInteger, DataType::integer(8));
  step.addResultLikeLead(step.type());
  step.emit({step.lead(), step.operandLikeLead(1, exponent)});
}

void addMathRecipes(Recipes &recipes) {
  using namespace types;
  auto floating = [&](llvm::StringRef name, llvm::StringRef family,
                      unsigned operands, TypeSet result = 0) -> Recipe & {
    return recipes.add(arithRecipe(("math." + name).str(), family, operands,
                                   floats, setFastmath, result));
  };
  for (const char *name :
       {"absf", "ceil", "floor", "round", "roundeven", "trunc"})
    floating(name, "math exact", 1);
  floating("copysign", "math exact", 2);
  for (const char *name : {"clampf", "fma"})
    floating(name, "math exact", 3);
  for (const char *name : {"isfinite", "isinf", "isnan", "isnormal"})
    floating(name, "math exact", 1, i1);

  for (const char *name : {"exp", "exp2", "expm1", "log", "log2", "log10",
                           "log1p", "sqrt", "cbrt", "rsqrt", "erf", "erfc"})
    floating(name, "math powers", 1);
  floating("powf", "math powers", 2);
  Recipe &fpowi = floating("fpowi", "math powers", 1);
  fpowi.build = withStepBuilder(buildFpowi);
  fpowi.slots = 2;

  for (const char *name : {"sin", "cos", "tan", "asin", "acos", "atan"})
    floating(name, "math angles", 1);
  floating("atan2", "math angles", 2);
  recipes.add(arithRecipe("math.sincos", "math angles", 1, floats,
                          [](StepBuilder &step) {
                            setFastmath(step);
                            step.addResultLikeLead(step.type());
                          }));
  for (const char *name : {"sinh", "cosh", "tanh", "asinh", "acosh", "atanh"})
    floating(name, "math hyperbolic", 1);

  for (const char *name : {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"})
    recipes.add(arithRecipe(name, "math integers", 1, arithAnyInteger));
  recipes.add(arithRecipe("math.ipowi", "math integers", 2, arithAnyInteger));
}

} // namespace foldcheck::generators
