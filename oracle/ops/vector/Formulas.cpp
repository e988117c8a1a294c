// The formulas of the vector dialect.

#include "../../smt/Formulas.h"

namespace foldcheck::oracle::smt {

/// The padding follows one index for each axis.
static void readLanes(Encoding &e) {
  moves({0, static_cast<unsigned>(1 + e.operands[0].shape.size())}).encode(e);
}

static void moveFirstAndLast(Encoding &e) {
  moves({0, e.op->getNumOperands() - 1}).encode(e);
}

void addVectorFormulas(Formulas &formulas) {
  for (const char *name :
       {"vector.broadcast", "vector.extract_strided_slice",
        "vector.insert_strided_slice", "vector.transpose", "vector.shuffle",
        "vector.interleave", "vector.deinterleave", "vector.from_elements",
        "vector.to_elements", "vector.shape_cast"})
    formulas.add(name, moves());
  formulas.add("vector.extract", moves({0}));
  formulas.add("vector.insert", moves({0, 1}));
  formulas.add("vector.transfer_write", moves({0, 1}));
  formulas.add("vector.transfer_read", {Formula::Kind::MixesLanes, readLanes});
  for (const char *name : {"vector.gather", "vector.scatter"})
    formulas.add(name, {Formula::Kind::MixesLanes, moveFirstAndLast});
  if (const Formula *same = formulas.find("math.fma"))
    formulas.add("vector.fma", *same);
}

} // namespace foldcheck::oracle::smt
