// Steering a graph's leaves by evaluating it: away from undefined ops, and
// toward results at an edge.

#ifndef FOLDCHECK_GENERATORS_REPAIR_H
#define FOLDCHECK_GENERATORS_REPAIR_H

#include "Graph.h"

namespace foldcheck::generators {

/// Evaluates the graph's last op. If it is undefined, or its results say
/// little, changes first the `fresh` leaves that only it uses, then the leaves
/// before it, and at last its links.
void evaluateAndRepair(Graph &graph, mlir::Operation *op, const Recipe &recipe,
                       llvm::ArrayRef<GraphNode *> fresh, Choices &choices);

/// Moves an element of a leaf to where a later result changes. Without knowing
/// any op, this finds ties, double roundings, the onset of saturation, the
/// turn of a comparison and overflow by one. Needs a straight graph.
void aim(Graph &graph, Choices &choices);

/// Whether two tensors agree in which elements are poison, NaN, infinite,
/// zero, subnormal or negative.
bool haveSameClasses(const Tensor &first, const Tensor &second);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_REPAIR_H
