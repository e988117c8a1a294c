// What the recipes of several dialects share.

#ifndef FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H
#define FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H

#include "../Policy.h"
#include "../StepBuilder.h"

namespace foldcheck::generators {

/// All that one dialect tells the generator. For a line FOLDCHECK_DIALECT(Name)
/// of Dialects.def, recipes/name/ fills one in `void addNameRecipes(Recipes
/// &)`.
struct Recipes {
  /// The reference holds until the next call.
  Recipe &add(Recipe recipe) { return ops.emplace_back(std::move(recipe)); }

  std::vector<Recipe> ops;
  /// The ops that have no recipe because they come with others: constants,
  /// declarations and terminators.
  std::vector<std::string> companions;
  /// Set by the one dialect that has a type for containers::shape.
  mlir::Type (*shapeType)(mlir::MLIRContext *, int64_t rank) = nullptr;
};

/// As registerRecipe, for a whole dialect.
llvm::Error registerRecipes(Recipes recipes);

/// The companions of all dialects.
std::vector<llvm::StringRef> companionOps();

/// Lets a recipe see the whole StepBuilder.
template <typename Function>
std::function<void(Draft &)> withStepBuilder(Function function) {
  return
      [function](Draft &draft) { function(static_cast<StepBuilder &>(draft)); };
}

/// The first `count` slots, all of the lead's type.
inline llvm::SmallVector<mlir::Value, 3> peersOf(Draft &draft, unsigned count) {
  llvm::SmallVector<mlir::Value, 3> operands;
  for (unsigned slot = 0; slot < count; ++slot)
    operands.push_back(draft.operandLikeLead(slot, draft.type()));
  return operands;
}

namespace types {
/// TOSA 1.0's integers and floats for data.
inline constexpr TypeSet tosaInteger = i8 | i16 | i32;
inline constexpr TypeSet tosaFloat = f16 | bf16 | f32;
inline constexpr TypeSet tosaData = i1 | tosaInteger | tosaFloat | fp8;
/// What the TOSA dialect computes on, and all that it can hold.
inline constexpr TypeSet tosaAnyInteger =
    (signless & ~i1) | unsignedInteger | quantized;
inline constexpr TypeSet tosaAnyNumber = tosaAnyInteger | floats;
inline constexpr TypeSet tosaAny = tosaAnyNumber | i1;

inline constexpr TypeSet arithInteger = i1 | i8 | i16 | i32 | i64 | index;
inline constexpr TypeSet arithAnyInteger = signless | index;
inline constexpr TypeSet arithFloat = f16 | bf16 | f32 | f64;
inline constexpr TypeSet arithAny = arithAnyInteger | floats;
} // namespace types

/// Adds attributes to the op being made.
using AttributeSetter = void (*)(StepBuilder &);

void setFastmath(StepBuilder &step);

/// An elementwise op in the manner of arith: on scalars, vectors and tensors,
/// with operands of one type. `result` is i1, or 0 for the operands' type.
Recipe arithRecipe(llvm::StringRef name, llvm::StringRef family,
                   unsigned operands, TypeSet types,
                   AttributeSetter setAttributes = nullptr, TypeSet result = 0);

/// The domain of a shift, whose operand 1 must be below the width.
std::optional<OperandDomain> shiftDomain(mlir::Operation *op, unsigned operand,
                                         llvm::ArrayRef<int64_t>);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H
