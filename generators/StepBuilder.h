// The Draft that a Graph hands to a recipe, with what some recipes need beyond
// it. withStepBuilder() leads here.

#ifndef FOLDCHECK_GENERATORS_STEPBUILDER_H
#define FOLDCHECK_GENERATORS_STEPBUILDER_H

#include "Graph.h"

namespace foldcheck::generators {

class StepBuilder final : public Draft {
public:
  /// Chooses the lead operand.
  StepBuilder(Graph &graph, unsigned index);

  mlir::Value lead() const override { return leadValue; }
  DataType type() const override { return graph.node(leadValue).type; }
  llvm::ArrayRef<int64_t> shape() const override { return commonShape; }
  llvm::ArrayRef<int64_t> shapeOf(mlir::Value operand) const override {
    return graph.node(operand).tensor.shape();
  }

  mlir::Value operandLikeLead(unsigned slot, DataType type) override;
  mlir::Value broadcastOperand(unsigned slot, DataType type) override;
  mlir::Value tensorOperand(unsigned slot, DataType type,
                            llvm::ArrayRef<int64_t> shape) override;
  mlir::Value vectorOperand(unsigned slot, DataType type,
                            llvm::ArrayRef<int64_t> shape) override;
  mlir::Value parameter(DataType type,
                        llvm::ArrayRef<int64_t> shape = {1}) override;

  void addResultLikeLead(DataType type) override;
  void addResult(DataType type, llvm::ArrayRef<int64_t> shape) override;
  void addVectorResult(DataType type, llvm::ArrayRef<int64_t> shape) override;
  DataType convertedType() override;

  unsigned option(unsigned count) override;
  Choices &choices() override { return attributeChoices; }
  mlir::Builder &builder() override { return graph.builder; }
  void set(llvm::StringRef name, mlir::Attribute attribute) override {
    state.addAttribute(name, attribute);
  }
  void emit(llvm::ArrayRef<mlir::Value> operands) override;

  bool has(Feature feature) const { return graph.has(feature); }
  unsigned slotOfLead() const { return leadSlot; }
  /// Whether to make this op repeat or undo something earlier.
  bool coincides();
  /// An option() that is 0 unless the case has flags.
  unsigned flag(unsigned count);
  /// A tiny size, often one that the lead has too.
  int64_t drawSize();
  /// A selected type for an operand or result that is not the lead's peer.
  DataType otherType(TypeSet usual, TypeSet wider, DataType fallback);
  /// The latest op of this step's name in scope, if any.
  mlir::Operation *previousOfKind() const;
  /// Whether the options let the recipe add an op beside its own.
  bool mayAdd(llvm::StringRef opName) const;

  /// An operand of exactly the type `declared`.
  mlir::Value operandOfType(unsigned slot, mlir::Type declared,
                            llvm::ArrayRef<int64_t> shape);
  /// What the slot is linked to, or else a recent value, if it is accepted.
  mlir::Value linkedOperand(unsigned slot,
                            llvm::function_ref<bool(const GraphNode &)> accept);
  /// A parameter that holds exactly `tensor`.
  mlir::Value fixedOperand(mlir::Type declared, const Tensor &tensor,
                           bool mayBeArgument = false);
  mlir::Value shapeOperand(llvm::ArrayRef<int64_t> sizes);
  void addResultOfType(mlir::Type declared, llvm::ArrayRef<int64_t> shape);
  mlir::RankedTensorType tensorType(DataType type,
                                    llvm::ArrayRef<int64_t> shape);
  /// The value of an operand, drawn now if it has none yet.
  const Tensor &valueOf(mlir::Value operand);

  Graph &graph;
  const unsigned index;
  const Step &step;
  const Recipe &recipe;
  mlir::OperationState state;
  Choices typeChoices, shapeChoices, attributeChoices, valueChoices,
      argumentChoices;
  /// The op whose recipe is at work. For an alias, that is the known op, and
  /// `adapt` turns what it has built into the alias.
  llvm::StringRef knownName = recipe.name;
  std::function<void(mlir::OperationState &)> adapt;
  /// Set where the verifier would reject a static size that is right.
  bool needsDynamicResult = false;

private:
  std::optional<DataType> pickType(TypeSet set,
                                   llvm::function_ref<bool(DataType)> accept);
  bool fitsAsLead(const GraphNode &node) const;
  mlir::Value resolve(Slot slot);
  mlir::Value drawLead();
  Shape drawShape(ContainerSet container);
  Source leafSource(unsigned slot) const;
  mlir::Value addData(mlir::Type declared, DataType type,
                      llvm::ArrayRef<int64_t> shape, Source source);
  mlir::Value addTensor(unsigned slot, DataType type,
                        llvm::ArrayRef<int64_t> shape);
  mlir::Type loosen(mlir::RankedTensorType type, Feature feature);
  llvm::StringRef constantDialect() const;
  void draw(GraphNode &leaf, const Tensor *partner);

  mlir::Value leadValue;
  unsigned leadSlot = 0;
  Shape commonShape;

  llvm::SmallVector<std::pair<DataType, Shape>, 2> results;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_STEPBUILDER_H
