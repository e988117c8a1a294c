// foldcheck report.

#ifndef FOLDCHECK_HARNESS_COMMANDS_REPORT_H
#define FOLDCHECK_HARNESS_COMMANDS_REPORT_H

#include "Commands.h"

namespace foldcheck::harness {

/// Writes index.html and junit.xml. The exit code is the latest night's.
CommandResult runReport(llvm::ArrayRef<std::string> folders,
                        llvm::StringRef outFolder);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_REPORT_H
