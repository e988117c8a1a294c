#include "SubjectStep.h"

#include "llvm/ADT/StringExtras.h"

namespace foldcheck::harness {

std::string SubjectStep::cause() const {
  constexpr std::array prefixes = {"pattern:", "fold:", "pass:"};
  std::string plain;
  int depth = 0;
  for (char character : name) {
    depth += character == '<';
    if (depth == 0)
      plain += character;
    depth -= character == '>' && depth > 0;
  }
  if (size_t scope = plain.rfind("::"); scope != std::string::npos)
    plain.erase(0, scope + 2);
  for (char &character : plain)
    if (!llvm::isPrint(character) ||
        llvm::StringRef(" |#*").contains(character))
      character = '_';
  return prefixes[static_cast<size_t>(kind)] + plain;
}

} // namespace foldcheck::harness
