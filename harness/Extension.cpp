#include "Extension.h"

#include <foldcheck/oracle/Composite.h>

namespace foldcheck {

generators::Recipe sameTypeRecipe(unsigned operands, generators::TypeSet types,
                                  generators::ContainerSet containers) {
  return generators::elementwiseRecipe("", operands, types, containers);
}

mlir::Attribute attributeOf(mlir::Operation *op, llvm::StringRef name) {
  return oracle::findAttribute(op, name);
}

oracle::Meaning constantIn(std::string attribute) {
  return oracle::withComposites(
      [attribute = std::move(attribute)](oracle::Evaluation &evaluation) {
        mlir::Attribute value = attributeOf(evaluation.op, attribute);
        if (value)
          evaluation.produce(oracle::readConstant(evaluation, value));
        else
          evaluation.unsupported("a constant with no '" + attribute + "'");
      });
}

} // namespace foldcheck
