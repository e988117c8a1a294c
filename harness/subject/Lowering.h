// The user's own lowering, as the meaning of ops that have no other.

#ifndef FOLDCHECK_HARNESS_SUBJECT_LOWERING_H
#define FOLDCHECK_HARNESS_SUBJECT_LOWERING_H

#include "Subject.h"

#include <foldcheck/oracle/StandIns.h>

#include <unordered_map>

namespace foldcheck::harness {

/// A lowering calls folders, and would hide their faults. So each op is lowered
/// alone, with arguments for all operands that need not be constant.
class Lowering {
public:
  /// While it lives, the oracle asks it about unknown ops. Fails if the
  /// subject's compiler cannot run `spec.lowering`.
  static llvm::Expected<std::unique_ptr<Lowering>>
  create(SubjectSpec spec, mlir::MLIRContext &context,
         const ProcessLimits &limits);
  Lowering(const Lowering &) = delete;
  ~Lowering();

private:
  Lowering() = default;
  oracle::Outcome<oracle::StandIn> standInFor(mlir::Operation *op);
  oracle::Outcome<oracle::StandIn> lower(mlir::ModuleOp alone,
                                         mlir::Operation *op);

  std::unique_ptr<Subject> compiler, guarded;
  /// By the fingerprint of the op alone.
  std::unordered_map<uint64_t, oracle::Outcome<oracle::StandIn>> lowered;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_LOWERING_H
