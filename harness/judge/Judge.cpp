#include "Judge.h"

#include "../support/Stage.h"
#include "Explanation.h"
#include "FreedomUse.h"
#include "IndexWidths.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/generators/Ranges.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/StandIns.h>

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

/// Why an output that verifies is still no stand-in for the source, if so.
static std::optional<std::string> findUnfitness(ModuleOp source,
                                                ModuleOp folded, bool reparse) {
  func::FuncOp after = entryOf(folded);
  if (!after || after.getSymName() != entryOf(source).getSymName())
    return "the function is gone";
  if (!reparse)
    return std::nullopt;
  StageScope stage(Stage::Output);
  auto failureOf = [](ModuleOp module) {
    return toString(
        parseCase(printCase(module), *module.getContext()).takeError());
  };
  std::string failure = failureOf(folded);
  // The subject is not to blame for an op that never could be printed.
  if (failure.empty() || !failureOf(source).empty())
    return std::nullopt;
  return "the output does not parse again: " + failure;
}

std::optional<std::string> findChangeOfType(ModuleOp source, ModuleOp folded) {
  FunctionType before = entryOf(source).getFunctionType(),
               after = entryOf(folded).getFunctionType();
  if (before == after)
    return std::nullopt;
  return llvm::formatv("the function's type changed from {0} to {1}", before,
                       after);
}

static Judgement judgementOfStop(const oracle::Stop &stop) {
  return {.verdict =
              stop.isUndefined() ? Verdict::Undefined : Verdict::Unsupported,
          .reason = stop.reason,
          .exceeded = stop.limit};
}

/// `results` are the source's for these inputs, if they are known already.
static Judgement judgeInputs(ModuleOp source, ModuleOp folded, Tensors inputs,
                             std::optional<Tensors> results, Subject *subject,
                             const JudgeOptions &options) {
  if (!generators::areInRange(entryOf(source), inputs))
    return {.verdict = Verdict::Undefined,
            .reason = "an argument lies outside its foldcheck.range"};
  oracle::Outcome<Tensors> expected =
      results ? oracle::flatten(std::move(*results))
              : runCase(source, inputs, {options.limits});
  if (!expected)
    return judgementOfStop(expected.stop());
  oracle::Outcome<Tensors> actual = runCase(folded, inputs, {options.limits});
  if (!actual && actual.stop().kind != oracle::Stop::Kind::Undefined)
    return judgementOfStop(actual.stop());
  if (actual && actual->size() != expected->size())
    return {.verdict = Verdict::Unsupported,
            .reason = "the subject added or removed a variable"};

  Judgement judgement{.verdict = Verdict::Exact,
                      .inputs = std::move(inputs),
                      .expected = std::move(*expected),
                      .indexWidth = options.limits.indexWidth};
  if (!actual) {
    judgement.mismatch = {Mismatch::Kind::Undefined};
    judgement.reason = actual.stop().reason;
    if (Operation *op = actual.stop().op)
      judgement.reason += (", in " + op->getName().getStringRef()).str();
  } else {
    judgement.actual = std::move(*actual);
    if (std::optional<unsigned> result =
            findShapeMismatch(judgement.expected, judgement.actual))
      judgement.mismatch = {Mismatch::Kind::Shape, {*result, 0}};
    else if (auto places =
                 findDifferences(judgement.expected, judgement.actual);
             !places.empty())
      judgement.mismatch =
          mismatchAt(places, judgement.expected, judgement.actual);
  }
  if (judgement.mismatch)
    explainMismatch(source, subject, options, judgement);
  return judgement;
}

Judgement judgeAtWidth(ModuleOp source, ModuleOp folded, Tensors inputs,
                       unsigned indexWidth, Subject *subject,
                       const JudgeOptions &options) {
  JudgeOptions atWidth = options;
  atWidth.limits.indexWidth = indexWidth;
  bool isPromised = indexWidth == options.limits.indexWidth ||
                    narrowPromiseOf(source, options) == NarrowPromise::Whole;
  Judgement judgement =
      judgeInputs(source, folded, std::move(inputs), std::nullopt,
                  isPromised ? subject : nullptr, atWidth);
  if (!isPromised && isGraver(judgement.verdict, Verdict::Permitted))
    blamePromisingOps(source, subject, options, judgement);
  return judgement;
}

bool isGraver(Verdict verdict, Verdict other) {
  constexpr std::array order = {Verdict::Unchanged,   Verdict::Undefined,
                                Verdict::Unsupported, Verdict::Exact,
                                Verdict::Permitted,   Verdict::Inconclusive,
                                Verdict::Wrong};
  return llvm::find(order, verdict) > llvm::find(order, other);
}

static void joinFreedoms(Judgement &judgement, const Judgement &other) {
  if (judgement.verdict == Verdict::Permitted &&
      other.verdict == Verdict::Permitted)
    noteFreedom(judgement.reason, other.reason);
}

void takeIfGraver(Judgement &judgement, Judgement other) {
  joinFreedoms(judgement, other);
  if (!isGraver(other.verdict, judgement.verdict))
    return;
  other.folded = std::move(judgement.folded);
  other.changes = std::move(judgement.changes);
  other.fired = std::move(judgement.fired);
  other.gap = std::move(judgement.gap);
  judgement = std::move(other);
}

static int64_t elementsIn(ArrayRef<Tensor> tensors) {
  int64_t elements = 0;
  for (const Tensor &tensor : tensors)
    elements += tensor.storedSize();
  return elements;
}

