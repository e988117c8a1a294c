// Runs a function on formulas, as the machine runs it on values.

#ifndef FOLDCHECK_ORACLE_SMT_ENCODER_H
#define FOLDCHECK_ORACLE_SMT_ENCODER_H

#include "../Evaluation.h"
#include "../Interpreter.h"
#include "Integer.h"

namespace foldcheck::oracle::smt {

/// Thrown for what has no formula.
struct Obstacle {
  std::string reason;
};
/// Thrown for an op that mixes lanes, while only one is being encoded.
struct MixesLanes {};

/// An element that is known, poison or a computed NaN. To reach any other state
/// is a gap.
struct SymbolicElement {
  Bits bits;
  Bool isPoison = truth(false);
  /// `bits` are then those of some NaN.
  Bool isAnyNan = truth(false);

  static SymbolicElement of(Element element, ElementType type);
};

SymbolicElement choose(const Bool &condition, const SymbolicElement &a,
                       const SymbolicElement &b);

struct SymbolicTensor {
  ElementType type;
  Shape shape;
  /// In row-major order; or only that of the lane being encoded.
  std::vector<SymbolicElement> elements;
  /// In their place, for a value that depends on no free argument.
  std::optional<Tensor> known;

  static SymbolicTensor of(const Tensor &tensor) {
    return {tensor.type(), Shape(tensor.shape()), {}, tensor};
  }
};

using SymbolicTensors = std::vector<SymbolicTensor>;

/// One place in every tensor of a graph whose ops are all lanewise. That place
/// stands for all others with the same constants.
struct LaneChoice {
  /// Empty for the first place.
  Shape coordinates;
  /// Gains each constant whose elements may differ.
  std::vector<Tensor> constants;

  /// The place in a tensor of that shape.
  int64_t indexIn(llvm::ArrayRef<int64_t> shape) const;
};

/// Inputs for which the formulas do not say what the interpreter does.
struct Gap {
  Bool isReached;
  std::string reason;
  /// Later requirements may rest on a value that the gap left open.
  size_t earlierRequirements;
};

struct EncodedRun {
  /// Empty if no run gets to the end.
  SymbolicTensors results;
  /// The run is defined if all of these hold.
  std::vector<Bool> requirements;
  std::vector<Gap> gaps;
};

class Encoder {
public:
  /// Encodes every element if `lane` is null. `work` counts down the elements
  /// that are left to compute.
  Encoder(const Limits &limits, LaneChoice *lane, int64_t &work)
      : limits(limits), lane(lane), work(work) {}

  /// Call it once.
  EncodedRun run(mlir::func::FuncOp function, SymbolicTensors arguments);

  /// How many elements are encoded of a tensor of that shape.
  int64_t countFor(llvm::ArrayRef<int64_t> shape);
  /// One of those, where `tensor` is broadcast to `shape`.
  SymbolicElement at(const SymbolicTensor &tensor,
                     llvm::ArrayRef<int64_t> shape, int64_t index);
  void spend(int64_t elements);
  /// Says that an element comes from others than those at its place.
  void mixLanes() const {
    if (lane)
      throw MixesLanes();
  }

  // These two hold only where control reaches.
  void require(const Bool &holds);
  void exclude(const Bool &isReached, std::string reason);

  using Path = llvm::function_ref<SymbolicTensors()>;
  /// Takes both paths, and chooses between what they give.
  SymbolicTensors branch(const Bool &condition, Path ifTrue, Path ifFalse);
  /// Gives what the terminator that leaves the region hands on.
  SymbolicTensors runBlock(mlir::Block &block, SymbolicTensors arguments);
  SymbolicTensors call(mlir::Region &body, SymbolicTensors arguments);

  const Limits limits;

private:
  SymbolicTensors apply(mlir::Operation *op, SymbolicTensors operands);
  SymbolicTensors evaluate(mlir::Operation *op,
                           llvm::ArrayRef<Tensor> operands);

  LaneChoice *lane;
  int64_t &work;
  int64_t blocksRun = 0;
  Bool isReached = truth(true);
  llvm::DenseMap<mlir::Value, SymbolicTensor> values;
  EncodedRun encoded;
};

/// What an op's formula works with. The op's meaning has accepted its types,
/// shapes and attributes already.
struct Encoding {
  Encoder &encoder;
  mlir::Operation *op;
  SymbolicTensors operands;
  /// For reading the operands that steer the op, as its meaning does. One that
  /// depends on a free argument is an obstacle.
  Evaluation &constants;
  SymbolicTensors results;

  ElementType resultType(unsigned index = 0) const;
  /// The only element of an operand on which control depends.
  Bits decider(unsigned index);
  const Tensor &knownOperand(unsigned index) const;
};

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_ENCODER_H
