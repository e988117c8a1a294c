// Casts that do nothing, and pairs of casts that one cast can replace.

#include "Rules.h"
#include "Ttir.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr StringLiteral lossyChain =
    "the first cast may lose something that the second would show";

namespace {

/// Two casts, from the format `a` through `b` to `c`.
struct CastChain {
  /// `isCast` says whether an op may be the first cast.
  static FailureOr<CastChain> match(const Site &site,
                                    function_ref<bool(Operation *)> isCast) {
    Operation *inner = site.operand().getDefiningOp();
    if (!inner || !isCast(inner))
      return site.decline("the operand does not come from a cast that merges");
    Value source = inner->getOperand(0);
    SmallVector<Format, 3> formats;
    for (Type type :
         {source.getType(), site.operand().getType(), site.resultType()}) {
      std::optional<Format> format = Format::of(type);
      if (!format || isa<quant::QuantizedType>(getElementTypeOrSelf(type)))
        return site.decline(why::types);
      formats.push_back(*format);
    }
    return CastChain{inner, source, formats[0], formats[1], formats[2]};
  }

  /// Whether converting by value from `a` to `c` gives what the pair gives.
  bool losesNothing() const {
    // Out of range, an integer wraps but a float does not.
    if (!a.isFloat() && b.isFloat() && c.isInteger())
      return b.holds(a) && c.holds(a);
    return b.holds(a) || (a.isInteger() && b.isInteger() && c.isInteger() &&
                          c.width <= b.width);
  }

  /// Replaces the pair by its source, or else by the second cast alone.
  LogicalResult skipFirst(const Site &site) const {
    if (source.getType() == site.resultType())
      return site.forward(source);
    SmallVector<Value> operands = site.op->getOperands();
    operands[0] = source;
    site.replaceWithCopy(operands);
    return success();
  }

  /// The new op has no flags, so it makes no poison that the pair did not.
  template <typename Op>
  LogicalResult replaceWith(const Site &site) const {
    Op merged = Op::create(site.rewriter, site.op->getLoc(),
                           TypeRange(site.resultType()), ValueRange(source));
    return site.forward(merged);
  }

  Operation *inner;
  Value source;
  Format a, b, c;
};

} // namespace

/// Whether TOSA 1.0 lists a cast between two different types.
static bool isListedCast(Type from, Type to) {
  from = getElementTypeOrSelf(from);
  to = getElementTypeOrSelf(to);
  auto isInteger = [](Type type) {
    return type.isInteger(8) || type.isInteger(16) || type.isInteger(32);
  };
  auto isListed = [&](Type a, Type b) {
    bool isFloat = isa<Float16Type, BFloat16Type, Float32Type>(b);
    if (isInteger(a))
      return isFloat || isInteger(b) || b.isInteger(1);
    return isFloat && isa<Float32Type, Float8E4M3FNType, Float8E5M2Type>(a);
  };
  return isListed(from, to) || isListed(to, from);
}

static LogicalResult mergeTosaCasts(const Site &site) {
  auto chain = CastChain::match(site, llvm::IsaPred<tosa::CastOp>);
  if (failed(chain))
    return failure();
  if (!chain->losesNothing())
    return site.decline(lossyChain);
  Type first = chain->source.getType(), middle = site.operand().getType();
  if (chain->a != chain->c && isListedCast(first, middle) &&
      isListedCast(middle, site.resultType()) &&
      !isListedCast(first, site.resultType()))
    return site.decline("TOSA has both casts but not the merged one");
  return chain->skipFirst(site);
}

static LogicalResult mergeTypecasts(const Site &site) {
  if (!isTypecast(site.op))
    return site.decline("the op is malformed");
  auto chain = CastChain::match(site, isTypecast);
  if (failed(chain))
    return failure();
  if (chain->a.isBool() || chain->b.isBool() || chain->c.isBool())
    return site.decline(why::types);
  return chain->losesNothing() ? chain->skipFirst(site)
                               : site.decline(lossyChain);
}

