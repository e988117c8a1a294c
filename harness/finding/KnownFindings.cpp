#include "KnownFindings.h"

#include "../support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
using llvm::Twine;

namespace foldcheck::harness {

bool KnownEntry::matches(StringRef signature) const {
  std::optional<llvm::GlobPattern> glob =
      llvm::expectedToOptional(llvm::GlobPattern::create(pattern));
  return glob && glob->match(signature);
}

llvm::Expected<KnownFindings> KnownFindings::read(StringRef path) {
  llvm::Expected<std::string> text = readFile(path);
  return text ? parse(*text, path) : text.takeError();
}

llvm::Expected<KnownFindings> KnownFindings::parse(StringRef text,
                                                   StringRef path) {
  KnownFindings known;
  unsigned number = 0;
  for (StringRef line : llvm::split(text, text.contains('\n') ? '\n' : '\r')) {
    ++number;
    auto error = [&](const Twine &message) {
      return llvm::createStringError(path + ":" + Twine(number) + ": " +
                                     message);
    };
    auto [content, comment] = line.split('#');
    auto [pattern, caseFile] = llvm::getToken(content);
    caseFile = caseFile.trim();
    if (pattern.empty())
      continue;
    if (pattern.consume_front("format:")) {
      if ((pattern + caseFile).str() != std::to_string(format))
        return error("the list has format '" + pattern + caseFile +
                     "', and this release reads " + Twine(format));
      continue;
    }
    if (!llvm::all_of(pattern, [](char character) {
          return llvm::isAlnum(character) ||
                 StringRef("+-._*").contains(character);
        }))
      return error("expected a signature, such as my.mul-int-to-wider-wrong, "
                   "at the start of the line");
    llvm::SmallString<128> located;
    if (!caseFile.empty() && llvm::sys::path::is_relative(caseFile))
      located = llvm::sys::path::parent_path(path);
    if (!caseFile.empty())
      llvm::sys::path::append(located, caseFile);
    known.entries.push_back(
        {pattern.str(), located.c_str(), comment.trim().str()});
  }
  return known;
}

const KnownEntry *KnownFindings::find(StringRef signature) const {
  auto entry = llvm::find_if(entries, [&](const KnownEntry &entry) {
    return entry.matches(signature);
  });
  return entry == entries.end() ? nullptr : &*entry;
}

} // namespace foldcheck::harness
