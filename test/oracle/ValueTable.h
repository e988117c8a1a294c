// Reads the worked values in values/. docs/developing.md has the notation.

#ifndef FOLDCHECK_TEST_ORACLE_VALUETABLE_H
#define FOLDCHECK_TEST_ORACLE_VALUETABLE_H

#include <foldcheck/oracle/Tensor.h>

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace foldcheck::oracle::test {

/// A module whose function @f is run on each row.
struct Table {
  struct Row {
    unsigned line;
    std::string text;
  };

  unsigned line;
  std::string source;
  std::vector<Row> rows;
};

/// Makes a function of `name {attributes} (operands) -> results`, where an
/// operand like [1 2] is a constant TOSA shape.
std::string functionOfHeading(llvm::StringRef heading);

/// Reads a .mlir file of programs, or a .txt file of single ops.
std::vector<Table> readTables(llvm::StringRef path);

/// "1.5", "0x3F80", "true", "nan", "anynan", "+-2", "poison" or "unknown".
Element parseElement(llvm::StringRef text, ElementType type);

/// "1 2 3", or one element for a splat. "[2x3]" before them gives a shape that
/// `type` leaves open.
Tensor parseTensor(llvm::StringRef text, mlir::Type type);
/// One for each type, between commas.
Tensors parseTensors(llvm::StringRef text, mlir::TypeRange types);

} // namespace foldcheck::oracle::test

#endif // FOLDCHECK_TEST_ORACLE_VALUETABLE_H
