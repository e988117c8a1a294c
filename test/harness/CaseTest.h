// A fixture for tests that write their cases as text.

#ifndef FOLDCHECK_TEST_HARNESS_CASETEST_H
#define FOLDCHECK_TEST_HARNESS_CASETEST_H

#include <foldcheck/harness/ir/Case.h>
#include <foldcheck/harness/subject/Subject.h>

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace foldcheck::harness {

class CaseTest : public testing::Test {
protected:
  CaseTest() { context->allowUnregisteredDialects(); }

  /// Lives as long as the test.
  mlir::ModuleOp parse(llvm::StringRef text) {
    llvm::Expected<OwnedCase> module = parseCase(text, *context);
    if (!module)
      llvm::reportFatalUsageError(toString(module.takeError()) + "\n" + text);
    return *cases.emplace_back(std::move(*module));
  }

  /// The text as the printer spells it.
  std::string printed(llvm::StringRef text) { return printCase(parse(text)); }

  static std::string namesOf(llvm::ArrayRef<mlir::Operation *> ops) {
    auto nameOfOp = [](mlir::Operation *op) {
      return op->getName().getStringRef();
    };
    return llvm::join(llvm::map_range(ops, nameOfOp), " ");
  }

private:
  std::unique_ptr<mlir::MLIRContext> context = makeContext();
  std::vector<OwnedCase> cases;
};

/// A subject that is one function. It gets a copy of the case.
class StandIn final : public Subject {
public:
  explicit StandIn(std::function<SubjectResult(OwnedCase)> run)
      : run(std::move(run)) {}

  SubjectResult apply(mlir::ModuleOp source) override {
    ++runs;
    return run(source.clone());
  }
  SubjectResult applyPass(mlir::ModuleOp source, llvm::StringRef,
                          uint64_t) override {
    return apply(source);
  }
  std::string stockPipeline() const override { return ""; }

  int runs = 0;

private:
  std::function<SubjectResult(OwnedCase)> run;
};

/// Takes each op of this name for its first operand, rightly or not.
inline StandIn dropping(llvm::StringRef name) {
  return StandIn([name](OwnedCase module) {
    for (mlir::Operation *op : computingOps(*module))
      if (op->getName().getStringRef() == name) {
        op->getResult(0).replaceAllUsesWith(op->getOperand(0));
        op->erase();
      }
    return SubjectResult::accept(std::move(module));
  });
}

/// Crashes on a case that has ops of all these names.
inline StandIn crashingOn(std::vector<llvm::StringRef> names) {
  return StandIn([names](OwnedCase module) {
    std::vector<llvm::StringRef> missing = names;
    module->walk([&](mlir::Operation *op) {
      std::erase(missing, op->getName().getStringRef());
    });
    return missing.empty() ? SubjectResult::fail(Verdict::Crash, "SIGSEGV")
                           : SubjectResult::accept(std::move(module));
  });
}

} // namespace foldcheck::harness

#endif // FOLDCHECK_TEST_HARNESS_CASETEST_H
