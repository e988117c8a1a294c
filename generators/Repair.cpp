#include "Repair.h"

#include "Policy.h"

#include <foldcheck/oracle/Interpreter.h>

namespace foldcheck::generators {

/// The position in `tensor` that broadcasts to position `lane` of `shape`.
static int64_t positionOfLane(const Tensor &tensor,
                              llvm::ArrayRef<int64_t> shape, int64_t lane) {
  if (tensor.isSplat() || tensor.shape().size() != shape.size())
    return 0;
  int64_t position = 0, stride = 1;
  for (size_t axis = shape.size(); axis-- > 0;) {
    position += lane % shape[axis] % tensor.shape()[axis] * stride;
    stride *= tensor.shape()[axis];
    lane /= shape[axis];
  }
  return position;
}

static int64_t countPoison(const Tensor &tensor) {
  int64_t count = 0;
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    count += tensor[index].isPoison();
  return count;
}

static bool isAllNan(const Tensor &tensor) {
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    if (tensor[index].state != Element::State::AnyNan)
      return false;
  return tensor.size() > 0;
}

namespace {

class Repairer {
public:
  Repairer(Graph &graph, mlir::Operation *op, llvm::ArrayRef<GraphNode *> fresh,
           Choices &choices)
      : graph(graph), op(op), fresh(fresh), choices(choices) {}

  void run(const Recipe &recipe);

private:
  const Tensor &result() const { return graph.node(op->getResult(0)).tensor; }
  bool hasPoisonOperand() const;
  Element redraw(const GraphNode &leaf, bool calmly);
  void repairLanes(bool avoidsPoison);
  void calm(GraphNode &leaf, unsigned percent);
  bool calmFreshLeaves();
  bool calmEarlierLeaves();
  void cutLinks(const Recipe &recipe);

