// Loops whose steps take turns. While one step waits, the next ones begin, so
// that whoever they wait for can serve many at once. A loop in which nobody
// waits is a plain loop. There are no threads: a step runs until it waits.

#ifndef FOLDCHECK_HARNESS_PROCESS_TURNS_H
#define FOLDCHECK_HARNESS_PROCESS_TURNS_H

#include "llvm/ADT/STLFunctionalExtras.h"

#include <limits>
#include <optional>

namespace foldcheck::harness {

inline constexpr size_t anyWidth = std::numeric_limits<size_t>::max();

/// The lowest index below `count` for which `test` holds. Tests begin in order,
/// at most `width` are under way at once, and none begins once one has held.
std::optional<size_t> findFirstInTurn(size_t count,
                                      llvm::function_ref<bool(size_t)> test,
                                      size_t width = anyWidth);

void forEachInTurn(size_t count, llvm::function_ref<void(size_t)> step,
                   size_t width = anyWidth);

/// Returns once every other step that can run has ended or waits too. Those
/// that wait go on in the order in which they came.
void waitForOthers();

/// In a forked child: the loops under way are the parent's to finish.
void forgetTurns();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROCESS_TURNS_H
