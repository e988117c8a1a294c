// Runs a scalar function over constants. Broadcasting, splats and storage are
// handled here, so a function is compiled once for each type of lane.

#ifndef FOLDCHECK_FOLDERS_ELEMENTWISE_H
#define FOLDCHECK_FOLDERS_ELEMENTWISE_H

#include "Arithmetic.h"
#include "Rules.h"

namespace foldcheck::folders {
namespace detail {

constexpr size_t maxOperands = 3;

/// Converts the elements at in[i] and writes them to `out`. Returns an empty
/// string, or the reason to decline.
using ChunkKernel = llvm::function_ref<llvm::StringRef(
    const char *const *in, int64_t count, char *out)>;

FailureOr<Constant> mapChunks(const Fold &fold, size_t arity,
                              ChunkKernel kernel);

template <typename Lane>
struct LaneChunk {
  LaneChunk(const Format &format, const char *from, int64_t count) {
    format.load(from, count, lanes);
  }
  Lane lanes[chunkSize];
};

template <typename Lane>
Checked<Lane> toChecked(Checked<Lane> result) {
  return result;
}
template <typename Lane>
Checked<Lane> toChecked(Lane result) {
  return {result, true};
}
inline Checked<Bits> toChecked(bool result) { return {result, true}; }

template <typename Function, typename... In>
llvm::StringRef mapChunk(Function function, llvm::StringRef whyNot,
                         const Format &format, int64_t count, char *out,
                         const LaneChunk<In> &...in) {
  decltype(toChecked(function(In()...)).value) results[chunkSize];
  unsigned failures = 0;
  for (int64_t i = 0; i < count; ++i) {
    auto result = toChecked(function(in.lanes[i]...));
    results[i] = result.value;
    failures |= !result.ok;
  }
  if (failures)
    return whyNot;
  return format.store(results, count, out) ? "" : why::unrepresentable;
}

} // namespace detail

/// Applies `function` to the first inputs, read as lanes of the types `In`. It
/// returns a lane, a bool, or a Checked lane whose failure `whyNot` explains.
template <typename... In, typename Function>
FailureOr<Constant> mapLanes(const Fold &fold, Function function,
                             llvm::StringRef whyNot = why::overflow) {
  return [&]<size_t... Index>(std::index_sequence<Index...>) {
    return detail::mapChunks(
        fold, sizeof...(In),
        [&](const char *const *in, int64_t count, char *out) {
          return detail::mapChunk(
              function, whyNot, fold.result, count, out,
              detail::LaneChunk<In>(fold.inputs[Index].format, in[Index],
                                    count)...);
        });
  }(std::index_sequence_for<In...>());
}

/// mapLanes(), with as many lanes of one type as `function` takes.
template <typename Lane, typename Function>
FailureOr<Constant> mapAll(const Fold &fold, Function function,
                           llvm::StringRef whyNot = why::overflow) {
  if constexpr (std::is_invocable_v<Function, Lane>)
    return mapLanes<Lane>(fold, function, whyNot);
  else if constexpr (std::is_invocable_v<Function, Lane, Lane>)
    return mapLanes<Lane, Lane>(fold, function, whyNot);
  else
    return mapLanes<Lane, Lane, Lane>(fold, function, whyNot);
}

/// Applies `function(range, a)` or `function(range, a, b)` to integers. `range`
/// is the IntegerRange of the first input.
template <typename Function>
FailureOr<Constant> mapIntegers(const Fold &fold, Function function,
                                llvm::StringRef whyNot = why::overflow) {
  auto run = [&]<typename Lane>(IntegerRange<Lane> range) {
    if constexpr (std::is_invocable_v<Function, IntegerRange<Lane>, Lane>)
      return mapLanes<Lane>(
          fold, [=](Lane a) { return function(range, a); }, whyNot);
    else
      return mapLanes<Lane, Lane>(
          fold, [=](Lane a, Lane b) { return function(range, a, b); }, whyNot);
  };
  const Format &format = fold.inputs[0].format;
  if (format.isNarrow())
    return run(IntegerRange<int64_t>(format));
  return run(IntegerRange<Int128>(format));
}

/// Folds an op on floats, rounding what `function` returns.
template <typename Function>
LogicalResult foldFloats(const Fold &fold, Function function,
                         llvm::StringRef whyNot = why::unrepresentable) {
  if (!fold.inputs[0].format.isFloat())
    return fold.decline(why::types);
  return fold.replace(mapAll<double>(fold, function, whyNot));
}

/// The rule for a function that captures nothing.
template <typename Function>
Evaluator onFloats(Function) {
  return [](Fold &fold) { return foldFloats(fold, Function()); };
}

LogicalResult foldFloatAbs(Fold &fold);
LogicalResult foldFloatNegate(Fold &fold);

/// Reads signless inputs as signed or unsigned.
void setSignedness(Fold &fold, bool isSigned);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_ELEMENTWISE_H
