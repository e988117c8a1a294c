#include "Stage.h"

#include "llvm/Support/ErrorHandling.h"

namespace foldcheck::harness {

llvm::StringRef nameOf(Stage stage) {
  switch (stage) {
  case Stage::Parser:
    return "MLIR's parser or verifier";
  case Stage::Generator:
    return "the generator";
  case Stage::Oracle:
    return "the oracle";
  case Stage::Subject:
    return "the subject";
  case Stage::Output:
    return "MLIR, on the subject's output,";
  case Stage::Harness:
  case Stage::Waiting:
    return "the harness";
  }
  llvm_unreachable("every stage is covered");
}

static Pulse privatePulse;
static Pulse *pulse = &privatePulse;

void beatOn(Pulse &shared) { pulse = &shared; }

Stage currentStage() { return pulse->stage; }

void enterStage(Stage stage) {
  pulse->beats.fetch_add(1, std::memory_order_relaxed);
  pulse->stage.store(stage, std::memory_order_relaxed);
}

void enterStep(char kind, llvm::StringRef name) {
  name = name.take_front(pulse->step.size() - 2);
  pulse->step.front() = kind;
  *llvm::copy(name, pulse->step.begin() + 1) = '\0';
}

void enterTask(size_t task) {
  pulse->task.store(task, std::memory_order_relaxed);
  enterStage(Stage::Harness);
}

size_t currentTask() { return pulse->task; }

StageScope::StageScope(Stage stage) : outer(currentStage()) {
  enterStage(stage);
}

StageScope::~StageScope() { enterStage(outer); }

GuestScope::GuestScope(const char *name) : outer(pulse->guest.exchange(name)) {}

GuestScope::~GuestScope() { pulse->guest = outer; }

} // namespace foldcheck::harness
