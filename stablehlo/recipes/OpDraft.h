// What StableHLO's recipes share.

#ifndef FOLDCHECK_STABLEHLO_RECIPES_OPDRAFT_H
#define FOLDCHECK_STABLEHLO_RECIPES_OPDRAFT_H

#include <foldcheck/generators/recipes/ControlFlow.h>

namespace foldcheck::stablehlo {

using generators::Choices;
using generators::DataType;
using generators::Recipe;
using generators::Recipes;
using generators::StepBuilder;
using generators::TypeSet;
using generators::ValueList;
using oracle::Shape;
using Sizes = llvm::ArrayRef<int64_t>;

namespace kinds {
namespace groups = generators::types;
inline constexpr TypeSet boolean = groups::i1;
inline constexpr TypeSet signedInteger = groups::signless & ~boolean;
inline constexpr TypeSet integer = signedInteger | groups::unsignedInteger;
inline constexpr TypeSet floats = groups::floats;
inline constexpr TypeSet quantized = groups::quantized;
inline constexpr TypeSet real = floats | quantized;
inline constexpr TypeSet number = integer | real;
inline constexpr TypeSet any = boolean | number;
} // namespace kinds

/// Whether StableHLO has the type.
bool isStablehloType(DataType type);

/// The op of one step. Its attributes are properties, as the dialect prints
/// them, so that a tool that changes nothing gives the same op back.
class OpDraft {
public:
  explicit OpDraft(StepBuilder &step)
      : step(step), choices(step.choices()), builder(step.graph.builder),
        shape(step.shape()), rank(std::ssize(shape)), type(step.type()) {}

  StepBuilder &step;
  Choices &choices;
  mlir::OpBuilder &builder;
  /// The lead's.
  const Shape shape;
  const int64_t rank;
  const DataType type;
  /// So many of the first operands may be made complex, and the result with
  /// them unless `givesReal`.
  unsigned complexOperands = 0;
  bool givesReal = false;
  /// The verifier rejects a dynamic result.
  bool isStatic = false;

  void set(llvm::StringRef name, mlir::Attribute value);
  void setList(llvm::StringRef name, Sizes values);
  void setNumber(llvm::StringRef name, int64_t value);
  /// One of the dialect's own attributes, from the text after `#stablehlo`.
  mlir::Attribute parse(const llvm::Twine &text) const;

  /// A tensor of the lead's element type.
  mlir::Value peer(unsigned slot, Sizes sizes);
  DataType indexType();
  /// Indices that are mostly from 0 to `most`.
  mlir::Value indices(DataType element, Sizes sizes, int64_t most);
  mlir::Value sizesOperand(Sizes values);
  /// Some of the axes, in order.
  Shape someAxes(int64_t count);
  Shape permutation(int64_t count);

  /// Makes an op that is no step of the graph.
  mlir::Operation *create(mlir::OpBuilder &at, llvm::StringRef name,
                          mlir::ValueRange operands, mlir::TypeRange results,
                          llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
  /// The same in the graph, which then knows the result's value.
  mlir::Value
  createHidden(llvm::StringRef name, mlir::ValueRange operands,
               mlir::Type result,
               llvm::ArrayRef<mlir::NamedAttribute> attributes = {});

  /// Gives the op a result of each of these element types.
  void emit(llvm::ArrayRef<mlir::Value> operands,
            llvm::ArrayRef<DataType> results, Sizes sizes);
  void emit(llvm::ArrayRef<mlir::Value> operands, Sizes sizes) {
    emit(operands, type, sizes);
  }

private:
  mlir::Value complexFrom(mlir::Value real);
  void emitComplex(ValueList operands, DataType result, Sizes sizes);

  mlir::NamedAttrList properties;
};

/// "[1, 2]"
std::string listText(Sizes values);

/// A recipe whose lead is a tensor of one of these kinds of element.
Recipe &addRecipe(Recipes &recipes, llvm::StringRef name,
                  llvm::StringRef family, TypeSet types,
                  std::function<void(OpDraft &)> build, unsigned peers = 1);

void addElementwiseRecipes(Recipes &recipes);
void addLayoutRecipes(Recipes &recipes);
void addComputationRecipes(Recipes &recipes);

/// The dimension numbers, indices and slices of a gather or a scatter.
struct SliceDraft {
  explicit SliceDraft(OpDraft &op);
  /// `keys` name the five lists in the attribute.
  std::string text(std::array<llvm::StringRef, 5> keys) const;

  Shape offsetAxes, collapsed, operandBatching, indicesBatching, startMap;
  int64_t indexAxis;
  Shape sliceSizes, slicesShape;
  mlir::Value indices;
};

} // namespace foldcheck::stablehlo

#endif // FOLDCHECK_STABLEHLO_RECIPES_OPDRAFT_H
