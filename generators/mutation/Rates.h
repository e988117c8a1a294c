// The odds of the edits that lead to a case's neighbours, as percentages.

#ifndef FOLDCHECK_GENERATORS_MUTATION_RATES_H
#define FOLDCHECK_GENERATORS_MUTATION_RATES_H

namespace foldcheck::generators {

inline constexpr struct {
  unsigned keepsRelation = 85;
  /// Of a number that follows no other.
  unsigned redrawsUnrelated = 30;
  unsigned breaksRelation = 15;
  /// A number has this many chances to follow one other, for each to follow
  /// two.
  unsigned simpleRelation = 70;
  unsigned splitsConstant = 25;
  unsigned laneFollowsRelations = 50;

  unsigned commonType = 55;
  unsigned anyWidth = 40;
  unsigned otherKindOfType = 15;
  unsigned otherSignedness = 25;
  unsigned attributeFollowsType = 80;
  unsigned conditionKeepsShape = 25;

  unsigned listTakesPart = 60;
  unsigned entryOnSameAxis = 70;
  /// For a result that had the shape of a leaf.
  unsigned resultFollowsLeaf = 80;

  unsigned renamesAlike = 35;
  unsigned stepsSetting = 45;
  unsigned addsSetting = 25;
  unsigned evensSizes = 20;
  unsigned takesAllSettings = 35;
  unsigned spreadsSetting = 35;
  unsigned regrowsWithCoincidences = 70;

  unsigned startsAtOrigin = 25;
  /// For each further change of one neighbour.
  unsigned addsChange = 40;

  /// A fuzzer's mutation takes one of these edits, and not one of its own.
  unsigned mutatesStructure = 30;
  /// Where there are branches. Few are valid, and the rest are tried again.
  unsigned mutatesBranch = 40;
} neighbourRates;

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_RATES_H
