// The parts of conditionals, loops, branches and calls. The steps that follow
// one go into its body. None needs an op beside its own, so that a graph's size
// stays exact.

#ifndef FOLDCHECK_GENERATORS_RECIPES_CONTROLFLOW_H
#define FOLDCHECK_GENERATORS_RECIPES_CONTROLFLOW_H

#include "Families.h"

namespace foldcheck::generators {

using ValueList = llvm::SmallVector<mlir::Value>;

/// How a dialect writes its conditionals and loops.
struct FlowStyle {
  llvm::StringRef yieldOp;
  /// Ends the region that tests whether a while loop goes on.
  void (*endTest)(mlir::OpBuilder &, mlir::Location, mlir::Value condition,
                  mlir::ValueRange carried) = nullptr;
  /// Which values can leave a body; null for all.
  bool (*canYield)(const GraphNode &) = nullptr;
  /// A body sees only its own arguments.
  bool isIsolated = false;
  bool hasTensorConditions = false;
};

/// The data that a loop carries, and how it ends up.
struct LoopState {
  ValueList initial, arguments, next;
  unsigned trips;
  oracle::Tensors last;
};

/// The recipe of an op with a body, on one value of any type of arith's.
Recipe flowRecipe(llvm::StringRef name, void (*build)(StepBuilder &));
/// The same for a loop, which may carry a second value.
Recipe loopRecipe(llvm::StringRef name, void (*build)(StepBuilder &));
/// The same with two values, between which slot 2 chooses.
Recipe switchRecipe(llvm::StringRef name, void (*build)(StepBuilder &));
Recipe conditionalRecipe(llvm::StringRef name, void (*build)(StepBuilder &));

void buildConditional(StepBuilder &step, const FlowStyle &style);
/// The same for an op whose `operands` choose the first region if `holds`.
void buildBranches(StepBuilder &step, const FlowStyle &style,
                   ValueList operands, bool holds);
/// The loop carries a row of flags, tests the first, and shifts them along.
void buildWhile(StepBuilder &step, const FlowStyle &style);

/// OpBuilder::atBlockEnd needs a block whose op is made already.
inline mlir::OpBuilder builderAtEnd(StepBuilder &step, mlir::Block *block) {
  mlir::OpBuilder builder(step.builder().getContext());
  builder.setInsertionPointToEnd(block);
  return builder;
}

/// A block argument that starts with the value of `model`.
mlir::Value addArgumentLike(StepBuilder &step, mlir::Block *block,
                            mlir::Value model);
mlir::Value constantLike(StepBuilder &step, mlir::Value model);
mlir::Value indexConstant(StepBuilder &step, int64_t value,
                          bool mayBeArgument = false);
mlir::Value truthConstant(StepBuilder &step, const FlowStyle &style,
                          bool holds);
mlir::Value conditionOperand(StepBuilder &step, const FlowStyle &style);

/// The value that a switch tests, if it is known.
mlir::Value selectorOperand(StepBuilder &step, DataType type);
/// Up to three distinct cases: the selector, values that differ from it in one
/// bit, and others.
llvm::SmallVector<Element, 3> drawCases(const Tensor &selector,
                                        Choices &choices);
/// 0 for the default, and else one more than the index of the case.
size_t takenArm(llvm::ArrayRef<Element> cases, Element selector);

/// Builds the nested steps, and gives those of their values that the op can
/// hand out.
ValueList fillBody(StepBuilder &step, const FlowStyle &style,
                   mlir::Block *block, llvm::ArrayRef<mlir::Value> inputs);
unsigned drawTrips(StepBuilder &step, Wide most);
/// Fills a loop's body and runs it, cutting it short before a trip on which it
/// is undefined. A counter, if any, goes up by `stride`.
LoopState fillLoop(StepBuilder &step, const FlowStyle &style, mlir::Block *body,
                   mlir::Value counter, Wide stride, unsigned trips);
void endWithYield(StepBuilder &step, const FlowStyle &style, mlir::Block *block,
                  mlir::ValueRange values);

oracle::Tensors tensorsOf(StepBuilder &step, mlir::ValueRange values);
/// Hands the first of `values` on to later steps, one for each tensor.
void publish(StepBuilder &step, mlir::ValueRange values,
             const oracle::Tensors &tensors);
void createRegionOp(StepBuilder &step, mlir::ValueRange operands,
                    mlir::TypeRange types, const oracle::Tensors &tensors);

/// Makes a loop whose results are like `models`. `placeBounds` gives it
/// at most so many trips on each axis, and is asked for fewer until it is
/// defined.
void createDefinedLoop(
    StepBuilder &step, mlir::ValueRange operands, mlir::ValueRange models,
    llvm::function_ref<void(mlir::Operation *, Wide mostTrips)> placeBounds);

/// The name of a binary op of arith, for combineValues. One that `isOrderless`
/// is commutative, and associative but for rounding.
llvm::StringRef drawCombiner(Choices &choices, mlir::Type type,
                             bool isOrderless);
/// "add", "sub" and "mul" stand for the op on either kind of number.
mlir::Value combineValues(mlir::OpBuilder &builder, llvm::StringRef combiner,
                          mlir::Value left, mlir::Value right);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_CONTROLFLOW_H
