// The TOSA dialect.

#include "Families.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::oracle {

static std::optional<AttributeTraits> tosaAttribute(NamedAttribute named) {
  using Mode = tosa::NanPropagationMode;
  auto mode = dyn_cast<tosa::NanPropagationModeAttr>(named.getValue());
  if (!mode || mode.getValue() != Mode::IGNORE)
    return std::nullopt;
  return {{"ignore",
           {tosa::NanPropagationModeAttr::get(mode.getContext(),
                                              Mode::PROPAGATE)}}};
}

static std::optional<TypeTraits> tosaType(Type type) {
  if (auto shape = dyn_cast<tosa::shapeType>(type))
    return {{.sizeCount = shape.getRank()}};
  return std::nullopt;
}

static bool isTosaElementwise(Operation *op) {
  return op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>();
}

static StringRef adviceOnOldTosa(StringRef text) {
  constexpr size_t bytesSearched = 1 << 20;
  static const llvm::Regex oldTosa(
      "tosa\\.const\"\\(\\) *<?\\{value |tosa\\..*(new_shape|min_fp|min_int|"
      "quantization_info|shift|multiples|start) = |tosa\\.(int_)?div[ \"]",
      llvm::Regex::Newline);
  if (text.contains("tosa.") && oldTosa.match(text.take_front(bytesSearched)))
    return "this looks like TOSA syntax from before 1.0, which MLIR 22 no "
           "longer reads; export the model again with a newer frontend";
  return "";
}

static SyntaxTraits tosaSyntax() {
  return {.probe = R"mlir(
func.func @f(%x: tensor<2xi32>) -> tensor<2xi32> {
  %s = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %x, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
})mlir",
          .probeFailure =
              "the tool cannot read TOSA 1.0: it probably has the syntax from "
              "before 1.0 (LLVM 20 or older), or no TOSA dialect",
          .adviceOn = adviceOnOldTosa};
}

void addTosaDialect(Registry &ops) {
  ops.load<tosa::TosaDialect>(
      {.isCounted = true,
       .mixesShapes = true,
       .isLanewise = isTosaElementwise,
       .attribute = tosaAttribute,
       .type = tosaType,
       .syntax = tosaSyntax(),
       .harmlessPasses = {"tosa-to-arith", "tosa-to-linalg",
                          "tosa-to-linalg-named", "tosa-to-scf",
                          "tosa-to-tensor", "tosa-layerwise-constant-fold",
                          "tosa-reduce-transposes"}});
  addTosaBinaryOps(ops);
  addTosaCastOps(ops);
  addTosaControlFlowOps(ops);
  addTosaConvolutionOps(ops);
  addTosaDataOps(ops);
  addTosaFourierOps(ops);
  addTosaLayoutOps(ops);
  addTosaReductionOps(ops);
  addTosaRescaleOps(ops);
  addTosaResizeOps(ops);
  addTosaShapeOps(ops);
  addTosaUnaryOps(ops);
}

} // namespace foldcheck::oracle
