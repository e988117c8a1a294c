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
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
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
  /// Passes that must run before the usual ones.
  const char *lowering = "";
};

/// The folder of tensor.from_elements, which carries the results, reads stray
/// memory for a poison constant.
bool spellsPoison(Operation *op) {
  auto isPoisonList = [&](StringRef name) {
    auto list = op->getAttrOfType<DenseI64ArrayAttr>(name);
    return list && llvm::is_contained(list.asArrayRef(), -1);
  };
  const std::optional<ConstantTraits> &constant = traitsOf(op).constant;
  return (constant && constant->isPoison) || isPoisonList("static_position") ||
         isPoisonList("mask") ||
         (isa<vector::ExtractOp, vector::InsertOp>(op) &&
          llvm::any_of(op->getOperands(), [](Value operand) {
            return operand.getDefiningOp<arith::ConstantIndexOp>();
          }));
}

bool hasCeilingDivision(Operation *op) {
  return op->getAttrDictionary()
      .walk([](AffineMapAttr map) {
        bool found = false;
        for (AffineExpr result : map.getValue().getResults())
          result.walk([&](AffineExpr part) {
            found |= part.getKind() == AffineExprKind::CeilDiv;
          });
        return found ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Where MLIR's lowering of an op is known to be wrong.
bool strays(Operation *op, ArrayRef<Tensor> operands) {
  // It negates the minimum, which is a listed fault of `lower-affine`.
  if (hasCeilingDivision(op))
    return llvm::any_of(operands, [](const Tensor &operand) {
      return operand.size() == 1 && operand[0].bits == uint64_t(1) << 63;
    });
  auto isFar = [](const Tensor &index) { return index[0].bits > INT32_MAX; };
  // It packs booleans in memory, and does not fuse a product with its sum.
  if (isa<VectorTransferOpInterface, vector::GatherOp, vector::ScatterOp>(op) &&
      operands[0].type().isBool())
    return true;
  if (isa<vector::OuterProductOp>(op))
    return operands.size() > 2 && operands[0].type().isFloat();
  // It cuts bounds to 32 bits, and checks no index against zero.
  if (isa<vector::CreateMaskOp>(op))
    return llvm::any_of(operands, isFar);
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(op))
    return llvm::any_of(operands.slice(isa<vector::TransferWriteOp>(op) ? 2 : 1,
                                       transfer.getIndices().size()),
                        isFar);
  // The folder runs first, and drops the accumulator.
  auto reduction = dyn_cast<vector::MultiDimReductionOp>(op);
  return reduction && reduction.getReductionDims().empty();
}

/// Whether no step of a sensible algorithm overflows on these floats.
bool areModerate(ArrayRef<Tensor> operands) {
  return llvm::all_of(operands, [](const Tensor &operand) {
    return !operand.type().isFloat() ||
           llvm::all_of(llvm::seq(operand.size()), [&](int64_t index) {
             double size = std::abs(operand.type().toDouble(operand[index]));
             return size > 0.01 && size < 50;
           });
  });
}

/// The JIT passes static tensors, so any other value goes in one.
RankedTensorType carrierOf(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return RankedTensorType::get({2}, complex.getElementType());
  auto shaped = dyn_cast<ShapedType>(type);
  if (!getElementTypeOrSelf(type).isIntOrIndexOrFloat() ||
      (shaped && (!shaped.hasStaticShape() || shaped.getNumElements() == 0)) ||
      (isa<VectorType>(type) && shaped.getNumElements() > 32))
    return {};
  return RankedTensorType::get(shaped ? shaped.getShape() : ArrayRef<int64_t>(),
                               getElementTypeOrSelf(type));
}

Value unload(OpBuilder &builder, Value carried, Type type) {
  Location location = carried.getLoc();
  if (isa<TensorType>(type))
    return carried;
  ArrayRef<int64_t> shape = carrierOf(type).getShape();
  SmallVector<Value> lanes;
  for (int64_t lane : llvm::seq(sizeOf(shape))) {
    SmallVector<Value> indices;
    for (int64_t index : coordinatesOf(shape, lane))
      indices.push_back(
          arith::ConstantIndexOp::create(builder, location, index));
    lanes.push_back(
        tensor::ExtractOp::create(builder, location, carried, indices));
  }
  if (isa<ComplexType>(type))
    return complex::CreateOp::create(builder, location, type, lanes[0],
                                     lanes[1]);
  if (isa<VectorType>(type))
    return vector::FromElementsOp::create(builder, location, type, lanes);
  return lanes[0];
}

Value load(OpBuilder &builder, Value value) {
  if (isa<TensorType>(value.getType()))
    return value;
  Location location = value.getLoc();
  SmallVector<Value> lanes = {value};
  if (isa<VectorType>(value.getType()))
    lanes = vector::ToElementsOp::create(builder, location, value).getResults();
  else if (isa<ComplexType>(value.getType()))
    lanes = {complex::ReOp::create(builder, location, value),
             complex::ImOp::create(builder, location, value)};
  return tensor::FromElementsOp::create(builder, location,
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

  bool addToJit(func::FuncOp function) {
    ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
    OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
    module->push_back(function.clone());
    auto passes = PassManager::on<ModuleOp>(&context);
    EXPECT_TRUE(succeeded(parsePassPipeline(GetParam().lowering, passes)));
    return succeeded(passes.run(*module)) &&
           jit.add(module->lookupSymbol<func::FuncOp>(function.getName()));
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
        lowers &= !hasRewriteFlags(inner) && !spellsPoison(inner);
      });
      OwningOpRef<func::FuncOp> lowered =
          withCarriers(function, "case" + std::to_string(specimens.size()));
      if (holdsOp && exit->getNumOperands() > 0 && lowers && lowered &&
          addToJit(*lowered))
        specimens.push_back({std::move(module), std::move(lowered), op.str()});
    }
  }

  /// The number of elements that were the same.
  int64_t compareOn(const Specimen &specimen, const Tensors &arguments) {
    auto function = specimen.module.get().lookupSymbol<func::FuncOp>("f");
    // Poison may trap once it is lowered, and a freedom is the judge's to
    // weigh.
    bool isFixed = true;
    FreedomCheck freedom;
    auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                       MutableArrayRef<Tensor> results) {
      for (const Tensor &result : flatten(Tensors(results)))
        for (int64_t index : llvm::seq(result.storedSize()))
          isFixed &= !result[index].isPoison() || isa<tensor::EmptyOp>(op);
      // Such a case has one op, which gives its result.
      if (*GetParam().lowering && areModerate(operands))
        freedom = freedomCheckOf(op, operands);
      isFixed &= freedom || op->getNumRegions() || isConstantLike(op) ||
                 op->getName().getDialectNamespace() == "math" ||
                 !freedomCheckOf(op, operands);
      isFixed &= !strays(op, operands);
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
        } else if (!isInexact &&
                   !(freedom && freedom(0, index, lowered[index]))) {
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
    // Few other values of an index are defined.
    if (Outcome<Tensors> pinned =
            generators::InputDrawer(
                specimen.module.get().lookupSymbol<func::FuncOp>("f"),
                generators::InputDrawer::Pins::Keep, seed)
                .next())
      same[specimen.op] += compareOn(specimen, *pinned);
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
        // vector.fma lowers without fusing.
        CaseGroup{"vector",
                  {"vector"},
                  {},
                  4,
                  {"vector.constant_mask", "vector.step", "vector.fma"},
                  "func.func(lower-vector-mask,lower-vector-multi-reduction,"
                  "convert-vector-to-scf{full-unroll lower-tensors})"},
        CaseGroup{
            "tensor", {"tensor"}, {}, 4, {"tensor.generate", "tensor.scatter"}},
        CaseGroup{"complex",
                  {"complex"},
                  {},
                  3,
                  {"complex.bitcast"},
                  "convert-complex-to-standard,convert-complex-to-llvm"},
        CaseGroup{"shape",
                  {"shape.add", "shape.mul", "shape.any", "shape.broadcast",
                   "shape.dim", "shape.get_extent", "shape.is_broadcastable",
                   "shape.num_elements", "shape.rank", "shape.shape_eq",
                   "shape.shape_of", "shape.size_to_index",
                   "shape.to_extent_tensor"},
                  {},
                  3,
                  {},
                  "func.func(shape-to-shape-lowering),convert-shape-to-std"},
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
