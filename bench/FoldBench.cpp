// Times fold-exact beside upstream's folders, and on chains of two lengths.

#include <foldcheck/folders/FoldExact.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <ctime>
#include <fstream>
#include <malloc.h>
#include <random>

using namespace mlir;

static llvm::cl::opt<unsigned> side("side", llvm::cl::init(2048),
                                    llvm::cl::desc("Rows and columns"));
static llvm::cl::opt<unsigned>
    repeats("repeats", llvm::cl::init(3),
            llvm::cl::desc("Runs to take the best of"));

static constexpr StringLiteral ourPipeline = "fold-exact{max-elements=0}";

namespace {

/// In `op` and `result`, {0} stands for the side. %a and %b are constants.
struct LargeFold {
  const char *name, *element, *op, *result, *upstream;
};

/// In `link`, {0} is the number of the last value and {1} of the next.
struct Chain {
  const char *name, *type, *start, *link;
};

struct Measurement {
  double seconds = HUGE_VAL;
  double extraBytes = 0;
  size_t resultBytes = 0; ///< Zero unless the result is a dense constant.
  uint64_t resultHash = 0;
};

} // namespace

static constexpr const char *layerwise =
    "func.func(tosa-layerwise-constant-fold)";

static constexpr LargeFold largeFolds[] = {
    {"tosa.reciprocal f32", "f32", "tosa.reciprocal %a : (!t) -> !r", "!t",
     layerwise},
    {"arith.addf f32", "f32", "arith.addf %a, %b : !t", "!t", "canonicalize"},
    {"tosa.reduce_sum i32, axis 0", "i32",
     "tosa.reduce_sum %a {{axis = 0 : i32} : (!t) -> !r", "tensor<1x{0}xi32>",
     layerwise},
    {"tosa.reduce_sum i32, axis 1", "i32",
     "tosa.reduce_sum %a {{axis = 1 : i32} : (!t) -> !r", "tensor<{0}x1xi32>",
     layerwise},
    {"tosa.transpose f32", "f32",
     "tosa.transpose %a {{perms = array<i32: 1, 0>} : (!t) -> !r", "!t",
     layerwise}};

static constexpr Chain chains[] = {
    {"constants", "tensor<2xi32>", "%v0 = arith.constant dense<[1, 2]> : !t",
     "%v{1} = tosa.add %v{0}, %v0 : (!t, !t) -> !t"},
    {"transposes", "tensor<2x2xi32>", "%v0 = tosa.identity %x : (!t) -> !t",
     "%v{1} = tosa.transpose %v{0} {{perms = array<i32: 1, 0>} : (!t) -> !t"},
    {"concats", "tensor<?xi32>", "%v0 = tosa.identity %x : (!t) -> !t",
     "%v{1} = tosa.concat %v{0}, %x {{axis = 0 : i32} : (!t, !t) -> !t"},
    {"sines and cosines", "f32", "%v0 = arith.negf %x : !t",
     "%s{0} = math.sin %v{0} : !t  %c{0} = math.cos %v{0} : !t "
     "%v{1} = arith.addf %s{0}, %c{0} : !t"}};

