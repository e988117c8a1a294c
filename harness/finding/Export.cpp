#include "Export.h"

#include "../support/Markdown.h"

#include "llvm/Config/llvm-config.h"

using namespace mlir;

namespace foldcheck::harness {

std::string versionText() {
  return "foldcheck " FOLDCHECK_VERSION " (MLIR " LLVM_VERSION_STRING ")";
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
  if (finding.condition)
    issue += "## Cause\n\n" + markdownCode(finding.cause) +
             " takes the first wrong step. Its condition: " +
             markdownCode(finding.condition->str()) + ".\n\n";
  issue += "## To reproduce\n\nSave this as `case.mlir`. A `foldcheck.input` "
           "attribute only notes the argument value that shows the fault.\n\n" +
           markdownBlock(finding.text, "mlir") + "\n" +
           markdownBlock(finding.command() + " case.mlir", "sh");
  if (!finding.foldedText.empty())
    issue += "\n## Output\n\n" + markdownBlock(finding.foldedText, "mlir");
  issue += "\n## What is wrong\n\n" +
           markdownBlock(detailsText(finding.description));
  if (isBreakdown(finding.verdict))
    issue += "\nThe input verifies, so the pass must end and give valid IR.\n";
  return issue;
}

} // namespace foldcheck::harness
