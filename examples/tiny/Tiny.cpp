// The dialect under test. It knows nothing of foldcheck.

#include "Tiny.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/CommonFolders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"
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

OpFoldResult LargerOp::fold(FoldAdaptor adaptor) {
  return constFoldBinaryOp<IntegerAttr, APInt, void>(adaptor.getOperands(),
                                                     llvm::APIntOps::umax);
}

// Wrong on purpose: it compares as signed.
OpFoldResult SmallerOp::fold(FoldAdaptor adaptor) {
  return constFoldBinaryOp<IntegerAttr, APInt, void>(adaptor.getOperands(),
                                                     llvm::APIntOps::smin);
}

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

Operation *TinyDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type type, Location location) {
  return ConstantOp::create(builder, location, type, cast<TypedAttr>(value));
}

void TinyDialect::initialize() {
  addOperations<AverageOp, ConstantOp, DistanceOp, LargerOp, SmallerOp>();
}

void registerDialect(DialectRegistry &registry) {
  registry.insert<TinyDialect>();
}

static Value lowerToArith(Operation *op) {
  ImplicitLocOpBuilder at(op->getLoc(), op);
  if (auto constant = dyn_cast<ConstantOp>(op))
    return arith::ConstantOp::create(at, constant.getValue());
  Value a = op->getOperand(0), b = op->getOperand(1);
  if (isa<LargerOp>(op))
    return arith::MaxUIOp::create(at, a, b);
  Value low = arith::MinUIOp::create(at, a, b);
  // The mean of two bits, rounded down, is the smaller.
  if (isa<SmallerOp>(op) ||
      (isa<AverageOp>(op) && getElementTypeOrSelf(a).isInteger(1)))
    return low;
  Value distance =
      arith::SubIOp::create(at, arith::MaxUIOp::create(at, a, b), low);
  if (isa<DistanceOp>(op))
    return distance;
  Value one = arith::ConstantOp::create(at, at.getOneAttr(a.getType()));
  return arith::AddIOp::create(at, low,
                               arith::ShRUIOp::create(at, distance, one));
}

namespace {
struct LowerPass : PassWrapper<LowerPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerPass)

  StringRef getArgument() const override { return "tiny-lower"; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    getOperation()->walk([](Operation *op) {
      if (!isa_and_present<TinyDialect>(op->getDialect()))
        return;
      op->getResult(0).replaceAllUsesWith(lowerToArith(op));
      op->erase();
    });
  }
};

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
void registerLowerPass() { PassRegistration<LowerPass>(); }

} // namespace tiny
