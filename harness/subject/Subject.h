// What is under test.

#ifndef FOLDCHECK_HARNESS_SUBJECT_H
#define FOLDCHECK_HARNESS_SUBJECT_H

#include "../ir/Case.h"
#include "../ir/Verdict.h"
#include "../process/Process.h"
#include "SubjectSpec.h"

namespace foldcheck::harness {

struct SubjectResult {
  /// Valid IR, or null with the verdict that says why there is none.
  OwnedCase folded;
  Verdict failure = Verdict::Unsupported;
  std::string reason;
  /// Equal for crashes at the same place; 0 if that is unknown.
  uint64_t crashSite = 0;

  static SubjectResult fail(Verdict verdict, std::string reason) {
    return {nullptr, verdict, std::move(reason)};
  }
  /// Takes the subject's output if it is valid.
  static SubjectResult accept(OwnedCase output);
};

class Subject {
public:
  virtual ~Subject() = default;

  /// Runs on a copy of `source`.
  virtual SubjectResult apply(mlir::ModuleOp source) = 0;

  /// Whether a run has a high fixed cost, which `expect` spreads.
  virtual bool prefersBatches() const { return false; }
  /// Announces a case that will probably be applied soon, after those
  /// announced before it.
  virtual void expect(mlir::ModuleOp source) {}

  /// The patterns that change `source`, by debug
  /// name, as far as that can be known.
  virtual std::vector<std::string> patternsApplied(mlir::ModuleOp source) {
    return {};
  }

  /// The pipeline as stock tools need it: a pass on functions is nested.
  virtual std::string stockPipeline() const = 0;
};

/// Passes of the linked MLIR and of loaded plugins, run in this process.
llvm::Expected<std::unique_ptr<Subject>>
makePipelineSubject(llvm::StringRef pipeline, mlir::MLIRContext &context);

/// An external program. Fails if it cannot run the pipeline on a trivial case.
llvm::Expected<std::unique_ptr<Subject>>
makeToolSubject(const SubjectSpec &spec, mlir::MLIRContext &context,
                const ProcessLimits &limits);

/// Runs `inner` in a new process for each case, so that a crash or a hang is a
/// result like any other.
std::unique_ptr<Subject> makeGuardedSubject(Subject &inner,
                                            const ProcessLimits &limits);

/// Either kind, with its plugins loaded.
llvm::Expected<std::unique_ptr<Subject>>
makeSubject(const SubjectSpec &spec, mlir::MLIRContext &context,
            const ProcessLimits &limits);

/// A case that every subject can read.
inline constexpr llvm::StringLiteral trivialCase =
    "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n";

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_H
