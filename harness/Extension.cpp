#include "Extension.h"

#include "ir/Libraries.h"

#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Machine.h>

namespace foldcheck {

generators::Recipe sameTypeRecipe(unsigned operands, generators::TypeSet types,
                                  generators::ContainerSet containers) {
  return generators::elementwiseRecipe("", operands, types, containers);
}

mlir::Attribute attributeOf(mlir::Operation *op, llvm::StringRef name) {
  if (mlir::Attribute attribute = op->getAttr(name))
    return attribute;
  // An unregistered op keeps what its <{...}> holds in one dictionary.
  auto properties = llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
      op->getPropertiesAsAttribute());
  return properties ? properties.get(name) : nullptr;
}

oracle::Meaning constantIn(std::string attribute) {
  return [attribute = std::move(attribute)](oracle::Evaluation &evaluation) {
    mlir::Attribute value = attributeOf(evaluation.op, attribute);
    if (value)
      evaluation.produce(oracle::readConstant(evaluation, value));
    else
      evaluation.unsupported("a constant with no '" + attribute + "'");
  };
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

static mlir::DialectRegistry &addedDialects() {
  static mlir::DialectRegistry dialects;
  return dialects;
}

void addDialects(const mlir::DialectRegistry &dialects) {
  dialects.appendTo(addedDialects());
}

void harness::loadAddedDialects(mlir::MLIRContext &context) {
  context.appendDialectRegistry(addedDialects());
  // An op that is built by name does not load its dialect.
  for (llvm::StringRef name : addedDialects().getDialectNames())
    context.getOrLoadDialect(name);
}

} // namespace foldcheck
