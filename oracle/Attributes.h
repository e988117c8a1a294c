// Between the oracle's tensors and MLIR's constants, bit for bit.

#ifndef FOLDCHECK_ORACLE_ATTRIBUTES_H
#define FOLDCHECK_ORACLE_ATTRIBUTES_H

#include "Outcome.h"
#include "Tensor.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace foldcheck::oracle {

/// Reads a scalar, splat, dense or dense_resource attribute. Elided data is
/// unsupported.
Outcome<Tensor> readAttribute(mlir::Attribute attribute);

/// The same, and also a list: the members of a value of `type`, or its two
/// parts. Whether the result conforms to `type` is for the caller to ask.
Outcome<Tensor> readAttribute(mlir::Attribute attribute, mlir::Type type);

/// Whether `tensor` is a value of `type`, which may be dynamic or unranked. An
/// index may have either width.
bool conformsTo(const Tensor &tensor, mlir::Type type);

/// The same, for the shape alone.
bool shapeConformsTo(llvm::ArrayRef<int64_t> shape, mlir::Type type);

/// A constant for a value of `type`: a scalar attribute, or dense elements
/// with the tensor's own static shape and a quantized type's storage. It
/// writes each element's bits, whatever its state, and sign-extends an index.
/// Null for an aggregate.
mlir::TypedAttr makeAttribute(const Tensor &tensor, mlir::Type type);

/// The same for any value: an aggregate or a complex scalar becomes a list.
mlir::Attribute writeAttribute(const Tensor &value, mlir::Type type);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_ATTRIBUTES_H
