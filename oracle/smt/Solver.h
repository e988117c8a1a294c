// Asks Z3, within limits.

#ifndef FOLDCHECK_ORACLE_SMT_SOLVER_H
#define FOLDCHECK_ORACLE_SMT_SOLVER_H

#include "Integer.h"
#include "Prover.h"

namespace foldcheck::oracle::smt {

struct Survey {
  /// In the order in which they first occur.
  std::vector<Bits> variables;
  /// Of uninterpreted functions.
  std::vector<Bits> applications;
  QueryHash hash;
};

Survey survey(const z3::expr &formula);

struct Answer {
  z3::check_result result;
  std::optional<z3::model> model;
};

/// `hint` confines the search to values among which a model is quick to find.
Answer solve(const Bool &query, const Bool &hint, Effort effort);

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_SOLVER_H
