// The formulas of quant's casts.

#include "../../smt/Formulas.h"
#include "Quantization.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

static Real expressedScale(const Quantization &q) {
  const FloatFormat &format = *q.expressed.format;
  std::optional<uint64_t> bits = format.encode(q.scale);
  if (!bits)
    throw Obstacle{(format.name + " cannot encode every result").str()};
  return Real::of(constant(*bits, q.expressed.width), format);
}

static SymbolicElement quantizeLane(Lane &x, const Quantization &q) {
  const FloatFormat &format = *q.expressed.format;
  auto step = [&](const Real &value) { return x.rounded(value, format); };
  Real scaled = step(quotient(x.real(0), expressedScale(q), format));
  Real shifted =
      step(sum(scaled, step(Real::of(Integer(q.zeroPoint))), format));
  Integer whole =
      shifted.whole(Rounding::NearestEven).toInteger(x.resultType.width);
  return poisonIf(shifted.isNan || !whole.fits(x.resultType),
                  x.wrap(minimum(maximum(whole, q.least), q.most)));
}

static SymbolicElement dequantizeLane(Lane &x, const Quantization &q) {
  auto step = [&](const Real &value) { return x.rounded(value, x.format()); };
  Real stored = step(Real::of(x.integer(0)));
  Real offset =
      step(sum(stored, -step(Real::of(Integer(q.zeroPoint))), x.format()));
  return poisonIf(!x.integer(0).isWithin(q.least, q.most),
                  x.round(product(offset, expressedScale(q))));
}

static Formula castsLanes(SymbolicElement (*rule)(Lane &,
                                                  const Quantization &)) {
  return {Formula::Kind::Lanewise, [rule](Encoding &e) {
            for (Value side : {e.op->getOperand(0), Value(e.op->getResult(0))})
              if (isa<quant::UniformQuantizedPerAxisType>(
                      getElementTypeOrSelf(side)))
                e.encoder.mixLanes();
            int64_t place = 0;
            mapLanes(e, e.operands, Domain::Total, [&](Lane &x) {
              return rule(
                  x, *Quantization::of(e.op, e.operands[0].shape, place++));
            });
          }};
}

void addQuantFormulas(Formulas &formulas) {
  formulas.add("quant.qcast", castsLanes(quantizeLane));
  formulas.add("quant.dcast", castsLanes(dequantizeLane));
  formulas.add("quant.scast", lanes([](Lane &x) { return x[0]; }, Domain::Raw));
}

} // namespace foldcheck::oracle::smt
