#include <foldcheck/harness/subject/Pipeline.h>
#include <foldcheck/harness/subject/Subject.h>

#include <gtest/gtest.h>

using namespace foldcheck::harness;
using Texts = std::vector<std::string>;

TEST(Pipeline, CommasInOptionsAndNestsDoNotSplit) {
  EXPECT_EQ(partsOf(" a{x=1,2 y='},'}, func.func(b,c) ,d"),
            (Texts{"a{x=1,2 y='},'}", "func.func(b,c)", "d"}));
}

TEST(Pipeline, EachPassKeepsItsNests) {
  Texts passes = passesOf("a,builtin.module(func.func(b{p=f(x)},c),d)");
  EXPECT_EQ(passes,
            (Texts{"a", "builtin.module(func.func(b{p=f(x)}))",
                   "builtin.module(func.func(c))", "builtin.module(d)"}));
  EXPECT_EQ(nameOfPass(passes[1]), "b");
}

TEST(Subject, NestsOnlyThePassesThatNeedIt) {
  std::unique_ptr<mlir::MLIRContext> context = makeContext();
  auto stockOf = [&](const char *pipeline) {
    ExpectedSubject subject = makeSubject({pipeline}, *context, {});
    return subject ? (*subject)->stockPipeline()
                   : toString(subject.takeError());
  };
  EXPECT_EQ(stockOf("cse"), "cse");
  EXPECT_EQ(stockOf("cse,tosa-to-linalg"), "func.func(cse,tosa-to-linalg)");
  EXPECT_EQ(stockOf("tosa-to-linalg,symbol-dce"),
            "func.func(tosa-to-linalg),symbol-dce");
  EXPECT_TRUE(llvm::StringRef(stockOf("tosa-to-linalg,nonesuch"))
                  .contains("'nonesuch' does not refer to"));
}

TEST(Subject, TellsHowFarAPatternLookedBeforeItGaveUp) {
  std::unique_ptr<mlir::MLIRContext> context = makeContext();
  std::unique_ptr<Subject> subject =
      cantFail(makeSubject({"canonicalize"}, *context, {}));
  auto depthAfter = [&](const std::string &producer) {
    OwnedCase module =
        cantFail(parseCase("func.func @f(%x: i8) -> i4 {\n%y = " + producer +
                               " %x, %x : i8\n%r = arith.trunci %y : i8 to i4\n"
                               "return %r : i4\n}",
                           *context));
    for (const FailedTry &failed : subject->apply(*module).failedTries)
      if (llvm::StringRef(failed.pattern).contains("TruncIShrSI"))
        return failed.depth;
    return 0U;
  };
  EXPECT_GT(depthAfter("arith.muli"), 0U);
  EXPECT_GT(depthAfter("arith.shrsi"), depthAfter("arith.muli"));
}
