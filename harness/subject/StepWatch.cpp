// Folds are no actions, and an action does not tell whether its pattern
// matched. So this file defines the three functions through which MLIR reaches
// them, and the one through which a pattern looks at other ops. The dynamic
// linker prefers ours, and ours call MLIR's.

#include "StepWatch.h"

#include "../support/Stage.h"

#include "mlir/IR/OpDefinition.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/xxhash.h"

#include "llvm/ADT/ScopeExit.h"

#include <dlfcn.h>

using namespace mlir;
using foldcheck::harness::StepWatch;
using foldcheck::harness::SubjectStep;

static thread_local StepWatch *currentWatch;
static thread_local std::pair<SubjectStep::Kind, StringRef> runningStep;

static void showRunning(std::pair<SubjectStep::Kind, StringRef> step) {
  runningStep = step;
  foldcheck::harness::enterStep(static_cast<char>(step.first), step.second);
}

namespace foldcheck::harness {

StepWatch::StepWatch(uint64_t allowed) : left(allowed) { currentWatch = this; }
StepWatch::~StepWatch() { currentWatch = nullptr; }

bool StepWatch::admit(SubjectStep::Kind kind, StringRef name) {
  if (kind == SubjectStep::Kind::Pattern)
    looks.clear();
  if (left > 0) {
    --left;
    showRunning({kind, name});
    return true;
  }
  if (!firstRefused)
    firstRefused = {kind, name.str()};
  return false;
}

void StepWatch::noteFired(SubjectStep::Kind kind, StringRef name,
                          unsigned way) {
  if (llvm::none_of(fired, [&](const SubjectStep &step) {
        return step.kind == kind && step.name == name;
      }))
    fired.push_back({kind, name.str(), way});
}

void StepWatch::noteLook(const void *value, const void *place) {
  // A walk through the whole case has not come nearer to a match.
  if (looks.size() < 15)
    looks.insert_range(std::array{value, place});
}

void StepWatch::noteFailedTry(StringRef pattern, StringRef op) {
  auto same = llvm::find_if(failedTries, [&](const FailedTry &earlier) {
    return earlier.pattern == pattern;
  });
  if (same == failedTries.end())
    failedTries.push_back({pattern.str(), op.str(), looks.size()});
  else if (same->depth < looks.size())
    *same = {pattern.str(), op.str(), looks.size()};
}

} // namespace foldcheck::harness

template <typename Function>
static Function *definitionInMlir(const char *mangledName) {
  void *definition = dlsym(RTLD_NEXT, mangledName);
  if (!definition)
    llvm::report_fatal_error(Twine("MLIR does not define ") + mangledName);
  return reinterpret_cast<Function *>(definition);
}

/// Whether the fold gave a constant, from what; or an operand; or another
/// value; or changed its op.
static unsigned wayOfFold(Operation *op, ArrayRef<OpFoldResult> results) {
  if (results.empty())
    return 0;
  if (auto value = llvm::dyn_cast_if_present<Value>(results.front()))
    return llvm::is_contained(op->getOperands(), value) ? 1 : 2;
  return llvm::all_of(op->getOperands(),
                      [](Value operand) {
                        Operation *producer = operand.getDefiningOp();
                        return producer &&
                               producer->hasTrait<OpTrait::ConstantLike>();
                      })
             ? 3
             : 4;
}

static LogicalResult watchFold(Operation *op,
                               const SmallVectorImpl<OpFoldResult> &results,
                               function_ref<LogicalResult()> fold) {
  // Folding is how MLIR reads a constant, and must not fail.
  StepWatch *watch = currentWatch;
  if (!watch || op->hasTrait<OpTrait::ConstantLike>())
    return fold();
  llvm::scope_exit leave([outer = runningStep] { showRunning(outer); });
  StringRef name = op->getName().getStringRef();
  if (!watch->admit(SubjectStep::Kind::Fold, name))
    return failure();
  // One overload may call the other.
  currentWatch = nullptr;
  LogicalResult result = fold();
  if (succeeded(result))
    watch->noteFired(SubjectStep::Kind::Fold, name, wayOfFold(op, results));
  currentWatch = watch;
  return result;
}

LogicalResult Operation::fold(ArrayRef<Attribute> operands,
                              SmallVectorImpl<OpFoldResult> &results) {
  static auto *const original = definitionInMlir<LogicalResult(
      Operation *, ArrayRef<Attribute>, SmallVectorImpl<OpFoldResult> &)>(
      "_ZN4mlir9Operation4foldEN4llvm8ArrayRefINS_9AttributeEEERNS1_"
      "15SmallVectorImplINS_12OpFoldResultEEE");
  return watchFold(this, results,
                   [&] { return original(this, operands, results); });
}

LogicalResult Operation::fold(SmallVectorImpl<OpFoldResult> &results) {
  static auto *const original = definitionInMlir<LogicalResult(
      Operation *, SmallVectorImpl<OpFoldResult> &)>(
      "_ZN4mlir9Operation4foldERN4llvm15SmallVectorImplINS_12OpFoldResultEEE");
  return watchFold(this, results, [&] { return original(this, results); });
}

LogicalResult PatternApplicator::matchAndRewrite(
    Operation *op, PatternRewriter &rewriter,
    function_ref<bool(const Pattern &)> canApply,
    function_ref<void(const Pattern &)> onFailure,
    function_ref<LogicalResult(const Pattern &)> onSuccess) {
  static auto *const original = definitionInMlir<LogicalResult(
      PatternApplicator *, Operation *, PatternRewriter &, decltype(canApply),
      decltype(onFailure), decltype(onSuccess))>(
      "_ZN4mlir17PatternApplicator15matchAndRewriteEPNS_9OperationERNS_"
      "15PatternRewriterEN4llvm12function_refIFbRKNS_7PatternEEEENS6_IFvS9_"
      "EEENS6_IFNS5_13LogicalResultES9_EEE");
  StepWatch *watch = currentWatch;
  if (!watch)
    return original(this, op, rewriter, canApply, onFailure, onSuccess);
  llvm::scope_exit leave([outer = runningStep] { showRunning(outer); });
  // The op may be gone by the time that its pattern has succeeded.
  StringRef opName = op->getName().getStringRef();
  auto nameOf = [&](const Pattern &pattern) {
    return pattern.getDebugName().empty() ? opName : pattern.getDebugName();
  };
  auto admit = [&](const Pattern &pattern) {
    return watch->admit(SubjectStep::Kind::Pattern, nameOf(pattern)) &&
           (!canApply || canApply(pattern));
  };
  auto note = [&](const Pattern &pattern) {
    if (onSuccess && failed(onSuccess(pattern)))
      return failure();
    // One pattern may serve many ops.
    watch->noteFired(SubjectStep::Kind::Pattern, nameOf(pattern),
                     llvm::xxh3_64bits(opName));
    return success();
  };
  auto noteFailure = [&](const Pattern &pattern) {
    watch->noteFailedTry(nameOf(pattern), opName);
    if (onFailure)
      onFailure(pattern);
  };
  return original(this, op, rewriter, admit, noteFailure, note);
}

Operation *Value::getDefiningOp() const {
  if (StepWatch *watch = currentWatch)
    watch->noteLook(impl, __builtin_return_address(0));
  auto result = llvm::dyn_cast<OpResult>(*this);
  return result ? result.getOwner() : nullptr;
}
