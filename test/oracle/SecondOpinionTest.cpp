// Compares the oracle with MLIR's lowering, executed by its JIT. Each op is
// lowered alone with its data passed at run time, so that nothing folds it.

#include "Jit.h"
#include "LoweringFaults.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Generator.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ScopedPrinter.h"

#include <gtest/gtest.h>
#include <map>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

constexpr unsigned drawsPerFunction = 40;
constexpr int64_t lanes = 4;

/// FOLDCHECK_OPINION_FORMS asks for a longer run.
unsigned formsPerOp() {
  const char *forms = std::getenv("FOLDCHECK_OPINION_FORMS");
  return forms ? std::stoul(forms) : 24;
}

/// One op in a function of its own.
struct Probe {
  OwningOpRef<func::FuncOp> function;
  Operation *op;
  /// The arguments that the generator chose, where they still suit.
  std::optional<Tensors> generated;
};

/// The operands from here on must be constants for the op to lower.
unsigned firstParameterOf(Operation *op) {
  return llvm::StringSwitch<unsigned>(op->getName().getStringRef())
      .Cases({"tosa.negate", "tosa.avg_pool2d", "tosa.rescale", "tosa.pad",
              "tosa.reshape", "tosa.slice", "tosa.tile", "tosa.resize"},
             1)
      .Cases({"tosa.mul", "tosa.matmul"}, 2)
      .EndsWith("conv2d", 3)
      .Case("tosa.conv3d", 3)
      .Default(op->getNumOperands());
}

bool runsOnHost(Type type) {
  std::optional<ElementType> element = ElementType::of(type);
  return element && (!element->isFloat() ||
                     llvm::is_contained({"f16", "bf16", "f32", "f64"},
                                        element->format->name));
}

/// A TOSA op keeps its types. An elementwise op of arith's kind gets a few
/// lanes.
Probe makeProbe(Operation *op, ArrayRef<Tensor> operands, StringRef name) {
  bool keepsTypes = !op->hasTrait<OpTrait::Tensorizable>();
  auto retype = [&](Type type) -> Type {
    return keepsTypes
               ? type
               : RankedTensorType::get({lanes}, getElementTypeOrSelf(type));
  };
  unsigned count = firstParameterOf(op);
  OpBuilder builder(op->getContext());
  Location location = builder.getUnknownLoc();
  SmallVector<Type> results = llvm::map_to_vector(op->getResultTypes(), retype);
  auto function = func::FuncOp::create(
      location, name,
      builder.getFunctionType(
          llvm::map_to_vector(op->getOperands().take_front(count).getTypes(),
                              retype),
          results));
  builder.setInsertionPointToStart(function.addEntryBlock());

  SmallVector<Value> values(function.getArguments());
  for (unsigned index = count; index < operands.size(); ++index)
    values.push_back(
        generators::buildConstant(builder, location, operands[index],
                                  op->getOperand(index).getType(), "tosa"));
  Operation *copy =
      builder.create(location, op->getName().getIdentifier(), values, results,
                     op->getAttrDictionary().getValue());
  func::ReturnOp::create(builder, location, copy->getResults());
  return {function, copy,
          keepsTypes ? std::optional(Tensors(operands.take_front(count)))
                     : std::nullopt};
}

bool isComparable(Operation *op) {
  return llvm::all_of(op->getOperandTypes(), runsOnHost) &&
         llvm::all_of(op->getResultTypes(), runsOnHost) &&
         !hasRewriteFlags(op) && !endsTheJit(op) &&
         (isInSpecification(op) || isa<tosa::ApplyScaleOp>(op));
}

bool isAllKnown(ArrayRef<Tensor> tensors) {
  return llvm::all_of(tensors, [](const Tensor &tensor) {
    return llvm::all_of(llvm::seq(tensor.storedSize()),
                        [&](int64_t index) { return tensor[index].isKnown(); });
  });
}

std::string listElements(const Tensor &tensor) {
  std::string text;
  for (int64_t index = 0; index < std::min<int64_t>(tensor.storedSize(), 16);
       ++index)
    text += " " + tensor.type().formatValue(tensor[index]);
  return text;
}

/// Whether the known faults would excuse huge values of both signs too.
bool excusesAnyValue(Parting at) {
  ElementType type = at.reference.type();
  return llvm::all_of(std::array{-1, 1}, [&](int sign) {
    at.lowered =
        type.isFloat()
            ? Element{*type.format->encode(sign * type.format->largest() / 2)}
            : type.fromInteger(sign * type.maxInteger());
    return knownFaultOf(at).has_value();
  });
}

class SecondOpinion : public testing::TestWithParam<const char *> {
protected:
  SecondOpinion() { loadDialects(context); }

