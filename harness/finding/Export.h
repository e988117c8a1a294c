// A finding as a regression test or a bug report.

#ifndef FOLDCHECK_HARNESS_EXPORT_H
#define FOLDCHECK_HARNESS_EXPORT_H

#include "Finding.h"

namespace foldcheck::harness {

/// A lit test for stock tools. It rejects the faulty output, and so passes both
/// on a correct fold and on no fold.
std::string exportAsLitTest(const Finding &finding);

/// A lit test that asks for the right output: a constant for each result that
/// constants decide, and the case's own ops for the others.
llvm::Expected<std::string> exportAsTestOfValues(const Finding &finding);

/// Markdown, ready to paste.
std::string exportAsIssue(const Finding &finding);

/// "foldcheck 0.1.0 (MLIR 22.1.8)"
std::string versionText();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_EXPORT_H
