// A fault's identity: its cause, its condition, and the entries that excuse it.

#include "CaseTest.h"

#include <foldcheck/harness/finding/Blame.h>
#include <foldcheck/harness/finding/Diagnosis.h>
#include <foldcheck/harness/finding/KnownFindings.h>
#include <foldcheck/harness/subject/ActionLog.h>

using namespace mlir;
using namespace foldcheck::harness;

namespace {

Condition conditionOf(StringRef text) {
  return Condition::parse(text).value_or(Condition{.needs = {"unreadable"}});
}

bool agree(StringRef first, StringRef second) {
  bool forwards = conditionOf(first).agreesWith(conditionOf(second));
  EXPECT_EQ(forwards, conditionOf(second).agreesWith(conditionOf(first)));
  return forwards;
}

TEST(Cause, HasNoNamespaceOrTemplateArguments) {
  auto ofPattern = [](const char *name) {
    return SubjectStep{SubjectStep::Kind::Pattern, name}.cause();
  };
  EXPECT_EQ(ofPattern("(anonymous namespace)::Fold<mlir::A, B<c::D>>"),
            "pattern:Fold");
  EXPECT_EQ(ofPattern("my | odd # name*"), "pattern:my___odd___name_");
}

TEST(Condition, ReadsWhatItWrites) {
  for (StringRef text :
       {"needs nothing special", "breaks down on any case",
        "needs i8 or i16 operands and a wider result",
        "breaks down on arith.addi or arith.subi, float operands and a "
        "resource"})
    EXPECT_EQ(conditionOf(text).str(), text);
  EXPECT_FALSE(Condition::parse("i8 operands"));
  EXPECT_FALSE(Condition::parse("needs a resource, , a branch"));
}

TEST(Condition, AgreesOnlyWhereOneCaseCouldMeetBoth) {
  EXPECT_TRUE(agree("needs i8 or i16 operands", "needs i16 operands"));
  EXPECT_TRUE(agree("needs integer operands", "needs i16 operands"));
  EXPECT_FALSE(agree("needs integer operands", "needs f16 operands"));
  EXPECT_FALSE(agree("needs integer operands", "needs i1 operands"));
  EXPECT_FALSE(agree("needs a resource", "breaks down on a resource"));
  EXPECT_FALSE(agree("needs a resource", "needs a branch and a resource"));
  EXPECT_TRUE(agree("needs a.x or b.y and a.z", "needs a.z and b.y"));
  EXPECT_FALSE(agree("needs a.x and a.z", "needs a.x"));
}

TEST(Condition, WidensToTheChoicesOfBoth) {
  Condition condition = conditionOf("needs a.x and f16 or i8 operands");
  condition.widen(conditionOf("needs a.x or a.y and float operands"));
  EXPECT_EQ(condition.str(), "needs a.x or a.y and float or i8 operands");
}

std::string errorOfList(StringRef text) {
  return toString(KnownFindings::parse(text, "list").takeError());
}

TEST(KnownList, ExcusesOnlyTheSameCauseAndCondition) {
  KnownFindings known = cantFail(KnownFindings::parse(
      "format: 2\nfold:a.x | needs i8 operands | x.mlir # why\n", "in/list"));
  auto find = [&](const char *cause, StringRef condition) {
    return known.find({.cause = cause, .condition = conditionOf(condition)});
  };
  const KnownEntry *entry = find("fold:a.x", "needs i8 or i16 operands");
  ASSERT_TRUE(entry);
  EXPECT_EQ(entry->caseFile, "in/x.mlir");
  EXPECT_EQ(entry->comment, "why");
  EXPECT_FALSE(find("fold:a.x", "needs f32 operands"));
  EXPECT_FALSE(find("pattern:a.x", "needs i8 operands"));
  EXPECT_FALSE(known.find({.cause = "fold:a.x"}));
}

Finding breakdown(Verdict verdict, const char *cause, StringRef condition,
                  const char *complaint) {
  return {.verdict = verdict,
          .description = {"", {{"cause", complaint}}},
          .cause = cause,
          .pass = "some-pass",
          .condition = conditionOf(condition)};
}

KnownEntry entryOfFinding(const Finding &finding) {
  return {.cause = finding.cause,
          .condition = finding.condition,
          .symptom = finding.symptom(),
          .suspects = finding.suspects()};
}

TEST(KnownList, KnowsInvalidIrByWhatIsSaidAgainstIt) {
  auto matches = [](const char *cause, StringRef rest, const char *complaint,
                    std::vector<std::string> ops = {"a.x", "b.y"}) {
    KnownEntry entry = entryOfFinding(
        breakdown(Verdict::InvalidIr, cause,
                  "breaks down on a.x, i8 operands and a resource",
                  "'a.x' op has 2 blocks"));
    Finding finding = breakdown(Verdict::InvalidIr, cause,
                                ("breaks down on " + rest).str(), complaint);
    finding.ops = std::move(ops);
    return entry.matches(finding);
  };
  const char *same = "'a.x' op has 3 blocks";
  EXPECT_TRUE(
      matches("pattern:P", "b.y and a resource", "'b.y' op has 3 blocks"));
  EXPECT_TRUE(matches("pattern:P", "a branch and a resource", same));
  EXPECT_FALSE(
      matches("pattern:P", "b.y and a resource", "'a.x' op has 2 results"));
  EXPECT_TRUE(matches("pattern:P", "b.y", "'b.y' op has ('two big') 3 blocks",
                      {"b.y"}));
  EXPECT_TRUE(matches("pass:p", "b.y", same));
  EXPECT_FALSE(matches("pass:p", "b.y", same, {"b.y"}));
}

TEST(KnownList, ExcusesNothingByWayOfAnotherFinding) {
  Finding known = breakdown(Verdict::InvalidIr, "pass:p", "breaks down on a.x",
                            "is bad"),
          other = breakdown(Verdict::InvalidIr, "pass:p", "breaks down on b.y",
                            "is bad");
  known.ops = {"a.x", "b.y"};
  other.ops = {"b.y"};
  EXPECT_TRUE(known.isSameFault(other));
  EXPECT_FALSE(entryOfFinding(known).matches(other));
  known.isKnown = true;
  EXPECT_FALSE(known.isSameFault(other));
  EXPECT_FALSE(other.isSameFault(known));
}

TEST(KnownList, KnowsAnUnrepeatableCrashWhoseCaseHoldsTheListedOne) {
  KnownEntry entry = entryOfFinding(
      breakdown(Verdict::Crash, "pattern:P",
                "breaks down on a.x and a resource", "signal 11"));
  auto matches = [&](std::vector<std::string> ops,
                     std::set<std::string> features,
                     const char *cause = "pattern:P") {
    Finding crash = Finding::ofUnrepeatableCrash("", "signal 6");
    crash.ops = std::move(ops);
    crash.features = std::move(features);
    crash.cause = cause;
    leaveUndiagnosed(crash, "some-pass");
    return entry.matches(crash);
  };
  EXPECT_TRUE(matches({"b.y", "a.x"}, {"resource", "dynamic"}));
  EXPECT_FALSE(matches({"b.y"}, {"resource"}));
  EXPECT_FALSE(matches({"a.x"}, {"poison"}));
  EXPECT_FALSE(matches({"a.x"}, {"resource"}, "pattern:Q"));
  // One that repeats has shown that it needs more.
  Finding steady =
      breakdown(Verdict::Crash, "pattern:P",
                "breaks down on a.x, b.y and a resource", "signal 11");
  steady.ops = {"a.x", "b.y"};
  steady.features = {"resource"};
  EXPECT_FALSE(entry.matches(steady));
  // Unless the listed one reads stray memory.
  entry.symptom = unsteadySymptom;
  EXPECT_TRUE(entry.matches(steady));
  steady.features.clear();
  steady.condition = conditionOf("breaks down on a.x");
  EXPECT_FALSE(entry.matches(steady));
}

TEST(KnownList, KnowsAFaultWhetherItsPatternOrItsPassIsBlamed) {
  auto wrong = [](const char *cause, StringRef condition = "needs a.x") {
    return Finding{.description = {"", {{"pattern", "n::P<a, b>, Q"}}},
                   .cause = cause,
                   .pass = "p",
                   .condition = conditionOf(condition)};
  };
  for (auto [first, second] :
       {std::pair("pass:p", "pattern:P"), {"pattern:Q", "pass:p"}}) {
    EXPECT_TRUE(entryOfFinding(wrong(first)).matches(wrong(second)));
    EXPECT_FALSE(
        entryOfFinding(wrong(first)).matches(wrong(second, "needs b.y")));
  }
  for (auto [first, second] : {std::pair("pass:p", "pattern:R"),
                               {"pattern:R", "pass:p"},
                               {"pattern:P", "pattern:Q"},
                               {"pass:other", "pattern:P"}})
    EXPECT_FALSE(entryOfFinding(wrong(first)).matches(wrong(second)));
}

TEST(KnownList, KnowsAnUnrepeatableCrashInAnyStepOfAnUnsteadyPass) {
  KnownEntry entry = entryOfFinding(
      breakdown(Verdict::Crash, "pass:p", "breaks down on a.x", "signal 11"));
  Finding crash = Finding::ofUnrepeatableCrash("", "signal 6");
  crash.ops = {"a.x"};
  crash.cause = "fold:b.y";
  crash.subject.pipeline = "func.func(p)";
  leaveUndiagnosed(crash, crash.subject.pipeline);
  EXPECT_FALSE(entry.matches(crash));
  entry.symptom = unsteadySymptom;
  EXPECT_TRUE(entry.matches(crash));
  crash.subject.pipeline = "other";
  EXPECT_FALSE(entry.matches(crash));
}

TEST(KnownList, TellsWhoseFaultItIsThatAnOpRunsTooEarly) {
  auto hoisted = [](const std::string &need, const char *op) {
    return Finding{.ops = {"a.loop", op},
                   .cause = "pass:p",
                   .condition = conditionOf("needs " + need)};
  };
  Finding unsafe = hoisted(anyIdleOp.str(), "a.div"),
          ofA = hoisted(needForSpeculatable("a"), "a.slice"),
          ofB = hoisted(needForSpeculatable("b"), "b.slice");
  EXPECT_TRUE(entryOfFinding(unsafe).matches(ofA));
  EXPECT_FALSE(entryOfFinding(unsafe).matches(hoisted("a.loop", "a.div")));
  EXPECT_FALSE(entryOfFinding(ofA).matches(unsafe));
  EXPECT_FALSE(entryOfFinding(ofA).matches(ofB));
}

TEST(KnownList, RefusesWildcardsAndEntriesWithNoCase) {
  EXPECT_EQ(errorOfList("format: 2\nfold:* | needs a branch | x.mlir"),
            "list:2: format 2 has no wildcards");
  EXPECT_NE(errorOfList("format: 2\nfold:a.x | needs a branch"), "");
  EXPECT_NE(errorOfList("a-wrong\nformat: 2\n"), "");
}

TEST(Finding, MergesItsFormsInAnyOrder) {
  Finding large{.signature = "large",
                .text = "a long case",
                .condition = conditionOf("needs i8 or i16 operands"),
                .hits = 2};
  Finding small{.signature = "small",
                .text = "short",
                .condition = conditionOf("needs i8 or i32 operands")};
  ASSERT_TRUE(large.isSameFault(small));
  for (auto [kept, other] : {std::pair(large, small), {small, large}}) {
    kept.merge(other);
    EXPECT_EQ(kept.text, "short");
    EXPECT_EQ(kept.hits, 3);
    EXPECT_EQ(kept.signatures, (std::set<std::string>{"large", "small"}));
    EXPECT_EQ(kept.condition, conditionOf("needs i8 or i16 or i32 operands"));
  }
}

TEST(ActionLog, NamesAMatchOnlyIfNoOtherTryCanHaveMatched) {
  auto attempt = [](const char *pattern, const char *op) {
    return Attempt{{SubjectStep::Kind::Pattern, pattern}, op};
  };
  EXPECT_EQ(findOnlyMatch({attempt("A", "x"), attempt("B", "x")}),
            attempt("B", "x").step);
  EXPECT_EQ(
      findOnlyMatch({attempt("A", "x"), attempt("B", "y"), attempt("A", "x")}),
      attempt("B", "y").step);
  EXPECT_FALSE(findOnlyMatch({attempt("A", "x"), attempt("B", "y")}));
}

TEST(Stack, BeginsBelowTheSignalHandler) {
  EXPECT_EQ(framesIn("Stack dump:\n"
                     " #0 0x01 llvm::sys::PrintStackTrace(int) (lib.so+0x1)\n"
                     " #1 0x02 (/lib/libc.so.6+0x3c050)\n"
                     " #2 0x03 my::fold() My.cpp:3:1\n"
                     " #3 0x04 main\n"),
            (std::vector<std::string>{"my::fold() My.cpp:3:1", "main"}));
}

/// Each step takes one op for its first operand, from the first to the last.
class Dropper final : public Subject {
public:
  SubjectResult apply(ModuleOp source) override {
    return applyPass(source, "", everyStep);
  }
  SubjectResult applyPass(ModuleOp source, StringRef, uint64_t steps) override {
    SubjectResult result{source.clone()};
    for (Operation *op : computingOps(*result.folded)) {
      if (steps-- == 0) {
        result.nextStep = {SubjectStep::Kind::Fold,
                           op->getName().getStringRef().str()};
        break;
      }
      op->getResult(0).replaceAllUsesWith(op->getOperand(0));
      op->erase();
    }
    return result;
  }
  std::string stockPipeline() const override { return "dropper"; }
};

using Blaming = CaseTest;

TEST_F(Blaming, NamesTheFirstWrongStepAmongRightOnes) {
  ModuleOp module = parse(R"(
    func.func @f(%x: i8 {foldcheck.input = 5 : i8}) -> i8 {
      %0 = arith.constant 0 : i8
      %a = arith.addi %x, %0 : i8
      %b = arith.subi %a, %0 : i8
      %c = arith.muli %b, %0 : i8
      %d = arith.ori %c, %0 : i8
      return %d : i8
    })");
  Dropper subject;
  Blame blame =
      findBlame(module, Verdict::Wrong, subject, {}).value_or(Blame());
  EXPECT_EQ(blame.step.cause(), "fold:arith.muli");
  EXPECT_EQ(blame.pass, "dropper");
  ASSERT_TRUE(blame.input);
  EXPECT_EQ(namesOf(computingOps(*blame.input)), "arith.muli arith.ori");
}

} // namespace
