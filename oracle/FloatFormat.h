// Binary floating-point formats, described by parameters.

#ifndef FOLDCHECK_ORACLE_FLOATFORMAT_H
#define FOLDCHECK_ORACLE_FLOATFORMAT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace foldcheck::oracle {

enum class Rounding { NearestEven, Downward, Upward, TowardZero, NearestAway };

/// Which encodings are not finite numbers.
enum class NonFinite {
  Ieee,            ///< The top exponent holds infinities and NaNs.
  NanAllOnes,      ///< No infinity; the all-ones magnitude is NaN.
  NanNegativeZero, ///< No infinity; the pattern of -0 is the only NaN.
  None,
};

/// Every value of every format is exactly a double.
struct FloatFormat {
  llvm::StringLiteral name; ///< As MLIR spells it.
  unsigned exponentBits;
  unsigned fractionBits;
  int bias;
  NonFinite nonFinite = NonFinite::Ieee;
  bool hasSign = true;
  bool hasZero = true;

  unsigned width() const { return hasSign + exponentBits + fractionBits; }
  bool hasInfinity() const { return nonFinite == NonFinite::Ieee; }
  bool hasNan() const { return nonFinite != NonFinite::None; }
  bool hasOneNan() const {
    return !hasSign || nonFinite == NonFinite::NanNegativeZero;
  }

  /// Zero in a format without a sign.
  uint64_t signMask() const {
    return uint64_t{hasSign} << (exponentBits + fractionBits);
  }

  bool isNan(uint64_t bits) const;
  bool isSignalling(uint64_t bits) const;
  bool isSubnormal(uint64_t bits) const;
  double largest() const;
  double smallestNormal() const;

  double decode(uint64_t bits) const;
  /// Rounds once. Gives nothing when the format has no encoding for the
  /// outcome, as for a NaN in a format without one.
  std::optional<uint64_t>
  encode(double value, Rounding rounding = Rounding::NearestEven) const;
  /// The adjacent value above or below, infinities included, if there is one.
  std::optional<uint64_t> next(uint64_t bits, bool upward) const;

  /// Every builtin float type of MLIR up to 64 bits.
  static llvm::ArrayRef<FloatFormat> all();
  static const FloatFormat *named(llvm::StringRef name);
  static const FloatFormat &f32();
  static const FloatFormat &f64();
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_FLOATFORMAT_H
