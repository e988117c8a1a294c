#include "Markup.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace foldcheck::harness::report {

void Markup::text(const llvm::Twine &content) {
  std::string valid = content.str();
  if (!llvm::json::isUTF8(valid))
    valid = llvm::json::fixUTF8(valid);
  // XML has no way to write U+FFFE, U+FFFF and most control characters.
  constexpr llvm::StringLiteral replacement = "\uFFFD";
  for (llvm::StringRef rest = valid; !rest.empty();) {
    if (rest.consume_front("\uFFFE") || rest.consume_front("\uFFFF")) {
      output += replacement;
      continue;
    }
    unsigned char byte = rest.front();
    rest = rest.drop_front();
    if (llvm::StringRef("<>&\"'\r").contains(byte))
      output += "&#" + std::to_string(byte) + ";";
    else if (byte < ' ' && byte != '\n' && byte != '\t')
      output += replacement;
    else
      output += byte;
  }
}

void Markup::nest(llvm::StringLiteral tag, Attributes attributes,
                  llvm::function_ref<void()> content) {
  output.append("<").append(tag);
  for (const auto &[name, value] : attributes) {
    output.append(" ").append(name).append("=\"");
    text(value);
    output += '"';
  }
  output += '>';
  content();
  output.append("</").append(tag).append(">");
}

void Markup::leaf(llvm::StringLiteral tag, Attributes attributes,
                  const llvm::Twine &content) {
  nest(tag, attributes, [&] { text(content); });
}

void Markup::fold(bool isOpen, llvm::function_ref<void()> content) {
  output += isOpen ? "<details open>" : "<details>";
  content();
  output += "</details>\n";
}

std::string withCommas(int64_t number) {
  return llvm::formatv("{0:N}", number);
}

} // namespace foldcheck::harness::report
