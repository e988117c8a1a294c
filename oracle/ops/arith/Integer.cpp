// arith's integer ops, comparison and select.

#include "../../Composite.h"
#include "../../Integers.h"
#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle {

template <typename Op>
static Element wrapUnlessFlagged(Lane &x, Wide ifSigned, Wide ifUnsigned) {
  using Flags = arith::IntegerOverflowFlags;
  Flags flags = x.op<Op>().getOverflowFlags();
  return wrapOrPoison(x, ifSigned, ifUnsigned,
                      bitEnumContainsAny(flags, Flags::nsw),
                      bitEnumContainsAny(flags, Flags::nuw));
}

template <typename Op>
static Element unlessInexact(Lane &x, Wide value, bool isExact) {
  return !isExact && x.op<Op>().getIsExact() ? Element::poison()
                                             : x.wrap(value);
}

template <typename Op>
static Element shiftRight(Lane &x, Wide value) {
  if (x[1].bits >= x.width())
    return Element::poison();
  Wide shifted = value >> x[1].bits;
  return unlessInexact<Op>(x, shifted, shifted << x[1].bits == value);
}

static void selectValue(Evaluation &e) {
  static const Meaning byLane = partwise([](Evaluation &part) {
    mapLanes(part, part.operands, {Domain::Raw}, selectLane);
  });
  // One condition chooses a whole tensor, whose dynamic sizes are its own.
  bool choosesShape = !isa<ShapedType>(e.op->getOperand(0).getType()) &&
                      e.operands[1].shape() != e.operands[2].shape();
  if (!e.operands[1].isAggregate() && !choosesShape)
    byLane(e);
  else if (Element condition = e.operands[0][0]; condition.isKnown())
    e.produce(e.operands[condition.bits ? 1 : 2]);
  else
    e.unsupported("an open choice between aggregates or shapes");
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
  add("arith.cmpi", [](Lane &x) {
    return compareIntegers(
        x, arith::stringifyEnum(x.op<arith::CmpIOp>().getPredicate()));
  });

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
  addSigned("arith.floordivsi", floorQuotient);
  addSigned("arith.ceildivsi", ceilingQuotient);
  addUnsigned("arith.ceildivui", ceilingQuotient);
  ops.add("arith.remsi",
          {.meaning = division(/*isSigned=*/true, truncatedRemainder,
                               /*overflows=*/false)});
  addUnsigned("arith.remui", truncatedRemainder);

  ops.add("arith.select", {.meaning = withComposites(selectValue),
                           .traits = {.selects = true}});
}

} // namespace foldcheck::oracle
