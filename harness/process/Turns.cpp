#include "Turns.h"

#include "../support/Stage.h"

#include "llvm/ADT/STLExtras.h"

#include <deque>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <vector>

namespace foldcheck::harness {

namespace {
/// A stack, and the steps that run on it.
struct Strand {
  ucontext_t context{};
};

struct Loop {
  llvm::function_ref<bool(size_t)> test;
  size_t next = 0, end = 0, width = 0;
  size_t task = currentTask();
  std::optional<size_t> found;
  size_t helpers = 0;
  /// Set while the strand that began the loop waits for its helpers.
  Strand *owner = nullptr;

  bool wantsHelper() const { return next < end && helpers + 1 < width; }

  void run() {
    while (next < end)
      if (size_t index = next++; test(index)) {
        found = std::min(index, found.value_or(index));
        end = 0;
      }
  }
};

struct Schedule {
  Strand first, *current = &first;
  std::vector<Loop *> loops;
  std::deque<Strand *> ready, waiting;
  std::deque<Strand> helpers;
  std::vector<Strand *> idle;
};
} // namespace

static Schedule *schedule = new Schedule;

void forgetTurns() {
  // The child may be running on one of the old stacks.
  static std::vector<Schedule *> inherited;
  inherited.push_back(std::exchange(schedule, new Schedule));
}

static Loop *loopThatWantsHelper() {
  // The innermost first, which ends tasks sooner and so keeps fewer in memory.
  for (Loop *loop : llvm::reverse(schedule->loops))
    if (loop->wantsHelper())
      return loop;
  return nullptr;
}

static void passTurn();

static void helpLoops() {
  for (;; passTurn()) {
    while (Loop *loop = loopThatWantsHelper()) {
      ++loop->helpers;
      enterTask(loop->task);
      loop->run();
      if (--loop->helpers == 0 && loop->owner)
        schedule->ready.push_back(loop->owner);
    }
    schedule->idle.push_back(schedule->current);
  }
}

/// Null when there is no room for one more, which only makes batches smaller.
static Strand *idleStrand() {
  constexpr size_t stackBytes = 8 << 20, guardBytes = 1 << 16, most = 2048;
  if (!schedule->idle.empty()) {
    Strand *strand = schedule->idle.back();
    schedule->idle.pop_back();
    return strand;
  }
  rlimit addresses{};
  getrlimit(RLIMIT_AS, &addresses);
  if (schedule->helpers.size() >=
      std::min<size_t>(most, addresses.rlim_cur / 4 / stackBytes))
    return nullptr;
  void *stack =
      mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (stack == MAP_FAILED)
    return nullptr;
  // A huge page for the top of each stack would cost gigabytes.
  madvise(stack, stackBytes, MADV_NOHUGEPAGE);
  mprotect(stack, guardBytes, PROT_NONE);
  Strand &strand = schedule->helpers.emplace_back();
  getcontext(&strand.context);
  strand.context.uc_stack = {.ss_sp = stack, .ss_size = stackBytes};
  makecontext(&strand.context, helpLoops, 0);
  return &strand;
}

static Strand *nextStrand() {
  if (schedule->ready.empty()) {
    if (Strand *helper = loopThatWantsHelper() ? idleStrand() : nullptr)
      return helper;
    schedule->ready.swap(schedule->waiting);
  }
  Strand *strand = schedule->ready.front();
  schedule->ready.pop_front();
  return strand;
}

/// Returns when the current strand is next chosen.
static void passTurn() {
  Stage stage = currentStage();
  size_t task = currentTask();
  Strand *from = schedule->current, *to = schedule->current = nextStrand();
  if (from != to)
    swapcontext(&from->context, &to->context);
  enterTask(task);
  enterStage(stage);
}

void waitForOthers() {
  schedule->waiting.push_back(schedule->current);
  passTurn();
}

std::optional<size_t> findFirstInTurn(size_t count,
                                      llvm::function_ref<bool(size_t)> test,
                                      size_t width) {
  Loop loop{.test = test, .end = count, .width = width};
  schedule->loops.push_back(&loop);
  loop.run();
  llvm::erase(schedule->loops, &loop);
  if (loop.helpers) {
    loop.owner = schedule->current;
    passTurn();
  }
  return loop.found;
}

void forEachInTurn(size_t count, llvm::function_ref<void(size_t)> step,
                   size_t width) {
  auto never = [&](size_t index) {
    step(index);
    return false;
  };
  findFirstInTurn(count, never, width);
}

} // namespace foldcheck::harness
