// TOSA's reductions and argmax, each in rising index order.

#include "Arithmetic.h"
#include "Rules.h"

#include <array>
#include <cstring>

using namespace mlir;

namespace foldcheck::folders {

namespace {

/// The input as a box of outer x length x inner, reduced along its middle.
struct Reduction {
  static FailureOr<Reduction> of(const Fold &fold, bool keepsAxis = true) {
    const Constant &input = fold.inputs[0];
    int64_t axis = fold.op->getAttrOfType<IntegerAttr>("axis").getInt();
    if (axis < 0 || axis >= input.rank())
      return fold.decline(why::shapes);
    Shape shape = input.shape;
    if (keepsAxis)
      shape[axis] = 1;
    else
      shape.erase(shape.begin() + axis);
    FailureOr<Constant> result = fold.allocate(shape, input.isSplat());
    if (failed(result))
      return failure();
    ArrayRef<int64_t> sizes = input.shape;
    return Reduction{fold, *result, *countElements(sizes.take_front(axis)),
                     sizes[axis], *countElements(sizes.drop_front(axis + 1))};
  }

  /// Takes each state from `start` through `step(steps, state, element, index)`
  /// and stores `finish(steps, state)`.
  template <typename Steps, typename State, typename Step, typename Finish>
  LogicalResult run(Steps steps, State start, Step step, Finish finish) {
    using Lane = typename Steps::Lane;
    const Constant &input = fold.inputs[0];
    bool stored = true;
    if (input.isSplat()) {
      // Once a step changes nothing, neither will the rest.
      auto element = input.at<Lane>(0);
      State state = start;
      for (int64_t index = 0; index < length && steps.ok; ++index) {
        State before = state;
        state = step(steps, state, element, index);
        if (std::memcmp(&before, &state, sizeof(State)) == 0)
          break;
        if (failed(fold.afford({index + 1})))
          return failure();
      }
      stored = result.set(0, finish(steps, state));
    } else {
      for (int64_t slab = 0; slab < outer; ++slab) {
        for (int64_t column = 0; column < inner; column += chunkSize) {
          int64_t width = std::min(chunkSize, inner - column);
          State states[chunkSize];
          std::fill_n(states, width, start);
          steps = runColumns(steps, states, slab * length * inner + column,
                             width, step);
          for (int64_t i = 0; i < width; ++i)
            stored &=
                result.set(slab * inner + column + i, finish(steps, states[i]));
        }
      }
    }
    if (!steps.ok || !stored)
      return fold.decline(steps.ok ? why::unrepresentable : Steps::whyNot);
    return fold.replace(ArrayRef(result));
  }

  template <typename Steps, typename State, typename Step>
  Steps runColumns(Steps steps, State *states, int64_t first, int64_t width,
                   Step step) const {
    typename Steps::Lane lanes[chunkSize];
    // Short rows are contiguous, so several load at once.
    int64_t rowsPerLoad = std::max<int64_t>(chunkSize / inner, 1);
    for (int64_t row = 0; row < length; row += rowsPerLoad) {
      int64_t rows = std::min(rowsPerLoad, length - row);
      fold.inputs[0].load(first + row * inner, rows * width, lanes);
      if (width == 1) {
        State state = *states;
        for (int64_t i = 0; i < rows; ++i)
          state = step(steps, state, lanes[i], row + i);
        *states = state;
        continue;
      }
      for (int64_t i = 0; i < rows; ++i)
        for (int64_t j = 0; j < width; ++j)
          states[j] = step(steps, states[j], lanes[i * width + j], row + i);
    }
    return steps;
  }

  const Fold &fold;
  Constant result;
  int64_t outer, length, inner;
};

} // namespace

/// Reduces by `combine(steps, total, element)` from `start(steps)`, with the
/// steps of the format `accumulator`.
template <typename Start, typename Combine>
static LogicalResult reduceBy(const Fold &fold, const Format &accumulator,
                              Start start, Combine combine) {
  FailureOr<Reduction> reduction = Reduction::of(fold);
  if (failed(reduction))
    return failure();
  return withSteps(accumulator, [&]<typename Steps>(Steps steps) {
    using Lane = typename Steps::Lane;
    return reduction->run(
        steps, Lane(start(steps)),
        [=](Steps &steps, Lane total, Lane element, int64_t) {
          return combine(steps, total, element);
        },
        [](Steps &, Lane total) { return total; });
  });
}

/// The partial sums of a splat move one way, so only the last can overflow.
static LogicalResult foldIntegerSplatSum(const Fold &fold) {
  FailureOr<Reduction> reduction = Reduction::of(fold);
  if (failed(reduction))
    return failure();
  Int128 sum = fold.inputs[0].at<Int128>(0) * reduction->length;
  if (!IntegerRange<Int128>(fold.result).contains(sum))
    return fold.decline(why::overflow);
  reduction->result.set(0, sum);
  return fold.replace(ArrayRef(reduction->result));
}

static LogicalResult foldSum(Fold &fold) {
  if (fold.result.isBool())
    return fold.decline(why::types);
  if (fold.result.isInteger() && fold.inputs[0].isSplat())
    return foldIntegerSplatSum(fold);
  Format accumulator = fold.result;
  if (accumulator == Format::of(fold.rewriter.getBF16Type()))
    accumulator = *Format::of(fold.rewriter.getF32Type());
  return reduceBy(
      fold, accumulator, [](auto &) { return 0; },
      [](auto &steps, auto a, auto b) { return steps.add(a, b); });
}

namespace {
/// left * right * 2^exponent, not yet rounded. With the exponent kept apart, no
/// partial product underflows or overflows, which the error bound forbids.
struct PendingProduct {
  double left = 1, right = 1;
  int64_t exponent = 0;

