// Edits of element types, and of what holds the elements.

#include "../Graph.h"
#include "../Retyping.h"
#include "Edits.h"
#include "Literals.h"
#include "Rates.h"

#include <foldcheck/oracle/Traits.h>

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"

namespace foldcheck::generators {

namespace {
/// Which values must change together.
class Ties {
public:
  void tie(mlir::Value first, mlir::Value second) {
    peers[first].push_back(second);
    peers[second].push_back(first);
  }

  /// An op with regions hands its last values on to the last of the next list.
  void tieAcrossRegions(mlir::Operation *op) {
    llvm::SmallVector<mlir::ValueRange> lists = {op->getOperands(),
                                                 op->getResults()};
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        lists.append({block.getArguments(), block.back().getOperands()});
    for (mlir::ValueRange first : lists)
      for (mlir::ValueRange second : lists)
        for (auto [a, b] : llvm::zip(first.take_back(second.size()),
                                     second.take_back(first.size())))
          if (a.getType() == b.getType())
            tie(a, b);
  }

  llvm::SmallVector<mlir::Value> groupOf(mlir::Value start) const {
    llvm::SetVector<mlir::Value, llvm::SmallVector<mlir::Value>> group;
    group.insert(start);
    for (size_t index = 0; index < group.size(); ++index)
      group.insert_range(peers.lookup(group[index]));
    return group.takeVector();
  }

private:
  llvm::DenseMap<mlir::Value, llvm::SmallVector<mlir::Value, 4>> peers;
};
} // namespace

/// The type of its elements, or of their parts.
static mlir::Type numberTypeOf(mlir::Value value) {
  mlir::Type element = mlir::getElementTypeOrSelf(value);
  auto complex = llvm::dyn_cast<mlir::ComplexType>(element);
  return complex ? complex.getElementType() : element;
}

static void setNumberType(mlir::Value value, mlir::Type number) {
  if (llvm::isa<mlir::ComplexType>(mlir::getElementTypeOrSelf(value))) {
    if (!llvm::isa<mlir::FloatType>(number))
      return;
    number = mlir::ComplexType::get(number);
  }
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(value.getType());
  value.setType(shaped ? shaped.clone(number) : number);
}

static bool isRetypable(mlir::Value value) {
  return DataType::of(numberTypeOf(value)) &&
         !oracle::holdsSizes(value.getType()) && !hasFixedType(value);
}

static Ties tiesOfElementTypes(Specimen &specimen) {
  Ties ties;
  for (mlir::Operation *op : specimen.computingOps()) {
    if (oracle::isCast(op))
      continue;
    llvm::SmallVector<mlir::Value> values(op->getOperands());
    if (op->getNumRegions()) {
      ties.tieAcrossRegions(op);
      values.truncate(values.size() -
                      std::min<size_t>(values.size(), op->getNumResults()));
    } else {
      llvm::append_range(values, op->getResults());
    }
    llvm::erase_if(values, std::not_fn(isRetypable));
    for (mlir::Value first : values)
      for (mlir::Value second : values)
        if (numberTypeOf(first) == numberTypeOf(second))
          ties.tie(first, second);
  }
  return ties;
}

static DataType drawTypeNear(DataType old, Choices &choices) {
  if (choices.percent(neighbourRates.otherKindOfType))
    return choices.below(2)
               ? choices.pick(DataType::defaults())
               : *DataType::parse(choices.pick({"index", "f32", "i32", "i8"}));
  bool isCommon = choices.percent(neighbourRates.commonType);
  if (old.isFloat())
    return isCommon
               ? *DataType::parse(choices.pick({"f16", "bf16", "f32", "f64"}))
               : DataType{ElementType::ofFormat(
                     oracle::FloatFormat::all()[choices.below(
                         oracle::FloatFormat::all().size())])};
  if (old.isIn(types::signedInteger | types::unsignedInteger) &&
      choices.percent(neighbourRates.otherSignedness))
    return DataType::integer(old.width, old.kind == DataType::Kind::Signed
                                            ? DataType::Kind::Unsigned
                                            : DataType::Kind::Signed);
  DataType type = old.isIn(types::index) ? DataType::boolean() : old;
  type.width = isCommon || type.isQuantized ? choices.pick({8, 8, 16, 32, 64})
               : choices.percent(neighbourRates.anyWidth)
                   ? choices.between(1, 64)
                   : choices.pick({1, 1, 2, 3, 4, 7, 48});
  if (type.isQuantized)
    type.width = std::min(type.width, 32U);
  return type;
}

/// Another signedness, range, scale or zero point.
static mlir::Type varyQuantization(mlir::quant::UniformQuantizedType old,
                                   Choices &choices) {
  using namespace mlir::quant;
  unsigned flags = old.getFlags(), width = old.getStorageTypeIntegralWidth();
  int64_t least = old.getStorageTypeMin(), most = old.getStorageTypeMax(),
          zeroPoint = old.getZeroPoint();
  double scale = old.getScale();
  switch (choices.below(4)) {
  case 0:
    flags ^= QuantizationFlags::Signed;
    least = QuantizedType::getDefaultMinimumForInteger(!old.isSigned(), width);
    most = QuantizedType::getDefaultMaximumForInteger(!old.isSigned(), width);
    break;
  case 1:
    least += most - least > 2;
    most -= (most - least) / choices.pick({2, 64});
    break;
  case 2:
    scale = choices.pick({0.25, 0.5, 1.0, 2.0, 0.1, 3.0});
    break;
  default:
    zeroPoint = choices.pick<int64_t>({0, 1, zeroPoint + 1, least, most});
  }
  return UniformQuantizedType::get(
      flags, old.getStorageType(), old.getExpressedType(), scale,
      std::clamp(zeroPoint, least, most), least, most);
}

bool editElementTypes(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Value> values =
      llvm::filter_to_vector(specimen.allValues(), isRetypable);
  if (values.empty())
    return false;
  Literals literals(specimen);
  mlir::Value chosen = choices.pick(values);
  if (auto quantized = llvm::dyn_cast<mlir::quant::UniformQuantizedType>(
          numberTypeOf(chosen));
      quantized && choices.below(2)) {
    mlir::Type varied = varyQuantization(quantized, choices);
    if (choices.below(2))
      values = tiesOfElementTypes(specimen).groupOf(chosen);
    for (mlir::Value value : values)
      if (numberTypeOf(value) == quantized)
        setNumberType(value, varied);
    literals.followTypes(choices);
    return varied != quantized;
  }
  auto typeOf = [](mlir::Value value) {
    return *DataType::of(numberTypeOf(value));
  };
  DataType old = typeOf(chosen);
  llvm::SmallVector<std::pair<DataType, DataType>> changes = {
      {old, drawTypeNear(old, choices)}};
  if (changes[0].second == old)
    return false;
  switch (choices.below(3)) {
  case 0:
    values = tiesOfElementTypes(specimen).groupOf(chosen);
    break;
  case 1:
    // The other widths keep their ratio to this one, or are drawn too.
    for (bool scales = choices.below(2); mlir::Value value : values) {
      DataType other = typeOf(value), next = other;
      if (other.isBool() || other.isIn(types::index) ||
          llvm::is_contained(llvm::make_first_range(changes), other))
        continue;
      next.width = std::clamp(other.width * changes[0].second.width / old.width,
                              1U, 64U);
      changes.emplace_back(other, scales && other.isIn(types::signless)
                                      ? next
                                      : drawTypeNear(other, choices));
    }
    break;
  default:
    break;
  }
  for (mlir::Value value : values)
    if (auto *change = llvm::find_if(
            changes, [&](auto pair) { return pair.first == typeOf(value); });
        change != changes.end())
      setNumberType(value, change->second.get(value.getContext()));
  for (mlir::Operation *op : specimen.computingOps())
    for (mlir::NamedAttribute named : settingsOf(op))
      if (auto held = llvm::dyn_cast<mlir::TypeAttr>(named.getValue());
          held && DataType::of(held.getValue()) == old &&
          choices.percent(neighbourRates.attributeFollowsType))
        setSetting(op, named.getName(),
                   mlir::TypeAttr::get(
                       withElement(held.getValue(), changes[0].second)));
  literals.followTypes(choices);
  return true;
}

static bool mayBeLanewise(mlir::Operation *op) {
  if (op->getNumResults() == 0)
    return false;
  llvm::SmallVector<mlir::Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  return oracle::isLanewise(op) ||
         (isForeign(op) && op->getNumOperands() > 0 &&
          mlir::succeeded(mlir::verifyCompatibleShapes(types)));
}

static Ties tiesOfShapes(Specimen &specimen, Choices &choices) {
  Ties ties;
  for (mlir::Operation *op : specimen.computingOps()) {
    if (op->getNumRegions())
      ties.tieAcrossRegions(op);
    if (!mayBeLanewise(op))
      continue;
    bool skipsFirst = oracle::traitsOf(op).selects &&
                      choices.percent(neighbourRates.conditionKeepsShape);
    for (mlir::OpOperand &use : op->getOpOperands().drop_front(skipsFirst))
      if (!oracle::parameterOf(use))
        for (mlir::Value result : op->getResults())
          ties.tie(use.get(), result);
  }
  return ties;
}

bool editContainer(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  llvm::erase_if(ops, std::not_fn(mayBeLanewise));
  if (ops.empty())
    return false;
  Literals literals(specimen);
  mlir::Value chosen = choices.pick(ops)->getResult(0);
  mlir::Type old = chosen.getType();
  Shape shape(choices.pick({0, 1, 1, 1, 1, 2, 2, 3}));
  for (int64_t &size : shape)
    size = choices.pick({1, 2, 2, 3, 4});
  ContainerSet container = choices.pick(
      {containers::scalar, containers::vector, containers::tensor});
  for (mlir::Value value : tiesOfShapes(specimen, choices).groupOf(chosen)) {
    mlir::Type type = mlir::getElementTypeOrSelf(value);
    if (container == containers::tensor)
      type = mlir::RankedTensorType::get(shape, type);
    else if (!type.isIntOrIndexOrFloat())
      return false;
    else if (container == containers::vector)
      type = mlir::VectorType::get(shape, type);
    value.setType(type);
  }
  literals.followTypes(choices);
  return chosen.getType() != old;
}

} // namespace foldcheck::generators
