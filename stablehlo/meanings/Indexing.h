// How gather and scatter find the elements of their operand.

#ifndef FOLDCHECK_STABLEHLO_MEANINGS_INDEXING_H
#define FOLDCHECK_STABLEHLO_MEANINGS_INDEXING_H

#include "Run.h"

namespace foldcheck::stablehlo {

/// In gather's words. The slices are its result, or scatter's updates.
class SliceIndexing {
public:
  /// `keys` name the first five members in the attribute.
  SliceIndexing(const Run &run, llvm::StringRef attribute,
                std::array<llvm::StringRef, 5> keys, const Array &operand,
                const Array &indices);

  Shape offsetAxes, collapsed, operandBatching, indicesBatching, startMap;
  int64_t indexAxis;
  /// The slices' other axes and their sizes, and the operand's axes that the
  /// offsets run along.
  Shape batchAxes, batchShape, windowAxes;

  /// The shape of the slices, given their sizes along windowAxes.
  Shape slicesShape(Sizes window) const;
  /// The operand's coordinates for some of the slices', which may be out of
  /// bounds. With `clampedSizes`, a slice of those sizes is moved inside.
  Shape locate(Sizes at, Sizes clampedSizes = {}) const;
  /// Undefined if the op says that its indices are sorted, and they are not.
  void checkOrder(Sizes clampedSizes = {}) const;

private:
  llvm::SmallVector<Wide, 4> startOf(Sizes batch, Sizes clampedSizes) const;

  const Run &run;
  const Array &operand, &indices;
};

} // namespace foldcheck::stablehlo

#endif // FOLDCHECK_STABLEHLO_MEANINGS_INDEXING_H
