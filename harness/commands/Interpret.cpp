#include "Commands.h"

#include <foldcheck/generators/Inputs.h>

using namespace mlir;

namespace foldcheck::harness {

constexpr int64_t mostElementsPrinted = 1024;

/// Prints one run of the function. Returns whether it gave values.
static bool printRun(func::FuncOp function, const JudgeOptions &options,
                     raw_ostream &stream) {
  stream << "@" << function.getSymName() << "\n";
  OwnedCase module = extractCase(function);
  oracle::Outcome<Tensors> values =
      generators::InputDrawer(entryOf(*module),
                              generators::InputDrawer::Pins::Keep, options.seed,
                              options.limits)
          .next();
  if (values) {
    for (auto [index, input] : llvm::enumerate(*values))
      stream << "  %arg" << index << " = "
             << formatTensor(input, mostElementsPrinted, /*withBits=*/true)
             << " : " << function.getArgumentTypes()[index] << "\n";
    values = runCase(*module, Tensors(*values), {options.limits});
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
  for (auto [index, type] : llvm::enumerate(function.getResultTypes()))
    stream << "  result " << index << " = "
           << formatTensor((*values)[index], mostElementsPrinted,
                           /*withBits=*/true)
           << " : " << type << "\n";
  return true;
}

CommandResult runInterpreter(const InterpretOptions &options, StringRef path) {
  std::vector<Chunk> chunks;
  if (llvm::Error error = readChunks(path, options.input).moveInto(chunks))
    return error;
  std::erase_if(chunks, [](const Chunk &chunk) { return chunk.expectsError; });
  std::unique_ptr<MLIRContext> context = makeContext();

  // Each function's report has its text as the reason.
  auto interpret = [&](size_t index) {
    llvm::Expected<OwnedCase> module = parseChunk(chunks[index], *context);
    if (!module)
      return encodeReports({{.inputError = toString(module.takeError())}});
    CaseReports reports;
    for (func::FuncOp function : functionsIn(**module)) {
      if (!options.function.empty() &&
          function.getSymName() != options.function)
        continue;
      CaseReport &report = reports.emplace_back();
      llvm::raw_string_ostream stream(report.reason);
      report.verdict = printRun(function, options.judge, stream)
                           ? Verdict::Exact
                           : Verdict::Unsupported;
    }
    return encodeReports(reports);
  };
  bool anyBad = false, anyRun = false, anyStopped = false;
  auto print = [&](size_t index, TaskResult result) {
    const auto *death = std::get_if<Death>(&result);
    CaseReports reports =
        death ? CaseReports{{.inputError = chunks[index].location() +
                                           ": error: " + death->describe() +
                                           "\n"}}
              : decodeReports(std::get<std::string>(result));
    for (const CaseReport &report : reports) {
      (llvm::outs() << report.reason).flush();
      llvm::errs() << report.inputError;
      anyBad |= !report.inputError.empty();
      anyRun |= report.inputError.empty();
      anyStopped |= report.verdict == Verdict::Unsupported;
    }
  };
  runInWorkers({chunks.size(), interpret, print}, options.process);
  if (!anyBad && !anyRun)
    return llvm::createStringError(
        "'" + path + "' has no function" +
        (options.function.empty() ? " with a body" : " @" + options.function));
  return anyBad ? ExitBadInput : anyStopped ? ExitNothingChecked : ExitClean;
}

} // namespace foldcheck::harness
