#include "Pipeline.h"

#include "llvm/ADT/Twine.h"

using llvm::StringRef;

namespace foldcheck::harness {

std::vector<std::string> partsOf(StringRef pipeline) {
  std::vector<std::string> parts;
  size_t start = 0;
  auto endPart = [&](size_t end) {
    if (StringRef part = pipeline.slice(start, end).trim(); !part.empty())
      parts.push_back(part.str());
    start = end + 1;
  };
  int depth = 0;
  char quote = 0;
  for (size_t index = 0; index < pipeline.size(); ++index) {
    char character = pipeline[index];
    if (quote)
      quote = character == quote ? '\0' : quote;
    else if (character == '"' || character == '\'')
      quote = character;
    else if (character == '(' || character == '{')
      ++depth;
    else if (character == ')' || character == '}')
      --depth;
    else if (character == ',' && depth == 0)
      endPart(index);
  }
  endPart(pipeline.size());
  return parts;
}

/// Where the parenthesis of "func.func(...)" is; npos for a pass.
static size_t openingOfNest(StringRef part) {
  size_t opening = part.find_first_of("({");
  return opening != StringRef::npos && part[opening] == '(' &&
                 part.ends_with(")")
             ? opening
             : StringRef::npos;
}

std::vector<std::string> passesOf(StringRef pipeline) {
  std::vector<std::string> passes;
  for (StringRef part : partsOf(pipeline)) {
    size_t opening = openingOfNest(part);
    if (opening == StringRef::npos) {
      passes.push_back(part.str());
      continue;
    }
    for (const std::string &inner :
         passesOf(part.drop_front(opening + 1).drop_back()))
      passes.push_back((part.take_front(opening + 1) + inner + ")").str());
  }
  return passes;
}

StringRef nameOfPass(StringRef pass) {
  for (size_t opening = 0; (opening = openingOfNest(pass)) != StringRef::npos;)
    pass = pass.drop_front(opening + 1).drop_back();
  return pass.split('{').first.trim();
}

} // namespace foldcheck::harness
