// arith's integer ops, comparison and select.

#include "../../Elementwise.h"
#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle {

static bool fitsSigned(Wide value, unsigned width) {
  Wide limit = Wide{1} << (width - 1);
  return -limit <= value && value < limit;
}

/// Wraps, unless a flag forbids losing the signed or the unsigned value.
template <typename Op>
static Element wrapUnlessFlagged(Lane &x, Wide ifSigned, Wide ifUnsigned) {
  using Flags = arith::IntegerOverflowFlags;
  Flags flags = x.op<Op>().getOverflowFlags();
  unsigned width = x.resultType.width;
  if ((bitEnumContainsAny(flags, Flags::nsw) && !fitsSigned(ifSigned, width)) ||
      (bitEnumContainsAny(flags, Flags::nuw) && ifUnsigned >> width != 0))
    return Element::poison();
  return x.wrap(ifSigned);
}

/// All 128 bits; the top one may show as a sign.
static Wide unsignedProduct(Lane &x) {
  Wide product;
  __builtin_mul_overflow(x.asUnsigned(0), x.asUnsigned(1), &product);
  return product;
}

static Element lowOrHighHalf(Lane &x, Wide product) {
  return x.wrap(x.result == 0 ? product : product >> x.width());
}

template <typename Op>
static Element unlessInexact(Lane &x, Wide value, bool isExact) {
  return !isExact && x.op<Op>().getIsExact() ? Element::poison()
                                             : x.wrap(value);
}

using DivisionRule = Element (*)(Lane &, Wide dividend, Wide divisor);

/// A poison dividend gives poison, unless it may be the one that overflows.
static Meaning division(bool isSigned, DivisionRule rule) {
  return [=](Evaluation &e) {
    mapLanes(e, e.operands, {Domain::Raw}, [&](Lane &x) -> Element {
      Wide dividend = isSigned ? x.asSigned(0) : x.asUnsigned(0);
      Wide divisor = isSigned ? x.asSigned(1) : x.asUnsigned(1);
      if (!e.decides(x[1], "a divisor") ||
          !e.require(divisor != 0, "division by zero"))
        return {};
      bool canOverflow = divisor == -1 && !isa<arith::RemSIOp>(e.op);
      if (canOverflow && (!e.decides(x[0], "a dividend over -1") ||
                          !e.require(fitsSigned(-dividend, x.width()),
                                     "signed division overflows")))
        return {};
      if (x[0].isKnown())
        return rule(x, dividend, divisor);
      if (x[0].isPoison())
        return Element::poison();
      if (e.op->hasAttr("isExact"))
        e.decides(x[0], "an exact dividend");
      return {0, Element::State::Unknown};
    });
  };
}

static Element ceilingQuotient(Lane &x, Wide a, Wide b) {
  return x.wrap(a / b + (a % b != 0 && (a < 0) == (b < 0)));
}

static Element truncatedRemainder(Lane &x, Wide a, Wide b) {
  return x.wrap(a % b);
}

template <typename Op>
static Element shiftRight(Lane &x, Wide value) {
  if (x[1].bits >= x.width())
    return Element::poison();
  Wide shifted = value >> x[1].bits;
  return unlessInexact<Op>(x, shifted, shifted << x[1].bits == value);
}

static Element compareIntegers(Lane &x) {
  switch (x.op<arith::CmpIOp>().getPredicate()) {
    using enum arith::CmpIPredicate;
  case eq:
    return x.boolean(x[0].bits == x[1].bits);
  case ne:
    return x.boolean(x[0].bits != x[1].bits);
  case slt:
    return x.boolean(x.asSigned(0) < x.asSigned(1));
  case sle:
    return x.boolean(x.asSigned(0) <= x.asSigned(1));
  case sgt:
    return x.boolean(x.asSigned(0) > x.asSigned(1));
  case sge:
    return x.boolean(x.asSigned(0) >= x.asSigned(1));
  case ult:
    return x.boolean(x[0].bits < x[1].bits);
  case ule:
    return x.boolean(x[0].bits <= x[1].bits);
  case ugt:
    return x.boolean(x[0].bits > x[1].bits);
  case uge:
    break;
  }
  return x.boolean(x[0].bits >= x[1].bits);
}

