// foldcheck::fuzzing supplies libFuzzer's entry points and typed mutations.
// TINY_OPS narrows the target to one op.

#include "Semantics.h"
#include "Tiny.h"

#include <foldcheck/fuzzing/CaseFuzzer.h>

#include "llvm/Support/Process.h"

foldcheck::fuzz::CaseTarget foldcheck::fuzz::caseTarget() {
  mlir::DialectRegistry dialects;
  tiny::registerDialect(dialects);
  addDialects(dialects);
  tiny::registerFoldPass();
  llvm::ExitOnError("tiny-fuzzer: ", 2)(defineOps(tinyOps()));

  std::string ops = llvm::sys::Process::GetEnv("TINY_OPS").value_or("tiny");
  return {.name = "tiny-fuzzer",
          .pipeline = "tiny-fold",
          .generator = {.ops = {ops}}};
}
