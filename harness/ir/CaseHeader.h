// The `// key: value` comments at the top of a case file.

#ifndef FOLDCHECK_HARNESS_CASEHEADER_H
#define FOLDCHECK_HARNESS_CASEHEADER_H

#include "llvm/Support/Error.h"

#include <vector>

namespace foldcheck::harness {

class CaseHeader {
public:
  static constexpr unsigned format = 1;

  /// Fails on a format from a later release. Text without a header has no keys.
  static llvm::Expected<CaseHeader> parse(llvm::StringRef text);
  /// A header that names its format, and nothing else.
  static CaseHeader fresh();

  /// Line breaks in `value` become spaces.
  void add(llvm::StringRef key, llvm::StringRef value);
  /// One entry for each line of `text`.
  void addLines(llvm::StringRef key, llvm::StringRef text);

  /// The first value of the key, or an empty one.
  llvm::StringRef get(llvm::StringRef key) const;
  std::vector<std::string> getAll(llvm::StringRef key) const;
  std::string str() const;

private:
  std::vector<std::pair<std::string, std::string>> entries;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_CASEHEADER_H
