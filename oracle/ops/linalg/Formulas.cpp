// The formulas of linalg. A structured op runs its region once for each point.

#include "../../smt/Formulas.h"
#include "../../Composite.h"
#include "../../Moves.h"
#include "../affine/Maps.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// Nothing unless the operands give each loop one size.
static std::optional<Shape> spaceOfLoops(Encoding &e,
                                         ArrayRef<AffineMap> maps) {
  Shape space(maps[0].getNumDims(), -1);
  for (auto [operand, map] : llvm::zip(e.operands, maps))
    for (auto [result, size] : llvm::zip(map.getResults(), operand.shape))
      if (auto loop = dyn_cast<AffineDimExpr>(result))
        if (int64_t old = std::exchange(space[loop.getPosition()], size);
            old >= 0 && old != size)
          return std::nullopt;
  return llvm::is_contained(space, -1) ? std::nullopt : std::optional(space);
}

static void runRegionAtEachPoint(Encoding &e) {
  auto op = cast<linalg::LinalgOp>(e.op);
  Obstacle unusual{"no formula for this form of " +
                   op->getName().getStringRef().str()};
  e.encoder.mixLanes();
  if (hasComposites(op) || op.hasIndexSemantics() || e.operands.empty() ||
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<VectorType>))
    throw unusual;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  std::optional<Shape> space = spaceOfLoops(e, maps);
  if (!space)
    throw unusual;

  size_t inputs = e.operands.size() - op->getNumResults();
  // The places of the outputs that the region does not read.
  DenseSet<std::pair<size_t, int64_t>> unwritten;
  for (size_t index : llvm::seq(inputs, e.operands.size())) {
    SymbolicTensor &output = e.operands[index];
    // Two parallel iterations might write one element.
    for (auto [loop, kind] : llvm::enumerate(op.getIteratorTypesArray()))
      if (kind == utils::IteratorType::parallel && (*space)[loop] > 1 &&
          !maps[index].getResultPosition(
              getAffineDimExpr(loop, op->getContext())))
        throw unusual;
    bool isRead = op.payloadUsesValueFromOperand(&op->getOpOperand(index));
    SymbolicTensor start{output.type, output.shape};
    for (int64_t place : llvm::seq(e.encoder.countFor(output.shape))) {
      // The region of a linalg.map can name its output, but gets no value.
      start.elements.push_back(
          isRead ? e.encoder.at(output, output.shape, place)
                 : SymbolicElement::of(Element::poison(), output.type));
      if (!isRead)
        unwritten.insert({index, place});
    }
    output = std::move(start);
  }

  Block &body = op->getRegion(0).front();
  for (int64_t point : llvm::seq(sizeOf(*space))) {
    SymbolicTensors arguments;
    Shape places;
    for (auto [operand, map] : llvm::zip(e.operands, maps)) {
      std::optional<int64_t> place =
          placeIn(e.constants, operand.shape,
                  applyMap(e.constants, map, coordinatesOf(*space, point)));
      if (!place)
        throw unusual;
      unwritten.erase({places.size(), *place});
      places.push_back(*place);
      if (arguments.size() < body.getNumArguments())
        arguments.push_back(
            {operand.type, {}, {e.encoder.at(operand, operand.shape, *place)}});
    }
    for (auto [index, yielded] :
         llvm::enumerate(e.encoder.runBlock(body, std::move(arguments))))
      e.operands[inputs + index].elements[places[inputs + index]] =
          e.encoder.at(yielded, {}, 0);
  }
  if (!unwritten.empty())
    throw unusual;
  e.results.assign(e.operands.begin() + std::ptrdiff_t(inputs),
                   e.operands.end());
}

void addLinalgFormulas(Formulas &formulas) {
  // Convolutions and pools have more points than the solver takes.
  for (StringRef name :
       {"generic", "map",    "reduce", "elementwise",  "fill",         "copy",
        "add",     "sub",    "mul",    "div",          "div_unsigned", "max",
        "min",     "select", "abs",    "negf",         "square",       "dot",
        "matvec",  "vecmat", "matmul", "batch_matmul", "contract"})
    formulas.add(("linalg." + name).str(),
                 {Formula::Kind::Control, runRegionAtEachPoint});
  formulas.add("linalg.yield", handsOn());
  formulas.add("linalg.transpose", moves());
  formulas.add("linalg.broadcast", moves());
  // Tile sizes that are operands come last, and must be known.
  formulas.add("linalg.unpack", moves({0, 1}));
  formulas.add("linalg.pack",
               {Formula::Kind::MixesLanes, [](Encoding &e) {
                  auto segments = llvm::cast<mlir::DenseI32ArrayAttr>(
                      e.op->getAttr("operandSegmentSizes"));
                  (segments[2] ? moves({0, 1, 2}) : moves({0, 1})).encode(e);
                }});
}

} // namespace foldcheck::oracle::smt
