// A case before it has types or values: its ops, and where each takes its
// operands from. Plain data, drawn and varied without any IR.

#ifndef FOLDCHECK_GENERATORS_SKELETON_H
#define FOLDCHECK_GENERATORS_SKELETON_H

#include "Choices.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <array>

namespace foldcheck::generators {

struct Selection;

/// Switched on and off from case to case, so that rare ones meet.
enum class Feature : uint8_t {
  WideTypes,  ///< Types that only the verifier allows.
  Vectors,    ///< For ops that take scalars too.
  Tensors,    ///< The same.
  LargeSizes, ///< Across 16, 64 and 128 elements.
  EmptyTensors,
  Broadcasting,
  DynamicResults,
  DynamicArguments,
  Unranked,
  InferredSizes, ///< The -1 of reshape, slice and the like.
  Flags,         ///< Fastmath, overflow and exact.
  Coincidences,  ///< Sizes, types and attributes repeat or undo each other.
  ArgumentParameters,
  ForeignConstants, ///< Not those of the op's own dialect.
  ExtraResults,     ///< Values that are used are returned too.
  OrdinaryValues,
  Aimed,     ///< An input is moved to where a result changes.
  Undefined, ///< Ops are not repaired.

  // These pay only where the subject is known to act, and no new case has them.
  RareTypes, ///< With WideTypes: those that few ops are written for.
  Corners,   ///< All values and parameters are at an end of their range.
};
/// Of those that are drawn for a new case.
inline constexpr unsigned featureCount =
    static_cast<unsigned>(Feature::Undefined) + 1;

struct Features {
  uint32_t bits = 0;

  bool has(Feature feature) const {
    return bits >> static_cast<unsigned>(feature) & 1;
  }
  void set(Feature feature, bool on = true) {
    uint32_t bit = 1U << static_cast<unsigned>(feature);
    bits = on ? bits | bit : bits & ~bit;
  }
  /// Switches one feature on at its usual rate, and else off.
  void redraw(Feature feature, Choices &choices);
  static Features draw(Choices &choices);
};

enum class Source : uint8_t {
  Splat,
  Argument,
  Dense,
  Neutral, ///< A splat of a neutral or absorbing element.
  Resource,
  Poison,
  Lead,   ///< The op's lead operand again.
  Result, ///< A result of an earlier step.
  Shared, ///< An operand of an earlier step.
  Given,  ///< The value that the graph is built around.
};

struct Slot {
  Source source = Source::Splat;
  /// For Result and Shared: how many steps earlier.
  uint8_t back = 0;

  bool isLink() const {
    return source == Source::Result || source == Source::Shared;
  }
};

/// One op. Each aspect has its own seed, so that one can be redrawn while the
/// others stay. Seed 0 gives the simplest choices.
struct Step {
  static constexpr unsigned maxSlots = 3;

  uint16_t recipe = 0; ///< An index into the Selection.
  /// For an op with a body: how many of the next steps go into it.
  uint8_t nested = 0;
  std::array<Slot, maxSlots> slots;
  uint32_t typeSeed = 0;
  uint32_t shapeSeed = 0;
  uint32_t attributeSeed = 0;
  uint32_t valueSeed = 0;
  /// Varies the arguments alone.
  uint32_t argumentSeed = 0;
};

using Skeleton = llvm::SmallVector<Step, 8>;

/// Puts `producer` just before the step at `position`, to feed one of its
/// slots. All other links keep their targets.
void insertProducer(Skeleton &steps, size_t position, unsigned slot,
                    const Step &producer);

/// Which sources a case's unlinked operands favour.
enum class LeafStyle : uint8_t {
  Splats,
  Constants,
  Arguments,
  Identities, ///< Arguments beside splats, neutral ones among them.
  Everything,
};

/// Draws steps in one style.
class SkeletonDrawer {
public:
  SkeletonDrawer(const Selection &selection, Choices &choices);

  void setStyle(LeafStyle newStyle) { style = newStyle; }
  Source drawLeaf(bool isLead);
  /// A step that is linked to no other.
  Step drawStep(unsigned recipe);

  /// Appends an op that takes the last step's result, if it can, and perhaps
  /// other earlier values.
  void appendConsumer(Skeleton &steps, unsigned recipe);
  /// Appends an op that shares an operand with the last step.
  void appendSibling(Skeleton &steps, unsigned recipe);
  /// Feeds slot 1 of a step from a copy, with other values, of the step whose
  /// result is in slot 0.
  void insertTwin(Skeleton &steps, size_t position);
  /// Appends a twin of the last step, then an op that takes both results.
  void appendTwinAndJoin(Skeleton &steps, unsigned recipe);
  /// Appends an op each of whose operands has a producer of its own, all of
  /// which draw on the same two values. `first` is one of the producers.
  void appendFanIn(Skeleton &steps, unsigned first, unsigned recipe);
  /// Appends the op that undoes the one `distance` steps back.
  void appendInverse(Skeleton &steps, uint8_t distance);
  /// Now and then appends the inverse of the last op, perhaps after an op on
  /// what lies between; or fills the last op's body with such a round trip.
  /// False if it does neither. There are at most `limit` steps afterwards.
  bool appendRoundTrip(Skeleton &steps, unsigned limit);
  /// Appends random steps until there are `count`.
  void grow(Skeleton &steps, unsigned count);

private:
  /// A favoured op if a few tries find one that suits, and else any.
  unsigned drawRecipe(llvm::function_ref<bool(unsigned)> suits);

  const Selection &selection;
  Choices &choices;
  LeafStyle style;
  /// The ops that this case favours.
  llvm::SmallVector<unsigned, 4> favourites;
};

/// The size that the options ask for, or else a random small one.
unsigned drawGraphSize(const Selection &selection, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_SKELETON_H
