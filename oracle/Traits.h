// What the harness and the generators know of an op besides its meaning. They
// name no dialect: they ask here. Every trait has a default that is safe, so an
// op without traits is still judged; its findings are only reduced less well.

#ifndef FOLDCHECK_ORACLE_TRAITS_H
#define FOLDCHECK_ORACLE_TRAITS_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/Operation.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace foldcheck::oracle {

/// For whom an op is chosen as the constant of a type. The later wins.
enum class ConstantFor {
  Nobody,
  Anybody,    ///< Any op whose dialect has no constant of its own.
  OwnDialect, ///< The ops of its dialect.
  Everybody,  ///< All but those whose own dialect says that it holds the type.
};

struct ConstantTraits {
  /// Where the op keeps its value, if it has one.
  std::string attribute;
  bool isPoison = false;
  /// Null for an op that is only ever read.
  std::function<ConstantFor(mlir::Type)> chosenFor;
  /// By default the op is built by name, with the value in `attribute`.
  std::function<mlir::Value(mlir::OpBuilder &, mlir::Location,
                            mlir::TypedAttr value, mlir::Type)>
      build;
};

/// An operand that steers an op, and is not its data.
struct Parameter {
  std::string name;
  /// Its element type does not follow the data's.
  bool hasFixedType = false;
  /// The op is not valid with an argument in its place.
  bool mustBeConstant = false;
};

enum class RegionKind {
  ControlFlow, ///< Branches and loops, which hand whole values on.
  Scalar,      ///< A rule for elements, as in a map or a reduction.
  Predicated,  ///< One op, which sees this op's operands after its own.
};

/// What must hold of an op's sizes when they are made smaller. Sizes that are
/// equal stay so without being asked. A relation of a dynamic size is dropped.
class SizeRelations {
public:
  /// Whether the new values of some sizes fit together.
  using Relation = std::function<bool(llvm::ArrayRef<int64_t> shrunk)>;

  virtual ~SizeRelations() = default;
  virtual void require(llvm::ArrayRef<int64_t> sizes, Relation relation) = 0;

  void keep(int64_t size);
  void requireSum(int64_t sum, llvm::ArrayRef<int64_t> terms);
  void requireEqualProducts(llvm::ArrayRef<int64_t> left,
                            llvm::ArrayRef<int64_t> right);
};

struct OpTraits {
  /// Set for an op that only supplies an operand.
  std::optional<ConstantTraits> constant;
  /// Each result element comes from the elements at its place.
  bool isLanewise = false;
  /// It changes only its operand's type.
  bool isCast = false;
  /// Its first operand chooses among the others.
  bool selects = false;
  /// Its last operands.
  std::vector<Parameter> parameters;
  /// Attributes that hold an element of the result's type.
  std::vector<std::string> elementAttributes;
  /// Attributes that hold the number of an axis, or an array of them.
  std::vector<std::string> axisAttributes = {"axis"};
  /// The string attribute that names the variable that it reads or writes.
  std::string variableAttribute;
  RegionKind regions = RegionKind::ControlFlow;
  /// The numbers in a constant list of sizes count as sizes.
  std::function<void(mlir::Operation *, SizeRelations &)> relateSizes;
  /// Mends what the op's sizes bound, such as indices, once they are smaller.
  std::function<void(mlir::Operation *)> fitToSizes;
  /// Its meaning reads the sizes in its result's type.
  bool sizesAreDeclared = false;
};

struct AttributeTraits {
  /// The word for it in a finding's signature, if it is not at its default.
  std::string feature;
  /// Values to try in its place. Null stands for leaving it out.
  llvm::SmallVector<mlir::Attribute> plainer;
};

struct TypeTraits {
  /// The word for such elements in signatures and tables.
  llvm::StringRef kind;
  bool isQuantized = false;
  /// Set for a list of so many sizes, which is never an argument or poison.
  std::optional<int64_t> sizeCount;
  /// For a type whose values are those of a builtin one.
  mlir::Type heldAs;
};

