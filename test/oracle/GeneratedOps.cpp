#include "GeneratedOps.h"

#include <foldcheck/generators/Inputs.h>

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {

void forEachGeneratedOp(MLIRContext &context,
                        const generators::GeneratorOptions &options,
                        uint64_t seeds, OpVisitor visit) {
  auto generator = llvm::cantFail(generators::Generator::create(options));
  auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                     MutableArrayRef<Tensor> results) {
    visit(op, operands, results);
  };
  for (uint64_t seed = 0; seed < seeds && !testing::Test::HasFailure();
       ++seed) {
    SCOPED_TRACE(seed);
    generators::Choices choices(seed);
    OwningOpRef<ModuleOp> module = generator.generate(context, choices);
    auto function = module->lookupSymbol<func::FuncOp>("f");
    for (auto pins : {generators::InputDrawer::Pins::Keep,
                      generators::InputDrawer::Pins::Redraw})
      if (auto arguments = generators::InputDrawer(function, pins, seed).next())
        (void)runFunction(function, *arguments, {.observer = observe});
  }
}

} // namespace foldcheck::oracle::test
