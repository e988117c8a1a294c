// Fuses a sine and a cosine of one operand.

#include "Rules.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;

namespace foldcheck::folders {

/// Applies at the later op of a pair, and puts sincos where the earlier was.
template <typename Later, typename Earlier>
static LogicalResult fuseWithEarlier(const Site &site) {
  auto later = cast<Later>(site.op);
  for (Operation *user : site.operand().getUsers()) {
    auto earlier = dyn_cast<Earlier>(user);
    if (!earlier || earlier->getBlock() != later->getBlock() ||
        earlier.getFastmath() != later.getFastmath() ||
        !earlier->isBeforeInBlock(later))
      continue;
    site.rewriter.setInsertionPoint(earlier);
    auto fused = math::SincosOp::create(
        site.rewriter,
        site.rewriter.getFusedLoc({earlier.getLoc(), later.getLoc()}),
        later.getType(), later.getType(), site.operand(),
        later.getFastmathAttr());
    bool isSine = std::is_same_v<Later, math::SinOp>;
    site.rewriter.replaceOp(earlier, isSine ? fused.getCos() : fused.getSin());
    return site.forward(isSine ? fused.getSin() : fused.getCos());
  }
  return site.decline("no earlier " + Earlier::getOperationName() +
                      " in the block has the same operand and flags");
}

void addSincosRules(RuleTable &rules) {
  rules.beginFamily("identity");
  StringRef summary = "sin(x), cos(x) -> sincos(x), within one block";
  rules.rewrite("math.sin", "fuse", summary,
                fuseWithEarlier<math::SinOp, math::CosOp>);
  rules.rewrite("math.cos", "fuse", summary,
                fuseWithEarlier<math::CosOp, math::SinOp>);
}

} // namespace foldcheck::folders
