// Edits of sizes and ranks. The oracle works out the shapes that follow.

#include "../Graph.h"
#include "../Retyping.h"
#include "Edits.h"
#include "Literals.h"
#include "Rates.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Traits.h>

#include <map>

namespace foldcheck::generators {

namespace {
/// The shape of a leaf, a constant list of sizes, or an op's strides or
/// padding.
struct SizeList {
  Shape entries;
  mlir::Value value;
  mlir::Operation *op = nullptr;
  mlir::StringAttr attribute;

  bool isShapeOfLeaf() const {
    return value && !oracle::holdsSizes(value.getType());
  }
};
} // namespace

/// Whether only its own type tells the value's shape.
static bool isLeaf(Specimen &specimen, mlir::Value value) {
  mlir::Operation *op = value.getDefiningOp();
  if (!op)
    return value.getParentBlock() == &specimen.function.front();
  return oracle::constantValueOf(op) || oracle::traitsOf(op).sizesAreDeclared ||
         (llvm::isa<mlir::VectorType>(value.getType()) &&
          !op->getNumRegions() &&
          llvm::none_of(op->getOperandTypes(),
                        llvm::IsaPred<mlir::VectorType>));
}

/// Older ops keep their numbers in a plain list.
static std::optional<Shape> numbersIn(mlir::Attribute attribute) {
  if (auto array = llvm::dyn_cast<mlir::DenseI64ArrayAttr>(attribute))
    return Shape(array.asArrayRef());
  auto list = llvm::dyn_cast<mlir::ArrayAttr>(attribute);
  if (!list)
    return std::nullopt;
  Shape numbers;
  for (mlir::Attribute entry : list) {
    auto number = llvm::dyn_cast<mlir::IntegerAttr>(entry);
    if (!number || !number.getType().isSignlessInteger(64))
      return std::nullopt;
    numbers.push_back(number.getInt());
  }
  return numbers;
}

static llvm::SmallVector<SizeList> sizeListsOf(Specimen &specimen) {
  llvm::SmallVector<SizeList> lists;
  for (mlir::Value value : specimen.allValues()) {
    mlir::Operation *op = value.getDefiningOp();
    if (!isLeaf(specimen, value))
      continue;
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(value.getType())) {
      if (shaped.hasRank() &&
          !llvm::all_of(value.getUses(), oracle::parameterOf))
        lists.push_back({Shape(shaped.getShape()), value});
    } else if (op && oracle::holdsSizes(value.getType())) {
      auto sizes = llvm::dyn_cast_if_present<mlir::DenseIntElementsAttr>(
          oracle::constantValueOf(op));
      if (sizes && sizes.getElementType().isIndex())
        lists.push_back({Shape(sizes.getValues<int64_t>()), value});
    }
  }
  for (mlir::Operation *op : specimen.computingOps())
    for (mlir::NamedAttribute named : settingsOf(op))
      if (std::optional<Shape> numbers = numbersIn(named.getValue());
          numbers && !llvm::is_contained(oracle::traitsOf(op).axisAttributes,
                                         named.getName().getValue()))
        lists.push_back({*numbers, {}, op, named.getName()});
  return lists;
}

static llvm::SmallVector<mlir::Value> valuesMadeBy(mlir::Operation *op) {
  llvm::SmallVector<mlir::Value> values(op->getResults());
  for (mlir::Region &region : op->getRegions())
    llvm::append_range(values, region.getArguments());
  return values;
}

/// The clone of a vector type keeps a flag for each of its old axes.
static mlir::Type withSizes(mlir::ShapedType type,
                            llvm::ArrayRef<int64_t> sizes) {
  if (llvm::isa<mlir::VectorType>(type))
    return mlir::VectorType::get(sizes, type.getElementType());
  return type.clone(sizes);
}

