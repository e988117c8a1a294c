// Searches for inputs on which a folded function is no stand-in for its source.
// It judges nothing: whoever asks runs each input through the interpreter.

#ifndef FOLDCHECK_ORACLE_SMT_PROVER_H
#define FOLDCHECK_ORACLE_SMT_PROVER_H

#include "../Interpreter.h"

#include <map>

namespace foldcheck::oracle::smt {

inline constexpr const char *undecidedReason =
    "the solver did not decide within its limit";

/// What one query may take. Zero is no limit.
struct Effort {
  double seconds = 0;
  /// In Z3's own count of steps, which is the same on every run.
  unsigned resources = 0;
};

/// One claim may take as much as so many queries.
inline constexpr unsigned queriesPerClaim = 3;

/// What is known of queries, by a hash that ignores their variables' names.
enum class Memo : char { Impossible, TooHard };
using QueryHash = std::pair<uint64_t, uint64_t>;
using Memos = std::map<QueryHash, Memo>;

struct Claim {
  mlir::func::FuncOp source, folded;
  /// Gives the arguments' shapes, and the values of those that are not free.
  Tensors inputs;
  std::vector<bool> isFree;
  /// Whether the source is defined on `inputs`.
  bool isDefined = true;
  Limits limits;
  /// How many elements may be computed as formulas.
  int64_t work = 1 << 12;
  /// The lowest and the highest element of some arguments, by their numbers.
  std::map<size_t, std::pair<Element, Element>> ranges;
};

/// A new value for one element of an input, or for all if `index` is negative.
struct InputChange {
  int64_t argument, index;
  uint64_t bits;
};
using Candidate = std::vector<InputChange>;

Tensors withChanges(Tensors inputs, const Candidate &candidate);

struct SearchListener {
  /// Returns whether the search should end.
  llvm::function_ref<bool(const Candidate &)> offer;
  llvm::function_ref<void(QueryHash, Memo)> remember;
};

/// Gives the reason why it may have missed a difference. With none, the two
/// functions agree on every input, but perhaps for what the offered ones show.
///
/// Z3 can overrun any limit and starts threads, so call it in a process that
/// is watched and never forks.
std::optional<std::string> search(const Claim &claim, Effort effort,
                                  const Memos &memos, SearchListener listener);

/// A quick guess at whether the ops in there can be encoded.
bool hasFormulas(mlir::Operation *root);

/// Sets Z3 up, so that forked processes need not.
void prepareSolver();
/// The steps that Z3 has counted in this process.
uint64_t resourcesSpent();

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_PROVER_H
