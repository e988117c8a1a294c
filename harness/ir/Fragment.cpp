#include "Fragment.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/generators/Ranges.h>
#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Registry.h>

#include "mlir/IR/Builders.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace foldcheck::harness {

bool canStandAlone(Operation *op) {
  if (op->getNumResults() == 0 || generators::isConstantLike(op))
    return false;
  return !op->walk([](Operation *nested) {
              return oracle::reachesOutside(nested) ? WalkResult::interrupt()
                                                    : WalkResult::advance();
            }).wasInterrupted();
}

OpGroup producersOf(Operation *consumer) {
  OpGroup producers;
  for (Value operand : consumer->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    if (producer && canStandAlone(producer) &&
        !llvm::is_contained(producers, producer))
      producers.push_back(producer);
  }
  return producers;
}

/// Appends an argument to `function` for each of `values`.
static ValueRange addArgumentsFor(ValueRange values, func::FuncOp function,
                                  const Trace &trace) {
  SmallVector<DictionaryAttr> pins;
  SmallVector<Location> locations;
  for (Value value : values) {
    NamedAttrList pin;
    if (const Tensor *known = trace.valueOf(value))
      pin.set(generators::pinAttributeName,
              oracle::writeAttribute(*known, value.getType()));
    if (auto argument = dyn_cast<BlockArgument>(value))
      if (auto owner =
              dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp());
          owner && argument.getOwner()->isEntryBlock())
        if (Attribute range = owner.getArgAttr(argument.getArgNumber(),
                                               generators::rangeAttributeName))
          pin.set(generators::rangeAttributeName, range);
    pins.push_back(pin.getDictionary(function.getContext()));
    locations.push_back(value.getLoc());
  }
  unsigned first = function.getNumArguments();
  (void)function.insertArguments(SmallVector<unsigned>(values.size(), first),
                                 values.getTypes(), pins, locations);
  return function.getArguments().drop_front(first);
}

void cutOut(ArrayRef<Operation *> ops, func::FuncOp function,
            const Trace &trace, const IRMapping &copies) {
  SmallVector<Value> results;
  for (Operation *op : ops)
    llvm::append_range(results, op->getResults());
  for (auto [result, argument] :
       llvm::zip(results, addArgumentsFor(results, function, trace)))
    copies.lookupOrDefault(result).replaceAllUsesWith(argument);
  for (Operation *op : ops)
    copies.lookupOrDefault(op)->erase();
}

void setResults(func::FuncOp function, ValueRange values) {
  function.front().getTerminator()->setOperands(SmallVector<Value>(values));
  function.removeResAttrsAttr();
  function.setType(FunctionType::get(
      function.getContext(), function.front().getArgumentTypes(),
      function.front().getTerminator()->getOperandTypes()));
}

Value buildConstantOfType(OpBuilder &builder, const Tensor &value, Type type,
                          Operation *user) {
  if (auto shaped = dyn_cast<ShapedType>(type);
      shaped ? !shaped.hasStaticShape() : oracle::isComposite(type))
    return {};
  return generators::buildConstant(builder, user->getLoc(), value, type,
                                   user->getName().getDialectNamespace());
}

bool isPlain(OperationName name) {
  return name.hasTrait<OpTrait::NOperands<2>::Impl>() &&
         name.hasTrait<OpTrait::OneResult>() &&
         name.hasTrait<OpTrait::ZeroRegions>();
}

SmallVector<RegisteredOperationName> plainOps(MLIRContext *context) {
  SmallVector<RegisteredOperationName> plain;
  for (StringRef text : oracle::Registry::instance().names())
    if (std::optional<RegisteredOperationName> name =
            RegisteredOperationName::lookup(text, context);
        name && isPlain(*name))
      plain.push_back(*name);
  return plain;
}

Value buildStandIn(OpBuilder &builder, const Tensor &value, Type type,
                   Operation *user) {
  Value constant = buildConstantOfType(builder, value, type, user);
  if (!constant)
    return {};
  ScopedDiagnosticHandler quiet(type.getContext(), [](Diagnostic &) {});
  for (RegisteredOperationName name : plainOps(type.getContext())) {
    if (!name.hasTrait<OpTrait::IsCommutative>())
      continue;
    Operation *plain = builder.create(constant.getLoc(), name.getIdentifier(),
                                      {constant, constant}, {type});
    // An op that folds to its operand, whatever that is, changes no value.
    SmallVector<OpFoldResult> folded;
    if (succeeded(verify(plain)) &&
        succeeded(plain->fold({Attribute(), Attribute()}, folded)) &&
        folded.size() == 1 && folded[0] == OpFoldResult(constant))
      return plain->getResult(0);
    plain->erase();
  }
  return {};
}

constexpr StringLiteral standInName = "stand_in";

Value buildStandInCall(OpBuilder &builder, const Tensor &value, Type type,
                       Operation *user) {
  Value constant = buildConstantOfType(builder, value, type, user);
  if (!constant)
    return {};
  Location location = constant.getLoc();
  auto callee = func::FuncOp::create(location, standInName,
                                     builder.getFunctionType(type, type));
  callee.setPrivate();
  auto body = OpBuilder::atBlockEnd(callee.addEntryBlock());
  func::ReturnOp::create(body, location, callee.getArguments());
  SymbolTable(constant.getDefiningOp()->getParentOfType<ModuleOp>())
      .insert(callee);
  return func::CallOp::create(builder, location, callee, constant).getResult(0);
}

bool isStandIn(Operation *op) {
  if (auto call = dyn_cast<func::CallOp>(op))
    return call.getCallee().starts_with(standInName);
  return isPlain(op->getName()) && op->getOperand(0) == op->getOperand(1) &&
         op->getOperand(0).getDefiningOp() &&
         generators::isConstantLike(op->getOperand(0).getDefiningOp());
}

static SetVector<Value> valuesUsedBy(Operation *op) {
  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  return used;
}

OwnedCase isolate(ArrayRef<Operation *> ops, const Trace &trace,
                  function_ref<bool(Value)> becomesConstant) {
  Location location = ops.back()->getLoc();
  OwnedCase module = ModuleOp::create(location);
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  auto function = func::FuncOp::create(builder, location, "f",
                                       builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());

  IRMapping copies;
  auto supply = [&](Value operand, Operation *user) -> Value {
    Operation *producer = operand.getDefiningOp();
    if (producer && generators::isConstantLike(producer) &&
        producer->getNumOperands() == 0)
      return builder.clone(*producer)->getResult(0);
    const Tensor *value = trace.valueOf(operand);
    if (value && (oracle::mustBeConstant(operand) || becomesConstant(operand)))
      if (Value constant =
              buildConstantOfType(builder, *value, operand.getType(), user))
        return constant;
    return addArgumentsFor(operand, function, trace).front();
  };
  SmallVector<Operation *> copiedOps;
  for (Operation *op : ops) {
    for (Value operand : valuesUsedBy(op))
      if (!copies.contains(operand))
        copies.map(operand, supply(operand, op));
    copiedOps.push_back(builder.clone(*op, copies));
  }

  SmallVector<Value> results(copiedOps.back()->getResults());
  for (Operation *copy : llvm::drop_end(copiedOps))
    if (copy->use_empty())
      llvm::append_range(results, copy->getResults());
  func::ReturnOp::create(builder, location);
  setResults(function, results);
  return module;
}

} // namespace foldcheck::harness
