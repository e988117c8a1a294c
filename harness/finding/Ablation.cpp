#include "Ablation.h"

#include "../ir/Changes.h"
#include "../ir/Fragment.h"
#include "../ir/Operands.h"
#include "../process/Turns.h"
#include "../reduce/Reducer.h"
#include "../reduce/Steps.h"
#include "Signature.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Mutator.h>
#include <foldcheck/oracle/Registry.h>

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace foldcheck::harness {

/// An op that more others can replace is no part of the condition.
constexpr size_t mostAlternatives = 4;
/// The same where nothing else would tell apart the wrong values of a pattern.
constexpr size_t mostAlternativesAlone = 8;

namespace {
class Ablation {
public:
  Ablation(ModuleOp module, Verdict verdict, const SubjectStep &step,
           Subject &subject, const JudgeOptions &options)
      : original{module, tracePinned(module, options.limits), options.limits},
        verdict(verdict), step(step), subject(subject), options(options) {}

  Condition run();
  OwnedCase withPlainOp(std::string &standIn);
  OwnedCase withStandIns();
  std::optional<Condition> conditionOfSpeculation();

  /// Whether the case comes from `withStandIns`.
  bool hasStandIns = false;

private:
  enum class Reaction { Invalid, Passes, Fails };

  Reaction tryCase(OwnedCase variant, bool triesOtherValues, bool blames);
  Reaction tryType(Type from, Type to);
  bool breaksDownWith(function_ref<void(Revision &)> edit);
  bool failsInAnyWay(OwnedCase variant);
  OwnedCase without(ArrayRef<Operation *> ops);
  OwnedCase handingOn(ArrayRef<Operation *> ops, decltype(&buildStandIn) build);
  SmallVector<Operation *> findBystanders();
  SmallVector<Operation *> findSoundlyConverted();
  bool needsFeature(StringRef feature);
  bool needsUnknownRank();
  bool needsConstantsAlone();
  bool needsVariableBound();
  Condition::Choice failingTypes(Type type);
  Condition::Choice failingOps(Operation *op);
  bool doesAnyOpDo(Operation *op);
  std::optional<std::string> needOfResult(Operation *op, Type operand);

  Original original;
  Verdict verdict;
  const SubjectStep &step;
  Subject &subject;
  const JudgeOptions &options;
};
} // namespace

/// A failure counts only if it has the same cause. `blames` makes sure of that;
/// otherwise it is enough that the step fired, where that can be seen.
Ablation::Reaction Ablation::tryCase(OwnedCase variant, bool triesOtherValues,
                                     bool blames) {
  constexpr unsigned otherValues = 24;
  if (!variant || findInvalidity(*variant))
    return Reaction::Invalid;
  std::vector<OwnedCase> cases;
  cases.push_back(std::move(variant));
  auto isSameFault = [&](ModuleOp module) {
    Failure failure{module.clone(), judge(module, subject, options)};
    Verdict found = failure.judgement.verdict;
    if (isBreakdown(verdict) ? !isBreakdown(found) : found != verdict)
      return false;
    auto isSameCause = [&](const SubjectStep &other) {
      return other.cause() == step.cause();
    };
    if (!blames)
      return !subject.seesFolds() || isBreakdown(found) ||
             step.kind == SubjectStep::Kind::Pass ||
             llvm::any_of(failure.judgement.fired, isSameCause);
    failure.settle(subject, options);
    std::optional<Blame> blame =
        findBlame(*failure.module, found, subject, options);
    return blame && isSameCause(blame->step);
  };
  if (isSameFault(*cases.front()))
    return Reaction::Fails;
  if (!triesOtherValues || isBreakdown(verdict))
    return Reaction::Passes;
  // The numbers that fail in one type are seldom those that fail in another.
  generators::Choices choices(options.seed);
  for (unsigned count = 0; count < otherValues; ++count)
    cases.push_back(generators::mutateValues(*cases.front(), choices));
  auto fails = [&](size_t index) { return isSameFault(*cases[index + 1]); };
  return findFirstInTurn(otherValues, fails) ? Reaction::Fails
                                             : Reaction::Passes;
}

Ablation::Reaction Ablation::tryType(Type from, Type to) {
  Revision revision(original);
  retype(original, revision, from, to);
  // Other numbers in a type of another kind would meet the folder's other
  // faults.
  bool isAkin = kindOfTypeNamed(nameInCondition(from)) ==
                kindOfTypeNamed(nameInCondition(to));
  Reaction reaction = tryCase(revision.finish(), isAkin, /*blames=*/false);
  if (reaction != Reaction::Passes || isBreakdown(verdict) ||
      !from.isSignlessIntOrIndex() || !to.isSignlessIntOrIndex())
    return reaction;
  auto failsWith = [&](Numbers numbers) {
    Revision adapted(original);
    retype(original, adapted, from, to, numbers);
    return tryCase(adapted.finish(), /*triesOtherValues=*/false,
                   /*blames=*/false) == Reaction::Fails;
  };
  return failsWith(Numbers::Scaled) || failsWith(Numbers::CountedFromTop)
             ? Reaction::Fails
             : reaction;
}

/// Reduction keeps a crash a crash. With less, the same step may only leave
/// invalid IR.
bool Ablation::breaksDownWith(function_ref<void(Revision &)> edit) {
  Revision revision(original);
  edit(revision);
  return isBreakdown(verdict) &&
         tryCase(revision.finish(), /*triesOtherValues=*/false,
                 /*blames=*/true) == Reaction::Fails;
}

/// A wrong shape is invalid IR where the shape is static.
bool Ablation::failsInAnyWay(OwnedCase variant) {
  if (!variant || findInvalidity(*variant))
    return false;
  Judgement judgement = judge(*variant, subject, options);
  Verdict found = judgement.verdict;
  if (!isFinding(found, options.exact))
    return false;
  Failure failure{std::move(variant), std::move(judgement)};
  failure.settle(subject, options);
  std::optional<Blame> blame =
      findBlame(*failure.module, found, subject, options);
  return blame && blame->step.cause() == step.cause();
}

/// Reduction takes a flag from one op at a time, and keeps the verdict.
bool Ablation::needsFeature(StringRef feature) {
  if (feature == "dynamic") {
    Candidates candidates;
    proposeStaticShapes(original, candidates);
    OwnedCase fixed = candidates.empty() ? nullptr : candidates.front()();
    return !fixed || featuresOf(*fixed).contains("dynamic") ||
           !failsInAnyWay(std::move(fixed));
  }
  Revision revision(original);
  for (Operation *op : computingOps(original.module))
    for (NamedAttribute named : op->getAttrDictionary())
      if (oracle::AttributeTraits traits = oracle::traitsOf(named);
          traits.feature == feature) {
        if (Attribute plain =
                traits.plainer.empty() ? nullptr : traits.plainer.front())
          revision.copyOf(op)->setAttr(named.getName(), plain);
        else
          revision.copyOf(op)->removeAttr(named.getName());
      }
  OwnedCase plain = revision.finish();
  return !plain || featuresOf(*plain).contains(feature.str()) ||
         !failsInAnyWay(std::move(plain));
}

/// The case less `ops`. It returns what they read, which keeps that alive.
OwnedCase Ablation::without(ArrayRef<Operation *> ops) {
  Revision revision(original);
  Block &body = revision.entry().front();
  SetVector<Value> read;
  for (Operation *op : ops) {
    read.insert_range(revision.copyOf(op)->getOperands());
    getUsedValuesDefinedAbove(revision.copyOf(op)->getRegions(), read);
  }
  for (Operation *op : ops)
    for (Value result : revision.copyOf(op)->getResults())
      read.remove(result);
  read.remove_if([&](Value value) {
    return isa<BlockArgument>(value) || value.getParentBlock() != &body;
  });
  revision.cutOut(ops);
  if (revision.entry().getBody().hasOneBlock()) {
    read.insert_range(body.getTerminator()->getOperands());
    setResults(revision.entry(), read.getArrayRef());
  }
  return revision.finish();
}

/// The case with stand-ins for the results of `ops`, or null if one has none.
OwnedCase Ablation::handingOn(ArrayRef<Operation *> ops,
                              decltype(&buildStandIn) build) {
  Revision revision(original);
  for (Operation *op : ops)
    for (Value result : op->getResults()) {
      if (result.use_empty())
        continue;
      const Tensor *value = original.trace.valueOf(result);
      OpBuilder builder(revision.copyOf(op));
      Value standIn =
          value ? build(builder, *value, result.getType(), *result.user_begin())
                : Value();
      if (!standIn)
        return nullptr;
      revision.copyOf(result).replaceAllUsesWith(standIn);
    }
  return revision.finish();
}

/// Many an op is there only to hand on a value that is no constant: of a type
/// that no argument may have, or in a known range. This is the case with
/// stand-ins for such ops, if it has any.
OwnedCase Ablation::withStandIns() {
  if (verdict == Verdict::Timeout || step.kind == SubjectStep::Kind::Fold)
    return nullptr;
  SmallVector<Operation *> ops = writtenOps(original.module);
  llvm::erase_if(ops, [](Operation *op) {
    return !isa<func::FuncOp>(op->getParentOp()) ||
           llvm::all_of(op->getUsers(), llvm::IsaPred<func::ReturnOp>);
  });
  OwnedCase best;
  size_t most = 0;
  for (auto *build : {buildStandIn, buildStandInCall}) {
    SmallVector<Operation *> replaced;
    for (Operation *op : llvm::reverse(ops)) {
      replaced.push_back(op);
      if (tryCase(handingOn(replaced, build), /*triesOtherValues=*/false,
                  /*blames=*/true) != Reaction::Fails)
        replaced.pop_back();
    }
    if (replaced.size() > most) {
      most = replaced.size();
      best = handingOn(replaced, build);
    }
  }
  return best;
}

/// A conversion takes one op at a time, and cannot be stopped between two. Its
/// last ops only show a wrong value if they do well on the right operands.
SmallVector<Operation *> Ablation::findSoundlyConverted() {
  SmallVector<Operation *> ops = writtenOps(original.module);
  llvm::erase_if(ops, isStandIn);
  for (size_t first = 1; first < ops.size(); ++first) {
    ArrayRef<Operation *> last = ArrayRef(ops).drop_front(first);
    if (llvm::any_of(last, [](Operation *op) {
          return op->getNumRegions() || !isa<func::FuncOp>(op->getParentOp());
        }))
      continue;
    for (auto *build : {buildStandInCall, buildStandIn}) {
      OwnedCase alone = handingOn(ArrayRef(ops).take_front(first), build);
      if (!alone || findInvalidity(*alone))
        continue;
      Judgement judgement = judge(*alone, subject, options);
      if (isFinding(judgement.verdict, options.exact))
        break;
      // If the op folds away, its conversion has not been tried.
      SmallVector<OpFoldResult> folded;
      if ((judgement.verdict == Verdict::Exact ||
           judgement.verdict == Verdict::Permitted) &&
          !patternsAmong(judgement.fired).empty() &&
          (failed(writtenOps(*alone).back()->fold(folded)) || folded.empty()))
        return SmallVector<Operation *>(last);
    }
  }
  return {};
}

/// The ops that only make a wrong value show: the wrong step leaves them as
/// they are, they lead to nothing that it changes, and it fires without them.
SmallVector<Operation *> Ablation::findBystanders() {
  SmallVector<Operation *> ops = writtenOps(original.module), bystanders;
  if (isBreakdown(verdict) || ops.size() < 2 || !subject.seesFolds())
    return {};
  std::optional<Blame> blame =
      findBlame(original.module, verdict, subject, options);
  if (blame && !blame->isCertain && step.kind == SubjectStep::Kind::Pass)
    return findSoundlyConverted();
  if (!blame || !blame->output)
    return {};
  SetVector<Operation *> involved(llvm::from_range, ops);
  for (auto [op, rewritten] :
       findChanges(original.module, *blame->output).fates)
    if (!rewritten)
      involved.remove(op);
  // Only ops with results have a fate.
  involved.remove_if([&](Operation *op) {
    return op->getNumResults() == 0 &&
           llvm::is_contained(opNamesOf(*blame->output),
                              op->getName().getStringRef());
  });
  if (involved.empty())
    return {};
  for (size_t index = 0; index < involved.size(); ++index)
    for (Value operand : involved[index]->getOperands())
      if (Operation *producer = operand.getDefiningOp())
        involved.insert(producer);

  auto holdsInvolved = [&](Operation *op) {
    return llvm::any_of(
        involved, [&](Operation *other) { return op->isAncestor(other); });
  };
  for (Operation *op : llvm::reverse(ops)) {
    if (llvm::any_of(bystanders,
                     [&](Operation *outer) { return outer->isAncestor(op); }) ||
        holdsInvolved(op) || !llvm::all_of(op->getResults(), [&](Value result) {
          return original.trace.valueOf(result);
        }))
      continue;
    bystanders.push_back(op);
    OwnedCase rest = without(bystanders);
    if (!rest || findInvalidity(*rest) ||
        !llvm::is_contained(subject.apply(*rest).fired, step))
      bystanders.pop_back();
  }
  return bystanders;
}

bool Ablation::needsUnknownRank() {
  SmallVector<Value> unranked = original.leaves();
  for (Operation *op : computingOps(original.module))
    llvm::append_range(unranked, op->getResults());
  llvm::erase_if(unranked, [&](Value value) {
    return !isa<UnrankedTensorType>(value.getType()) ||
           !original.trace.valueOf(value);
  });
  auto rankOf = [&](Value value) { return original.valueOf(value).rank(); };
  // Reduction often leaves rank 0, which has no size to make dynamic.
  bool isScalar = llvm::none_of(unranked, rankOf);
  if (verdict == Verdict::InvalidIr && isScalar)
    return false;
  return !breaksDownWith([&](Revision &revision) {
    for (Value leaf : original.leaves())
      if (isScalar && isa<TensorType>(leaf.getType()) && !rankOf(leaf))
        revision.setLeaf(leaf, original.valueOf(leaf).reshaped({1}));
    for (Value value : unranked)
      revision.copyOf(value).setType(
          cast<TensorType>(value.getType())
              .clone(SmallVector<int64_t>(isScalar ? 1 : rankOf(value),
                                          ShapedType::kDynamic)));
  });
}

bool Ablation::needsConstantsAlone() {
  // A conversion may leave nothing that can be judged once there is an
  // argument.
  auto isBeyondJudging = [&](Value leaf) {
    Revision revision(original);
    revision.cutOut(leaf.getDefiningOp());
    OwnedCase variant = revision.finish();
    return variant && !findInvalidity(*variant) &&
           judge(*variant, subject, options).verdict == Verdict::Unsupported;
  };
  if (SmallVector<Value> leaves = original.leaves();
      !isBreakdown(verdict) && step.kind != SubjectStep::Kind::Fold &&
      !leaves.empty())
    return !llvm::all_of(leaves, [&](Value leaf) {
      return leaf.getDefiningOp() && isBeyondJudging(leaf);
    });
  return verdict != Verdict::Crash ||
         llvm::none_of(original.leaves(), [&](Value leaf) {
           return breaksDownWith([&](Revision &revision) {
             revision.cutOut(leaf.getDefiningOp());
           });
         });
}

/// A pass over loops has one way for a known number of trips, and another for
/// the rest.
bool Ablation::needsVariableBound() {
  if (step.kind != SubjectStep::Kind::Pass || isBreakdown(verdict))
    return false;
  Revision revision(original);
  auto builder = OpBuilder::atBlockBegin(&revision.entry().front());
  SmallVector<Value> leaves = original.leaves();
  SetVector<Operation *> loops;
  original.module.walk([&](LoopLikeOpInterface loop) {
    // A loop that knows its counters has bounds for them.
    if (!loop.getLoopInductionVars())
      return;
    for (OpOperand &use : loop->getOpOperands())
      if (Value bound = use.get();
          llvm::is_contained(leaves, bound) &&
          !llvm::is_contained(llvm::make_pointer_range(loop.getInitsMutable()),
                              &use)) {
        loops.insert(revision.copyOf(loop));
        revision.copyOf(loop)->setOperand(
            use.getOperandNumber(),
            generators::buildConstant(builder, bound.getLoc(),
                                      original.valueOf(bound), bound.getType(),
                                      loop->getName().getDialectNamespace()));
      }
  });
  // Some loops count a bound as known only once it is an attribute.
  for (Operation *loop : loops) {
    SmallVector<OpFoldResult> unused;
    (void)loop->fold(unused);
  }
  return !loops.empty() &&
         tryCase(revision.finish(), /*triesOtherValues=*/false,
                 /*blames=*/true) == Reaction::Passes;
}

static SmallVector<Type> typesToTry(Type own) {
  Builder builder(own.getContext());
  SmallVector<Type> types = {builder.getIndexType(),
                             builder.getType<Float8E4M3FNType>(),
                             builder.getType<Float8E5M2Type>(),
                             builder.getBF16Type(),
                             builder.getF16Type(),
                             builder.getF32Type(),
                             builder.getF64Type()};
  for (unsigned width : {1, 4, 8, 16, 32, 48, 64})
    types.push_back(builder.getIntegerType(width));
  for (unsigned width : {8, 16, 32, 64})
    types.push_back(builder.getIntegerType(width, /*isSigned=*/false));
  // What fails in one rare format often fails in its neighbours.
  if (isa<FloatType>(own) && !llvm::is_contained(types, own))
    types.append({builder.getType<Float4E2M1FNType>(),
                  builder.getType<Float6E2M3FNType>(),
                  builder.getType<Float6E3M2FNType>(),
                  builder.getType<Float8E3M4Type>(),
                  builder.getType<Float8E4M3Type>(),
                  builder.getType<Float8E4M3FNUZType>(),
                  builder.getType<Float8E4M3B11FNUZType>(),
                  builder.getType<Float8E5M2FNUZType>()});
  if (!llvm::is_contained(types, own))
    types.push_back(own);
  return types;
}

Condition::Choice Ablation::failingTypes(Type type) {
  constexpr size_t fewestForKind = 4;
  SmallVector<Type> types = typesToTry(type);
  std::vector<Reaction> outcomes(types.size());
  forEachInTurn(types.size(), [&](size_t index) {
    outcomes[index] =
        types[index] == type ? Reaction::Fails : tryType(type, types[index]);
  });

  // A body that is implied by the types lets only types like these be tried.
  if (writtenOps(original.module) != computingOps(original.module) &&
      !llvm::is_contained(outcomes, Reaction::Passes))
    return {};
  // Nor may a whole pass split by types of which none is known to do well.
  if (step.kind == SubjectStep::Kind::Pass &&
      !llvm::is_contained(outcomes, Reaction::Passes))
    return {};

  struct Kind {
    Condition::Choice failing;
    bool anyPasses = false;
  };
  std::map<std::string, Kind> kinds;
  for (auto [tried, outcome] : llvm::zip_equal(types, outcomes)) {
    std::string name = nameInCondition(tried);
    Kind &kind = kinds[kindOfTypeNamed(name).str()];
    kind.anyPasses |= outcome == Reaction::Passes;
    if (outcome == Reaction::Fails)
      kind.failing.insert(name);
  }
  Condition::Choice choice;
  for (auto &[word, kind] : kinds)
    if (!kind.anyPasses && kind.failing.size() >= fewestForKind)
      choice.insert(word);
    else
      choice.merge(kind.failing);
  if (choice.contains("integer") && choice.contains("float"))
    return {};
  return choice;
}

/// The case with an op of another name in the place of `op`.
static OwnedCase withOpNamed(const Original &original, Operation *op,
                             RegisteredOperationName name,
                             ValueRange operands) {
  Revision revision(original);
  Operation *copy = revision.copyOf(op);
  OperationState state(copy->getLoc(), name);
  state.addTypes(copy->getResultTypes());
  for (Value operand : operands)
    state.addOperands(revision.copyOf(operand));
  for (NamedAttribute attribute : copy->getAttrDictionary())
    if (llvm::is_contained(name.getAttributeNames(), attribute.getName()))
      state.attributes.push_back(attribute);
  Operation *other = OpBuilder(copy).create(state);
  copy->replaceAllUsesWith(other);
  copy->erase();
  revision.keep(other);
  return revision.finish();
}

Condition::Choice Ablation::failingOps(Operation *op) {
  Condition::Choice choice = {op->getName().getStringRef().str()};
  if (op->getNumRegions() || op->getNumSuccessors())
    return choice;
  std::vector<StringRef> names = oracle::Registry::instance().names();
  std::erase_if(names, [&](StringRef name) {
    return name == op->getName().getStringRef() ||
           name.split('.').first != op->getName().getDialectNamespace();
  });
  forEachInTurn(names.size(), [&](size_t index) {
    std::optional<RegisteredOperationName> name =
        RegisteredOperationName::lookup(names[index], op->getContext());
    if (name && tryCase(withOpNamed(original, op, *name, op->getOperands()),
                        /*triesOtherValues=*/false,
                        /*blames=*/true) == Reaction::Fails)
      choice.insert(names[index].str());
  });
  if (choice.size() == 1 || choice.size() > mostAlternativesAlone ||
      isBreakdown(verdict))
    return choice;
  // An op that gives poison where this one gives a wrong number, or the other
  // way round, has met another fault of the step.
  auto addsPoison = [&](StringRef name) {
    OwnedCase variant = withOpNamed(
        original, op, *RegisteredOperationName::lookup(name, op->getContext()),
        op->getOperands());
    std::optional<Mismatch> mismatch =
        judge(variant ? *variant : original.module, subject, options).mismatch;
    return mismatch && mismatch->kind == Mismatch::Kind::Poison;
  };
  std::optional<Mismatch> own =
      judge(original.module, subject, options).mismatch;
  std::erase_if(choice, [&](StringRef name) {
    return own && name != op->getName().getStringRef() &&
           addsPoison(name) != (own->kind == Mismatch::Kind::Poison);
  });
  return choice;
}

/// What a loop's body computes is often only there to be copied or moved. This
/// is the case with a plain op for one such op, if that still fails.
OwnedCase Ablation::withPlainOp(std::string &standIn) {
  constexpr unsigned triesForEachValue = 3;
  if (step.kind == SubjectStep::Kind::Fold || verdict == Verdict::Timeout)
    return nullptr;
  SmallVector<Operation *> ops = writtenOps(original.module);
  // A constant may be all that keeps a body from being empty.
  original.module->walk([&](Operation *op) {
    if (generators::isConstantLike(op) && op->use_empty())
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    SmallVector<Value> used(llvm::make_filter_range(
        op->getResults(), [](Value result) { return !result.use_empty(); }));
    if (isa<func::FuncOp>(op->getParentOp()) || used.size() > 1 ||
        op->hasTrait<OpTrait::IsTerminator>() ||
        (isPlain(op->getName()) &&
         op->getResult(0).getType().isIntOrIndexOrFloat()))
      continue;
    SetVector<Value> values(llvm::from_range, op->getBlock()->getArguments());
    values.insert_range(op->getOperands());
    getUsedValuesDefinedAbove(op->getRegions(), values);
    for (Value value : values) {
      // A plain op gives way only to one on scalars.
      if (!(isPlain(op->getName()) || used.empty()
                ? value.getType()
                : getElementTypeOrSelf(value))
               .isIntOrIndexOrFloat() ||
          (!used.empty() && used[0].getType() != value.getType()))
        continue;
      unsigned tries = 0;
      for (RegisteredOperationName name : plainOps(op->getContext())) {
        Revision revision(original);
        Operation *copy = revision.copyOf(op);
        OperationState state(copy->getLoc(), name);
        state.addOperands({revision.copyOf(value), revision.copyOf(value)});
        state.addTypes(value.getType());
        Operation *plain = OpBuilder(copy).create(state);
        if (!used.empty())
          revision.copyOf(used[0]).replaceAllUsesWith(plain->getResult(0));
        copy->erase();
        revision.keep(plain);
        OwnedCase variant = revision.finish();
        if (!variant || findInvalidity(*variant))
          continue;
        if (tryCase(variant->clone(), /*triesOtherValues=*/false,
                    /*blames=*/true) == Reaction::Fails) {
          standIn = name.getStringRef();
          return variant;
        }
        if (++tries == triesForEachValue)
          break;
      }
    }
  }
  return nullptr;
}

/// A pass may make an op run that never did, whatever held it back. That is the
/// fault of the op's dialect if the op claims to be safe.
std::optional<Condition> Ablation::conditionOfSpeculation() {
  if (step.kind != SubjectStep::Kind::Pass || isBreakdown(verdict))
    return std::nullopt;
  std::string reason = judge(original.module, subject, options).reason;
  StringRef undefined = StringRef(reason).rsplit(", in ").second;
  for (Operation *op : computingOps(original.module))
    if (op->getName().getStringRef() == undefined &&
        !llvm::is_contained(llvm::make_first_range(original.trace.steps), op))
      return Condition{.needs = {isSpeculatable(op)
                                     ? needForSpeculatable(
                                           op->getName().getDialectNamespace())
                                     : anyIdleOp.str()}};
  return std::nullopt;
}

/// A pass that copies or moves ops cares little which, even if `op` is like no
/// other. So plain ops of any dialect are tried on one of its operands.
bool Ablation::doesAnyOpDo(Operation *op) {
  if (step.kind != SubjectStep::Kind::Pass || op->getNumRegions() ||
      op->getNumResults() != 1)
    return false;
  std::set<StringRef> failing;
  for (Value operand : op->getOperands())
    for (RegisteredOperationName name : plainOps(op->getContext())) {
      if (operand.getType() == op->getResult(0).getType() &&
          tryCase(withOpNamed(original, op, name, {operand, operand}),
                  /*triesOtherValues=*/false,
                  /*blames=*/true) == Reaction::Fails)
        failing.insert(name.getStringRef());
      if (failing.size() > mostAlternatives)
        return true;
    }
  return false;
}

std::optional<std::string> Ablation::needOfResult(Operation *op, Type operand) {
  if (op->getNumResults() == 0 || op->getNumRegions())
    return std::nullopt;
  Type result = getElementTypeOrSelf(op->getResult(0));
  auto from = oracle::ElementType::of(operand),
       to = oracle::ElementType::of(result);
  if (result == operand || !from || !to ||
      tryType(result, operand) != Reaction::Passes)
    return std::nullopt;
  if (from->isFloat() != to->isFloat() || to->isBool())
    return to->isFloat()  ? "a float result"
           : to->isBool() ? "an i1 result"
                          : "an integer result";
  if (from->width == to->width)
    return std::nullopt;
  return to->width > from->width ? "a wider result" : "a narrower result";
}

Condition Ablation::run() {
  Condition condition{.breaksDown = isBreakdown(verdict)};
  std::set<std::string> features = featuresOf(original.module);
  bool hasArguments = features.erase("arg") || hasStandIns;
  SmallVector<Operation *> bystanders = findBystanders();
  std::set<std::string> ofTheRest =
      bystanders.empty() ? features : featuresOf(*without(bystanders));
  std::erase_if(features, [&](const std::string &feature) {
    return !ofTheRest.contains(feature) ||
           (!condition.breaksDown && !needsFeature(feature));
  });
  if (!features.contains("dynamic"))
    features.erase("unranked");
  if (features.contains("unranked"))
    features.erase(needsUnknownRank() ? "dynamic" : "unranked");
  for (const std::string &feature : features)
    condition.needs.insert(needForFeature(feature));
  if (!hasArguments && !features.contains("poison") &&
      !features.contains("resource") && needsConstantsAlone())
    condition.needs.insert(constantsAlone.str());
  if (needsVariableBound())
    condition.needs.insert("a variable bound");
  if (!isFinding(verdict, /*exact=*/false))
    condition.needs.insert("--exact");

  SmallVector<Operation *> ops = writtenOps(original.module);
  llvm::erase_if(ops, [&](Operation *op) {
    return (hasStandIns && isStandIn(op)) ||
           llvm::any_of(bystanders, [&](Operation *outer) {
             return outer->isAncestor(op);
           });
  });
  // Each breakdown is dear, and one with a feature seldom depends on types.
  if (Value lead = ops.empty() ? Value() : leadOperand(ops.front());
      lead && oracle::ElementType::of(lead.getType()) &&
      !(condition.breaksDown && !features.empty())) {
    Type type = getElementTypeOrSelf(lead);
    condition.operandTypes = failingTypes(type);
    if (ops.size() == 1)
      if (std::optional<std::string> need = needOfResult(ops.front(), type))
        condition.needs.insert(*need);
  }

  bool isRootNamed = step.kind == SubjectStep::Kind::Fold;
  size_t most = ops.size() == 1 && !condition.breaksDown &&
                        step.kind == SubjectStep::Kind::Pattern
                    ? mostAlternativesAlone
                    : mostAlternatives;
  for (Operation *op : llvm::reverse(ops)) {
    if (op->getName().getStringRef() == step.name &&
        std::exchange(isRootNamed, false))
      continue;
    if (Condition::Choice choice = failingOps(op);
        choice.size() <= most && !doesAnyOpDo(op))
      condition.ops.push_back(std::move(choice));
  }
  llvm::sort(condition.ops);
  return condition;
}

Condition findCondition(ModuleOp module, Verdict verdict,
                        const SubjectStep &step, Subject &subject,
                        JudgeOptions options) {
  // A case has the same condition in every run.
  options.seed = 1;
  options.redrawnSets = isBreakdown(verdict) ? 0 : 16;
  options.reparse = verdict == Verdict::InvalidIr;
  Ablation ablation(module, verdict, step, subject, options);
  std::string standIn;
  OwnedCase plainer = ablation.withPlainOp(standIn);
  if (!plainer) {
    if (std::optional<Condition> condition = ablation.conditionOfSpeculation())
      return *condition;
    OwnedCase fed = ablation.withStandIns();
    if (!fed)
      return ablation.run();
    Ablation ofFed(*fed, verdict, step, subject, options);
    ofFed.hasStandIns = true;
    return ofFed.run();
  }
  Condition condition =
      findCondition(*plainer, verdict, step, subject, options);
  // The case failed without it.
  if (auto op = llvm::find_if(condition.ops,
                              [&](const Condition::Choice &choice) {
                                return choice.contains(standIn);
                              });
      op != condition.ops.end())
    condition.ops.erase(op);
  return condition;
}

} // namespace foldcheck::harness
