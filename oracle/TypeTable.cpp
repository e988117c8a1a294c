#include "Semantics.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::oracle {

static ElementType parseElementType(StringRef name) {
  if (const FloatFormat *format = FloatFormat::named(name))
    return ElementType::ofFormat(*format);
  // A misspelt name has no width, and so matches nothing.
  unsigned width = 0;
  llvm::to_integer(name.drop_front(), width, 10);
  return {ElementType::Kind::Signless, width};
}

TypeTable::TypeTable(StringRef columns, StringRef rowsText,
                     bool (*condition)(Operation *))
    : operandColumns(columns.split("->").first),
      resultColumns(columns.split("->").second), condition(condition) {
  for (StringRef rowText : llvm::split(rowsText, '|')) {
    SmallVector<StringRef> names;
    llvm::SplitString(rowText, names);
    if (!names.empty())
      llvm::append_range(rows.emplace_back(),
                         llvm::map_range(names, parseElementType));
  }
}

/// Not dynamic, not quantized, and within the rank that any level allows.
static bool isPlain(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return !tensor || (tensor.hasStaticShape() && tensor.getRank() <= 32 &&
                     tensor.getElementType().isIntOrFloat());
}

static bool fitsRow(TypeRange types, StringRef columns,
                    ArrayRef<ElementType> row) {
  if (columns.empty())
    return types.empty();
  for (auto [index, type] : llvm::enumerate(types)) {
    char mark = columns[std::min(index, columns.size() - 1)];
    auto column = static_cast<size_t>(mark - '0');
    if (mark != '.' &&
        (column >= row.size() || ElementType::of(type) != row[column]))
      return false;
  }
  return true;
}

bool TypeTable::admits(Operation *op) const {
  if (operandColumns.empty() && resultColumns.empty())
    return true;
  if (!llvm::all_of(op->getOperandTypes(), isPlain) ||
      !llvm::all_of(op->getResultTypes(), isPlain) ||
      (condition && !condition(op)))
    return false;
  auto accumulator = op->getAttrOfType<TypeAttr>("acc_type");
  return llvm::any_of(rows, [&](ArrayRef<ElementType> row) {
    return fitsRow(op->getOperandTypes(), operandColumns, row) &&
           fitsRow(op->getResultTypes(), resultColumns, row) &&
           (!accumulator ||
            ElementType::of(accumulator.getValue()) == row.back());
  });
}

} // namespace foldcheck::oracle
