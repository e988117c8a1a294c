#include "Repair.h"

#include "Policy.h"

#include <cmath>

namespace foldcheck::generators {

static int classOf(ElementType type, Element element) {
  if (element.isPoison())
    return -1;
  if (!type.isFloat())
    return static_cast<int>(element.bits >> (type.width - 1));
  double value = type.toDouble(element);
  return type.format->isSubnormal(element.bits)
             ? -2
             : 2 * std::fpclassify(value) + (value < 0);
}

bool haveSameClasses(const Tensor &first, const Tensor &second) {
  if (first.shape() != second.shape())
    return false;
  for (int64_t index = 0;
       index < std::max(first.storedSize(), second.storedSize()); ++index)
    if (classOf(first.type(), first[index]) !=
        classOf(second.type(), second[index]))
      return false;
  return true;
}

/// A path from the leaf's user down to a later op, or nothing if the values on
/// it are too large to evaluate some dozens of times.
static llvm::SmallVector<mlir::Operation *, 3>
drawPath(Graph &graph, mlir::Value leaf, Choices &choices) {
  constexpr int64_t mostElements = 18;
  llvm::SmallVector<mlir::Operation *, 3> path;
  for (mlir::Value value = leaf; !value.use_empty() && path.size() < 3;) {
    mlir::Operation *user = *value.user_begin();
    if (user->getNumResults() == 0 || user->getParentOp() != graph.function)
      break;
    value = user->getResult(choices.below(user->getNumResults()));
    if (graph.node(value).tensor.storedSize() > mostElements)
      break;
    path.push_back(user);
    if (choices.percent(policy.aims.pathEnds))
      break;
  }
  return path;
}

void aim(Graph &graph, Choices &choices) {
  llvm::SmallVector<GraphNode *, 8> leaves;
  for (GraphNode &node : graph.nodes)
    if (node.isFree() && !node.domain && node.tensor.size() > 0 &&
        !node.type.isBool() && node.source != Source::Neutral &&
        node.source != Source::Poison)
      leaves.push_back(&node);
  if (leaves.empty())
    return;
  GraphNode &leaf = *choices.pick(leaves);
  llvm::SmallVector<mlir::Operation *, 3> path =
      drawPath(graph, leaf.value, choices);
  auto position = static_cast<int64_t>(choices.below(leaf.tensor.storedSize()));
  Element start = leaf.tensor[position];
  if (path.empty() || leaf.type.isNan(start))
    return;

  const Tensor &result = graph.node(path.back()->getResults().back()).tensor;
  const Tensor before = result;
  bool upward = choices.percent(policy.aims.upward);
  auto search = [&](bool byClass) {
    return findEdge(leaf.type, start, upward, [&](Element element) {
      setStored(leaf.tensor, position, element);
      return llvm::all_of(
                 path,
                 [&](mlir::Operation *op) { return graph.evaluate(op); }) &&
             (byClass ? haveSameClasses(result, before) : result == before);
    });
  };
  // Where every step changes the result, only a change of class is an edge.
  bool byClass = choices.percent(policy.aims.byClassFirst);
  auto edge = search(byClass);
  if (!byClass && edge && edge->first == start &&
      choices.percent(policy.aims.byClass))
    edge = search(/*byClass=*/true);

  llvm::SmallVector<Element, 3> candidates = {start};
  if (edge) {
    candidates = {edge->first, edge->second, start};
    if (choices.percent(policy.aims.beyondEdge))
      std::swap(candidates[0], candidates[1]);
  }
  for (Element candidate : candidates) {
    setStored(leaf.tensor, position, candidate);
    if (candidate == start || graph.has(Feature::Undefined) ||
        graph.evaluate(&graph.function.front()))
      return;
  }
}

} // namespace foldcheck::generators
