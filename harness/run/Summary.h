// A run's record, for a person to read.

#ifndef FOLDCHECK_HARNESS_SUMMARY_H
#define FOLDCHECK_HARNESS_SUMMARY_H

#include "Focus.h"
#include "RunRecord.h"

namespace foldcheck::harness {

/// Like a compiler's diagnostic. `headerLines` come before the case in its
/// file.
void printFinding(const Finding &finding, int64_t headerLines,
                  llvm::raw_ostream &stream);

/// One line a fault. The first `detailed` have been printed in full.
void printRanking(llvm::ArrayRef<Finding> findings, size_t detailed,
                  llvm::raw_ostream &stream);

/// How often each cause that the user has asked for fired.
void printFirings(const Tally &tally, const Focus &focus,
                  llvm::raw_ostream &stream);

/// Fills lines of 80 columns.
void printWrapped(llvm::StringRef lead, llvm::ArrayRef<std::string> words,
                  llvm::raw_ostream &stream);

/// By op and type. When that would be too long to read it is by op alone, or
/// with `isBrief` left out.
void printTable(const Tally &tally, bool isBrief, llvm::raw_ostream &stream);

/// The verdicts with their reasons, and the number of findings.
void printTotals(const RunRecord &record, llvm::raw_ostream &stream);

/// The findings and the whole table, for a code review.
void printMarkdown(const RunRecord &record, llvm::raw_ostream &stream);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUMMARY_H
