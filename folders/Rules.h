// The table of rules, which each family's file adds to.

#ifndef FOLDCHECK_FOLDERS_RULES_H
#define FOLDCHECK_FOLDERS_RULES_H

#include "Fold.h"

#include "llvm/Support/StringSaver.h"

#include <functional>

namespace foldcheck::folders {

using Evaluator = LogicalResult (*)(Fold &);
using Rewrite = std::function<LogicalResult(const Site &)>;

class RuleTable {
public:
  /// Sets the family of the rules that follow.
  void beginFamily(llvm::StringRef name) { family = name; }

  /// Adds `<op>.constant`, which runs once every operand has been read.
  void constant(llvm::StringRef op, Evaluator evaluate);

  /// Adds `<op>.<name>`, whose operands may be anything.
  void rewrite(llvm::StringRef op, llvm::StringRef name,
               const llvm::Twine &summary, Rewrite apply);

  /// Each rule has one of the two.
  struct Action {
    Evaluator evaluate;
    Rewrite apply;
  };

  std::vector<RuleInfo> infos;
  std::vector<Action> actions;

private:
  llvm::StringRef family;
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver strings{allocator};
};

void addTosaElementwiseRules(RuleTable &rules);
void addCastRules(RuleTable &rules);
void addReductionRules(RuleTable &rules);
void addIdentityRules(RuleTable &rules);
void addCastChainRules(RuleTable &rules);
void addSincosRules(RuleTable &rules);
void addScaleRules(RuleTable &rules);
void addLayoutRules(RuleTable &rules);
void addIndexingRules(RuleTable &rules);
void addConvolutionRules(RuleTable &rules);
void addPoolingRules(RuleTable &rules);
void addResizeRules(RuleTable &rules);
void addFourierRules(RuleTable &rules);
void addShapeRules(RuleTable &rules);
void addIntegerRules(RuleTable &rules);
void addFloatRules(RuleTable &rules);
void addInexactRules(RuleTable &rules);
void addSelectionRules(RuleTable &rules);
void addClampRules(RuleTable &rules);
void addLayoutIdentityRules(RuleTable &rules);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_RULES_H
