#include "Elementwise.h"

#include "Composite.h"
#include "Exact.h"
#include "Fastmath.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

Element Lane::saturate(Wide value) const {
  return wrap(
      std::clamp(value, resultType.minInteger(), resultType.maxInteger()));
}

/// `round` refuses a result that is no float, whatever this gives.
static const FloatFormat &formatFor(const Lane &lane) {
  return lane.resultType.isFloat() ? *lane.resultType.format
                                   : FloatFormat::f64();
}

Element Lane::roundInteger(Wide value) const {
  return round(exact::integer(formatFor(*this), value));
}

Element Lane::sum(double a, double b) const {
  return round(exact::sum(formatFor(*this), a, b));
}

Element Lane::product(double a, double b) const {
  return round(exact::product(formatFor(*this), a, b));
}

Element Lane::quotient(double a, double b) const {
  return round(exact::quotient(formatFor(*this), a, b));
}

static bool commonShape(Evaluation &evaluation, ArrayRef<Tensor> inputs,
                        bool broadcasts, Shape &shape) {
  shape.assign(inputs.back().shape().begin(), inputs.back().shape().end());
  for (auto [index, input] : llvm::enumerate(inputs.drop_back())) {
    if (input.shape() == ArrayRef(shape))
      continue;
    if (!broadcasts) {
      // Where the inputs are not the operands, only their ranks can tell.
      Operation *op = evaluation.op;
      bool isScalar = input.rank() == 0 &&
                      (inputs.size() > op->getNumOperands() ||
                       !isa<ShapedType>(op->getOperand(index).getType()));
      if (!evaluation.require(isScalar, "the operands' shapes differ"))
        return false;
      continue;
    }
    if (!evaluation.require(input.shape().size() == shape.size(),
                            "the operands' ranks differ"))
      return false;
    for (auto [size, other] : llvm::zip(shape, input.shape())) {
      if (!evaluation.require(size == other || size == 1 || other == 1,
                              "the operands' shapes do not broadcast"))
        return false;
      size = size == 1 ? other : size;
    }
  }
  return true;
}

namespace {

/// Applies a rule to one lane, or decides the lane without it.
class LaneRunner {
public:
  LaneRunner(arith::FastMathFlags flags, Domain domain,
             function_ref<Element(Lane &)> rule)
      : domain(domain), rule(rule) {
    noNans = bitEnumContainsAny(flags, arith::FastMathFlags::nnan);
    noInfinities = bitEnumContainsAny(flags, arith::FastMathFlags::ninf);
  }

  Element run(Lane &lane) const {
    bool excludes = noNans || noInfinities;
    Taint taint;
    for (unsigned input = 0; input < lane.inputs.size(); ++input) {
      if (excludes && isExcluded(lane[input], lane.type(input)))
        return Element::poison();
      if (!lane[input].isKnown())
        taint.add(lane[input], lane.type(input));
    }
    if (taint && (domain != Domain::Raw || excludes))
      return inherit(lane.evaluation, taint);
    Element result = rule(lane);
    return excludes && isExcluded(result, lane.resultType) ? Element::poison()
                                                           : result;
  }

private:
  bool isExcluded(Element element, ElementType type) const {
    if (!type.isFloat())
      return false;
    return type.isNan(element)
               ? noNans
               : noInfinities && std::isinf(type.toDouble(element));
  }

  bool canGivePoison(Operation *op) const {
    auto flagged = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
    return domain == Domain::MayPoison || noNans || noInfinities ||
           (flagged &&
            (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap()));
  }

  Element inherit(Evaluation &evaluation, Taint taint) const {
    if (domain == Domain::Partial ||
        (!taint.isPoison() && canGivePoison(evaluation.op)))
      evaluation.decides(taint.element(), "a restricted operand");
    return taint.element();
  }

  Domain domain;
  function_ref<Element(Lane &)> rule;
  bool noNans, noInfinities;
};

} // namespace

