#include "Explanation.h"

#include "Deviation.h"
#include "SubjectReplay.h"

#include <foldcheck/generators/Constants.h>

#include "llvm/ADT/SetVector.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::harness {

/// Whether the op's results come from ops other than its operands' producers.
static bool hasHiddenInputs(Operation *op) {
  return op->getNumRegions() || oracle::reachesOutside(op);
}

static double numberAt(const Tensor &tensor, int64_t index) {
  oracle::ElementType type = tensor.type();
  return type.isFloat() ? type.toDouble(tensor[index])
                        : static_cast<double>(type.toInteger(tensor[index]));
}

namespace {
/// An element that differs, and what it was in the deviating runs.
struct OpenElement {
  ElementPlace place;
  double lowest = HUGE_VAL, highest = -HUGE_VAL;
  bool wasNan = false;

  void observe(const Tensor &result) {
    double number = numberAt(result, place.index);
    wasNan |= std::isnan(number);
    lowest = std::fmin(lowest, number);
    highest = std::fmax(highest, number);
  }
};

class Explainer {
public:
  Explainer(ModuleOp source, const JudgeOptions &options, Judgement &judgement)
      : source(source), options(options), judgement(judgement),
        reference(source, judgement.inputs, options.limits),
        isWholeRun(judgement.mismatch->kind == Mismatch::Kind::Undefined ||
                   judgement.mismatch->kind == Mismatch::Kind::Shape) {
    if (!isWholeRun)
      for (ElementPlace place :
           findDifferences(judgement.expected, judgement.actual))
        open.push_back({place});
  }

  Verdict decide(Subject *subject);
  void narrowMismatch();

  std::string freedom;

private:
  bool isExplained() const { return !isWholeRun && open.empty(); }
  void account(const Trace &run, StringRef runFreedom, bool canExplain = true);
  SetVector<Operation *> findInfluences() const;
  void tryDeviation(Deviation deviation, ArrayRef<Operation *> ops);
  bool isBeyondEveryRun(const OpenElement &element) const;

  ModuleOp source;
  const JudgeOptions &options;
  Judgement &judgement;
  Trace reference;
  /// The mismatch is in a shape or in being defined, and not in elements.
  bool isWholeRun;
  std::vector<OpenElement> open;
  /// The ops that have a choice for these inputs, and whether it is too wide to
  /// try out.
  SetVector<Operation *> loose;
  bool anyBroad = false;
  /// Whether a rounded result may be handed on as any number near it.
  bool anyContinuous = false;
};
} // namespace

/// Closes the elements that `run` gives, or that its last op might have given.
void Explainer::account(const Trace &run, StringRef runFreedom,
                        bool canExplain) {
  auto name = [&](StringRef used) {
    if (freedom.empty())
      freedom = runFreedom.empty() ? used : runFreedom;
  };
  bool explainsAll =
      run.outcome ? isWholeRun && !judgement.actual.empty() &&
                        !findShapeMismatch(*run.outcome, judgement.actual) &&
                        findDifferences(*run.outcome, judgement.actual).empty()
                  : run.outcome.stop().isUndefined();
  if (explainsAll && canExplain) {
    name(runFreedom);
    isWholeRun = false;
    open.clear();
  }
  if (!run.outcome)
    return;

  SmallVector<oracle::Allowance> allowances(run.outcome->size());
  for (auto [result, allowance] : llvm::enumerate(allowances))
    if (OpResult returned = producerOfResult(source, result);
        returned && !hasHiddenInputs(returned.getOwner()) &&
        !generators::isConstantLike(returned.getOwner()))
      allowance = oracle::allowanceOf(
          returned.getOwner(), run.steps.lookup(returned.getOwner()).operands,
          options.allowance);

  std::erase_if(open, [&](OpenElement &element) {
    auto [result, index] = element.place;
    const Tensor &given = (*run.outcome)[result];
    const Tensor &actual = judgement.actual[result];
    if (given.shape() != actual.shape())
      return false;
    if (!given[index].isPoison())
      element.observe(given);
    if (!canExplain)
      return false;
    if (given.type() == actual.type() &&
        given.type().matches(given[index], actual[index])) {
      name(runFreedom);
      return true;
    }
    if (!allowances[result] || actual[index].isPoison())
      return false;
    std::optional<oracle::Freedom> used =
        allowances[result](producerOfResult(source, result).getResultNumber(),
                           index, actual[index]);
    if (used)
      name(oracle::nameOf(*used));
    return used.has_value();
  });
}

/// The ops whose results reach an open element through another op. Whatever
/// goes through control flow may come from any op.
SetVector<Operation *> Explainer::findInfluences() const {
  SetVector<Operation *> last, influences;
  bool isAnyOp = isWholeRun;
  for (const OpenElement &element : open) {
    unsigned result = element.place.result;
    if (OpResult returned = producerOfResult(source, result))
      last.insert(returned.getOwner());
    else
      isAnyOp |= !entryOf(source).getBody().hasOneBlock() ||
                 result >= entryOf(source).getNumResults();
  }
  auto addProducers = [&](Operation *op) {
    isAnyOp |= hasHiddenInputs(op);
    for (Value operand : op->getOperands())
      if (Operation *producer = operand.getDefiningOp())
        influences.insert(producer);
  };
  llvm::for_each(last, addProducers);
  for (size_t index = 0; index < influences.size(); ++index)
    addProducers(influences[index]);
  if (isAnyOp)
    influences.insert_range(llvm::make_first_range(reference.steps));
  influences.remove_if(generators::isConstantLike);
  return influences;
}

