// How to generate one op. A recipe is keyed by the op's name, so the op's
// dialect need not be linked.

#ifndef FOLDCHECK_GENERATORS_RECIPE_H
#define FOLDCHECK_GENERATORS_RECIPE_H

#include "Choices.h"
#include "DataType.h"

#include <foldcheck/oracle/Tensor.h>

#include "mlir/IR/Builders.h"
#include "llvm/Support/Error.h"

#include <functional>

namespace foldcheck::generators {

/// A union of the kinds of type in `containers`.
using ContainerSet = unsigned;

namespace containers {
inline constexpr ContainerSet scalar = 1;
inline constexpr ContainerSet vector = 2;
inline constexpr ContainerSet tensor = 4;
inline constexpr ContainerSet shape = 8;    ///< !tosa.shape
inline constexpr ContainerSet complex = 16; ///< One number, of the shape [2].
/// A type that only the ops of its own dialect take. No lead is drawn in it.
inline constexpr ContainerSet opaque = 32;
inline constexpr ContainerSet aggregate = 64; ///< An array or a struct.
inline constexpr ContainerSet builtin = scalar | vector | tensor;
} // namespace containers

/// The op being made. The generator has already chosen its lead operand, which
/// sets the element type and shape. The recipe asks for the other operands,
/// adds attributes and results, and calls emit(). The generator decides where
/// each operand comes from and what it holds.
///
/// A slot is the number of a data operand, below Recipe::slots. Shapes are
/// always those at run time.
class Draft {
public:
  virtual ~Draft() = default;

  virtual mlir::Value lead() const = 0;
  virtual DataType type() const = 0;
  /// The lead's, until broadcastOperand() widens it.
  virtual llvm::ArrayRef<int64_t> shape() const = 0;
  virtual llvm::ArrayRef<int64_t> shapeOf(mlir::Value operand) const = 0;

  /// An operand whose type is the lead's but for the element type.
  virtual mlir::Value operandLikeLead(unsigned slot, DataType type) = 0;
  /// A tensor that broadcasts against shape(), at equal rank.
  virtual mlir::Value broadcastOperand(unsigned slot, DataType type) = 0;
  virtual mlir::Value tensorOperand(unsigned slot, DataType type,
                                    llvm::ArrayRef<int64_t> shape) = 0;
  virtual mlir::Value vectorOperand(unsigned slot, DataType type,
                                    llvm::ArrayRef<int64_t> shape) = 0;
  /// A tensor that configures the op, and is nearly always a constant.
  virtual mlir::Value parameter(DataType type,
                                llvm::ArrayRef<int64_t> shape = {1}) = 0;

  /// A result whose type is the lead's but for the element type.
  virtual void addResultLikeLead(DataType type) = 0;
  /// A tensor result, which may be declared less static than `shape`.
  virtual void addResult(DataType type, llvm::ArrayRef<int64_t> shape) = 0;
  virtual void addVectorResult(DataType type,
                               llvm::ArrayRef<int64_t> shape) = 0;
  /// A type that Recipe::converts accepts for the lead's.
  virtual DataType convertedType() = 0;

  /// Picks one of `count` settings of an attribute. Sweeps try them all.
  virtual unsigned option(unsigned count) = 0;
  /// For attributes with too many settings for option().
  virtual Choices &choices() = 0;
  virtual mlir::Builder &builder() = 0;
  virtual void set(llvm::StringRef name, mlir::Attribute attribute) = 0;

  /// Makes the op, and finds operand values on which it is defined.
  virtual void emit(llvm::ArrayRef<mlir::Value> operands) = 0;
};

/// The integers that an operand should hold, such as the amounts of a shift.
struct OperandDomain {
  int64_t low = 0;
  int64_t high = 0;
  /// The commonest value of a parameter, and the safest.
  int64_t usual = 0;
  /// The verifier rejects a constant outside the domain.
  bool isVerified = false;
  /// No value repeats along the last axis.
  bool isDistinct = false;
  /// It holds `low` and `high`, and nothing between.
  bool hasOnlyEnds = false;
};
/// Its name in release 0.1.
using Domain = OperandDomain;

struct Recipe {
  std::string name;
  /// Ops of one family are tried together more often.
  std::string family;
  std::function<void(Draft &)> build;

  /// The lead's element types in the op's specification, and those further
  /// ones that the verifier accepts and the oracle has a meaning for.
  TypeSet usualTypes = types::all;
  TypeSet widerTypes = 0;
  ContainerSet containers = containers::tensor;
  unsigned minRank = 0;
  unsigned maxRank = 7;
  /// Changes a shape that the lead cannot have into one that it can.
  void (*constrainShape)(oracle::Shape &) = nullptr;

  /// The number of data operands, at most 3. The first `peers` have one
  /// element type, and any of them may be the lead.
  unsigned slots = 1;
  unsigned peers = 1;
  /// The last slot is a boolean.
  bool hasCondition = false;

  /// What the result may be; 0 for the same as the lead.
  TypeSet resultTypes = 0;
  ContainerSet resultContainers = 0;
  bool keepsRank = true;
  /// For a cast: the pairs of types that it takes, and those of them that are
  /// in its specification, if fewer.
  bool (*converts)(DataType from, DataType to) = nullptr;
  bool (*usuallyConverts)(DataType from, DataType to) = nullptr;

  /// Each result element depends only on the data elements at its position.
  bool isElementwise = false;
  bool takesUnranked = true;
  bool takesEmpty = false;
  /// The op can use a !tosa.shape that an earlier op has computed.
  bool takesComputedShape = false;
  /// The op holds or calls a block, into which later ops may be put.
  bool hasBody = false;
  /// The op ends a block of the function itself.
  bool isBranch = false;

  /// The domain of an operand, if it is less than its type. `firstShape` is
  /// that of operand 0. Also asked of ops from users' files.
  std::function<std::optional<OperandDomain>(
      mlir::Operation *op, unsigned operand,
      llvm::ArrayRef<int64_t> firstShape)>
      domain;
  /// For a counted loop: whether `op` compares its bounds as unsigned.
  bool (*countsUnsigned)(mlir::Operation *op) = nullptr;
  /// For an op that can be put around others: builds it, so that its first
  /// block is only a terminator with a value of each of the `results`.
  /// `newArgument` gives a value that nothing is known of.
  mlir::Operation *(*buildAround)(
      mlir::OpBuilder &builder, mlir::Location location,
      mlir::TypeRange results,
      llvm::function_ref<mlir::Value(mlir::Type)> newArgument) = nullptr;
  /// For an op that takes only some of the types in its sets.
  bool (*takesType)(DataType) = nullptr;
  /// Few subjects have its dialect, so it is left out unless the options name
  /// it or the dialect.
  bool isOnlyOnRequest = false;
  /// Further ops that are built alike. They share this one's turns, so that a
  /// large family does not crowd out the other ops.
  std::vector<std::string> variants;
  /// The op that undoes this one, and may take this one's lead in slot 1: an
  /// insertion for an extraction.
  std::string inverse;
};

/// The recipe of an op whose operands and result all have one type.
Recipe elementwiseRecipe(llvm::StringRef name, unsigned operands, TypeSet types,
                         ContainerSet containers);

/// Adds a recipe for the Generators created afterwards. Fails if the op has one
/// or the recipe is malformed. Not thread-safe.
llvm::Error registerRecipe(Recipe recipe);

const Recipe *findRecipe(llvm::StringRef opName);
std::vector<const Recipe *> allRecipes();

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPE_H
