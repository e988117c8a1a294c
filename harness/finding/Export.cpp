#include "Export.h"

#include "../support/Markdown.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

std::string versionText() {
  return "foldcheck " FOLDCHECK_VERSION " (MLIR " LLVM_VERSION_STRING ")";
}

static std::string replaced(StringRef text, StringRef old, StringRef with) {
  return llvm::join(llvm::split(text, old), with);
}

/// lit and FileCheck take a keyword and a colon for a directive anywhere in a
/// line. `colon` replaces each such colon.
static std::string withoutDirectives(StringRef text, StringRef colon) {
  static const llvm::Regex keyword(
      "(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE|COM|"
      "CHECK[-A-Z0-9{}]*)$");
  std::string safe;
  for (StringRef rest = text; !rest.empty();) {
    StringRef before = rest.take_front(rest.find(':'));
    safe += before;
    constexpr size_t longestKeyword = 32;
    if (before.size() < rest.size())
      safe += keyword.match(before.take_back(longestKeyword)) ? colon : ":";
    rest = rest.substr(before.size() + 1);
  }
  return safe;
}

/// A FileCheck pattern for the whole body of the faulty function.
static std::string patternOfOutput(StringRef output) {
  SmallVector<std::string> lines;
  bool isInEntry = false;
  for (StringRef line : llvm::split(output, '\n')) {
    if (isInEntry && line.starts_with("}"))
      break;
    if (isInEntry) {
      // Doubled brackets and braces are FileCheck's own.
      std::string literal = replaced(line.trim(), "{", "{{[{]}}");
      literal = replaced(literal, "[[", "{{\\[\\[}}");
      lines.push_back(withoutDirectives(literal, "{{:}}"));
    }
    isInEntry |= line.ltrim().starts_with("func.func @");
  }
  return "{{[{][[:space:]]+}}" + llvm::join(lines, "{{[[:space:]]+}}");
}

static std::string detailsOf(const Finding &finding) {
  std::string details;
  llvm::raw_string_ostream stream(details);
  printDetails(finding.description, stream);
  return details;
}

std::string exportAsLitTest(const Finding &finding) {
  auto forLit = [](StringRef command) {
    return replaced(replaced(command, "%", "%%"), "\n", " ");
  };
  // The second run of the tool fails on output that does not parse or verify.
  Finding reader = finding;
  reader.subject.pipeline = "";
  reader.subject.plugins.clear();
  std::string test = "// RUN: " + forLit(finding.command()) + " %s | " +
                     forLit(reader.command()) + " | FileCheck %s\n\n";

  std::string comment = "Guards against: " + finding.description.headline +
                        "\n" + detailsOf(finding);
  for (StringRef line : llvm::split(StringRef(comment).rtrim(), '\n'))
    test += "// " + withoutDirectives(line, " -") + "\n";

  StringRef signature = StringRef(finding.text).split("func.func @").second;
  test += "\n// CHECK-LABEL: func.func @" +
          signature
              .take_while([](char character) {
                return llvm::isAlnum(character) || character == '_';
              })
              .str() +
          "\n";
  if (!isBreakdown(finding.verdict))
    test += "// CHECK-NOT: " + patternOfOutput(finding.foldedText) + "\n";
  return test + withoutDirectives(finding.text, "\\3A");
}

std::string exportAsIssue(const Finding &finding) {
  const SubjectSpec &subject = finding.subject;
  std::string issue = "# " + markdownCode(subject.pipeline) + ": " +
                      markdownCode(finding.description.headline) + "\n\n";
  issue += "Found by " + versionText();
  if (!subject.tool.empty())
    issue += ", running " + markdownCode(subject.tool) + " with its own MLIR";
  issue +=
      finding.inSpecification
          ? ". The types and shapes are within the specification.\n\n"
          : ". The verifier accepts these types and shapes; the specification "
            "does not list them.\n\n";
  issue += "## To reproduce\n\nSave this as `case.mlir`. A `foldcheck.input` "
           "attribute only notes the argument value that shows the fault.\n\n" +
           markdownBlock(finding.text, "mlir") + "\n" +
           markdownBlock(finding.command() + " case.mlir", "sh");
  if (!finding.foldedText.empty())
    issue += "\n## Output\n\n" + markdownBlock(finding.foldedText, "mlir");
  issue += "\n## What is wrong\n\n" + markdownBlock(detailsOf(finding));
  if (isBreakdown(finding.verdict))
    issue += "\nThe input verifies, so the pass must end and give valid IR.\n";
  return issue;
}

} // namespace foldcheck::harness
