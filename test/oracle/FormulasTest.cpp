// Holds every formula to the interpreter, since a wrong one could prove a wrong
// fold. FOLDCHECK_LONG=N tries N forms of each op, FOLDCHECK_SEED=N other ones.

#include "ValueTable.h"

#include <foldcheck/generators/Elements.h>
#include <foldcheck/generators/Generator.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Traits.h>
#include <foldcheck/oracle/smt/Formulas.h>
#include <foldcheck/oracle/smt/Solver.h>

#include "mlir/IR/IRMapping.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

#include <filesystem>
#include <gtest/gtest.h>
#include <set>

using namespace mlir;
using foldcheck::generators::Choices;

namespace foldcheck::oracle::smt {
namespace {

uint64_t setting(const char *name, uint64_t usual) {
  if (const char *text = std::getenv(name))
    EXPECT_TRUE(llvm::to_integer(text, usual)) << name << " must be a number";
  return usual;
}

uint64_t formsOfEachOp() { return setting("FOLDCHECK_LONG", 10); }

bool hasFormulaState(const Tensor &tensor) {
  return !tensor.isAggregate() &&
         llvm::all_of(llvm::seq(tensor.storedSize()), [&](int64_t index) {
           return tensor[index].state <= Element::State::AnyNan;
         });
}

/// A function as formulas of its free arguments' bits and states.
class Specimen {
public:
  /// Frees every argument that the formulas let it.
  Specimen(func::FuncOp function, Tensors example, Limits limits, bool oneLane);

  bool hasFreeArguments() const { return llvm::is_contained(isFree, true); }
  /// Returns whether the formulas gave values, which were compared.
  bool agreesOn(const Tensors &inputs);

  func::FuncOp function;
  Tensors example;
  std::vector<bool> isFree;

private:
  bool encode();
  z3::model modelOf(const Tensors &inputs) const;
  std::string describe(const Tensors &inputs) const;
  void compare(z3::model &model, const SymbolicElement &formula,
               Element expected, ElementType type, const Tensors &inputs);