void addArithIntegerOps(Registry &ops) {
  auto add = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.integer = rule, .converts = true})});
  };
  add("arith.addi", [](Lane &x) {
    return wrapUnlessFlagged<arith::AddIOp>(x, x.asSigned(0) + x.asSigned(1),
                                            x.asUnsigned(0) + x.asUnsigned(1));
  });
  add("arith.subi", [](Lane &x) {
    return wrapUnlessFlagged<arith::SubIOp>(x, x.asSigned(0) - x.asSigned(1),
                                            x.asUnsigned(0) - x.asUnsigned(1));
  });
  add("arith.muli", [](Lane &x) {
    return wrapUnlessFlagged<arith::MulIOp>(x, x.asSigned(0) * x.asSigned(1),
                                            unsignedProduct(x));
  });
  add("arith.trunci", [](Lane &x) {
    return wrapUnlessFlagged<arith::TruncIOp>(x, x.asSigned(0),
                                              x.asUnsigned(0));
  });
  add("arith.addui_extended", [](Lane &x) {
    return lowOrHighHalf(x, x.asUnsigned(0) + x.asUnsigned(1));
  });
  add("arith.mulsi_extended",
      [](Lane &x) { return lowOrHighHalf(x, x.asSigned(0) * x.asSigned(1)); });
  add("arith.mului_extended",
      [](Lane &x) { return lowOrHighHalf(x, unsignedProduct(x)); });

  add("arith.maxsi",
      [](Lane &x) { return x.wrap(std::max(x.asSigned(0), x.asSigned(1))); });
  add("arith.minsi",
      [](Lane &x) { return x.wrap(std::min(x.asSigned(0), x.asSigned(1))); });
  add("arith.maxui",
      [](Lane &x) { return x.wrap(std::max(x[0].bits, x[1].bits)); });
  add("arith.minui",
      [](Lane &x) { return x.wrap(std::min(x[0].bits, x[1].bits)); });
  add("arith.cmpi", compareIntegers);

  add("arith.andi", [](Lane &x) { return x.wrap(x[0].bits & x[1].bits); });
  add("arith.ori", [](Lane &x) { return x.wrap(x[0].bits | x[1].bits); });
  add("arith.xori", [](Lane &x) { return x.wrap(x[0].bits ^ x[1].bits); });
  add("arith.shli", mayPoison([](Lane &x) {
        if (x[1].bits >= x.width())
          return Element::poison();
        return wrapUnlessFlagged<arith::ShLIOp>(x, x.asSigned(0) << x[1].bits,
                                                x.asUnsigned(0) << x[1].bits);
      }));
  add("arith.shrsi", mayPoison([](Lane &x) {
        return shiftRight<arith::ShRSIOp>(x, x.asSigned(0));
      }));
  add("arith.shrui", mayPoison([](Lane &x) {
        return shiftRight<arith::ShRUIOp>(x, x.asUnsigned(0));
      }));

  auto addSigned = [&](StringRef name, DivisionRule rule) {
    ops.add(name, {.meaning = division(/*isSigned=*/true, rule)});
  };
  auto addUnsigned = [&](StringRef name, DivisionRule rule) {
    ops.add(name, {.meaning = division(/*isSigned=*/false, rule)});
  };
  addSigned("arith.divsi", [](Lane &x, Wide a, Wide b) {
    return unlessInexact<arith::DivSIOp>(x, a / b, a % b == 0);
  });
  addUnsigned("arith.divui", [](Lane &x, Wide a, Wide b) {
    return unlessInexact<arith::DivUIOp>(x, a / b, a % b == 0);
  });
  addSigned("arith.floordivsi", [](Lane &x, Wide a, Wide b) {
    return x.wrap(a / b - (a % b != 0 && (a < 0) != (b < 0)));
  });
  addSigned("arith.ceildivsi", ceilingQuotient);
  addUnsigned("arith.ceildivui", ceilingQuotient);
  addSigned("arith.remsi", truncatedRemainder);
  addUnsigned("arith.remui", truncatedRemainder);

  ops.add("arith.select", {.meaning =
                               [](Evaluation &e) {
                                 mapLanes(e, e.operands, {Domain::Raw},
                                          selectLane);
                               },
                           .traits = {.selects = true}});
}

} // namespace foldcheck::oracle