/// For a dialect whose syntax has changed between releases of MLIR.
struct SyntaxTraits {
  /// A case that only a tool with today's syntax reads, and what to say of one
  /// that does not.
  std::string probe, probeFailure;
  /// What to tell the owner of a text that does not parse; or nothing.
  std::function<llvm::StringRef(llvm::StringRef text)> adviceOn;
};

struct DialectTraits {
  /// The namespace.
  std::string name;
  /// Each of its ops is listed, and counts toward a file's coverage, whether or
  /// not it has a meaning.
  bool isCounted = false;
  /// Operands of one op may mix static and dynamic shapes.
  bool mixesShapes = false;
  /// Its folds hold whether an index has 32 or 64 bits, so a case with one of
  /// its ops is judged at both.
  bool promisesBothIndexWidths = false;
  /// For a dialect that marks such ops in its own way.
  std::function<bool(mlir::Operation *)> isLanewise;
  /// Dialects borrow each other's attributes and types, so these two are asked
  /// about those of every op. They give nothing for one that is not theirs.
  std::function<std::optional<AttributeTraits>(mlir::NamedAttribute)> attribute;
  std::function<std::optional<TypeTraits>(mlir::Type)> type;
  SyntaxTraits syntax;
  /// Its passes that only rewrite, which a finding's file may therefore name.
  std::vector<std::string> harmlessPasses;
};

/// Gives a dialect traits. Call it once, before any case is made.
void registerDialectTraits(DialectTraits traits);

/// The dialects that have traits, in the order of their registration.
llvm::ArrayRef<DialectTraits> dialectTraits();

// Each of these gives the defaults for what is unknown.
const OpTraits &traitsOf(mlir::Operation *op);
const DialectTraits &traitsOfDialect(llvm::StringRef name);
AttributeTraits traitsOf(mlir::NamedAttribute attribute);
/// For a tensor or vector, those of its elements.
TypeTraits traitsOf(mlir::Type type);

// Questions that MLIR's own traits and interfaces answer too.

/// Whether the op only supplies an operand: a constant, poison, or a value
/// without content. Such ops do not count toward a graph's size.
bool isConstantLike(mlir::Operation *op);
/// An op of a dialect that is not loaded is one by its place alone.
bool isTerminator(mlir::Operation *op);
bool isLanewise(mlir::Operation *op);
bool isCast(mlir::Operation *op);
/// Whether it calls a function, or reads or writes a variable.
bool reachesOutside(mlir::Operation *op);
bool hasControlFlow(mlir::Operation *op);

/// Null for data.
const Parameter *parameterOf(mlir::OpOperand &operand);
bool holdsSizes(mlir::Type type);
/// The builtin type that holds values of `type`, or else `type`.
mlir::Type holderOf(mlir::Type type);
/// Whether no argument may stand for the value.
bool mustBeConstant(mlir::Value value);

/// An attribute or property, whether or not the op's dialect is loaded.
mlir::Attribute findAttribute(mlir::Operation *op, llvm::StringRef name);
/// All of them.
mlir::DictionaryAttr attributesOf(mlir::Operation *op);

/// What a constant op holds. Null for any other op.
mlir::Attribute constantValueOf(mlir::Operation *op);
/// Replaces that, and leaves the op's type alone.
void setConstantValue(mlir::Operation *op, mlir::Attribute value);

/// The name of the constant op for an operand of an op in `dialect`. Empty if
/// no op holds the type.
llvm::StringRef constantOpFor(mlir::Type type, llvm::StringRef dialect);
/// These two give null if no op holds the type.
mlir::Value buildConstantOp(mlir::OpBuilder &builder, mlir::Location location,
                            mlir::TypedAttr value, mlir::Type type,
                            llvm::StringRef dialect);
mlir::Value buildPoison(mlir::OpBuilder &builder, mlir::Location location,
                        mlir::Type type, llvm::StringRef dialect);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_TRAITS_H
