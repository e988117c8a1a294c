// The dialect under test. It knows nothing of foldcheck.

#include "Tiny.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/CommonFolders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace mlir;

namespace tiny {

OpFoldResult DistanceOp::fold(FoldAdaptor adaptor) {
  return constFoldBinaryOp<IntegerAttr, APInt, void>(
      adaptor.getOperands(),
      [](const APInt &a, const APInt &b) { return a.ugt(b) ? a - b : b - a; });
}

// Wrong on purpose: the sum can overflow. APIntOps::avgFloorU would be right.
OpFoldResult AverageOp::fold(FoldAdaptor adaptor) {
  return constFoldBinaryOp<IntegerAttr, APInt, void>(
      adaptor.getOperands(),
      [](const APInt &a, const APInt &b) { return (a + b).lshr(1); });
}

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

Operation *TinyDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type type, Location location) {
  return ConstantOp::create(builder, location, type, cast<TypedAttr>(value));
}

void TinyDialect::initialize() {
  addOperations<AverageOp, ConstantOp, DistanceOp>();
}

void registerDialect(DialectRegistry &registry) {
  registry.insert<TinyDialect>();
}

namespace {
struct FoldPass : PassWrapper<FoldPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FoldPass)

  StringRef getArgument() const override { return "tiny-fold"; }
  void runOnOperation() override {
    if (failed(applyPatternsGreedily(getOperation(), {})))
      signalPassFailure();
  }
};
} // namespace

void registerFoldPass() { PassRegistration<FoldPass>(); }

} // namespace tiny
