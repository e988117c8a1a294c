// Learns which parts of a plan lead to failures that are already known.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_HAZARDS_H
#define FOLDCHECK_GENERATORS_EXPLORATION_HAZARDS_H

#include "OperandKinds.h"

#include "llvm/ADT/DenseMap.h"

namespace foldcheck::generators {

class Hazards {
public:
  explicit Hazards(const Selection &selection) : selection(selection) {}

  void record(const Plan &plan, Feedback feedback);
  /// How often to let such a plan run, from 0 to 1. Never 0: an old failure may
  /// hide a new one.
  double tolerance(const Plan &plan) const;

private:
  /// Counted from a suspect's first failure on.
  struct Record {
    double runs = 0, failures = 0, crashes = 0;
  };

  /// Each op with each of its operand kinds, features and producers.
  llvm::SmallVector<uint64_t, 64> suspectsOf(const Plan &plan) const;

  const Selection &selection;
  llvm::DenseMap<uint64_t, Record> records;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_HAZARDS_H
