#include "Interpreter.h"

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

Outcome<Tensors> runFunction(func::FuncOp function, ArrayRef<Tensor> arguments,
                             const RunOptions &options) {
  Machine machine(options);
  Tensors results = machine.call(function, arguments);
  if (machine.stopped())
    return machine.finish({});

  Evaluation leaving(machine, function, {}, /*isWide=*/false);
  for (auto [result, type] : llvm::zip(results, function.getResultTypes()))
    if (std::optional<ElementType> declared = ElementType::of(type);
        declared && declared->isFloat() && result.type().isFloat())
      result = leaving.carry(result, *declared);
  if (Block *module = function->getBlock())
    for (auto variable : module->getOps<tosa::VariableOp>())
      results.push_back(lastValueOf(machine, variable));
  return machine.finish(std::move(results));
}

static Outcome<Tensors> evaluateAlone(Operation *op, ArrayRef<Tensor> operands,
                                      const Limits &limits, bool isWide) {
  Machine machine({.limits = limits});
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

Outcome<Tensors> evaluateOpWide(Operation *op, ArrayRef<Tensor> operands,
                                const Limits &limits) {
  return evaluateAlone(op, operands, limits, /*isWide=*/true);
}

} // namespace foldcheck::oracle
