#include "SourceFile.h"

#include "Worker.h"

#include <foldcheck/generators/Inputs.h>

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace foldcheck::harness {

llvm::Expected<std::vector<Chunk>> readChunks(StringRef path,
                                              const InputOptions &options) {
  llvm::Expected<std::string> text = readFile(path, options.fileMegabytes);
  if (!text)
    return text.takeError();
  std::string name = path == "-" ? "<stdin>" : path.str();
  if (isBytecode(llvm::MemoryBufferRef(*text, name)))
    return std::vector<Chunk>{{name, std::move(*text)}};

  std::vector<Chunk> chunks = {{name}};
  unsigned number = 0;
  for (StringRef line : llvm::split(*text, '\n')) {
    ++number;
    if (line.trim() == "// -----") {
      chunks.push_back({name, "", number + 1});
      continue;
    }
    chunks.back().text.append(line).push_back('\n');
    chunks.back().expectsError |=
        line.split("//").second.contains("expected-error");
  }
  return chunks;
}

/// Reports each pin that is no value of its argument's type.
static LogicalResult checkPins(ModuleOp module) {
  bool allFit = true;
  for (func::FuncOp function : functionsIn(module))
    for (unsigned index = 0; index < function.getNumArguments(); ++index)
      if (llvm::Error error =
              generators::readPin(function, index).takeError()) {
        emitError(function.getArgument(index).getLoc(),
                  toString(std::move(error)));
        allFit = false;
      }
  return success(allFit);
}

/// Whether the text has a spelling that TOSA 1.0 did away with.
static bool looksLikeOldTosa(StringRef text) {
  static const llvm::Regex old(
      "tosa\\.const\"\\(\\) *<?\\{value |tosa\\..*(new_shape|min_fp|min_int|"
      "quantization_info|shift|multiples|start) = |tosa\\.(int_)?div[ \"]",
      llvm::Regex::Newline);
  return old.match(text);
}

llvm::Expected<OwnedCase> parseChunk(const Chunk &chunk, MLIRContext &context) {
  StageScope stage(Stage::Parser);
  // Blank lines make line numbers those of the whole file.
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(
          std::string(chunk.firstLine - 1, '\n') + chunk.text, chunk.path),
      llvm::SMLoc());
  std::string message;
  llvm::raw_string_ostream stream(message);
  SourceMgrDiagnosticHandler handler(*sources, &context, stream);
  OwnedCase module = parseSourceFile<ModuleOp>(sources, &context);
  if (module && succeeded(checkPins(*module)))
    return module;
  if (!module && looksLikeOldTosa(chunk.text))
    stream
        << chunk.location()
        << ": note: this looks like TOSA syntax from before 1.0, which MLIR "
           "22 no longer reads; export the model again with a newer frontend\n";
  return llvm::createStringError(message);
}

SmallVector<func::FuncOp> functionsIn(ModuleOp module) {
  SmallVector<func::FuncOp> functions;
  module.walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
    if (!function.isExternal())
      functions.push_back(function);
    return WalkResult::skip();
  });
  return functions;
}

} // namespace foldcheck::harness
