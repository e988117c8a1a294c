#include "Solver.h"

#include "llvm/Support/xxhash.h"

namespace foldcheck::oracle::smt {

static uint64_t spentResources = 0;

void prepareSolver() { context(); }

uint64_t resourcesSpent() { return spentResources; }

Survey survey(const z3::expr &formula) {
  Survey found;
  llvm::DenseMap<unsigned, unsigned> numbers;
  std::string text;
  llvm::raw_string_ostream stream(text);
  // Each term is written once, after its arguments.
  std::vector<std::pair<z3::expr, unsigned>> stack = {{formula, 0}};
  while (!stack.empty()) {
    z3::expr term = stack.back().first;
    if (unsigned next = stack.back().second++; next < term.num_args()) {
      if (!numbers.contains(term.arg(next).id()))
        stack.emplace_back(term.arg(next), 0);
      continue;
    }
    stack.pop_back();
    z3::func_decl function = term.decl();
    Z3_decl_kind kind = function.decl_kind();
    stream << kind << ':' << (term.is_bv() ? widthOf(term) : 0);
    if (kind == Z3_OP_BNUM) {
      stream << '#' << Z3_get_numeral_string(context(), term);
    } else if (kind == Z3_OP_UNINTERPRETED && term.num_args() == 0) {
      found.variables.push_back(term);
    } else if (kind == Z3_OP_UNINTERPRETED) {
      found.applications.push_back(term);
      stream << '"' << function.name().str() << '"';
    } else if (kind == Z3_OP_EXTRACT) {
      stream << '@' << term.lo();
    }
    for (unsigned index = 0; index < term.num_args(); ++index)
      stream << ' ' << numbers.at(term.arg(index).id());
    stream << ';';
    numbers.try_emplace(term.id(), numbers.size());
  }
  llvm::XXH128_hash_t hash =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(text));
  found.hash = {hash.high64, hash.low64};
  return found;
}

static Answer solveOnce(const Bool &query, bool hasFunctions, Effort effort) {
  z3::solver solver =
      z3::tactic(context(), hasFunctions ? "qfufbv" : "qfbv").mk_solver();
  z3::params limits(context());
  if (effort.seconds > 0)
    limits.set("timeout", static_cast<unsigned>(
                              std::clamp(effort.seconds * 1000, 1.0, 1e9)));
  limits.set("rlimit", effort.resources);
  solver.set(limits);
  solver.add(query);
  Answer answer{solver.check()};
  if (answer.result == z3::sat)
    answer.model = solver.get_model();
  z3::stats statistics = solver.statistics();
  for (unsigned index = 0; index < statistics.size(); ++index)
    if (statistics.key(index) == "rlimit count" && statistics.is_uint(index))
      spentResources = statistics.uint_value(index);
  return answer;
}

Answer solve(const Bool &query, const Bool &hint, Effort effort) {
  Bool plain = query.simplify();
  if (plain.is_false())
    return {z3::unsat};
  bool hasFunctions = !survey(plain).applications.empty();
  if (!hint.is_true()) {
    constexpr unsigned share = 4;
    Answer narrow =
        solveOnce(plain && hint, hasFunctions,
                  {effort.seconds / share, effort.resources / share});
    if (narrow.result == z3::sat)
      return narrow;
  }
  return solveOnce(plain, hasFunctions, effort);
}

} // namespace foldcheck::oracle::smt
