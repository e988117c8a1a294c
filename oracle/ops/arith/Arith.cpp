// The arith dialect, and its constant.

#include "../../Composite.h"
#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include <bit>

using namespace mlir;

namespace foldcheck::oracle {

/// No flags at all are plainest, and then each one fewer.
template <typename FlagsAttr>
static AttributeTraits traitsOfFlags(FlagsAttr flags, const char *feature) {
  using Flags = decltype(flags.getValue());
  auto bits = static_cast<unsigned>(flags.getValue());
  if (!bits)
    return {};
  AttributeTraits traits{feature,
                         {FlagsAttr::get(flags.getContext(), Flags::none)}};
  for (unsigned rest = bits; rest && std::popcount(bits) > 1; rest &= rest - 1)
    traits.plainer.push_back(FlagsAttr::get(
        flags.getContext(), static_cast<Flags>(bits ^ (rest & -rest))));
  return traits;
}

static std::optional<AttributeTraits> arithAttribute(NamedAttribute named) {
  if (auto flags = dyn_cast<arith::FastMathFlagsAttr>(named.getValue()))
    return traitsOfFlags(flags, "fastmath");
  if (auto flags = dyn_cast<arith::IntegerOverflowFlagsAttr>(named.getValue()))
    return traitsOfFlags(flags, "overflow");
  if (named.getName() == "isExact")
    return {{"exact", {Attribute()}}};
  if (named.getName() == "roundingmode")
    return {{"rounding", {Attribute()}}};
  return std::nullopt;
}

static void arithConstant(Evaluation &e) {
  e.produce(readConstant(e, cast<arith::ConstantOp>(e.op).getValue()));
}

static Value buildArithConstant(OpBuilder &builder, Location location,
                                TypedAttr value, Type type) {
  return arith::ConstantOp::create(builder, location, type, value);
}

void addArithDialect(Registry &ops) {
  ops.load<arith::ArithDialect>(
      {.isCounted = true,
       .attribute = arithAttribute,
       .harmlessPasses = {
           "arith-expand",
           "arith-emulate-unsupported-floats{source-types=bf16}",
           "arith-emulate-wide-int{widest-int-supported=16}",
           "arith-int-range-narrowing{int-bitwidths-supported=8}",
           "arith-unsigned-when-equivalent", "convert-arith-to-llvm",
           "convert-arith-to-spirv"}});
  ConstantTraits constant{
      .attribute = "value",
      .chosenFor = [](Type) { return ConstantFor::Anybody; },
      .build = buildArithConstant};
  ops.add("arith.constant",
          {.meaning = withComposites(arithConstant), .traits = {constant}});
  addArithCastOps(ops);
  addArithFloatOps(ops);
  addArithIntegerOps(ops);
}

} // namespace foldcheck::oracle
