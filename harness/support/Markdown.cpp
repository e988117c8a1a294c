#include "Markdown.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace foldcheck::harness {

static std::string fenceAround(StringRef text, size_t shortest) {
  std::string fence(shortest, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

std::string markdownCode(StringRef text) {
  std::string line = llvm::join(
      llvm::split(llvm::join(llvm::split(text, '|'), "\\|"), '\n'), " ");
  std::string fence = fenceAround(line, 1);
  StringRef padding = fence.size() > 1 ? " " : "";
  return (fence + padding + line + padding + fence).str();
}

std::string markdownBlock(StringRef text, StringRef language) {
  std::string fence = fenceAround(text, 3);
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n").str();
}

} // namespace foldcheck::harness
