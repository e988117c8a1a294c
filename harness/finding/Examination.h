// Judges a case, and splits a failure into the separate faults behind it.

#ifndef FOLDCHECK_HARNESS_EXAMINATION_H
#define FOLDCHECK_HARNESS_EXAMINATION_H

#include "../judge/Proof.h"
#include "Finding.h"

namespace foldcheck::harness {

/// What became of one op, for the table by op and type.
struct OpUse {
  enum class Fate : char { LeftAlone = 'l', Rewritten = 'r', Wrong = 'w' };

  std::string op, type;
  Fate fate;

  FOLDCHECK_WIRE(op, type, fate)
};

OpUse useOf(mlir::Operation *op, OpUse::Fate fate);

/// What a worker says of one case.
struct CaseReport {
  Verdict verdict = Verdict::Unchanged;
  std::string reason;
  /// Where the case is in a user's file.
  std::string location;
  uint64_t rewriteKind = 0;
  uint64_t crashSite = 0;
  std::vector<OpUse> uses;
  std::vector<Finding> findings;
  /// Why some inputs could not be run, if the verdict rests on the others.
  std::string gap;
  /// Whether slices have judged every rewrite, where the whole could not be.
  bool isCoveredBySlices = false;
  SubjectSteps fired;
  Proof proof;

  FOLDCHECK_WIRE(verdict, reason, location, rewriteKind, crashSite, uses,
                 findings, gap, isCoveredBySlices, fired, proof)
};

using CaseReports = std::vector<CaseReport>;

/// What a worker has to judge with.
struct Bench {
  mlir::MLIRContext &context;
  Subject &subject;
  Subject *baseline;
  JudgeOptions options;
  /// If set, how often each crash has been met. A frequent one is only counted.
  llvm::DenseMap<uint64_t, uint64_t> *crashCounts = nullptr;
  /// Whether to find out what fired even where that takes more runs.
  bool needsFired = false;
  /// If set, it is asked about each case that is examined or reported.
  Prover *prover = nullptr;
  /// Whether the case is one of very many, which share the prover's time.
  bool rationsProofs = false;
};

/// Whether the `count`th occurrence of something is worth a close look.
inline bool deservesLook(uint64_t count) { return llvm::isPowerOf2_64(count); }

CaseReport examine(mlir::ModuleOp module, const Bench &bench);
/// The same, for a case that has been judged already.
CaseReport examine(mlir::ModuleOp module, Judgement judgement,
                   const Bench &bench);

/// The report on a judgement as it stands, with no search for smaller cases.
CaseReport reportAsIs(mlir::ModuleOp module, Judgement judgement,
                      const Bench &bench);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_EXAMINATION_H
