// Patches to the float ops of arith, and to math.

#include "Patches.h"

namespace foldcheck::patches {

using namespace arith;

// fptosi(sitofp(x)) -> x
static Value integerRoundTrip(Site &site) {
  auto inner = producer<SIToFPOp>(site.operand(0));
  const llvm::fltSemantics *format = inner ? floatFormat(inner) : nullptr;
  if (!format)
    return {};
  unsigned room = site.isMended ? APFloat::semanticsPrecision(*format)
                                : APFloat::getSizeInBits(*format) - 1;
  return intWidth(inner.getIn()) <= room ? site.forward(inner.getIn())
                                         : Value();
}

// truncf(truncf(x)) -> truncf(x), where both round toward zero
static Value mergeTruncations(Site &site) {
  auto outer = cast<TruncFOp>(site.op);
  auto inner = producer<TruncFOp>(outer.getIn());
  if (!inner || !floatFormat(inner) || !floatFormat(outer) ||
      outer.getRoundingmode() != RoundingMode::toward_zero ||
      (site.isMended && inner.getRoundingmode() != RoundingMode::toward_zero))
    return {};
  return site.cloneWith(inner.getIn())->getResult(0);
}

// divf(x, 2^k) -> mulf(x, 2^-k)
static Value divideByPowerOfTwo(Site &site) {
  std::optional<APFloat> divisor = readFloatSplat(site.operand(1));
  if (!divisor || !floatFormat(site.result()) ||
      divisor->getExactLog2Abs() == INT_MIN)
    return {};
  APFloat inverse = APFloat::getOne(divisor->getSemantics()) / *divisor;
  if (site.isMended && !(inverse.isNormal() && divisor->isNormal()))
    return {};
  return make<MulFOp>(site, site.operand(0),
                      site.splat(inverse.bitcastToAPInt()));
}

// subf(-0.0, x) -> negf(x)
static Value subtractFromZero(Site &site) {
  std::optional<APFloat> zero = readFloatSplat(site.operand(0));
  if (!zero || !floatFormat(site.result()) ||
      !(site.isMended ? zero->isNegZero() : zero->isZero()))
    return {};
  return make<NegFOp>(site, site.operand(1));
}

// select(cmpf nnan ogt(x, c), x, c) -> maximumf(x, c)
static Value selectToMaximum(Site &site) {
  auto test = producer<CmpFOp>(site.operand(0));
  if (!test || test.getPredicate() != CmpFPredicate::OGT ||
      site.operand(1) != test.getLhs() || !floatFormat(site.result()) ||
      site.operand(2) != test.getRhs())
    return {};
  std::optional<APFloat> bound = readFloatSplat(test.getRhs());
  if (!bound || bound->isZero() || bound->isNaN() ||
      !bitEnumContainsAny(test.getFastmath(), site.isMended
                                                  ? FastMathFlags::nnan
                                                  : FastMathFlags::fast))
    return {};
  return site.create<MaximumFOp>(test.getOperands());
}

// cmpf(negf(a), negf(b)) -> cmpf(b, a)
static Value compareNegations(Site &site) {
  auto a = producer<NegFOp>(site.operand(0)),
       b = producer<NegFOp>(site.operand(1));
  if (!a || !b || !floatFormat(a))
    return {};
  CmpFPredicate predicate = cast<CmpFOp>(site.op).getPredicate();
  if (!site.isMended && predicate == CmpFPredicate::UGE)
    predicate = CmpFPredicate::OGE;
  return make<CmpFOp>(site, predicate, b.getOperand(), a.getOperand());
}

// powf nsz ninf(x, 0.5) -> sqrt(x)
static Value powerToRoot(Site &site) {
  std::optional<APFloat> exponent = readFloatSplat(site.operand(1));
  if (!exponent || !floatFormat(site.result()) ||
      !exponent->isExactlyValue(0.5) || !site.hasFlags(FastMathFlags::nsz) ||
      (site.isMended && !site.hasFlags(FastMathFlags::ninf)))
    return {};
  return make<math::SqrtOp>(site, site.operand(0));
}

// fpowi(x, 2) -> mulf(x, x)
static Value powerToSquare(Site &site) {
  Bits exponent = readSplat(site.operand(1));
  if (!exponent || !floatFormat(site.result()) ||
      (site.isMended ? *exponent : exponent->abs()).getSExtValue() != 2)
    return {};
  return make<MulFOp>(site, site.operand(0), site.operand(0));
}

// ctlz(extui(x)) -> extui(ctlz(x)) + the added bits
static Value narrowLeadingZeros(Site &site) {
  auto inner = producer<ExtUIOp>(site.operand(0));
  if (!inner)
    return {};
  unsigned narrow = intWidth(inner.getIn()), wide = intWidth(inner);
  Value count = make<math::CountLeadingZerosOp>(site, inner.getIn());
  APInt added(wide, site.isMended ? wide - narrow : narrow);
  return make<AddIOp>(site, site.create<ExtUIOp>(count), site.splat(added));
}

// absf(mulf(x, x)) -> mulf(x, x)
static Value magnitudeOfSquare(Site &site) {
  Operation *inner = site.operand(0).getDefiningOp();
  if (!isa_and_present<MulFOp, DivFOp, AddFOp>(inner) ||
      (site.isMended && isa<AddFOp>(inner)) ||
      inner->getOperand(0) != inner->getOperand(1) ||
      cast<ArithFastMathInterface>(inner).getFastMathFlagsAttr().getValue() !=
          FastMathFlags::none)
    return {};
  return site.operand(0);
}

static const PatchList floatPatches = {
    {"IntegerRoundTrip", "arith.fptosi", integerRoundTrip,
     "takes the float's width for its precision"},
    {"MergeTruncations", "arith.truncf", mergeTruncations,
     "ignores the inner rounding"},
    {"DivideByPowerOfTwo", "arith.divf", divideByPowerOfTwo,
     "the reciprocal overflows"},
    {"SubtractFromZero", "arith.subf", subtractFromZero, "takes either zero"},
    {"SelectToMaximum", "arith.select", selectToMaximum,
     "takes any flag for nnan"},
    {"CompareNegations", "arith.cmpf", compareNegations,
     "one wrong row in a table of predicates"},
    {"PowerToRoot", "math.powf", powerToRoot, "forgets ninf"},
    {"PowerToSquare", "math.fpowi", powerToSquare, "ignores the sign"},
    {"NarrowLeadingZeros", "math.ctlz", narrowLeadingZeros,
     "assumes that the width doubles"},
    {"MagnitudeOfSquare", "math.absf", magnitudeOfSquare, "takes a sum too"},
};

} // namespace foldcheck::patches
