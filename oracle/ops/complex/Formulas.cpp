// The formulas of the complex dialect's exact ops.

#include "../../smt/Formulas.h"

namespace foldcheck::oracle::smt {

using Parts = std::vector<SymbolicElement>;

/// The real and the imaginary part of each operand in turn.
static Parts partsOfOperands(Encoding &e) {
  Parts parts;
  for (const SymbolicTensor &operand : e.operands)
    for (int64_t part : llvm::seq(sizeOf(operand.shape)))
      parts.push_back(e.encoder.at(operand, operand.shape, part));
  return parts;
}

/// The rule gives two parts for a complex result, and one for any other.
static Formula onParts(std::function<Parts(Encoding &, Parts)> rule) {
  return {Formula::Kind::MixesLanes,
          [rule = std::move(rule)](Encoding &e) {
            Parts parts = rule(e, partsOfOperands(e));
            e.results = {{e.resultType(), Shape(parts.size() - 1, 2), parts}};
          },
          /*takesComplex=*/true};
}

static Formula onEachPart(Rule rule, Domain domain = Domain::Total) {
  return {Formula::Kind::MixesLanes, lanes(std::move(rule), domain).encode,
          /*takesComplex=*/true};
}

static Parts productOfParts(Encoding &e, const Parts &parts) {
  auto part = [&](bool isImaginary) {
    return applyRule(e, e.resultType(), parts, [=](Lane &x) {
      auto times = [&](unsigned left, unsigned right) {
        return x.rounded(product(x.real(left), x.real(right)), x.format());
      };
      Real first = times(0, 2 + isImaginary);
      return x.round(
          sum(first, isImaginary ? times(1, 2) : -times(1, 3), x.format()));
    });
  };
  return {part(false), part(true)};
}

static Formula comparesParts(bool holdsIfEqual) {
  return onParts([=](Encoding &e, const Parts &parts) -> Parts {
    Lane lane{e, 0, e.resultType(), parts,
              std::vector(parts.size(), e.operands[0].type)};
    return {decide(lane, Domain::Total, [=](Lane &x) {
      return x.boolean((x.real(0) == x.real(2) && x.real(1) == x.real(3)) ==
                       truth(holdsIfEqual));
    })};
  });
}

void addComplexFormulas(Formulas &formulas) {
  for (const char *name : {"complex.create", "complex.re", "complex.im"})
    formulas.add(name, moves());
  formulas.add("complex.add", onEachPart(realSum));
  formulas.add("complex.sub", onEachPart(realDifference));
  formulas.add("complex.neg", onEachPart(realNegation, Domain::Raw));
  formulas.add("complex.conj", onParts([](Encoding &e, Parts parts) {
                 parts[1] = applyRule(e, e.resultType(), {parts[1]},
                                      realNegation, Domain::Raw);
                 return parts;
               }));
  formulas.add("complex.mul", onParts(productOfParts));
  formulas.add("complex.eq", comparesParts(true));
  formulas.add("complex.neq", comparesParts(false));
}

} // namespace foldcheck::oracle::smt
