#include "Report.h"

#include "../report/Digest.h"
#include "../run/Summary.h"

#include "llvm/ADT/StringExtras.h"

namespace foldcheck::harness {

static void printDigest(const report::Digest &digest) {
  using Status = report::Item::Status;
  for (const std::string &error : digest.errors)
    printError() << error << "\n";
  for (const std::string &warning : digest.warnings)
    printWarning() << warning << "\n";
  for (const report::Fault &fault : digest.newFaults()) {
    const Finding &finding = fault.front()->finding;
    llvm::outs() << "new: " << finding.description.headline << "\n";
    if (finding.condition)
      llvm::outs() << "  " << finding.identity() << "\n";
    for (const report::Item *item : fault)
      llvm::outs() << "  " << item->replayCommand() << "\n";
  }
  for (const report::NightStep *step : digest.failedSteps())
    llvm::outs() << step->outcome << ": " << labelOf(*step) << "\n";
  llvm::outs() << llvm::formatv(
      "{0}; {1} known, {2} fixed; {3:N} of {4:N} cases rewritten and judged\n",
      digest.headline(), digest.itemsWith(Status::Known).size(),
      digest.itemsWith(Status::Fixed).size(), digest.total.checked(),
      digest.total.cases());
}

CommandResult runReport(llvm::ArrayRef<std::string> folders,
                        llvm::StringRef outFolder) {
  report::History history = report::readHistory(folders);
  if (history.nights.empty()) {
    for (const std::string &damage : history.damage)
      printError() << damage << "\n";
    return llvm::createStringError("no run record (runs/*.json) under " +
                                   llvm::join(folders, ", "));
  }
  report::Digest digest(history);
  printDigest(digest);
  std::string page = (outFolder + "/index.html").str();
  if (llvm::Error error = writeFile(page, writePage(digest)))
    return error;
  if (llvm::Error error =
          writeFile((outFolder + "/junit.xml").str(), writeJunit(digest)))
    return error;
  llvm::outs() << "report: " << page << "\n";
  return digest.exitCode();
}

} // namespace foldcheck::harness
