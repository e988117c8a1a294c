#include "IndexWidths.h"

#include "SubjectReplay.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

using namespace mlir;

namespace foldcheck::harness {

static bool holdsIndices(Type type) {
  if (oracle::MemberTypes members = oracle::memberTypesOf(type))
    return oracle::storedTypeOf(type) && llvm::any_of(*members, holdsIndices);
  std::optional<oracle::ElementType> element = oracle::ElementType::of(type);
  return element && element->kind == oracle::ElementType::Kind::Index;
}

NarrowPromise narrowPromiseOf(ModuleOp source, const JudgeOptions &options) {
  if (options.isIndexWidthFixed)
    return NarrowPromise::None;
  auto isPromised = [](Operation *op) {
    return oracle::traitsOfDialect(op->getName().getDialectNamespace())
        .promisesBothIndexWidths;
  };
  SmallVector<Operation *> ops = computingOps(source);
  if (llvm::none_of(ops, isPromised))
    return NarrowPromise::None;
  bool isWhole = llvm::all_of(ops, [&](Operation *op) {
    return isPromised(op) ||
           (llvm::none_of(op->getOperandTypes(), holdsIndices) &&
            llvm::none_of(op->getResultTypes(), holdsIndices));
  });
  return isWhole ? NarrowPromise::Whole : NarrowPromise::Part;
}

void blamePromisingOps(ModuleOp source, Subject *subject,
                       const JudgeOptions &options, Judgement &judgement) {
  size_t opCount = computingOps(source).size();
  for (auto [unit, size] :
       {std::pair(ReplayUnit::Op, 1U), std::pair(ReplayUnit::Pair, 2U)})
    if (subject && opCount > size && !judgement.witness)
      judgement.witness =
          replayWithSubject(source, judgement.inputs, *subject, unit, options)
              .witness;
  if (judgement.witness)
    judgement.verdict = Verdict::Wrong;
  else
    judgement = {.verdict = Verdict::Unsupported,
                 .reason = "32-bit indices in ops that promise only 64"};
}

} // namespace foldcheck::harness
