#include "../slices/Weights.h"
#include "../support/Npy.h"
#include "Commands.h"
#include "FileWork.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

namespace {
/// One run of one function, which says what it does on a stream.
class FunctionRun {
public:
  FunctionRun(OwnedCase function, const InterpretOptions &options,
              raw_ostream &stream)
      : module(std::move(function)), entry(entryOf(*module)),
        declaredArguments(entry.getNumArguments()), options(options),
        stream(stream) {
    passElidedWeights(*module);
    sources.resize(entry.getNumArguments());
  }

  /// Whether it gave values. An error is a fault of the NumPy files.
  llvm::Expected<bool> run();

private:
  llvm::Error readArgument(unsigned index, StringRef path);
  llvm::Error readArguments();
  void printArguments(ArrayRef<Tensor> arguments);
  oracle::Outcome<Tensors> interpret(ArrayRef<Tensor> arguments);
  llvm::Error writeResult(const Tensor &result, StringRef path);
  void printValue(const Twine &name, const Tensor &value, Type type,
                  const Twine &remark);

  OwnedCase module;
  func::FuncOp entry;
  unsigned declaredArguments;
  const InterpretOptions &options;
  raw_ostream &stream;
  /// By argument: the file that it was read from, if any.
  std::vector<std::string> sources;
};
} // namespace

void FunctionRun::printValue(const Twine &name, const Tensor &value, Type type,
                             const Twine &remark) {
  stream << "  " << name << " = "
         << formatTensor(value, options.printedElements, /*withBits=*/true)
         << " : " << type << (remark.str().empty() ? "" : "  // ") << remark
         << "\n";
}

llvm::Error FunctionRun::readArgument(unsigned index, StringRef path) {
  if (index >= sources.size())
    return llvm::createStringError(
        llvm::formatv("'{0}' is for argument {1}, and @{2} has {3}", path,
                      index, entry.getSymName(), sources.size()));
  Type type = entry.getArgumentTypes()[index];
  auto misfit = [&](const Twine &why) {
    return llvm::createStringError(llvm::formatv(
        "'{0}' cannot be %arg{1} of type {2}: {3}", path, index, type, why));
  };
  std::optional<oracle::ElementType> element = oracle::storedTypeOf(type);
  if (oracle::memberTypesOf(type))
    return misfit("an array holds no aggregate");
  if (!element)
    return misfit("the oracle lacks the type");
  if (!sources[index].empty())
    return misfit("'" + sources[index] + "' is that already");
  llvm::Expected<std::string> bytes =
      readFile(path, options.input.fileMegabytes);
  if (!bytes)
    return bytes.takeError();
  llvm::Expected<Tensor> value =
      decodeNpy(*bytes, *element, options.judge.limits.elements);
  if (!value)
    return misfit(toString(value.takeError()));
  if (!oracle::conformsTo(*value, type))
    return misfit(llvm::formatv(
        "its shape is ({0})",
        llvm::make_range(value->shape().begin(), value->shape().end())));
  entry.setArgAttr(index, generators::pinAttributeName,
                   oracle::writeAttribute(*value, type));
  sources[index] = path;
  return llvm::Error::success();
}

llvm::Error FunctionRun::readArguments() {
  unsigned index = 0;
  for (StringRef path : options.inputFiles) {
    if (auto [number, rest] = path.split('=');
        !rest.empty() && llvm::to_integer(number, index, 10))
      path = rest;
    if (llvm::Error error = readArgument(index++, path))
      return error;
  }
  return llvm::Error::success();
}

void FunctionRun::printArguments(ArrayRef<Tensor> arguments) {
  for (auto [index, value] : llvm::enumerate(arguments)) {
    std::string remark;
    if (!sources[index].empty())
      remark = "from " + sources[index];
    else if (!entry.getArgAttr(index, generators::pinAttributeName))
      remark =
          llvm::formatv("not given: drawn with --seed={0}", options.judge.seed);
    if (auto place =
            dyn_cast<FileLineColLoc>(entry.getArgument(index).getLoc());
        place && index >= declaredArguments)
      remark +=
          llvm::formatv("; the elided constant of line {0}", place.getLine());
    printValue("%arg" + Twine(index), value, entry.getArgumentTypes()[index],
               remark);
  }
}

oracle::Outcome<Tensors> FunctionRun::interpret(ArrayRef<Tensor> arguments) {
  auto printStep = [&](Operation *op, ArrayRef<Tensor>,
                       MutableArrayRef<Tensor> results) {
    for (auto [index, result] : llvm::enumerate(results))
      printValue(op->getName().getStringRef() +
                     (results.size() > 1 ? "#" + std::to_string(index) : ""),
                 result, op->getResult(index).getType(), sourceLocationOf(op));
  };
  return runCase(
      *module, arguments,
      {options.judge.limits, options.trace ? Observer(printStep) : Observer()});
}

llvm::Error FunctionRun::writeResult(const Tensor &result, StringRef path) {
  auto misfit = [&](const Twine &why) {
    return llvm::createStringError("cannot write '" + path + "': " + why);
  };
  if (result.isAggregate())
    return misfit("an array holds no aggregate");
  if (result.size() > options.judge.limits.elements)
    return misfit("over the limit max-elements=" +
                  Twine(options.judge.limits.elements));
  for (int64_t index = 0; index < result.storedSize(); ++index)
    if (!result[index].isKnown() && !result.type().isNan(result[index]))
      return misfit("element " + Twine(index) + " is " +
                    result.type().formatValue(result[index]) +
                    ", which has no bits");
  return writeFile(path, encodeNpy(result));
}

