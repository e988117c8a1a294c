#include "Tensor.h"

#include "llvm/Support/MathExtras.h"

#include <algorithm>

namespace foldcheck::oracle {

void Tensor::setShape(llvm::ArrayRef<int64_t> shape) {
  axes = std::ssize(shape);
  rare = shape.size() > fewSizes.size()
             ? std::make_shared<Rare>(Rare{shape.vec()})
             : nullptr;
  for (size_t axis = 0; axis < fewSizes.size(); ++axis)
    fewSizes[axis] = axis < shape.size() ? shape[axis] : 0;
}

Tensor Tensor::splat(ElementType type, llvm::ArrayRef<int64_t> shape,
                     Element element) {
  Tensor tensor;
  tensor.elementType = type;
  tensor.setShape(shape);
  tensor.count = sizeOf(shape);
  tensor.splatElement = element;
  return tensor;
}

Tensor Tensor::dense(ElementType type, llvm::ArrayRef<int64_t> shape) {
  Tensor tensor = splat(type, shape, {});
  if (tensor.count > 1)
    tensor.elements = std::make_shared<Element[]>(tensor.count);
  return tensor;
}

Tensor Tensor::aggregate(llvm::ArrayRef<Tensor> members) {
  Tensor tensor = splat({}, {0}, {});
  tensor.rare = std::make_shared<Rare>(Rare{.members = members.vec()});
  return tensor;
}

llvm::MutableArrayRef<Element> Tensor::mutableElements() {
  if (count <= 1)
    return {&splatElement, static_cast<size_t>(count)};
  if (elements.use_count() != 1) {
    auto own = std::make_shared<Element[]>(count, splatElement);
    if (elements)
      std::copy_n(elements.get(), count, own.get());
    elements = std::move(own);
  }
  return {elements.get(), static_cast<size_t>(count)};
}

void Tensor::set(int64_t index, Element element) {
  mutableElements()[index] = element;
}

Tensor Tensor::reshaped(llvm::ArrayRef<int64_t> shape) const {
  Tensor tensor = *this;
  tensor.setShape(shape);
  return tensor;
}

Tensor Tensor::withIndexWidth(unsigned bits) const {
  if (isAggregate()) {
    Tensors converted;
    for (const Tensor &member : members())
      converted.push_back(member.withIndexWidth(bits));
    return aggregate(converted);
  }
  Tensor tensor = *this;
  tensor.elementType = elementType.withIndexWidth(bits);
  if (tensor.elementType == elementType)
    return tensor;
  for (Element &element : isSplat() ? llvm::MutableArrayRef(tensor.splatElement)
                                    : tensor.mutableElements())
    element.bits =
        tensor.elementType.fromInteger(elementType.toInteger(element)).bits;
  return tensor;
}

bool Tensor::operator==(const Tensor &other) const {
  if (elementType != other.elementType || shape() != other.shape() ||
      isAggregate() != other.isAggregate() || members() != other.members())
    return false;
  int64_t stored = std::max(storedSize(), other.storedSize());
  for (int64_t index = 0; index < stored; ++index)
    if ((*this)[index] != other[index])
      return false;
  return true;
}

int64_t sizeOf(llvm::ArrayRef<int64_t> shape) {
  int64_t product = 1;
  for (int64_t size : shape)
    if (llvm::MulOverflow(product, size, product))
      product = INT64_MAX;
  return product;
}

Shape coordinatesOf(llvm::ArrayRef<int64_t> shape, int64_t index) {
  Shape coordinates(shape.size());
  for (size_t axis = shape.size(); axis-- > 0 && index > 0;) {
    coordinates[axis] = index % shape[axis];
    index /= shape[axis];
  }
  return coordinates;
}

void advance(llvm::MutableArrayRef<int64_t> coordinates,
             llvm::ArrayRef<int64_t> shape) {
  for (size_t axis = shape.size(); axis-- > 0;) {
    if (++coordinates[axis] < shape[axis])
      return;
    coordinates[axis] = 0;
  }
}

Element broadcastAt(const Tensor &tensor, llvm::ArrayRef<int64_t> shape,
                    int64_t index) {
  if (tensor.isSplat())
    return tensor[index];
  int64_t position = 0;
  int64_t stride = 1;
  for (size_t axis = shape.size(); axis-- > 0; index /= shape[axis]) {
    int64_t size = tensor.shape()[axis];
    if (size != 1)
      position += index % size * stride;
    stride *= size;
  }
  return tensor[position];
}

} // namespace foldcheck::oracle
