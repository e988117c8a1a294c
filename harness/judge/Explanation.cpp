#include "Explanation.h"

#include "FreedomUse.h"
#include "SubjectReplay.h"

#include <foldcheck/generators/Constants.h>

#include "mlir/Transforms/RegionUtils.h"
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

static bool isOnlyReturned(Operation *op) {
  auto function = dyn_cast<func::FuncOp>(op->getParentOp());
  return function &&
         function == entryOf(function->getParentOfType<ModuleOp>()) &&
         function.getBody().hasOneBlock() &&
         llvm::all_of(op->getUsers(), llvm::IsaPred<func::ReturnOp>);
}

/// Each op costs several runs, which a whole model cannot afford.
static constexpr size_t mostOpsTriedAlone = 32;

namespace {
/// An element that differs, and what it was in the other runs.
struct OpenElement {
  ElementPlace place;
  double lowest = HUGE_VAL, highest = -HUGE_VAL;
  bool wasNan = false;
  /// A fastmath rewrite might have given it, but none that was tried does.
  bool isUndecided = false;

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
  void account(const Trace &run, StringRef runFreedom,
               std::optional<FreedomUse> use = std::nullopt);
  SetVector<Operation *> findLastOps() const;
  SetVector<Operation *> findInfluences() const;
  void tryUse(FreedomUse use, ArrayRef<Operation *> ops);
  Trace runRewritten(FreedomUse use, ArrayRef<Operation *> ops,
                     SetVector<Operation *> &changed) const;
  bool tryRewrite(FreedomUse use, ArrayRef<Operation *> ops);
  void tryRewrites(ArrayRef<Operation *> ops);
  void markUndecided(const Trace &run);
  void markWithinRange(const Trace &lower, const Trace &upper);
  bool hasUntriedRegionOp() const;
  Verdict judgeUnexplained();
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
  /// Whether a fastmath rewrite might account for the shape or the definedness.
  bool isRunUndecided = false;
};
} // namespace

