// What an op's meaning works with.

#ifndef FOLDCHECK_ORACLE_EVALUATION_H
#define FOLDCHECK_ORACLE_EVALUATION_H

#include "Outcome.h"
#include "Tensor.h"

#include "llvm/ADT/Twine.h"

#include <functional>

namespace foldcheck::oracle {

class Evaluation;
class Machine;

using Meaning = std::function<void(Evaluation &)>;

/// One execution of one op. The operands conform to their declared types, but
/// a float may come in f64. The meaning produces each result in turn, or stops.
/// The first stop is kept, and whatever is produced after it is ignored.
class Evaluation {
public:
  Evaluation(Machine &machine, mlir::Operation *op,
             llvm::ArrayRef<Tensor> operands, bool isWide)
      : machine(machine), op(op), operands(operands), isWide(isWide) {}

  Machine &machine;
  mlir::Operation *const op;
  const llvm::ArrayRef<Tensor> operands;
  Tensors results;
  /// Set by a branch, whose results are then this block's arguments.
  mlir::Block *successor = nullptr;

  /// Of a complex value, these give the type of its parts.
  ElementType declaredOperandType(unsigned index) const;
  ElementType declaredResultType(unsigned index = 0) const {
    return resultTypes[index];
  }
  /// f64 in place of any float when the evaluation is wide.
  ElementType widened(ElementType type) const;
  ElementType resultType(unsigned index = 0) const {
    return widened(declaredResultType(index));
  }
  /// The bits that an index has in this run.
  unsigned indexWidth() const;

  void produce(Tensor result) { results.push_back(std::move(result)); }
  /// Produces a complex result, if the limits allow it.
  void produceComplex(const Tensor &real, const Tensor &imaginary);
  /// Whether an operand or a result is complex or an aggregate.
  bool hasComposites() const;
  /// What `meaning` gives for this op on other operands.
  Tensors resultsOf(const Meaning &meaning, llvm::ArrayRef<Tensor> others);

  bool stopped() const;
  /// These two give a placeholder, so that a rule can return them.
  Element undefined(const llvm::Twine &rule);
  Element unsupported(const llvm::Twine &what);
  /// Stops where nothing is promised of either version: see Stop::Kind.
  void excluded(const llvm::Twine &what);
  /// Stops on this combination of operand and result types.
  void unsupportedTypes();
  /// Undefined unless `holds`. False if the evaluation has stopped at all.
  bool require(bool holds, const char *violation);
  /// For an element that decides definedness, a shape, an index or a branch:
  /// poison is undefined, and a computed NaN's open bits are unsupported.
  bool decides(Element element, const char *role);

  /// Counts element steps against the limit on work.
  bool spend(Wide steps);
  /// A tensor of zero bits, if the limits allow one.
  std::optional<Tensor> allocate(ElementType type,
                                 llvm::ArrayRef<int64_t> shape);
  /// Whether the limits allow `size` elements to be stored.
  bool canStore(int64_t size);

  /// Rounds once. NaN is any NaN.
  Element round(double value, ElementType type,
                Rounding rounding = Rounding::NearestEven);
  /// Undefined unless the type holds the value.
  Element fit(Wide value, ElementType type);
  /// Takes an element between its declared type and f64, keeping its state.
  Element carry(Element element, ElementType from, ElementType to);
  Tensor carry(const Tensor &tensor, ElementType to);
  /// An operand whose elements go to the first result as they are.
  Tensor movedOperand(unsigned index);

  /// The only element of an integer operand that steers the op.
  Wide parameter(unsigned index, const char *role);
  /// Every element of one.
  Shape parameters(unsigned index, const char *role);

  /// Runs one of the op's regions, as often as needed, and gives what its
  /// terminator hands on. Nothing once the evaluation has stopped.
  Tensors runRegion(mlir::Region &region, llvm::ArrayRef<Tensor> arguments);
  /// The same for a region of the kind RegionKind::Predicated.
  Tensors runPredicated(mlir::Region &region);
  /// The same for the body of a function, which sees no values from outside.
  Tensors call(mlir::Region &body, llvm::ArrayRef<Tensor> arguments);
  /// A value that is in scope, for an op whose region only lists actions.
  Tensor valueOf(mlir::Value value);
  /// Counts an iteration or a call against the limit on loops.
  bool step();
  /// The symbol of that name in the module around the op, or null.
  mlir::Operation *lookUp(llvm::StringRef name);
  /// The state that lasts for this run under the op that declares it. It is
  /// empty until it is initialised or written.
  std::optional<Tensor> &variable(mlir::Operation *declaration);

private:
  friend Machine;

  bool isWide;
  llvm::SmallVector<ElementType, 2> resultTypes;
};

/// Reads a constant for the op's first result, within the limits.
Tensor readConstant(Evaluation &evaluation, mlir::Attribute attribute);

/// What an element computed from others inherits from them.
class Taint {
public:
  void add(Element element, ElementType type);
  explicit operator bool() const { return state != Element::State::Known; }
  bool isPoison() const { return state == Element::State::Poison; }
  /// Poison, or unknown.
  Element element() const { return {0, state}; }

private:
  Element::State state = Element::State::Known;
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_EVALUATION_H