void Explainer::tryDeviation(Deviation deviation, ArrayRef<Operation *> ops) {
  std::optional<oracle::Freedom> used;
  auto stray = [&](Operation *op, ArrayRef<Tensor> operands,
                   MutableArrayRef<Tensor> results) {
    if (!llvm::is_contained(ops, op))
      return;
    std::optional<oracle::Freedom> freedom =
        deviate(deviation, op, operands, results, options.allowance);
    used = used ? used : freedom;
    if (freedom) {
      loose.insert(op);
      anyBroad |= deviation.kind == Deviation::Kind::Farthest;
      anyContinuous |= deviation.kind == Deviation::Kind::Bracket;
    }
  };
  Trace run(source, judgement.inputs, options.limits, stray);
  if (used)
    account(run, oracle::nameOf(*used),
            deviation.kind != Deviation::Kind::Bracket);
}

/// Whether the folded element lies outside all that the deviating runs gave.
/// They are only samples of a broad freedom, which therefore gets a margin.
bool Explainer::isBeyondEveryRun(const OpenElement &element) const {
  const Tensor &actual = judgement.actual[element.place.result];
  if (actual[element.place.index].isPoison() || !(anyBroad || anyContinuous))
    return true;
  double number = numberAt(actual, element.place.index);
  if (std::isnan(number))
    return !element.wasNan || element.lowest > element.highest;
  if (element.lowest >= element.highest)
    return !(anyBroad && element.wasNan && element.lowest == element.highest);
  constexpr double marginFactor = 4;
  double margin =
      anyBroad ? marginFactor * (element.highest - element.lowest) : 0;
  return number < element.lowest - margin || number > element.highest + margin;
}

Verdict Explainer::decide(Subject *subject) {
  account(reference, "");
  if (isExplained())
    return Verdict::Permitted;

  // Each op costs several runs, which a whole model cannot afford.
  constexpr size_t mostOpsTriedAlone = 32;
  SetVector<Operation *> influences = findInfluences();
  for (Deviation deviation : Deviation::all()) {
    if (influences.empty())
      break;
    tryDeviation(deviation, influences.getArrayRef());
    if (influences.size() > 1 && loose.size() <= mostOpsTriedAlone)
      for (Operation *op : llvm::to_vector(loose))
        if (!isExplained())
          tryDeviation(deviation, op);
    if (isExplained())
      return Verdict::Permitted;
  }
  // The deviations tried are not all there are, so the subject is asked about
  // any op that has a freedom at all.
  bool anyFree = !loose.empty();
  for (Operation *op : influences) {
    if (oracle::hasUnboundedFastmath(op))
      loose.insert(op);
    anyFree |= !op->getNumRegions() && reference.steps.contains(op) &&
               oracle::allowanceOf(op, reference.steps[op].operands,
                                   options.allowance);
  }

  size_t opCount = computingOps(source).size();
  for (auto [unit, size] :
       {std::pair(ReplayUnit::Op, 1U), std::pair(ReplayUnit::Pair, 2U)}) {
    if (!subject || !anyFree || opCount <= size)
      break;
    SubjectReplay replay =
        replayWithSubject(source, judgement.inputs, *subject, unit, options);
    if ((judgement.witness = std::move(replay.witness)))
      return Verdict::Wrong;
    if (!replay.freedom.empty())
      account(replay.trace, replay.freedom);
    if (isExplained())
      return Verdict::Permitted;
  }

  if (loose.empty())
    return Verdict::Wrong;
  // One op's choices can be tried out. Those of several combine without end.
  Operation *only = loose.front();
  if (loose.size() > 1 || oracle::hasUnboundedFastmath(only) ||
      only->getParentOp() != entryOf(source) ||
      !entryOf(source).getBody().hasOneBlock())
    return Verdict::Inconclusive;
  if (isWholeRun)
    return anyBroad ? Verdict::Inconclusive : Verdict::Wrong;
  auto beyond = [&](const OpenElement &element) {
    return isBeyondEveryRun(element);
  };
  if (llvm::none_of(open, beyond))
    return Verdict::Inconclusive;
  std::erase_if(open, std::not_fn(beyond));
  return Verdict::Wrong;
}

void Explainer::narrowMismatch() {
  if (open.empty())
    return;
  std::vector<ElementPlace> places;
  for (const OpenElement &element : open)
    places.push_back(element.place);
  judgement.mismatch = mismatchAt(places, judgement.expected, judgement.actual);
}

void explainMismatch(ModuleOp source, Subject *subject,
                     const JudgeOptions &options, Judgement &judgement) {
  Explainer explainer(source, options, judgement);
  judgement.verdict = explainer.decide(subject);
  explainer.narrowMismatch();
  if (judgement.verdict == Verdict::Permitted)
    judgement.reason = explainer.freedom;
}

} // namespace foldcheck::harness
