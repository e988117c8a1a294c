// A file that a person keeps, of faults that should not fail a run:
//
//   format: 2
//   CAUSE | CONDITION | CASE-FILE [# comment or link]
//
// Case files are relative to the list. Format 1 has "SIGNATURE [CASE-FILE]",
// where a * stands for any text.

#ifndef FOLDCHECK_HARNESS_KNOWNFINDINGS_H
#define FOLDCHECK_HARNESS_KNOWNFINDINGS_H

#include "Finding.h"

namespace foldcheck::harness {

struct KnownEntry {
  /// The signatures that an entry of format 1 excuses.
  std::string pattern;
  std::string caseFile;
  std::string comment;
  /// Of format 2.
  std::string cause;
  std::optional<Condition> condition;
  /// As Finding's, of the saved case; or `unsteadySymptom`.
  std::string symptom;
  /// As Finding's, of the saved case.
  std::set<std::string> suspects;

  bool matches(const Finding &finding) const;
  /// As Finding's.
  std::string identity() const;
  /// Its line in format 2, with `caseFile` as it is.
  std::string str() const;
};

struct KnownFindings {
  static constexpr unsigned latestFormat = 2;

  static llvm::Expected<KnownFindings> read(llvm::StringRef path);
  /// `path` is for messages and for finding case files.
  static llvm::Expected<KnownFindings> parse(llvm::StringRef text,
                                             llvm::StringRef path);

  /// Completes the entries from their saved cases, as `read` does.
  void readSymptoms();

  const KnownEntry *find(const Finding &finding) const;
  bool isBySignature() const { return format == 1; }

  unsigned format = 1;
  std::vector<KnownEntry> entries;
};

/// The lines of a list, whichever way they end.
llvm::SmallVector<llvm::StringRef> linesOfList(llvm::StringRef text);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_KNOWNFINDINGS_H
