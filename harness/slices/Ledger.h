// What is known of each op of a function: what the subject did to it there, and
// whether that has been judged.

#ifndef FOLDCHECK_HARNESS_SLICES_LEDGER_H
#define FOLDCHECK_HARNESS_SLICES_LEDGER_H

#include "../finding/Examination.h"
#include "Coverage.h"

namespace foldcheck::harness {

class Ledger {
public:
  struct Entry {
    /// Whether the subject replaced it in the whole function.
    bool isGone = false;
    bool isJudged = false;
    /// Whether it ends a slice that failed, so that larger ones would too.
    bool isCulprit = false;
    /// Why a rewrite of it could not be judged.
    std::string obstacle;
  };

  /// `gone` has a bit for each op, or none if there is no output to go by.
  Ledger(llvm::SmallVector<mlir::Operation *> ops, const llvm::BitVector &gone);

  llvm::ArrayRef<mlir::Operation *> ops() const { return order; }
  Entry &operator[](mlir::Operation *op) { return entries[op]; }
  /// The output tells how many ops of a kind went, but not always which.
  bool mayBeGone(mlir::Operation *op) const;
  /// Takes a slice's word that it was this one, if one of its kind is left.
  bool confirmGone(mlir::Operation *op);

  /// The whole function has been judged.
  void judgeAll();

  /// Counts every op, and gives the rows of the table by op and type.
  std::vector<OpUse> close(Coverage &coverage);
  /// Once closed: whether some rewrite was judged, and none of any dialect was
  /// left unjudged.
  bool isAllJudged() const;

private:
  std::string explainLoss(mlir::Operation *op) const;

  llvm::SmallVector<mlir::Operation *> order;
  llvm::DenseMap<mlir::Operation *, Entry> entries;
  /// By kind: the ops that were thought gone, before any slice was asked.
  llvm::DenseMap<llvm::hash_code, llvm::SmallVector<mlir::Operation *>>
      suspects;
  llvm::DenseSet<mlir::Operation *> confirmed;
  bool knowsFates;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_LEDGER_H
