#include "CaseHeader.h"

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

constexpr StringLiteral formatKey = "foldcheck-case";

llvm::Expected<CaseHeader> CaseHeader::parse(StringRef text) {
  CaseHeader header;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (line.empty())
      continue;
    if (!line.consume_front("//"))
      break;
    line = line.ltrim();
    StringRef key = line.take_while([](char character) {
      return llvm::isLower(character) || character == '-';
    });
    StringRef value = line.drop_front(key.size());
    if (key.empty() || !value.consume_front(":"))
      continue;
    // Further spaces are the indentation of quoted IR.
    value.consume_front(" ");
    header.add(key, value);
  }
  for (const std::string &version : header.getAll(formatKey))
    if (StringRef(version).trim() != std::to_string(format))
      return llvm::createStringError("the case has format '" + version +
                                     "', and this release reads " +
                                     Twine(format) + ": use a newer foldcheck");
  return header;
}

CaseHeader CaseHeader::fresh() {
  CaseHeader header;
  header.add(formatKey, std::to_string(format));
  return header;
}

void CaseHeader::add(StringRef key, StringRef value) {
  std::string line = value.str();
  std::ranges::replace_if(
      line,
      [](char character) { return character == '\n' || character == '\r'; },
      ' ');
  entries.emplace_back(key, std::move(line));
}

void CaseHeader::addLines(StringRef key, StringRef text) {
  for (StringRef line : llvm::split(text, '\n'))
    if (!line.empty())
      add(key, line);
}

StringRef CaseHeader::get(StringRef key) const {
  for (const auto &entry : entries)
    if (entry.first == key)
      return StringRef(entry.second).trim();
  return "";
}

std::vector<std::string> CaseHeader::getAll(StringRef key) const {
  std::vector<std::string> values;
  for (const auto &entry : entries)
    if (entry.first == key)
      values.push_back(entry.second);
  return values;
}

std::string CaseHeader::str() const {
  std::string text;
  for (const auto &[key, value] : entries)
    text.append("// ").append(key).append(": ").append(value).push_back('\n');
  return text;
}

} // namespace foldcheck::harness
