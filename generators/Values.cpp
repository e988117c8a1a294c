#include "Values.h"

#include "Policy.h"

#include <foldcheck/oracle/Attributes.h>

#include "mlir/IR/Operation.h"

#include <numeric>

namespace foldcheck::generators {

void NumberPool::add(const Tensor &tensor) {
  int64_t count = tensor.storedSize();
  for (int64_t index = 0; index < count; index += count / 4 + 1)
    if (std::pair number(tensor.type(), tensor[index]);
        !llvm::is_contained(llvm::ArrayRef(numbers).take_back(16), number))
      numbers.push_back(number);
}

void NumberPool::addAttributesOf(mlir::Operation *op) {
  // Reading a model's weights would cost more than they are worth.
  constexpr int64_t largestRead = 1024;
  mlir::NamedAttrList attributes(op->getRawDictionaryAttrs());
  if (op->isRegistered())
    op->getName().populateInherentAttrs(op, attributes);
  else if (op->getPropertiesStorage())
    if (auto properties = llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
            op->getPropertiesAsAttribute()))
      attributes.append(properties.getValue());
  for (mlir::NamedAttribute named : attributes) {
    mlir::Attribute attribute = named.getValue();
    // The cases of a switch. Other ops' arrays are sizes and axes.
    if (auto cases = llvm::dyn_cast<mlir::DenseI64ArrayAttr>(attribute);
        cases && op->getNumRegions() > 1)
      for (int64_t value : cases.asArrayRef())
        numbers.emplace_back(DataType::index(),
                             DataType::index().fromInteger(value));
    auto elements = llvm::dyn_cast<mlir::ElementsAttr>(attribute);
    if (elements ? elements.getNumElements() > largestRead &&
                       !llvm::isa<mlir::SplatElementsAttr>(attribute)
                 : !llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(attribute))
      continue;
    if (oracle::Outcome<Tensor> value = oracle::readAttribute(attribute))
      add(*value);
  }
}

Element NumberPool::walk(ElementType type, uint64_t turn) const {
  static constexpr int64_t offsets[] = {0, 1, -1};
  auto [from, number] = numbers[turn % numbers.size()];
  return nudge(type, convertElement(from, number, type),
               offsets[turn / numbers.size() % 3]);
}

Element NumberPool::pick(ElementType type, Choices &choices) const {
  auto number = choices.pick(numbers);
  for (int retry = 0; retry < 2 && number.first != type; ++retry)
    number = choices.pick(numbers);
  return convertElement(number.first, number.second, type);
}

static Element fromWhole(ElementType type, int64_t value) {
  return type.isFloat() ? elementNear(type, static_cast<double>(value))
                        : type.fromInteger(value);
}

/// Relates to one number of the pool, or to the sum of two.
static Element drawFromPool(ElementType type, const NumberPool &pool,
                            Choices &choices) {
  Element other = pool.pick(type, choices);
  if (choices.percent(policy.tensors.poolNumberAsItIs))
    return other;
  if (!type.isFloat() && choices.percent(policy.tensors.sumOfPoolNumbers))
    other = type.fromInteger(type.toInteger(other) +
                             type.toInteger(pool.pick(type, choices)));
  return drawRelated(type, other, choices);
}

static bool hasPool(const ValueRequest &request) {
  return request.pool && !request.pool->empty();
}

static Element drawInDomain(const ValueRequest &request, Choices &choices) {
  const OperandDomain &domain = *request.domain;
  ElementType type = request.type;
  if (domain.low >= domain.high)
    return fromWhole(type, domain.low);
  if (domain.hasOnlyEnds)
    return fromWhole(type, choices.pick({domain.low, domain.high}));
  if (!type.isFloat() && choices.percent(policy.tensors.edgeValueInDomain)) {
    Element element =
        hasPool(request) && choices.percent(policy.tensors.poolNumberInDomain)
            ? drawFromPool(type, *request.pool, choices)
            : drawElement(type, choices);
    Wide value = type.toInteger(element);
    if (value >= domain.low && value <= domain.high)
      return element;
  }
  return fromWhole(type, choices.percent(policy.tensors.endOfDomain)
                             ? choices.pick({domain.low, domain.high,
                                             domain.low + 1, domain.high - 1})
                             : choices.between(domain.low, domain.high));
}