  /// Beyond this exponent, a product is zero or infinite in every format.
  static constexpr int64_t horizon = 1200;

  /// Moves a number's exponent here. Zero, infinity and NaN have none.
  double split(double value) {
    if (!std::isfinite(value))
      return value;
    int own = 0;
    double fraction = std::frexp(value, &own);
    exponent += value == 0 ? 0 : own - 1;
    return 2 * fraction;
  }

  PendingProduct times(FloatSteps &steps, double factor) const {
    PendingProduct next{.exponent = exponent};
    double product = left * right;
    next.left =
        std::isnormal(product) ? next.split(steps.cast(product)) : product;
    next.right = next.split(factor);
    return next;
  }

  /// The product of a splat moves one way, so past the horizon it can rest.
  PendingProduct settled() const {
    if (std::abs(exponent) < horizon)
      return *this;
    return {std::copysign(1.0, left), right, exponent < 0 ? -horizon : horizon};
  }

  double round(FloatSteps &steps) const {
    int half = int(std::clamp(exponent, -horizon, horizon) / 2);
    return steps.mul(std::ldexp(left, half),
                     std::ldexp(right, half + int(exponent % 2)));
  }
};
} // namespace

static LogicalResult foldFloatProduct(const Fold &fold) {
  FailureOr<Reduction> reduction = Reduction::of(fold);
  if (failed(reduction))
    return failure();
  bool isSplat = fold.inputs[0].isSplat();
  return reduction->run(
      FloatSteps(fold.result), PendingProduct(),
      [=](FloatSteps &steps, PendingProduct total, double factor, int64_t) {
        total = total.times(steps, factor);
        return isSplat ? total.settled() : total;
      },
      [](FloatSteps &steps, PendingProduct total) {
        return total.round(steps);
      });
}

static LogicalResult foldProduct(Fold &fold) {
  if (fold.result.isBool())
    return fold.decline(why::types);
  if (fold.result.isFloat())
    return foldFloatProduct(fold);
  return reduceBy(
      fold, fold.result, [](auto &) { return 1; },
      [](auto &steps, auto a, auto b) { return steps.mul(a, b); });
}

static LogicalResult reduceToMax(const Fold &fold, bool ignoreNaN) {
  return reduceBy(
      fold, fold.result, [=](auto &steps) { return steps.lowest(ignoreNaN); },
      [=](auto &, auto a, auto b) { return tosaMax(a, b, ignoreNaN); });
}

static LogicalResult reduceToMin(const Fold &fold, bool ignoreNaN) {
  return reduceBy(
      fold, fold.result, [=](auto &steps) { return steps.highest(ignoreNaN); },
      [=](auto &, auto a, auto b) { return tosaMin(a, b, ignoreNaN); });
}

static LogicalResult foldArgMax(Fold &fold) {
  if (fold.inputs[0].format.isBool() || !fold.result.isInteger())
    return fold.decline(why::types);
  FailureOr<Reduction> reduction = Reduction::of(fold, /*keepsAxis=*/false);
  if (failed(reduction))
    return failure();
  bool ignoreNaN = ignoresNaN<tosa::ArgMaxOp>(fold.op);
  return withSteps(fold.inputs[0].format, [&]<typename Steps>(Steps steps) {
    using Lane = typename Steps::Lane;
    struct Best {
      Lane value, index;
    };
    // With the steps of an integer, a failure is reported as an overflow.
    struct IndexSteps : IntegerSteps<Int128> {
      using Lane [[maybe_unused]] = typename Steps::Lane;
    };
    return reduction->run(
        IndexSteps{IntegerSteps<Int128>(fold.result)},
        Best{steps.lowest(ignoreNaN), 0},
        [=](IndexSteps &, Best best, Lane element, int64_t index) {
          Lane next = tosaMax(element, best.value, ignoreNaN);
          bool same = next == best.value || (isNaN(next) && isNaN(best.value));
          return same ? best : Best{next, Lane(index)};
        },
        [](IndexSteps &indices, Best best) {
          return indices.cast(Int128(best.index));
        });
  });
}

void addReductionRules(RuleTable &rules) {
  rules.beginFamily("reduction");
  rules.constant("tosa.reduce_sum", foldSum);
  rules.constant("tosa.reduce_product", foldProduct);
  rules.constant("tosa.reduce_max", [](Fold &fold) {
    return fold.result.isBool()
               ? fold.decline(why::types)
               : reduceToMax(fold, ignoresNaN<tosa::ReduceMaxOp>(fold.op));
  });
  rules.constant("tosa.reduce_min", [](Fold &fold) {
    return fold.result.isBool()
               ? fold.decline(why::types)
               : reduceToMin(fold, ignoresNaN<tosa::ReduceMinOp>(fold.op));
  });
  rules.constant("tosa.reduce_any", [](Fold &fold) {
    return fold.result.isBool() ? reduceToMax(fold, /*ignoreNaN=*/false)
                                : fold.decline(why::types);
  });
  rules.constant("tosa.reduce_all", [](Fold &fold) {
    return fold.result.isBool() ? reduceToMin(fold, /*ignoreNaN=*/false)
                                : fold.decline(why::types);
  });
  rules.constant("tosa.argmax", foldArgMax);
}

} // namespace foldcheck::folders
