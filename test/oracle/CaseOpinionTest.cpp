// Compares the oracle with MLIR's lowering on whole generated cases, for the
// dialects whose ops have regions or aggregates. The data comes at run time.

#include "Jit.h"

#include <foldcheck/generators/Generator.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ScopedPrinter.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

struct CaseGroup {
  const char *name;
  std::vector<std::string> ops;
  /// Ops that give the bodies something to do.
  std::vector<std::string> fillers;
  unsigned casesPerOp;
  /// Ops that do not lower, or that another group reaches.
  std::vector<StringRef> leftOut = {};
};

/// The JIT passes static tensors, so a scalar or a vector goes in one.
RankedTensorType carrierOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!ElementType::of(type) || (shaped && !shaped.hasStaticShape()))
    return {};
  auto carrier =
      RankedTensorType::get(shaped ? shaped.getShape() : ArrayRef<int64_t>(),
                            getElementTypeOrSelf(type));
  return carrier.getNumElements() > 0 &&
                 (!isa<VectorType>(type) || carrier.getRank() == 1)
             ? carrier
             : nullptr;
}

Value unload(OpBuilder &builder, Value carried, Type type) {
  Location location = carried.getLoc();
  if (isa<TensorType>(type))
    return carried;
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return tensor::ExtractOp::create(builder, location, carried, ValueRange());
  SmallVector<Value> lanes;
  for (int64_t lane : llvm::seq(vector.getNumElements()))
    lanes.push_back(tensor::ExtractOp::create(
        builder, location, carried,
        Value(arith::ConstantIndexOp::create(builder, location, lane))));
  return vector::FromElementsOp::create(builder, location, vector, lanes);
}

Value load(OpBuilder &builder, Value value) {
  if (isa<TensorType>(value.getType()))
    return value;
  SmallVector<Value> lanes = {value};
  if (isa<VectorType>(value.getType()))
    lanes = vector::ToElementsOp::create(builder, value.getLoc(), value)
                .getResults();
  return tensor::FromElementsOp::create(builder, value.getLoc(),
                                        carrierOf(value.getType()), lanes);
}

/// A copy whose arguments and results are all static tensors, if there is one.
OwningOpRef<func::FuncOp> withCarriers(func::FuncOp original, StringRef name) {
  if (!llvm::all_of(original.getArgumentTypes(), carrierOf) ||
      !llvm::all_of(original.getResultTypes(), carrierOf) ||
      !original.getBody().hasOneBlock())
    return {};
  func::FuncOp function = original.clone();
  function.setName(name);
  function.removeArgAttrsAttr();
  auto builder = OpBuilder::atBlockBegin(&function.front());
  for (BlockArgument argument : function.getArguments()) {
    Type type = argument.getType();
    auto uses = llvm::to_vector(llvm::make_pointer_range(argument.getUses()));
    argument.setType(carrierOf(type));
    Value value = unload(builder, argument, type);
    for (OpOperand *use : uses)
      use->set(value);
  }
  Operation *exit = function.front().getTerminator();
  builder.setInsertionPoint(exit);
  for (OpOperand &result : exit->getOpOperands())
    result.set(load(builder, result.get()));
  function.setType(builder.getFunctionType(function.front().getArgumentTypes(),
                                           exit->getOperandTypes()));
  return function;
}

class CaseOpinion : public testing::TestWithParam<CaseGroup> {
protected:
  struct Specimen {
    OwningOpRef<ModuleOp> module;
    OwningOpRef<func::FuncOp> lowered;
    std::string op;
  };

  CaseOpinion() {
    loadDialects(context);
    context.loadDialect<vector::VectorDialect>();
  }

  void addSpecimens(StringRef op) {
    generators::GeneratorOptions options{
        .ops = GetParam().fillers,
        .types = {"i1", "i8", "i32", "i64", "index", "f32", "f64"}};
    options.ops.push_back(op.str());
    options.graphSize = options.ops.size() > 1 ? 3 : 1;
    auto generator = llvm::cantFail(generators::Generator::create(options));
    size_t end = specimens.size() + GetParam().casesPerOp;
    for (unsigned seed = 0; seed < 400 && specimens.size() < end; ++seed) {
      generators::Choices choices(seed);
      OwningOpRef<ModuleOp> module = generator.generate(context, choices);
      auto function = module->lookupSymbol<func::FuncOp>("f");
      // An aggregate shows only through the members that are taken from it.
      Operation *exit = function.back().getTerminator();
      exit->setOperands(
          llvm::filter_to_vector(exit->getOperands(), [](Value result) {
            return !memberTypesOf(result.getType());
          }));
      function.setType(FunctionType::get(&context, function.getArgumentTypes(),
                                         exit->getOperandTypes()));
      bool holdsOp = false, lowers = true;
      function.walk([&](Operation *inner) {
        holdsOp |= inner->getName().getStringRef() == op &&
                   inner->getNumOperands() > 0 &&
                   llvm::any_of(inner->getOperands(), [](Value operand) {
                     return !operand.getDefiningOp();
                   });
        lowers &= !hasRewriteFlags(inner);
      });
      OwningOpRef<func::FuncOp> lowered =
          withCarriers(function, "case" + std::to_string(specimens.size()));
      if (holdsOp && exit->getNumOperands() > 0 && lowers && lowered &&
          jit.add(*lowered))
        specimens.push_back({std::move(module), std::move(lowered), op.str()});
    }
  }