void mapLanesInto(Tensors &outputs, ArrayRef<ElementType> types,
                  Evaluation &evaluation, ArrayRef<Tensor> inputs,
                  LaneOptions options, function_ref<Element(Lane &)> rule) {
  if (inputs.empty())
    return evaluation.unsupportedTypes();
  Shape shape;
  if (evaluation.stopped() ||
      !commonShape(evaluation, inputs, options.broadcasts, shape))
    return;
  bool isSplat =
      llvm::all_of(inputs, [](const Tensor &input) { return input.isSplat(); });
  int64_t size = sizeOf(shape);
  // Flags are costly to look up, and say nothing of integers.
  bool anyFloat = false;
  for (const Tensor &input : inputs)
    anyFloat |= input.type().isFloat();
  for (ElementType type : types)
    anyFloat |= type.isFloat();
  LaneRunner runner(anyFloat ? fastmathOf(evaluation.op)
                             : arith::FastMathFlags::none,
                    options.domain, rule);

  for (unsigned result = 0; result < types.size(); ++result) {
    Lane lane{evaluation, inputs, result, types[result]};
    auto elementAt = [&](int64_t index) {
      for (auto [element, input] : llvm::zip(lane.elements, inputs))
        element = input.isSplat() || input.size() == size
                      ? input[index]
                      : broadcastAt(input, shape, index);
      return runner.run(lane);
    };
    if (isSplat) {
      Element only = size > 0 ? elementAt(0) : Element();
      outputs.push_back(Tensor::splat(lane.resultType, shape, only));
      continue;
    }
    std::optional<Tensor> output = evaluation.allocate(lane.resultType, shape);
    if (!output)
      return;
    for (auto [index, element] : llvm::enumerate(output->mutableElements())) {
      element = elementAt(index);
      if (evaluation.stopped())
        return;
    }
    outputs.push_back(std::move(*output));
  }
}

void mapLanes(Evaluation &evaluation, ArrayRef<Tensor> inputs,
              LaneOptions options, function_ref<Element(Lane &)> rule) {
  SmallVector<ElementType, 2> types;
  for (unsigned result = 0; result < evaluation.op->getNumResults(); ++result)
    types.push_back(evaluation.resultType(result));
  mapLanesInto(evaluation.results, types, evaluation, inputs, options, rule);
}

Meaning complexLanewise(LaneRule rule) {
  return withComposites([rule](Evaluation &e) {
    Tensors inputs, outputs;
    for (auto [operand, type] :
         llvm::zip(e.operands, e.op->getOperandTypes())) {
      // The rule reads parts as floats.
      if (operand.isAggregate() ||
          (isComplex(type) && !operand.type().isFloat()))
        return e.unsupportedTypes();
      if (isComplex(type))
        inputs.append({partOf(operand, 0), partOf(operand, 1)});
      else
        inputs.push_back(operand);
    }
    SmallVector<ElementType> types;
    for (OpResult result : e.op->getResults())
      types.append(isComplex(result.getType()) ? 2 : 1,
                   e.resultType(result.getResultNumber()));
    mapLanesInto(outputs, types, e, inputs, {rule.domain}, rule.function);
    if (e.stopped())
      return;
    ArrayRef<Tensor> parts = outputs;
    for (Type type : e.op->getResultTypes()) {
      const Tensor &first = parts.consume_front();
      if (isComplex(type))
        e.produceComplex(first, parts.consume_front());
      else
        e.produce(first);
    }
  });
}

static void applyRules(Evaluation &evaluation, const LaneRules &rules,
                       bool broadcasts) {
  if (evaluation.operands.empty() || evaluation.op->getNumResults() == 0)
    return evaluation.unsupportedTypes();
  ElementType type = evaluation.declaredOperandType(0);
  const LaneRule &rule = type.isFloat()    ? rules.real
                         : type.width == 1 ? rules.boolean
                                           : rules.integer;
  bool isUniform = rules.converts || evaluation.declaredResultType() == type;
  for (unsigned index = 1; index < evaluation.operands.size(); ++index)
    isUniform &= evaluation.declaredOperandType(index) == type;
  if (!rule.function || !isUniform)
    return evaluation.unsupportedTypes();
  mapLanes(evaluation, evaluation.operands, {rule.domain, broadcasts},
           rule.function);
}

Meaning broadcasting(LaneRules rules) {
  return [rules](Evaluation &e) { applyRules(e, rules, /*broadcasts=*/true); };
}

Meaning lanewise(LaneRules rules) {
  if (!rules.boolean.function)
    rules.boolean = rules.integer;
  return [rules](Evaluation &e) { applyRules(e, rules, /*broadcasts=*/false); };
}

Element selectLane(Lane &x) {
  if (x[0].isKnown())
    return x.move(x[0].bits ? 1 : 2);
  if (x[0].isPoison())
    return Element::poison();
  if (x[1].isPoison() || x[2].isPoison())
    x.evaluation.decides(x[0], "a choice of poison");
  return {0, Element::State::Unknown};
}

} // namespace foldcheck::oracle
