#include "Integers.h"

namespace foldcheck::oracle {

Meaning division(bool isSigned, DivisionRule rule, bool overflows) {
  return [=](Evaluation &e) {
    mapLanes(e, e.operands, {Domain::Raw}, [&](Lane &x) -> Element {
      Wide dividend = isSigned ? x.asSigned(0) : x.asUnsigned(0);
      Wide divisor = isSigned ? x.asSigned(1) : x.asUnsigned(1);
      if (!e.decides(x[1], "a divisor") ||
          !e.require(divisor != 0, "division by zero"))
        return {};
      if (overflows && divisor == -1 &&
          (!e.decides(x[0], "a dividend over -1") ||
           !e.require(fitsSigned(-dividend, x.width()),
                      "signed division overflows")))
        return {};
      if (x[0].isKnown())
        return rule(x, dividend, divisor);
      if (x[0].isPoison())
        return Element::poison();
      if (e.op->hasAttr("isExact"))
        e.decides(x[0], "an exact dividend");
      return {0, Element::State::Unknown};
    });
  };
}

Element compareIntegers(Lane &x, llvm::StringRef predicate) {
  if (predicate == "eq" || predicate == "ne")
    return x.boolean((x[0].bits == x[1].bits) == (predicate == "eq"));
  llvm::StringRef order = predicate;
  bool isSigned = order.consume_front("s");
  if (isSigned || order.consume_front("u")) {
    Wide a = isSigned ? x.asSigned(0) : x.asUnsigned(0);
    Wide b = isSigned ? x.asSigned(1) : x.asUnsigned(1);
    if (order == "lt")
      return x.boolean(a < b);
    if (order == "le")
      return x.boolean(a <= b);
    if (order == "gt")
      return x.boolean(a > b);
    if (order == "ge")
      return x.boolean(a >= b);
  }
  return x.evaluation.unsupported("the predicate " + predicate);
}

} // namespace foldcheck::oracle
