#include "../support/Stage.h"
#include "Kinds.h"
#include "Pipeline.h"
#include "StepWatch.h"

#include "mlir/InitAllPasses.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

#include <map>
#include <mutex>

using namespace mlir;

namespace foldcheck::harness {

/// Credits a pass that has changed something, unless folds alone did its work:
/// those are not its code.
static void creditPass(StepWatch &watch, size_t firstStep, StringRef name) {
  ArrayRef<SubjectStep> steps = ArrayRef(watch.fired).drop_front(firstStep);
  if (steps.empty() || llvm::any_of(steps, [](const SubjectStep &step) {
        return step.kind == SubjectStep::Kind::Pattern;
      }))
    watch.noteFired(SubjectStep::Kind::Pass, name);
}

namespace {
/// Tells which of several passes changed something.
class PassCredit final : public PassInstrumentation {
public:
  explicit PassCredit(StepWatch *const &watch) : watch(watch) {}

  void runBeforePass(Pass *, Operation *op) override {
    begun.emplace_back(OperationFingerPrint(op), watch->fired.size());
  }
  void runAfterPass(Pass *pass, Operation *op) override {
    auto [before, firstStep] = begun.pop_back_val();
    if (!pass->getArgument().empty() && before != OperationFingerPrint(op))
      creditPass(*watch, firstStep, pass->getArgument());
  }
  void runAfterPassFailed(Pass *, Operation *) override { begun.pop_back(); }

private:
  StepWatch *const &watch;
  SmallVector<std::pair<OperationFingerPrint, size_t>, 2> begun;
};

class PipelineSubject final : public Subject {
public:
  PipelineSubject(MLIRContext &context, std::string text)
      : passes(&context, ModuleOp::getOperationName()),
        pipeline(std::move(text)), parts(passesOf(pipeline)) {
    // With it on, invalid output would look like a pass that refuses its input.
    passes.enableVerifier(false);
    if (parts.size() > 1)
      passes.addInstrumentation(std::make_unique<PassCredit>(currentRun));
  }

  LogicalResult parse(raw_ostream &errors) {
    return parsePassPipeline(pipeline, passes, errors);
  }

  SubjectResult apply(ModuleOp source) override {
    return run(source, everyStep);
  }

  SubjectResult applyPass(ModuleOp source, StringRef pass,
                          uint64_t steps) override {
    if (parts.size() == 1 && parts.front() == pass)
      return run(source, steps);
    std::unique_ptr<PipelineSubject> &alone = singlePasses[pass.str()];
    if (!alone) {
      alone =
          std::make_unique<PipelineSubject>(*source.getContext(), pass.str());
      if (failed(alone->parse(llvm::nulls())))
        llvm::report_fatal_error("a pass of a sound pipeline does not parse");
    }
    return alone->run(source, steps);
  }

  std::string stockPipeline() const override { return pipeline; }

private:
  std::optional<std::string> findRefusal(ModuleOp module) {
    // Opt tools verify first, which numbers the ops. A fault can depend on
    // that.
    module.walk([](Block *block) { block->recomputeOpOrder(); });
    ErrorCatcher errors(module.getContext());
    StageScope stage(Stage::Subject);
    if (failed(passes.run(module)))
      return errors.message();
    return std::nullopt;
  }

  SubjectResult run(ModuleOp source, uint64_t steps) {
    OwnedCase copy = source.clone();
    std::optional<StepWatch> watch(steps);
    currentRun = &*watch;
    std::optional<std::string> refusal = findRefusal(*copy);
    if (parts.size() == 1)
      creditPass(*watch, 0, nameOfPass(parts.front()));
    SubjectSteps fired = std::move(watch->fired);
    std::optional<SubjectStep> next = std::move(watch->firstRefused);
    std::vector<FailedTry> failedTries = std::move(watch->failedTries);
    watch.reset();
    // A pass that adds functions may remember them, and call them in the next
    // case.
    if (copy->getBody()->getOperations().size() >
        source.getBody()->getOperations().size()) {
      passes.clear();
      (void)parse(llvm::nulls());
    }
    SubjectResult result =
        refusal ? SubjectResult::fail(Verdict::Unsupported,
                                      "the pipeline failed: " + *refusal)
                : SubjectResult::accept(std::move(copy));
    result.fired = std::move(fired);
    result.nextStep = std::move(next);
    result.failedTries = std::move(failedTries);
    return result;
  }

  PassManager passes;
  std::string pipeline;
  std::vector<std::string> parts;
  std::map<std::string, std::unique_ptr<PipelineSubject>> singlePasses;
  StepWatch *currentRun = nullptr;
};
} // namespace

static llvm::Error parsePipeline(PipelineSubject &subject,
                                 MLIRContext &context) {
  std::string message;
  llvm::raw_string_ostream errors(message);
  ErrorCatcher nesting(&context);
  if (succeeded(subject.parse(errors)))
    return llvm::Error::success();
  message.insert(0, nesting.message().empty() ? "" : nesting.message() + "\n");
  StringRef cause = StringRef(message).split('\n').first;
  if (cause.contains("error: "))
    cause = cause.split("error: ").second;
  return llvm::createStringError("bad pipeline '" + subject.stockPipeline() +
                                 "': " + cause);
}

ExpectedSubject makePipelineSubject(StringRef pipeline, MLIRContext &context,
                                    const ProcessLimits &limits) {
  static std::once_flag registered;
  std::call_once(registered, registerAllPasses);

  auto subject = std::make_unique<PipelineSubject>(context, pipeline.str());
  if (llvm::Error error = parsePipeline(*subject, context))
    return error;
  OwnedCase trivial = cantFail(parseCase(trivialCase, context));
  if (SubjectResult result = subject->contained(limits)->apply(*trivial);
      !result.folded)
    return errorOfProbe("the subject cannot run", result);
  // Once here too, so that every worker inherits its patterns built. What a
  // subject prints must not get into our output.
  SilencedOutput silence;
  subject->apply(*trivial);
  subject->applyPass(*trivial, foldingPass, 0);
  return subject;
}

} // namespace foldcheck::harness
