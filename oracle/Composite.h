// Values that are more than numbers of one type.
//
// A complex value is a tensor of its parts' type, with one more axis: the real
// part, then the imaginary. So complex<f32> has the shape [2], and each part
// has its own state and its own freedom.
//
// An aggregate (a tuple, a struct, an array) holds one value for each member.

#ifndef FOLDCHECK_ORACLE_COMPOSITE_H
#define FOLDCHECK_ORACLE_COMPOSITE_H

#include "Evaluation.h"

namespace foldcheck::oracle {

/// Whether the type is complex, or a tensor of complex elements.
bool isComplex(mlir::Type type);

using MemberTypes = std::optional<llvm::SmallVector<mlir::Type>>;

/// Nothing unless the type is an aggregate: a tuple, an LLVM struct or array,
/// or a registered one.
MemberTypes memberTypesOf(mlir::Type type);

/// Makes aggregates of the types for which `membersOf` gives members. Call it
/// before anything is interpreted.
void registerAggregates(std::function<MemberTypes(mlir::Type)> membersOf);

inline bool isComposite(mlir::Type type) {
  return isComplex(type) || memberTypesOf(type);
}

/// Whether an operand or a result is composite.
bool hasComposites(mlir::Operation *op);

/// The element type of the tensor that holds a value of `type`, composite or
/// not. Nothing if the oracle lacks the type.
std::optional<ElementType> storedTypeOf(mlir::Type type);

/// The shape that a value has as one of `type`: without the axis of parts.
llvm::ArrayRef<int64_t> shapeIn(const Tensor &value, mlir::Type type);

/// Part 0 is the real one.
Tensor partOf(const Tensor &complex, unsigned part);
/// The parts must have one type and one shape.
Tensor complexOf(const Tensor &real, const Tensor &imaginary);

/// A value that is no aggregate, within a list of values.
struct FlatType {
  mlir::Type type;
  /// Its place in the list, and then in each aggregate around it.
  llvm::SmallVector<unsigned, 2> path;
};

/// These two put each aggregate's members in its place, at any depth.
Tensors flatten(Tensors values);
llvm::SmallVector<FlatType> flatTypesOf(mlir::TypeRange types);
/// Undoes flatten. Values beyond those of `types` follow as they are.
Tensors unflatten(Tensors values, mlir::TypeRange types);

/// Lets a meaning see composite operands and give composite results. For any
/// other but a terminator's they are unsupported, since it would misread them.
Meaning withComposites(Meaning meaning);
bool takesComposites(const Meaning &meaning);

/// For an op that treats both parts of a complex value alike, as one that moves
/// elements does: runs `meaning` on the real parts, then on the imaginary ones.
Meaning partwise(Meaning meaning);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_COMPOSITE_H
