#include "DataType.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

std::optional<DataType> DataType::of(mlir::Type type) {
  std::optional<oracle::ElementType> element = oracle::ElementType::of(type);
  if (!element)
    return std::nullopt;
  return DataType{*element, llvm::isa<mlir::quant::QuantizedType>(
                                mlir::getElementTypeOrSelf(type))};
}

DataType DataType::storedIn(mlir::Type type) {
  auto complex = llvm::dyn_cast<mlir::ComplexType>(type);
  return *of(complex ? complex.getElementType() : type);
}

std::optional<DataType> DataType::parse(llvm::StringRef name) {
  if (name == "index")
    return index();
  if (const oracle::FloatFormat *format = oracle::FloatFormat::named(name))
    return DataType{ofFormat(*format)};
  Kind kind = name.consume_front("u")   ? Kind::Unsigned
              : name.consume_front("s") ? Kind::Signed
                                        : Kind::Signless;
  unsigned width = 0;
  if (!name.consume_front("i") || name.getAsInteger(10, width) || width < 1 ||
      width > 64)
    return std::nullopt;
  return integer(width, kind);
}

llvm::ArrayRef<DataType> DataType::defaults() {
  static const std::vector<DataType> list = [] {
    std::vector<DataType> list;
    for (unsigned width : {32, 8, 16, 1, 64, 48, 4, 2, 3, 7, 13, 24, 33, 63})
      list.push_back(integer(width));
    for (const oracle::FloatFormat &format : oracle::FloatFormat::all())
      list.push_back({ofFormat(format)});
    list.push_back(index());
    for (unsigned width : {8, 16, 32, 64, 4})
      list.push_back(integer(width, Kind::Unsigned));
    for (unsigned width : {8, 16, 32, 64})
      list.push_back(integer(width, Kind::Signed));
    for (unsigned width : {8, 16, 32, 4})
      list.push_back({integer(width), /*isQuantized=*/true});
    list.push_back({integer(8, Kind::Unsigned), /*isQuantized=*/true});
    return list;
  }();
  return list;
}

static TypeSet groupOfFloat(const oracle::FloatFormat &format) {
  if (!format.hasZero)
    return types::scaleFloat;
  switch (format.width()) {
  case 64:
    return types::f64;
  case 32:
    return types::f32;
  case 16:
    return format.exponentBits == 5 ? types::f16 : types::bf16;
  default:
    return format.name == "f8E4M3FN" || format.name == "f8E5M2"
               ? types::fp8
               : types::oddFloat;
  }
}

static TypeSet groupOfSignless(unsigned width) {
  switch (width) {
  case 1:
    return types::i1;
  case 8:
    return types::i8;
  case 16:
    return types::i16;
  case 32:
    return types::i32;
  case 48:
    return types::i48;
  case 64:
    return types::i64;
  default:
    return types::oddInteger;
  }
}

TypeSet DataType::group() const {
  if (isQuantized)
    return types::quantized;
  switch (kind) {
  case Kind::Signless:
    return groupOfSignless(width);
  case Kind::Signed:
    return types::signedInteger;
  case Kind::Unsigned:
    return types::unsignedInteger;
  case Kind::Index:
    return types::index;
  case Kind::Float:
    return groupOfFloat(*format);
  }
  llvm_unreachable("unknown kind of element");
}

template <typename T>
static mlir::Type makeFloatType(mlir::MLIRContext *context) {
  return T::get(context);
}

static mlir::Type floatTypeNamed(llvm::StringRef name,
                                 mlir::MLIRContext *context) {
  using Maker = mlir::Type (*)(mlir::MLIRContext *);
  static constexpr std::pair<llvm::StringLiteral, Maker> makers[] = {
      {"f32", makeFloatType<mlir::Float32Type>},
      {"f16", makeFloatType<mlir::Float16Type>},
      {"bf16", makeFloatType<mlir::BFloat16Type>},
      {"f64", makeFloatType<mlir::Float64Type>},
      {"tf32", makeFloatType<mlir::FloatTF32Type>},
      {"f8E4M3FN", makeFloatType<mlir::Float8E4M3FNType>},
      {"f8E5M2", makeFloatType<mlir::Float8E5M2Type>},
      {"f8E4M3", makeFloatType<mlir::Float8E4M3Type>},
      {"f8E3M4", makeFloatType<mlir::Float8E3M4Type>},
      {"f8E5M2FNUZ", makeFloatType<mlir::Float8E5M2FNUZType>},
      {"f8E4M3FNUZ", makeFloatType<mlir::Float8E4M3FNUZType>},
      {"f8E4M3B11FNUZ", makeFloatType<mlir::Float8E4M3B11FNUZType>},
      {"f8E8M0FNU", makeFloatType<mlir::Float8E8M0FNUType>},
      {"f6E2M3FN", makeFloatType<mlir::Float6E2M3FNType>},
      {"f6E3M2FN", makeFloatType<mlir::Float6E3M2FNType>},
      {"f4E2M1FN", makeFloatType<mlir::Float4E2M1FNType>},
  };
  for (auto [spelling, make] : makers)
    if (spelling == name)
      return make(context);
  llvm_unreachable("a float format that MLIR lacks");
}

mlir::Type DataType::get(mlir::MLIRContext *context) const {
  if (isFloat())
    return floatTypeNamed(format->name, context);
  if (kind == Kind::Index)
    return mlir::IndexType::get(context);
  if (isQuantized) {
    // TOSA never applies these parameters, so a fold that does is exposed.
    return mlir::quant::UniformQuantizedType::get(
        kind == Kind::Unsigned ? 0 : mlir::quant::QuantizationFlags::Signed,
        mlir::IntegerType::get(context, width), mlir::Float32Type::get(context),
        /*scale=*/0.5, /*zeroPoint=*/3, static_cast<int64_t>(minInteger()),
        static_cast<int64_t>(maxInteger()));
  }
  return mlir::IntegerType::get(
      context, width,
      kind == Kind::Signless ? mlir::IntegerType::Signless
      : kind == Kind::Signed ? mlir::IntegerType::Signed
                             : mlir::IntegerType::Unsigned);
}

} // namespace foldcheck::generators
