#include "KnownFindings.h"

#include "../subject/Pipeline.h"
#include "../support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using llvm::createStringError;
using llvm::StringRef;
using llvm::Twine;

namespace foldcheck::harness {

/// One form of a fault may be pinned on a pattern, and another only on its
/// pass.
static bool mayHaveCauseOf(const Finding &finding, const KnownEntry &entry) {
  if (finding.cause == entry.cause)
    return true;
  if (StringRef(finding.cause).starts_with("pass:"))
    return finding.suspects().contains(entry.cause);
  StringRef pass = entry.cause;
  if (!pass.consume_front("pass:"))
    return false;
  if (!finding.pass.empty())
    return finding.pass == pass && entry.suspects.contains(finding.cause);
  // A pass that corrupts memory dies in whatever step comes next.
  return entry.symptom == unsteadySymptom &&
         llvm::is_contained(
             llvm::map_range(passesOf(finding.subject.pipeline), nameOfPass),
             pass);
}

bool KnownEntry::matches(const Finding &finding) const {
  if (condition)
    return mayHaveCauseOf(finding, *this) &&
           finding.isFormOf(cause, *condition, symptom);
  std::optional<llvm::GlobPattern> glob =
      llvm::expectedToOptional(llvm::GlobPattern::create(pattern));
  return glob && glob->match(finding.signature);
}

std::string KnownEntry::identity() const {
  return condition ? cause + " " + condition->str() : pattern;
}

std::string KnownEntry::str() const {
  return cause + " | " + condition.value_or(Condition()).str() + " | " +
         caseFile + (comment.empty() ? "" : " # " + comment);
}

llvm::Expected<KnownFindings> KnownFindings::read(StringRef path) {
  llvm::Expected<std::string> text = readFile(path);
  llvm::Expected<KnownFindings> known =
      text ? parse(*text, path) : text.takeError();
  if (known)
    known->readSymptoms();
  return known;
}

void KnownFindings::readSymptoms() {
  // A run reports the cases that it cannot read when it replays them.
  for (KnownEntry &entry : entries)
    if (entry.condition)
      if (auto text = llvm::expectedToOptional(readFile(entry.caseFile)))
        if (auto header = llvm::expectedToOptional(CaseHeader::parse(*text)))
          if (auto saved = Finding::fromFile(*header, "");
              saved && (saved->cause.empty() || saved->cause == entry.cause)) {
            entry.symptom =
                saved->isUnrepeatable() || !header->get("unsteady").empty()
                    ? unsteadySymptom.str()
                    : saved->symptom();
            entry.suspects = saved->suspects();
          }
}

static llvm::Expected<KnownEntry> parseBySignature(StringRef content) {
  auto [pattern, caseFile] = llvm::getToken(content);
  if (!llvm::all_of(pattern, [](char character) {
        return llvm::isAlnum(character) ||
               StringRef("+-._*").contains(character);
      }))
    return createStringError(
        content.contains('|')
            ? "an entry of format 2 needs the line 'format: 2' before it"
            : "expected a signature, such as tosa.mul-int-to-wider-wrong, at "
              "the start of the line");
  return KnownEntry{pattern.str(), caseFile.trim().str()};
}

static llvm::Expected<KnownEntry> parseByCause(StringRef content) {
  auto [cause, rest] = content.split('|');
  auto [condition, caseFile] = rest.split('|');
  KnownEntry entry{.caseFile = caseFile.trim().str(),
                   .cause = cause.trim().str(),
                   .condition = Condition::parse(condition.trim())};
  StringRef kind = cause.split(':').first;
  if (entry.caseFile.empty() ||
      (kind != "pattern" && kind != "fold" && kind != "pass"))
    return createStringError("expected CAUSE | CONDITION | CASE-FILE, as "
                             "'foldcheck known add' writes it");
  if (cause.contains('*') || condition.contains('*'))
    return createStringError("format 2 has no wildcards");
  if (!entry.condition)
    return createStringError("expected a condition as a finding gives it, "
                             "such as 'needs float operands'");
  return entry;
}

llvm::SmallVector<StringRef> linesOfList(StringRef text) {
  llvm::SmallVector<StringRef> lines;
  text.rtrim().split(lines, text.contains('\n') ? '\n' : '\r');
  for (StringRef &line : lines)
    line = line.rtrim();
  return lines;
}

llvm::Expected<KnownFindings> KnownFindings::parse(StringRef text,
                                                   StringRef path) {
  KnownFindings known;
  unsigned number = 0;
  for (StringRef line : linesOfList(text)) {
    ++number;
    auto error = [&](const Twine &message) {
      return createStringError(path + ":" + Twine(number) + ": " + message);
    };
    auto [content, comment] = line.split('#');
    if (content = content.trim(); content.empty())
      continue;
    if (content.consume_front("format:")) {
      unsigned before = known.format;
      if (!llvm::to_integer(content.trim(), known.format, 10) ||
          known.format < 1 || known.format > latestFormat)
        return error("the list has format '" + content.trim() +
                     "', and this release reads 1 to " + Twine(latestFormat));
      if (known.format != before && !known.entries.empty())
        return error("a list has one format for all its entries");
      continue;
    }
    llvm::Expected<KnownEntry> entry = known.isBySignature()
                                           ? parseBySignature(content)
                                           : parseByCause(content);
    if (!entry)
      return error(toString(entry.takeError()));
    if (!entry->caseFile.empty() &&
        llvm::sys::path::is_relative(entry->caseFile)) {
      llvm::SmallString<128> located = llvm::sys::path::parent_path(path);
      llvm::sys::path::append(located, entry->caseFile);
      entry->caseFile = located.str();
    }
    entry->comment = comment.trim();
    known.entries.push_back(std::move(*entry));
  }
  return known;
}

const KnownEntry *KnownFindings::find(const Finding &finding) const {
  auto entry = llvm::find_if(
      entries, [&](const KnownEntry &entry) { return entry.matches(finding); });
  return entry == entries.end() ? nullptr : &*entry;
}

} // namespace foldcheck::harness
