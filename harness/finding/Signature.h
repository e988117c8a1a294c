// Names a failure by what its case needs, and not by its numbers or sizes.

#ifndef FOLDCHECK_HARNESS_SIGNATURE_H
#define FOLDCHECK_HARNESS_SIGNATURE_H

#include "../judge/Judge.h"

#include "llvm/ADT/StringSet.h"

#include <set>

namespace foldcheck::harness {

/// The ops, the kinds of type, the features, and the way it fails:
/// "tosa.mul-float-arg-nan-wrong". Safe as a file name.
std::string signatureOf(mlir::ModuleOp module, const Judgement &judgement);

/// One of `signatures` that is a crash of a single op on a single feature, if
/// the case has such an op.
std::optional<std::string>
findCrashRepeatedBy(mlir::ModuleOp module, const llvm::StringSet<> &signatures);

/// The features that signatures name, and "unranked".
std::set<std::string> featuresOf(mlir::ModuleOp module);

/// The names of the case's non-constant ops, producers first.
std::vector<std::string> opNamesOf(mlir::ModuleOp module);

/// The op that a failure is reported at; the entry if there is no other.
mlir::Operation *blamedOp(mlir::ModuleOp module, const Judgement &judgement);

/// The element type that the first op works on. Null if there is none.
mlir::Type operandTypeOf(mlir::ModuleOp module);
std::string nameInCondition(mlir::Type type);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SIGNATURE_H
