// tosa.clamp: its value, and when two clamps are one or one is none.

#include "Elementwise.h"

using namespace mlir;

namespace foldcheck::folders {

namespace {

template <typename Lane>
struct Clamp {
  /// Fails if the bounds are an error.
  static FailureOr<Clamp> of(const Site &site, Operation *op, Format format) {
    auto clamp = cast<tosa::ClampOp>(op);
    SmallVector<Lane, 2> bounds;
    for (Attribute attribute : {clamp.getMinVal(), clamp.getMaxVal()}) {
      std::optional<Constant> bound = Constant::view(attribute);
      if (!bound || bound->format.width != format.width ||
          bound->format.floats != format.floats)
        return site.decline(why::types);
      bound->format = format;
      bounds.push_back(bound->at<Lane>(0));
    }
    if (!(bounds[0] <= bounds[1]))
      return site.decline("the bounds are out of order");
    return Clamp{bounds[0], bounds[1], ignoresNaN<tosa::ClampOp>(op)};
  }

  Lane operator()(Lane value) const {
    return tosaMin(tosaMax(value, low, ignoreNaN), high, ignoreNaN);
  }

  Lane low, high;
  bool ignoreNaN;
};

} // namespace

/// Calls `body(steps, clamp, format)` for the op at the site.
template <typename Body>
static LogicalResult withClamp(const Site &site, Body body) {
  std::optional<Format> format = Format::of(site.resultType());
  if (!format || format->isBool())
    return site.decline(why::types);
  return withSteps(*format, [&]<typename Steps>(Steps steps) {
    auto clamp = Clamp<typename Steps::Lane>::of(site, site.op, *format);
    return failed(clamp) ? failure() : body(steps, *clamp, *format);
  });
}

/// Whether two compositions of clamps give the same bits for every input.
/// Between these inputs, each gives its input or a bound.
template <typename Steps, typename First, typename Second>
static bool clampAlike(const Steps &steps, First first, Second second) {
  using Lane = typename Steps::Lane;
  SmallVector<Lane> probes = {steps.lowest(false), steps.highest(false)};
  if constexpr (std::is_same_v<Lane, double>)
    probes.append({-0.0, 0.0, NAN});
  return llvm::all_of(probes, [&](Lane probe) {
    Lane a = first(probe), b = second(probe);
    return (isNaN(a) && isNaN(b)) ||
           (a == b && std::signbit(double(a)) == std::signbit(double(b)));
  });
}

static LogicalResult foldClamp(Fold &fold) {
  return withClamp(fold, [&]<typename Lane>(auto, Clamp<Lane> clamp, Format) {
    return fold.replace(mapLanes<Lane>(fold, clamp));
  });
}

static LogicalResult dropClamp(const Site &site) {
  return withClamp(site, [&](auto steps, auto clamp, Format) {
    if (!clampAlike(steps, clamp, std::identity()))
      return site.decline("the clamp changes some value");
    return site.forward(site.operand());
  });
}

static LogicalResult mergeClamps(const Site &site) {
  FailureOr<Operation *> innerOp = site.repeatedOp();
  if (failed(innerOp))
    return failure();
  return withClamp(site, [&]<typename Lane>(auto steps, Clamp<Lane> outer,
                                            Format format) {
    auto inner = Clamp<Lane>::of(site, *innerOp, format);
    if (failed(inner))
      return failure();
    auto both = [&](Lane value) { return outer((*inner)(value)); };
    Clamp<Lane> merged{both(steps.lowest(false)), both(steps.highest(false)),
                       inner->ignoreNaN || outer.ignoreNaN};
    if (!clampAlike(steps, merged, both))
      return site.decline("one clamp would treat a NaN or a zero differently");

    Type boundType =
        cast<TypedAttr>(cast<tosa::ClampOp>(site.op).getMinVal()).getType();
    auto toBound = [&](Lane value) {
      Constant bound(format, {}, /*isSplat=*/true);
      bound.set(0, value);
      return bound.toAttribute(boundType);
    };
    return site.forward(tosa::ClampOp::create(
        site.rewriter, site.op->getLoc(), site.resultType(),
        (*innerOp)->getOperand(0), toBound(merged.low), toBound(merged.high),
        merged.ignoreNaN ? tosa::NanPropagationMode::IGNORE
                         : tosa::NanPropagationMode::PROPAGATE));
  });
}

void addClampRules(RuleTable &rules) {
  rules.beginFamily("selection");
  rules.constant("tosa.clamp", foldClamp);
  rules.rewrite("tosa.clamp", "noop", "op(x) -> x, over the type's whole range",
                dropClamp);
  rules.rewrite("tosa.clamp", "merge", "op(op(x)) -> op(x)", mergeClamps);
}

} // namespace foldcheck::folders
