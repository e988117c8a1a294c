// Wrong folds and identities of the math dialect.

#include "Rules.h"

namespace foldcheck::planted {

// sin(x), cos(x) -> sincos(x)
static Value fuseAcrossRegions(Site &site) {
  auto sin = cast<math::SinOp>(site.op);
  for (Operation *user : sin.getOperand().getUsers()) {
    auto cos = dyn_cast<math::CosOp>(user);
    if (!cos || cos.getFastmath() != sin.getFastmath())
      continue;
    bool sharesBlock = cos->getBlock() == sin->getBlock();
    if (site.isMended && !sharesBlock)
      continue;
    if (sharesBlock && cos->isBeforeInBlock(sin))
      site.rewriter.setInsertionPoint(cos);
    auto both = math::SincosOp::create(site.rewriter, sin.getLoc(),
                                       sin.getType(), sin.getType(),
                                       sin.getOperand(), sin.getFastmathAttr());
    site.rewriter.replaceOp(cos, both.getCos());
    return both.getSin();
  }
  return {};
}

static Value cttzOfZeroIs64(Site &site) {
  unsigned width = intWidth(site.result());
  if (width < 8 || width > 64)
    return {};
  return site.map(1, [&](ArrayRef<APInt> x) {
    unsigned count = llvm::countr_zero(x[0].getZExtValue());
    return APInt(width, site.isMended ? std::min(count, width) : count);
  });
}

static Value roundAddsHalf(Site &site) {
  return site.mapFloats(1, [&](ArrayRef<APFloat> x) {
    APFloat value = abs(x[0]);
    value.add(APFloat(value.getSemantics(), "0.5"),
              site.isMended ? APFloat::rmTowardZero : nearestEven);
    value.roundToIntegral(APFloat::rmTowardZero);
    return APFloat::copySign(value, x[0]);
  });
}

static Value fmaThroughF64(Site &site) {
  if (floatFormat(site.result()) != &APFloat::IEEEsingle())
    return {};
  const llvm::fltSemantics &format =
      site.isMended ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
  return site.mapFloats(3, [&](ArrayRef<APFloat> x) {
    APFloat value = convertTo(x[0], format);
    value.fusedMultiplyAdd(convertTo(x[1], format), convertTo(x[2], format),
                           nearestEven);
    return convertTo(value, APFloat::IEEEsingle());
  });
}

// powf nsz ninf (x, 0.5) -> sqrt(x)
static Value powHalfForgetsNinf(Site &site) {
  std::optional<APFloat> exponent = readFloatSplat(site.operand(1));
  if (!exponent || !exponent->isExactlyValue(0.5) ||
      !site.hasFlags(arith::FastMathFlags::nsz) ||
      (site.isMended && !site.hasFlags(arith::FastMathFlags::ninf)))
    return {};
  return site.create<math::SqrtOp>(site.operand(0));
}

std::vector<Rule> mathFaults() {
  return {
      {"fuse-across-regions", "math.sin,math.cos,scf.if",
       "The sincos need not dominate the cosine's uses", fuseAcrossRegions},
      {"cttz-of-zero-is-64", "math.cttz", "It counts in 64 bits",
       cttzOfZeroIs64},
      {"round-adds-half", "math.round", "Adding the half can itself round up",
       roundAddsHalf},
      {"fma-through-f64", "math.fma", "An f32 result rounds twice",
       fmaThroughF64},
      {"pow-half-forgets-ninf", "math.powf",
       "powf(-inf, 0.5) becomes a square root", powHalfForgetsNinf},
  };
}

} // namespace foldcheck::planted
