// Writes HTML and XML. Names are literals and all else is escaped, so no text
// from a run can become markup.

#ifndef FOLDCHECK_HARNESS_REPORT_MARKUP_H
#define FOLDCHECK_HARNESS_REPORT_MARKUP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"

namespace foldcheck::harness::report {

class Markup {
public:
  using Attributes =
      llvm::ArrayRef<std::pair<llvm::StringLiteral, std::string>>;

  /// An element that holds what `content` writes.
  void nest(llvm::StringLiteral tag, Attributes attributes,
            llvm::function_ref<void()> content);
  /// An element that holds text.
  void leaf(llvm::StringLiteral tag, Attributes attributes,
            const llvm::Twine &content = "");
  /// An HTML element that the reader can open and close.
  void fold(bool isOpen, llvm::function_ref<void()> content);
  void text(const llvm::Twine &content);
  void literal(llvm::StringLiteral markup) { output += markup; }

  const std::string &str() const { return output; }

private:
  std::string output;
};

/// "12,345"
std::string withCommas(int64_t number);

} // namespace foldcheck::harness::report

#endif // FOLDCHECK_HARNESS_REPORT_MARKUP_H
