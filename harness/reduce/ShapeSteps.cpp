#include "Steps.h"

#include "../ir/Operands.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/TypeUtilities.h"

#include <set>

using namespace mlir;

namespace foldcheck::harness {

static ArrayRef<int64_t> shapeOf(const Original &original, Value value) {
  return oracle::shapeIn(original.valueOf(value), value.getType());
}

void proposeStaticShapes(const Original &original, Candidates &candidates) {
  SmallVector<Value> vague;
  auto consider = [&](ValueRange values) {
    for (Value value : values)
      if (auto shaped = dyn_cast<ShapedType>(value.getType());
          shaped && !shaped.hasStaticShape() && original.trace.valueOf(value))
        vague.push_back(value);
  };
  entryOf(original.module)->walk([&](Block *block) {
    consider(block->getArguments());
    for (Operation &op : *block)
      consider(op.getResults());
  });
  auto fixing = [&](SmallVector<Value> values) {
    propose(candidates, original, [&original, values](Revision &revision) {
      for (Value value : values)
        revision.copyOf(value).setType(
            cast<ShapedType>(value.getType()).clone(shapeOf(original, value)));
      return true;
    });
  };
  if (vague.size() > 1)
    fixing(vague);
  for (Value value : vague)
    fixing({value});
  // What needs a dynamic size may not need an unknown rank.
  for (Value value : vague)
    if (auto type = cast<ShapedType>(value.getType()); !type.hasRank())
      propose(candidates, original,
              [&original, value, type](Revision &revision) {
                revision.copyOf(value).setType(
                    ShapedType(type).clone(SmallVector<int64_t>(
                        original.valueOf(value).rank(), ShapedType::kDynamic)));
                return true;
              });
}

void proposeWithoutEmptiness(const Original &original, Candidates &candidates) {
  auto filled = [](ArrayRef<int64_t> sizes) {
    oracle::Shape shape(sizes);
    llvm::replace(shape, int64_t{0}, int64_t{1});
    return shape;
  };
  propose(candidates, original, [&original, filled](Revision &revision) {
    bool anyEmpty = false;
    for (Value leaf : original.leaves())
      if (const Tensor &value = original.valueOf(leaf);
          value.size() == 0 && !oracle::holdsSizes(leaf.getType())) {
        revision.setLeaf(
            leaf, Tensor::splat(value.type(), filled(value.shape()), {}));
        anyEmpty = true;
      }
    if (anyEmpty)
      revision.inferShapes();
    return anyEmpty;
  });
}

namespace {
/// Which part of an axis stays.
enum class Keep { First, Last, LowHalf, HighHalf, AllButLast, AllButFirst };

/// Says whether to cut an axis of a leaf.
using AxisFilter = std::function<bool(Value leaf, size_t axis, int64_t size)>;
} // namespace

/// The start and the length of what stays.
static std::pair<int64_t, int64_t> windowOf(Keep keep, int64_t size) {
  switch (keep) {
  case Keep::First:
    return {0, 1};
  case Keep::Last:
    return {size - 1, 1};
  case Keep::LowHalf:
    return {0, size - size / 2};
  case Keep::HighHalf:
    return {size / 2, size - size / 2};
  case Keep::AllButLast:
    return {0, size - 1};
  case Keep::AllButFirst:
    return {1, size - 1};
  }
  llvm_unreachable("every part is covered");
}

static Tensor partOf(const Tensor &tensor, ArrayRef<int64_t> start,
                     ArrayRef<int64_t> shape) {
  if (tensor.isSplat())
    return Tensor::splat(tensor.type(), shape, tensor[0]);
  Tensor part = Tensor::dense(tensor.type(), shape);
  for (int64_t index = 0; index < part.size(); ++index) {
    int64_t from = 0;
    for (auto [size, offset, coordinate] :
         llvm::zip(tensor.shape(), start, oracle::coordinatesOf(shape, index)))
      from = from * size + offset + coordinate;
    part.set(index, tensor[from]);
  }
  return part;
}

static bool isDataLeaf(Value leaf) {
  return isa<ShapedType>(leaf.getType()) && !isOnlyParameter(leaf);
}

/// Cuts the chosen axes. A number in a list of sizes counts as an axis too, so
/// that a reshape or a slice can follow its operand.
static bool cutAxes(const Original &original, Revision &revision, Keep keep,
                    const AxisFilter &isChosen) {
  bool anyCut = false;
  for (Value leaf : original.leaves()) {
    Tensor value = original.valueOf(leaf);
    if (oracle::holdsSizes(leaf.getType())) {
      for (int64_t axis = 0; axis < value.size(); ++axis)
        if (auto size = static_cast<int64_t>(value[axis].bits);
            size > 1 && isChosen(leaf, axis, size))
          value.set(axis,
                    value.type().fromInteger(windowOf(keep, size).second));
      revision.setLeaf(leaf, value);
    } else if (isDataLeaf(leaf)) {
      oracle::Shape start(value.rank(), 0), shape(value.shape());
      for (auto [axis, size] : llvm::enumerate(shapeOf(original, leaf)))
        if (size > 1 && isChosen(leaf, axis, size))
          std::tie(start[axis], shape[axis]) = windowOf(keep, size);
      anyCut |= value.shape() != ArrayRef(shape);
      revision.setLeaf(leaf, partOf(value, start, shape));
    }
  }
  if (anyCut)
    revision.inferShapes();
  return anyCut;
}

template <typename Integer>
static Attribute withoutAxis(detail::DenseArrayAttrImpl<Integer> axes,
                             int32_t gone) {
  SmallVector<Integer> rest;
  for (Integer axis : axes.asArrayRef())
    if (axis != gone)
      rest.push_back(axis - (axis > gone));
  return detail::DenseArrayAttrImpl<Integer>::get(axes.getContext(), rest);
}

/// Makes an op's attributes skip an axis that is gone.
static void renumberAxes(Operation *op, int32_t gone) {
  for (StringRef name : oracle::traitsOf(op).axisAttributes) {
    if (auto axis = op->getAttrOfType<IntegerAttr>(name);
        axis && axis.getValue().sgt(gone))
      op->setAttr(name, IntegerAttr::get(axis.getType(), axis.getValue() - 1));
    else if (auto axes = op->getAttrOfType<DenseI32ArrayAttr>(name))
      op->setAttr(name, withoutAxis(axes, gone));
    else if (auto axes = op->getAttrOfType<DenseI64ArrayAttr>(name))
      op->setAttr(name, withoutAxis(axes, gone));
  }
}

/// Drops an axis of size 1 from every leaf, or makes them all scalars.
static void proposeLowerRank(const Original &original, Candidates &candidates,
                             size_t rank) {
  SmallVector<Value> leaves = original.leaves();
  llvm::erase_if(leaves, std::not_fn(isDataLeaf));
  if (leaves.empty())
    return;
  propose(candidates, original, [&original, leaves](Revision &revision) {
    for (Value leaf : leaves) {
      const Tensor &value = original.valueOf(leaf);
      if (value.size() != 1)
        return false;
      revision.setLeaf(leaf, value.reshaped({}), getElementTypeOrSelf(leaf));
    }
    if (llvm::any_of(computingOps(original.module), [](Operation *op) {
          return !op->hasTrait<OpTrait::Scalarizable>();
        }))
      return false;
    revision.inferShapes();
    return true;
  });
  for (size_t axis = 0; rank > 1 && axis < rank; ++axis)
    propose(candidates, original,
            [&original, leaves, axis](Revision &revision) {
              for (Value leaf : leaves) {
                const Tensor &value = original.valueOf(leaf);
                oracle::Shape shape(value.shape());
                if (axis >= shape.size() || shape[axis] != 1 ||
                    !cast<ShapedType>(leaf.getType()).hasRank())
                  return false;
                shape.erase(shape.begin() + axis);
                revision.setLeaf(leaf, value.reshaped(shape));
              }
              for (Operation *op : computingOps(original.module))
                renumberAxes(revision.copyOf(op), axis);
              revision.inferShapes();
              return true;
            });
}

void proposeSmallerShapes(const Original &original, Candidates &candidates) {
  std::set<int64_t, std::greater<>> sizes;
  std::set<size_t> axes;
  size_t rank = 0;
  // Each filter comes with the largest size that it cuts.
  std::vector<std::pair<AxisFilter, int64_t>> filters, singleAxes;
  for (Value leaf : original.leaves()) {
    if (!isDataLeaf(leaf))
      continue;
    ArrayRef<int64_t> shape = shapeOf(original, leaf);
    rank = std::max(rank, shape.size());
    for (auto [axis, size] : llvm::enumerate(shape)) {
      if (size <= 1)
        continue;
      sizes.insert(size);
      axes.insert(axis);
      singleAxes.emplace_back(
          [leaf, only = axis](Value other, size_t axis, int64_t) {
            return other == leaf && axis == only;
          },
          size);
    }
  }
  if (!sizes.empty())
    filters.emplace_back([](Value, size_t, int64_t) { return true; },
                         *sizes.begin());
  for (size_t only : axes)
    if (axes.size() > 1)
      filters.emplace_back(
          [only](Value, size_t axis, int64_t) { return axis == only; },
          *sizes.begin());
  for (int64_t only : sizes)
    if (sizes.size() > 1)
      filters.emplace_back(
          [only](Value, size_t, int64_t size) { return size == only; }, only);
  if (singleAxes.size() > 1)
    llvm::append_range(filters, singleAxes);

  for (const auto &[filter, size] : filters) {
    // On a short axis, the later ways to cut repeat the earlier.
    size_t ways = size == 2 ? 2 : size == 3 ? 4 : 6;
    for (size_t way = 0; way < ways; ++way)
      propose(
          candidates, original, [&original, way, filter](Revision &revision) {
            return cutAxes(original, revision, static_cast<Keep>(way), filter);
          });
  }
  proposeLowerRank(original, candidates, rank);
}

} // namespace foldcheck::harness
