// What is under test. Nobody outside this folder knows whether it is a tool.

#ifndef FOLDCHECK_HARNESS_SUBJECT_H
#define FOLDCHECK_HARNESS_SUBJECT_H

#include "../ir/Case.h"
#include "../ir/Verdict.h"
#include "../process/Process.h"
#include "SubjectSpec.h"
#include "SubjectStep.h"

namespace foldcheck::harness {

/// The site of a crash that its case does not repeat alone.
inline constexpr uint64_t unrepeatableSite = 1;

/// With no pattern allowed, this pass does nothing but fold.
inline constexpr llvm::StringLiteral foldingPass = "canonicalize";

struct SubjectResult {
  /// Valid IR, or null with the verdict that says why there is none.
  OwnedCase folded;
  Verdict failure = Verdict::Unsupported;
  std::string reason;
  /// Equal for crashes at the same place; 0 if that is unknown.
  uint64_t crashSite = 0;
  /// Whether `folded` came as text, and so is known to parse.
  bool wasParsed = false;
  /// What rewrote the case, as far as that is known at no cost. A pass is left
  /// out if only folds did its work.
  SubjectSteps fired;
  /// The first step that was not allowed.
  std::optional<SubjectStep> nextStep;
  /// The deepest of each pattern, where that is known at no cost.
  std::vector<FailedTry> failedTries;
  /// The step that a crash or a hang ended in, where that is known.
  std::optional<SubjectStep> fatalStep;

  static SubjectResult fail(Verdict verdict, std::string reason) {
    return {nullptr, verdict, std::move(reason)};
  }
  /// Takes the subject's output if it is valid.
  static SubjectResult accept(OwnedCase output);
};

class Subject {
public:
  virtual ~Subject() = default;

  /// Runs on a copy of `source`. It may wait for other steps of a loop in
  /// turns, to run their cases too.
  virtual SubjectResult apply(mlir::ModuleOp source) = 0;

  /// Builds cases and hands each to its argument.
  using Forecast =
      llvm::function_ref<void(llvm::function_ref<void(mlir::ModuleOp)>)>;
  /// Offers cases that will probably be applied soon. A subject that gains
  /// nothing by knowing them never has them built.
  virtual void expect(Forecast forecast) {}

  /// What a run by itself costs, in cases that are run among many.
  virtual uint64_t costOfRun() const { return 1; }

  /// The same subject under other limits, with its crashes and hangs as results
  /// like any other. It must not outlive this one.
  virtual std::unique_ptr<Subject> contained(const ProcessLimits &limits);

  /// Runs one pass, as `passesOf` gives it, and allows it so many steps.
  virtual SubjectResult applyPass(mlir::ModuleOp source, llvm::StringRef pass,
                                  uint64_t steps) = 0;
  /// Whether folds count as steps. If not, they cannot be stopped.
  virtual bool seesFolds() const { return true; }
  using StepFilter = llvm::function_ref<bool(const SubjectStep &)>;
  /// What rewrites `source`. A pattern that cannot be told without runs of its
  /// own is left out, unless it `matters`.
  virtual SubjectSteps firedIn(mlir::ModuleOp source, StepFilter matters = {}) {
    return apply(source).fired;
  }
  /// The debug names of the patterns among those.
  std::vector<std::string> patternsApplied(mlir::ModuleOp source);

  /// What a contained subject prints as it crashes, with its stack symbolised.
  virtual std::string logOfCrash(mlir::ModuleOp source) { return ""; }

  /// The pipeline as stock tools need it: a pass on functions is nested.
  virtual std::string stockPipeline() const = 0;
};

std::vector<std::string> patternsAmong(const SubjectSteps &steps);

using ExpectedSubject = llvm::Expected<std::unique_ptr<Subject>>;

/// With its plugins loaded and its passes on functions nested. Fails if it
/// cannot run on a trivial case.
ExpectedSubject makeSubject(const SubjectSpec &spec, mlir::MLIRContext &context,
                            const ProcessLimits &limits);

/// Another build of the tool, with none of the user's plugins nor their passes:
/// it must not share the code under test.
ExpectedSubject makeBaseline(SubjectSpec spec, llvm::StringRef tool,
                             mlir::MLIRContext &context,
                             const ProcessLimits &limits);

/// Runs `inner` in a new process for each case, so that a crash or a hang is a
/// result like any other, even one in reading its output.
std::unique_ptr<Subject> makeGuardedSubject(Subject &inner,
                                            const ProcessLimits &limits);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_H
