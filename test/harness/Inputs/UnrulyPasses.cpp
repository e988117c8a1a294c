// The pass `unruly{does=...}` misbehaves on any module with an arith.subi,
// or with the op that its way of misbehaving needs.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

#include <csignal>
#include <unistd.h>

using namespace mlir;

namespace {
struct UnrulyPass : PassWrapper<UnrulyPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(UnrulyPass)
  UnrulyPass() = default;
  UnrulyPass(const UnrulyPass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "unruly"; }

  void runOnOperation() override {
    if (does == "print")
      (llvm::outs() << "chatter\n").flush();
    if (does == "need-function" && getOperation().getBody()->empty())
      signalPassFailure();
    getOperation().walk([&](arith::SubIOp op) { misbehave(op); });
    if (does == "swap-arms")
      getOperation().walk([](arith::SelectOp op) {
        op->setOperands(
            {op.getCondition(), op.getFalseValue(), op.getTrueValue()});
      });
    if (does == "divide-in-64-bits")
      getOperation().walk(divideIn64Bits);
  }

  static void divideIn64Bits(index::DivUOp op) {
    APInt dividend, divisor;
    if (matchPattern(op.getLhs(), m_ConstantInt(&dividend)) &&
        matchPattern(op.getRhs(), m_ConstantInt(&divisor)) && !divisor.isZero())
      IRRewriter(op).replaceOpWithNewOp<index::ConstantOp>(
          op, dividend.udiv(divisor).getSExtValue());
  }

  void misbehave(arith::SubIOp op) {
    if (does == "crash")
      raise(SIGSEGV);
    if (does == "be-killed")
      raise(SIGKILL);
    if (does == "exit")
      _exit(0);
    if (does == "report-slowly") {
      llvm::errs() << "ERROR: AddressSanitizer: heap-buffer-overflow\n";
      usleep(500'000);
      llvm::errs() << "SUMMARY: AddressSanitizer: in misbehave\n";
      _exit(77);
    }
    while (does == "hang")
      pause();
    for (std::vector<std::string> hoard; does == "hoard";)
      hoard.emplace_back(1 << 20, 'x');
    if (does == "refuse") {
      op.emitError("no subtraction, please");
      signalPassFailure();
    }
    if (does == "retype")
      op.getResult().setType(IntegerType::get(&getContext(), 3));
    if (does == "swap" || does == "print" || does == "need-function")
      op->setOperands({op.getRhs(), op.getLhs()});
  }

  Option<std::string> does{*this, "does"};
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "UnrulyPasses", "1",
          [] { PassRegistration<UnrulyPass>(); }};
}
