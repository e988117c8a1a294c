#include "Literals.h"

#include "../Bindings.h"
#include "../Retyping.h"
#include "Edits.h"
#include "Rates.h"
#include "Relations.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

/// Relations are looked for in no more lanes, and no more are made to differ.
static constexpr int64_t mostRelatedLanes = 8, mostDistinctLanes = 1 << 12;

void Literals::add(mlir::Operation *op, llvm::StringRef name,
                   mlir::Attribute attribute, mlir::Value model,
                   bool hasItsShape) {
  bool isComplex = model && name.empty() && oracle::isComplex(model.getType());
  if (!attribute || (model && !isComplex && !ElementType::of(model.getType())))
    return;
  if (oracle::Outcome<Tensor> value =
          isComplex ? oracle::readAttribute(attribute, model.getType())
                    : oracle::readAttribute(attribute))
    literals.push_back({op, name, model, hasItsShape, *value, *value});
}

/// A number of the type of a result or operand is taken to be bound to it.
void Literals::addForeign(mlir::Operation *op, mlir::NamedAttribute named) {
  if (!llvm::isa<mlir::IntegerAttr, mlir::FloatAttr,
                 mlir::DenseIntOrFPElementsAttr>(named.getValue()) ||
      llvm::is_contained(oracle::traitsOf(op).axisAttributes,
                         named.getName().getValue()))
    return;
  mlir::Type type = llvm::cast<mlir::TypedAttr>(named.getValue()).getType();
  llvm::SmallVector<mlir::Value> values(op->getResults());
  llvm::append_range(values, op->getOperands());
  auto *model = llvm::find_if(values, [&](mlir::Value value) {
    return mlir::getElementTypeOrSelf(value) ==
           mlir::getElementTypeOrSelf(type);
  });
  bool isBound = model != values.end();
  add(op, named.getName(), named.getValue(), isBound ? *model : nullptr,
      isBound && model->getType() == type &&
          (llvm::isa<mlir::ShapedType>(type) || op->getNumOperands() == 0));
}

mlir::Type Literals::Literal::type() const {
  if (hasItsShape)
    return model.getType();
  mlir::Type own =
      llvm::cast<mlir::TypedAttr>(oracle::findAttribute(op, attribute))
          .getType();
  mlir::Type element =
      mlir::getElementTypeOrSelf(model ? model.getType() : own);
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(own);
  return shaped ? shaped.clone(element) : element;
}

Literals::Literals(Specimen &specimen) : specimen(specimen) {
  specimen.function.walk([&](mlir::Operation *op) {
    if (op->getNumResults() == 0 ||
        oracle::holdsSizes(op->getResult(0).getType()))
      return;
    add(op, "", oracle::constantValueOf(op), op->getResult(0), true);
    if (isForeign(op))
      for (mlir::NamedAttribute named : settingsOf(op))
        addForeign(op, named);
    else
      for (llvm::StringRef name : oracle::traitsOf(op).elementAttributes)
        add(op, name, op->getAttr(name), op->getResult(0), false);
  });
  for (mlir::Value value : specimen.allValues())
    if (std::optional<ElementType> type = ElementType::of(value.getType());
        type && !type->isFloat() && !type->isBool() &&
        !oracle::holdsSizes(value.getType()))
      widths.emplace_back(value, type->width);
}

/// The elements go round to fill the shape.
static Tensor refitted(const Tensor &tensor, llvm::ArrayRef<int64_t> shape) {
  if (tensor.shape() == shape)
    return tensor;
  if (tensor.isSplat() || tensor.size() == 0 ||
      oracle::sizeOf(shape) > mostDistinctLanes)
    return Tensor::splat(tensor.type(), shape,
                         tensor.size() ? tensor[0] : Element{});
  Tensor filled = Tensor::dense(tensor.type(), shape);
  for (int64_t index = 0; index < filled.size(); ++index)
    filled.set(index, tensor[index % tensor.size()]);
  return filled;
}

static std::optional<OperandDomain> domainOfUses(mlir::Value value) {
  for (mlir::OpOperand &use : value.getUses())
    if (std::optional<OperandDomain> domain = domainOf(
            use, smallestShapeOf(use.getOwner()->getOperand(0).getType())))
      return domain;
  return std::nullopt;
}

