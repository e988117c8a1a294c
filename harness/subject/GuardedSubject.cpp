#include "../process/Worker.h"
#include "Subject.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

static SubjectResult resultOfDeath(const Death &death) {
  Verdict verdict = death.stage == Stage::Output ? Verdict::InvalidIr
                    : death.isTimeout()          ? Verdict::Timeout
                                                 : Verdict::Crash;
  return {nullptr, verdict, death.describe(), death.site};
}

namespace {
class GuardedSubject final : public Subject {
public:
  GuardedSubject(Subject &inner, const ProcessLimits &limits)
      : inner(inner), limits(limits) {}

  SubjectResult apply(ModuleOp source) override {
    // The reply is a verdict's name, or none, then the reason or the output.
    TaskResult reply = runInWorker(
        [&] {
          SubjectResult result = inner.apply(source);
          if (!result.folded)
            return (nameOf(result.failure) + "\n" + result.reason).str();
          StageScope stage(Stage::Output);
          return "\n" + printCase(*result.folded);
        },
        limits);
    if (const auto *death = std::get_if<Death>(&reply))
      return resultOfDeath(*death);
    auto [name, text] = StringRef(std::get<std::string>(reply)).split('\n');
    if (std::optional<Verdict> failure = verdictNamed(name))
      return SubjectResult::fail(*failure, text.str());
    llvm::Expected<OwnedCase> output = parseCase(text, *source.getContext());
    if (!output)
      return SubjectResult::fail(Verdict::InvalidIr,
                                 "the output does not parse again: " +
                                     toString(output.takeError()));
    return {std::move(*output)};
  }

  std::vector<std::string> patternsApplied(ModuleOp source) override {
    TaskResult reply = runInWorker(
        [&] { return llvm::join(inner.patternsApplied(source), "\n"); },
        limits);
    const auto *names = std::get_if<std::string>(&reply);
    if (!names || names->empty())
      return {};
    auto lines = llvm::split(*names, '\n');
    return {lines.begin(), lines.end()};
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