Element drawElementAt(const ValueRequest &request, int64_t index,
                      Choices &choices) {
  if (request.isCorner)
    return request.domain
               ? fromWhole(request.type, choices.pick({request.domain->low,
                                                       request.domain->high}))
               : drawCorner(request.type, choices);
  if (request.domain)
    return drawInDomain(request, choices);
  if (request.isOrdinary)
    return drawOrdinary(request.type, choices);
  const Tensor *partner = request.partner;
  if (partner && partner->size() > 0 &&
      choices.percent(policy.tensors.relatedToPartner))
    return drawRelated(request.type,
                       convertElement(partner->type(),
                                      (*partner)[index % partner->size()],
                                      request.type),
                       choices);
  if (hasPool(request) && choices.percent(policy.tensors.relatedToPool))
    return drawFromPool(request.type, *request.pool, choices);
  return drawElement(request.type, choices);
}

Element specialIn(ElementType type, const std::optional<OperandDomain> &domain,
                  uint64_t index) {
  if (!domain)
    return specialElement(type, index);
  int64_t inward = !domain->hasOnlyEnds && domain->low < domain->high;
  const int64_t values[] = {domain->low, domain->high, domain->usual,
                            domain->low + inward, domain->high - inward};
  return fromWhole(type, values[index % std::size(values)]);
}

static void fillDistinct(Tensor &tensor, const OperandDomain &domain,
                         Choices &choices) {
  int64_t row = tensor.rank() == 0 ? 1 : tensor.shape().back();
  llvm::SmallVector<int64_t> values(
      std::clamp<int64_t>(domain.high - domain.low + 1, 1, row + 64));
  std::iota(values.begin(), values.end(), domain.low);
  for (int64_t index = 0; index < tensor.size(); ++index) {
    if (index % row == 0)
      choices.shuffle(values);
    tensor.set(index,
               fromWhole(tensor.type(), values[index % row % values.size()]));
  }
}

/// All elements are equal but one, which a test for a splat may overlook.
static void fillAlmostSplat(Tensor &tensor, Choices &choices) {
  Element common = drawNeutral(tensor.type(), choices);
  for (int64_t index = 0; index < tensor.size(); ++index)
    tensor.set(index, common);
  int64_t odd = choices.percent(policy.tensors.oddElementIsLast)
                    ? tensor.size() - 1
                    : static_cast<int64_t>(choices.below(tensor.size()));
  tensor.set(odd, choices.percent(policy.tensors.oddElementIsUnrelated)
                      ? drawElement(tensor.type(), choices)
                      : drawRelated(tensor.type(), common, choices));
}

Tensor drawTensor(const ValueRequest &request, Choices &choices) {
  bool isDistinct = request.domain && request.domain->isDistinct;
  if ((request.isSplat && !isDistinct) || request.shape.empty())
    return Tensor::splat(request.type, request.shape,
                         drawElementAt(request, 0, choices));

  Tensor tensor = Tensor::dense(request.type, request.shape);
  if (isDistinct) {
    fillDistinct(tensor, *request.domain, choices);
  } else if (!request.domain && tensor.size() > 1 &&
             choices.percent(policy.tensors.almostSplat)) {
    fillAlmostSplat(tensor, choices);
  } else {
    // Now and then elements relate to each other, for reductions and windows.
    unsigned echoes = !request.domain && choices.percent(policy.tensors.echoing)
                          ? policy.tensors.echo
                          : 0;
    for (int64_t index = 0; index < tensor.size(); ++index)
      tensor.set(index,
                 index > 0 && echoes && choices.percent(echoes)
                     ? drawRelated(request.type, tensor[index - 1], choices)
                     : drawElementAt(request, index, choices));
  }
  return tensor;
}

std::optional<OperandDomain> domainOf(mlir::OpOperand &use,
                                      llvm::ArrayRef<int64_t> firstShape) {
  const Recipe *recipe = findRecipe(use.getOwner()->getName().getStringRef());
  if (!recipe || !recipe->domain)
    return std::nullopt;
  return recipe->domain(use.getOwner(), use.getOperandNumber(), firstShape);
}

void setStored(Tensor &tensor, int64_t index, Element element) {
  if (tensor.isSplat())
    tensor = Tensor::splat(tensor.type(), tensor.shape(), element);
  else
    tensor.set(index, element);
}

void calmDown(Tensor &tensor, unsigned percent, Choices &choices) {
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    if (!choices.percent(100 - percent))
      setStored(tensor, index, drawCalm(tensor.type(), choices));
}

} // namespace foldcheck::generators
