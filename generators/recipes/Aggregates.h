// The parts of ops that build arrays and structs, and take them apart. All the
// elements of one aggregate have one type, which stands for it in the graph.

#ifndef FOLDCHECK_GENERATORS_RECIPES_AGGREGATES_H
#define FOLDCHECK_GENERATORS_RECIPES_AGGREGATES_H

#include "ControlFlow.h"

namespace foldcheck::generators {

/// How a dialect writes its aggregates.
struct AggregateStyle {
  llvm::StringRef dialect;
  mlir::Type (*arrayOf)(mlir::Type member, unsigned count);
  mlir::Type (*structOf)(llvm::ArrayRef<mlir::Type> members);
  /// A constant that holds `value`, or null if the dialect has none.
  mlir::Value (*buildConstant)(StepBuilder &, mlir::Type, const Tensor &value);
  /// The ops that give a value of any type, and take nothing.
  llvm::ArrayRef<const char *> blankOps;
  /// A position may end in a vector.
  bool indexesVectors;
  /// An array of longer vectors does not parse. A struct holds any.
  int64_t mostLanesInArray = std::numeric_limits<int64_t>::max();

  bool fitsInArray(mlir::Type member) const;
};

struct AggregatePlace {
  mlir::Value whole;
  Shape position;
  mlir::Type member;
};

/// A place in the lead, or else in a new aggregate of values like it. It often
/// overlaps the place of an op that the lead came through.
AggregatePlace
drawPlace(StepBuilder &step, const AggregateStyle &style,
          llvm::function_ref<Shape(mlir::Operation *)> positionOf);
/// An operand of any type whose elements are the lead's.
mlir::Value memberOperand(StepBuilder &step, const AggregateStyle &style,
                          mlir::Type type);
/// Whether the dialect's aggregates can hold the lead.
bool canHoldLead(StepBuilder &step, const AggregateStyle &style);
/// Makes an op that is always defined, and has one result of any type.
void emitWithAggregates(StepBuilder &step, llvm::ArrayRef<mlir::Value> operands,
                        mlir::Type result);
/// Makes `recipe` one of an op that takes and gives aggregates too.
void allowAggregates(Recipe &recipe);

/// A cast to as many bits in other lanes: one of `laneCounts`, or a scalar.
void buildRegroupingCast(StepBuilder &step, llvm::ArrayRef<int64_t> laneCounts);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_AGGREGATES_H