  Limits limits;
  bool oneLane;
  SymbolicTensors arguments;
  EncodedRun run;
  /// What the interpreter gave for each uninterpreted function's arguments.
  std::map<std::string, uint64_t> functionValues;
};

Specimen::Specimen(func::FuncOp function, Tensors example, Limits limits,
                   bool oneLane)
    : function(function), example(std::move(example)),
      isFree(function.getNumArguments(), true), limits(limits),
      oneLane(oneLane) {
  if (encode())
    return;
  isFree.assign(isFree.size(), false);
  for (size_t index : llvm::seq(isFree.size())) {
    isFree[index] = true;
    isFree[index] = encode();
  }
}

bool Specimen::encode() {
  LaneChoice lane;
  int64_t work = 256;
  Encoder encoder(limits, oneLane ? &lane : nullptr, work);
  SymbolicTensors symbols;
  int names = 0;
  auto variable = [&](const z3::sort &sort) {
    return context().constant(context().int_symbol(names++), sort);
  };
  try {
    for (auto [input, free] : llvm::zip(example, isFree)) {
      SymbolicTensor &tensor = symbols.emplace_back(
          SymbolicTensor::of(input.withIndexWidth(limits.indexWidth)));
      if (!free)
        continue;
      tensor.known.reset();
      for (int64_t left = encoder.countFor(tensor.shape); left > 0; --left)
        tensor.elements.push_back(
            {variable(context().bv_sort(tensor.type.width)),
             variable(context().bool_sort()),
             tensor.type.isFloat() ? variable(context().bool_sort())
                                   : truth(false)});
    }
    EncodedRun encoded = encoder.run(function, symbols);
    // One lane says nothing of those with other constants.
    if (!lane.constants.empty())
      return false;
    run = std::move(encoded);
    arguments = std::move(symbols);
    return true;
  } catch (const Obstacle &) {
    return false;
  } catch (const MixesLanes &) {
    return false;
  }
}

z3::model Specimen::modelOf(const Tensors &inputs) const {
  z3::model model(context());
  auto assign = [&](const z3::expr &name, z3::expr value) {
    z3::func_decl declaration = name.decl();
    if (!name.is_false())
      model.add_const_interp(declaration, value);
  };
  for (auto [tensor, wide] : llvm::zip(arguments, inputs)) {
    Tensor input = wide.withIndexWidth(limits.indexWidth);
    for (int64_t index : llvm::seq(std::ssize(tensor.elements))) {
      const SymbolicElement &names = tensor.elements[index];
      SymbolicElement value = SymbolicElement::of(input[index], tensor.type);
      assign(names.bits, value.bits);
      assign(names.isPoison, value.isPoison);
      assign(names.isAnyNan, value.isAnyNan);
    }
  }
  return model;
}

std::string Specimen::describe(const Tensors &inputs) const {
  std::string text = llvm::formatv("{0}\non", *function.operator->());
  for (const Tensor &input : inputs) {
    text += " [";
    for (int64_t index : llvm::seq(input.storedSize()))
      text += " " + input.type().formatWithBits(input[index]);
    text += " ]";
  }
  return text;
}

void Specimen::compare(z3::model &model, const SymbolicElement &formula,
                       Element expected, ElementType type,
                       const Tensors &inputs) {
  z3::expr_vector applications(context()), values(context());
  if (z3::expr left = model.eval(formula.bits); !left.is_numeral()) {
    // An uninterpreted function must be able to stand for the real one.
    if (expected.isPoison())
      return;
    Bits value = SymbolicElement::of(expected, type).bits;
    for (const Bits &application : survey(formula.bits).applications) {
      applications.push_back(application);
      values.push_back(value);
      uint64_t bits = value.get_numeral_uint64();
      std::string key = model.eval(application).to_string();
      EXPECT_EQ(functionValues.try_emplace(key, bits).first->second, bits)
          << key << " in " << describe(inputs);
    }
  }
  auto valueOf = [&](z3::expr term) {
    return model.eval(
        applications.empty() ? term : term.substitute(applications, values));
  };
  Element actual = Element::poison();
  if (!valueOf(formula.isPoison).is_true()) {
    actual = {valueOf(formula.bits).get_numeral_uint64()};
    if (valueOf(formula.isAnyNan).is_true()) {
      EXPECT_TRUE(type.isNan(actual)) << describe(inputs);
      actual.state = Element::State::AnyNan;
    }
  }
  EXPECT_TRUE(expected.state <= Element::State::AnyNan &&
              type.matches(expected, actual) && type.matches(actual, expected))
      << "the formula gives " << type.formatWithBits(actual) << ", not "
      << type.formatWithBits(expected) << ", for " << describe(inputs);
}

bool Specimen::agreesOn(const Tensors &inputs) {
  z3::model model = modelOf(inputs);
  size_t met = 0;
  while (met < run.requirements.size() &&
         model.eval(run.requirements[met]).is_true())
    ++met;
  for (const Gap &gap : run.gaps)
    if (gap.earlierRequirements <= met && !model.eval(gap.isReached).is_false())
      return false;
  Outcome<Tensors> results = runFunction(function, inputs, {limits});
  if (met < run.requirements.size()) {
    EXPECT_TRUE(!results && results.stop().isUndefined())
        << "the formula is undefined for " << describe(inputs);
    return false;
  }
  if (!results) {
    EXPECT_EQ(results.stop().kind, Stop::Kind::OverLimit)
        << "the formula misses '" << results.stop().reason << "' for "
        << describe(inputs);
    return false;
  }
  EXPECT_EQ(run.results.size(), function.getNumResults()) << describe(inputs);
  for (auto [formula, expected] : llvm::zip(run.results, *results)) {
    EXPECT_TRUE(ArrayRef(formula.shape) == expected.shape() &&
                (!formula.known || *formula.known == expected))
        << describe(inputs);
    for (int64_t index : llvm::seq(std::ssize(formula.elements)))
      if (!testing::Test::HasFailure())
        compare(model, formula.elements[index], expected[index], formula.type,
                inputs);
  }
  return true;
}

Element drawState(ElementType type, Element other, Choices &choices) {
  switch (choices.below(16)) {
  case 0:
    return Element::poison();
  case 1:
    return type.isFloat() && type.format->hasNan() && !type.format->hasOneNan()
               ? Element{*type.format->encode(NAN), Element::State::AnyNan}
               : other;
  case 2:
  case 3:
  case 4:
    return generators::specialElement(type, choices.below(64));
  case 5:
  case 6:
  case 7:
    return generators::drawRelated(type, other, choices);
  case 8:
  case 9:
    return generators::drawCalm(type, choices);
  default:
    return generators::drawElement(type, choices);
  }
}

/// Every input if they have few bits in all, and edge values in any case.
bool agreesOnLanes(Specimen &specimen, Choices &choices) {
  bool isLong = std::getenv("FOLDCHECK_LONG");
  unsigned width = 0;
  for (auto [input, isFree] : llvm::zip(specimen.example, specimen.isFree))
    width += isFree ? input.type().width : 0;
  uint64_t all = width <= (isLong ? 12 : 8) ? uint64_t{1} << width : 0;
  bool wasCompared = false;
  for (uint64_t turn = 0; turn < all + 24 && !testing::Test::HasFailure();
       ++turn) {
    Tensors inputs = specimen.example;
    uint64_t rest = turn;
    Tensor before;
    for (auto [input, isFree] : llvm::zip(inputs, specimen.isFree)) {
      if (!isFree)
        continue;
      ElementType type = input.type();
      Element element{rest & llvm::maskTrailingOnes<uint64_t>(type.width)};
      if (turn < all)
        rest >>= type.width;
      else
        element = drawState(type, {before.type() == type ? before[0].bits : 0},
                            choices);
      before = input = Tensor::splat(type, input.shape(), element);
    }
    wasCompared |= specimen.agreesOn(inputs);
  }
  return wasCompared;
}

/// The example, and then with ever more of its elements drawn anew.
bool agreesOnElements(Specimen &specimen, Choices &choices) {
  Tensors inputs = specimen.example;
  bool wasCompared = false;
  for (int turn = 0; turn < 4 && !testing::Test::HasFailure(); ++turn) {
    wasCompared |= specimen.agreesOn(inputs);
    for (auto [input, isFree] : llvm::zip(inputs, specimen.isFree))
      if (isFree) {
        int64_t place = choices.below(input.size());
        input.set(place, drawState(input.type(), {input[0].bits}, choices));
      }
  }
  return wasCompared;
}

/// The op alone, with an argument for each operand.
OwningOpRef<func::FuncOp> functionOf(Operation *op) {
  OpBuilder builder(op->getContext());
  auto function = func::FuncOp::create(
      op->getLoc(), "f",
      builder.getFunctionType(op->getOperandTypes(), op->getResultTypes()));
  builder.setInsertionPointToStart(function.addEntryBlock());
  Operation *copy = builder.clone(*op);
  copy->setOperands(function.getArguments());
  func::ReturnOp::create(builder, op->getLoc(), copy->getResults());
  return function;
}

class FormulasTest : public testing::Test {
protected:
  FormulasTest() { loadDialects(ir); }

