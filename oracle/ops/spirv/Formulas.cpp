// The formulas of SPIR-V's lanewise ops.

#include "../../smt/Formulas.h"
#include "Comparisons.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// The amount may have another width.
static Formula spirvShift(Bits (*shift)(const Bits &, const Bits &)) {
  return lanes([shift](Lane &x) {
    return poisonIf(x.asUnsigned(1) >= x.width(),
                    {shift(x.bits(0), resized(x.bits(1), x.width()))});
  });
}

void addSpirvFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Formula formula) {
    formulas.add(("spirv." + name).str(), std::move(formula));
  };
  add("IAdd", bitwise<std::plus<>>());
  add("ISub", bitwise<std::minus<>>());
  add("IMul", bitwise<std::multiplies<>>());
  add("SNegate", lanes([](Lane &x) { return SymbolicElement{-x.bits(0)}; }));
  constexpr bool isSigned = true;
  add("SDiv", division(isSigned, truncatedQuotient));
  add("UDiv", division(!isSigned, truncatedQuotient));
  add("SRem", division(isSigned, truncatedRemainder));
  add("UMod", division(!isSigned, truncatedRemainder));
  add("SMod", division(isSigned, [](Lane &x, const Integer &, const Integer &) {
        return SymbolicElement{smod(x.bits(0), x.bits(1))};
      }));

  for (const char *name : {"BitwiseAnd", "LogicalAnd"})
    add(name, bitwise<std::bit_and<>>());
  for (const char *name : {"BitwiseOr", "LogicalOr"})
    add(name, bitwise<std::bit_or<>>());
  for (const char *name : {"Not", "LogicalNot"})
    add(name, lanes([](Lane &x) { return SymbolicElement{~x.bits(0)}; }));
  add("BitwiseXor", bitwise<std::bit_xor<>>());
  add("ShiftLeftLogical", spirvShift(z3::shl));
  add("ShiftRightLogical", spirvShift(z3::lshr));
  add("ShiftRightArithmetic", spirvShift(z3::ashr));
  add("Select", selection());
  for (auto [name, predicate] : spirvComparisons)
    add(name,
        lanes([predicate](Lane &x) { return compareIntegers(x, predicate); }));
}

} // namespace foldcheck::oracle::smt
