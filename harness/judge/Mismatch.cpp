#include "Mismatch.h"

using namespace mlir;

namespace foldcheck::harness {

StringRef nameOf(Mismatch::Kind kind) {
  constexpr std::array<StringLiteral, 6> names = {
      "", "nan", "zero-sign", "adds-poison", "shape", "adds-undefined"};
  return names[static_cast<size_t>(kind)];
}

std::optional<unsigned> findShapeMismatch(ArrayRef<Tensor> expected,
                                          ArrayRef<Tensor> actual) {
  for (auto [result, pair] : llvm::enumerate(llvm::zip(expected, actual))) {
    auto [first, second] = pair;
    if (first.shape() != second.shape() || first.type() != second.type())
      return result;
  }
  return std::nullopt;
}

std::vector<ElementPlace> findDifferences(ArrayRef<Tensor> expected,
                                          ArrayRef<Tensor> actual) {
  std::vector<ElementPlace> places;
  for (unsigned result = 0; result < expected.size(); ++result) {
    const Tensor &first = expected[result], &second = actual[result];
    int64_t size = std::max(first.storedSize(), second.storedSize());
    for (int64_t index = 0; index < size; ++index)
      if (!first.type().matches(first[index], second[index]))
        places.push_back({result, index});
  }
  return places;
}

static Mismatch::Kind kindOfDifference(oracle::ElementType type,
                                       oracle::Element expected,
                                       oracle::Element actual) {
  if (actual.isPoison())
    return Mismatch::Kind::Poison;
  if (!type.isFloat())
    return Mismatch::Kind::Value;
  if (type.isNan(expected) || type.isNan(actual))
    return Mismatch::Kind::Nan;
  return type.toDouble(expected) == type.toDouble(actual)
             ? Mismatch::Kind::ZeroSign
             : Mismatch::Kind::Value;
}

Mismatch mismatchAt(ArrayRef<ElementPlace> places, ArrayRef<Tensor> expected,
                    ArrayRef<Tensor> actual) {
  auto kindAt = [&](ElementPlace place) {
    const Tensor &reference = expected[place.result];
    return kindOfDifference(reference.type(), reference[place.index],
                            actual[place.result][place.index]);
  };
  // A plain wrong number is the most telling.
  ElementPlace first = *std::ranges::min_element(places, {}, kindAt);
  int64_t count = llvm::count_if(
      places, [&](ElementPlace place) { return place.result == first.result; });
  if (expected[first.result].isSplat() && actual[first.result].isSplat())
    count = expected[first.result].size();
  return {kindAt(first), first, count};
}

} // namespace foldcheck::harness