llvm::Expected<bool> FunctionRun::run() {
  if (options.outputFiles.size() > entry.getNumResults())
    return llvm::createStringError(llvm::formatv(
        "--output names {0} files, and @{1} has {2} results",
        options.outputFiles.size(), entry.getSymName(), entry.getNumResults()));
  if (llvm::Error error = readArguments())
    return error;
  stream << "@" << entry.getSymName() << "\n";
  oracle::Outcome<Tensors> values =
      generators::InputDrawer(entry, generators::InputDrawer::Pins::Keep,
                              options.judge.seed, options.judge.limits)
          .next();
  if (values) {
    printArguments(*values);
    values = interpret(Tensors(*values));
  }
  if (!values) {
    const oracle::Stop &stop = values.stop();
    stream << "  " << (stop.isUndefined() ? "undefined: " : "unsupported: ")
           << stop.reason;
    if (stop.op)
      stream << " (at " << sourceLocationOf(stop.op) << ")";
    stream << "\n";
    return false;
  }
  *values = oracle::unflatten(std::move(*values), entry.getResultTypes());
  for (auto [index, type] : llvm::enumerate(entry.getResultTypes()))
    printValue("result " + Twine(index), (*values)[index], type, "");
  for (auto [path, result] : llvm::zip(options.outputFiles, *values))
    if (llvm::Error error = writeResult(result, path))
      return error;
  return true;
}

static bool usesNpyFiles(const InterpretOptions &options) {
  return !options.inputFiles.empty() || !options.outputFiles.empty();
}

namespace {
/// What one function printed, or the error in its place.
struct FunctionOutput {
  std::string printed, error;
  bool isStopped = false;

  FOLDCHECK_WIRE(printed, error, isStopped)
};
} // namespace

using FunctionOutputs = std::vector<FunctionOutput>;

static std::string errorOfUsage(const Twine &message) {
  return ("foldcheck: error: " + message + "\n").str();
}

constexpr llvm::StringLiteral needsOneFunction =
    "--input and --output are for one function; choose it with --function";

static FunctionOutputs runFunctionsIn(ModuleOp module,
                                      const InterpretOptions &options) {
  SmallVector<func::FuncOp> functions = functionsIn(module);
  if (!options.function.empty())
    llvm::erase_if(functions, [&](func::FuncOp function) {
      return function.getSymName() != options.function;
    });
  else if (usesNpyFiles(options))
    functions = entriesIn(module);
  if (usesNpyFiles(options) && functions.size() > 1)
    return {{.error = errorOfUsage(needsOneFunction)}};

  FunctionOutputs outputs;
  SymbolTableCollection tables;
  for (func::FuncOp function : functions) {
    FunctionOutput &output = outputs.emplace_back();
    llvm::raw_string_ostream stream(output.printed);
    if (llvm::Expected<bool> gaveValues =
            FunctionRun(extractCase(function, tables), options, stream).run())
      output.isStopped = !*gaveValues;
    else
      output.error = errorOfUsage(toString(gaveValues.takeError()));
  }
  return outputs;
}

CommandResult runInterpreter(const InterpretOptions &options, StringRef path) {
  std::vector<Chunk> chunks;
  if (llvm::Error error = readChunks(path, options.input).moveInto(chunks))
    return error;
  std::erase_if(chunks, [](const Chunk &chunk) { return chunk.expectsError; });
  if (usesNpyFiles(options) && chunks.size() > 1 && options.function.empty())
    return llvm::createStringError(needsOneFunction);
  std::unique_ptr<MLIRContext> context = makeContext();

  // Only the worker sees this change.
  bool hasUsedNpyFiles = false;
  auto interpret = [&](size_t index) {
    llvm::Expected<OwnedCase> module = parseChunk(chunks[index], *context);
    if (!module)
      return wire::encode(
          FunctionOutputs{{.error = toString(module.takeError())}});
    FunctionOutputs outputs = runFunctionsIn(**module, options);
    hasUsedNpyFiles = usesNpyFiles(options) && !outputs.empty();
    return wire::encode(outputs);
  };
  bool anyBad = false, anyRun = false, anyStopped = false;
  auto print = [&](size_t index, TaskResult result) {
    if (const auto *death = std::get_if<Death>(&result)) {
      llvm::errs() << chunks[index].location() << ": error: "
                   << (death->isTimeout() ? "over the limit max-seconds: " : "")
                   << death->describe() << "\n";
      anyBad = true;
      return;
    }
    for (const FunctionOutput &output :
         wire::decode<FunctionOutputs>(std::get<std::string>(result))) {
      (llvm::outs() << output.printed).flush();
      llvm::errs() << output.error;
      anyBad |= !output.error.empty();
      anyRun |= output.error.empty();
      anyStopped |= output.isStopped;
    }
  };
  runInWorkers(
      {chunks.size(), interpret, print, [&] { return hasUsedNpyFiles; }},
      options.process);
  if (!anyBad && !anyRun)
    return llvm::createStringError(
        "'" + path + "' has no function" +
        (options.function.empty() ? " with a body" : " @" + options.function));
  return anyBad ? ExitBadInput : anyStopped ? ExitNothingChecked : ExitClean;
}

} // namespace foldcheck::harness
