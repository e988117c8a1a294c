// The pass fold-exact.

#include "Driver.h"
#include "FoldExact.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr StringLiteral passName = "fold-exact";

namespace {

class FoldExactPass : public PassWrapper<FoldExactPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FoldExactPass)

  FoldExactPass() = default;
  FoldExactPass(const FoldExactPass &other)
      : PassWrapper(other), patterns(other.patterns) {}

  StringRef getName() const override { return "FoldExact"; }
  StringRef getArgument() const override { return passName; }
  StringRef getDescription() const override {
    return "Fold TOSA, arith and math ops without changing a bit of the result";
  }

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, math::MathDialect,
                    tensor::TensorDialect, tosa::TosaDialect>();
  }

  LogicalResult initializeOptions(
      StringRef text,
      function_ref<LogicalResult(const Twine &)> report) override {
    if (failed(Pass::initializeOptions(text, report)))
      return failure();
    if (llvm::Error error = checkOptions(foldOptions()))
      return report(llvm::toString(std::move(error)));
    return success();
  }

  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet set(context);
    llvm::cantFail(populateFoldExactPatterns(set, foldOptions()));
    applicator.reset();
    patterns = std::move(set);
    return success();
  }

  void runOnOperation() override {
    // Each thread has its own copy of the pass, and so its own applicator.
    if (!applicator)
      applicator.emplace(patterns).applyDefaultCostModel();
    RuleCounts counts = applyUntilStable(getOperation(), *applicator, remarks);
    if (statistics)
      reportStatistics(counts);
  }

private:
  FoldOptions foldOptions() const {
    return {maxElements, maxWork, {disable.begin(), disable.end()}};
  }

  // Pass::Statistic counts nothing in a release build of LLVM.
  void reportStatistics(const RuleCounts &counts) {
    InFlightDiagnostic remark =
        emitRemark(getOperation()->getLoc(), "fold-exact statistics");
    for (auto [rule, count] : counts)
      remark << llvm::formatv("\n{0,8} {1}", count, rule).str();
  }

  Option<uint64_t> maxElements{
      *this, "max-elements",
      llvm::cl::desc("Most elements in an operand or result, but for splats "
                     "and lookup tables; 0 for no cap"),
      llvm::cl::init(FoldOptions().maxElements)};
  Option<uint64_t> maxWork{
      *this, "max-work",
      llvm::cl::desc("Most accumulation steps in one op; 0 for no bound"),
      llvm::cl::init(FoldOptions().maxWork)};
  ListOption<std::string> disable{*this, "disable",
                                  llvm::cl::desc("Rules to switch off")};
  Option<bool> remarks{*this, "remarks",
                       llvm::cl::desc("Say why each op was not folded")};
  Option<bool> statistics{*this, "statistics",
                          llvm::cl::desc("Say how often each rule applied")};

  FrozenRewritePatternSet patterns;
  std::optional<PatternApplicator> applicator;
};

} // namespace

void registerFoldExactPass() {
  // A tool that has the pass may load the plugin too.
  if (!PassInfo::lookup(passName))
    PassRegistration<FoldExactPass>();
}

} // namespace foldcheck::folders
