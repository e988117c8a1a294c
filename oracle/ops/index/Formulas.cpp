// The formulas of the index dialect.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

void addIndexFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule) {
    formulas.add(name, lanes(std::move(rule)));
  };
  formulas.add("index.add", bitwise<std::plus<>>());
  formulas.add("index.sub", bitwise<std::minus<>>());
  formulas.add("index.mul", bitwise<std::multiplies<>>());

  constexpr bool isSigned = true;
  formulas.add("index.divs", division(isSigned, truncatedQuotient));
  formulas.add("index.divu", division(!isSigned, truncatedQuotient));
  formulas.add("index.ceildivs", division(isSigned, ceilingQuotient));
  formulas.add("index.ceildivu", division(!isSigned, ceilingQuotient));
  formulas.add("index.floordivs", division(isSigned, floorQuotient));
  formulas.add("index.rems",
               division(isSigned, truncatedRemainder, /*overflows=*/false));
  formulas.add("index.remu", division(!isSigned, truncatedRemainder));

  add("index.maxs",
      [](Lane &x) { return x.wrap(maximum(x.asSigned(0), x.asSigned(1))); });
  add("index.mins",
      [](Lane &x) { return x.wrap(minimum(x.asSigned(0), x.asSigned(1))); });
  add("index.maxu", [](Lane &x) {
    return x.wrap(maximum(x.asUnsigned(0), x.asUnsigned(1)));
  });
  add("index.minu", [](Lane &x) {
    return x.wrap(minimum(x.asUnsigned(0), x.asUnsigned(1)));
  });
  add("index.cmp", [](Lane &x) {
    return compareIntegers(
        x, index::stringifyEnum(x.op<index::CmpOp>().getPred()));
  });

  formulas.add("index.and", bitwise<std::bit_and<>>());
  formulas.add("index.or", bitwise<std::bit_or<>>());
  formulas.add("index.xor", bitwise<std::bit_xor<>>());
  add("index.shl", [](Lane &x) {
    return poisonIf(shiftsTooFar(x), {shl(x.bits(0), x.bits(1))});
  });
  add("index.shrs", [](Lane &x) {
    return poisonIf(shiftsTooFar(x), {ashr(x.bits(0), x.bits(1))});
  });
  add("index.shru", [](Lane &x) {
    return poisonIf(shiftsTooFar(x), {lshr(x.bits(0), x.bits(1))});
  });

  add("index.casts", signExtension);
  add("index.castu", zeroExtension);
}

} // namespace foldcheck::oracle::smt
