// The formulas of arith, in the order of its meanings.

#include "../../smt/Formulas.h"
#include "Rounding.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// Wraps, unless a flag forbids losing the signed or the unsigned value.
static SymbolicElement wrapUnlessFlagged(Lane &x, const Bits &wrapped,
                                         const Integer &ifSigned,
                                         const Integer &ifUnsigned) {
  auto flags = x.op<arith::ArithIntegerOverflowFlagsInterface>();
  return poisonIf(either(both(truth(flags.hasNoSignedWrap()),
                              ifSigned != Integer::ofSigned(wrapped)),
                         both(truth(flags.hasNoUnsignedWrap()),
                              ifUnsigned != Integer::ofUnsigned(wrapped))),
                  {wrapped});
}

template <typename Operator>
static Formula flagged() {
  return lanes([](Lane &x) {
    Operator apply;
    return wrapUnlessFlagged(x, apply(x.bits(0), x.bits(1)),
                             apply(x.asSigned(0), x.asSigned(1)),
                             apply(x.asUnsigned(0), x.asUnsigned(1)));
  });
}

static SymbolicElement lowOrHighHalf(Lane &x, const Integer &value) {
  return x.wrap(x.result == 0 ? value : value.shiftedRight(x.width()));
}

template <typename Op>
static SymbolicElement unlessInexact(Lane &x, const SymbolicElement &value,
                                     const Bool &isExact) {
  return poisonIf(both(truth(x.op<Op>().getIsExact()), !isExact), value);
}

template <typename Op>
static SymbolicElement shiftRight(Lane &x, const Bits &shifted) {
  return poisonIf(
      shiftsTooFar(x),
      unlessInexact<Op>(x, {shifted}, shl(shifted, x.bits(1)) == x.bits(0)));
}

template <typename Op>
static SymbolicElement exactQuotient(Lane &x, const Integer &a,
                                     const Integer &b) {
  return unlessInexact<Op>(x, x.wrap(a / b), a % b == 0);
}

static void addArithIntegerFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule) {
    formulas.add(name, lanes(std::move(rule)));
  };
  formulas.add("arith.addi", flagged<std::plus<>>());
  formulas.add("arith.subi", flagged<std::minus<>>());
  formulas.add("arith.muli", flagged<std::multiplies<>>());
  add("arith.trunci", [](Lane &x) {
    return wrapUnlessFlagged(x, resized(x.bits(0), x.resultType.width),
                             x.asSigned(0), x.asUnsigned(0));
  });
  add("arith.addui_extended", [](Lane &x) {
    return lowOrHighHalf(x, x.asUnsigned(0) + x.asUnsigned(1));
  });
  add("arith.mulsi_extended",
      [](Lane &x) { return lowOrHighHalf(x, x.asSigned(0) * x.asSigned(1)); });
  add("arith.mului_extended", [](Lane &x) {
    return lowOrHighHalf(x, x.asUnsigned(0) * x.asUnsigned(1));
  });

  add("arith.maxsi",
      [](Lane &x) { return x.wrap(maximum(x.asSigned(0), x.asSigned(1))); });
  add("arith.minsi",
      [](Lane &x) { return x.wrap(minimum(x.asSigned(0), x.asSigned(1))); });
  add("arith.maxui", [](Lane &x) {
    return x.wrap(maximum(x.asUnsigned(0), x.asUnsigned(1)));
  });
  add("arith.minui", [](Lane &x) {
    return x.wrap(minimum(x.asUnsigned(0), x.asUnsigned(1)));
  });
  add("arith.cmpi", [](Lane &x) {
    return compareIntegers(
        x, arith::stringifyEnum(x.op<arith::CmpIOp>().getPredicate()));
  });

  formulas.add("arith.andi", bitwise<std::bit_and<>>());
  formulas.add("arith.ori", bitwise<std::bit_or<>>());
  formulas.add("arith.xori", bitwise<std::bit_xor<>>());
  add("arith.shli", [](Lane &x) {
    Integer amount = x.asUnsigned(1);
    return poisonIf(
        shiftsTooFar(x),
        wrapUnlessFlagged(x, shl(x.bits(0), x.bits(1)),
                          x.asSigned(0).shiftedLeft(amount, x.width()),
                          x.asUnsigned(0).shiftedLeft(amount, x.width())));
  });
  add("arith.shrsi", [](Lane &x) {
    return shiftRight<arith::ShRSIOp>(x, ashr(x.bits(0), x.bits(1)));
  });
  add("arith.shrui", [](Lane &x) {
    return shiftRight<arith::ShRUIOp>(x, lshr(x.bits(0), x.bits(1)));
  });

  constexpr bool isSigned = true;
  formulas.add("arith.divsi",
               division(isSigned, exactQuotient<arith::DivSIOp>));
  formulas.add("arith.divui",
               division(!isSigned, exactQuotient<arith::DivUIOp>));
  formulas.add("arith.floordivsi", division(isSigned, floorQuotient));
  formulas.add("arith.ceildivsi", division(isSigned, ceilingQuotient));
  formulas.add("arith.ceildivui", division(!isSigned, ceilingQuotient));
  formulas.add("arith.remsi",
               division(isSigned, truncatedRemainder, /*overflows=*/false));
  formulas.add("arith.remui", division(!isSigned, truncatedRemainder));
  formulas.add("arith.select", selection());
}

