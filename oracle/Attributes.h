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

/// Whether `tensor` is a value of `type`, which may be dynamic or unranked.
bool conformsTo(const Tensor &tensor, mlir::Type type);

/// The same, for the shape alone.
bool shapeConformsTo(llvm::ArrayRef<int64_t> shape, mlir::Type type);

/// A constant for a value of `type`: a scalar attribute, or dense elements
/// with the tensor's own static shape and a quantized type's storage. It
/// writes each element's bits, whatever its state.
mlir::TypedAttr makeAttribute(const Tensor &tensor, mlir::Type type);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_ATTRIBUTES_H
