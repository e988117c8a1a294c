// Keeps text text in Markdown.

#ifndef FOLDCHECK_HARNESS_MARKDOWN_H
#define FOLDCHECK_HARNESS_MARKDOWN_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace foldcheck::harness {

/// An inline code span, safe in a table cell too.
std::string markdownCode(llvm::StringRef text);

/// A fenced block that its content cannot close.
std::string markdownBlock(llvm::StringRef text, llvm::StringRef language = "");

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_MARKDOWN_H