/// A splat has one lane, which stands for all.
void Literals::carryLane(int64_t lane, std::optional<size_t> redrawn,
                         Choices &choices) {
  llvm::SmallVector<RelatedNumber> numbers;
  for (const Literal &literal : literals)
    numbers.push_back({.type = literal.old.type(),
                       .value = literal.old.size()
                                    ? literal.old[lane % literal.old.size()]
                                    : Element{},
                       .newType = literal.now.type(),
                       .newDomain = literal.attribute.empty()
                                        ? domainOfUses(literal.op->getResult(0))
                                        : std::nullopt});
  llvm::SmallDenseSet<std::pair<unsigned, unsigned>> seen;
  constexpr ElementType count{ElementType::Kind::Signless, 64};
  for (auto [value, old] : widths)
    if (unsigned now = ElementType::of(value.getType())->width;
        seen.insert({old, now}).second)
      numbers.push_back({count, {old}, count, Element{now}});
  carryOver(numbers, redrawn, choices);
  for (auto [literal, number] : llvm::zip(literals, numbers))
    if (lane < literal.now.storedSize())
      setStored(literal.now, lane, *number.newValue);
}

void Literals::write() {
  for (const Literal &literal : literals) {
    mlir::Type type = literal.type();
    if (!literal.attribute.empty())
      setSetting(literal.op, literal.attribute,
                 oracle::makeAttribute(literal.now, type));
    else if (auto old = llvm::dyn_cast<mlir::TypedAttr>(
                 oracle::constantValueOf(literal.op));
             literal.now != literal.old || (old && old.getType() != type))
      oracle::setConstantValue(literal.op,
                               oracle::writeAttribute(literal.now, type));
  }
}

void Literals::followTypes(Choices &choices) {
  for (mlir::BlockArgument argument : specimen.function.getArguments()) {
    const Tensor &pin = specimen.pin(argument.getArgNumber());
    mlir::Type type = argument.getType();
    if (!oracle::conformsTo(pin, type))
      specimen.setPin(argument.getArgNumber(),
                      calmSplat(type, smallestShapeOf(type), choices));
  }
  int64_t lanes = 0;
  bool hasNewType = false;
  for (Literal &literal : literals) {
    // A count or a mode may have the data's type by chance.
    if (!literal.hasItsShape && isForeign(literal.op) &&
        !choices.percent(neighbourRates.attributeFollowsType))
      literal.model = nullptr;
    mlir::Type type = literal.type();
    if (ElementType element = *oracle::storedTypeOf(type);
        element != literal.old.type()) {
      literal.now = counterpartOf(literal.old, element);
      hasNewType = true;
    }
    if (literal.hasItsShape)
      literal.now =
          refitted(literal.now, storedShapeOf(type, smallestShapeOf(type)));
    lanes = std::max(lanes, literal.now.storedSize());
  }
  // Half the time, the numbers stay as near as the new types allow.
  if (hasNewType && choices.below(2))
    for (int64_t lane = 0; lane < std::min(lanes, mostRelatedLanes); ++lane)
      carryLane(lane, std::nullopt, choices);
  write();
}

bool Literals::redraw(bool isOneLane, Choices &choices) {
  if (literals.empty())
    return false;
  size_t chosen = choices.below(literals.size());
  Literal &literal = literals[chosen];
  int64_t size = literal.old.size();
  if (size == 0 || (isOneLane && (size == 1 || size > mostDistinctLanes)))
    return false;
  if (!isOneLane) {
    for (int64_t lane = 0;
         lane < std::min(literal.old.storedSize(), mostRelatedLanes); ++lane)
      carryLane(lane, chosen, choices);
  } else {
    int64_t lane =
        choices.pick<int64_t>({0, size - 1, choices.between(0, size - 1)});
    bool isAlone = !choices.percent(neighbourRates.laneFollowsRelations);
    for (Literal &other : literals)
      if (other.old.size() == size)
        other.now.set(0, other.old[0]);
    carryLane(lane, chosen, choices);
    for (Literal &other : literals)
      if (other.old.size() != size || (isAlone && &other != &literal))
        other.now = other.old;
  }
  write();
  return literal.now != literal.old;
}

/// What one constant says twice, two may say differently.
static void splitConstant(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::OpOperand *> uses;
  specimen.function.walk([&](mlir::Operation *op) {
    if (oracle::isConstantLike(op) && !op->hasOneUse())
      llvm::append_range(uses, llvm::make_pointer_range(op->getUses()));
  });
  if (uses.empty() || !choices.percent(neighbourRates.splitsConstant))
    return;
  mlir::OpOperand *use = choices.pick(uses);
  mlir::Operation *constant = use->get().getDefiningOp();
  use->set(mlir::OpBuilder(constant).clone(*constant)->getResult(0));
}

bool editConstants(Specimen &specimen, Choices &choices) {
  splitConstant(specimen, choices);
  return Literals(specimen).redraw(/*isOneLane=*/false, choices);
}

bool editLane(Specimen &specimen, Choices &choices) {
  splitConstant(specimen, choices);
  return Literals(specimen).redraw(/*isOneLane=*/true, choices) ||
         (editContainer(specimen, choices) &&
          Literals(specimen).redraw(/*isOneLane=*/true, choices));
}

} // namespace foldcheck::generators