static Bool holdsOfFloats(arith::CmpFPredicate predicate, const Real &a,
                          const Real &b) {
  switch (predicate) {
    using enum arith::CmpFPredicate;
  case AlwaysFalse:
    return truth(false);
  case OEQ:
    return a == b;
  case OGT:
    return a > b;
  case OGE:
    return a >= b;
  case OLT:
    return a < b;
  case OLE:
    return a <= b;
  case ONE:
    return a < b || a > b;
  case ORD:
    return !a.isNan && !b.isNan;
  case UEQ:
    return !(a < b || a > b);
  case UGT:
    return !(a <= b);
  case UGE:
    return !(a < b);
  case ULT:
    return !(a >= b);
  case ULE:
    return !(a > b);
  case UNE:
    return !(a == b);
  case UNO:
    return a.isNan || b.isNan;
  case AlwaysTrue:
    break;
  }
  return truth(true);
}

static void addArithFloatFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule, Domain domain = Domain::Total) {
    formulas.add(name, lanes(std::move(rule), domain));
  };
  add("arith.addf", realSum);
  add("arith.subf", realDifference);
  add("arith.mulf", realProduct);
  add("arith.divf", [](Lane &x) {
    return x.round(quotient(x.real(0), x.real(1), x.format()));
  });
  formulas.add("arith.remf", uninterpreted());
  add("arith.negf", realNegation, Domain::Raw);
  add("arith.cmpf", [](Lane &x) {
    return x.boolean(holdsOfFloats(x.op<arith::CmpFOp>().getPredicate(),
                                   x.real(0), x.real(1)));
  });
  add("arith.maximumf",
      [](Lane &x) { return x.round(ieeeMaximum(x.real(0), x.real(1))); });
  add("arith.minimumf",
      [](Lane &x) { return x.round(ieeeMinimum(x.real(0), x.real(1))); });
  add("arith.maxnumf", skippingNan<ieeeMaximum>);
  add("arith.minnumf", skippingNan<ieeeMinimum>);
}

/// Poison unless the integer part is in the range of `kind`.
template <ElementType::Kind kind>
static SymbolicElement truncateToInteger(Lane &x) {
  ElementType type{kind, x.resultType.width};
  Integer whole = x.real(0).whole(Rounding::TowardZero).toInteger(type.width);
  return poisonIf(x.real(0).isNan || !whole.fits(type), x.wrap(whole));
}

/// Input 1, narrowed to a power of two and then taken to `format`.
static Real scaleIn(Lane &x, const FloatFormat &format) {
  return x.rounded(x.rounded(x.real(1), *FloatFormat::named("f8E8M0FNU")),
                   format);
}

static SymbolicElement reinterpretBits(Lane &x) {
  ElementType from = x.types[0];
  if (from == x.resultType)
    return x[0];
  if (from.isFloat() && !from.format->hasOneNan())
    x.exclude(both(x[0].isAnyNan, !x[0].isPoison), openBitsReason);
  return {x.bits(0), x[0].isPoison};
}

static void addArithCastFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule) {
    formulas.add(name, lanes(std::move(rule)));
  };
  add("arith.extsi", signExtension);
  add("arith.extui", zeroExtension);
  add("arith.index_cast", signExtension);
  add("arith.index_castui", zeroExtension);
  add("arith.sitofp", [](Lane &x) { return x.round(Real::of(x.asSigned(0))); });
  add("arith.uitofp",
      [](Lane &x) { return x.round(Real::of(x.asUnsigned(0))); });

  add("arith.extf", [](Lane &x) { return x.round(x.real(0)); });
  add("arith.truncf", [](Lane &x) {
    return x.round(x.real(0),
                   roundingOf(x.op<arith::TruncFOp>().getRoundingmode()));
  });
  add("arith.fptosi", truncateToInteger<ElementType::Kind::Signed>);
  add("arith.fptoui", truncateToInteger<ElementType::Kind::Unsigned>);

  add("arith.scaling_extf", [](Lane &x) {
    Real value = x.rounded(x.real(0), x.format());
    return x.round(product(value, scaleIn(x, x.format())));
  });
  add("arith.scaling_truncf", [](Lane &x) {
    const FloatFormat &format = *x.types[0].format;
    return x.round(
        x.rounded(quotient(x.real(0), scaleIn(x, format), format), format),
        roundingOf(x.op<arith::ScalingTruncFOp>().getRoundingmode()));
  });
  formulas.add("arith.bitcast", lanes(reinterpretBits, Domain::Raw));
}

void addArithFormulas(Formulas &formulas) {
  addArithIntegerFormulas(formulas);
  addArithFloatFormulas(formulas);
  addArithCastFormulas(formulas);
}

} // namespace foldcheck::oracle::smt