/// Stores the lists, and lets the rest of the case follow.
static bool applyLists(Specimen &specimen, llvm::ArrayRef<SizeList> lists,
                       bool keepsRanks, Choices &choices) {
  Literals literals(specimen);
  mlir::Builder builder(specimen.function);
  std::map<Shape, Shape> newShapes;
  for (SizeList list : lists) {
    if (list.op) {
      setSetting(list.op, list.attribute,
                 llvm::isa<mlir::ArrayAttr>(
                     oracle::findAttribute(list.op, list.attribute))
                     ? mlir::Attribute(builder.getI64ArrayAttr(list.entries))
                     : builder.getDenseI64ArrayAttr(list.entries));
    } else if (!list.isShapeOfLeaf()) {
      // A verifier would divide by the other sizes to work out the open one.
      if (llvm::is_contained(list.entries, -1) &&
          llvm::is_contained(list.entries, 0))
        return false;
      list.value.setType(
          shapeType(builder.getContext(), std::ssize(list.entries)));
      oracle::setConstantValue(list.value.getDefiningOp(),
                               builder.getIndexTensorAttr(list.entries));
    } else {
      auto type = llvm::cast<mlir::ShapedType>(list.value.getType());
      if (llvm::any_of(list.entries, [&](int64_t size) {
            return size < 1 && !mlir::ShapedType::isDynamic(size);
          }))
        return false;
      newShapes.try_emplace(Shape(type.getShape()), list.entries);
      list.value.setType(withSizes(type, list.entries));
    }
  }
  // Where the oracle does not get to, what had a leaf's shape keeps to it.
  bool follows = choices.percent(neighbourRates.resultFollowsLeaf);
  for (mlir::Operation *op : specimen.computingOps())
    for (mlir::Value value : valuesMadeBy(op))
      if (auto type = llvm::dyn_cast<mlir::ShapedType>(value.getType());
          follows && type && type.hasRank() && !isLeaf(specimen, value))
        if (auto found = newShapes.find(Shape(type.getShape()));
            found != newShapes.end())
          value.setType(withSizes(type, found->second));
  literals.followTypes(choices);
  specimen.inferShapes();
  if (keepsRanks && !specimen.finish())
    specimen.inferShapes(/*trustsOps=*/true);
  return true;
}

/// Every size of a large case becomes small, and equal ones stay equal.
static void shrinkSizes(llvm::MutableArrayRef<SizeList> lists,
                        Choices &choices) {
  constexpr int64_t largestKept = 8;
  uint64_t salt = choices.bits();
  int64_t divisor = choices.pick({1, 2, 4, 8});
  for (SizeList &list : lists)
    for (int64_t &entry : list.entries)
      if (entry > largestKept)
        entry = divisor > 1 ? entry / divisor
                            : 2 + static_cast<int64_t>(mix(salt, entry) % 5);
}

bool editSizes(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<SizeList> lists = sizeListsOf(specimen);
  llvm::erase_if(lists,
                 [](const SizeList &list) { return list.entries.empty(); });
  if (lists.empty())
    return false;
  // A constant list that two ops share would always change for both.
  for (size_t index = 0, count = lists.size(); index < count; ++index)
    if (mlir::Value value = lists[index].value;
        value && !lists[index].isShapeOfLeaf())
      while (value.hasNUsesOrMore(2)) {
        mlir::Operation *op = value.getDefiningOp();
        mlir::Value copy = mlir::OpBuilder(op).clone(*op)->getResult(0);
        value.use_begin()->set(copy);
        lists.push_back({lists[index].entries, copy});
      }
  SizeList &lead = lists[choices.below(lists.size())];
  size_t axis = choices.below(lead.entries.size());
  int64_t old = lead.entries[axis];
  if (old < -8 || old > INT32_MAX)
    return false;
  if (old > 16 && choices.below(2)) {
    shrinkSizes(lists, choices);
    return applyLists(specimen, lists, /*keepsRanks=*/true, choices);
  }

  unsigned way = choices.below(4);
  int64_t amount = way == 0   ? choices.pick({2, 3})
                   : way == 1 ? choices.pick({0, 1, 1, 2, 3, 5})
                              : choices.pick({1, 1, -1, -1, 2, -2, 3});
  auto change = [&](int64_t &entry) {
    if (entry >= -8 && entry <= INT32_MAX)
      entry = way == 0 ? entry * amount : way == 1 ? amount : entry + amount;
  };
  switch (choices.below(4)) {
  case 0:
    change(lead.entries[axis]);
    break;
  case 1:
    for (bool isOnAxis = choices.below(2); SizeList &list : lists)
      for (auto [place, entry] : llvm::enumerate(list.entries))
        if (entry == old && (!isOnAxis || place == axis))
          change(entry);
    break;
  default:
    for (SizeList &list : lists) {
      if (&list != &lead && !choices.percent(neighbourRates.listTakesPart))
        continue;
      // A list may have two entries for each axis.
      size_t count = list.entries.size(), leads = lead.entries.size();
      change(list.entries[&list == &lead || choices.percent(
                                                neighbourRates.entryOnSameAxis)
                              ? (axis * count + choices.below(count)) / leads
                              : choices.below(count)]);
    }
  }
  return lead.entries[axis] != old &&
         applyLists(specimen, lists, /*keepsRanks=*/true, choices);
}