/// For extsi, extui and trunci.
static LogicalResult mergeIntegerCasts(const Site &site) {
  auto chain = CastChain::match(
      site, llvm::IsaPred<arith::ExtSIOp, arith::ExtUIOp, arith::TruncIOp>);
  if (failed(chain))
    return failure();
  bool zeroExtends = isa<arith::ExtUIOp>(chain->inner);
  if (!isa<arith::TruncIOp>(site.op) && !zeroExtends &&
      !(isa<arith::ExtSIOp>(chain->inner) && isa<arith::ExtSIOp>(site.op)))
    return site.decline(lossyChain);
  if (chain->c.width == chain->a.width)
    return site.forward(chain->source);
  if (chain->c.width < chain->a.width)
    return chain->replaceWith<arith::TruncIOp>(site);
  return zeroExtends ? chain->replaceWith<arith::ExtUIOp>(site)
                     : chain->replaceWith<arith::ExtSIOp>(site);
}

/// For sitofp and uitofp.
static LogicalResult mergeExtensionIntoFloat(const Site &site) {
  auto chain =
      CastChain::match(site, llvm::IsaPred<arith::ExtSIOp, arith::ExtUIOp>);
  if (failed(chain))
    return failure();
  if (isa<arith::ExtUIOp>(chain->inner))
    return chain->replaceWith<arith::UIToFPOp>(site);
  return isa<arith::SIToFPOp>(site.op) ? chain->skipFirst(site)
                                       : site.decline(lossyChain);
}

/// For extf and truncf.
static LogicalResult mergeFloatCasts(const Site &site) {
  auto chain = CastChain::match(site, llvm::IsaPred<arith::ExtFOp>);
  if (failed(chain))
    return failure();
  if (!chain->losesNothing())
    return site.decline(lossyChain);
  if (chain->c == chain->a || chain->c.width < chain->a.width)
    return chain->skipFirst(site);
  if (chain->c.width == chain->a.width || !chain->c.holds(chain->a))
    return site.decline("no single cast converts between these formats");
  return chain->replaceWith<arith::ExtFOp>(site);
}

static LogicalResult cancelIndexCasts(const Site &site) {
  auto chain = CastChain::match(
      site, llvm::IsaPred<arith::IndexCastOp, arith::IndexCastUIOp>);
  if (failed(chain))
    return failure();
  return chain->a.width <= chain->b.width ? site.forward(chain->source)
                                          : site.decline(lossyChain);
}

static LogicalResult mergeBitcasts(const Site &site) {
  auto chain = CastChain::match(site, llvm::IsaPred<arith::BitcastOp>);
  return failed(chain) ? failure() : chain->skipFirst(site);
}

void addCastChainRules(RuleTable &rules) {
  rules.beginFamily("cast-chain");
  StringRef noop = "op(x) -> x, to the same type";
  for (StringRef op : {"tosa.cast", "arith.bitcast"})
    rules.rewrite(op, "noop", noop, [](const Site &site) {
      return site.forward(site.operand());
    });
  rules.rewrite(typecastName, "noop", noop, [](const Site &site) {
    return isTypecast(site.op) ? site.forward(site.operand())
                               : site.decline("the op is malformed");
  });

  StringRef merge = "Two casts that lose nothing -> one cast or none";
  rules.rewrite("tosa.cast", "merge", merge, mergeTosaCasts);
  rules.rewrite(typecastName, "merge", merge, mergeTypecasts);
  for (StringRef op : {"arith.extsi", "arith.extui", "arith.trunci"})
    rules.rewrite(op, "merge", merge, mergeIntegerCasts);
  for (StringRef op : {"arith.sitofp", "arith.uitofp"})
    rules.rewrite(op, "merge", merge, mergeExtensionIntoFloat);
  for (StringRef op : {"arith.extf", "arith.truncf"})
    rules.rewrite(op, "merge", merge, mergeFloatCasts);
  for (StringRef op : {"arith.index_cast", "arith.index_castui"})
    rules.rewrite(op, "merge", merge, cancelIndexCasts);
  rules.rewrite("arith.bitcast", "merge", merge, mergeBitcasts);
}

} // namespace foldcheck::folders
