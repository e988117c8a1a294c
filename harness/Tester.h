// Judges generated cases in this process, for property tests.

#ifndef FOLDCHECK_HARNESS_TESTER_H
#define FOLDCHECK_HARNESS_TESTER_H

#include <foldcheck/generators/Generator.h>

#include "mlir/IR/DialectRegistry.h"
#include "llvm/ADT/StringSet.h"

namespace foldcheck::harness {

class Subject;
struct JudgeOptions;
struct SubjectSpec;

struct TesterOptions {
  /// What goes inside builtin.module(...). Its passes must be registered.
  std::string pipeline = "fold-exact";
  generators::GeneratorOptions generator;
  /// Whether permitted differences fail too. fold-exact is always held to that.
  bool exact = false;
  /// Dialects to load besides MLIR's own.
  const mlir::DialectRegistry *dialects = nullptr;
};

/// If the process dies on a case, the case is saved in the current folder.
class Tester {
public:
  static llvm::Expected<std::unique_ptr<Tester>>
  create(const TesterOptions &options);
  ~Tester();

  /// The case lives until the next one is generated.
  mlir::ModuleOp generate(generators::Choices &choices);

  /// Gives nothing if the case passes, and else a reduced case with what is
  /// wrong with it, as a file that `foldcheck replay` reads.
  std::optional<std::string> findFault(mlir::ModuleOp module);

  /// How many cases were both rewritten and judged.
  uint64_t checkedCases() const { return checked; }
  /// The debug names of the patterns that fired on those.
  const llvm::StringSet<> &firedPatterns() const { return fired; }

  Subject &subject() { return *currentSubject; }

private:
  Tester(const TesterOptions &options, generators::Generator generator);
  llvm::Error renewContext();

  // By pointer, since this header is installed and theirs are not.
  std::unique_ptr<SubjectSpec> spec;
  std::unique_ptr<JudgeOptions> judgeOptions;
  generators::Generator generator;
  mlir::DialectRegistry dialects;
  std::unique_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Subject> currentSubject;
  mlir::OwningOpRef<mlir::ModuleOp> currentCase;
  uint64_t generated = 0, checked = 0;
  llvm::StringSet<> fired;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_TESTER_H
