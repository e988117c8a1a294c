// The index dialect, which has only scalars.

#include <foldcheck/generators/recipes/Families.h>

#include "mlir/Dialect/Index/IR/IndexAttrs.h"

namespace foldcheck::generators {

static void buildIndexComparison(Draft &draft) {
  namespace dialect = mlir::index;
  auto predicate = static_cast<dialect::IndexCmpPredicate>(
      draft.option(dialect::getMaxEnumValForIndexCmpPredicate() + 1));
  draft.set("pred",
            draft.builder().getAttr<dialect::IndexCmpPredicateAttr>(predicate));
  draft.addResultLikeLead(DataType::boolean());
  draft.emit(peersOf(draft, 2));
}

static void buildIndexConversion(Draft &draft) {
  draft.addResultLikeLead(draft.convertedType());
  draft.emit(draft.lead());
}

static void buildIndexSize(Draft &draft) {
  draft.addResultLikeLead(DataType::index());
  draft.emit({});
}

void addIndexRecipes(Recipes &recipes) {
  recipes.companions = {"index.constant", "index.bool.constant"};
  auto add = [&](llvm::StringRef name, unsigned operands = 2) -> Recipe & {
    return recipes.add(elementwiseRecipe(("index." + name).str(), operands,
                                         types::index, containers::scalar));
  };
  for (const char *name : {"add", "sub", "mul", "divs", "divu", "ceildivs",
                           "ceildivu", "floordivs", "rems", "remu", "maxs",
                           "maxu", "mins", "minu", "and", "or", "xor"})
    add(name);
  for (const char *name : {"shl", "shrs", "shru"})
    add(name).domain = shiftDomain;

  Recipe &comparison = add("cmp");
  comparison.build = buildIndexComparison;
  comparison.resultTypes = types::i1;

  Recipe &size = add("sizeof", 1);
  size.build = buildIndexSize;
  size.isElementwise = false;

  for (const char *name : {"casts", "castu"}) {
    Recipe &cast = add(name, 1);
    cast.build = buildIndexConversion;
    cast.usualTypes = types::arithInteger;
    // The verifier takes signed and unsigned scalars, which no constant holds.
    cast.widerTypes = cast.resultTypes = types::arithAnyInteger;
    cast.converts = [](DataType from, DataType to) {
      return to.isIn(from.isIn(types::index) ? types::signless : types::index);
    };
    cast.usuallyConverts = [](DataType, DataType to) {
      return to.isIn(types::arithInteger);
    };
  }
}

} // namespace foldcheck::generators
