#include "Ranges.h"

#include <foldcheck/oracle/Attributes.h>

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

namespace foldcheck::generators {

static bool isAtMost(ElementType type, Element first, Element second) {
  if (!type.isFloat())
    return type.toInteger(first) <= type.toInteger(second);
  double a = type.toDouble(first), b = type.toDouble(second);
  return a < b || (a == b && std::signbit(a) >= std::signbit(b));
}

bool ArgumentRange::contains(Element element) const {
  return isAtMost(type, low, element) && isAtMost(type, element, high);
}

bool ArgumentRange::contains(const Tensor &tensor) const {
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    if (!contains(tensor[index]))
      return false;
  return true;
}

static Element drawWithin(const ArgumentRange &range, Choices &choices) {
  auto [type, low, high] = range;
  switch (choices.below(4)) {
  case 0:
    return choices.pick(
        {low, high, nudge(type, low, 1), nudge(type, high, -1)});
  case 1:
    return drawElement(type, choices);
  default:
    if (!type.isFloat()) {
      Wide start = type.toInteger(low);
      return type.fromInteger(start + choices.bits() %
                                          (type.toInteger(high) - start + 1));
    }
    double share = std::ldexp(static_cast<double>(choices.bits()), -64);
    return elementNear(type, type.toDouble(low) * (1 - share) +
                                 type.toDouble(high) * share);
  }
}

void ArgumentRange::confine(Tensor &tensor, Choices &choices) const {
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    while (!contains(tensor[index]))
      setStored(tensor, index, drawWithin(*this, choices));
}

/// The value of `type` at a bound, or else the next one `inward`.
static std::optional<Element> readBound(mlir::Attribute attribute,
                                        ElementType type, int64_t inward) {
  if (!llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(attribute))
    return std::nullopt;
  oracle::Outcome<Tensor> bound = oracle::readAttribute(attribute);
  if (!bound)
    return std::nullopt;
  ElementType given = bound->type();
  Element near = convertElement(given, (*bound)[0], type);
  if (!type.isFloat())
    return !given.isFloat() &&
                   type.toInteger(near) == given.toInteger((*bound)[0])
               ? std::optional(near)
               : std::nullopt;
  double exact = given.isFloat()
                     ? given.toDouble((*bound)[0])
                     : static_cast<double>(given.toInteger((*bound)[0]));
  if (type.isNan(near) || std::isnan(exact) ||
      (std::isfinite(exact) && std::abs(exact) > type.format->largest()))
    return std::nullopt;
  bool isOutside = (exact - type.toDouble(near)) * inward > 0;
  return nudge(type, near, isOutside ? inward : 0);
}

llvm::Expected<std::optional<ArgumentRange>>
readRange(mlir::func::FuncOp function, unsigned index) {
  mlir::Attribute range = function.getArgAttr(index, rangeAttributeName);
  if (!range)
    return std::nullopt;
  llvm::SmallVector<mlir::Attribute, 2> ends;
  if (auto list = llvm::dyn_cast<mlir::ArrayAttr>(range))
    llvm::append_range(ends, list);
  else if (auto dense = llvm::dyn_cast<mlir::DenseIntOrFPElementsAttr>(range);
           dense && dense.size() == 2)
    llvm::append_range(ends, dense.getValues<mlir::Attribute>());
  mlir::Type declared = function.getArgumentTypes()[index];
  if (std::optional<ElementType> type = ElementType::of(declared);
      type && ends.size() == 2) {
    std::optional<Element> low = readBound(ends[0], *type, 1),
                           high = readBound(ends[1], *type, -1);
    if (low && high && isAtMost(*type, *low, *high))
      return ArgumentRange{*type, *low, *high};
  }
  return llvm::createStringError(llvm::formatv(
      "the {0} of argument {1} is no [low, high] that {2} can hold",
      rangeAttributeName, index, declared));
}

bool hasRanges(mlir::func::FuncOp function) {
  return function.getArgAttrsAttr() &&
         llvm::any_of(llvm::seq(function.getNumArguments()),
                      [&](unsigned index) {
                        return function.getArgAttr(index, rangeAttributeName);
                      });
}

bool areInRange(mlir::func::FuncOp function, llvm::ArrayRef<Tensor> arguments) {
  for (auto [index, argument] : llvm::enumerate(arguments))
    if (std::optional<ArgumentRange> range =
            llvm::expectedToOptional(readRange(function, index))
                .value_or(std::nullopt);
        range && !range->contains(argument))
      return false;
  return true;
}

} // namespace foldcheck::generators
