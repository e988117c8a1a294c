// An op whose operands are constants, and the limits on evaluating it.

#ifndef FOLDCHECK_FOLDERS_FOLD_H
#define FOLDCHECK_FOLDERS_FOLD_H

#include "FoldExact.h"
#include "Site.h"

namespace foldcheck::folders {

/// Reasons for declining that many rules share.
namespace why {
constexpr llvm::StringLiteral types =
    "the op has no meaning on these element types";
constexpr llvm::StringLiteral shapes =
    "the operands' shapes and the attributes do not fit together";
constexpr llvm::StringLiteral zeroPoint = "a zero point is not allowed";
constexpr llvm::StringLiteral overflow =
    "an integer overflows, which is undefined";
constexpr llvm::StringLiteral unrepresentable =
    "a value has no encoding in its float format";
constexpr llvm::StringLiteral hardRounding =
    "a result is too near a rounding boundary, or has no encoding";
} // namespace why

class Fold : public Site {
public:
  Fold(const Site &site, const FoldOptions &options)
      : Site(site), options(options) {}

  /// Fills `inputs` and `result`.
  LogicalResult readOperands();

  /// Makes room for a result, within the cap.
  FailureOr<Constant> allocate(llvm::ArrayRef<int64_t> shape,
                               bool isSplat) const;

  /// The same, for a result made of the first input's elements.
  FailureOr<Constant> allocateMoved(llvm::ArrayRef<int64_t> shape,
                                    bool isSplat) const {
    if (inputs[0].format != result)
      return decline(why::types);
    return allocate(shape, isSplat);
  }

  /// Fails if the product of `factors` is over the bound on work.
  LogicalResult afford(llvm::ArrayRef<int64_t> factors) const;

  /// Fails unless the first inputs have these ranks. The verifier cannot see
  /// the rank of a constant that is cast to an unranked type.
  LogicalResult requireRanks(llvm::ArrayRef<int64_t> ranks) const;

  /// Fails unless the inputs from `first` on, which are zero points, are zero
  /// or have eight bits.
  LogicalResult requireZeroPoints(unsigned first) const;

  llvm::SmallVector<Constant, 5> inputs;
  Format result; ///< Of the first result.
  const FoldOptions &options;

private:
  LogicalResult requireUnderCap(int64_t size, llvm::StringRef what) const;
};

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_FOLD_H
