// Correctly rounded results from the host's inexact functions: a value is used
// only if everything within its possible error rounds to the same bits.

#ifndef FOLDCHECK_FOLDERS_CORRECTROUNDING_H
#define FOLDCHECK_FOLDERS_CORRECTROUNDING_H

#include "Arithmetic.h"

#include <limits>

namespace foldcheck::folders {

// The widest type that the host's libm has. With x86's long double alone, one
// f64 result in a hundred would be too close to call.
#if defined(__x86_64__) && defined(__GLIBC__)
using Wide = __float128;
constexpr double wideEpsilon = 0x1p-112;
// glibc declares these functions to GCC alone, and clang has them built in.
#ifdef __clang__
#define FOLDCHECK_WIDE(name) __builtin_##name##f128
#else
#define FOLDCHECK_WIDE(name) ::name##f128
#endif
#else
using Wide = long double;
constexpr double wideEpsilon = std::numeric_limits<Wide>::epsilon();
#define FOLDCHECK_WIDE(name) std::name
#endif

/// The function `name` of libm, on double and on Wide.
#define FOLDCHECK_LIBM(name)                                                   \
  [](auto first, auto... rest) -> decltype(first) {                            \
    if constexpr (std::is_same_v<decltype(first), double>)                     \
      return std::name(first, rest...);                                        \
    else                                                                       \
      return FOLDCHECK_WIDE(name)(first, rest...);                             \
  }

/// The error allowed to libm, in epsilons: several times glibc's worst.
constexpr double libmError = 32;

/// What `estimate` rounds to, if its relative `error` cannot change that.
template <typename Real>
std::optional<double> roundIfCertain(const FloatLayout &layout, Real estimate,
                                     double error) {
  std::optional<Bits> low =
      layout.encode(layout.narrow(estimate * (1 - Real(error))));
  std::optional<Bits> high =
      layout.encode(layout.narrow(estimate * (1 + Real(error))));
  return low && low == high ? std::optional(layout.decode(*low)) : std::nullopt;
}

/// `function(arguments...)`, correctly rounded. The function takes and returns
/// double, or Wide where double is too coarse.
template <typename Function, typename... Arguments>
Checked<double> roundCorrectly(const FloatLayout &layout, Function function,
                               Arguments... arguments) {
  std::optional<double> result;
  if (layout.width < 64)
    result = roundIfCertain(layout, function(double(arguments)...),
                            libmError * std::numeric_limits<double>::epsilon());
  if (!result)
    result = roundIfCertain(layout, function(Wide(arguments)...),
                            libmError * wideEpsilon);
  return {result.value_or(0), result.has_value()};
}

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_CORRECTROUNDING_H
