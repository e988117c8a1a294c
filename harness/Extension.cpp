#include "Extension.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Interpreter.h>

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

static llvm::StringRef faultOfDefinition(const OpDefinition &op) {
  if (!llvm::StringRef(op.name).contains('.'))
    return "the name must be 'dialect.op'";
  if (oracle::isInterpreted(op.name))
    return "it already has a meaning";
  if (!op.semantics.meaning)
    return "its semantics have no meaning";
  return "";
}

llvm::Error defineOps(std::vector<OpDefinition> ops) {
  for (OpDefinition &op : ops) {
    if (llvm::StringRef fault = faultOfDefinition(op); !fault.empty())
      return llvm::createStringError("cannot define '" + op.name +
                                     "': " + fault);
    if (op.recipe) {
      op.recipe->name = op.name;
      if (llvm::Error error = generators::registerRecipe(std::move(*op.recipe)))
        return error;
    }
    oracle::registerOp(op.name, std::move(op.semantics));
  }
  return llvm::Error::success();
}

} // namespace foldcheck
