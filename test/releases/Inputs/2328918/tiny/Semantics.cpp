// What the ops mean and how to generate them. This shares no code with the
// dialect: a mistake in shared code would be on both sides.

#include "Semantics.h"

using namespace foldcheck;
using oracle::Lane;

// A lane's integers have 128 bits, so nothing here overflows.
static oracle::Element distance(Lane &x) {
  oracle::Wide difference = x.asUnsigned(0) - x.asUnsigned(1);
  return x.wrap(difference < 0 ? -difference : difference);
}

static oracle::Element average(Lane &x) {
  return x.wrap((x.asUnsigned(0) + x.asUnsigned(1)) / 2);
}

std::vector<OpDefinition> tinyOps() {
  generators::Recipe binary = sameTypeRecipe(2, generators::types::signless);
  return {
      {"tiny.constant", {.meaning = constantIn("value")}},
      {"tiny.distance",
       {.meaning = oracle::lanewise({.integer = distance})},
       binary},
      {"tiny.average",
       {.meaning = oracle::lanewise({.integer = average})},
       binary},
  };
}

FOLDCHECK_SEMANTICS_PLUGIN(tinyOps);
