// What a run counts and leaves out, and what a report makes of many runs.

#include <foldcheck/harness/report/Digest.h>

#include <gtest/gtest.h>

using namespace foldcheck::harness;

namespace {

Finding faultOf(const char *cause, llvm::StringRef condition,
                const char *signature = "a-wrong") {
  return {.signature = signature,
          .cause = cause,
          .pass = "mine",
          .condition = Condition::parse(condition),
          .subject = {"mine"}};
}

TEST(Tally, CountsACauseOnceACaseAndAsJudgedOnlyIfItWas) {
  SubjectSteps fired = {{SubjectStep::Kind::Pattern, "P<A>"},
                        {SubjectStep::Kind::Pattern, "P<B>"}};
  Tally tally;
  tally.add({.verdict = Verdict::Exact, .fired = fired});
  tally.add({.verdict = Verdict::Unsupported, .fired = fired});
  EXPECT_EQ(tally.causes["pattern:P"].fired, 2);
  EXPECT_EQ(tally.causes["pattern:P"].judged, 1);
  EXPECT_EQ(tally.unjudged, 1);
}

TEST(Focus, LeavesOutOnlyWhatIsCertainlyAnothers) {
  Focus focus = cantFail(Focus::of({"Mine"}, "", {}));
  EXPECT_FALSE(focus.whyLeftOut(faultOf("pattern:MineToo", "needs a branch")));
  Finding others = faultOf("fold:a.x", "needs a branch");
  EXPECT_TRUE(focus.whyLeftOut(others));
  others.pass.clear();
  EXPECT_FALSE(focus.whyLeftOut(others));
}

TEST(Focus, TakesAPassForItsPatternsAndNotForTheFoldsThatItCalls) {
  Focus focus = cantFail(Focus::of({"mine"}, "", {}));
  EXPECT_FALSE(focus.whyLeftOut(faultOf("pattern:P", "needs a branch")));
  EXPECT_TRUE(focus.whyLeftOut(faultOf("fold:a.x", "needs a branch")));
}

TEST(Focus, KnowsACauseThatWasNeverJudged) {
  Tally tally;
  tally.causes["pattern:Judged"] = {.fired = 1, .judged = 1};
  tally.causes["pattern:Fired"] = {.fired = 1};
  EXPECT_EQ(cantFail(Focus::of({"Judged", "Fired", "Absent"}, "", {}))
                .neverFired(tally),
            (std::vector<std::string>{"Fired", "Absent"}));
}

TEST(Focus, IgnoresAFeatureOnlyWhereTheFaultNeedsIt) {
  Focus focus = cantFail(Focus::of({}, "", {"dynamic"}));
  EXPECT_TRUE(
      focus.whyLeftOut(faultOf("fold:a.x", "needs an unranked tensor")));
  EXPECT_FALSE(focus.whyLeftOut(faultOf("fold:a.x", "needs a resource")));
}

report::Night nightOf(const char *name, std::vector<Finding> findings) {
  report::Night night{name};
  for (Finding &finding : findings)
    night.runs.push_back(
        {.subject = "mine", .isComplete = true, .findings = {finding}});
  return night;
}

TEST(Digest, FollowsAFaultThroughItsFormsAndKeepsOthersApart) {
  report::History history{
      {nightOf("first", {faultOf("fold:a.x", "needs i8 operands", "one")}),
       nightOf("second", {faultOf("fold:a.x", "needs integer operands", "two"),
                          faultOf("fold:a.x", "needs i8 operands", "three"),
                          faultOf("fold:a.x", "needs f32 operands", "two")})}};
  report::Digest digest(history);
  ASSERT_EQ(digest.items.size(), 2U);
  EXPECT_EQ(digest.items[0].finding.identity(), "fold:a.x needs f32 operands");
  EXPECT_EQ(digest.items[0].firstNight, "second");
  EXPECT_EQ(digest.items[1].finding.hits, 2);
  EXPECT_EQ(digest.items[1].firstNight, "first");
  EXPECT_EQ(digest.exitCode(), ExitFinding);
  EXPECT_EQ(llvm::StringRef(writePage(digest)).count("<h3>fold:a.x</h3>"), 1U);
}

TEST(Digest, CallsNoFaultFixedThatAnotherCaseStillShows) {
  Finding fault = faultOf("fold:a.x", "needs i8 operands");
  report::History history{{nightOf("night", {fault})}};
  history.nights[0].mended = {fault};
  report::Digest digest(history);
  ASSERT_EQ(digest.items.size(), 1U);
  EXPECT_EQ(digest.items[0].status, report::Item::Status::New);
}

} // namespace