/// Closes the elements that `run` gives, or that its last op might have given.
void Explainer::account(const Trace &run, StringRef runFreedom,
                        std::optional<FreedomUse> use) {
  bool canExplain = !use || use->isLegal();
  auto name = [&](StringRef used) {
    noteFreedom(freedom, runFreedom);
    noteFreedom(freedom, used);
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

  SmallVector<oracle::FreedomCheck> checks(run.outcome->size());
  for (auto [result, check] : llvm::enumerate(checks))
    if (OpResult returned = producerOfResult(source, result);
        returned && !oracle::reachesOutside(returned.getOwner()) &&
        !generators::isConstantLike(returned.getOwner()))
      check = oracle::freedomCheckOf(
          returned.getOwner(), run.steps.lookup(returned.getOwner()).operands,
          options.freedom);

  std::erase_if(open, [&](OpenElement &element) {
    auto [result, index] = element.place;
    const Tensor &given = (*run.outcome)[result];
    const Tensor &actual = judgement.actual[result];
    if (given.shape() != actual.shape())
      return false;
    if (!given[index].isPoison())
      element.observe(given);
    // A rewrite that overflows under ninf explains that poison, and no value.
    if (given[index].isPoison() && !actual[index].isPoison() && use &&
        use->isRewrite()) {
      element.isUndecided = true;
      return false;
    }
    if (!canExplain)
      return false;
    if (given.type() == actual.type() &&
        given.type().matches(given[index], actual[index])) {
      name(runFreedom);
      return true;
    }
    if (!checks[result] || actual[index].isPoison())
      return false;
    std::optional<oracle::Freedom> used =
        checks[result](producerOfResult(source, result).getResultNumber(),
                       index, actual[index]);
    if (used)
      name(oracle::nameOf(*used));
    return used.has_value();
  });
}

/// The ops that plainly compute an open element.
SetVector<Operation *> Explainer::findLastOps() const {
  SetVector<Operation *> last;
  for (const OpenElement &element : open)
    if (OpResult returned = producerOfResult(source, element.place.result))
      last.insert(returned.getOwner());
  return last;
}

/// The ops whose results reach an open element through another op. Whatever
/// goes through control flow may come from any op.
SetVector<Operation *> Explainer::findInfluences() const {
  SetVector<Operation *> influences;
  bool isAnyOp = isWholeRun || returnsAggregate(source) ||
                 !entryOf(source).getBody().hasOneBlock();
  for (const OpenElement &element : open)
    isAnyOp |= element.place.result >= entryOf(source).getNumResults();
  auto addProducers = [&](Operation *op) {
    isAnyOp |= hasHiddenInputs(op);
    for (Value operand : op->getOperands())
      if (Operation *producer = operand.getDefiningOp())
        influences.insert(producer);
  };
  llvm::for_each(findLastOps(), addProducers);
  for (size_t index = 0; index < influences.size(); ++index)
    addProducers(influences[index]);
  if (isAnyOp)
    influences.insert_range(llvm::make_first_range(reference.steps));
  influences.remove_if(generators::isConstantLike);
  return influences;
}

void Explainer::tryUse(FreedomUse use, ArrayRef<Operation *> ops) {
  std::optional<oracle::Freedom> used;
  auto stray = [&](Operation *op, ArrayRef<Tensor> operands,
                   MutableArrayRef<Tensor> results) {
    std::optional<oracle::Freedom> freedom;
    if (llvm::is_contained(ops, op))
      freedom = useFreedom(use, op, operands, results, options.freedom);
    if (use.kind == FreedomUse::Kind::NanOfSignalling && !isOnlyReturned(op))
      useFreedom({FreedomUse::Kind::Signalling}, op, operands, results,
                 options.freedom);
    noteFreedom(used, freedom);
    // Whether a NaN signals multiplies no choices: all ops hand it on at once.
    if (freedom && use.kind != FreedomUse::Kind::Signalling) {
      loose.insert(op);
      anyBroad |= use.kind == FreedomUse::Kind::Farthest;
      anyContinuous |= use.kind == FreedomUse::Kind::Bracket;
    }
  };
  Trace run(source, judgement.inputs, options.limits, stray);
  if (used)
    account(run, oracle::nameOf(*used), use);
}

Trace Explainer::runRewritten(FreedomUse use, ArrayRef<Operation *> ops,
                              SetVector<Operation *> &changed) const {
  oracle::ValueMap values;
  auto stray = [&](Operation *op, ArrayRef<Tensor> operands,
                   MutableArrayRef<Tensor> results) {
    for (auto [operand, value] : llvm::zip(op->getOperands(), operands))
      values[operand] = value;
    if (llvm::is_contained(ops, op) && useRewrite(use, op, values, results))
      changed.insert(op);
  };
  return Trace(source, judgement.inputs, options.limits, stray);
}

/// Rewrites the ops all at once, and one at a time. False if none changed.
bool Explainer::tryRewrite(FreedomUse use, ArrayRef<Operation *> ops) {
  SetVector<Operation *> changed;
  Trace run = runRewritten(use, ops, changed);
  if (changed.empty())
    return false;
  account(run, oracle::nameOf(oracle::Freedom::Fastmath), use);
  for (Operation *op : changed)
    if (!oracle::isCoveredByUsers(op) && !isOnlyReturned(op))
      loose.insert(op);
  if (ops.size() > 1 && ops.size() <= mostOpsTriedAlone)
    for (Operation *op : ops)
      if (!isExplained())
        tryRewrite(use, op);
  return true;
}

/// Marks the elements that depend on a value which `run` left unknown.
void Explainer::markUndecided(const Trace &run) {
  isRunUndecided |= !run.outcome || isWholeRun;
  for (OpenElement &element : open) {
    auto [result, index] = element.place;
    element.isUndecided |=
        !run.outcome ||
        (*run.outcome)[result].shape() != judgement.actual[result].shape() ||
        (*run.outcome)[result][index].state == oracle::Element::State::Unknown;
  }
}

/// Marks the elements that lie between the two ends of their own op's range.
void Explainer::markWithinRange(const Trace &lower, const Trace &upper) {
  if (!lower.outcome || !upper.outcome)
    return;
  for (OpenElement &element : open) {
    auto [result, index] = element.place;
    const Tensor &actual = judgement.actual[result];
    const Tensor &low = (*lower.outcome)[result],
                 &high = (*upper.outcome)[result];
    const Tensor &own = judgement.expected[result];
    if (low[index] == own[index] && high[index] == own[index])
      continue;
    element.isUndecided |= actual[index].isKnown() &&
                           numberAt(low, index) <= numberAt(actual, index) &&
                           numberAt(actual, index) <= numberAt(high, index);
  }
}

/// Tries what the ops' fastmath flags certainly allow, and then sees how far
/// the other rewrites might reach.
void Explainer::tryRewrites(ArrayRef<Operation *> ops) {
  using Kind = FreedomUse::Kind;
  constexpr int mostValues = 64;
  int number = 0;
  while (number < mostValues && !isExplained() &&
         tryRewrite({Kind::Rewritten, number}, ops))
    ++number;
  if (isExplained())
    return;

  SmallVector<Operation *> inner, returned;
  for (Operation *op : ops)
    if (!oracle::isCoveredByUsers(op))
      (isOnlyReturned(op) ? returned : inner).push_back(op);
  SetVector<Operation *> changed;
  Trace unknown = runRewritten({Kind::AnyRewrite}, ops, changed);
  if (!changed.empty())
    markUndecided(unknown);
  markWithinRange(runRewritten({Kind::RewriteEnd, -1}, returned, changed),
                  runRewritten({Kind::RewriteEnd, 1}, returned, changed));
  for (int direction : {-1, 1})
    anyBroad |= tryRewrite({Kind::RewriteEnd, direction}, inner);

  // A returned op's rewrites combine with the choices of any op before it.
  if (!loose.empty())
    for (Operation *op : returned)
      if (changed.contains(op) || tryRewrite({Kind::Rewritten, 0}, op))
        loose.insert(op);
}

/// Whether the folded element lies outside all that the other runs gave.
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

  SetVector<Operation *> influences = findInfluences();
  for (FreedomUse use : FreedomUse::all()) {
    if (influences.empty())
      break;
    tryUse(use, influences.getArrayRef());
    if (influences.size() > 1 && loose.size() <= mostOpsTriedAlone)
      for (Operation *op : llvm::to_vector(loose))
        if (!isExplained())
          tryUse(use, op);
    if (isExplained())
      return Verdict::Permitted;
  }
  SetVector<Operation *> rewritable = findLastOps();
  rewritable.insert_range(influences);
  rewritable.remove_if(std::not_fn(oracle::hasRewriteFlags));
  if (!rewritable.empty())
    tryRewrites(rewritable.getArrayRef());
  if (isExplained())
    return Verdict::Permitted;

  // The uses tried are not all there are, so the subject is asked about
  // any op that has a freedom at all.
  bool anyFree = !loose.empty();
  for (Operation *op : influences) {
    anyFree |= reference.steps.contains(op) &&
               oracle::freedomCheckOf(op, reference.steps[op].operands,
                                      options.freedom);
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
  return judgeUnexplained();
}

/// No run tries a fastmath rewrite that joins an op in a region with one whose
/// result is passed into it, or which takes what is passed out.
static bool carriesFlaggedValue(Operation *op) {
  auto isFlagged = [](Value operand) {
    return operand.getDefiningOp() &&
           oracle::hasRewriteFlags(operand.getDefiningOp());
  };
  return op->getNumRegions() &&
         (llvm::any_of(op->getOperands(), isFlagged) ||
          llvm::any_of(op->getUsers(), oracle::hasRewriteFlags)) &&
         op->walk([](Operation *inner) {
             return oracle::hasRewriteFlags(inner) ? WalkResult::interrupt()
                                                   : WalkResult::advance();
           }).wasInterrupted();
}

/// No run tries the other results of an op with regions. They are only asked
/// for where it is returned, and its regions take nothing from around it.
bool Explainer::hasUntriedRegionOp() const {
  auto captures = [](Operation *op) {
    SetVector<Value> used;
    getUsedValuesDefinedAbove(op->getRegions(), used);
    return !used.empty();
  };
  SetVector<Operation *> influences = findInfluences(), last = findLastOps();
  return llvm::any_of(influences, [&](Operation *op) {
    if (carriesFlaggedValue(op))
      return true;
    const auto *step = reference.steps.find(op);
    if (!op->getNumRegions() || step == reference.steps.end() ||
        !oracle::mayHaveFreedom(op))
      return false;
    return captures(op) ||
           (!(last.contains(op) && isOnlyReturned(op)) &&
            oracle::freedomCheckOf(op, step->second.operands, options.freedom));
  });
}

Verdict Explainer::judgeUnexplained() {
  if (hasUntriedRegionOp())
    return Verdict::Inconclusive;
  // One op's choices can be tried out. Those of several combine without end.
  if (loose.size() > 1 ||
      (!loose.empty() && (loose.front()->getParentOp() != entryOf(source) ||
                          !entryOf(source).getBody().hasOneBlock())))
    return Verdict::Inconclusive;
  if (isWholeRun)
    return anyBroad || isRunUndecided ? Verdict::Inconclusive : Verdict::Wrong;
  auto beyond = [&](const OpenElement &element) {
    return !element.isUndecided && isBeyondEveryRun(element);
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
