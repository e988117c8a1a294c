#include "SubjectReplay.h"

#include "../ir/Fragment.h"
#include "FreedomUse.h"

#include <foldcheck/generators/Constants.h>

using namespace mlir;

namespace foldcheck::harness {

static bool returnsConstant(ModuleOp module, unsigned result) {
  OpResult returned = producerOfResult(module, result);
  return returned && generators::isConstantLike(returned.getOwner());
}

namespace {
class Replayer {
public:
  Replayer(Subject &subject, ReplayUnit unit, const JudgeOptions &options)
      : subject(subject), unit(unit), options(options) {
    this->options.redrawnSets = 0;
    this->options.reparse = false;
  }

  void operator()(Operation *op, ArrayRef<Tensor> operands,
                  MutableArrayRef<Tensor> results) {
    sofar.record(op, operands, results);
    if ((op->getNumRegions() && !oracle::mayHaveFreedom(op)) ||
        !canStandAlone(op))
      return;
    adoptFold({op}, results);
    if (unit == ReplayUnit::Pair)
      for (Operation *producer : producersOf(op))
        if (!producer->getNumRegions() && !constants.contains(producer))
          adoptFold({producer, op}, results);
    sofar.record(op, operands, results);
  }

  SubjectReplay replay;

private:
  void adoptFold(ArrayRef<Operation *> ops, MutableArrayRef<Tensor> results) {
    if (replay.witness || questionsLeft-- <= 0)
      return;
    OwnedCase fragment = isolate(ops, sofar, [&](Value operand) {
      return constants.contains(operand.getDefiningOp());
    });
    if (findInvalidity(*fragment))
      return;
    Judgement judgement = judge(*fragment, subject, options);
    if (judgement.verdict == Verdict::Wrong) {
      replay.witness =
          std::move(judgement.witness ? judgement.witness : fragment);
      return;
    }
    if (judgement.folded && returnsConstant(*judgement.folded, 0))
      constants.insert(ops.back());
    // Only results of the same form as the op's can be taken over.
    if (judgement.verdict != Verdict::Permitted || judgement.actual.empty() ||
        returnsAggregate(*fragment) ||
        judgement.indexWidth != options.limits.indexWidth)
      return;
    noteFreedom(replay.freedom, judgement.reason);
    // Only what differs is taken over, so that poison stays poison.
    for (auto [number, index] :
         findDifferences(judgement.expected, judgement.actual)) {
      const Tensor &actual = judgement.actual[number];
      if (actual.isSplat() && results[number].isSplat())
        results[number] = actual;
      else if (results[number][index].isKnown())
        results[number].set(index, actual[index]);
    }
  }

  Subject &subject;
  ReplayUnit unit;
  JudgeOptions options;
  Trace sofar;
  /// The ops that the subject folds to constants.
  DenseSet<Operation *> constants;
  /// Loops and whole models would ask without end.
  int questionsLeft = 512;
};
} // namespace

SubjectReplay replayWithSubject(ModuleOp source, ArrayRef<Tensor> inputs,
                                Subject &subject, ReplayUnit unit,
                                const JudgeOptions &options) {
  Replayer replayer(subject, unit, options);
  replayer.replay.trace = Trace(source, inputs, options.limits, replayer);
  return std::move(replayer.replay);
}

} // namespace foldcheck::harness