static Judgement judgeValues(ModuleOp source, ModuleOp folded,
                             const Changes &changes, Subject *subject,
                             const JudgeOptions &options) {
  // Large arguments hold many edge values at once, so fewer sets do.
  constexpr int64_t enoughElements = 1 << 16;
  constexpr unsigned fewestSets = 4;

  Judgement gravest;
  std::string gap;
  auto weigh = [&](Judgement judgement) {
    if (judgement.verdict == Verdict::Unsupported)
      gap = judgement.reason;
    joinFreedoms(gravest, judgement);
    if (isGraver(judgement.verdict, gravest.verdict))
      gravest = std::move(judgement);
    if (isChecked(gravest.verdict))
      gravest.gap = gap;
  };
  NarrowPromise promise = narrowPromiseOf(source, options);
  auto tryInputs = [&](Tensors inputs, std::optional<Tensors> results) {
    Tensors again = promise == NarrowPromise::None ? Tensors() : inputs;
    weigh(judgeInputs(source, folded, std::move(inputs), std::move(results),
                      subject, options));
    if (promise == NarrowPromise::None || gravest.verdict == Verdict::Wrong ||
        gravest.exceeded)
      return;
    weigh(judgeAtWidth(source, folded, std::move(again), 32, subject, options));
  };
  func::FuncOp entry = entryOf(source);
  unsigned sets = options.inputSets;
  auto pins = generators::InputDrawer::Pins::Keep;
  if (std::optional<Tensors> pinned = pinnedInputs(source)) {
    tryInputs(std::move(*pinned), std::nullopt);
    sets = entry.getNumArguments() && !changes.onlyConstants
               ? options.redrawnSets
               : 0;
    pins = generators::InputDrawer::Pins::Redraw;
  }
  if (sets == 0 || gravest.verdict == Verdict::Wrong)
    return gravest;

  StageScope stage(Stage::Generator);
  generators::InputDrawer drawer(entry, pins, options.seed, options.limits);
  int64_t elements = 0;
  for (unsigned set = 0; set < sets; ++set) {
    oracle::Outcome<Tensors> inputs = drawer.next();
    if (!inputs && gravest.verdict == Verdict::Unchanged)
      return judgementOfStop(inputs.stop());
    if (!inputs) {
      if (isChecked(gravest.verdict) && !inputs.stop().isUndefined())
        gravest.gap = inputs.stop().reason;
      return gravest;
    }
    elements += elementsIn(*inputs);
    std::optional<Tensors> results = drawer.takeResults();
    // Where only the folded version is endless, other inputs may show why.
    bool mayEnd = results && set + 1 < fewestSets * 2;
    tryInputs(std::move(*inputs), std::move(results));
    if (gravest.verdict == Verdict::Wrong || (gravest.exceeded && !mayEnd) ||
        (elements > enoughElements && set + 1 >= fewestSets))
      break;
  }
  return gravest;
}

/// Ops with stand-ins are judged as those. The subject is not asked about them,
/// since they are not what it folds.
static Judgement judgeExpanded(ModuleOp source, ModuleOp folded,
                               const Changes &changes, Subject *subject,
                               const JudgeOptions &options) {
  OwnedCase before = oracle::expandStandIns(source);
  OwnedCase after = oracle::expandStandIns(folded);
  // A known op's recipe may draw types that its alias does not take.
  if (std::optional<std::string> invalidity =
          before ? findInvalidity(source) : std::nullopt)
    return {.verdict = Verdict::Unsupported,
            .reason = "the case is not valid: " + *invalidity};
  return judgeValues(before ? *before : source, after ? *after : folded,
                     changes, before ? nullptr : subject, options);
}

Judgement judgeOutput(ModuleOp source, SubjectResult output, Subject *subject,
                      const JudgeOptions &options) {
  // No subject is to blame for a case that was not valid to begin with.
  if (std::optional<std::string> invalidity =
          output.folded ? std::nullopt : findInvalidity(source))
    return {.verdict = Verdict::Unsupported,
            .reason = "the case is not valid: " + *invalidity};
  if (!output.folded) {
    Judgement judgement{.verdict = output.failure,
                        .reason = std::move(output.reason),
                        .crashSite = output.crashSite,
                        .fatalStep = std::move(output.fatalStep)};
    if (output.failure == Verdict::InvalidIr)
      judgement.fired = std::move(output.fired);
    return judgement;
  }
  Changes changes = findChanges(source, *output.folded);
  Judgement judgement;
  if (std::optional<std::string> unfitness =
          findUnfitness(source, *output.folded,
                        options.reparse && !output.wasParsed && changes.any))
    judgement = {.verdict = Verdict::InvalidIr, .reason = *unfitness};
  else if (findChangeOfType(source, *output.folded))
    // A conversion of types is no fault, but nothing says how values map.
    judgement = {.verdict = Verdict::Unsupported,
                 .reason = "the subject changed the function's type"};
  else if (changes.any)
    judgement =
        judgeExpanded(source, *output.folded, changes, subject, options);
  if (changes.any)
    judgement.fired = std::move(output.fired);
  judgement.folded = std::move(output.folded);
  judgement.changes = std::move(changes);
  return judgement;
}

Judgement judge(ModuleOp source, Subject &subject,
                const JudgeOptions &options) {
  return judgeOutput(source, subject.apply(source), &subject, options);
}

} // namespace foldcheck::harness
