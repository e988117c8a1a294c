#include "Constants.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace foldcheck::generators {

static mlir::Type withStaticShape(mlir::Type type,
                                  const oracle::Tensor &value) {
  auto tensor = llvm::dyn_cast<mlir::TensorType>(type);
  return tensor && !tensor.hasStaticShape()
             ? tensor.clone(oracle::shapeIn(value, type))
             : type;
}

static bool isAllPoison(const oracle::Tensor &value) {
  for (int64_t index = 0; index < value.storedSize(); ++index)
    if (!value[index].isPoison())
      return false;
  return value.size() > 0;
}

mlir::Value buildConstant(mlir::OpBuilder &builder, mlir::Location location,
                          const oracle::Tensor &value, mlir::Type type,
                          llvm::StringRef dialect) {
  type = withStaticShape(type, value);
  if (isAllPoison(value))
    if (mlir::Value poison =
            oracle::buildPoison(builder, location, type, dialect))
      return poison;
  return oracle::buildConstantOp(
      builder, location, oracle::makeAttribute(value, type), type, dialect);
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
  return oracle::buildConstantOp(builder, location, attribute, type, dialect);
}

} // namespace foldcheck::generators
