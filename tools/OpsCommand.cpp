#include "SharedFlags.h"

#include <foldcheck/folders/FoldExact.h>

namespace foldcheck::tool {

static CommandResult listOps() {
  FormatFlags flags;
  LibraryFlags libraries;
  parseCommandLine();
  std::vector<llvm::StringRef> folded;
  for (const folders::RuleInfo &rule : folders::allRules())
    folded.push_back(rule.op);
  using harness::ListFormat;
  return harness::runOps(folded, flags.json       ? ListFormat::Json
                                 : flags.markdown ? ListFormat::Markdown
                                                  : ListFormat::Text);
}

static const Command
    opsCommand("ops", "List what is interpreted, generated and folded",
               "foldcheck ops --json", listOps);

} // namespace foldcheck::tool
