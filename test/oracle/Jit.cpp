#include "Jit.h"

#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

#include <cstring>
#include <gtest/gtest.h>
#include <mutex>

using namespace mlir;

namespace foldcheck::oracle::test {

static constexpr llvm::StringLiteral loweringPipeline =
    "func.func(tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,"
    "tosa-to-linalg,tosa-to-tensor,convert-elementwise-to-linalg,"
    "tosa-to-arith{include-apply-rescale=true}),"
    "one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map},"
    "buffer-results-to-out-params{modify-public-functions},"
    "convert-linalg-to-loops,expand-strided-metadata,"
    "affine-expand-index-ops,lower-affine,convert-spirv-to-llvm,"
    "convert-vector-to-llvm,"
    "math-expand-ops{ops=clampf},"
    "convert-math-to-funcs,convert-scf-to-cf,"
    "convert-math-to-llvm{approximate-log1p=false},convert-math-to-libm,"
    // Only the scaling ops are left to expand; expanded, maximumf is wrong.
    "convert-arith-to-llvm,arith-expand{include-f8e8m0},"
    "convert-arith-to-llvm,convert-index-to-llvm,finalize-memref-to-llvm,"
    "convert-func-to-llvm{use-bare-ptr-memref-call-conv},convert-cf-to-llvm,"
    "convert-ub-to-llvm,reconcile-unrealized-casts";

Jit::Jit(MLIRContext &context)
    : batch(ModuleOp::create(UnknownLoc::get(&context))), symbols(*batch) {
  static std::once_flag once;
  std::call_once(once, [] {
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
    registerAllPasses();
  });
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  context.appendDialectRegistry(registry);
}

Jit::~Jit() = default;

bool Jit::add(func::FuncOp function) {
  ScopedDiagnosticHandler quiet(function.getContext(), [](Diagnostic &) {});
  OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  module->push_back(function.clone());
  // convert-math-to-funcs keeps dangling functions from one run to the next.
  auto lowering = PassManager::on<ModuleOp>(function.getContext());
  lowering.enableVerifier(false);
  EXPECT_TRUE(succeeded(parsePassPipeline(loweringPipeline, lowering)));
  if (failed(lowering.run(*module)) || failed(verify(*module)))
    return false;
  WalkResult leftover = module->getBody()->walk([](Operation *op) {
    return op->getName().getDialectNamespace() == "llvm"
               ? WalkResult::advance()
               : WalkResult::interrupt();
  });
  if (leftover.wasInterrupted())
    return false;

  // Functions of one name are the same helper, but constants may differ.
  SymbolTable own(*module);
  for (Operation &op : *module->getBody())
    if (StringRef name = SymbolTable::getSymbolName(&op);
        name.starts_with("__constant"))
      EXPECT_TRUE(
          succeeded(own.rename(&op, (function.getName() + name).str())));
  for (Operation &op : llvm::make_early_inc_range(*module->getBody())) {
    if (symbols.lookup(SymbolTable::getSymbolName(&op)))
      continue;
    op.remove();
    symbols.insert(&op);
  }
  return true;
}

llvm::Error Jit::compile() {
  StringRef runtime = MLIR_RUNTIME_LIBRARY;
  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::None;
  options.sharedLibPaths = runtime;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  // The architecture's baseline. An extension may compute other bits, as
  // avx512_bf16 does when it flushes subnormals.
  llvm::Triple triple(llvm::sys::getProcessTriple());
  llvm::orc::JITTargetMachineBuilder baseline(triple);
  baseline.setCodeGenOptLevel(*options.jitCodeGenOptLevel);
  std::unique_ptr<llvm::TargetMachine> machine;
  if (llvm::Error error = baseline.createTargetMachine().moveInto(machine))
    return error;
  return ExecutionEngine::create(*batch, options, std::move(machine))
      .moveInto(engine);
}

static size_t bytesInMemory(ElementType type) {
  return llvm::PowerOf2Ceil((type.width + 7) / 8);
}

llvm::Expected<Tensors> Jit::run(func::FuncOp function,
                                 ArrayRef<Tensor> arguments) {
  Tensors tensors(arguments);
  for (Type type : function.getResultTypes())
    tensors.push_back(Tensor::dense(*ElementType::of(type),
                                    cast<ShapedType>(type).getShape()));

  // Each argument, and then each result, is a bare pointer.
  std::vector<std::vector<uint64_t>> buffers;
  std::vector<char *> pointers;
  for (const Tensor &tensor : tensors) {
    pointers.push_back(
        reinterpret_cast<char *>(buffers.emplace_back(tensor.size()).data()));
    size_t bytes = bytesInMemory(tensor.type());
    for (int64_t index = 0; index < tensor.size(); ++index) {
      uint64_t bits = tensor[index].bits;
      std::memcpy(pointers.back() + index * bytes, &bits, bytes);
    }
  }
  auto packed = llvm::to_vector_of<void *>(llvm::make_pointer_range(pointers));
  if (llvm::Error error = engine->invokePacked(function.getName(), packed))
    return error;

  Tensors results(ArrayRef(tensors).drop_front(arguments.size()));
  for (auto [result, pointer] :
       llvm::zip(results, llvm::drop_begin(pointers, arguments.size()))) {
    size_t bytes = bytesInMemory(result.type());
    for (int64_t index = 0; index < result.size(); ++index) {
      uint64_t bits = 0;
      std::memcpy(&bits, pointer + index * bytes, bytes);
      result.set(index, result.type().fromInteger(bits));
    }
  }
  return results;
}

} // namespace foldcheck::oracle::test
