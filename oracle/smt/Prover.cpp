#include "Prover.h"

#include "Formulas.h"
#include "Solver.h"

#include "llvm/ADT/DenseSet.h"

#include <chrono>
#include <set>

using namespace mlir;

namespace foldcheck::oracle::smt {

Tensors withChanges(Tensors inputs, const Candidate &candidate) {
  for (auto [argument, index, bits] : candidate) {
    Tensor &input = inputs[argument];
    if (index < 0)
      input = Tensor::splat(input.type(), input.shape(), {bits});
    else
      input.set(index, {bits});
  }
  return inputs;
}

/// As the negation of ElementType::matches, for elements that are not poison.
static Bool differs(const SymbolicElement &expected,
                    const SymbolicElement &actual, ElementType type) {
  if (eq(expected.bits, actual.bits) && eq(expected.isAnyNan, actual.isAnyNan))
    return truth(false);
  if (!type.isFloat() || type.format->hasOneNan())
    return expected.bits != actual.bits;
  return choose(expected.isAnyNan, !isNanIn(actual.bits, *type.format),
                either(actual.isAnyNan, expected.bits != actual.bits));
}

/// Ever larger differences, which ever fewer freedoms permit.
static std::vector<Bool> gravenesses(const Bits &expected, const Bits &actual,
                                     ElementType type) {
  if (!type.isFloat())
    return {magnitudeOf(Integer::of(expected, type) -
                        Integer::of(actual, type)) > 1};
  const FloatFormat &format = *type.format;
  Real a = Real::of(expected, format), b = Real::of(actual, format);
  Bool isUnequal = !(a == b) && !(a.isNan && b.isNan);
  Integer steps =
      magnitudeOf(Integer::ofUnsigned(expected) - Integer::ofUnsigned(actual));
  Real least = Real::of(format.smallestNormal(), format);
  Bool isFar = isUnequal && steps > Wide{1} << (format.fractionBits / 2) &&
               (a.magnitude() > least || b.magnitude() > least);
  return {isUnequal, a.isNan != b.isNan, isFar && a.isFinite() && b.isFinite(),
          isUnequal && a.isInfinite != b.isInfinite};
}

namespace {
/// Thrown when the listener has had enough.
struct Satisfied {};

/// One element of a free argument, or a lane of it.
struct Variable {
  Bits bits;
  ElementType type;
  int64_t argument, index;
};

/// What all queries about one claim share.
struct Inquiry {
  const Claim &claim;
  Effort effort;
  Memos memos;
  SearchListener listener;
  int64_t work = claim.work;
  /// Inputs that may still be offered only to rule them out.
  int exceptionsLeft = 32;
  /// Queries whose grave models have been offered.
  std::set<QueryHash> explored;
  std::optional<std::string> doubt;
  std::chrono::steady_clock::time_point start =
      std::chrono::steady_clock::now();
  uint64_t earlierResources = resourcesSpent();

  bool isExhausted() const {
    std::chrono::duration<double> taken =
        std::chrono::steady_clock::now() - start;
    return (effort.seconds > 0 &&
            taken.count() > queriesPerClaim * effort.seconds) ||
           (effort.resources > 0 &&
            resourcesSpent() - earlierResources >
                uint64_t{queriesPerClaim} * effort.resources);
  }
  void noteDoubt(std::string reason) {
    if (!doubt)
      doubt = std::move(reason);
  }
};

/// Both functions as formulas, for one lane or for all elements.
class Comparison {
public:
  Comparison(Inquiry &inquiry, LaneChoice *lane);
  void search();

private:
  struct Pairing {
    SymbolicElement expected, actual;
    ElementType type;
  };
  struct Verdict {
    z3::check_result result;
    QueryHash hash;
  };

  SymbolicTensors declareArguments();
  bool admitsKnownInputs() const;
  Bool definedNear(const Bool &formula, size_t requirements) const;
  Answer ask(const Bool &query);
  Verdict isPossible(const Bool &formula, size_t requirements);
  void offer(const z3::model &model);
  void ruleOut(const Bool &fault,
               function_ref<std::vector<Bool>()> graver = nullptr);

