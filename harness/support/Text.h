// Text on its way to a shell, to JSON or to a person.

#ifndef FOLDCHECK_HARNESS_SUPPORT_TEXT_H
#define FOLDCHECK_HARNESS_SUPPORT_TEXT_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

namespace foldcheck::harness {

/// Quotes `word` for a POSIX shell, if it needs that.
std::string shellQuote(llvm::StringRef word);

/// JSON is UTF-8; a path or a tool's output may not be.
llvm::json::Value textToJSON(llvm::StringRef text);

/// Parses a stored record. LLVM's parser recurses, so deep nests are refused.
llvm::Expected<llvm::json::Value> parseStoredJSON(llvm::StringRef text);

template <typename T>
llvm::Expected<T> parseStored(llvm::StringRef text, const char *rootName) {
  llvm::Expected<llvm::json::Value> value = parseStoredJSON(text);
  if (!value)
    return value.takeError();
  llvm::json::Path::Root root(rootName);
  T result;
  if (!fromJSON(*value, result, root))
    return root.getError();
  return result;
}

/// "1 case", "2,000 cases"
std::string counted(int64_t count, llvm::StringRef noun);

/// Whether the user has asked for no colours.
bool lacksColor();

/// Start a line of standard error with "foldcheck: error: ", and so on.
llvm::raw_ostream &printError();
llvm::raw_ostream &printWarning();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUPPORT_TEXT_H
