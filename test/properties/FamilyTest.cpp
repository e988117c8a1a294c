// One property a rule family: its folds are exact, and each of its rules fires.

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/harness/Property.h>

#include <set>

using namespace foldcheck;

namespace {

std::set<std::string> ruleFamilies() {
  std::set<std::string> families;
  for (const folders::RuleInfo &rule : folders::allRules())
    families.insert(rule.family.str());
  return families;
}

struct RuleFamily : testing::TestWithParam<std::string> {};

TEST_P(RuleFamily, IsExactAndFires) {
  folders::registerFoldExactPass();
  harness::TesterOptions options{.pipeline = "fold-exact{max-elements=0}"};
  std::vector<std::string> rules;
  for (const folders::RuleInfo &rule : folders::allRules()) {
    if (rule.family != GetParam())
      continue;
    rules.push_back(rule.name.str());
    if (!llvm::is_contained(options.generator.ops, rule.op))
      options.generator.ops.push_back(rule.op.str());
  }
  constexpr int casesPerRule = 100;
  EXPECT_TRUE(
      harness::foldsAreSound(options, rules, casesPerRule * rules.size()));
}

INSTANTIATE_TEST_SUITE_P(FoldExact, RuleFamily,
                         testing::ValuesIn(ruleFamilies()),
                         [](const auto &info) {
                           std::string name = info.param;
                           std::ranges::replace_if(
                               name, std::not_fn(llvm::isAlnum), '_');
                           return name;
                         });

} // namespace
