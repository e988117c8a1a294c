#include "SourceFile.h"

#include "../support/Stage.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace foldcheck::harness {

/// Follows a line's brackets, outside strings and comments. Gives the column at
/// which `depth` passes the limit, if it does.
static std::optional<size_t> findDeepBracket(StringRef line, uint64_t &depth,
                                             uint64_t limit) {
  bool isInString = false;
  for (size_t index = 0; index < line.size(); ++index) {
    StringRef rest = line.drop_front(index);
    if (rest.front() == '"')
      isInString = !isInString;
    else if (isInString)
      index += rest.front() == '\\';
    else if (rest.starts_with("//"))
      break;
    else if (rest.starts_with("->") || rest.starts_with("<=") ||
             rest.starts_with(">="))
      ++index;
    else if (StringRef(")]}>").contains(rest.front()))
      depth -= depth > 0;
    else if (StringRef("([{<").contains(rest.front()) && ++depth > limit)
      return index + 1;
  }
  return std::nullopt;
}

/// The banners of --mlir-print-ir-after-all start like this too; a rule of
/// dashes is a mere comment.
static bool isSplitMarker(StringRef line) {
  line = line.ltrim();
  return line.consume_front("// -----") && !line.starts_with("-");
}

llvm::Expected<std::vector<Chunk>> readChunks(StringRef path,
                                              const InputOptions &options) {
  llvm::Expected<std::string> text = readFile(path, options.fileMegabytes);
  if (!text)
    return text.takeError();
  std::vector<Chunk> chunks = {{path == "-" ? "<stdin>" : path.str()}};
  if (isBytecode(llvm::MemoryBufferRef(*text, path))) {
    chunks.back().text = std::move(*text);
    return chunks;
  }

  unsigned number = 0;
  uint64_t depth = 0;
  const char *start = text->data();
  for (StringRef line : llvm::split(*text, '\n')) {
    ++number;
    Chunk &chunk = chunks.back();
    if (isSplitMarker(line)) {
      chunk.text.assign(std::exchange(start, line.end()), line.begin());
      start += start != text->data() + text->size();
      chunk.isWholeFile = false;
      chunks.push_back(
          {.path = chunk.path, .firstLine = number + 1, .isWholeFile = false});
      depth = 0;
      continue;
    }
    chunk.expectsError |= line.split("//").second.contains("expected-error");
    if (std::optional<size_t> column =
            findDeepBracket(line, depth, options.nesting);
        column && chunk.refusal.empty())
      chunk.refusal = llvm::formatv(
          "{0}:{1}:{2}: error: over the limit max-nesting={3} (brackets open "
          "at once)\n",
          chunk.path, number, *column, options.nesting);
  }
  text->erase(0, start - text->data());
  chunks.back().text = std::move(*text);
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

/// What to do about text that does not parse, if that can be told.
static StringRef adviceOn(StringRef text, StringRef errors) {
  if (errors.contains("not found for custom op"))
    return "ops of other dialects are read in generic form only; print the "
           "file with your own tool's --mlir-print-op-generic";
  for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
    if (dialect.syntax.adviceOn)
      if (StringRef advice = dialect.syntax.adviceOn(text); !advice.empty())
        return advice;
  return "";
}

namespace {
/// Works with lines counted from the chunk's start, and shifts them on the way
/// out.
class ChunkParser {
public:
  ChunkParser(const Chunk &chunk, MLIRContext &context);
  llvm::Expected<OwnedCase> parse();

private:
  LogicalResult readText(Block &block);
  void relocate(ModuleOp module);
  void print(const Diagnostic &diagnostic);

  const Chunk &chunk;
  MLIRContext &context;
  bool isText;
  StringAttr path;
  std::shared_ptr<llvm::SourceMgr> sources =
      std::make_shared<llvm::SourceMgr>();
  ParserConfig config;
  std::string errors;
};
} // namespace

ChunkParser::ChunkParser(const Chunk &chunk, MLIRContext &context)
    : chunk(chunk), context(context),
      isText(!isBytecode(llvm::MemoryBufferRef(chunk.text, chunk.path))),
      path(StringAttr::get(&context, chunk.path)),
      config(&context, /*verifyAfterParse=*/false) {
  // Bytecode must be aligned, and its resources go on using the buffer.
  sources->AddNewSourceBuffer(
      isText ? llvm::MemoryBuffer::getMemBuffer(chunk.text, chunk.path)
             : llvm::MemoryBuffer::getMemBufferCopy(chunk.text, chunk.path),
      llvm::SMLoc());
}

/// A loc(...) points into some frontend's source, and the user has this file.
LogicalResult ChunkParser::readText(Block &block) {
  if (!StringRef(chunk.text).contains("loc("))
    return parseAsmSourceFile(*sources, &block, config);
  AsmParserState state;
  if (failed(parseAsmSourceFile(*sources, &block, config, &state)))
    return failure();
  // SourceMgr's own column search is linear in the length of the line.
  auto placeOf = [&](llvm::SMRange range) {
    unsigned line = sources->FindLineNumber(range.Start, 1);
    const char *start =
        sources->FindLocForLineAndColumn(1, line, 1).getPointer();
    return FileLineColLoc::get(path, line,
                               range.Start.getPointer() - start + 1);
  };
  for (const auto &definition : state.getOpDefs())
    definition.op->setLoc(placeOf(definition.loc));
  for (const auto &definition : state.getBlockDefs())
    for (auto [argument, name] :
         llvm::zip(definition.block->getArguments(), definition.arguments))
      if (name.loc.isValid())
        argument.setLoc(placeOf(name.loc));
  return success();
}

/// Bytecode has no lines, but may remember the text that it was made from.
void ChunkParser::relocate(ModuleOp module) {
  auto moved = [&](Location location) -> Location {
    auto place = location->findInstanceOf<FileLineColLoc>();
    if (!isText)
      return place && place.getFilename().strref().ends_with(".mlir")
                 ? place
                 : FileLineColLoc::get(path, 0, 0);
    if (!place || place.getFilename() != path)
      return location;
    return FileLineColLoc::get(path, place.getLine() + chunk.firstLine - 1,
                               place.getColumn());
  };
  if (isText && chunk.firstLine == 1)
    return;
  module.walk([&](Block *block) {
    for (BlockArgument argument : block->getArguments())
      argument.setLoc(moved(argument.getLoc()));
    for (Operation &op : *block)
      op.setLoc(moved(op.getLoc()));
  });
}

void ChunkParser::print(const Diagnostic &diagnostic) {
  // A model's signature or weights can make a line of megabytes.
  constexpr size_t longestQuoted = 400;
  llvm::raw_string_ostream stream(errors);
  auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>();
  bool isInText =
      isText && place && place.getFilename() == path && place.getLine() > 0;
  if (isInText)
    stream << llvm::formatv("{0}:{1}:{2}", chunk.path,
                            place.getLine() + chunk.firstLine - 1,
                            place.getColumn());
  else
    stream << (isText ? chunk.location() : chunk.path);
  stream << (diagnostic.getSeverity() == DiagnosticSeverity::Error ? ": error: "
                                                                   : ": note: ")
         << StringRef(diagnostic.str()).take_front(longestQuoted) << "\n";
  if (llvm::SMLoc start = isInText ? sources->FindLocForLineAndColumn(
                                         1, place.getLine(), /*ColNo=*/1)
                                   : llvm::SMLoc();
      start.isValid()) {
    StringRef line = StringRef(chunk.text)
                         .drop_front(start.getPointer() - chunk.text.data())
                         .take_until([](char next) { return next == '\n'; });
    if (line.size() <= longestQuoted && place.getColumn() > 0)
      (stream << line.rtrim() << "\n").indent(place.getColumn() - 1) << "^\n";
  }
  for (const Diagnostic &note : diagnostic.getNotes())
    print(note);
}

llvm::Expected<OwnedCase> ChunkParser::parse() {
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
      print(diagnostic);
    return success();
  });
  Block block;
  OwnedCase module;
  if (succeeded(isText ? readText(block)
                       : readBytecodeFile(sources, &block, config)))
    module = mlir::detail::constructContainerOpForParserIfNecessary<ModuleOp>(
        &block, &context, FileLineColLoc::get(path, 0, 0));
  bool isValid = module && succeeded(verify(*module));
  if (isValid && succeeded(checkPins(*module))) {
    relocate(*module);
    return module;
  }
  if (StringRef advice = adviceOn(chunk.text, errors);
      isText && !isValid && !advice.empty())
    errors += (chunk.location() + ": note: " + advice + "\n").str();
  return llvm::createStringError(errors);
}

llvm::Expected<OwnedCase> parseChunk(const Chunk &chunk, MLIRContext &context) {
  if (!chunk.refusal.empty())
    return llvm::createStringError(chunk.refusal);
  StageScope stage(Stage::Parser);
  return ChunkParser(chunk, context).parse();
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
