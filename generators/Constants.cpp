#include "Constants.h"

#include <foldcheck/oracle/Attributes.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace foldcheck::generators {

bool isConstantLike(mlir::Operation *op) {
  if (op->getNumOperands() > 0)
    return llvm::isa<mlir::tensor::EmptyOp>(op);
  return op->hasTrait<mlir::OpTrait::ConstantLike>() ||
         llvm::isa<mlir::tensor::EmptyOp>(op) ||
         op->getName().getStringRef() == "ttir.constant";
}

static mlir::Type withStaticShape(mlir::Type type,
                                  const oracle::Tensor &value) {
  auto tensor = llvm::dyn_cast<mlir::TensorType>(type);
  return tensor && !tensor.hasStaticShape() ? tensor.clone(value.shape())
                                            : type;
}

static bool isAllPoison(const oracle::Tensor &value) {
  for (int64_t index = 0; index < value.storedSize(); ++index)
    if (!value[index].isPoison())
      return false;
  return value.size() > 0;
}

static bool needsTosaConst(mlir::RankedTensorType type,
                           llvm::StringRef dialect) {
  mlir::Type element = type.getElementType();
  if (type.getNumElements() == 0 || element.isIndex() ||
      element.isSignedInteger())
    return false;
  return dialect == "tosa" || llvm::isa<mlir::quant::QuantizedType>(element);
}

static mlir::Value buildConstantOp(mlir::OpBuilder &builder,
                                   mlir::Location location,
                                   mlir::TypedAttr attribute, mlir::Type type,
                                   llvm::StringRef dialect) {
  if (llvm::isa<mlir::tosa::shapeType>(type))
    return mlir::tosa::ConstShapeOp::create(
        builder, location, type,
        llvm::cast<mlir::DenseIntElementsAttr>(attribute));
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  if (tensor && needsTosaConst(tensor, dialect))
    return mlir::tosa::ConstOp::create(
        builder, location, type, llvm::cast<mlir::ElementsAttr>(attribute));
  if (tensor && dialect == "ttir") {
    mlir::OperationState state(location, "ttir.constant");
    state.addAttribute("value", attribute);
    state.addTypes(type);
    return builder.create(state)->getResult(0);
  }
  return mlir::arith::ConstantOp::create(builder, location, type, attribute);
}

mlir::Value buildConstant(mlir::OpBuilder &builder, mlir::Location location,
                          const oracle::Tensor &value, mlir::Type type,
                          llvm::StringRef dialect) {
  type = withStaticShape(type, value);
  if (isAllPoison(value) && !llvm::isa<mlir::tosa::shapeType>(type))
    return mlir::ub::PoisonOp::create(builder, location, type);
  return buildConstantOp(builder, location, oracle::makeAttribute(value, type),
                         type, dialect);
}

static mlir::DenseResourceElementsHandle
internBlob(llvm::ArrayRef<char> bytes, mlir::MLIRContext *context) {
  std::string name = "blob" + llvm::utohexstr(llvm::xxh3_64bits(
                                  llvm::StringRef(bytes.data(), bytes.size())));
  auto &manager =
      mlir::DenseResourceElementsHandle::getManagerInterface(context);
  auto *entry = manager.getBlobManager().lookup(name);
  if (entry && entry->getBlob() && entry->getBlob()->getData() == bytes)
    return {entry, context->getLoadedDialect<mlir::BuiltinDialect>()};
  return manager.insert(name,
                        mlir::HeapAsmResourceBlob::allocateAndCopyWithAlign(
                            bytes, alignof(uint64_t)));
}

mlir::Value buildResourceConstant(mlir::OpBuilder &builder,
                                  mlir::Location location,
                                  const oracle::Tensor &value, mlir::Type type,
                                  llvm::StringRef dialect) {
  type = withStaticShape(type, value);
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  unsigned width = value.type().isBool() ? 8 : value.type().width;
  // MLIR lays down no blob layout for other widths.
  if (!tensor || !tensor.getElementType().isIntOrFloat() || width < 8 ||
      !llvm::isPowerOf2_32(width) || value.size() == 0 || isAllPoison(value))
    return buildConstant(builder, location, value, type, dialect);

  llvm::SmallVector<char, 64> bytes;
  for (int64_t index = 0; index < value.size(); ++index)
    for (unsigned shift = 0; shift < width; shift += 8)
      bytes.push_back(static_cast<char>(value[index].bits >> shift));
  auto attribute = mlir::DenseResourceElementsAttr::get(
      tensor, internBlob(bytes, builder.getContext()));
  return buildConstantOp(builder, location, attribute, type, dialect);
}

} // namespace foldcheck::generators