  /// Adds distinct forms of the op that lower.
  void addProbes(StringRef name) {
    auto generator =
        generators::Generator::create({.ops = {name.str()}, .graphSize = 1});
    ASSERT_TRUE(static_cast<bool>(generator))
        << toString(generator.takeError());
    llvm::StringSet<> forms;
    size_t end = probes.size() + formsPerOp();
    for (unsigned seed = 0; seed < 25 * formsPerOp() && probes.size() < end;
         ++seed) {
      generators::Choices choices(seed);
      OwningOpRef<ModuleOp> module = generator->generate(context, choices);
      auto function = module->lookupSymbol<func::FuncOp>("f");
      Outcome<Tensors> arguments =
          generators::InputDrawer(function, generators::InputDrawer::Pins::Keep,
                                  seed)
              .next();
      std::optional<Probe> probe;
      auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                         MutableArrayRef<Tensor>) {
        if (op->getName().getStringRef() == name && isComparable(op) &&
            isAllKnown(operands))
          probe =
              makeProbe(op, operands, "probe" + std::to_string(probes.size()));
      };
      if (arguments &&
          runFunction(function, *arguments, {.observer = observe}) && probe &&
          forms.insert(llvm::to_string(*probe->op)).second &&
          jit.add(*probe->function))
        probes.push_back(std::move(*probe));
    }
  }

  /// False after a difference that nothing explains.
  bool compareOn(const Probe &probe, ArrayRef<Tensor> arguments) {
    Tensors operands;
    auto observe = [&](Operation *, ArrayRef<Tensor> seen,
                       MutableArrayRef<Tensor>) { operands = Tensors(seen); };
    Outcome<Tensors> expected =
        runFunction(probe.function.get(), arguments, {.observer = observe});
    // Undefined behaviour would kill the lowered code.
    if (!expected || !isAllKnown(arguments) ||
        trapsWhenLowered(probe.op, operands))
      return true;
    llvm::Expected<Tensors> actual = jit.run(probe.function.get(), arguments);
    if (!actual) {
      ADD_FAILURE() << toString(actual.takeError());
      return false;
    }
    FreedomCheck check = freedomCheckOf(probe.op, operands);
    for (auto [result, reference] : llvm::enumerate(*expected))
      for (int64_t index = 0; index < reference.size(); ++index)
        if (!judge({probe.op, operands, reference, index,
                    (*actual)[result][index]},
                   result, check))
          return false;
    return true;
  }

  bool judge(const Parting &at, unsigned result, const FreedomCheck &check) {
    ElementType type = at.reference.type();
    Element expected = at.reference[at.index];
    if (expected.isPoison())
      return true;
    if (type.matches(expected, at.lowered)) {
      ++identical[at.op->getName().getStringRef()];
    } else if (check && check(result, at.index, at.lowered)) {
      ++permitted;
    } else if (std::optional<StringRef> fault = knownFaultOf(at)) {
      ++faults[*fault];
      EXPECT_FALSE(excusesAnyValue(at)) << fault->str();
    } else {
      std::string operands;
      for (const Tensor &operand : at.operands)
        operands += "\n  operand" + listElements(operand);
      ADD_FAILURE() << llvm::to_string(*at.op) << operands << "\n  element "
                    << at.index << ": oracle " << type.formatWithBits(expected)
                    << ", lowering " << type.formatWithBits(at.lowered);
      return false;
    }
    return true;
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  Jit jit{context};
  std::vector<Probe> probes;
  llvm::StringMap<int64_t> identical;
  int64_t permitted = 0;
  std::map<StringRef, int64_t> faults;
};

TEST_P(SecondOpinion, AgreesOnEveryOpThatLowers) {
  std::vector<StringRef> names = interpretedOps();
  llvm::erase_if(names, [&](StringRef name) {
    return name.split('.').first != GetParam() || !isExpectedToLower(name);
  });
  for (StringRef name : names)
    addProbes(name);
  llvm::Error error = jit.compile();
  ASSERT_FALSE(error) << toString(std::move(error));

  for (auto [seed, probe] : llvm::enumerate(probes)) {
    generators::InputDrawer drawer(*probe.function,
                                   generators::InputDrawer::Pins::Keep, seed);
    bool agrees = !probe.generated || compareOn(probe, *probe.generated);
    for (unsigned draw = 0; draw < drawsPerFunction && agrees; ++draw)
      if (Outcome<Tensors> arguments = drawer.next())
        agrees = compareOn(probe, *arguments);
  }

  int64_t total = 0;
  for (StringRef name : names) {
    EXPECT_GT(identical[name], 0) << name.str() << " was never compared";
    total += identical[name];
  }
  llvm::outs() << names.size() << " ops in " << probes.size()
               << " forms: " << total << " elements identical, " << permitted
               << " permitted\n";
  for (auto [reason, count] : faults)
    llvm::outs() << "  " << count << " known: " << reason << "\n";
}

INSTANTIATE_TEST_SUITE_P(Oracle, SecondOpinion,
                         testing::Values("tosa", "arith", "math"),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace foldcheck::oracle::test
