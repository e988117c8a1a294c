#include "../process/Wire.h"
#include "../process/Worker.h"
#include "Subject.h"

#include "llvm/Support/Signals.h"

using namespace mlir;

namespace foldcheck::harness {

static SubjectResult resultOfDeath(const Death &death) {
  if (death.wasInterrupted())
    return SubjectResult::fail(Verdict::Unsupported,
                               "not run: the run was interrupted");
  Verdict verdict = death.stage == Stage::Output ? Verdict::InvalidIr
                    : death.isTimeout()          ? Verdict::Timeout
                                                 : Verdict::Crash;
  SubjectResult result{nullptr, verdict, death.describe(), death.site};
  if (verdict != Verdict::InvalidIr && !death.stepName.empty())
    result.fatalStep = {static_cast<SubjectStep::Kind>(death.stepKind),
                        death.stepName};
  return result;
}

namespace {
struct Reply {
  std::optional<std::string> output;
  Verdict failure = Verdict::Unsupported;
  std::string reason;
  uint64_t crashSite = 0;
  SubjectSteps fired;
  std::optional<SubjectStep> nextStep;

  FOLDCHECK_WIRE(output, failure, reason, crashSite, fired, nextStep)
};

class GuardedSubject final : public Subject {
public:
  GuardedSubject(Subject &inner, const ProcessLimits &limits)
      : inner(inner), limits(limits) {}

  SubjectResult apply(ModuleOp source) override {
    return guard(source, [&] { return inner.apply(source); });
  }

  SubjectResult applyPass(ModuleOp source, StringRef pass,
                          uint64_t steps) override {
    return guard(source, [&] { return inner.applyPass(source, pass, steps); });
  }

  std::string logOfCrash(ModuleOp source) override {
    TaskResult answer = runInWorker(
        [&] {
          llvm::sys::PrintStackTraceOnErrorSignal("");
          inner.apply(source);
          return std::string();
        },
        limits);
    const auto *death = std::get_if<Death>(&answer);
    return death ? death->child.log : "";
  }

  bool seesFolds() const override { return inner.seesFolds(); }
  std::string stockPipeline() const override { return inner.stockPipeline(); }

private:
  SubjectResult guard(ModuleOp source, function_ref<SubjectResult()> run);

  Subject &inner;
  ProcessLimits limits;
};
} // namespace

SubjectResult GuardedSubject::guard(ModuleOp source,
                                    function_ref<SubjectResult()> run) {
  TaskResult answer = runInWorker(
      [&] {
        SubjectResult result = run();
        StageScope stage(Stage::Output);
        return wire::encode(
            Reply{result.folded ? std::optional(printCase(*result.folded))
                                : std::nullopt,
                  result.failure, result.reason, result.crashSite, result.fired,
                  result.nextStep});
      },
      limits);
  if (const auto *death = std::get_if<Death>(&answer))
    return resultOfDeath(*death);
  auto reply = wire::decode<Reply>(std::get<std::string>(answer));
  SubjectResult result{nullptr,
                       reply.failure,
                       reply.reason,
                       reply.crashSite,
                       /*wasParsed=*/true,
                       reply.fired,
                       reply.nextStep};
  if (reply.output)
    if (llvm::Error error = parseCase(*reply.output, *source.getContext())
                                .moveInto(result.folded)) {
      result.failure = Verdict::InvalidIr;
      result.reason =
          "the output does not parse again: " + toString(std::move(error));
    }
  return result;
}

std::unique_ptr<Subject> makeGuardedSubject(Subject &inner,
                                            const ProcessLimits &limits) {
  return std::make_unique<GuardedSubject>(inner, limits);
}

} // namespace foldcheck::harness
