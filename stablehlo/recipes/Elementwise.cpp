#include "OpDraft.h"

using namespace mlir;

namespace foldcheck::stablehlo {

static void buildCompare(OpDraft &op) {
  static constexpr std::array directions = {"EQ", "NE", "GE", "GT", "LE", "LT"};
  op.set("comparison_direction",
         op.parse(Twine("<comparison_direction ") +
                  directions[op.step.option(directions.size())] + ">"));
  StringRef kind = op.type.isIn(kinds::real)  ? "FLOAT"
                   : op.type.minInteger() < 0 ? "SIGNED"
                                              : "UNSIGNED";
  unsigned choice = op.step.option(3);
  if (choice == 2 && op.type.isFloat())
    kind = "TOTALORDER";
  else
    op.complexOperands = 2;
  if (choice > 0)
    op.set("compare_type", op.parse("<comparison_type " + kind + ">"));
  op.givesReal = true;
  op.emit(generators::peersOf(op.step, 2), DataType::boolean(), op.shape);
}

static void buildSelect(OpDraft &op) {
  auto arms = generators::peersOf(op.step, 2);
  Value condition = op.step.option(4) == 3
                        ? op.step.tensorOperand(2, DataType::boolean(), {})
                        : op.step.operandLikeLead(2, DataType::boolean());
  op.emit({condition, arms[0], arms[1]}, op.shape);
}

static void buildClamp(OpDraft &op) {
  auto bound = [&](unsigned slot) {
    return op.step.option(2) ? op.peer(slot, {})
                             : op.step.operandLikeLead(slot, op.type);
  };
  op.emit({bound(1), op.step.lead(), bound(2)}, op.shape);
}

static void buildConvert(OpDraft &op) {
  DataType to = op.step.convertedType();
  op.complexOperands = op.step.knownName == "stablehlo.convert";
  op.givesReal = !to.isIn(generators::types::f32 | generators::types::f64) ||
                 op.choices.percent(50);
  op.emit(op.step.lead(), to, op.shape);
}

static void buildBitcast(OpDraft &op) {
  DataType to = op.step.convertedType();
  Shape shape = op.shape;
  if (to.width < op.type.width)
    shape.push_back(op.type.width / to.width);
  else if (to.width > op.type.width && op.rank > 0 &&
           shape.back() * op.type.width == to.width)
    shape.pop_back();
  else if (to.width > op.type.width)
    to = op.type;
  op.isStatic = true;
  op.emit(op.step.lead(), to, shape);
}

static void buildReducePrecision(OpDraft &op) {
  const oracle::FloatFormat &format = *op.type.format;
  for (auto [name, least, own] :
       {std::tuple("exponent_bits", 1, format.exponentBits),
        std::tuple("mantissa_bits", 0, format.fractionBits)})
    op.set(name,
           op.builder.getI32IntegerAttr(static_cast<int32_t>(
               op.choices.percent(40) ? own
                                      : op.choices.between(least, own + 1))));
  op.emit(op.step.lead(), op.shape);
}

/// The types that a recipe of the simplest kind takes besides its real ones.
enum class Complexes { None, Kept, MadeReal };

static void addSameType(Recipes &recipes, StringRef family, TypeSet types,
                        unsigned operands, Complexes complexes,
                        std::initializer_list<StringRef> names) {
  auto build = [=](OpDraft &op) {
    op.complexOperands = complexes == Complexes::None ? 0 : operands;
    op.givesReal = complexes == Complexes::MadeReal;
    op.emit(generators::peersOf(op.step, operands), op.shape);
  };
  for (StringRef name : names) {
    Recipe &recipe = addRecipe(recipes, name, family, types, build, operands);
    recipe.isElementwise = true;
    if (name.starts_with("shift"))
      recipe.domain = generators::shiftDomain;
  }
}

void addElementwiseRecipes(Recipes &recipes) {
  using namespace kinds;
  using enum Complexes;
  addSameType(recipes, "arithmetic", any, 2, Kept,
              {"add", "multiply", "maximum", "minimum"});
  addSameType(recipes, "arithmetic", number, 2, Kept,
              {"subtract", "divide", "power"});
  addSameType(recipes, "arithmetic", number, 2, None, {"remainder"});
  addSameType(recipes, "arithmetic", number, 1, Kept, {"negate"});
  addSameType(recipes, "arithmetic", signedInteger | real, 1, Kept, {"sign"});
  addSameType(recipes, "arithmetic", signedInteger | real, 1, MadeReal,
              {"abs"});
  addSameType(recipes, "bits", boolean | integer, 2, None,
              {"and", "or", "xor"});
  addSameType(recipes, "bits", boolean | integer, 1, None, {"not"});
  addSameType(recipes, "bits", integer, 1, None,
              {"popcnt", "count_leading_zeros"});
  addSameType(recipes, "bits", integer, 2, None,
              {"shift_left", "shift_right_arithmetic", "shift_right_logical"});
  addSameType(recipes, "functions", real, 2, Kept, {"atan2"});
  addSameType(recipes, "functions", real, 1, Kept,
              {"cbrt", "sqrt", "rsqrt", "exponential", "exponential_minus_one",
               "log", "log_plus_one", "logistic", "sine", "cosine", "tan",
               "tanh"});
  addSameType(recipes, "functions", real, 1, None,
              {"ceil", "floor", "round_nearest_afz", "round_nearest_even"});
  addSameType(recipes, "complex", floats, 1, MadeReal, {"real", "imag"});
  addSameType(recipes, "complex", groups::f32 | groups::f64, 2, None,
              {"complex"});
  addRecipe(recipes, "reduce_precision", "functions",
            groups::f16 | groups::bf16 | groups::f32 | groups::f64,
            buildReducePrecision);
  addRecipe(recipes, "is_finite", "choices", real, [](OpDraft &op) {
    op.emit(op.step.lead(), DataType::boolean(), op.shape);
  }).resultTypes = boolean;

  Recipe &compare =
      addRecipe(recipes, "compare", "choices", any, buildCompare, 2);
  compare.resultTypes = boolean;
  compare.isElementwise = true;
  Recipe &select = addRecipe(recipes, "select", "choices", any, buildSelect, 2);
  select.slots = 3;
  select.hasCondition = true;
  addRecipe(recipes, "clamp", "choices", any, buildClamp).slots = 3;

  auto conversion = [&](StringRef name, TypeSet from, void (*build)(OpDraft &),
                        bool (*converts)(DataType, DataType)) -> Recipe & {
    Recipe &recipe = addRecipe(recipes, name, "conversions", from, build);
    recipe.converts = converts;
    recipe.isElementwise = build == buildConvert;
    return recipe;
  };
  conversion("convert", any & ~quantized, buildConvert,
             [](DataType, DataType to) {
               return isStablehloType(to) && !to.isQuantized;
             });
  conversion("uniform_quantize", groups::f32 | quantized, buildConvert,
             [](DataType, DataType to) { return to.isQuantized; });
  conversion("uniform_dequantize", quantized, buildConvert,
             [](DataType, DataType to) { return to.isIn(groups::f32); });
  conversion("bitcast_convert", any, buildBitcast,
             [](DataType from, DataType to) {
               return isStablehloType(to) && from.width <= 8 * to.width &&
                      (from.width % to.width == 0 ||
                       to.width % from.width == 0);
             })
      .keepsRank = false;
}

} // namespace foldcheck::stablehlo
