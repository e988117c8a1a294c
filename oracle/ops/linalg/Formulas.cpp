// The formulas of the linalg ops that only move elements.

#include "../../smt/Formulas.h"

namespace foldcheck::oracle::smt {

void addLinalgFormulas(Formulas &formulas) {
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