  /// Calls `visit` on cases of those ops until it has said yes often enough.
  void forCases(generators::GeneratorOptions options, uint64_t wanted,
                function_ref<bool(func::FuncOp, Tensors, Choices &)> visit) {
    auto generator = llvm::cantFail(generators::Generator::create(options));
    uint64_t first = setting("FOLDCHECK_SEED", 0) << 24, found = 0;
    for (uint64_t seed = first;
         found < wanted && seed < first + 8 * wanted && !HasFailure(); ++seed) {
      Choices choices(seed);
      OwningOpRef<ModuleOp> module = generator.generate(ir, choices);
      auto function = module->lookupSymbol<func::FuncOp>("f");
      Outcome<Tensors> inputs =
          generators::InputDrawer(function, generators::InputDrawer::Pins::Keep,
                                  seed)
              .next();
      if (inputs && llvm::all_of(*inputs, hasFormulaState))
        found += visit(function, *inputs, choices);
    }
    EXPECT_GT(found, 0U) << "nothing was compared for " << options.ops[0];
  }

  void checkOp(StringRef name);
  void checkControlFlow(StringRef name);

  MLIRContext ir{MLIRContext::Threading::DISABLED};
};

void FormulasTest::checkOp(StringRef name) {
  auto visit = [&](func::FuncOp function, Tensors inputs, Choices &choices) {
    Operation *found = nullptr;
    Tensors operands;
    auto observe = [&](Operation *op, ArrayRef<Tensor> given, auto) {
      if (op->getName().getStringRef() == name) {
        found = op;
        operands = Tensors(given);
      }
    };
    (void)runFunction(function, inputs, {.observer = observe});
    if (!found || !llvm::all_of(operands, hasFormulaState))
      return false;
    OwningOpRef<func::FuncOp> alone = functionOf(found);
    Limits limits{.indexWidth = choices.below(4) ? 64U : 32U};
    if (Specimen lanes(*alone, operands, limits, /*oneLane=*/true);
        lanes.hasFreeArguments() && choices.below(8) != 0)
      return agreesOnLanes(lanes, choices);
    Specimen elements(*alone, operands, limits, /*oneLane=*/false);
    return elements.hasFreeArguments() && agreesOnElements(elements, choices);
  };
  forCases({.ops = {name.str()}, .graphSize = 1}, formsOfEachOp(), visit);
}

void FormulasTest::checkControlFlow(StringRef name) {
  auto visit = [&](func::FuncOp function, Tensors inputs, Choices &choices) {
    bool hasOp = false, isInexact = false;
    function.walk([&](Operation *op) {
      hasOp |= op->getName().getStringRef() == name;
      isInexact |=
          op->getName().getDialectNamespace() == "math" && mayHaveFreedom(op);
    });
    // An uninterpreted function can be compared only where it is the result.
    if (!hasOp || isInexact)
      return false;
    Specimen specimen(function, std::move(inputs), {}, /*oneLane=*/false);
    return specimen.hasFreeArguments() && agreesOnElements(specimen, choices);
  };
  forCases({.ops = {name.str(), "arith.addi", "arith.divui", "arith.cmpi",
                    "tosa.sub", "tosa.greater"}},
           // All of linalg's share one formula.
           (name.starts_with("linalg.") ? 1 : 4) * formsOfEachOp(), visit);
}

bool hasRecipe(StringRef name) {
  return llvm::expectedToOptional(
             generators::Generator::create({.ops = {name.str()}}))
      .has_value();
}

class FormulasOfDialect : public FormulasTest,
                          public testing::WithParamInterface<std::string> {};

TEST_P(FormulasOfDialect, HoldOnGeneratedOps) {
  for (StringRef name : Formulas::instance().names()) {
    if (name.split('.').first != GetParam() || !hasRecipe(name))
      continue;
    if (Formulas::instance().find(name)->kind == Formula::Kind::Control)
      checkControlFlow(name);
    else
      checkOp(name);
  }
}

std::set<std::string> dialectsWithFormulas() {
  std::set<std::string> dialects;
  for (StringRef name : Formulas::instance().names())
    dialects.insert(name.split('.').first.str());
  return dialects;
}

INSTANTIATE_TEST_SUITE_P(Oracle, FormulasOfDialect,
                         testing::ValuesIn(dialectsWithFormulas()),
                         [](const auto &info) { return info.param; });

/// These reach the rare forms of each op, and the ops that have no recipe.
TEST_F(FormulasTest, HoldOnTheWorkedValues) {
  llvm::StringSet<> compared;
  for (const auto &file : std::filesystem::directory_iterator(VALUES_FOLDER))
    for (const test::Table &table : test::readTables(file.path().string())) {
      auto module = parseSourceString<ModuleOp>(table.source, &ir);
      auto function = module->lookupSymbol<func::FuncOp>("f");
      for (StringRef row : llvm::map_range(table.rows, [](const auto &row) {
             return StringRef(row.text);
           })) {
        Limits limits{.indexWidth = row.consume_front("32:") ? 32U : 64U};
        Tensors inputs = test::parseTensors(row.split("=>").first,
                                            function.getArgumentTypes());
        if (!llvm::all_of(inputs, hasFormulaState))
          continue;
        Specimen specimen(function, inputs, limits, /*oneLane=*/false);
        if (specimen.hasFreeArguments() && specimen.agreesOn(inputs))
          module->walk([&](Operation *op) {
            compared.insert(op->getName().getStringRef());
          });
      }
    }
  for (StringRef name : Formulas::instance().names())
    EXPECT_TRUE(compared.contains(name) || hasRecipe(name)) << name.str();
}

/// Gives one operand another value of its type, if there is an earlier one.
void miswire(func::FuncOp function, Choices &choices) {
  SmallVector<Value> earlier(function.getArguments());
  SmallVector<std::pair<OpOperand *, Value>> edits;
  for (Operation &op : function.front()) {
    for (OpOperand &operand : op.getOpOperands())
      for (Value value : earlier)
        if (value != operand.get() &&
            value.getType() == operand.get().getType())
          edits.emplace_back(&operand, value);
    llvm::append_range(earlier, op.getResults());
  }
  if (!edits.empty()) {
    auto [operand, value] = choices.pick(edits);
    operand->set(value);
  }
}

/// Nothing if the two cannot be compared on these inputs.
std::optional<bool> differOn(const Claim &claim, const Tensors &inputs) {
  Outcome<Tensors> expected = runFunction(claim.source, inputs);
  Outcome<Tensors> actual = runFunction(claim.folded, inputs);
  if (!expected || (!actual && !actual.stop().isUndefined()))
    return std::nullopt;
  if (!actual)
    return true;
  for (auto [first, second] : llvm::zip(*expected, *actual)) {
    if (first.shape() != second.shape() || first.size() > 256)
      return std::nullopt;
    for (int64_t index : llvm::seq(first.size()))
      if (!first.type().matches(first[index], second[index]))
        return true;
  }
  return false;
}

/// This holds the choice of lanes, the queries and their cache to account.
TEST_F(FormulasTest, SearchMissesNoDifferenceThatSamplingFinds) {
  Memos memos;
  uint64_t refuted = 0, wanted = 10 * formsOfEachOp();
  auto visit = [&](func::FuncOp function, Tensors inputs, Choices &choices) {
    func::FuncOp wrong = function.clone();
    wrong.setSymName("wrong");
    function->getBlock()->push_back(wrong);
    miswire(wrong, choices);
    Claim claim{function, wrong, {}, std::vector(inputs.size(), true)};
    claim.work = 128;
    generators::InputDrawer drawer(
        function, generators::InputDrawer::Pins::Redraw, choices.bits());
    bool differs = false;
    for (int set = 0; set < 16 && !inputs.empty(); ++set)
      if (Outcome<Tensors> drawn = drawer.next())
        if (std::optional<bool> answer = differOn(claim, *drawn)) {
          differs |= *answer;
          if (!*answer)
            claim.inputs = *drawn;
        }
    if (!differs || claim.inputs.empty())
      return false;
    bool isRefuted = false, isUnjudged = false;
    auto offer = [&](const Candidate &changes) {
      auto answer = differOn(claim, withChanges(claim.inputs, changes));
      isUnjudged |= !answer;
      return isRefuted = answer.value_or(false);
    };
    auto remember = [&](QueryHash hash, Memo memo) { memos[hash] = memo; };
    EXPECT_TRUE(
        search(claim, {.resources = 100'000}, memos, {offer, remember}) ||
        isUnjudged)
        << llvm::formatv("{0}", *function->getParentOp()).str();
    refuted += isRefuted;
    return true;
  };
  forCases({.ops = {"tosa", "arith", "math"}, .graphSize = 2}, wanted, visit);
  EXPECT_GT(refuted, wanted / 8);
}

} // namespace
} // namespace foldcheck::oracle::smt
