// Whose code is running, for whoever watches this process.

#ifndef FOLDCHECK_HARNESS_SUPPORT_STAGE_H
#define FOLDCHECK_HARNESS_SUPPORT_STAGE_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <atomic>

namespace foldcheck::harness {

/// Whose code is running.
enum class Stage {
  Harness,
  Parser,
  Generator,
  Oracle,
  Subject,
  Output,  ///< MLIR's verifier, printer or parser on the subject's output.
  Waiting, ///< For a child that has limits of its own.
};

/// "the oracle"
llvm::StringRef nameOf(Stage stage);
Stage currentStage();

class StageScope {
public:
  explicit StageScope(Stage stage);
  StageScope(const StageScope &) = delete;
  ~StageScope();

private:
  Stage outer;
};

/// While it lives, a user's code runs within one of our stages. `name` is like
/// "the meaning of my.add in My.so". It must have been made before this process
/// was forked, and must last.
class GuestScope {
public:
  explicit GuestScope(const char *name);
  GuestScope(const GuestScope &) = delete;
  ~GuestScope();

private:
  const char *outer;
};

/// Where a process tells its stage. It may lie in shared memory.
struct Pulse {
  std::atomic<uint64_t> beats = 0;
  std::atomic<Stage> stage = Stage::Harness;
  std::atomic<size_t> task = 0;
  std::atomic<const char *> guest = nullptr;
  /// As `enterStep` left it: the kind, and then the name up to a null byte.
  std::array<char, 256> step{};
};

/// From now on this process beats on `shared`.
void beatOn(Pulse &shared);

/// Shows that the process is alive, and starts the stage's time anew.
void enterStage(Stage stage);

/// Says which pattern or fold of the subject is running; none if it has no
/// name.
void enterStep(char kind, llvm::StringRef name);

/// Says which of its tasks a worker is on, and enters the harness's stage.
void enterTask(size_t task);
size_t currentTask();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUPPORT_STAGE_H
