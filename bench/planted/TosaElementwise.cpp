// Wrong constant folds of TOSA's elementwise ops.

#include "Rules.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/APSInt.h"

namespace foldcheck::planted {

static Bits addIfDefined(const APInt &lhs, const APInt &rhs) {
  bool overflows = false;
  APInt sum = lhs.sadd_ov(rhs, overflows);
  return overflows ? Bits() : sum;
}

static Value mulShiftUnrounded(Site &site) {
  Bits shift = readSplat(site.operand(2));
  if (intWidth(site.operand(0)) != 32 || intWidth(site.result()) != 32 ||
      !shift || shift->ugt(63))
    return {};
  unsigned amount = shift->getZExtValue();
  return site.map(2, [&](ArrayRef<APInt> x) {
    APInt product = x[0].sext(128) * x[1].sext(128);
    if (amount && site.isMended)
      product += APInt::getOneBitSet(128, amount - 1);
    product.ashrInPlace(amount);
    return amount && !product.isSignedIntN(32) ? Bits() : product.trunc(32);
  });
}

static Value castTruncates(Site &site) {
  const llvm::fltSemantics *format = floatFormat(site.operand(0));
  if (!format || !isTosaInt(site.result()))
    return {};
  return site.map(1, [&](ArrayRef<APInt> x) -> Bits {
    APFloat value(*format, x[0]);
    if (value.isNaN())
      return {};
    llvm::APSInt saturated(intWidth(site.result()), /*isUnsigned=*/false);
    bool isExact = false;
    value.convertToInteger(saturated,
                           site.isMended ? nearestEven : APFloat::rmTowardZero,
                           &isExact);
    return saturated;
  });
}

static Value trueSignExtended(Site &site) {
  if (intWidth(site.operand(0)) != 1 || !isTosaInt(site.result()))
    return {};
  unsigned width = intWidth(site.result());
  return site.map(1, [&](ArrayRef<APInt> x) {
    return site.isMended ? x[0].zext(width) : x[0].sext(width);
  });
}

static Value castThroughF32(Site &site) {
  const llvm::fltSemantics *format = floatFormat(site.result());
  if (!isTosaInt(site.operand(0)) || !format ||
      !holdsAll(APFloat::IEEEsingle(), *format))
    return {};
  return site.map(1, [&](ArrayRef<APInt> x) {
    APFloat value(site.isMended ? *format : APFloat::IEEEsingle());
    value.convertFromAPInt(x[0], /*IsSigned=*/true, nearestEven);
    return convertTo(value, *format).bitcastToAPInt();
  });
}

static Value resourceZeroExtended(Site &site) {
  unsigned from = intWidth(site.operand(0)), to = intWidth(site.result());
  auto source = producer<tosa::ConstOp>(site.operand(0));
  if (!source || !isTosaInt(source) || !isTosaInt(site.result()))
    return {};
  auto resource = dyn_cast<DenseResourceElementsAttr>(source.getValues());
  if (!resource)
    return site.map(1, [&](ArrayRef<APInt> x) { return x[0].sextOrTrunc(to); });
  ArrayRef<char> data = resource.getData();
  unsigned bytes = from / 8;
  if (std::ssize(data) != resource.getNumElements() * bytes)
    return {};
  return site.generate([&](ArrayRef<int64_t> index) {
    APInt value(from, 0);
    const char *element = &data[flatten(index, shapeOf(source)) * bytes];
    llvm::LoadIntFromMemory(value, reinterpret_cast<const uint8_t *>(element),
                            bytes);
    return site.isMended ? value.sextOrTrunc(to) : value.zextOrTrunc(to);
  });
}

static Value zipWithoutBroadcast(Site &site) {
  std::optional<Constant> lhs = Constant::read(site.operand(0)),
                          rhs = Constant::read(site.operand(1));
  if (!lhs || !rhs || !isTosaInt(site.result()))
    return {};
  size_t count = lhs->elements.size();
  bool zips =
      site.isMended ? lhs->shape == rhs->shape : count == rhs->elements.size();
  return site.generate([&](ArrayRef<int64_t> index) {
    if (!zips)
      return addIfDefined(lhs->at(index), rhs->at(index));
    size_t position = flatten(index, shapeOf(site.result())) % count;
    return addIfDefined(lhs->elements[position], rhs->elements[position]);
  });
}

static Value dynamicResultMadeStatic(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  if (!input || !isTosaInt(site.operand(0)) ||
      intWidth(site.result()) != intWidth(site.operand(0)) ||
      (site.isMended && !site.forward(site.operand(0))))
    return {};
  for (APInt &element : input->elements)
    element.flipAllBits();
  return site.constant(site.operand(0).getType(), input->elements);
}

static Value greaterBySubtraction(Site &site) {
  if (intWidth(site.operand(0)) != 32)
    return {};
  unsigned width = site.isMended ? 64 : 32;
  return site.map(2, [&](ArrayRef<APInt> x) {
    return APInt(1, (x[1].sext(width) - x[0].sext(width)).isNegative());
  });
}

static Value roundingShiftOverflows(Site &site) {
  if (!isTosaInt(site.result()))
    return {};
  bool rounds = cast<tosa::ArithmeticRightShiftOp>(site.op).getRound();
  unsigned width = intWidth(site.result());
  return site.map(2, [&](ArrayRef<APInt> x) -> Bits {
    if (x[1].uge(width))
      return {};
    unsigned amount = x[1].getZExtValue();
    APInt value = x[0].sext(site.isMended ? 64 : 32);
    if (rounds && amount)
      value += uint64_t(1) << (amount - 1);
    return value.ashr(amount).trunc(width);
  });
}

static Value tableLastEntry(Site &site) {
  std::optional<Constant> table = Constant::read(site.operand(1));
  if (intWidth(site.operand(0)) != 16 || intWidth(site.operand(1)) != 16 ||
      intWidth(site.result()) != 32 || !table || table->elements.size() != 513)
    return {};
  int64_t last = site.isMended ? 512 : 511;
  return site.map(1, [&](ArrayRef<APInt> x) -> Bits {
    int64_t biased = x[0].getSExtValue() + 32768, index = biased >> 7;
    int64_t base = table->elements[index].getSExtValue();
    int64_t slope =
        table->elements[std::min(index + 1, last)].getSExtValue() - base;
    if (!llvm::isInt<16>(slope))
      return {};
    return APInt(32, base * 128 + slope * (biased & 127), /*isSigned=*/true);
  });
}

static Value doubleRoundAtShift31(Site &site) {
  auto op = cast<tosa::RescaleOp>(site.op);
  Bits multiplier = readSplat(op.getMultiplier()),
       shift = readSplat(op.getShift()), inputZero = readSplat(op.getInputZp()),
       outputZero = readSplat(op.getOutputZp());
  if (!isTosaInt(op.getInput()) || !isTosaInt(op) || !op.getScale32() ||
      op.getInputUnsigned() || op.getOutputUnsigned() || !multiplier ||
      !shift || !inputZero || !outputZero || multiplier->isNegative() ||
      shift->ult(2) || shift->ugt(62))
    return {};
  unsigned amount = shift->getZExtValue();
  bool roundsTwice = op.getRoundingMode() == tosa::RoundingMode::DOUBLE_ROUND &&
                     (site.isMended ? amount > 31 : amount >= 31);
  return site.map(1, [&](ArrayRef<APInt> x) -> Bits {
    int64_t value = x[0].getSExtValue() - inputZero->getSExtValue();
    if (!llvm::isIntN(amount, value))
      return {};
    int64_t round = int64_t(1) << (amount - 1);
    if (roundsTwice)
      round += value >= 0 ? 1 << 30 : -(1 << 30);
    int64_t scaled = (value * multiplier->getSExtValue() + round) >> amount;
    return APInt(64, scaled + outputZero->getSExtValue())
        .truncSSat(intWidth(op));
  });
}

static Value notSkipsLastWord(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  if (!input || intWidth(site.result()) != 1)
    return {};
  size_t count = input->elements.size();
  size_t words = site.isMended ? llvm::divideCeil(count, 64)
                               : std::max<size_t>(count / 64, 1);
  for (size_t index = 0; index < std::min(count, words * 64); ++index)
    input->elements[index].flipAllBits();
  return site.constant(site.result().getType(), input->elements);
}

std::vector<Rule> tosaElementwiseFaults() {
  return {
      {"mul-shift-unrounded", "tosa.mul", "The shift does not round",
       mulShiftUnrounded},
      {"cast-truncates", "tosa.cast", "Float to integer truncates",
       castTruncates},
      {"true-sign-extended", "tosa.cast", "True becomes -1", trueSignExtended},
      {"cast-through-f32", "tosa.cast", "i32 to bf16 rounds twice",
       castThroughF32},
      {"resource-zero-extended", "tosa.cast",
       "A resource's integers are read as unsigned", resourceZeroExtended},
      {"zip-without-broadcast", "tosa.add",
       "Equal counts are taken for equal shapes", zipWithoutBroadcast},
      {"dynamic-result-made-static", "tosa.bitwise_not",
       "The constant takes the operand's type", dynamicResultMadeStatic,
       /*takesDynamicShapes=*/true},
      {"greater-by-subtraction", "tosa.greater",
       "It tests the sign of a difference that can wrap", greaterBySubtraction},
      {"rounding-shift-overflows", "tosa.arithmetic_right_shift",
       "The half is added in 32 bits", roundingShiftOverflows},
      {"table-last-entry", "tosa.table",
       "Entry 512 of an i16 table is never read", tableLastEntry},
      {"double-round-at-shift-31", "tosa.rescale",
       "DOUBLE_ROUND starts at shift 31, not 32", doubleRoundAtShift31},
      {"not-skips-last-word", "tosa.logical_not",
       "A partial word past 64 elements is skipped", notSkipsLastWord},
  };
}

} // namespace foldcheck::planted
