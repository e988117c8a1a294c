#include "Lowering.h"

#include "../ir/Changes.h"
#include "../support/Stage.h"

#include <foldcheck/oracle/Interpreter.h>

#include "mlir/IR/IRMapping.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

using oracle::Outcome;
using oracle::StandIn;

/// The op in a function of its inputs. Those in `constants` are copied in, and
/// leave their arguments unused.
static OwnedCase aloneWith(Operation *op, ArrayRef<Value> constants) {
  return oracle::functionInPlaceOf(
      op, [&](OpBuilder &builder, ValueRange arguments) {
        IRMapping values;
        SmallVector<Value> inputs = oracle::inputsOf(op), supplied(arguments);
        for (auto [input, value] : llvm::zip(inputs, supplied)) {
          if (llvm::is_contained(constants, input))
            value = builder.clone(*input.getDefiningOp())->getResult(0);
          values.map(input, value);
        }
        Operation *copy = builder.clone(*op, values);
        // A value that is used twice becomes two, lest x - x be folded.
        copy->setOperands(ArrayRef(supplied).take_front(op->getNumOperands()));
        return copy;
      });
}

static bool isConstantSource(Value value) {
  Operation *op = value.getDefiningOp();
  return op && op->getNumOperands() == 0 && op->getNumRegions() == 0 &&
         op->getNumResults() == 1;
}

/// Puts back the types that the function had, where the lowering has converted
/// them. The oracle says whether that keeps the bits.
static bool restoreTypes(func::FuncOp function, FunctionType wanted) {
  if (function.getNumArguments() != wanted.getNumInputs() ||
      function.getNumResults() != wanted.getNumResults())
    return false;
  auto convert = [](OpBuilder builder, Value value, Type type) {
    return UnrealizedConversionCastOp::create(builder, value.getLoc(), type,
                                              value);
  };
  for (auto [argument, type] :
       llvm::zip(function.getArguments(), wanted.getInputs())) {
    if (argument.getType() == type)
      continue;
    auto cast = convert(OpBuilder::atBlockBegin(&function.front()), argument,
                        argument.getType());
    argument.replaceAllUsesExcept(cast.getResult(0), cast);
    argument.setType(type);
  }
  for (auto exit : function.getOps<func::ReturnOp>())
    for (auto [use, type] :
         llvm::zip(exit->getOpOperands(), wanted.getResults()))
      if (use.get().getType() != type)
        use.set(convert(OpBuilder(exit), use.get(), type).getResult(0));
  function.setType(wanted);
  return true;
}

static std::string findFlawOfLowered(ModuleOp lowered, FunctionType wanted) {
  func::FuncOp entry = entryOf(lowered);
  if (!entry || !restoreTypes(entry, wanted))
    return "changes the function around it";
  std::string flaw;
  for (auto function : lowered.getOps<func::FuncOp>())
    function.getBody().walk([&](Operation *op) {
      if (StringRef name = op->getName().getStringRef();
          flaw.empty() && !oracle::isInterpreted(name))
        flaw = ("leaves " + name + ", which has no meaning").str();
    });
  return flaw;
}

Outcome<StandIn> Lowering::lower(ModuleOp alone, Operation *op) {
  auto refusal = [&](const Twine &why) {
    return oracle::Stop{
        oracle::Stop::Kind::Unsupported,
        ("the lowering of " + op->getName().getStringRef() + " " + why).str()};
  };
  uint64_t key = fingerprintOf(alone);
  if (auto found = lowered.find(key); found != lowered.end())
    return found->second;
  // Values only guide a generator, and are not worth a run of a tool.
  if (currentStage() == Stage::Generator && compiler->costOfRun() > 1)
    return refusal("has not been asked for");

  std::optional<std::string> invalidity = findInvalidity(alone);
  SubjectResult result =
      invalidity ? SubjectResult::fail(Verdict::Unsupported, *invalidity)
                 : guarded->apply(alone);
  std::string flaw =
      result.folded
          ? findFlawOfLowered(*result.folded, entryOf(alone).getFunctionType())
          : "fails: " + result.reason;
  return lowered
      .try_emplace(key, flaw.empty()
                            ? Outcome<StandIn>(std::make_shared<OwnedCase>(
                                  std::move(result.folded)))
                            : refusal(flaw))
      .first->second;
}

/// Which operands must be constant is found by trying: none, each, and all.
Outcome<StandIn> Lowering::standInFor(Operation *op) {
  Outcome<StandIn> plain = lower(*aloneWith(op, {}), op);
  SmallVector<Value> constants =
      llvm::filter_to_vector(oracle::inputsOf(op), isConstantSource);
  if (plain || constants.empty())
    return plain;
  for (Value constant : llvm::reverse(constants))
    if (Outcome<StandIn> one = lower(*aloneWith(op, constant), op))
      return one;
  Outcome<StandIn> all = lower(*aloneWith(op, constants), op);
  return all ? all : plain;
}

llvm::Expected<std::unique_ptr<Lowering>>
Lowering::create(SubjectSpec spec, MLIRContext &context,
                 const ProcessLimits &limits) {
  std::unique_ptr<Lowering> lowering(new Lowering);
  spec.pipeline = spec.lowering;
  if (llvm::Error error =
          makeSubject(spec, context, limits).moveInto(lowering->compiler))
    return llvm::createStringError("--lower: " + toString(std::move(error)));
  // A lowering that crashes on an op only leaves it without a meaning.
  lowering->guarded = lowering->compiler->contained(limits);
  oracle::setStandInForUnknownOps(
      {"the fold and the lowering disagree, and either may be wrong"},
      "--lower=" + spec.lowering,
      [self = lowering.get()](Operation *op) { return self->standInFor(op); });
  return lowering;
}

Lowering::~Lowering() { oracle::setStandInForUnknownOps({}, "", nullptr); }

} // namespace foldcheck::harness
