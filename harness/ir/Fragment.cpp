#include "Fragment.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Attributes.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace foldcheck::harness {

bool canStandAlone(Operation *op) {
  if (op->getNumResults() == 0 || generators::isConstantLike(op))
    return false;
  return !op->walk([](Operation *nested) {
              return isa<CallOpInterface, tosa::VariableReadOp,
                         tosa::VariableWriteOp>(nested)
                         ? WalkResult::interrupt()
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

Value addArgument(func::FuncOp function, Type type, const Tensor *value) {
  Builder builder(function.getContext());
  SmallVector<NamedAttribute, 1> pin;
  if (value)
    pin.push_back(builder.getNamedAttr(generators::pinAttributeName,
                                       oracle::makeAttribute(*value, type)));
  unsigned index = function.getNumArguments();
  (void)function.insertArgument(index, type, builder.getDictionaryAttr(pin),
                                function.getLoc());
  return function.getArgument(index);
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
      shaped && !shaped.hasStaticShape())
    return {};
  return generators::buildConstant(builder, user->getLoc(), value, type,
                                   user->getName().getDialectNamespace());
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
    // TOSA allows no shape as an argument.
    if (value &&
        (isa<tosa::shapeType>(operand.getType()) || becomesConstant(operand)))
      if (Value constant =
              buildConstantOfType(builder, *value, operand.getType(), user))
        return constant;
    return addArgument(function, operand.getType(), value);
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
