// The oracle's only kind of value. A scalar is a tensor of rank 0, and a TOSA
// shape is a tensor of index elements. Composite.h describes the rest.

#ifndef FOLDCHECK_ORACLE_TENSOR_H
#define FOLDCHECK_ORACLE_TENSOR_H

#include "Element.h"

#include "llvm/ADT/SmallVector.h"

#include <array>
#include <memory>
#include <vector>

namespace foldcheck::oracle {

using Shape = llvm::SmallVector<int64_t, 4>;

/// Elements in row-major order. Copies share storage until one is written.
class Tensor {
public:
  Tensor() = default;
  /// Stores one element, whatever the shape.
  static Tensor splat(ElementType type, llvm::ArrayRef<int64_t> shape,
                      Element element);
  /// Stores every element; they start as zero bits.
  static Tensor dense(ElementType type, llvm::ArrayRef<int64_t> shape);
  /// Has members, and no elements of its own.
  static Tensor aggregate(llvm::ArrayRef<Tensor> members);

  ElementType type() const { return elementType; }
  llvm::ArrayRef<int64_t> shape() const {
    return {axes > std::ssize(fewSizes) ? rare->sizes.data() : fewSizes.data(),
            static_cast<size_t>(axes)};
  }
  int64_t rank() const { return axes; }
  int64_t size() const { return count; }

  bool isAggregate() const { return axes == 1 && rare; }
  llvm::ArrayRef<Tensor> members() const {
    return rare ? llvm::ArrayRef<Tensor>(rare->members)
                : llvm::ArrayRef<Tensor>();
  }

  /// Whether one stored element stands for all.
  bool isSplat() const { return !elements; }
  /// A loop over this many elements meets every value.
  int64_t storedSize() const { return isSplat() && count > 0 ? 1 : count; }

  Element operator[](int64_t index) const {
    return elements ? elements[index] : splatElement;
  }
  /// Expands a splat.
  void set(int64_t index, Element element);
  /// Every element, to be written. Expands a splat.
  llvm::MutableArrayRef<Element> mutableElements();
  /// The same elements under another shape of the same size.
  Tensor reshaped(llvm::ArrayRef<int64_t> shape) const;

  /// Each index truncated or sign-extended to that width, in members too.
  Tensor withIndexWidth(unsigned bits) const;

  /// Whether type, shape, bits, states and members are all equal.
  bool operator==(const Tensor &other) const;

private:
  /// What few tensors have, behind one pointer.
  struct Rare {
    std::vector<int64_t> sizes;
    std::vector<Tensor> members;
  };

  void setShape(llvm::ArrayRef<int64_t> shape);

  ElementType elementType;
  /// Tensors are copied all the time, which a SmallVector makes slow.
  std::array<int64_t, 4> fewSizes = {};
  std::shared_ptr<const Rare> rare;
  int64_t axes = 0;
  int64_t count = 1;
  Element splatElement;
  std::shared_ptr<Element[]> elements;
};

using Tensors = llvm::SmallVector<Tensor, 1>;

/// The product of the sizes, which stops at the largest int64_t.
int64_t sizeOf(llvm::ArrayRef<int64_t> shape);

/// The coordinates of the element at a row-major position.
Shape coordinatesOf(llvm::ArrayRef<int64_t> shape, int64_t index);

/// Steps to the next coordinates in row-major order.
void advance(llvm::MutableArrayRef<int64_t> coordinates,
             llvm::ArrayRef<int64_t> shape);

/// The element at a row-major position of `shape`, to which `tensor` is
/// broadcast.
Element broadcastAt(const Tensor &tensor, llvm::ArrayRef<int64_t> shape,
                    int64_t index);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_TENSOR_H
