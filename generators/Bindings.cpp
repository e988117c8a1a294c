#include "Bindings.h"

#include "Policy.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/SetVector.h"

namespace foldcheck::generators {

oracle::Shape storedShapeOf(mlir::Type type, oracle::Shape shape) {
  if (oracle::isComplex(type))
    shape.push_back(2);
  return shape;
}

oracle::Shape smallestShapeOf(mlir::Type type) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(oracle::holderOf(type));
  if (!shaped) {
    std::optional<int64_t> count = oracle::traitsOf(type).sizeCount;
    return count ? oracle::Shape{*count} : oracle::Shape();
  }
  if (!shaped.hasRank())
    return {1};
  oracle::Shape shape(shaped.getShape());
  llvm::replace(shape, mlir::ShapedType::kDynamic, int64_t{1});
  return shape;
}

static llvm::SmallVector<mlir::RankedTensorType>
neighboursOf(mlir::Value argument) {
  constexpr size_t mostValues = 12;
  llvm::SetVector<mlir::Value> values;
  values.insert(argument);
  for (size_t next = 0; next < values.size() && values.size() < mostValues;
       ++next)
    for (mlir::Operation *user : values[next].getUsers()) {
      if (oracle::isTerminator(user))
        continue;
      values.insert_range(user->getResults());
      values.insert_range(user->getOperands());
    }
  llvm::SmallVector<mlir::RankedTensorType> types;
  for (mlir::Value value :
       values.getArrayRef().drop_front().take_front(mostValues))
    if (auto type = llvm::dyn_cast<mlir::RankedTensorType>(value.getType()))
      types.push_back(type);
  return types;
}

ShapeBinder::ShapeBinder(mlir::func::FuncOp function) : sizes{1, 2, 3, 4} {
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
    arguments.push_back({oracle::holderOf(type)});
    if (!function.isExternal())
      arguments.back().neighbours = neighboursOf(function.getArgument(index));
  }
  auto mention = [&](int64_t size) {
    if (size > 0 && size <= 256 && !llvm::is_contained(sizes, size))
      sizes.push_back(size);
  };
  for (const Argument &argument : arguments)
    for (mlir::RankedTensorType type : argument.neighbours)
      llvm::for_each(type.getShape(), mention);
  function.walk([&](mlir::Operation *op) {
    auto values = llvm::dyn_cast_if_present<mlir::DenseIntElementsAttr>(
        oracle::constantValueOf(op));
    if (values && oracle::holdsSizes(op->getResult(0).getType()))
      for (const llvm::APInt &size : values)
        mention(size.getSExtValue());
  });
}

oracle::Shape ShapeBinder::bind(const Argument &argument, int64_t size,
                                unsigned rank, bool followsHints,
                                Choices &choices) const {
  auto tensor = llvm::dyn_cast<mlir::TensorType>(argument.type);
  if (!tensor || tensor.hasStaticShape())
    return smallestShapeOf(argument.type);
  const auto &neighbours = argument.neighbours;
  if (followsHints && !neighbours.empty())
    rank = (guessCount < 4 ? neighbours.front() : choices.pick(neighbours))
               .getRank();
  oracle::Shape shape = tensor.hasRank()
                            ? oracle::Shape(tensor.getShape())
                            : oracle::Shape(rank, mlir::ShapedType::kDynamic);

  // A size that is mentioned once is not meant for every axis.
  constexpr int64_t mostGuessed = 1024, smallSizes = 4;
  int64_t guessed = 1;
  llvm::SmallVector<size_t> open;
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    if (mlir::ShapedType::isStatic(extent))
      continue;
    open.push_back(axis);
    extent = guessCount < 4 || !choices.percent(policy.inputs.sizeOfItsOwn)
                 ? size
                 : choices.pick(sizes);
    if (guessed * extent > mostGuessed)
      extent = 1 + (extent - 1) % smallSizes;
    guessed *= extent;
    if (!followsHints)
      continue;
    for (mlir::RankedTensorType other : neighbours)
      if (other.getShape().size() == shape.size() &&
          other.getDimSize(axis) > 1) {
        extent = other.getDimSize(axis);
        break;
      }
  }

  // A reshape or transpose fixes only the number of elements.
  if (guessCount % 3 == 2 && !neighbours.empty() && !open.empty()) {
    mlir::RankedTensorType other = choices.pick(neighbours);
    int64_t &extent = shape[choices.pick(open)];
    int64_t earlier = std::exchange(extent, 1);
    int64_t rest = mlir::ShapedType::getNumElements(shape);
    bool divides = other.hasStaticShape() && rest > 0 &&
                   other.getNumElements() % rest == 0;
    extent = divides ? other.getNumElements() / rest : earlier;
  }
  return shape;
}

llvm::SmallVector<oracle::Shape> ShapeBinder::next(Choices &choices) {
  int64_t size = guessCount < 3 ? guessCount + 1 : choices.pick(sizes);
  unsigned rank = guessCount < 3 ? guessCount + 1 : choices.below(6);
  llvm::SmallVector<oracle::Shape> shapes;
  for (const Argument &argument : arguments) {
    // One argument at 1 beside another that is not shows broadcasting.
    bool isOne = guessCount >= 3 && choices.percent(policy.inputs.sizeOne);
    bool followsHints =
        guessCount < 3 ||
        (!isOne && choices.percent(policy.inputs.sizeFromNeighbours));
    shapes.push_back(
        bind(argument, isOne ? 1 : size, rank, followsHints, choices));
  }
  ++guessCount;
  return shapes;
}

} // namespace foldcheck::generators
