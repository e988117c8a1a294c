#include "Case.h"

#include "Libraries.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>

#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

std::unique_ptr<MLIRContext> makeContext() {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  auto context =
      std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  context->printOpOnDiagnostic(false);
  oracle::loadDialects(*context);
  loadAddedDialects(*context);
  return context;
}

func::FuncOp entryOf(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic() && !function.isExternal())
      return function;
  return {};
}

/// The siblings of `function` that it names, directly or through others.
static SetVector<Operation *> symbolsNeededBy(func::FuncOp function,
                                              SymbolTableCollection &tables) {
  Operation *table = SymbolTable::getNearestSymbolTable(function);
  SetVector<Operation *> needed;
  auto need = [&](StringAttr name) {
    if (Operation *symbol = tables.lookupSymbolIn(table, name))
      needed.insert(symbol);
  };
  needed.insert(function);
  for (size_t index = 0; table && index < needed.size(); ++index) {
    needed[index]->walk([&](Operation *op) {
      if (const std::string &attribute = oracle::traitsOf(op).variableAttribute;
          !attribute.empty())
        if (auto name = dyn_cast_if_present<StringAttr>(
                oracle::findAttribute(op, attribute)))
          need(name);
      oracle::attributesOf(op).walk(
          [&](SymbolRefAttr symbol) { need(symbol.getRootReference()); });
    });
  }
  return needed;
}

OwnedCase extractCase(func::FuncOp function) {
  SymbolTableCollection tables;
  return extractCase(function, tables);
}

OwnedCase extractCase(func::FuncOp function, SymbolTableCollection &tables) {
  OwnedCase module = ModuleOp::create(function.getLoc());
  // Attributes such as a target or a data layout may steer the subject.
  if (auto parent = function->getParentOfType<ModuleOp>())
    (*module)->setDiscardableAttrs(parent->getDiscardableAttrDictionary());
  SmallVector<Operation *> symbols =
      symbolsNeededBy(function, tables).takeVector();
  llvm::sort(symbols, [](Operation *first, Operation *second) {
    return first->isBeforeInBlock(second);
  });
  for (Operation *symbol : symbols) {
    Operation *copy = symbol->clone();
    module->push_back(copy);
    if (auto copiedFunction = dyn_cast<func::FuncOp>(copy))
      symbol == function ? copiedFunction.setPublic()
                         : copiedFunction.setPrivate();
  }
  return module;
}

SmallVector<Operation *> computingOps(Operation *scope) {
  SmallVector<Operation *> ops;
  scope->walk([&](Operation *op) {
    if (!isa<ModuleOp, func::FuncOp>(op) && !oracle::isTerminator(op) &&
        !generators::isConstantLike(op))
      ops.push_back(op);
  });
  return ops;
}

bool isInSpecification(ModuleOp module) {
  return llvm::all_of(computingOps(module), oracle::isInSpecification);
}

/// MLIR's own parsers of control flow cannot always read `%0#1`: not twice in
/// a loop's map, nor among a switch's default operands.
static bool takesOneOfSeveralResults(Operation *op) {
  return (op->getNumRegions() || op->getNumSuccessors()) &&
         llvm::any_of(op->getOperands(), [](Value value) {
           return value.getDefiningOp() &&
                  value.getDefiningOp()->getNumResults() > 1;
         });
}

static std::string printModule(ModuleOp module, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  flags.assumeVerified();
  bool mayNotParse = false;
  module.walk([&](Operation *op) {
    mayNotParse |= takesOneOfSeveralResults(op);
    // Releases of MLIR disagree on how booleans are packed in hexadecimal.
    if (op->getNumOperands() == 0 && op->getNumResults() == 1 &&
        getElementTypeOrSelf(op->getResult(0)).isInteger(1))
      flags.printLargeElementsAttrWithHex(-1);
  });
  AsmState state(module, flags);
  module->print(stream, state);
  if (mayNotParse && !flags.shouldPrintGenericOpForm() &&
      errorToBool(parseCase(text, *module.getContext()).takeError()))
    return printModule(module, flags.printGenericOpForm());
  return text;
}

std::string printCaseForSharedFile(ModuleOp module) {
  std::string text = printModule(module, OpPrintingFlags().useLocalScope());
  // A local scope leaves out the resources too.
  if (StringRef(text).contains("dense_resource")) {
    std::string whole = printModule(module, {});
    text += StringRef(whole).substr(whole.find("\n{-#"));
  }
  return text + "\n";
}

std::string printCase(ModuleOp module, bool withLocations) {
  std::string text =
      printModule(module, OpPrintingFlags().enableDebugInfo(withLocations));
  // The parser supplies a plain module by itself.
  StringRef rest = text;
  if (withLocations || !rest.consume_front("module {\n"))
    return text;
  std::string unwrapped;
  for (StringRef line; !rest.empty();) {
    std::tie(line, rest) = rest.split('\n');
    if (!line.consume_front("  ") && line == "}")
      break;
    unwrapped.append(line).push_back('\n');
  }
  return unwrapped.append(rest);
}

llvm::Expected<OwnedCase> parseCase(StringRef text, MLIRContext &context) {
  ErrorCatcher errors(&context);
  // The lexer reads up to a null byte.
  OwnedCase module = parseSourceString<ModuleOp>(text.str(), &context);
  if (!module)
    return llvm::createStringError(errors.message());
  return module;
}

static std::optional<std::string> findMisfit(DenseIntOrFPElementsAttr values) {
  ShapedType type = values.getType();
  if (!type.hasStaticShape())
    return llvm::formatv("a constant has the non-static type {0}", type);
  if (!type.getElementType().isIntOrIndexOrFloat() &&
      !isa<ComplexType>(type.getElementType()))
    return llvm::formatv("a constant has the non-numeric type {0}", type);
  bool isSplat = false;
  if (!DenseElementsAttr::isValidRawBuffer(type, values.getRawData(), isSplat))
    return llvm::formatv("a constant's data does not fit its type {0}", type);
  return std::nullopt;
}

std::optional<std::string> findInvalidity(ModuleOp module) {
  std::optional<std::string> misfit;
  SmallVector<Operation *> predicated;
  module.walk([&](Operation *op) {
    if (op->getNumRegions() == 1 &&
        oracle::traitsOf(op).regions == oracle::RegionKind::Predicated)
      llvm::append_range(predicated,
                         llvm::make_pointer_range(op->getRegion(0).getOps()));
    if (auto values = dyn_cast_if_present<DenseIntOrFPElementsAttr>(
            oracle::constantValueOf(op));
        values && !misfit)
      misfit = findMisfit(values);
  });
  if (misfit)
    return misfit;
  ErrorCatcher errors(module.getContext());
  // The verifier of an op that predicates another trusts that one to be valid.
  if (llvm::any_of(predicated,
                   [](Operation *op) { return failed(verify(op)); }) ||
      failed(verify(module)))
    return errors.message();
  return std::nullopt;
}

std::string sourceLocationOf(Operation *op) {
  auto location = op->getLoc()->findInstanceOf<FileLineColLoc>();
  if (!location || location.getFilename().empty())
    return "";
  return llvm::formatv("{0}:{1}:{2}", location.getFilename().getValue(),
                       location.getLine(), location.getColumn());
}

ErrorCatcher::ErrorCatcher(MLIRContext *context)
    : handler(context, [this](Diagnostic &diagnostic) {
        if (firstError.empty() &&
            diagnostic.getSeverity() == DiagnosticSeverity::Error)
          firstError = diagnostic.str();
        return success();
      }) {}

} // namespace foldcheck::harness
