#include "Interpreter.h"

#include "Composite.h"
#include "Machine.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::oracle {

static Tensor lastValueOf(Machine &machine, tosa::VariableOp variable) {
  if (const std::optional<Tensor> &value = machine.variable(variable))
    return *value;
  RankedTensorType type = tosa::getVariableType(variable);
  std::optional<ElementType> element = ElementType::of(type);
  if (!element) {
    machine.halt(Stop::Kind::Unsupported, llvm::formatv("the type {0}", type),
                 variable);
    return {};
  }
  Shape shape(type.getShape());
  llvm::replace(shape, ShapedType::kDynamic, int64_t{1});
  return Tensor::splat(*element, shape, Element::poison());
}

/// Rounds the floats that were handed on in f64.
static void roundToDeclared(Evaluation &leaving, MutableArrayRef<Tensor> values,
                            TypeRange types) {
  for (auto [value, type] : llvm::zip(values, types)) {
    if (value.isAggregate()) {
      Tensors members(value.members());
      roundToDeclared(leaving, members, *memberTypesOf(type));
      value = Tensor::aggregate(members);
    } else if (value.type().format == &FloatFormat::f64()) {
      value = leaving.carry(value, *storedTypeOf(type));
    }
  }
}

Outcome<Tensors> runFunction(func::FuncOp function, ArrayRef<Tensor> arguments,
                             const RunOptions &options) {
  Machine machine(options);
  Tensors fitted;
  if (llvm::any_of(arguments, [](const Tensor &argument) {
        return argument.isAggregate() ||
               argument.type().kind == ElementType::Kind::Index;
      })) {
    for (const Tensor &argument : arguments)
      fitted.push_back(argument.withIndexWidth(options.limits.indexWidth));
    arguments = fitted;
  }
  Tensors results = machine.call(function.getBody(), arguments);
  if (machine.stopped() ||
      !machine.checkValues(results, function.getResultTypes(), function,
                           "result"))
    return machine.finish({});

  Evaluation leaving(machine, function, {}, /*isWide=*/false);
  roundToDeclared(leaving, results, function.getResultTypes());
  if (Block *module = function->getBlock())
    for (auto variable : module->getOps<tosa::VariableOp>())
      results.push_back(lastValueOf(machine, variable));
  return machine.finish(std::move(results));
}

static Outcome<Tensors>
evaluateAlone(Operation *op, ArrayRef<Tensor> operands, Limits limits,
              bool isWide, function_ref<Tensor(Value)> valueOf = {}) {
  for (const Tensor &operand : operands)
    if (operand.type().kind == ElementType::Kind::Index)
      limits.indexWidth = std::min(limits.indexWidth, operand.type().width);
  Machine machine({.limits = limits});
  // A generator's leaves are in no region yet, so they are not "above".
  if (valueOf && op->getNumRegions() > 0)
    op->walk([&](Operation *user) {
      for (Value value : user->getOperands())
        if (Operation *owner = value.getParentBlock()->getParentOp();
            !owner || !op->isAncestor(owner))
          machine.bind(value, valueOf(value));
    });
  Evaluation evaluation(machine, op, operands, isWide);
  machine.evaluate(evaluation);
  // Constants and regions give their declared types, or whatever reached them.
  if (!machine.stopped() && op->getNumResults() > 0)
    for (auto [index, result] : llvm::enumerate(evaluation.results))
      if (result.type().isFloat())
        result = evaluation.carry(result, evaluation.resultType(index));
  return machine.finish(std::move(evaluation.results));
}

Outcome<Tensors> evaluateOp(Operation *op, ArrayRef<Tensor> operands,
                            const Limits &limits) {
  return evaluateAlone(op, operands, limits, /*isWide=*/false);
}

Outcome<Tensors> evaluateInPlace(Operation *op,
                                 function_ref<Tensor(Value)> valueOf,
                                 const Limits &limits) {
  return evaluateAlone(op, llvm::map_to_vector<5>(op->getOperands(), valueOf),
                       limits, /*isWide=*/false, valueOf);
}

Outcome<Tensors> evaluateOpWide(Operation *op, ArrayRef<Tensor> operands,
                                const Limits &limits) {
  return evaluateAlone(op, operands, limits, /*isWide=*/true);
}

} // namespace foldcheck::oracle
