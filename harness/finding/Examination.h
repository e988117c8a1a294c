// Judges a case, and splits a failure into the separate faults behind it.

#ifndef FOLDCHECK_HARNESS_EXAMINATION_H
#define FOLDCHECK_HARNESS_EXAMINATION_H

#include "Finding.h"

namespace foldcheck::harness {

/// What became of one op, for the table by op and type.
struct OpUse {
  enum class Fate : char { LeftAlone = 'l', Rewritten = 'r', Wrong = 'w' };

  std::string op, type;
  Fate fate;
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
  /// If set, there was no case, and this is the message that says why.
  std::string inputError;
  /// Left for later, when it can share a run of the tool with others.
  bool isDeferred = false;
  /// If set, there was no case, and this JSON sums up the reports before it.
  std::string summary;
};

using CaseReports = std::vector<CaseReport>;

std::string encodeReports(llvm::ArrayRef<CaseReport> reports);
CaseReports decodeReports(llvm::StringRef text);

/// What a worker has to judge with.
struct Bench {
  mlir::MLIRContext &context;
  Subject &subject;
  Subject *baseline;
  JudgeOptions options;
  /// If set, how often each crash has been met. A frequent one is only counted.
  llvm::DenseMap<uint64_t, uint64_t> *crashCounts = nullptr;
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

/// Tells a batching subject what `examine` will probably ask it.
void announceExamination(mlir::ModuleOp module, const Bench &bench);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_EXAMINATION_H
