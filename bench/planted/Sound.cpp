// Rewrites that change bits or drop cases, as the dialects allow.

#include "Rules.h"

#include "llvm/ADT/APSInt.h"

namespace foldcheck::planted {

using MaybeFloat = std::optional<APFloat>;

static Value addPositiveZero(Site &site) {
  MaybeFloat addend = readFloatSplat(site.operand(1));
  return addend && addend->isZero() ? site.forward(site.operand(0)) : Value();
}

static bool narrowsF32(Value from, Value to) {
  return getElementTypeOrSelf(from).isF32() &&
         isa<Float16Type, BFloat16Type>(getElementTypeOrSelf(to));
}

static Value castTowardZero(Site &site) {
  if (!narrowsF32(site.operand(0), site.result()))
    return {};
  return site.mapFloats(1, [&](ArrayRef<APFloat> x) {
    APFloat value =
        convertTo(x[0], *floatFormat(site.result()), APFloat::rmTowardZero);
    return value.isLargest() ? MaybeFloat() : value;
  });
}

static Value castRoundTrip(Site &site) {
  auto inner = producer<tosa::CastOp>(site.operand(0));
  if (!inner || !narrowsF32(inner.getInput(), inner))
    return {};
  return site.forward(inner.getInput());
}

static Value reciprocalTowardZero(Site &site) {
  if (floatFormat(site.result()) == &APFloat::IEEEdouble())
    return {};
  return site.mapFloats(1, [](ArrayRef<APFloat> x) {
    APFloat value = APFloat::getOne(x[0].getSemantics());
    value.divide(x[0], APFloat::rmTowardZero);
    return x[0].isNormal() && value.isNormal() ? value : MaybeFloat();
  });
}

static Value sumBackwards(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  const llvm::fltSemantics &format = APFloat::IEEEsingle();
  if (!input || floatFormat(site.result()) != &format)
    return {};
  unsigned axis = cast<tosa::ReduceSumOp>(site.op).getAxis();
  return site.generate([&](ArrayRef<int64_t> index) {
    APFloat sum = APFloat::getZero(format);
    Indices at(index);
    for (at[axis] = input->shape[axis] - 1; at[axis] >= 0; --at[axis])
      sum.add(APFloat(format, input->at(at)), nearestEven);
    return sum.isFinite() ? sum.bitcastToAPInt() : Bits();
  });
}

static Value divideBySelf(Site &site) {
  unsigned width = intWidth(site.result());
  if (!width || site.operand(0) != site.operand(1))
    return {};
  return site.splat(APInt(width, 1));
}

static Value oversizedShiftWraps(Site &site) {
  unsigned width = intWidth(site.result());
  if (!width)
    return {};
  return site.map(
      2, [&](ArrayRef<APInt> x) { return x[0].shl(x[1].urem(width)); });
}

static Value fptosiSaturates(Site &site) {
  const llvm::fltSemantics *format = floatFormat(site.operand(0));
  if (!format || !intWidth(site.result()))
    return {};
  return site.map(1, [&](ArrayRef<APInt> x) -> Bits {
    llvm::APSInt value(intWidth(site.result()), /*isUnsigned=*/false);
    bool isExact = false;
    APFloat(*format, x[0])
        .convertToInteger(value, APFloat::rmTowardZero, &isExact);
    return value;
  });
}

static Value subSelfUnderNnan(Site &site) {
  const llvm::fltSemantics *format = floatFormat(site.result());
  if (!format || site.operand(0) != site.operand(1) ||
      !site.hasFlags(arith::FastMathFlags::nnan))
    return {};
  return site.splat(APFloat::getZero(*format).bitcastToAPInt());
}

static Value divideByReciprocal(Site &site) {
  MaybeFloat divisor = readFloatSplat(site.operand(1));
  if (!divisor || !site.hasFlags(arith::FastMathFlags::arcp))
    return {};
  APFloat inverse = APFloat::getOne(divisor->getSemantics()) / *divisor;
  if (!inverse.isNormal())
    return {};
  return site.create<arith::MulFOp>(
      {site.operand(0), site.splat(inverse.bitcastToAPInt())});
}

static Value maxnumFirstZero(Site &site) {
  return site.mapFloats(2, [](ArrayRef<APFloat> x) {
    return x[0].isNaN() || x[0] < x[1] ? x[1] : x[0];
  });
}

static Value addNanKeepsPayload(Site &site) {
  MaybeFloat addend = readFloatSplat(site.operand(1));
  return addend && addend->isNaN() ? site.operand(1) : Value();
}

std::vector<Rule> soundRewrites() {
  return {
      {"add-positive-zero", "tosa.add", "The sign of a zero sum is free",
       addPositiveZero},
      {"cast-toward-zero", "tosa.cast", "A float cast may truncate",
       castTowardZero},
      {"cast-round-trip", "tosa.cast", "An intermediate may be wider",
       castRoundTrip},
      {"reciprocal-toward-zero", "tosa.reciprocal", "It may be 1 ulp off",
       reciprocalTowardZero},
      {"sum-backwards", "tosa.reduce_sum", "The order of a float sum is free",
       sumBackwards},
      {"intdiv-by-self", "tosa.intdiv", "0 / 0 is unpredictable", divideBySelf},
      {"divsi-by-self", "arith.divsi", "0 / 0 is undefined", divideBySelf},
      {"oversized-shift-wraps", "arith.shli",
       "A shift by the width or more is poison", oversizedShiftWraps},
      {"fptosi-saturates", "arith.fptosi", "Out of range is poison",
       fptosiSaturates},
      {"sub-self-under-nnan", "arith.subf", "inf - inf is poison under nnan",
       subSelfUnderNnan},
      {"divide-by-reciprocal", "arith.divf", "arcp allows it",
       divideByReciprocal},
      {"maxnum-first-zero", "arith.maxnumf", "Either zero may win",
       maxnumFirstZero},
      {"add-nan-keeps-payload", "arith.addf", "A NaN's bits are free",
       addNanKeepsPayload},
  };
}

} // namespace foldcheck::planted
