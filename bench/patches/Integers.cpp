// Patches to the integer ops of arith.

#include "Patches.h"

namespace foldcheck::patches {

using namespace arith;
using Overflow = IntegerOverflowFlags;

static bool promises(Overflow flags, Overflow wanted) {
  return bitEnumContainsAll(flags, wanted);
}

/// A constant amount that a shift of its type can take.
static std::optional<unsigned> readAmount(Value value) {
  Bits amount = readSplat(value);
  if (!amount || amount->uge(intWidth(value)))
    return std::nullopt;
  return amount->getZExtValue();
}

// shrui(shli(x, c), c) -> andi(x, the low bits)
static Value shiftPairToMask(Site &site) {
  auto inner = producer<ShLIOp>(site.operand(0));
  std::optional<unsigned> amount = readAmount(site.operand(1));
  if (!inner || !amount || amount != readAmount(inner.getRhs()))
    return {};
  unsigned width = intWidth(inner);
  APInt mask = APInt::getLowBitsSet(width, width - *amount);
  if (!site.isMended && width > 32)
    mask = mask.trunc(32).zext(width);
  return make<AndIOp>(site, inner.getLhs(), site.splat(mask));
}

// shli(shli(x, a), b) -> shli(x, a + b)
static Value mergeLeftShifts(Site &site) {
  auto inner = producer<ShLIOp>(site.operand(0));
  auto a = inner ? readAmount(inner.getRhs()) : std::nullopt,
       b = readAmount(site.operand(1));
  if (!a || !b)
    return {};
  unsigned width = intWidth(inner);
  if (*a + *b > width - site.isMended)
    return site.splat(APInt::getZero(width));
  return make<ShLIOp>(site, inner.getLhs(), site.splat(APInt(width, *a + *b)));
}

// muli(muli(x, a), b) -> muli(x, a * b)
static Value mergeFactors(Site &site) {
  auto inner = producer<MulIOp>(site.operand(0));
  Bits a = inner ? readSplat(inner.getRhs()) : Bits(),
       b = readSplat(site.operand(1));
  if (!a || !b || !intWidth(inner))
    return {};
  Overflow flags = cast<MulIOp>(site.op).getOverflowFlags();
  return make<MulIOp>(site, inner.getLhs(), site.splat(*a * *b),
                      site.isMended ? Overflow::none : flags);
}

// divsi exact(x, 2^k) -> shrsi(x, k)
static Value exactDivToShift(Site &site) {
  Bits divisor = readSplat(site.operand(1));
  if (!cast<DivSIOp>(site.op).getIsExact() || !intWidth(site.result()) ||
      !divisor || !divisor->isPowerOf2() ||
      (site.isMended && divisor->isNegative()))
    return {};
  APInt amount(divisor->getBitWidth(), divisor->logBase2());
  return make<ShRSIOp>(site, site.operand(0), site.splat(amount));
}

// ori(andi(x, m), andi(x, ~m)) -> x
static Value joinComplementaryMasks(Site &site) {
  auto left = producer<AndIOp>(site.operand(0)),
       right = producer<AndIOp>(site.operand(1));
  if (!left || !right || (site.isMended && left.getLhs() != right.getLhs()))
    return {};
  Bits m = readSplat(left.getRhs()), n = readSplat(right.getRhs());
  return m && n && *m == ~*n ? left.getLhs() : Value();
}

// ori(andi(x, m), andi(y, ~m)) -> xori(andi(xori(x, y), m), y)
static Value maskedMerge(Site &site) {
  auto left = producer<AndIOp>(site.operand(0)),
       right = producer<AndIOp>(site.operand(1));
  if (!left || !right)
    return {};
  auto m = Constant::read(left.getRhs()), n = Constant::read(right.getRhs());
  if (!m || !n || m->elements.empty() || m->elements[0] != ~n->elements[0])
    return {};
  if (site.isMended && !(readSplat(left.getRhs()) && readSplat(right.getRhs())))
    return {};
  Value difference = make<XOrIOp>(site, left.getLhs(), right.getLhs());
  return make<XOrIOp>(site, make<AndIOp>(site, difference, left.getRhs()),
                      right.getLhs());
}

// addi(shli(x, a), shrui(x, width - a)) -> ori of the two
static Value addOfRotationHalves(Site &site) {
  auto left = producer<ShLIOp>(site.operand(0));
  Operation *right = site.operand(1).getDefiningOp();
  if (!left || !isa_and_present<ShRUIOp, ShRSIOp>(right) ||
      right->getOperand(0) != left.getLhs() ||
      (site.isMended && isa<ShRSIOp>(right)))
    return {};
  auto a = readAmount(left.getRhs()), b = readAmount(right->getOperand(1));
  if (!a || !b || *a + *b != intWidth(left))
    return {};
  return site.create<OrIOp>(site.op->getOperands());
}

// andi(shrui(shli(x, a), b), low bits) -> shrui(shli(x, a), b)
static Value maskAfterBitField(Site &site) {
  auto down = producer<ShRUIOp>(site.operand(0));
  auto up = down ? producer<ShLIOp>(down.getLhs()) : nullptr;
  Bits mask = readSplat(site.operand(1));
  if (!up || !mask || !mask->isMask())
    return {};
  auto a = readAmount(up.getRhs()), b = readAmount(down.getRhs());
  if (!a || !b)
    return {};
  unsigned dropped = site.isMended ? *b : *a;
  return mask->countr_one() + dropped == intWidth(up) ? Value(down) : Value();
}

static bool isEquality(CmpIPredicate predicate) {
  return predicate == CmpIPredicate::eq || predicate == CmpIPredicate::ne;
}

// cmpi(subi(a, b), 0) -> cmpi(a, b)
static Value compareDifference(Site &site) {
  CmpIPredicate predicate = cast<CmpIOp>(site.op).getPredicate();
  auto inner = producer<SubIOp>(site.operand(0));
  Bits zero = readSplat(site.operand(1));
  if (!inner || !zero || !zero->isZero() ||
      (site.isMended && !isEquality(predicate)))
    return {};
  return make<CmpIOp>(site, predicate, inner.getLhs(), inner.getRhs());
}

// cmpi eq(extsi(x), c) -> cmpi eq(x, trunc c)
static Value compareExtended(Site &site) {
  CmpIPredicate predicate = cast<CmpIOp>(site.op).getPredicate();
  auto inner = producer<ExtSIOp>(site.operand(0));
  Bits bound = readSplat(site.operand(1));
  if (!inner || !bound || !isEquality(predicate))
    return {};
  unsigned width = intWidth(inner.getIn());
  if (site.isMended ? !bound->isSignedIntN(width) : !bound->isIntN(width))
    return {};
  return make<CmpIOp>(
      site, predicate, inner.getIn(),
      site.constant(inner.getIn().getType(), bound->trunc(width)));
}

// andi(cmpi sge(x, low), cmpi slt(x, high)) -> cmpi ult(x - low, high - low)
static Value rangeCheck(Site &site) {
  auto from = producer<CmpIOp>(site.operand(0)),
       to = producer<CmpIOp>(site.operand(1));
  if (!from || !to || from.getLhs() != to.getLhs() ||
      from.getPredicate() != CmpIPredicate::sge ||
      to.getPredicate() != CmpIPredicate::slt)
    return {};
  Bits low = readSplat(from.getRhs()), high = readSplat(to.getRhs());
  if (!low || !high || !(site.isMended ? low->slt(*high) : low->ult(*high)))
    return {};
  return make<CmpIOp>(site, CmpIPredicate::ult,
                      make<SubIOp>(site, from.getLhs(), from.getRhs()),
                      site.constant(to.getLhs().getType(), *high - *low));
}

// trunci(shrui(extui(x), c)) -> shrui(x, c)
static Value narrowShift(Site &site) {
  auto shift = producer<ShRUIOp>(site.operand(0));
  auto wide = shift ? producer<ExtUIOp>(shift.getLhs()) : nullptr;
  if (!wide || !site.forward(wide.getIn()))
    return {};
  unsigned width = intWidth(site.result());
  std::optional<unsigned> amount = readAmount(shift.getRhs());
  if (!amount || *amount > width - site.isMended)
    return {};
  return make<ShRUIOp>(site, wide.getIn(), site.splat(APInt(width, *amount)));
}

// extsi(trunci nsw(x)) -> x
static Value extendLosslessTrunc(Site &site) {
  auto inner = producer<TruncIOp>(site.operand(0));
  if (!inner || inner.getOverflowFlags() == Overflow::none ||
      (site.isMended && !promises(inner.getOverflowFlags(), Overflow::nsw)))
    return {};
  return site.forward(inner.getIn());
}

// select(cmpi sgt(a, b), a, b) -> maxsi(a, b)
static Value selectToMax(Site &site) {
  auto test = producer<CmpIOp>(site.operand(0));
  if (!test || test.getPredicate() != CmpIPredicate::sgt)
    return {};
  bool isStraight =
      site.operand(1) == test.getLhs() && site.operand(2) == test.getRhs();
  bool isCrossed =
      site.operand(2) == test.getLhs() && site.operand(1) == test.getRhs();
  if (!isStraight && (site.isMended || !isCrossed))
    return {};
  return site.create<MaxSIOp>(test.getOperands());
}

// divui(divui(x, a), b) -> divui(x, a * b)
static Value mergeDivisors(Site &site) {
  auto inner = producer<DivUIOp>(site.operand(0));
  Bits a = inner ? readSplat(inner.getRhs()) : Bits(),
       b = readSplat(site.operand(1));
  if (!a || !b || !intWidth(inner))
    return {};
  bool overflows = false;
  APInt product = a->umul_ov(*b, overflows);
  if (product.isZero() || (site.isMended && overflows))
    return {};
  return make<DivUIOp>(site, inner.getLhs(), site.splat(product));
}

// remui(muli nuw(x, k * d), d) -> 0
static Value remainderOfMultiple(Site &site) {
  auto inner = producer<MulIOp>(site.operand(0));
  Bits factor = inner ? readSplat(inner.getRhs()) : Bits(),
       divisor = readSplat(site.operand(1));
  if (!factor || !divisor || divisor->isZero() || !intWidth(inner) ||
      !factor->urem(*divisor).isZero() ||
      inner.getOverflowFlags() == Overflow::none ||
      (site.isMended && !promises(inner.getOverflowFlags(), Overflow::nuw)))
    return {};
  return site.splat(APInt::getZero(intWidth(inner)));
}

// addi(x, x) -> shli(x, 1)
static Value doubleToShift(Site &site) {
  unsigned width = intWidth(site.result());
  if (site.operand(0) != site.operand(1) || width < (site.isMended ? 2 : 1))
    return {};
  return make<ShLIOp>(site, site.operand(0), site.splat(APInt(width, 1)));
}

// index_cast(index_cast(x)) -> extsi(x)
static Value castThroughIndex(Site &site) {
  Operation *inner = site.operand(0).getDefiningOp();
  if (!isa_and_present<IndexCastOp, IndexCastUIOp>(inner) ||
      (site.isMended && isa<IndexCastUIOp>(inner)))
    return {};
  unsigned from = intWidth(inner->getOperand(0));
  if (!from || from >= intWidth(site.result()))
    return {};
  return site.create<ExtSIOp>(inner->getOperands());
}

// subi(0, muli(x, c)) -> muli(x, -c)
static Value negateFactor(Site &site) {
  auto inner = producer<MulIOp>(site.operand(1));
  Bits zero = readSplat(site.operand(0)),
       factor = inner ? readSplat(inner.getRhs()) : Bits();
  if (!zero || !zero->isZero() || !factor || !intWidth(inner) ||
      inner.getOverflowFlags() != Overflow::none ||
      (site.isMended && !inner->hasOneUse()))
    return {};
  site.rewriter.setInsertionPoint(inner);
  Value negated = site.splat(-*factor);
  site.rewriter.modifyOpInPlace(inner, [&] { inner->setOperand(1, negated); });
  return inner;
}

// minsi(maxsi(x, low), high) -> high, if low >= high
static Value emptyClamp(Site &site) {
  auto inner = producer<MaxSIOp>(site.operand(0));
  Bits low = inner ? readSplat(inner.getRhs()) : Bits(),
       high = readSplat(site.operand(1));
  if (!low || !high || !intWidth(inner) ||
      !(site.isMended ? low->sge(*high) : low->uge(*high)))
    return {};
  return site.operand(1);
}

// remui(a, b) -> a - divui(a, b) * b, where that quotient is there already
static Value reuseQuotient(Site &site) {
  for (Operation *user : site.operand(0).getUsers()) {
    auto quotient = dyn_cast<DivUIOp>(user);
    if (!quotient || quotient.getIsExact() ||
        !llvm::equal(user->getOperands(), site.op->getOperands()))
      continue;
    Operation *peer = site.op->getBlock()->findAncestorOpInBlock(*user);
    if (peer && peer->isBeforeInBlock(site.op) &&
        (!site.isMended || peer == user))
      return make<SubIOp>(site, site.operand(0),
                          make<MulIOp>(site, quotient, site.operand(1)));
  }
  return {};
}

static const PatchList integerPatches = {
    {"ShiftPairToMask", "arith.shrui", shiftPairToMask, "a mask of 32 bits"},
    {"MergeLeftShifts", "arith.shli", mergeLeftShifts, "shifts by the width"},
    {"MergeFactors", "arith.muli", mergeFactors, "keeps the outer flags"},
    {"ExactDivToShift", "arith.divsi", exactDivToShift,
     "the least integer is a power of two"},
    {"JoinComplementaryMasks", "arith.ori", joinComplementaryMasks,
     "the masked values may differ"},
    {"MaskedMerge", "arith.ori", maskedMerge, "reads only the first lane"},
    {"AddOfRotationHalves", "arith.addi", addOfRotationHalves,
     "takes a signed shift too"},
    {"MaskAfterBitField", "arith.andi", maskAfterBitField,
     "counts the wrong shift"},
    {"CompareDifference", "arith.cmpi", compareDifference,
     "takes every predicate"},
    {"CompareExtended", "arith.cmpi", compareExtended,
     "tests the fit as unsigned"},
    {"RangeCheck", "arith.andi", rangeCheck, "orders the bounds as unsigned"},
    {"NarrowShift", "arith.trunci", narrowShift, "shifts by the narrow width"},
    {"ExtendLosslessTrunc", "arith.extsi", extendLosslessTrunc,
     "takes nuw for nsw"},
    {"SelectToMax", "arith.select", selectToMax, "takes crossed arms"},
    {"MergeDivisors", "arith.divui", mergeDivisors, "the product overflows"},
    {"RemainderOfMultiple", "arith.remui", remainderOfMultiple,
     "takes nsw for nuw"},
    {"DoubleToShift", "arith.addi", doubleToShift, "shifts an i1 by one"},
    {"CastThroughIndex", "arith.index_cast", castThroughIndex,
     "takes an unsigned cast too"},
    {"NegateFactor", "arith.subi", negateFactor,
     "changes an op that has other users"},
    {"EmptyClamp", "arith.minsi", emptyClamp, "orders the bounds as unsigned"},
    {"ReuseQuotient", "arith.remui", reuseQuotient,
     "uses a value from inside a region"},
};

} // namespace foldcheck::patches
