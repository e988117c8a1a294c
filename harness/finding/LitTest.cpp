// A finding as a test for lit and FileCheck.

#include "../ir/Fragment.h"
#include "Export.h"

#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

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

/// Doubled brackets and braces are FileCheck's own.
static std::string literalPattern(StringRef text) {
  std::string literal = replaced(text, "{{", "{{[{][{]}}");
  return withoutDirectives(replaced(literal, "[[", "{{\\[\\[}}"), "{{:}}");
}

/// The entry of a printed case, from its signature to its last op.
static SmallVector<StringRef> linesOfEntry(StringRef text) {
  SmallVector<StringRef> lines;
  for (StringRef line : llvm::split(text, '\n')) {
    if (!lines.empty() && line.starts_with("}"))
      break;
    if (!lines.empty() || line.ltrim().starts_with("func.func @"))
      lines.push_back(line.trim());
  }
  return lines;
}

static std::string checkAgainstOutput(StringRef output) {
  std::string pattern = "// CHECK-NOT: {{[{]}}";
  for (StringRef line : llvm::drop_begin(linesOfEntry(output)))
    // A brace at the end of a line would run into the next pattern's.
    pattern += "{{[[:space:]]+}}" + literalPattern(line.rtrim('{')) +
               (line.ends_with("{") ? "{{[{]}}" : "");
  return pattern + "\n";
}

/// Puts the right value in the place of each result that a constant can hold.
static void foldResults(ModuleOp module) {
  func::FuncOp entry = entryOf(module);
  Trace trace = tracePinned(module, {});
  auto builder = OpBuilder::atBlockBegin(&entry.front());
  for (OpOperand &result : entry.front().getTerminator()->getOpOperands()) {
    const Tensor *value = trace.valueOf(result.get());
    if (value && isConstantExpression(result.get()))
      if (Value constant =
              buildConstantOfType(builder, *value, result.get().getType(),
                                  result.get().getDefiningOp()))
        result.set(constant);
  }
  // Folding leaves one of each constant, and nothing unused.
  DenseMap<std::pair<Attribute, Type>, Operation *> constants;
  for (Operation &op : entry.front())
    if (Attribute value; matchPattern(&op, m_Constant(&value)))
      if (auto [first, isNew] =
              constants.try_emplace({value, op.getResult(0).getType()}, &op);
          !isNew)
        op.replaceAllUsesWith(first->second);
  for (Operation &op : llvm::make_early_inc_range(llvm::reverse(entry.front())))
    if (isOpTriviallyDead(&op))
      op.erase();
}

/// The line as a pattern, with a variable for each value. With `anyOrder`,
/// operands match any value.
static std::string patternOfLine(StringRef line, bool anyOrder,
                                 llvm::StringMap<std::string> &variables) {
  static const llvm::Regex value("%[A-Za-z0-9_$.-]+");
  std::string pattern;
  for (SmallVector<StringRef, 1> match; value.match(line, &match);) {
    auto [before, after] = line.split(match[0]);
    auto [variable, isNew] =
        variables.try_emplace(match[0], "V" + std::to_string(variables.size()));
    pattern += literalPattern(before) +
               (isNew      ? "%[[" + variable->second + ":[^ ,:)]+]]"
                : anyOrder ? "%{{[^ ,:)]+}}"
                           : "%[[" + variable->second + "]]");
    line = after;
  }
  return pattern + literalPattern(line);
}

static llvm::Expected<std::string> checksOfRightOutput(StringRef text) {
  std::unique_ptr<MLIRContext> context = makeContext();
  OwnedCase module;
  if (llvm::Error error = parseCase(text, *context).moveInto(module))
    return error;
  foldResults(*module);

  // Folding hoists constants, and moves them to the right where it may.
  std::string hoisted, checks;
  llvm::StringSet<> constantOps, commutativeOps;
  module->walk([&](Operation *op) {
    if (op->hasTrait<OpTrait::ConstantLike>())
      constantOps.insert(op->getName().getStringRef());
    if (op->hasTrait<OpTrait::IsCommutative>())
      commutativeOps.insert(op->getName().getStringRef());
  });
  llvm::StringMap<std::string> variables;
  std::string printed = printCase(*module);
  SmallVector<StringRef> lines = linesOfEntry(printed);
  for (unsigned index : llvm::seq(entryOf(*module).getNumArguments())) {
    std::string name = "%arg" + std::to_string(index);
    hoisted +=
        "// CHECK-SAME: " + patternOfLine(name, false, variables) + ":\n";
  }
  for (StringRef line : llvm::drop_begin(lines)) {
    StringRef op = llvm::getToken(line.split(" = ").second, " \"(").first;
    std::string pattern =
        patternOfLine(line, commutativeOps.contains(op), variables) + "\n";
    if (constantOps.contains(op))
      hoisted += "// CHECK-DAG: " + pattern;
    else
      checks += "// CHECK: " + pattern;
  }
  return hoisted + checks;
}

static std::string testWith(const Finding &finding, StringRef checks) {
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
                        "\n" + detailsText(finding.description);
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
  return test + checks.str() + withoutDirectives(finding.text, "\\3A");
}

std::string exportAsLitTest(const Finding &finding) {
  return testWith(finding,
                  finding.foldedText.empty() || isBreakdown(finding.verdict)
                      ? ""
                      : checkAgainstOutput(finding.foldedText));
}

llvm::Expected<std::string> exportAsTestOfValues(const Finding &finding) {
  llvm::Expected<std::string> checks = checksOfRightOutput(finding.text);
  if (!checks)
    return checks.takeError();
  return testWith(finding, *checks);
}

} // namespace foldcheck::harness
