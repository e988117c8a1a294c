#include "Rules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace foldcheck::folders {

void RuleTable::constant(StringRef op, Evaluator evaluate) {
  rewrite(op, "constant", "Evaluates the op on constants", nullptr);
  actions.back().evaluate = evaluate;
}

void RuleTable::rewrite(StringRef op, StringRef name, const Twine &summary,
                        Rewrite apply) {
  infos.push_back(
      {strings.save(op + "." + name), op, family, strings.save(summary)});
  actions.push_back({nullptr, std::move(apply)});
}

namespace {

struct Suite : RuleTable {
  Suite() {
    for (auto add :
         {addTosaElementwiseRules, addScaleRules,         addCastRules,
          addReductionRules,       addLayoutRules,        addIndexingRules,
          addConvolutionRules,     addPoolingRules,       addResizeRules,
          addFourierRules,         addShapeRules,         addIntegerRules,
          addFloatRules,           addInexactRules,       addSelectionRules,
          addClampRules,           addIdentityRules,      addSincosRules,
          addCastChainRules,       addLayoutIdentityRules})
      add(*this);
  }
};

class RulePattern : public RewritePattern {
public:
  /// Evaluation is tried before an op's identities.
  RulePattern(MLIRContext *context, const RuleInfo &info,
              const RuleTable::Action &action,
              std::shared_ptr<const FoldOptions> options)
      : RewritePattern(info.op, action.evaluate ? 2 : 1, context),
        action(action), options(std::move(options)) {
    setDebugName(info.name);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Site site(op, rewriter);
    if (!action.evaluate)
      return action.apply(site);
    Fold fold(site, *options);
    return failed(fold.readOperands()) ? failure() : action.evaluate(fold);
  }

private:
  const RuleTable::Action &action;
  std::shared_ptr<const FoldOptions> options;
};

} // namespace

static const RuleTable &suite() {
  static const Suite rules;
  return rules;
}

ArrayRef<RuleInfo> allRules() { return suite().infos; }

llvm::Error checkOptions(const FoldOptions &options) {
  for (const std::string &name : options.disabledRules)
    if (llvm::none_of(allRules(),
                      [&](const RuleInfo &rule) { return rule.name == name; }))
      return llvm::createStringError("fold-exact has no rule named '" + name +
                                     "'");
  return llvm::Error::success();
}

llvm::Error populateFoldExactPatterns(RewritePatternSet &patterns,
                                      const FoldOptions &options) {
  if (llvm::Error error = checkOptions(options))
    return error;
  MLIRContext *context = patterns.getContext();
  context->loadDialect<arith::ArithDialect, math::MathDialect,
                       tensor::TensorDialect, tosa::TosaDialect>();
  auto shared = std::make_shared<const FoldOptions>(options);
  for (auto [info, action] : llvm::zip_equal(suite().infos, suite().actions))
    if (!llvm::is_contained(options.disabledRules, info.name))
      patterns.add(
          std::make_unique<RulePattern>(context, info, action, shared));
  return llvm::Error::success();
}

} // namespace foldcheck::folders
