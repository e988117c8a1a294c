// Makes cases: modules with one public function, @f, whose arguments are all
// pinned. Beside it may be variables and private functions that it calls.

#ifndef FOLDCHECK_GENERATORS_GENERATOR_H
#define FOLDCHECK_GENERATORS_GENERATOR_H

#include "Choices.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"

namespace foldcheck::generators {

struct GeneratorOptions {
  /// Op or dialect names; empty for all.
  std::vector<std::string> ops;
  /// Element types as MLIR spells them, or "quantized"; empty for all.
  std::vector<std::string> types;
  /// The number of non-constant ops; 0 varies it.
  unsigned graphSize = 0;
  /// Gives the function no arguments.
  bool constantsOnly = false;
};

struct Selection;

class Generator {
public:
  /// Fails on an unknown op or type, or when no op takes any of the types.
  static llvm::Expected<Generator> create(const GeneratorOptions &options);

  /// The same choices give the same case. The context must have been through
  /// oracle::loadDialects.
  mlir::OwningOpRef<mlir::ModuleOp> generate(mlir::MLIRContext &context,
                                             Choices &choices) const;

  /// The ops that the options select, with dialects expanded.
  std::vector<llvm::StringRef> ops() const;

  const Selection &selection() const;

  struct Impl;

private:
  std::shared_ptr<const Impl> impl;
};

/// The ops that have a recipe, and those that come with one: constants,
/// declarations and terminators.
std::vector<llvm::StringRef> generatedOps();

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_GENERATOR_H
