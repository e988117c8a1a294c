// The formulas of the LLVM dialect's lanewise ops.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/Dialect/LLVMIR/LLVMInterfaces.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// Poison if the op has the unit attribute `promise`, and breaks it.
static SymbolicElement unlessBroken(Lane &x, StringRef promise,
                                    const Bool &isBroken,
                                    const SymbolicElement &value) {
  return poisonIf(both(truth(x.encoding.op->hasAttr(promise)), isBroken),
                  value);
}

static SymbolicElement unlessWrapped(Lane &x, const Bits &bits,
                                     const Bool &losesSigned,
                                     const Bool &losesUnsigned) {
  auto op = x.op<LLVM::IntegerOverflowFlagsInterface>();
  return poisonIf(either(both(truth(op.hasNoSignedWrap()), losesSigned),
                         both(truth(op.hasNoUnsignedWrap()), losesUnsigned)),
                  {bits});
}

template <typename Operator>
static Formula llvmArithmetic() {
  return lanes([](Lane &x) {
    Operator apply;
    Bits bits = apply(x.bits(0), x.bits(1));
    return unlessWrapped(
        x, bits, apply(x.asSigned(0), x.asSigned(1)) != Integer::ofSigned(bits),
        apply(x.asUnsigned(0), x.asUnsigned(1)) != Integer::ofUnsigned(bits));
  });
}

static SymbolicElement llvmQuotient(Lane &x, const Integer &a,
                                    const Integer &b) {
  return unlessBroken(x, "isExact", a % b != 0, x.wrap(a / b));
}

static Formula llvmShiftRight(Bits (*shift)(const Bits &, const Bits &)) {
  return lanes([shift](Lane &x) {
    Bits bits = shift(x.bits(0), x.bits(1));
    return poisonIf(
        shiftsTooFar(x),
        unlessBroken(x, "isExact", shl(bits, x.bits(1)) != x.bits(0), {bits}));
  });
}

void addLlvmFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule) {
    formulas.add(name, lanes(std::move(rule)));
  };
  formulas.add("llvm.add", llvmArithmetic<std::plus<>>());
  formulas.add("llvm.sub", llvmArithmetic<std::minus<>>());
  formulas.add("llvm.mul", llvmArithmetic<std::multiplies<>>());
  constexpr bool isSigned = true;
  formulas.add("llvm.sdiv", division(isSigned, llvmQuotient));
  formulas.add("llvm.udiv", division(!isSigned, llvmQuotient));
  formulas.add("llvm.srem", division(isSigned, truncatedRemainder));
  formulas.add("llvm.urem", division(!isSigned, truncatedRemainder));

  formulas.add("llvm.and", bitwise<std::bit_and<>>());
  formulas.add("llvm.xor", bitwise<std::bit_xor<>>());
  add("llvm.or", [](Lane &x) {
    return unlessBroken(x, "isDisjoint", (x.bits(0) & x.bits(1)) != 0,
                        {x.bits(0) | x.bits(1)});
  });
  add("llvm.shl", [](Lane &x) {
    Bits bits = shl(x.bits(0), x.bits(1));
    return poisonIf(shiftsTooFar(x),
                    unlessWrapped(x, bits, ashr(bits, x.bits(1)) != x.bits(0),
                                  lshr(bits, x.bits(1)) != x.bits(0)));
  });
  formulas.add("llvm.lshr", llvmShiftRight(z3::lshr));
  formulas.add("llvm.ashr", llvmShiftRight(z3::ashr));
  add("llvm.icmp", [](Lane &x) {
    auto predicate =
        x.encoding.op->getAttrOfType<LLVM::ICmpPredicateAttr>("predicate");
    return compareIntegers(x, LLVM::stringifyEnum(predicate.getValue()));
  });

  add("llvm.trunc", [](Lane &x) {
    Bits bits = resized(x.bits(0), x.resultType.width);
    return unlessWrapped(x, bits, x.asSigned(0) != Integer::ofSigned(bits),
                         x.asUnsigned(0) != Integer::ofUnsigned(bits));
  });
  add("llvm.zext", [](Lane &x) {
    return unlessBroken(x, "nonNeg", x.asSigned(0) < 0, zeroExtension(x));
  });
  add("llvm.sext", signExtension);

  formulas.add("llvm.bitcast", regroupsBits());
  formulas.add("llvm.shufflevector", moves());
  formulas.add("llvm.extractelement", moves({0}));
  formulas.add("llvm.insertelement", moves({0, 1}));
}

} // namespace foldcheck::oracle::smt
