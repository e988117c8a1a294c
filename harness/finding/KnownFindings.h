// A file that a person keeps, of findings that should not fail a run:
//
//   format: 1
//   SIGNATURE [CASE-FILE] [# comment or link]
//
// A * in a signature stands for any text. Case files are relative to the list.

#ifndef FOLDCHECK_HARNESS_KNOWNFINDINGS_H
#define FOLDCHECK_HARNESS_KNOWNFINDINGS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace foldcheck::harness {

struct KnownEntry {
  std::string pattern;
  std::string caseFile;
  std::string comment;

  bool matches(llvm::StringRef signature) const;
};

struct KnownFindings {
  static constexpr unsigned format = 1;

  static llvm::Expected<KnownFindings> read(llvm::StringRef path);
  /// `path` is for messages and for finding case files.
  static llvm::Expected<KnownFindings> parse(llvm::StringRef text,
                                             llvm::StringRef path);

  const KnownEntry *find(llvm::StringRef signature) const;

  std::vector<KnownEntry> entries;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_KNOWNFINDINGS_H
