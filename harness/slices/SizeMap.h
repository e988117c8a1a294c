// Smaller numbers for the sizes in a slice. Equal sizes stay equal, which by
// itself keeps broadcasts, contractions and identities as they were.

#ifndef FOLDCHECK_HARNESS_SLICES_SIZEMAP_H
#define FOLDCHECK_HARNESS_SLICES_SIZEMAP_H

#include <foldcheck/oracle/Traits.h>

#include <map>

namespace foldcheck::harness {

class SizeMap final : public oracle::SizeRelations {
public:
  enum class Aim {
    Distinct, ///< Sizes that differed still do.
    Smallest,
  };

  void add(llvm::ArrayRef<int64_t> sizes);
  /// Adds the sizes too.
  void require(llvm::ArrayRef<int64_t> sizes, Relation relation) override;

  /// False if the search found nothing smaller.
  bool solve(Aim aim);

  /// Negative numbers and those up to 3 stand for themselves.
  int64_t operator()(int64_t size) const;

private:
  struct Condition {
    llvm::SmallVector<int64_t, 4> sizes;
    Relation relation;
  };
  struct Unknown {
    int64_t value = 0;
    /// Those in which this is the largest size.
    std::vector<Condition> conditions;
  };
  using Unknowns = std::map<int64_t, Unknown>;

  bool fits(Unknowns::iterator unknown, Aim aim) const;
  bool assignFrom(Unknowns::iterator unknown, Aim aim);

  Unknowns unknowns;
  int64_t triesLeft = 0;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_SIZEMAP_H
