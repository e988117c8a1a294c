#include "Planted.h"
#include "Rules.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace foldcheck::planted {

static std::vector<Rule> wrongRewrites() {
  std::vector<Rule> rules;
  for (auto family : {tosaElementwiseFaults, tosaTensorFaults,
                      tosaIdentityFaults, arithFaults, mathFaults})
    llvm::append_range(rules, family());
  return rules;
}

std::vector<Fault> listFaults() {
  std::vector<Fault> faults;
  for (bool isSound : {false, true})
    for (const Rule &rule : isSound ? soundRewrites() : wrongRewrites())
      faults.push_back({rule.name, rule.ops, isSound, rule.summary});
  return faults;
}

namespace {
class RulePattern final : public RewritePattern {
public:
  RulePattern(MLIRContext *context, const Rule &rule, bool isMended)
      : RewritePattern(rule.ops.split(',').first, /*benefit=*/1, context),
        rule(rule), isMended(isMended) {
    setDebugName(rule.name);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    if (op->getNumResults() != 1 ||
        !(rule.takesDynamicShapes || hasStaticShapes(op)))
      return failure();
    Site site{op, rewriter, isMended};
    Value replacement = rule.rewrite(site);
    if (!replacement)
      return failure();
    rewriter.replaceOp(op, replacement);
    return success();
  }

private:
  Rule rule;
  bool isMended;
};

class PlantedPass final : public PassWrapper<PlantedPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PlantedPass)

  PlantedPass() = default;
  PlantedPass(const PlantedPass &other)
      : PassWrapper(other), patterns(other.patterns) {}

  StringRef getArgument() const override { return "planted"; }
  StringRef getDescription() const override {
    return "Apply one deliberately wrong, or wrong-looking, rewrite";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, math::MathDialect, tosa::TosaDialect>();
  }

  LogicalResult initializeOptions(
      StringRef options,
      function_ref<LogicalResult(const Twine &)> reportError) override {
    if (failed(Pass::initializeOptions(options, reportError)))
      return failure();
    if (list || findRule())
      return success();
    std::vector<StringRef> names;
    for (const Fault &known : listFaults())
      names.push_back(known.name);
    return reportError("unknown fault '" + fault.getValue() +
                       "'; the faults are " + llvm::join(names, ", "));
  }

  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet set(context);
    if (std::optional<Rule> rule = findRule())
      set.add<RulePattern>(context, *rule, mended);
    patterns = std::move(set);
    if (list)
      for (const Fault &known : listFaults())
        llvm::outs() << known.name << '\t' << known.ops << '\t'
                     << (known.isSound ? "sound" : "wrong") << '\t'
                     << known.summary << '\n';
    return success();
  }

  void runOnOperation() override {
    GreedyRewriteConfig config;
    config.enableFolding(false)
        .enableConstantCSE(false)
        .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled);
    if (failed(applyPatternsGreedily(getOperation(), patterns, config)))
      signalPassFailure();
  }

private:
  std::optional<Rule> findRule() const {
    for (auto family : {wrongRewrites, soundRewrites})
      for (const Rule &rule : family())
        if (rule.name == fault.getValue())
          return rule;
    return std::nullopt;
  }

  Option<std::string> fault{*this, "fault", llvm::cl::desc("What to apply")};
  Option<bool> mended{*this, "mended", llvm::cl::desc("Take the mistake out")};
  Option<bool> list{*this, "list", llvm::cl::desc("Print the faults")};
  FrozenRewritePatternSet patterns;
};
} // namespace

void registerPlantedPass() { PassRegistration<PlantedPass>(); }

} // namespace foldcheck::planted
