// Layout ops that do nothing, and chains of them that one op can replace.

#include "Rules.h"
#include "Strided.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::folders {

static ShapedType inputTypeOf(Operation *op) {
  return cast<ShapedType>(op->getOperand(0).getType());
}

static int64_t axisOf(Operation *op) {
  return op->getAttrOfType<IntegerAttr>("axis").getInt();
}

static bool hasUnitAxis(Operation *op) {
  ShapedType type = inputTypeOf(op);
  return type.hasRank() && axisOf(op) >= 0 && axisOf(op) < type.getRank() &&
         type.getDimSize(axisOf(op)) == 1;
}

static bool isSplatOf(Value value, int64_t expected) {
  std::optional<Constant> splat = findSplat(value);
  return splat && splat->at<int64_t>(0) == expected;
}

/// Adds a rule that drops an op if `holds`, and the input has its type.
static void addNoop(RuleTable &rules, StringRef op, StringRef condition,
                    bool (*holds)(Operation *)) {
  rules.rewrite(op, "noop", "op(x) -> x, if " + condition,
                [=](const Site &site) {
                  return holds(site.op) ? site.forward(site.operand())
                                        : site.decline("only if " + condition);
                });
}

static void addNoops(RuleTable &rules) {
  addNoop(rules, "tosa.identity", "the type is the same",
          [](Operation *) { return true; });
  addNoop(rules, "tosa.reshape",
          "the type is the same and has at most one dynamic size",
          [](Operation *op) {
            return inputTypeOf(op).hasRank() &&
                   inputTypeOf(op).getNumDynamicDims() <= 1;
          });
  addNoop(rules, "tosa.slice", "the type is the same and static",
          [](Operation *op) { return inputTypeOf(op).hasStaticShape(); });
  addNoop(rules, "tosa.transpose", "no axis moves", [](Operation *op) {
    return isIdentityPermutation(Shape(cast<tosa::TransposeOp>(op).getPerms()));
  });
  addNoop(rules, "tosa.tile", "every multiple is 1",
          [](Operation *op) { return isSplatOf(op->getOperand(1), 1); });
  addNoop(rules, "tosa.pad", "all padding is 0",
          [](Operation *op) { return isSplatOf(op->getOperand(1), 0); });
  addNoop(rules, "tosa.concat", "there is one operand",
          [](Operation *op) { return op->getNumOperands() == 1; });
  for (StringRef op :
       {"tosa.reverse", "tosa.reduce_all", "tosa.reduce_any", "tosa.reduce_max",
        "tosa.reduce_min", "tosa.reduce_product"})
    addNoop(rules, op, "the axis has size 1", hasUnitAxis);
  // A float sum starts from 0.0, which turns -0.0 into 0.0.
  addNoop(rules, "tosa.reduce_sum", "the axis has size 1 and holds integers",
          [](Operation *op) {
            return hasUnitAxis(op) &&
                   !isa<FloatType>(inputTypeOf(op).getElementType());
          });
}

static LogicalResult cancelReverses(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  if (failed(inner))
    return failure();
  return axisOf(*inner) == axisOf(site.op)
             ? site.forward((*inner)->getOperand(0))
             : site.decline("the axes differ");
}

static LogicalResult mergeReshapes(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  if (failed(inner))
    return failure();
  site.replaceWithCopy({(*inner)->getOperand(0), site.operand(1)});
  return success();
}

static LogicalResult mergeTransposes(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  if (failed(inner))
    return failure();
  ArrayRef<int32_t> first = cast<tosa::TransposeOp>(*inner).getPerms();
  Shape second(cast<tosa::TransposeOp>(site.op).getPerms());
  if (first.size() != second.size() || !isPermutationVector(second))
    return site.decline(why::shapes);
  SmallVector<int32_t> both = applyPermutation(first, second);
  // A dynamic size between the two may hide that their ends disagree.
  ShapedType from = inputTypeOf(*inner),
             to = cast<ShapedType>(site.resultType());
  if (from.hasRank() && to.hasRank() &&
      (from.getRank() != std::ssize(both) ||
       failed(verifyCompatibleShape(
           applyPermutation(from.getShape(), Shape(both.begin(), both.end())),
           to.getShape()))))
    return site.decline(why::shapes);
  return site.forward(tosa::TransposeOp::create(
      site.rewriter, site.op->getLoc(), site.resultType(),
      (*inner)->getOperand(0), both));
}

static LogicalResult mergeSlices(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  if (failed(inner))
    return failure();
  SmallVector<Shape, 4> bounds;
  for (Operation *slice : {*inner, site.op})
    for (Value operand : slice->getOperands().drop_front())
      if (std::optional<Constant> constant = findConstant(operand))
        bounds.push_back(constant->integers());
  if (bounds.size() != 4)
    return site.decline("a start or size is not a constant");
  Shape &start = bounds[0], &outerStart = bounds[2];
  Shape anyShape(start.size(), std::numeric_limits<int64_t>::max());
  if (!isInside(start, bounds[1], anyShape) ||
      !isInside(outerStart, bounds[3], bounds[1]))
    return site.decline(why::shapes);
  for (auto [total, offset] : llvm::zip_equal(start, outerStart))
    total += offset;
  site.replaceWithCopy(
      {(*inner)->getOperand(0), site.makeShape(start), site.operand(2)});
  return success();
}

/// Whether `op` is a concat that only another along the same axis uses.
static bool isInnerConcat(Operation *op) {
  return isa_and_present<tosa::ConcatOp>(op) && op->hasOneUse() &&
         isa<tosa::ConcatOp>(*op->user_begin()) &&
         axisOf(*op->user_begin()) == axisOf(op);
}

/// Flattens a whole tree at its root, as merging pair by pair is quadratic.
static LogicalResult mergeConcats(const Site &site) {
  if (isInnerConcat(site.op))
    return site.decline("it is left for the concat that uses it");
  if (llvm::none_of(site.op->getOperands(), [](Value operand) {
        return isInnerConcat(operand.getDefiningOp());
      }))
    return site.decline("no operand is a concat along the same axis with no "
                        "other use");
  SmallVector<Value> leaves, pending(site.op->getOperands());
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (Operation *part = value.getDefiningOp(); isInnerConcat(part))
      llvm::append_range(pending, part->getOperands());
    else
      leaves.push_back(value);
  }
  std::reverse(leaves.begin(), leaves.end());
  site.replaceWithCopy(leaves);
  return success();
}

void addLayoutIdentityRules(RuleTable &rules) {
  rules.beginFamily("layout-identity");
  addNoops(rules);
  rules.rewrite("tosa.reverse", "twice", "op(op(x)) -> x, along one axis",
                cancelReverses);
  StringRef merge = "op(op(x)) -> op(x)";
  rules.rewrite("tosa.reshape", "merge", merge, mergeReshapes);
  rules.rewrite("tosa.transpose", "merge", merge, mergeTransposes);
  rules.rewrite("tosa.slice", "merge", merge, mergeSlices);
  rules.rewrite("tosa.concat", "merge",
                "op(op(x, y), z) -> op(x, y, z), along one axis", mergeConcats);
}

} // namespace foldcheck::folders
