// What the generators' tests share.

#ifndef FOLDCHECK_TEST_GENERATORS_SUPPORT_H
#define FOLDCHECK_TEST_GENERATORS_SUPPORT_H

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Generator.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Dialects.h>

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace foldcheck::generators {

using Module = mlir::OwningOpRef<mlir::ModuleOp>;

struct TestContext : mlir::MLIRContext {
  TestContext() : MLIRContext(Threading::DISABLED) {
    oracle::loadDialects(*this);
  }

  Module parse(llvm::StringRef text) {
    return mlir::parseSourceString<mlir::ModuleOp>(text, this);
  }
};

/// `usual`, or more if it takes more for the test to run the FOLDCHECK_LONG
/// cases that every property runs. Each turn makes `casesPerTurn`.
inline unsigned turns(unsigned usual, size_t casesPerTurn = 1) {
  size_t cases = 0;
  if (const char *setting = std::getenv("FOLDCHECK_LONG"))
    EXPECT_TRUE(llvm::to_integer(setting, cases, 10))
        << "FOLDCHECK_LONG must be a number";
  return std::max<size_t>(usual, cases / casesPerTurn);
}

inline Generator makeGenerator(const GeneratorOptions &options = {}) {
  return llvm::cantFail(Generator::create(options));
}

inline Module generateCase(const Generator &generator,
                           mlir::MLIRContext &context, uint64_t seed) {
  Choices choices(seed);
  return generator.generate(context, choices);
}

inline std::string textOf(mlir::ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream(text) << *module;
  return text;
}

inline mlir::func::FuncOp functionOf(mlir::ModuleOp module) {
  return module.lookupSymbol<mlir::func::FuncOp>("f");
}

inline bool verifies(mlir::ModuleOp module) {
  return mlir::succeeded(mlir::verify(module));
}

/// Runs @f on its pins. A missing pin fails the test.
inline oracle::Outcome<oracle::Tensors>
runPinned(mlir::ModuleOp module, const oracle::RunOptions &options = {}) {
  mlir::func::FuncOp function = functionOf(module);
  oracle::Tensors pins;
  for (unsigned index = 0; index < function.getNumArguments(); ++index) {
    std::optional<oracle::Tensor> pin =
        llvm::cantFail(readPin(function, index));
    EXPECT_TRUE(pin) << textOf(module);
    pins.push_back(pin.value_or(oracle::Tensor()));
  }
  return oracle::runFunction(function, pins, options);
}

/// Such ops are written by their parent's recipe, and are no steps.
inline bool isPartOfItsParent(mlir::Operation *op) {
  mlir::Operation *parent = op->getParentOp();
  return parent->hasTrait<mlir::OpTrait::IsTerminator>() ||
         parent->getName().getDialectNamespace() == "linalg";
}

/// The ops that count toward a graph's size.
inline std::vector<mlir::Operation *> countedOps(mlir::ModuleOp module) {
  std::vector<mlir::Operation *> ops;
  for (auto function : module.getOps<mlir::func::FuncOp>())
    function.getBody().walk([&](mlir::Operation *op) {
      if (!isPartOfItsParent(op) && !isConstantLike(op) &&
          (op->getNumSuccessors() > 0 ||
           !op->hasTrait<mlir::OpTrait::IsTerminator>()))
        ops.push_back(op);
    });
  return ops;
}

} // namespace foldcheck::generators

#endif // FOLDCHECK_TEST_GENERATORS_SUPPORT_H
