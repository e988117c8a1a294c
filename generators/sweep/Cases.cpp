// The cases of a sweep.

#include "Prototype.h"

#include "../Constants.h"
#include "../Inputs.h"

#include <foldcheck/oracle/Interpreter.h>

namespace foldcheck::generators {

uint64_t inputCount(const SweepTarget &target, SweepForm form) {
  unsigned bits = target.operandTypes.front().width;
  if (target.operandTypes.size() == 2 && form != SweepForm::SameArgument)
    bits += target.operandTypes[1].width;
  return uint64_t{1} << bits;
}

/// The operand that takes the low bits of an input's number.
static unsigned fastOperand(SweepForm form) {
  return form == SweepForm::ArgumentRight ? 1 : 0;
}

static uint64_t inputsPerOp(const SweepTarget &target, SweepForm form) {
  switch (form) {
  case SweepForm::Dense:
    return 128;
  case SweepForm::Splats:
  case SweepForm::Scalars:
    return 1;
  case SweepForm::ArgumentLeft:
  case SweepForm::ArgumentRight:
    return uint64_t{1} << target.operandTypes[fastOperand(form)].width;
  default:
    return 4096;
  }
}

uint64_t batchSize(const SweepTarget &target, SweepForm form) {
  return std::min<uint64_t>(4096, 128 * inputsPerOp(target, form));
}

uint64_t batchCount(const SweepTarget &target, SweepForm form) {
  return llvm::divideCeil(inputCount(target, form), batchSize(target, form));
}

namespace {

class SweepBuilder {
public:
  SweepBuilder(const Selection &selection, const SweepTarget &target,
               SweepForm form, mlir::MLIRContext &context);

  SweepCase build(uint64_t begin, uint64_t end);

private:
  /// A prototype, and a copy of it that takes any number of elements.
  struct ChainedOp {
    Prototype prototype;
    llvm::SmallVector<Tensor, 4> parameters;
    mlir::Operation *probe;
  };

  void addToChain(Prototype prototype);
  Tensor operandValues(unsigned operand, llvm::ArrayRef<uint64_t> inputs) const;
  void keepDefined(llvm::ArrayRef<uint64_t> inputs,
                   llvm::SmallVectorImpl<uint64_t> &kept);
  mlir::Value buildOperand(unsigned operand, llvm::ArrayRef<uint64_t> inputs);
  void buildPart(llvm::ArrayRef<uint64_t> inputs);