  Graph &graph;
  mlir::Operation *op;
  llvm::SmallVector<GraphNode *, 4> fresh;
  Choices &choices;
};

} // namespace

bool Repairer::hasPoisonOperand() const {
  return llvm::any_of(op->getOperands(), [&](mlir::Value operand) {
    return countPoison(graph.node(operand).tensor) > 0;
  });
}

Element Repairer::redraw(const GraphNode &leaf, bool calmly) {
  if (calmly && !leaf.domain)
    return drawCalm(leaf.type, choices);
  return drawElementAt(
      {.type = leaf.type, .domain = leaf.domain, .pool = &graph.pool}, 0,
      choices);
}

/// Redraws only the positions at fault, so that the others keep their edges.
void Repairer::repairLanes(bool avoidsPoison) {
  llvm::SmallVector<GraphNode *, 3> movable;
  for (bool withNeutral : {false, true})
    if (movable.empty())
      for (GraphNode *leaf : fresh)
        if (!leaf->isParameter && leaf->source != Source::Poison &&
            (withNeutral || leaf->source != Source::Neutral))
          movable.push_back(leaf);
  if (movable.empty())
    return;

  Shape shape(result().shape());
  llvm::SmallVector<Tensor, 5> operands;
  auto isSound = [&](int64_t lane) {
    operands.clear();
    for (mlir::Value operand : op->getOperands()) {
      const GraphNode &node = graph.node(operand);
      const Tensor &whole = node.tensor;
      operands.push_back(
          node.isParameter
              ? whole
              : Tensor::splat(whole.type(), whole.shape(),
                              whole[positionOfLane(whole, shape, lane)]));
    }
    oracle::Outcome<oracle::Tensors> results = oracle::evaluateOp(op, operands);
    return results && !(avoidsPoison && results->front()[0].isPoison());
  };
  bool isUniform = llvm::all_of(op->getOperands(), [&](mlir::Value operand) {
    return graph.node(operand).isParameter ||
           graph.node(operand).tensor.isSplat();
  });
  int64_t lanes =
      isUniform ? std::min<int64_t>(result().size(), 1) : result().size();
  int hopeless = 0;
  for (int64_t lane = 0; lane < lanes && hopeless < 2; ++lane) {
    for (int attempt = 0; !isSound(lane); ++attempt) {
      if (attempt == 5) {
        ++hopeless;
        break;
      }
      GraphNode &leaf = *choices.pick(movable);
      setStored(leaf.tensor, positionOfLane(leaf.tensor, shape, lane),
                redraw(leaf, attempt >= 2));
    }
  }
}

void Repairer::calm(GraphNode &leaf, unsigned percent) {
  if (!leaf.domain) {
    calmDown(leaf.tensor, percent, choices);
    return;
  }
  OperandDomain domain = *leaf.domain;
  if (percent == 100 && !domain.isDistinct)
    domain.low = domain.high = domain.usual;
  else if (leaf.isParameter && !domain.isDistinct)
    return;
  leaf.tensor = drawTensor({.type = leaf.type,
                            .shape = leaf.tensor.shape(),
                            .isSplat = leaf.tensor.isSplat(),
                            .domain = domain},
                           choices);
}

bool Repairer::calmFreshLeaves() {
  if (fresh.empty())
    return false;
  for (unsigned percent : {40, 70, 100}) {
    for (GraphNode *leaf : fresh)
      calm(*leaf, percent);
    if (graph.evaluate(op))
      return true;
  }
  // Zero is safe beside an operand that is at a limit.
  for (GraphNode *leaf : fresh) {
    if (leaf->domain)
      continue;
    Tensor before = leaf->tensor;
    leaf->tensor = Tensor::splat(leaf->type, before.shape(), {});
    if (graph.evaluate(op))
      return true;
    leaf->tensor = before;
  }
  return false;
}

bool Repairer::calmEarlierLeaves() {
  // Each attempt evaluates the whole graph.
  constexpr size_t mostNodes = 48;
  if (!graph.isStraight || graph.nodes.size() > mostNodes)
    return false;
  llvm::SmallVector<Tensor, 16> before;
  for (const GraphNode &node : graph.nodes)
    before.push_back(node.tensor);

  llvm::SmallVector<GraphNode *, 8> upstream;
  for (mlir::Value operand : op->getOperands())
    upstream.push_back(&graph.node(operand));
  for (size_t next = 0; next < upstream.size(); ++next)
    if (mlir::Operation *producer = upstream[next]->value.getDefiningOp())
      for (mlir::Value operand : producer->getOperands())
        if (!llvm::is_contained(upstream, &graph.node(operand)))
          upstream.push_back(&graph.node(operand));

  for (unsigned percent : {60, 100}) {
    for (GraphNode *node : upstream)
      if (node->isFree() && !node->isParameter &&
          node->source != Source::Neutral)
        calm(*node, percent);
    if (graph.evaluate(op->getBlock()))
      return true;
  }
  for (auto [node, tensor] : llvm::zip_equal(graph.nodes, before))
    node.tensor = std::move(tensor);
  return false;
}

void Repairer::cutLinks(const Recipe &recipe) {
  for (mlir::OpOperand &use : llvm::reverse(op->getOpOperands())) {
    GraphNode &linked = graph.node(use.get());
    bool needsArgument = !isStatic(use.get().getType());
    bool isOwn = llvm::is_contained(fresh, &linked) && use.get().hasOneUse();
    if (linked.isParameter || isOwn ||
        containerOf(use.get().getType()) == containers::opaque ||
        (needsArgument && !graph.canAddArguments))
      continue;
    GraphNode &leaf =
        graph.addLeaf(use.get().getType(), linked.type, linked.tensor.shape(),
                      needsArgument ? Source::Argument : Source::Dense,
                      op->getName().getDialectNamespace());
    leaf.isDrawn = true;
    if (recipe.domain)
      leaf.domain = recipe.domain(op, use.getOperandNumber(),
                                  graph.node(op->getOperand(0)).tensor.shape());
    leaf.tensor = drawTensor({.type = leaf.type,
                              .shape = linked.tensor.shape(),
                              .isSplat = linked.tensor.isSplat(),
                              .isOrdinary = true,
                              .domain = leaf.domain},
                             choices);
    use.set(leaf.value);
    fresh.push_back(&leaf);
    if (graph.evaluate(op) || calmFreshLeaves())
      return;
  }
}

void Repairer::run(const Recipe &recipe) {
  bool isDefined = graph.evaluate(op);
  if (op->getNumResults() == 0)
    return;
  // Any fold is right where the result is poison, and NaN hides what follows.
  bool avoidsPoison =
      !choices.percent(policy.repairs.keepsPoison) && !hasPoisonOperand();
  if (isDefined && isAllNan(result()) &&
      choices.percent(policy.repairs.calmsNans)) {
    for (GraphNode *leaf : fresh)
      if (!leaf->isParameter && leaf->source != Source::Neutral)
        calm(*leaf, 60);
    isDefined = graph.evaluate(op);
  }
  if (isDefined &&
      !(avoidsPoison && 2 * countPoison(result()) > result().storedSize()))
    return;
  if (recipe.isElementwise) {
    repairLanes(avoidsPoison);
    isDefined = graph.evaluate(op);
  }
  if (!isDefined && oracle::isInterpreted(recipe.name) && !calmFreshLeaves() &&
      !calmEarlierLeaves())
    cutLinks(recipe);
}

void evaluateAndRepair(Graph &graph, mlir::Operation *op, const Recipe &recipe,
                       llvm::ArrayRef<GraphNode *> fresh, Choices &choices) {
  Repairer(graph, op, fresh, choices).run(recipe);
}

} // namespace foldcheck::generators
