#include "Commands.h"
#include "FileWork.h"

using namespace mlir;

namespace foldcheck::harness {

/// The function's name, after those of the modules around it.
static std::string qualifiedName(func::FuncOp function) {
  std::string name = function.getSymName().str();
  for (auto module = function->getParentOfType<ModuleOp>(); module;
       module = module->getParentOfType<ModuleOp>())
    name.insert(0, (module.getSymName().value_or("") + "::").str());
  return name;
}

static CaseReports compareModules(ModuleOp before, ModuleOp after,
                                  const Bench &bench) {
  // Unnamed modules may repeat a name; namesakes pair up in order.
  llvm::StringMap<SmallVector<func::FuncOp, 1>> counterparts;
  SmallVector<func::FuncOp> later = functionsIn(after);
  for (func::FuncOp function : llvm::reverse(later))
    counterparts[qualifiedName(function)].push_back(function);
  CaseReports reports;
  SymbolTableCollection tables;
  for (func::FuncOp function : functionsIn(before)) {
    auto &namesakes = counterparts[qualifiedName(function)];
    SubjectResult output = SubjectResult::fail(
        function.isPublic() ? Verdict::InvalidIr : Verdict::Unsupported,
        ("@" + function.getSymName() + " is not in the second file").str());
    if (!namesakes.empty())
      output = {extractCase(namesakes.pop_back_val(), tables)};
    OwnedCase source = extractCase(function, tables);
    // The user says that the two are versions of one function.
    if (std::optional<std::string> change =
            output.folded ? findChangeOfType(*source, *output.folded)
                          : std::nullopt)
      output = SubjectResult::fail(Verdict::InvalidIr, *change);
    reports.push_back(reportAsIs(
        *source,
        judgeOutput(*source, std::move(output), nullptr, bench.options),
        bench));
  }
  return reports;
}

CommandResult runCompare(const SessionOptions &options,
                         const InputOptions &input, StringRef before,
                         StringRef after) {
  std::vector<Chunk> first, second;
  if (llvm::Error error = readChunks(before, input).moveInto(first))
    return error;
  if (llvm::Error error = readChunks(after, input).moveInto(second))
    return error;
  if (first.size() != second.size())
    return llvm::createStringError(llvm::formatv(
        "'{0}' has {1} chunks between // ----- lines, and '{2}' has {3}",
        before, first.size(), after, second.size()));
  std::vector<Chunk> sources, outputs;
  for (auto [source, output] : llvm::zip(first, second))
    if (!source.expectsError) {
      sources.push_back(std::move(source));
      outputs.push_back(std::move(output));
    }

  // The subject has run already.
  RunnerOptions noPasses = options.runner;
  if (noPasses.subject.lowering.empty())
    noPasses.subject = {};
  noPasses.subject.pipeline = "";
  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(noPasses).moveInto(runner))
    return error;
  Session session("compare", options);
  session.record.subject = after;
  if (llvm::Error error = session.open())
    return error;
  judgeChunks(
      session, *runner, sources,
      [&](size_t index, ModuleOp module, const Bench &bench) -> TaskReport {
        llvm::Expected<OwnedCase> output =
            parseChunk(outputs[index], bench.context);
        if (!output)
          return {.inputError = toString(output.takeError())};
        return {compareModules(module, **output, bench)};
      });
  return session.finish();
}

} // namespace foldcheck::harness
