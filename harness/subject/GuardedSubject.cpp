#include "../process/Wire.h"
#include "../process/Worker.h"
#include "Subject.h"

using namespace mlir;

namespace foldcheck::harness {

static SubjectResult resultOfDeath(const Death &death) {
  if (death.wasInterrupted())
    return SubjectResult::fail(Verdict::Unsupported,
                               "not run: the run was interrupted");
  Verdict verdict = death.stage == Stage::Output ? Verdict::InvalidIr
                    : death.isTimeout()          ? Verdict::Timeout
                                                 : Verdict::Crash;
  return {nullptr, verdict, death.describe(), death.site};
}

namespace {
struct Reply {
  std::optional<std::string> output;
  Verdict failure = Verdict::Unsupported;
  std::string reason;
  uint64_t crashSite = 0;

  FOLDCHECK_WIRE(output, failure, reason, crashSite)
};

class GuardedSubject final : public Subject {
public:
  GuardedSubject(Subject &inner, const ProcessLimits &limits)
      : inner(inner), limits(limits) {}

  SubjectResult apply(ModuleOp source) override {
    TaskResult answer = runInWorker(
        [&] {
          SubjectResult result = inner.apply(source);
          StageScope stage(Stage::Output);
          return wire::encode(result.folded
                                  ? Reply{printCase(*result.folded)}
                                  : Reply{std::nullopt, result.failure,
                                          result.reason, result.crashSite});
        },
        limits);
    if (const auto *death = std::get_if<Death>(&answer))
      return resultOfDeath(*death);
    auto reply = wire::decode<Reply>(std::get<std::string>(answer));
    if (!reply.output)
      return {nullptr, reply.failure, reply.reason, reply.crashSite};
    llvm::Expected<OwnedCase> output =
        parseCase(*reply.output, *source.getContext());
    if (!output)
      return SubjectResult::fail(Verdict::InvalidIr,
                                 "the output does not parse again: " +
                                     toString(output.takeError()));
    return {.folded = std::move(*output), .wasParsed = true};
  }

  std::vector<std::string> patternsApplied(ModuleOp source) override {
    TaskResult reply = runInWorker(
        [&] { return wire::encode(inner.patternsApplied(source)); }, limits);
    const auto *names = std::get_if<std::string>(&reply);
    return names ? wire::decode<std::vector<std::string>>(*names)
                 : std::vector<std::string>();
  }

  std::string stockPipeline() const override { return inner.stockPipeline(); }

private:
  Subject &inner;
  ProcessLimits limits;
};
} // namespace

std::unique_ptr<Subject> makeGuardedSubject(Subject &inner,
                                            const ProcessLimits &limits) {
  return std::make_unique<GuardedSubject>(inner, limits);
}

} // namespace foldcheck::harness
