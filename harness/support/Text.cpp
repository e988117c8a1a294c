#include "Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace foldcheck::harness {

std::string shellQuote(StringRef word) {
  auto isPlain = [](char character) {
    return llvm::isAlnum(character) ||
           StringRef("+,-./:=@_").contains(character);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

llvm::json::Value textToJSON(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

bool lacksColor() {
  return !llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
}

raw_ostream &printError() {
  return WithColor::error(llvm::errs(), "foldcheck", lacksColor());
}

raw_ostream &printWarning() {
  return WithColor::warning(llvm::errs(), "foldcheck", lacksColor());
}

llvm::Expected<llvm::json::Value> parseStoredJSON(llvm::StringRef text) {
  constexpr int deepest = 100;
  int depth = 0;
  bool inString = false;
  for (size_t index = 0; index < text.size(); ++index) {
    char character = text[index];
    inString ^= character == '"';
    if (inString)
      index += character == '\\';
    else if (character == ']' || character == '}')
      --depth;
    else if ((character == '[' || character == '{') && ++depth > deepest)
      return llvm::createStringError("the JSON is nested too deeply");
  }
  return llvm::json::parse(text);
}

std::string counted(int64_t count, StringRef noun) {
  return formatv("{0:N} {1}{2}", count, noun, count == 1 ? "" : "s");
}

} // namespace foldcheck::harness
