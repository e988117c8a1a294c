#include "Patches.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace foldcheck::patches {

static std::map<StringRef, Patch> &allPatches() {
  static std::map<StringRef, Patch> patches;
  return patches;
}

PatchList::PatchList(std::initializer_list<Patch> patches) {
  for (const Patch &patch : patches)
    allPatches()[patch.name] = patch;
}

namespace {
class PatchPattern final : public RewritePattern {
public:
  PatchPattern(MLIRContext *context, const Patch &patch, StringRef name)
      : RewritePattern(patch.root, /*benefit=*/2, context), patch(patch),
        isMended(name != patch.name) {
    setDebugName(StringAttr::get(context, name));
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Site site{op, rewriter, isMended};
    Value replacement = op->getNumResults() == 1 && hasStaticShapes(op)
                            ? patch.rewrite(site)
                            : nullptr;
    if (!replacement)
      return failure();
    rewriter.replaceOp(op, replacement);
    return success();
  }

private:
  const Patch &patch;
  bool isMended;
};

class PatchPass final : public PassWrapper<PatchPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PatchPass)

  PatchPass() = default;
  PatchPass(const PatchPass &other)
      : PassWrapper(other), patterns(other.patterns) {}

  StringRef getArgument() const override { return "patch"; }
  StringRef getDescription() const override {
    return "Apply one contributed pattern, and the folds of MLIR";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, math::MathDialect, tosa::TosaDialect>();
  }

  LogicalResult initialize(MLIRContext *context) override {
    if (list) {
      for (const auto &[known, patch] : allPatches())
        llvm::outs() << known << '\t' << patch.mistake << '\n';
      return success();
    }
    StringRef wrongName = patternName;
    wrongName.consume_back("Mended");
    auto found = allPatches().find(wrongName);
    if (found == allPatches().end())
      return emitError(UnknownLoc::get(context), "unknown patch '")
             << patternName << "'; patch{list=true} lists them";
    RewritePatternSet set(context);
    set.add<PatchPattern>(context, found->second, patternName);
    if (canonicalizes)
      for (RegisteredOperationName op : context->getRegisteredOperations())
        op.getCanonicalizationPatterns(set, context);
    patterns = std::move(set);
    return success();
  }

  void runOnOperation() override {
    (void)applyPatternsGreedily(getOperation(), patterns,
                                GreedyRewriteConfig().setUseTopDownTraversal());
  }

private:
  Option<std::string> patternName{*this, "name",
                                  llvm::cl::desc("What to apply")};
  Option<bool> canonicalizes{
      *this, "canonicalize",
      llvm::cl::desc("Apply MLIR's patterns too, as a patch to MLIR would")};
  Option<bool> list{*this, "list", llvm::cl::desc("Print the patches")};
  FrozenRewritePatternSet patterns;
};
} // namespace

} // namespace foldcheck::patches

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Patches", "1",
          [] { mlir::PassRegistration<foldcheck::patches::PatchPass>(); }};
}
