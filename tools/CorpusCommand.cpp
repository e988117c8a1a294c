#include "SharedFlags.h"

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/harness/commands/Corpus.h>

namespace foldcheck::tool {

static CommandResult minimiseCorpus() {
  SubjectFlags flags;
  flags.out.setDescription("Merge into this corpus, and minimise it");
  for (cl::Option *unused : std::initializer_list<cl::Option *>{
           &flags.json, &flags.markdown, &flags.known, &flags.baselineTool})
    unused->removeArgument();
  Flag<bool> rules("rules",
                   cl::desc("Keep only a case for each named rule, and fail "
                            "if a rule of fold-exact has none"));
  NumberFlag<uint64_t> generate("generate", 0,
                                "Generated cases to choose from as well");
  ListFlag paths(cl::Positional, cl::OneOrMore,
                 cl::desc("<file or folder>..."));
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  harness::CorpusOptions corpus{flags.input(), rules, generate};
  if (rules && options->runner.subject.isFoldExact())
    for (const folders::RuleInfo &rule : folders::allRules())
      corpus.requiredRules.push_back(rule.name.str());
  return harness::runCorpus(*options, corpus, paths);
}

static const Command
    corpusCommand("corpus", "Merge and minimise cases for the fuzz targets",
                  "foldcheck corpus shard-0/corpus/suite mine.mlir --out=suite",
                  minimiseCorpus);

} // namespace foldcheck::tool