  const SweepTarget &target;
  SweepForm form;
  mlir::OpBuilder builder;
  mlir::Location location;
  llvm::SmallVector<ChainedOp, 2> chain;
  mlir::Block probes;
  mlir::func::FuncOp function;
  llvm::SmallVector<Tensor> pins;
  llvm::SmallVector<mlir::Value> results;
  SweepCase result;
};

} // namespace

SweepBuilder::SweepBuilder(const Selection &selection,
                           const SweepTarget &target, SweepForm form,
                           mlir::MLIRContext &context)
    : target(target), form(form), builder(&context),
      location(builder.getUnknownLoc()) {
  unsigned recipe = *selection.indexOf(target.op);
  DataType type = target.operandTypes.front();
  addToChain({selection, recipe, type, target.resultType, target.variant,
              target.sample, context});
  if (form == SweepForm::Chained)
    addToChain({selection, recipe, target.resultType, type, target.variant,
                target.sample, context});
}

void SweepBuilder::addToChain(Prototype prototype) {
  llvm::SmallVector<mlir::Value, 2> data;
  for (mlir::Value operand :
       prototype.op->getOperands().take_front(prototype.dataCount))
    data.push_back(
        probes.addArgument(llvm::cast<mlir::ShapedType>(operand.getType())
                               .clone({mlir::ShapedType::kDynamic}),
                           location));
  builder.setInsertionPointToEnd(&probes);
  mlir::Operation *probe = prototype.instantiate(builder, data);
  llvm::SmallVector<Tensor, 4> parameters = prototype.parameters();
  chain.push_back({std::move(prototype), std::move(parameters), probe});
}

Tensor SweepBuilder::operandValues(unsigned operand,
                                   llvm::ArrayRef<uint64_t> inputs) const {
  unsigned fast = fastOperand(form);
  unsigned shift = operand == fast || form == SweepForm::SameArgument
                       ? 0
                       : target.operandTypes[fast].width;
  DataType type = target.operandTypes[operand];
  Tensor tensor = Tensor::dense(type, {std::ssize(inputs)});
  for (int64_t index = 0; index < tensor.size(); ++index)
    tensor.set(index, {inputs[index] >> shift &
                       llvm::maskTrailingOnes<uint64_t>(type.width)});
  return tensor;
}

/// Tries the inputs together, and halves only where one of them stops the op.
void SweepBuilder::keepDefined(llvm::ArrayRef<uint64_t> inputs,
                               llvm::SmallVectorImpl<uint64_t> &kept) {
  oracle::Tensors operands;
  for (unsigned operand = 0; operand < target.operandTypes.size(); ++operand)
    operands.push_back(operandValues(operand, inputs));
  for (const ChainedOp &link : chain) {
    operands.append(link.parameters);
    oracle::Outcome<oracle::Tensors> outcome =
        oracle::evaluateOp(link.probe, operands);
    if (outcome) {
      operands = std::move(*outcome);
      continue;
    }
    if (inputs.size() == 1) {
      ++(outcome.stop().isUndefined() ? result.undefined : result.unsupported);
    } else {
      keepDefined(inputs.take_front(inputs.size() / 2), kept);
      keepDefined(inputs.drop_front(inputs.size() / 2), kept);
    }
    return;
  }
  llvm::append_range(kept, inputs);
}

mlir::Value SweepBuilder::buildOperand(unsigned operand,
                                       llvm::ArrayRef<uint64_t> inputs) {
  Tensor values = operandValues(operand, inputs);
  mlir::Type type = target.operandTypes[operand].get(builder.getContext());
  if (form == SweepForm::Splats)
    values = Tensor::splat(values.type(), {2}, values[0]);
  if (form == SweepForm::Scalars)
    values = values.reshaped({});
  else
    type = mlir::RankedTensorType::get(values.shape(), type);

  if (form < SweepForm::Argument || operand != fastOperand(form))
    return buildConstant(builder, location, values, type,
                         llvm::StringRef(target.op).split('.').first);
  pins.push_back(values);
  return function.front().addArgument(type, location);
}

void SweepBuilder::buildPart(llvm::ArrayRef<uint64_t> inputs) {
  llvm::SmallVector<mlir::Value, 2> values = {buildOperand(0, inputs)};
  if (target.operandTypes.size() == 2)
    values.push_back(form == SweepForm::SameArgument ? values[0]
                                                     : buildOperand(1, inputs));
  for (const ChainedOp &link : chain)
    values = link.prototype.instantiate(builder, values)->getResults();
  result.parts.push_back(
      {static_cast<unsigned>(results.size()), inputs.size()});
  result.included += inputs.size();
  results.append(values);
}

SweepCase SweepBuilder::build(uint64_t begin, uint64_t end) {
  result.op = target.op;
  result.chainLength = chain.size();
  result.module = mlir::ModuleOp::create(location);
  builder.setInsertionPointToEnd(result.module->getBody());
  function = mlir::func::FuncOp::create(builder, location, "f",
                                        builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());

  uint64_t stride = inputsPerOp(target, form);
  end = std::min(end, inputCount(target, form));
  while (begin < end) {
    uint64_t stop = std::min(end, (begin / stride + 1) * stride);
    llvm::SmallVector<uint64_t> kept;
    keepDefined(llvm::to_vector(llvm::seq(begin, stop)), kept);
    if (!kept.empty())
      buildPart(kept);
    begin = stop;
  }

  auto exit = mlir::func::ReturnOp::create(builder, location, results);
  function.setType(builder.getFunctionType(function.front().getArgumentTypes(),
                                           exit.getOperandTypes()));
  pinArguments(function, pins);
  if (results.empty())
    result.module = nullptr;
  return std::move(result);
}

SweepCase buildSweepCase(const Generator &generator, const SweepTarget &target,
                         SweepForm form, uint64_t begin, uint64_t end,
                         mlir::MLIRContext &context) {
  return SweepBuilder(generator.selection(), target, form, context)
      .build(begin, end);
}

SweepCase buildSweepCase(const Generator &generator, const SweepTarget &target,
                         SweepForm form, uint64_t batch,
                         mlir::MLIRContext &context) {
  uint64_t size = batchSize(target, form);
  return buildSweepCase(generator, target, form, batch * size,
                        (batch + 1) * size, context);
}

/// Whether `value` still comes from a chain of `length` ops of that name.
static bool isComputedBy(mlir::Value value, llvm::StringRef name,
                         unsigned length) {
  mlir::Operation *op = value.getDefiningOp();
  if (!op || op->getName().getStringRef() != name || op->getNumOperands() == 0)
    return false;
  return length == 1 || isComputedBy(op->getOperand(0), name, length - 1);
}

uint64_t SweepCase::countFolded(mlir::ModuleOp folded) const {
  auto function = folded.lookupSymbol<mlir::func::FuncOp>("f");
  if (!function || function.isExternal() || function.getBody().back().empty())
    return 0;
  mlir::Operation &exit = function.getBody().back().back();
  uint64_t count = 0;
  for (Part part : parts)
    if (part.firstResult < exit.getNumOperands() &&
        !isComputedBy(exit.getOperand(part.firstResult), op, chainLength))
      count += part.inputs;
  return count;
}

} // namespace foldcheck::generators
