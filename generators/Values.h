// Whole tensors of test values.

#ifndef FOLDCHECK_GENERATORS_VALUES_H
#define FOLDCHECK_GENERATORS_VALUES_H

#include "Elements.h"
#include "Recipe.h"

namespace foldcheck::generators {

using oracle::Shape;
using oracle::Tensor;

/// Numbers met elsewhere in a function, for new values to relate to.
class NumberPool {
public:
  /// Keeps a few of the tensor's elements.
  void add(const Tensor &tensor);
  /// Adds the numbers in an op's attributes, a constant's among them.
  void addAttributesOf(mlir::Operation *op);

  bool empty() const { return numbers.empty(); }
  /// The number of turns after which walk() repeats itself.
  uint64_t period() const { return 3 * numbers.size(); }
  /// Goes round the numbers as values of `type`, then round those just above
  /// and just below them. The pool must not be empty.
  Element walk(ElementType type, uint64_t turn) const;
  /// One of the numbers as a value of `type`. The pool must not be empty.
  Element pick(ElementType type, Choices &choices) const;

private:
  llvm::SmallVector<std::pair<ElementType, Element>, 32> numbers;
};

struct ValueRequest {
  ElementType type;
  llvm::ArrayRef<int64_t> shape;
  bool isSplat = false;
  /// Keeps to values of modest size.
  bool isOrdinary = false;
  std::optional<OperandDomain> domain;
  /// The other operand, to whose elements the new ones may relate in order.
  const Tensor *partner = nullptr;
  const NumberPool *pool = nullptr;
  /// Keeps to the ends of the domain or type.
  bool isCorner = false;
};

Tensor drawTensor(const ValueRequest &request, Choices &choices);
/// One element for position `index` of such a tensor.
Element drawElementAt(const ValueRequest &request, int64_t index,
                      Choices &choices);

/// Goes round the special values of `type`, or the ends of the domain and
/// their neighbours.
Element specialIn(ElementType type, const std::optional<OperandDomain> &domain,
                  uint64_t index);

/// The domain that the recipe of its user, if any, gives an operand.
std::optional<OperandDomain> domainOf(mlir::OpOperand &use,
                                      llvm::ArrayRef<int64_t> firstShape);

/// Sets a stored element: a splat stays one.
void setStored(Tensor &tensor, int64_t index, Element element);

/// Makes about `percent` in a hundred of the elements calm.
void calmDown(Tensor &tensor, unsigned percent, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_VALUES_H
