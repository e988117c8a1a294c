// Element types, named without an MLIR context, and sets of them.

#ifndef FOLDCHECK_GENERATORS_DATATYPE_H
#define FOLDCHECK_GENERATORS_DATATYPE_H

#include <foldcheck/oracle/Element.h>

#include "mlir/IR/Types.h"

namespace foldcheck::generators {

/// A union of the groups in `types`.
using TypeSet = uint32_t;

namespace types {
inline constexpr TypeSet i32 = 1 << 0;
inline constexpr TypeSet f32 = 1 << 1;
inline constexpr TypeSet i8 = 1 << 2;
inline constexpr TypeSet i16 = 1 << 3;
inline constexpr TypeSet i1 = 1 << 4;
inline constexpr TypeSet i48 = 1 << 5;
inline constexpr TypeSet i64 = 1 << 6;
inline constexpr TypeSet oddInteger = 1 << 7; ///< Other signless widths.
inline constexpr TypeSet unsignedInteger = 1 << 8;
inline constexpr TypeSet signedInteger = 1 << 9;
inline constexpr TypeSet index = 1 << 10;
inline constexpr TypeSet quantized = 1 << 11;
inline constexpr TypeSet f16 = 1 << 12;
inline constexpr TypeSet bf16 = 1 << 13;
inline constexpr TypeSet f64 = 1 << 14;
inline constexpr TypeSet fp8 = 1 << 15; ///< TOSA's two.
inline constexpr TypeSet oddFloat = 1 << 16;
inline constexpr TypeSet scaleFloat = 1
                                      << 17; ///< f8E8M0FNU, which has no zero.

inline constexpr TypeSet all = (1 << 18) - 1;
inline constexpr TypeSet signless =
    i1 | i8 | i16 | i32 | i48 | i64 | oddInteger;
inline constexpr TypeSet floats =
    f16 | bf16 | f32 | f64 | fp8 | oddFloat | scaleFloat;
} // namespace types

struct DataType : oracle::ElementType {
  /// Then the rest describes the storage.
  bool isQuantized = false;

  static DataType integer(unsigned width, Kind kind = Kind::Signless) {
    return {{kind, width}};
  }
  static DataType boolean() { return integer(1); }
  static DataType index() { return integer(64, Kind::Index); }
  /// The element type of `type`, if the oracle has it.
  static std::optional<DataType> of(mlir::Type type);
  /// The same, or the type of a complex number's parts. There must be one.
  static DataType storedIn(mlir::Type type);
  /// Reads "i8", "ui16", "index", "bf16".
  static std::optional<DataType> parse(llvm::StringRef name);
  /// The types that are generated unless the options name others.
  static llvm::ArrayRef<DataType> defaults();

  bool isIn(TypeSet set) const { return (group() & set) != 0; }
  TypeSet group() const;
  mlir::Type get(mlir::MLIRContext *context) const;

  bool operator==(const DataType &) const = default;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_DATATYPE_H
