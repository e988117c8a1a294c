// Wrong folds and identities of the arith dialect.

#include "Rules.h"

namespace foldcheck::planted {

using arith::CmpIPredicate;

static Value ceilDivNegatesMin(Site &site) {
  unsigned width = intWidth(site.result());
  if (width < 8)
    return {};
  return site.map(2, [&](ArrayRef<APInt> x) -> Bits {
    if (x[1].isZero() || (x[0].isMinSignedValue() && x[1].isAllOnes()))
      return {};
    if (!x[0].isNegative() || x[1].isNegative())
      return llvm::APIntOps::RoundingSDiv(x[0], x[1], APInt::Rounding::UP);
    APInt magnitude = -x[0];
    return -(site.isMended ? magnitude.udiv(x[1]) : magnitude.sdiv(x[1]));
  });
}

// addi(addi(x, a), b) -> addi(x, a + b)
static Value addPairKeepsNsw(Site &site) {
  auto outer = cast<arith::AddIOp>(site.op);
  auto inner = producer<arith::AddIOp>(outer.getLhs());
  if (!inner || !intWidth(outer))
    return {};
  Bits first = readSplat(inner.getRhs()), second = readSplat(outer.getRhs());
  if (!first || !second)
    return {};
  bool overflows = false;
  APInt sum = first->sadd_ov(*second, overflows);
  auto flags = inner.getOverflowFlags() & outer.getOverflowFlags();
  if (overflows && site.isMended)
    flags = arith::bitEnumClear(flags, arith::IntegerOverflowFlags::nsw);
  return arith::AddIOp::create(site.rewriter, outer.getLoc(), inner.getLhs(),
                               site.splat(sum), flags);
}

// shrui(shrui(x, a), b) -> shrui(x, a + b)
static Value shiftsAddUpToWidth(Site &site) {
  auto inner = producer<arith::ShRUIOp>(site.operand(0));
  unsigned width = intWidth(site.result());
  if (!inner || width < 8)
    return {};
  Bits first = readSplat(inner.getRhs()), second = readSplat(site.operand(1));
  if (!first || !second || first->uge(width) || second->uge(width))
    return {};
  APInt sum = *first + *second;
  if (site.isMended ? sum.uge(width) : sum.ugt(width))
    return site.splat(APInt::getZero(width));
  return site.create<arith::ShRUIOp>({inner.getLhs(), site.splat(sum)});
}

// divsi exact (x, 2^k) -> shrsi(x, k)
static Value minIsPowerOfTwo(Site &site) {
  Bits divisor = readSplat(site.operand(1));
  if (intWidth(site.result()) < 8 ||
      !cast<arith::DivSIOp>(site.op).getIsExact() || !divisor ||
      !divisor->isPowerOf2() || (site.isMended && divisor->isNegative()))
    return {};
  APInt amount(divisor->getBitWidth(), divisor->logBase2());
  return site.create<arith::ShRSIOp>({site.operand(0), site.splat(amount)});
}

static Value compare(Site &site, CmpIPredicate predicate, Value lhs,
                     Value rhs) {
  return arith::CmpIOp::create(site.rewriter, site.op->getLoc(), predicate, lhs,
                               rhs);
}

// cmpi(c, x) -> cmpi(x, c)
static Value swappedUgeIsUlt(Site &site) {
  auto op = cast<arith::CmpIOp>(site.op);
  if (!Constant::read(op.getLhs()) || Constant::read(op.getRhs()))
    return {};
  using enum CmpIPredicate;
  const std::pair<CmpIPredicate, CmpIPredicate> swaps[] = {
      {slt, sgt}, {sle, sge}, {sgt, slt}, {sge, sle},
      {ult, ugt}, {ule, uge}, {ugt, ult}, {uge, site.isMended ? ule : ult},
      {eq, eq},   {ne, ne}};
  for (auto [before, after] : swaps)
    if (before == op.getPredicate())
      return compare(site, after, op.getRhs(), op.getLhs());
  return {};
}

// cmpi(extui(a), extui(b)) -> cmpi(a, b)
static Value narrowedCompareStaysSigned(Site &site) {
  auto lhs = producer<arith::ExtUIOp>(site.operand(0));
  auto rhs = producer<arith::ExtUIOp>(site.operand(1));
  CmpIPredicate predicate = cast<arith::CmpIOp>(site.op).getPredicate();
  using enum CmpIPredicate;
  if (!lhs || !rhs || lhs.getIn().getType() != rhs.getIn().getType() ||
      (site.isMended && llvm::is_contained({slt, sle, sgt, sge}, predicate)))
    return {};
  return compare(site, predicate, lhs.getIn(), rhs.getIn());
}

// xori(cmpi(a, b), true) -> the inverse cmpi(a, b)
static Value sharedCompareInverted(Site &site) {
  auto test = producer<arith::CmpIOp>(site.operand(0));
  Bits mask = readSplat(site.operand(1));
  if (!test || !mask || mask->isZero() || (site.isMended && !test->hasOneUse()))
    return {};
  site.rewriter.modifyOpInPlace(test, [&] {
    test.setPredicate(arith::invertPredicate(test.getPredicate()));
  });
  return test;
}

// select(cmpi(a, b), subi(b, a), subi(a, b)) -> subi(max(a, b), min(a, b))
static Value distanceAlwaysSigned(Site &site) {
  auto test = producer<arith::CmpIOp>(site.operand(0));
  auto up = producer<arith::SubIOp>(site.operand(1));
  auto down = producer<arith::SubIOp>(site.operand(2));
  if (!test || !up || !down)
    return {};
  Value a = test.getLhs(), b = test.getRhs();
  bool isUnsigned = test.getPredicate() == CmpIPredicate::ult;
  if (up.getLhs() != b || up.getRhs() != a || down.getLhs() != a ||
      down.getRhs() != b || (site.isMended && isUnsigned) ||
      !(isUnsigned || test.getPredicate() == CmpIPredicate::slt))
    return {};
  return site.create<arith::SubIOp>({site.create<arith::MaxSIOp>({a, b}),
                                     site.create<arith::MinSIOp>({a, b})});
}

// cmpf(x, x) -> true or false
static Value selfUneIsFalse(Site &site) {
  using enum arith::CmpFPredicate;
  auto op = cast<arith::CmpFOp>(site.op);
  if (op.getLhs() != op.getRhs())
    return {};
  if (llvm::is_contained({UEQ, UGE, ULE}, op.getPredicate()))
    return site.splat(APInt(1, 1));
  if (llvm::is_contained({OGT, OLT, site.isMended ? ONE : UNE},
                         op.getPredicate()))
    return site.splat(APInt(1, 0));
  return {};
}

// mulf nnan nsz (x, 0) -> 0
static Value mulZeroForgetsNsz(Site &site) {
  std::optional<APFloat> factor = readFloatSplat(site.operand(1));
  if (!factor || !factor->isZero() ||
      !site.hasFlags(arith::FastMathFlags::nnan) ||
      (site.isMended && !site.hasFlags(arith::FastMathFlags::nsz)))
    return {};
  return site.operand(1);
}

// divf(x, 2^k) -> mulf(x, 2^-k)
static Value reciprocalOverflows(Site &site) {
  std::optional<APFloat> divisor = readFloatSplat(site.operand(1));
  if (!divisor || divisor->getExactLog2Abs() == INT_MIN)
    return {};
  APFloat inverse = APFloat::getOne(divisor->getSemantics()) / *divisor;
  if (site.isMended && inverse.isInfinity())
    return {};
  return site.create<arith::MulFOp>(
      {site.operand(0), site.splat(inverse.bitcastToAPInt())});
}

static Value tiesAwayGoToEven(Site &site) {
  using enum arith::RoundingMode;
  APFloat::roundingMode mode = nearestEven;
  auto asked = cast<arith::TruncFOp>(site.op).getRoundingmode();
  if (asked == downward)
    mode = APFloat::rmTowardNegative;
  else if (asked == upward)
    mode = APFloat::rmTowardPositive;
  else if (asked == toward_zero)
    mode = APFloat::rmTowardZero;
  else if (asked == to_nearest_away && site.isMended)
    mode = APFloat::rmNearestTiesToAway;
  return site.mapFloats(1, [&](ArrayRef<APFloat> x) {
    return convertTo(x[0], *floatFormat(site.result()), mode);
  });
}

// truncf(extf(x)) -> truncf(x)
static Value truncDropsRoundingMode(Site &site) {
  auto inner = producer<arith::ExtFOp>(site.operand(0));
  if (!inner || !floatFormat(inner.getIn()) || !floatFormat(site.result()) ||
      APFloat::getSizeInBits(*floatFormat(inner.getIn())) <=
          APFloat::getSizeInBits(*floatFormat(site.result())))
    return {};
  return site.isMended ? site.cloneWith(inner.getIn())->getResult(0)
                       : site.create<arith::TruncFOp>(inner.getIn());
}

// truncf(truncf(x)) -> truncf(x), when both round the same way
static Value truncPairRoundsOnce(Site &site) {
  auto inner = producer<arith::TruncFOp>(site.operand(0));
  auto mode = cast<arith::TruncFOp>(site.op).getRoundingmode();
  using enum arith::RoundingMode;
  bool isDirected = mode == downward || mode == upward || mode == toward_zero;
  if (!inner || !floatFormat(inner) || !floatFormat(site.result()) ||
      inner.getRoundingmode() != mode || (site.isMended && !isDirected))
    return {};
  return site.cloneWith(inner.getIn())->getResult(0);
}

std::vector<Rule> arithFaults() {
  return {
      {"ceildiv-negates-min", "arith.ceildivsi",
       "The minimum's magnitude is divided as signed", ceilDivNegatesMin},
      {"add-pair-keeps-nsw", "arith.addi",
       "nsw stays when the constants' sum overflows", addPairKeepsNsw},
      {"shifts-add-up-to-width", "arith.shrui",
       "A merged shift by the width is poison", shiftsAddUpToWidth},
      {"min-is-power-of-two", "arith.divsi",
       "Exact division by the minimum becomes a shift", minIsPowerOfTwo},
      {"swapped-uge-is-ult", "arith.cmpi", "One of ten swaps is wrong",
       swappedUgeIsUlt},
      {"narrowed-compare-stays-signed", "arith.cmpi,arith.extui",
       "A signed predicate survives the removal of two extui",
       narrowedCompareStaysSigned},
      {"shared-compare-inverted", "arith.xori,arith.cmpi",
       "A comparison with other uses is changed in place",
       sharedCompareInverted},
      {"distance-always-signed", "arith.select,arith.cmpi,arith.subi",
       "An unsigned distance uses the signed max and min",
       distanceAlwaysSigned},
      {"self-une-is-false", "arith.cmpf", "une is mistaken for one",
       selfUneIsFalse},
      {"mul-zero-forgets-nsz", "arith.mulf", "x * 0 becomes 0 under nnan alone",
       mulZeroForgetsNsz},
      {"reciprocal-overflows", "arith.divf",
       "A subnormal power of two has no reciprocal", reciprocalOverflows},
      {"ties-away-go-to-even", "arith.truncf",
       "to_nearest_away rounds ties to even", tiesAwayGoToEven},
      {"trunc-drops-rounding-mode", "arith.truncf,arith.extf",
       "The new truncf has no rounding mode", truncDropsRoundingMode},
      {"trunc-pair-rounds-once", "arith.truncf",
       "Two roundings to nearest become one", truncPairRoundsOnce},
  };
}

} // namespace foldcheck::planted
