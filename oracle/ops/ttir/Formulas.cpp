// The formula of ttir.typecast.

#include "../tosa/Formulas.h"

namespace foldcheck::oracle::smt {

static SymbolicElement typecastLane(Lane &x) {
  if (!x.types[0].isFloat() || x.resultType.isFloat())
    return castLane(x);
  Integer whole =
      x.real(0).whole(Rounding::TowardZero).toInteger(x.resultType.width);
  x.exclude(
      x.real(0).isNan || !whole.fits(x.resultType),
      "ttir.typecast may take NaN or an out-of-range float to an integer");
  return x.wrap(whole);
}

static void typecastElements(Encoding &e) {
  if (e.operands[0].type == e.resultType())
    e.results = {e.operands[0]};
  else
    mapLanes(e, e.operands[0], Domain::Total, typecastLane);
}

void addTtirFormulas(Formulas &formulas) {
  formulas.add("ttir.typecast", {Formula::Kind::Lanewise, typecastElements});
}

} // namespace foldcheck::oracle::smt
