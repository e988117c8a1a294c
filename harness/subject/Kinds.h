// The kinds of subject, each for a pipeline just as it is written.

#ifndef FOLDCHECK_HARNESS_SUBJECT_KINDS_H
#define FOLDCHECK_HARNESS_SUBJECT_KINDS_H

#include "Subject.h"

namespace foldcheck::harness {

/// Passes of the linked MLIR and of loaded plugins, run in this process.
ExpectedSubject makePipelineSubject(llvm::StringRef pipeline,
                                    mlir::MLIRContext &context,
                                    const ProcessLimits &limits);

/// An external program.
ExpectedSubject makeToolSubject(const SubjectSpec &spec,
                                mlir::MLIRContext &context,
                                const ProcessLimits &limits);

/// A case that every subject can read.
inline constexpr llvm::StringLiteral trivialCase =
    "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n";

/// The error for a subject that gave no output on the trivial case. Its code is
/// `timed_out` for a hang.
llvm::Error errorOfProbe(const llvm::Twine &who, const SubjectResult &result);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_KINDS_H
