// foldcheck corpus.

#ifndef FOLDCHECK_HARNESS_COMMANDS_CORPUS_H
#define FOLDCHECK_HARNESS_COMMANDS_CORPUS_H

#include "Commands.h"

namespace foldcheck::harness {

struct CorpusOptions {
  InputOptions input;
  /// Whether to cover only the subject's named patterns. Otherwise each kind of
  /// rewrite counts too, and each op and type, rewritten and declined.
  bool rulesOnly = false;
  /// How many generated cases to choose from, besides the files'.
  uint64_t generated = 0;
  /// Patterns that must fire on some case.
  std::vector<std::string> requiredRules;
};

/// Picks small passing cases that together do all that those at `paths` do. The
/// out folder's own cases are merged in, and those not picked are removed.
CommandResult runCorpus(const SessionOptions &options,
                        const CorpusOptions &corpus,
                        llvm::ArrayRef<std::string> paths);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_CORPUS_H
