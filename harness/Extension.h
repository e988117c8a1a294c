// Teaches foldcheck the ops of your own dialect. Ops are known by name, so
// their definitions need not link the dialect.
//
//   std::vector<foldcheck::OpDefinition> myOps() {
//     return {{.name = "my.add",
//              .semantics = {.meaning = oracle::lanewise({.integer = add})},
//              .recipe = sameTypeRecipe(2, generators::types::signless)}};
//   }
//
// A test or a fuzz target calls defineOps(myOps()). A library for
// --load-semantics says FOLDCHECK_SEMANTICS_PLUGIN(myOps).

#ifndef FOLDCHECK_HARNESS_EXTENSION_H
#define FOLDCHECK_HARNESS_EXTENSION_H

#include <foldcheck/generators/Recipe.h>
#include <foldcheck/oracle/Elementwise.h>

#include "mlir/IR/DialectRegistry.h"

namespace foldcheck {

struct OpDefinition {
  /// "dialect.op"
  std::string name;
  oracle::Semantics semantics;
  /// Without one the op is interpreted but never generated. Its own name is
  /// ignored.
  std::optional<generators::Recipe> recipe;
};

/// The recipe of an op whose operands and result all have one type.
generators::Recipe sameTypeRecipe(
    unsigned operands, generators::TypeSet types,
    generators::ContainerSet containers = generators::containers::builtin);

/// An attribute or property, whether or not the op's dialect is loaded. Null if
/// the op has none of that name.
mlir::Attribute attributeOf(mlir::Operation *op, llvm::StringRef name);

/// The meaning of a constant op that keeps its value in this attribute.
oracle::Meaning constantIn(std::string attribute);

/// Call it once, before any case is made. It stops at the first definition that
/// is malformed, or whose op already has a meaning.
llvm::Error defineOps(std::vector<OpDefinition> ops);

/// Loads these dialects into every context that foldcheck makes from now on.
/// Their folders cannot run otherwise.
void addDialects(const mlir::DialectRegistry &dialects);

/// What a library for --load-semantics hands to the tool.
struct SemanticsPlugin {
  /// Raised whenever a type in an installed header changes its layout.
  static constexpr uint32_t currentVersion = 2;

  uint32_t version;
  std::vector<OpDefinition> (*ops)();
};

} // namespace foldcheck

#define FOLDCHECK_SEMANTICS_PLUGIN(ops)                                        \
  extern "C" [[gnu::visibility("default")]] const foldcheck::SemanticsPlugin   \
      foldcheckSemanticsPlugin = {foldcheck::SemanticsPlugin::currentVersion,  \
                                  ops}

#endif // FOLDCHECK_HARNESS_EXTENSION_H
