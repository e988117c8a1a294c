// Where the folded case's results are not the source's.

#ifndef FOLDCHECK_HARNESS_MISMATCH_H
#define FOLDCHECK_HARNESS_MISMATCH_H

#include "../ir/Trace.h"

namespace foldcheck::harness {

struct ElementPlace {
  unsigned result;
  int64_t index;
};

struct Mismatch {
  enum class Kind {
    Value,
    Nan,       ///< One side is a NaN.
    ZeroSign,  ///< Both are zeros.
    Poison,    ///< The folded element is poison.
    Shape,     ///< `first.result` has another shape.
    Undefined, ///< The folded case is undefined.
  };

  Kind kind;
  ElementPlace first{0, 0};
  int64_t count = 0; ///< Of that result's elements.
};

/// Words for a signature: "nan", "adds-poison"; none for a plain value.
llvm::StringRef nameOf(Mismatch::Kind kind);

/// The first result that has another shape, if any.
std::optional<unsigned> findShapeMismatch(llvm::ArrayRef<Tensor> expected,
                                          llvm::ArrayRef<Tensor> actual);

/// The elements of equally shaped results that differ. Two splats differ only
/// at index 0.
std::vector<ElementPlace> findDifferences(llvm::ArrayRef<Tensor> expected,
                                          llvm::ArrayRef<Tensor> actual);

/// Describes `places`, which is not empty, by the first of them.
Mismatch mismatchAt(llvm::ArrayRef<ElementPlace> places,
                    llvm::ArrayRef<Tensor> expected,
                    llvm::ArrayRef<Tensor> actual);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_MISMATCH_H
