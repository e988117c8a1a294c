// The index dialect: integer ops whose width is the target's.

#include "../../Integers.h"
#include "../../Registry.h"

#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void addIndexConstant(Registry &ops, StringRef name,
                             bool (*holds)(Type)) {
  ConstantTraits constant{
      .attribute = "value", .chosenFor = [holds](Type type) {
        return holds(type) ? ConstantFor::OwnDialect : ConstantFor::Nobody;
      }};
  auto read = [](Evaluation &e) {
    e.produce(readConstant(e, constantValueOf(e.op)));
  };
  ops.add(name, {.meaning = read, .traits = {constant}});
}

static void bitsOfIndex(Evaluation &e) {
  e.produce(Tensor::splat(e.resultType(), {}, {e.indexWidth()}));
}

void addIndexDialect(Registry &ops) {
  ops.load<index::IndexDialect>(
      {.isCounted = true,
       .promisesBothIndexWidths = true,
       .harmlessPasses = {"convert-index-to-llvm", "convert-index-to-spirv"}});
  addIndexConstant(ops, "index.constant",
                   [](Type type) { return type.isIndex(); });
  addIndexConstant(ops, "index.bool.constant",
                   [](Type type) { return type.isSignlessInteger(1); });
  ops.add("index.sizeof", {.meaning = bitsOfIndex});

  auto addMeaning = [&](StringRef name, Meaning meaning) {
    ops.add(name,
            {.meaning = std::move(meaning), .traits = {.isLanewise = true}});
  };
  auto add = [&](StringRef name, LaneRule rule) {
    addMeaning(name, lanewise({.integer = rule, .converts = true}));
  };
  add("index.add",
      [](Lane &x) { return x.wrap(x.asSigned(0) + x.asSigned(1)); });
  add("index.sub",
      [](Lane &x) { return x.wrap(x.asSigned(0) - x.asSigned(1)); });
  add("index.mul",
      [](Lane &x) { return x.wrap(x.asSigned(0) * x.asSigned(1)); });

  addMeaning("index.divs", division(/*isSigned=*/true, truncatedQuotient));
  addMeaning("index.divu", division(/*isSigned=*/false, truncatedQuotient));
  addMeaning("index.ceildivs", division(/*isSigned=*/true, ceilingQuotient));
  addMeaning("index.ceildivu", division(/*isSigned=*/false, ceilingQuotient));
  addMeaning("index.floordivs", division(/*isSigned=*/true, floorQuotient));
  // The documentation makes only the quotients' overflow undefined.
  addMeaning("index.rems", division(/*isSigned=*/true, truncatedRemainder,
                                    /*overflows=*/false));
  addMeaning("index.remu", division(/*isSigned=*/false, truncatedRemainder));

  add("index.maxs",
      [](Lane &x) { return x.wrap(std::max(x.asSigned(0), x.asSigned(1))); });
  add("index.mins",
      [](Lane &x) { return x.wrap(std::min(x.asSigned(0), x.asSigned(1))); });
  add("index.maxu",
      [](Lane &x) { return x.wrap(std::max(x[0].bits, x[1].bits)); });
  add("index.minu",
      [](Lane &x) { return x.wrap(std::min(x[0].bits, x[1].bits)); });
  add("index.cmp", [](Lane &x) {
    return compareIntegers(
        x, index::stringifyEnum(x.op<index::CmpOp>().getPred()));
  });

  add("index.and", [](Lane &x) { return x.wrap(x[0].bits & x[1].bits); });
  add("index.or", [](Lane &x) { return x.wrap(x[0].bits | x[1].bits); });
  add("index.xor", [](Lane &x) { return x.wrap(x[0].bits ^ x[1].bits); });
  add("index.shl", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x[0].bits << x[1].bits);
      }));
  add("index.shrs", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x.asSigned(0) >> x[1].bits);
      }));
  add("index.shru", mayPoison([](Lane &x) {
        return shiftsTooFar(x) ? Element::poison()
                               : x.wrap(x[0].bits >> x[1].bits);
      }));

  add("index.casts", [](Lane &x) { return x.wrap(x.asSigned(0)); });
  add("index.castu", [](Lane &x) { return x.wrap(x.asUnsigned(0)); });
}

} // namespace foldcheck::oracle
