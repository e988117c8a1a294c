// tosa.gather and tosa.scatter, which move rows of C elements.

#include "Rules.h"
#include "Strided.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace foldcheck::folders {

/// Checks indices of [N, W] against values of [N, K, C].
static LogicalResult requireValidIndices(const Fold &fold) {
  if (failed(fold.requireRanks({3, 2})))
    return failure();
  const Constant &values = fold.inputs[0], &indices = fold.inputs[1];
  if (indices.shape[0] != values.shape[0])
    return fold.decline(why::shapes);
  for (int64_t i = 0, count = indices.storedSize(); i < count; ++i)
    if (auto index = indices.at<int64_t>(i);
        index < 0 || index >= values.shape[1])
      return fold.decline("an index is out of range, which is unpredictable");
  return success();
}

static bool repeatsAnIndex(const Constant &indices) {
  int64_t width = indices.shape[1];
  if (indices.isSplat())
    return width > 1;
  llvm::DenseSet<int64_t> seen;
  for (int64_t i = 0, count = indices.size(); i < count; ++i) {
    if (i % width == 0)
      seen.clear();
    if (!seen.insert(indices.at<int64_t>(i)).second)
      return true;
  }
  return false;
}

/// The row of the values, counted over all batches, that an index selects.
static int64_t selectedRow(const Fold &fold, int64_t position) {
  const Constant &values = fold.inputs[0], &indices = fold.inputs[1];
  return position / indices.shape[1] * values.shape[1] +
         indices.at<int64_t>(position);
}

static void copyElements(Constant &to, int64_t toFirst, const Constant &from,
                         int64_t fromFirst, int64_t count) {
  copyRun(to.mutableData(toFirst), 1, from.data(fromFirst), !from.isSplat(),
          to.isSplat() ? 1 : count, to.format.bytes());
}

static LogicalResult foldGather(Fold &fold) {
  if (failed(requireValidIndices(fold)))
    return failure();
  const Constant &values = fold.inputs[0], &indices = fold.inputs[1];
  int64_t channels = values.shape[2];
  FailureOr<Constant> result = fold.allocateMoved(
      {indices.shape[0], indices.shape[1], channels}, values.isSplat());
  if (failed(result))
    return failure();
  for (int64_t row = 0, size = result->storedSize(); row * channels < size;
       ++row)
    copyElements(*result, row * channels, values,
                 selectedRow(fold, row) * channels, channels);
  return fold.replace(result);
}

static LogicalResult foldScatter(Fold &fold) {
  if (failed(requireValidIndices(fold)))
    return failure();
  const Constant &values = fold.inputs[0], &indices = fold.inputs[1];
  const Constant &updates = fold.inputs[2];
  int64_t channels = values.shape[2];
  if (updates.shape != Shape{indices.shape[0], indices.shape[1], channels})
    return fold.decline(why::shapes);
  if (repeatsAnIndex(indices))
    return fold.decline("a row is written twice, which is unpredictable");
  FailureOr<Constant> result =
      fold.allocateMoved(values.shape, values.isSameSplat(updates));
  if (failed(result))
    return failure();
  if (result->isSplat()) {
    copyElements(*result, 0, updates, 0, 1);
    return fold.replace(result);
  }
  copyElements(*result, 0, values, 0, values.size());
  for (int64_t row = 0, rows = indices.size(); row < rows; ++row)
    copyElements(*result, selectedRow(fold, row) * channels, updates,
                 row * channels, channels);
  return fold.replace(result);
}

void addIndexingRules(RuleTable &rules) {
  rules.beginFamily("layout");
  rules.constant("tosa.gather", foldGather);
  rules.constant("tosa.scatter", foldScatter);
}

} // namespace foldcheck::folders
