// Ops on every kind of value, written with the installed headers alone.

#include <foldcheck/harness/Extension.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/ControlFlow.h>
#include <foldcheck/oracle/Floats.h>
#include <foldcheck/oracle/Integers.h>

#include "mlir/IR/BuiltinTypes.h"

using namespace foldcheck;
using namespace foldcheck::oracle;

/// Each part is rounded once.
static Element complexProduct(Lane &x) {
  return x.round(exact::viaOdd(*x.resultType.format, [&](mpfr_ptr result) {
    constexpr mpfr_prec_t precision = 53;
    MPFR_DECL_INIT(a, precision);
    MPFR_DECL_INIT(b, precision);
    MPFR_DECL_INIT(c, precision);
    MPFR_DECL_INIT(d, precision);
    unsigned input = 0;
    for (mpfr_ptr part : {a, b, c, d})
      mpfr_set_d(part, x.real(input++), MPFR_RNDN);
    return x.result == 0 ? mpfr_fmms(result, a, c, b, d, MPFR_RNDZ)
                         : mpfr_fmma(result, a, d, b, c, MPFR_RNDZ);
  }));
}

static Element magnitude(Lane &x) {
  return x.round(
      exact::apply(*x.resultType.format, mpfr_hypot, x.real(0), x.real(1)));
}

static Element sumOfAll(Lane &x) {
  Wide sum = 0;
  for (unsigned input = 0; input < x.inputs.size(); ++input)
    sum += x.integer(input);
  return x.wrap(sum);
}

static void pack(Evaluation &e) { e.produce(Tensor::aggregate(e.operands)); }

static void unpack(Evaluation &e) {
  e.results = Tensors(e.operands[0].members());
}

/// Combines the elements of operand 0 into operand 1 by the op's region.
static void reduce(Evaluation &e) {
  const Tensor &source = e.operands[0];
  e.results = {e.operands[1]};
  for (int64_t index = 0; index < source.size() && !e.stopped(); ++index)
    e.results = e.runRegion(
        e.op->getRegion(0),
        {e.results[0], Tensor::splat(source.type(), {}, source[index])});
}

/// The last lane, so many times as the result has lanes.
static void repeatLast(Evaluation &e) {
  const Tensor &source = e.operands[0];
  auto type = llvm::cast<mlir::VectorType>(e.op->getResult(0).getType());
  e.produce(
      Tensor::splat(source.type(), type.getShape(), source[source.size() - 1]));
}

static generators::Recipe resizingRecipe() {
  return {.build =
              [](generators::Draft &draft) {
                draft.addVectorResult(draft.type(), {7});
                draft.emit(
                    {draft.lead(), draft.vectorOperand(1, draft.type(), {11})});
              },
          .usualTypes = generators::types::i32,
          .containers = generators::containers::vector,
          .minRank = 1,
          .slots = 2};
}

static std::vector<OpDefinition> valueOps() {
  registerAggregates([](mlir::Type type) -> MemberTypes {
    auto opaque = llvm::dyn_cast<mlir::OpaqueType>(type);
    if (!opaque || opaque.getTypeData() != "span")
      return std::nullopt;
    return llvm::SmallVector<mlir::Type>(
        2, mlir::IndexType::get(type.getContext()));
  });
  return {{"toy.constant", {.meaning = constantIn("value")}},
          {"toy.mul", {.meaning = complexLanewise(complexProduct)}},
          {"toy.abs", {.meaning = complexLanewise(magnitude)}},
          {"toy.sum", {.meaning = lanewise({.integer = sumOfAll})}},
          {"toy.div", {.meaning = division(/*isSigned=*/true, floorQuotient)}},
          {"toy.pack", {.meaning = withComposites(pack)}},
          {"toy.unpack", {.meaning = withComposites(unpack)}},
          {"toy.reduce", {.meaning = reduce}},
          {"toy.resize", {.meaning = repeatLast}, resizingRecipe()},
          {"toy.crash", {.meaning = [](Evaluation &) { std::abort(); }}},
          // MLIR ships this dialect, and foldcheck does not load it by itself.
          {"emitc.bitwise_not",
           {.meaning = lanewise(
                {.integer = [](Lane &x) { return x.wrap(~x[0].bits); }})},
           sameTypeRecipe(1, generators::types::i32,
                          generators::containers::scalar)},
          {"toy.yield", {.meaning = handOn}}};
}

FOLDCHECK_SEMANTICS_PLUGIN(valueOps);
