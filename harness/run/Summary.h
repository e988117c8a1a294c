// A run's record, for a person to read.

#ifndef FOLDCHECK_HARNESS_SUMMARY_H
#define FOLDCHECK_HARNESS_SUMMARY_H

#include "RunRecord.h"

namespace foldcheck::harness {

/// Like a compiler's diagnostic. `headerLines` come before the case in its
/// file.
void printFinding(const Finding &finding, int64_t headerLines,
                  llvm::raw_ostream &stream);

/// By op and type; by op alone when that would be too long to read.
void printTable(const Tally &tally, llvm::raw_ostream &stream);

/// The verdicts with their reasons, and the number of findings.
void printTotals(const RunRecord &record, llvm::raw_ostream &stream);

/// The findings and the whole table, for a code review.
void printMarkdown(const RunRecord &record, llvm::raw_ostream &stream);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUMMARY_H
