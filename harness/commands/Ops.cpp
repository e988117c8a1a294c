#include "../subject/Passes.h"
#include "Commands.h"

#include <foldcheck/oracle/Traits.h>

#include <set>

using namespace mlir;

namespace foldcheck::harness {

/// All ops of the dialects that count, and whatever else is interpreted.
static std::set<std::string> listedOps() {
  std::set<std::string> names;
  std::unique_ptr<MLIRContext> context = makeContext();
  for (RegisteredOperationName op : context->getRegisteredOperations())
    if (oracle::traitsOfDialect(op.getDialectNamespace()).isCounted)
      names.insert(op.getStringRef().str());
  for (StringRef op : oracle::interpretedOps())
    names.insert(op.str());
  return names;
}

CommandResult runOps(ArrayRef<StringRef> foldedOps, ListFormat format) {
  std::vector<StringRef> generated = generators::generatedOps();
  const char *layout = format == ListFormat::Markdown
                           ? "| {0} | {1} | {2} | {3} |\n"
                           : "{0,-30} {1,-12} {2,-10} {3}\n";
  std::string table =
      llvm::formatv(layout, "op", "interpreted", "generated", "folded");
  if (format == ListFormat::Markdown)
    table += "|---|---|---|---|\n";
  llvm::json::Array ops;
  for (const std::string &name : listedOps()) {
    bool isInterpreted = oracle::isInterpreted(name);
    bool isGenerated = llvm::is_contained(generated, name);
    bool isFolded = llvm::is_contained(foldedOps, name);
    ops.push_back(llvm::json::Object{{"name", name},
                                     {"interpreted", isInterpreted},
                                     {"generated", isGenerated},
                                     {"folded", isFolded}});
    auto mark = [](bool is) { return is ? "yes" : "-"; };
    table += llvm::formatv(layout, name, mark(isInterpreted), mark(isGenerated),
                           mark(isFolded));
  }
  if (format == ListFormat::Json)
    table = llvm::formatv("{0:2}\n", llvm::json::Value(llvm::json::Object{
                                         {"format", 1},
                                         {"ops", std::move(ops)},
                                         {"passes", stockPasses()}}));
  llvm::outs() << table;
  return ExitClean;
}

} // namespace foldcheck::harness
