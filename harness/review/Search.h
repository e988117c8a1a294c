// Judges the neighbours of leads, and shares its cases among their causes. It
// holds what has been learnt, and so builds no IR itself.

#ifndef FOLDCHECK_HARNESS_REVIEW_SEARCH_H
#define FOLDCHECK_HARNESS_REVIEW_SEARCH_H

#include "../run/Runner.h"
#include "Leads.h"
#include "Reach.h"

#include <foldcheck/generators/Neighbourhood.h>

#include <unordered_set>

namespace foldcheck::harness {

class NeighbourSearch {
public:
  NeighbourSearch(Runner &runner, const generators::Generator &generator,
                  const Focus &focus, bool requiresProof, uint64_t seed)
      : runner(runner), generator(generator), focus(focus),
        requiresProof(requiresProof), choices(seed) {}

  void add(Lead lead);

  /// Tries to make so many neighbours, and gives the reports on those that were
  /// judged. Needs a lead.
  CaseReports run(size_t count, llvm::function_ref<bool()> shouldStop);

  /// Takes each diagnosed finding: only that tells whose a breakdown was.
  void credit(const Finding &finding);

  const Reaches &reaches() const { return counts; }

private:
  struct Trail {
    std::string cause;
    generators::Neighbourhood neighbourhood;
    int64_t moves = 0;
    bool hasBeenJudged = false;
  };
  struct Outing {
    Trail *trail;
    generators::Neighbourhood::Move move;
  };

  std::vector<Outing> plan(size_t count);
  OwnedCase build(const Outing &outing, mlir::MLIRContext &context) const;
  TaskReport visit(const Outing &outing, Bench bench);
  void learn(const Outing &outing, const TaskReport &task);

  Runner &runner;
  const generators::Generator &generator;
  const Focus &focus;
  bool requiresProof;
  generators::Choices choices;
  std::vector<Trail> trails;
  Reaches counts;
  /// Hashes of the neighbours so far, each with the cause that was followed.
  std::unordered_set<uint64_t> visited;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REVIEW_SEARCH_H
