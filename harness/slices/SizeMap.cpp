#include "SizeMap.h"

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace foldcheck::harness {

constexpr int64_t largestFixedSize = 3;

void SizeMap::add(ArrayRef<int64_t> sizes) {
  for (int64_t size : sizes)
    if (size > largestFixedSize)
      unknowns.try_emplace(size);
}

void SizeMap::require(ArrayRef<int64_t> sizes, Relation relation) {
  if (sizes.empty() || ShapedType::isDynamicShape(sizes))
    return;
  add(sizes);
  if (int64_t largest = *llvm::max_element(sizes); largest > largestFixedSize)
    unknowns[largest].conditions.push_back(
        {SmallVector<int64_t, 4>(sizes), std::move(relation)});
}

int64_t SizeMap::operator()(int64_t size) const {
  auto found = unknowns.find(size);
  return found == unknowns.end() ? size : found->second.value;
}

bool SizeMap::fits(Unknowns::iterator unknown, Aim aim) const {
  auto isTaken = [&](const auto &earlier) {
    return earlier.second.value == unknown->second.value;
  };
  if (aim == Aim::Distinct &&
      std::any_of(unknowns.begin(), Unknowns::const_iterator(unknown), isTaken))
    return false;
  return llvm::all_of(
      unknown->second.conditions, [&](const Condition &condition) {
        return condition.relation(
            llvm::map_to_vector<4>(condition.sizes, std::cref(*this)));
      });
}

/// Goes by rising size, so that terms and factors come before what they make.
bool SizeMap::assignFrom(Unknowns::iterator unknown, Aim aim) {
  constexpr int64_t largestTried = 4096;
  // A free size would otherwise run through its whole range, whenever a later
  // one is stuck for another reason.
  constexpr int mostAlternatives = 6;
  if (unknown == unknowns.end())
    return true;
  int64_t original = unknown->first;
  int64_t &value = unknown->second.value;
  int alternatives = 0;
  for (value = aim == Aim::Distinct ? largestFixedSize + 1 : 2;
       value < std::min(original, largestTried) &&
       alternatives < mostAlternatives && triesLeft-- > 0;
       ++value) {
    if (!fits(unknown, aim))
      continue;
    ++alternatives;
    if (assignFrom(std::next(unknown), aim))
      return true;
  }
  value = original;
  return triesLeft > 0 && fits(unknown, aim) &&
         assignFrom(std::next(unknown), aim);
}

bool SizeMap::solve(Aim aim) {
  constexpr int64_t mostTries = 500'000;
  triesLeft = mostTries;
  return assignFrom(unknowns.begin(), aim) &&
         llvm::any_of(unknowns, [](const auto &unknown) {
           return unknown.second.value < unknown.first;
         });
}

} // namespace foldcheck::harness
