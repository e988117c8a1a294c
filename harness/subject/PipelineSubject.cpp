#include "../support/Stage.h"
#include "Kinds.h"

#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/ScopeExit.h"

#include <mutex>

using namespace mlir;

namespace foldcheck::harness {

namespace {
class PipelineSubject final : public Subject {
public:
  PipelineSubject(MLIRContext &context, std::string pipeline)
      : passes(&context, ModuleOp::getOperationName()),
        pipeline(std::move(pipeline)) {
    // With it on, invalid output would look like a pass that refuses its input.
    passes.enableVerifier(false);
  }

  LogicalResult parse(raw_ostream &errors) {
    return parsePassPipeline(pipeline, passes, errors);
  }

  SubjectResult apply(ModuleOp source) override {
    OwnedCase copy = source.clone();
    if (std::optional<std::string> refusal = run(*copy))
      return SubjectResult::fail(Verdict::Unsupported,
                                 "the pipeline failed: " + *refusal);
    return SubjectResult::accept(std::move(copy));
  }

  std::vector<std::string> patternsApplied(ModuleOp source) override {
    OwnedCase copy = source.clone();
    std::vector<std::string> names;
    MLIRContext *context = source.getContext();
    context->registerActionHandler(
        [&](function_ref<void()> transform, const tracing::Action &action) {
          if (!isa<ApplyPatternAction>(action))
            return transform();
          // The action does not say whether the pattern matched.
          OperationFingerPrint before(*copy);
          transform();
          if (before == OperationFingerPrint(*copy))
            return;
          std::string description;
          llvm::raw_string_ostream stream(description);
          action.print(stream);
          StringRef name = StringRef(description).split("pattern: ").second;
          name.consume_front("(anonymous namespace)::");
          if (!name.empty() && !llvm::is_contained(names, name))
            names.push_back(name.str());
        });
    llvm::scope_exit unregister(
        [&] { context->registerActionHandler(nullptr); });
    run(*copy);
    return names;
  }

  std::string stockPipeline() const override { return pipeline; }

private:
  std::optional<std::string> run(ModuleOp module) {
    // Opt tools verify first, which numbers the ops. A fault can depend on
    // that.
    module.walk([](Block *block) { block->recomputeOpOrder(); });
    ErrorCatcher errors(module.getContext());
    StageScope stage(Stage::Subject);
    if (failed(passes.run(module)))
      return errors.message();
    return std::nullopt;
  }

  PassManager passes;
  std::string pipeline;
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
  return subject;
}

} // namespace foldcheck::harness
