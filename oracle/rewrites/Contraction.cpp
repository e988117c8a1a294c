// Each rounding between two ops with `contract` is kept or dropped. That makes
// few enough choices to try them all.

#include "Term.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {

class Contraction {
public:
  using Arguments = SmallVector<Unrounded, 3>;

  /// Every choice of rounded and unrounded operands, the last dropping most.
  /// Those that round all are left out.
  std::vector<Arguments> argumentsOf(const Term &term) {
    std::vector<Arguments> lists = {
        Arguments(term.operands.begin(), term.operands.end())};
    for (unsigned operand = 0; operand < term.operands.size(); ++operand) {
      std::optional<Term> producer = term.producer(operand, Fastmath::contract);
      if (!producer || !spend(1))
        continue;
      size_t earlier = lists.size();
      for (const Unrounded &value : unroundedResultsOf(*producer)) {
        if (isSame(value, term.operands[operand]) || !spend(earlier))
          continue;
        for (size_t list = 0; list < earlier; ++list) {
          lists.push_back(Arguments(lists[list]));
          lists.back()[operand] = value;
        }
      }
    }
    lists.erase(lists.begin());
    return lists;
  }

  bool isComplete() const { return budget >= 0; }

  /// The operands for an op that is evaluated on doubles.
  static SmallVector<double, 3> narrow(const Arguments &arguments,
                                       const FloatFormat &format) {
    return llvm::map_to_vector<3>(arguments, [&](const Unrounded &argument) {
      return argument.narrowed(format);
    });
  }

private:
  std::vector<Unrounded> unroundedResultsOf(const Term &term) {
    std::vector<Arguments> lists = argumentsOf(term);
    lists.insert(lists.begin(),
                 Arguments(term.operands.begin(), term.operands.end()));
    std::vector<Unrounded> results;
    for (const Arguments &arguments : lists) {
      if (isFieldOperation(term.algebra) || term.algebra == Algebra::Convert)
        results.push_back(term.apply(arguments));
      else if (auto wide =
                   term.evaluateWide(narrow(arguments, *term.type.format)))
        results.emplace_back(*wide);
    }
    return results;
  }

  static bool isSame(mpfr_srcptr value, double rounded) {
    if (mpfr_nan_p(value) || std::isnan(rounded))
      return mpfr_nan_p(value) && std::isnan(rounded);
    return mpfr_cmp_d(value, rounded) == 0 &&
           static_cast<bool>(mpfr_signbit(value)) == std::signbit(rounded);
  }

  bool spend(size_t choices) {
    budget -= static_cast<int64_t>(choices);
    return isComplete();
  }

  int64_t budget = 256;
};

} // namespace

void addContractions(const Term &term, unsigned result, Rewrites &rewrites) {
  Contraction contraction;
  const FloatFormat &format =
      term.type.isFloat() ? *term.type.format : term.operandFormat();
  // A fused product comes before a longer fusion, as it does in compilers.
  for (const Contraction::Arguments &arguments : contraction.argumentsOf(term))
    if (std::optional<Element> element =
            isFieldOperation(term.algebra)
                ? term.resultFor(term.apply(arguments).narrowed(format))
                : term.evaluate(Contraction::narrow(arguments, format), result))
      rewrites.add(*element);
  rewrites.isUnbounded |= !contraction.isComplete();
}

} // namespace foldcheck::oracle
