// How a subject is named: on a command line, and in a file.

#ifndef FOLDCHECK_HARNESS_SUBJECT_SUBJECTSPEC_H
#define FOLDCHECK_HARNESS_SUBJECT_SUBJECTSPEC_H

#include "../ir/CaseHeader.h"
#include "../process/Wire.h"
#include "../support/Text.h"

namespace foldcheck::harness {

struct SubjectSpec {
  /// What goes inside builtin.module(...).
  std::string pipeline = "fold-exact";
  std::vector<std::string> plugins;
  /// An mlir-opt-like program; empty for the linked MLIR.
  std::string tool;
  std::vector<std::string> toolArguments;
  /// The libraries that the command line has loaded for the user's dialects.
  std::vector<std::string> dialectPlugins, semantics, aliases;
  /// The passes that give unknown ops their meaning, if any.
  std::string lowering;

  FOLDCHECK_WIRE(pipeline, plugins, tool, toolArguments, dialectPlugins,
                 semantics, aliases, lowering)

  /// Whether the pipeline is the fold suite alone, which must be bit-exact.
  bool isFoldExact() const;
  /// Whether running it needs no program or library, and can write no file.
  bool isHarmless() const;
  /// The pipeline without a func.func(...) around the whole of it.
  llvm::StringRef name() const;
  /// The flags of foldcheck that choose this subject, quoted for a shell.
  std::string flags() const;
  /// The stock command that runs it on a file, quoted for a shell.
  std::string command() const;

  /// The header of a case file that records this subject.
  CaseHeader header() const;
  /// The recorded subject, if there is one. It is not to be trusted.
  static std::optional<SubjectSpec> recordedIn(const CaseHeader &header);
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_SUBJECTSPEC_H