  Inquiry &inquiry;
  LaneChoice *lane;
  std::vector<Variable> variables;
  llvm::DenseMap<unsigned, ElementType> typesById;
  EncodedRun source, folded;
  std::vector<Pairing> pairings;
  std::vector<std::vector<Bits>> variablesOfRequirements;
  /// The source is defined, and the formulas speak for the interpreter.
  Bool isJudgeable = truth(true);
};
} // namespace

SymbolicTensors Comparison::declareArguments() {
  const Claim &claim = inquiry.claim;
  Encoder counter(claim.limits, lane, inquiry.work);
  SymbolicTensors arguments;
  for (auto [argument, wide] : llvm::enumerate(claim.inputs)) {
    SymbolicTensor &tensor = arguments.emplace_back(
        SymbolicTensor::of(wide.withIndexWidth(claim.limits.indexWidth)));
    if (!claim.isFree[argument])
      continue;
    tensor.known.reset();
    for (int64_t index : llvm::seq(counter.countFor(tensor.shape))) {
      Bits bits = context().constant(
          context().int_symbol(static_cast<int>(variables.size())),
          context().bv_sort(tensor.type.width));
      variables.push_back({bits, tensor.type, static_cast<int64_t>(argument),
                           lane ? lane->indexIn(tensor.shape) : index});
      typesById.try_emplace(bits.id(), tensor.type);
      tensor.elements.push_back({bits});
    }
  }
  return arguments;
}

/// No NaN is, and -0.0 lies below 0.0.
static Bool isAtMost(const Bits &first, const Bits &second, ElementType type) {
  if (!type.isFloat())
    return Integer::of(first, type) <= Integer::of(second, type);
  Real a = Real::of(first, *type.format), b = Real::of(second, *type.format);
  return a < b || (a == b && (a.isNegative || !b.isNegative));
}

static Bool liesInRange(const Variable &variable, const Claim &claim) {
  auto range = claim.ranges.find(variable.argument);
  if (range == claim.ranges.end())
    return truth(true);
  auto [low, high] = range->second;
  ElementType type = variable.type,
              declared = claim.inputs[variable.argument].type();
  // A narrow index stands for the wide ones that end in its bits.
  if (type != declared && (declared.toInteger(low) < type.minInteger() ||
                           declared.toInteger(high) > type.maxInteger()))
    return truth(true);
  return isAtMost(constant(low.bits, type.width), variable.bits, type) &&
         isAtMost(variable.bits, constant(high.bits, type.width), type);
}

Comparison::Comparison(Inquiry &inquiry, LaneChoice *lane)
    : inquiry(inquiry), lane(lane) {
  const Claim &claim = inquiry.claim;
  SymbolicTensors arguments = declareArguments();
  Encoder ofSource(claim.limits, lane, inquiry.work);
  for (const Variable &variable : variables)
    ofSource.require(liesInRange(variable, claim));
  source = ofSource.run(claim.source, arguments);
  Encoder encoder(claim.limits, lane, inquiry.work);
  folded = encoder.run(claim.folded, arguments);
  for (auto [expected, actual] : llvm::zip(source.results, folded.results)) {
    if (expected.shape != actual.shape)
      throw Obstacle{"the results differ in shape"};
    // Any one input shows all there is to see of two constants.
    if (expected.known && actual.known)
      continue;
    for (int64_t index : llvm::seq(encoder.countFor(expected.shape)))
      pairings.push_back({encoder.at(expected, expected.shape, index),
                          encoder.at(actual, actual.shape, index),
                          expected.type});
  }
  for (const Bool &requirement : source.requirements) {
    variablesOfRequirements.push_back(survey(requirement).variables);
    isJudgeable = both(isJudgeable, requirement);
  }
  for (const Gap &gap : llvm::concat<Gap>(source.gaps, folded.gaps))
    isJudgeable = both(isJudgeable, !gap.isReached);
}

/// Requirements that ask too much would prove anything.
bool Comparison::admitsKnownInputs() const {
  z3::expr_vector names(context()), values(context()), all(context());
  for (const Variable &variable : variables) {
    names.push_back(variable.bits);
    values.push_back(
        constant(inquiry.claim.inputs[variable.argument][variable.index].bits,
                 variable.type.width));
  }
  size_t count = source.gaps.empty() ? source.requirements.size()
                                     : source.gaps[0].earlierRequirements;
  for (const Bool &requirement :
       ArrayRef(source.requirements).take_front(count))
    all.push_back(requirement);
  return !mk_and(all).substitute(names, values).simplify().is_false();
}

/// Those of the source's first requirements that share a variable with the
/// formula. To assume less is safe, and gives like lanes like queries.
Bool Comparison::definedNear(const Bool &formula, size_t requirements) const {
  llvm::DenseSet<unsigned> own;
  if (requirements > 0)
    for (const Bits &variable : survey(formula).variables)
      own.insert(variable.id());
  Bool defined = truth(true);
  for (size_t index : llvm::seq(requirements))
    if (llvm::any_of(variablesOfRequirements[index], [&](const Bits &variable) {
          return own.contains(variable.id());
        }))
      defined = both(defined, source.requirements[index]);
  return defined;
}

/// Small integers, and floats with few significant bits.
static Bool isNarrow(const Bits &bits, ElementType type) {
  constexpr unsigned narrowWidth = 6, narrowFraction = 3;
  if (type.width <= 16)
    return truth(true);
  if (type.isFloat())
    return resized(bits, type.format->fractionBits - narrowFraction) == 0;
  return Integer::ofSigned(bits) ==
         Integer::ofSigned(resized(bits, narrowWidth));
}

Answer Comparison::ask(const Bool &query) {
  if (inquiry.isExhausted())
    throw Obstacle{undecidedReason};
  Bool hint = truth(true);
  for (const Bits &variable : survey(query).variables)
    hint = both(hint, isNarrow(variable, typesById.at(variable.id())));
  return solve(query, hint, inquiry.effort);
}

Comparison::Verdict Comparison::isPossible(const Bool &formula,
                                           size_t requirements) {
  if (formula.is_false())
    return {z3::unsat};
  Bool query = both(definedNear(formula, requirements), formula);
  QueryHash hash = survey(query).hash;
  auto memo = inquiry.memos.find(hash);
  if (memo == inquiry.memos.end()) {
    if (inquiry.explored.contains(hash))
      return {z3::sat, hash};
    z3::check_result result = ask(query).result;
    if (result == z3::sat)
      return {result, hash};
    memo = inquiry.memos
               .emplace(hash,
                        result == z3::unsat ? Memo::Impossible : Memo::TooHard)
               .first;
    inquiry.listener.remember(hash, memo->second);
  }
  if (memo->second == Memo::Impossible)
    return {z3::unsat};
  inquiry.noteDoubt(undecidedReason);
  return {z3::unknown};
}

void Comparison::offer(const z3::model &model) {
  // Where all lanes are alike, all get the values.
  bool isSplat = lane && lane->constants.empty();
  Candidate candidate;
  for (const Variable &variable : variables) {
    uint64_t bits = model.eval(variable.bits, /*model_completion=*/true)
                        .get_numeral_uint64();
    if (variable.type.kind == ElementType::Kind::Index)
      bits = llvm::SignExtend64(bits, variable.type.width);
    candidate.push_back(
        {variable.argument, isSplat ? -1 : variable.index, bits});
  }
  if (inquiry.listener.offer(candidate))
    throw Satisfied();
}

void Comparison::ruleOut(const Bool &fault,
                         function_ref<std::vector<Bool>()> graver) {
  Verdict verdict = isPossible(fault, source.requirements.size());
  if (verdict.result != z3::sat)
    return;
  bool isNew = inquiry.explored.insert(verdict.hash).second;
  // A freedom often shows on a few inputs only, such as -0. The interpreter
  // settles those, and the solver the rest.
  constexpr int mostExceptions = 4;
  Bool rest = isJudgeable && fault;
  for (int count = 0; count <= mostExceptions; ++count) {
    if (--inquiry.exceptionsLeft < 0 && !(isNew && count == 0))
      break;
    Answer answer = ask(rest);
    if (answer.result == z3::unknown)
      inquiry.noteDoubt(undecidedReason);
    if (!answer.model)
      return;
    offer(*answer.model);
    Bool isOther = truth(false);
    for (const Bits &variable : survey(fault).variables)
      isOther = either(isOther, variable != answer.model->eval(variable, true));
    rest = rest && isOther;
  }
  inquiry.noteDoubt(survey(fault).applications.empty()
                        ? "the versions differ on too many inputs to try each"
                        : "it may rest on the values of an inexact function");
  if (!graver || !isNew)
    return;
  // A flushed subnormal may explain even the gravest difference.
  Bool isNormal = truth(true);
  for (const Bits &variable : survey(fault).variables)
    if (const FloatFormat *format = typesById.at(variable.id()).format) {
      Real size = Real::of(variable, *format).magnitude();
      isNormal =
          isNormal &&
          !(size < Real::of(format->smallestNormal(), *format) && !size.isZero);
    }
  for (const Bool &graveness : graver())
    if (Answer answer = ask(rest && isNormal && graveness); answer.model)
      offer(*answer.model);
}

void Comparison::search() {
  if (!inquiry.claim.isDefined) {
    Answer answer = ask(isJudgeable);
    if (!answer.model)
      return inquiry.noteDoubt("the source was defined on no input");
    offer(*answer.model);
  } else if (!admitsKnownInputs()) {
    return inquiry.noteDoubt("the formulas contradict the interpreter");
  }
  for (const Bool &requirement : folded.requirements)
    ruleOut(negation(requirement));
  for (const auto &[expected, actual, type] : pairings) {
    if (!eq(expected.isPoison, actual.isPoison))
      ruleOut(both(negation(expected.isPoison), actual.isPoison));
    ruleOut(both(negation(either(expected.isPoison, actual.isPoison)),
                 differs(expected, actual, type)),
            [&] { return gravenesses(expected.bits, actual.bits, type); });
  }
  for (const EncodedRun *run : {&source, &folded})
    for (const Gap &gap : run->gaps)
      if (!inquiry.doubt &&
          isPossible(gap.isReached, run == &source ? gap.earlierRequirements
                                                   : source.requirements.size())
                  .result == z3::sat)
        inquiry.noteDoubt(gap.reason);
}

/// One place for each distinct set of the constants' elements.
static std::vector<Shape> distinctLanes(ArrayRef<Tensor> constants,
                                        const Limits &limits) {
  Shape shape(constants.front().shape());
  for (const Tensor &tensor : constants) {
    if (tensor.rank() != std::ssize(shape))
      throw MixesLanes();
    for (auto [size, other] : llvm::zip(shape, tensor.shape())) {
      if (size != other && size != 1 && other != 1)
        throw MixesLanes();
      size = std::max(size, other);
    }
  }
  if (sizeOf(shape) > limits.elements)
    throw MixesLanes();
  constexpr size_t mostLanes = 1 << 12;
  std::set<std::vector<std::pair<uint64_t, Element::State>>> seen;
  std::vector<Shape> lanes;
  for (int64_t index : llvm::seq(sizeOf(shape))) {
    decltype(seen)::value_type elements;
    for (const Tensor &tensor : constants) {
      Element element = broadcastAt(tensor, shape, index);
      elements.emplace_back(element.bits, element.state);
    }
    if (seen.insert(std::move(elements)).second)
      lanes.push_back(coordinatesOf(shape, index));
    if (lanes.size() > mostLanes)
      throw MixesLanes();
  }
  return lanes;
}

static void searchByLane(Inquiry &inquiry) {
  LaneChoice first;
  Comparison comparison(inquiry, &first);
  std::vector<Shape> lanes;
  if (!first.constants.empty())
    lanes = distinctLanes(first.constants, inquiry.claim.limits);
  comparison.search();
  for (const Shape &coordinates : ArrayRef(lanes).drop_front(!lanes.empty())) {
    LaneChoice lane{coordinates};
    Comparison(inquiry, &lane).search();
  }
}

bool hasFormulas(Operation *root) {
  auto visit = [&](Operation *op) {
    return op->getNumOperands() == 0 ||
                   Formulas::instance().find(op->getName().getStringRef())
               ? WalkResult::advance()
               : WalkResult::interrupt();
  };
  return !root->walk(visit).wasInterrupted();
}

std::optional<std::string> search(const Claim &claim, Effort effort,
                                  const Memos &memos, SearchListener listener) {
  Inquiry inquiry{claim, effort, memos, listener};
  try {
    try {
      searchByLane(inquiry);
    } catch (const MixesLanes &) {
      Comparison(inquiry, nullptr).search();
    }
  } catch (const Obstacle &obstacle) {
    return obstacle.reason;
  } catch (const Satisfied &) {
    return "the search was ended";
  } catch (const z3::exception &error) {
    return std::string("the solver failed: ") + error.msg();
  }
  return inquiry.doubt;
}

} // namespace foldcheck::oracle::smt