bool evenSizes(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<SizeList> lists = sizeListsOf(specimen);
  int64_t size = choices.pick({2, 2, 3, 4});
  bool changed = false;
  for (SizeList &list : lists)
    for (int64_t &entry : list.entries)
      if (list.isShapeOfLeaf() && entry > 1)
        changed |= std::exchange(entry, size) != size;
  return changed && applyLists(specimen, lists, /*keepsRanks=*/true, choices);
}

template <typename Integer>
static mlir::Attribute withAxis(mlir::detail::DenseArrayAttrImpl<Integer> axes,
                                size_t added) {
  llvm::SmallVector<Integer> all;
  for (Integer axis : axes.asArrayRef())
    all.push_back(axis + (axis >= static_cast<Integer>(added)));
  all.insert(all.begin() + std::min(added, all.size()), added);
  return decltype(axes)::get(axes.getContext(), all);
}

static void makeRoomForAxis(mlir::Operation *op, size_t added) {
  for (llvm::StringRef name : oracle::traitsOf(op).axisAttributes) {
    if (auto axis = op->getAttrOfType<mlir::IntegerAttr>(name);
        axis && axis.getValue().uge(added))
      op->setAttr(name,
                  mlir::IntegerAttr::get(axis.getType(), axis.getValue() + 1));
    else if (auto axes = op->getAttrOfType<mlir::DenseI32ArrayAttr>(name))
      op->setAttr(name, withAxis(axes, added));
    else if (auto axes = op->getAttrOfType<mlir::DenseI64ArrayAttr>(name))
      op->setAttr(name, withAxis(axes, added));
  }
}

bool addAxis(Specimen &specimen, Choices &choices) {
  constexpr size_t highestRank = 5;
  llvm::SmallVector<SizeList> lists = sizeListsOf(specimen);
  auto *leaf = llvm::find_if(lists, std::mem_fn(&SizeList::isShapeOfLeaf));
  if (leaf == lists.end() || leaf->entries.size() >= highestRank)
    return false;
  size_t rank = leaf->entries.size(), axis = choices.below(rank + 1);
  int64_t size = choices.between(1, 3);
  for (SizeList &list : lists) {
    if (list.op)
      continue;
    bool isInPairs =
        !list.isShapeOfLeaf() && rank > 0 && list.entries.size() == 2 * rank;
    size_t copies = isInPairs ? 2 : 1;
    // Only the verifier knows whether a list holds offsets, factors or sizes.
    int64_t entry = list.isShapeOfLeaf() ? size
                    : isInPairs          ? 0
                                         : choices.pick<int64_t>({0, 1, size});
    list.entries.insert(list.entries.begin() +
                            std::min(axis * copies, list.entries.size()),
                        copies, entry);
  }
  for (mlir::Operation *op : specimen.computingOps())
    makeRoomForAxis(op, axis);
  return applyLists(specimen, lists, /*keepsRanks=*/false, choices);
}

bool hideSize(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Value> values = specimen.allValues();
  llvm::erase_if(values, [](mlir::Value value) {
    auto type = llvm::dyn_cast<mlir::RankedTensorType>(value.getType());
    return !type || type.getRank() == 0 || oracle::mustBeConstant(value) ||
           (value.getDefiningOp() &&
            oracle::isConstantLike(value.getDefiningOp()));
  });
  if (values.empty())
    return false;
  mlir::Value chosen = choices.pick(values);
  auto old = llvm::cast<mlir::ShapedType>(chosen.getType());
  size_t axis = choices.below(old.getRank());
  bool isEverywhere = choices.below(2);
  for (mlir::Value value : values) {
    auto type = llvm::cast<mlir::ShapedType>(value.getType());
    if (Shape shape(type.getShape());
        axis < shape.size() && (isEverywhere || value == chosen)) {
      shape[axis] = mlir::ShapedType::kDynamic;
      value.setType(type.clone(shape));
    }
  }
  return chosen.getType() != old;
}

} // namespace foldcheck::generators