/// A size from /proc/self/status.
static double residentBytes(StringRef key) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != key) {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

/// Gives each placeholder constant different random elements.
static void fillConstants(ModuleOp module) {
  std::mt19937 random(1);
  module.walk([&](tosa::ConstOp op) {
    auto type = cast<ShapedType>(op.getType());
    auto make = [&]<typename Element>(Element scale) {
      std::vector<Element> elements(type.getNumElements());
      for (Element &element : elements)
        element = Element(int(random() % 200001) - 100000) * scale;
      return DenseElementsAttr::get(type, ArrayRef(elements));
    };
    op.setValuesAttr(type.getElementType().isF32() ? make(0.37F) : make(1));
  });
}

/// A new context each time keeps a run from finding its result already made.
static Measurement measureOnce(const std::string &text, StringRef pipeline) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<arith::ArithDialect, func::FuncDialect, math::MathDialect,
                      tosa::TosaDialect>();
  OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
  OwningOpRef<ModuleOp> empty = ModuleOp::create(UnknownLoc::get(&context));
  PassManager passes(&context);
  passes.enableVerifier(false);
  // The run on an empty module sets the passes up.
  if (!module || failed(parsePassPipeline(pipeline, passes)) ||
      failed(passes.run(*empty)))
    llvm::reportFatalInternalError("cannot set up the benchmark");
  fillConstants(*module);

  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5"; // Resets the peak.
  double before = residentBytes("VmRSS:");
  std::clock_t start = std::clock();
  if (failed(passes.run(*module)))
    llvm::reportFatalInternalError("the pipeline failed");
  Measurement result{double(std::clock() - start) / CLOCKS_PER_SEC,
                     residentBytes("VmHWM:") - before};

  module->walk([&](func::ReturnOp op) {
    DenseElementsAttr elements;
    if (!matchPattern(op.getOperand(0), m_Constant(&elements)))
      return;
    ArrayRef<char> raw = elements.getRawData();
    result.resultBytes = raw.size();
    result.resultHash = llvm::xxh3_64bits(StringRef(raw.data(), raw.size()));
  });
  return result;
}

static Measurement measure(const std::string &text, StringRef pipeline) {
  Measurement best;
  for (unsigned run = 0; run < repeats; ++run)
    if (Measurement next = measureOnce(text, pipeline);
        next.seconds < best.seconds)
      best = next;
  return best;
}

static std::string textOf(const LargeFold &fold) {
  auto sized = [](const char *pattern) {
    return llvm::formatv(/*Validate=*/false, pattern, side.getValue()).str();
  };
  std::string zeros =
      llvm::formatv("\"tosa.const\"() <{{values = dense<{0}> : !t}> : () -> !t",
                    StringRef(fold.element) == "f32" ? "0.0" : "0");
  return llvm::formatv("!t = tensor<{0}x{0}x{1}>  !r = {2} "
                       "func.func @f() -> !r {{ %a = {3}  %b = {3} "
                       "%r = {4}  return %r : !r }",
                       side.getValue(), fold.element, sized(fold.result), zeros,
                       sized(fold.op));
}

static std::string textOf(const Chain &chain, int length) {
  std::string text = llvm::formatv(
      "!t = {0} func.func @f(%x: !t) -> !t {{ {1}\n", chain.type, chain.start);
  for (int i = 0; i < length; ++i)
    text += llvm::formatv(chain.link, i, i + 1).str() + "\n";
  return text + llvm::formatv("return %v{0} : !t }", length).str();
}

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv, "Speed of fold-exact\n");
  foldcheck::folders::registerFoldExactPass();
  registerCanonicalizer();
  tosa::registerTosaLayerwiseConstantFoldPass();

  llvm::outs()
      << "| Fold | Upstream, ms | fold-exact, ms | Ratio | Result, KiB "
         "| Peak extra, KiB |\n|---|---|---|---|---|---|\n";
  for (const LargeFold &fold : largeFolds) {
    Measurement theirs = measure(textOf(fold), fold.upstream);
    Measurement ours = measure(textOf(fold), ourPipeline);
    if (ours.resultBytes == 0 || ours.resultHash != theirs.resultHash) {
      llvm::errs() << fold.name << ": the two do not fold to one constant\n";
      return 1;
    }
    llvm::outs() << llvm::formatv(
        "| {0} | {1:F0} | {2:F1} | {3:F1} | {4} | {5:F0} |\n", fold.name,
        theirs.seconds * 1e3, ours.seconds * 1e3, theirs.seconds / ours.seconds,
        ours.resultBytes / 1024, ours.extraBytes / 1024);
  }

  llvm::outs() << "\n| Chain | 1,000 links, ms | 10,000 links, ms | Ratio |\n"
                  "|---|---|---|---|\n";
  for (const Chain &chain : chains) {
    double shorter = measure(textOf(chain, 1000), ourPipeline).seconds;
    double longer = measure(textOf(chain, 10000), ourPipeline).seconds;
    llvm::outs() << llvm::formatv("| {0} | {1:F2} | {2:F1} | {3:F1} |\n",
                                  chain.name, shorter * 1e3, longer * 1e3,
                                  longer / shorter);
  }
}
