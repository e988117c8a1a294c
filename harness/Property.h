// "This pipeline keeps the meaning of generated cases", as a RapidCheck
// property for GoogleTest. Header-only, so that only its users need those two.
//
//   TEST(MyFolds, KeepMeaning) {
//     EXPECT_TRUE(foldcheck::harness::foldsAreSound(
//         {.pipeline = "my-pass", .generator = {.ops = {"tosa.add"}}}));
//   }
//
// FOLDCHECK_LONG=N runs N cases a property, and FOLDCHECK_SEED=N other ones.

#ifndef FOLDCHECK_HARNESS_PROPERTY_H
#define FOLDCHECK_HARNESS_PROPERTY_H

#include "Tester.h"

#include <foldcheck/generators/RapidCheck.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

#include <gtest/gtest.h>

#include <sstream>

namespace foldcheck::harness {

/// Says what is wrong with a case, if anything.
using CaseCheck =
    llvm::function_ref<std::optional<std::string>(mlir::ModuleOp)>;

/// Runs `check` on generated cases, and shrinks the first that fails. `round`
/// gives a further call other cases.
inline testing::AssertionResult holdsForCases(Tester &tester, CaseCheck check,
                                              int cases, uint64_t round = 0) {
  rc::detail::TestParams parameters{.seed = 1, .maxSuccess = cases};
  auto overrideWith = [](const char *name, auto &number) {
    std::optional<std::string> text = llvm::sys::Process::GetEnv(name);
    return !text || llvm::to_integer(*text, number, 10);
  };
  if (!overrideWith("FOLDCHECK_SEED", parameters.seed) ||
      (round == 0 && !overrideWith("FOLDCHECK_LONG", parameters.maxSuccess)))
    return testing::AssertionFailure()
           << "FOLDCHECK_SEED and FOLDCHECK_LONG must be numbers";
  uint64_t seed =
      std::exchange(parameters.seed, parameters.seed + (round << 32));

  rc::detail::TestResult result = rc::detail::checkTestable(
      [&] {
        generators::Tape tape = *generators::tapes();
        auto choices = generators::Choices::fromTape(tape);
        if (std::optional<std::string> fault = check(tester.generate(choices)))
          return rc::detail::CaseResult(rc::detail::CaseResult::Type::Failure,
                                        *fault);
        return rc::detail::CaseResult(rc::detail::CaseResult::Type::Success);
      },
      rc::detail::TestMetadata(), parameters);
  if (result.is<rc::detail::SuccessResult>())
    return testing::AssertionSuccess();
  // RapidCheck's own message would list the tape, which tells nobody anything.
  std::ostringstream message;
  if (rc::detail::FailureResult failure; result.match(failure))
    message << "case " << failure.numSuccess + 1
            << " of FOLDCHECK_SEED=" << seed << " fails:\n"
            << failure.description;
  else
    rc::detail::printResultMessage(result, message);
  return testing::AssertionFailure() << message.str();
}

/// Fails on a wrong fold, if no case was rewritten and judged, or if one of the
/// patterns in `mustFire` never fired. It runs on past `cases` for a while to
/// give a rare pattern its chance.
inline testing::AssertionResult
foldsAreSound(const TesterOptions &options,
              std::vector<std::string> mustFire = {}, int cases = 1000) {
  llvm::Expected<std::unique_ptr<Tester>> created = Tester::create(options);
  if (!created)
    return testing::AssertionFailure() << toString(created.takeError());
  Tester &tester = **created;
  constexpr uint64_t mostRounds = 100;
  for (uint64_t round = 0;
       round == 0 || (!mustFire.empty() && round < mostRounds); ++round) {
    testing::AssertionResult result = holdsForCases(
        tester, [&](mlir::ModuleOp module) { return tester.findFault(module); },
        cases, round);
    if (!result)
      return result;
    std::erase_if(mustFire, [&](const std::string &pattern) {
      return tester.firedPatterns().contains(pattern);
    });
  }
  if (!mustFire.empty())
    return testing::AssertionFailure()
           << "never fired: " << llvm::join(mustFire, ", ");
  if (tester.checkedCases() == 0)
    return testing::AssertionFailure()
           << "no case was both rewritten and judged";
  return testing::AssertionSuccess();
}

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROPERTY_H