  /// The number of elements that were the same.
  int64_t compareOn(const Specimen &specimen, const Tensors &arguments) {
    auto function = specimen.module.get().lookupSymbol<func::FuncOp>("f");
    // Poison may trap once it is lowered, and a freedom is the judge's to
    // weigh.
    bool isFixed = true;
    auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                       MutableArrayRef<Tensor> results) {
      for (const Tensor &result : flatten(Tensors(results)))
        for (int64_t index : llvm::seq(result.storedSize()))
          isFixed &= !result[index].isPoison() || isa<tensor::EmptyOp>(op);
      isFixed &= op->getNumRegions() || isConstantLike(op) ||
                 op->getName().getDialectNamespace() == "math" ||
                 !freedomCheckOf(op, operands);
      isInexact |= op->getName().getDialectNamespace() == "math";
    };
    isInexact = false;
    Outcome<Tensors> expected =
        runFunction(function, arguments, {{.loopSteps = 1000}, observe});
    if (!expected || !isFixed)
      return 0;
    Tensors actual = llvm::cantFail(jit.run(specimen.lowered.get(), arguments));
    int64_t same = 0;
    for (auto [reference, lowered] : llvm::zip_equal(*expected, actual))
      for (int64_t index : llvm::seq(reference.size())) {
        ElementType type = reference.type();
        if (type.matches(reference[index], lowered[index]) ||
            (type.isNan(reference[index]) && type.isNan(lowered[index]))) {
          ++same;
        } else if (!isInexact) {
          std::string inputs;
          for (const Tensor &argument : arguments)
            inputs += " " + argument.type().formatValue(argument[0]);
          ADD_FAILURE() << llvm::to_string(*function)
                        << "\narguments start with" << inputs << "; element "
                        << index << ": oracle "
                        << type.formatWithBits(reference[index])
                        << ", lowering " << type.formatWithBits(lowered[index]);
          return 0;
        }
      }
    return same;
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  Jit jit{context};
  std::vector<Specimen> specimens;
  bool isInexact = false;
};

TEST_P(CaseOpinion, AgreesOnEveryOpThatLowers) {
  auto generator =
      llvm::cantFail(generators::Generator::create({.ops = GetParam().ops}));
  std::vector<StringRef> ops = generator.ops();
  std::erase_if(ops, [](StringRef op) {
    return llvm::is_contained(GetParam().leftOut, op);
  });
  for (StringRef op : ops)
    addSpecimens(op);
  llvm::Error error = jit.compile();
  ASSERT_FALSE(error) << toString(std::move(error));

  llvm::StringMap<int64_t> same;
  for (auto [seed, specimen] : llvm::enumerate(specimens)) {
    generators::InputDrawer drawer(
        specimen.module.get().lookupSymbol<func::FuncOp>("f"),
        generators::InputDrawer::Pins::Redraw, seed, {.loopSteps = 1000});
    for (int draw = 0; draw < 16; ++draw)
      if (Outcome<Tensors> arguments = drawer.next())
        same[specimen.op] += compareOn(specimen, *arguments);
  }
  int64_t total = 0;
  for (StringRef op : ops) {
    EXPECT_GT(same[op], 0) << op.str() << " was never compared";
    total += same[op];
  }
  llvm::outs() << ops.size() << " ops in " << specimens.size()
               << " cases: " << total << " elements identical\n";
}

INSTANTIATE_TEST_SUITE_P(
    Oracle, CaseOpinion,
    testing::Values(
        CaseGroup{"maps",
                  {"affine.apply", "affine.min", "affine.max",
                   "affine.delinearize_index", "affine.linearize_index"},
                  {},
                  16},
        CaseGroup{"loops",
                  {"affine.for", "affine.if", "affine.parallel", "scf.for",
                   "scf.while", "scf.parallel", "scf.forall"},
                  {"arith.subi", "arith.xori"},
                  8},
        CaseGroup{"generic", {"linalg.generic"}, {}, 32},
        CaseGroup{
            "linalg", {"linalg"}, {}, 2, {"linalg.pack", "linalg.unpack"}},
        CaseGroup{"spirv",
                  {"spirv"},
                  {},
                  3,
                  {"spirv.SNegate", "spirv.IAddCarry", "spirv.ISubBorrow",
                   "spirv.SMulExtended", "spirv.UMulExtended",
                   "spirv.CompositeConstruct"}},
        CaseGroup{
            "llvm", {"llvm"}, {}, 4, {"llvm.extractvalue", "llvm.insertvalue"}},
        CaseGroup{"members", {"llvm.insertvalue"}, {"llvm.extractvalue"}, 8}),
    [](const auto &info) { return info.param.name; });

} // namespace
} // namespace foldcheck::oracle::test
