// One op, made by its recipe, from which a sweep's ops are copied.

#ifndef FOLDCHECK_GENERATORS_SWEEP_PROTOTYPE_H
#define FOLDCHECK_GENERATORS_SWEEP_PROTOTYPE_H

#include "../Graph.h"
#include "../Sweep.h"

namespace foldcheck::generators {

class Prototype {
public:
  /// `converted` is the result type of a cast, and is ignored for other ops.
  Prototype(const Selection &selection, unsigned recipe, DataType type,
            DataType converted, uint64_t variant, uint32_t sample,
            mlir::MLIRContext &context);

  /// A copy that takes `data`. Its results have the first operand's shape.
  mlir::Operation *instantiate(mlir::OpBuilder &builder,
                               mlir::ValueRange data) const;
  /// The values of the operands that follow the data.
  llvm::SmallVector<Tensor, 4> parameters() const;
  std::string describe() const;

  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::Operation *op = nullptr;
  unsigned dataCount;
  uint64_t variantCount = 1;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_SWEEP_PROTOTYPE_H
