// Turns a skeleton into a function, and knows every value in it.

#ifndef FOLDCHECK_GENERATORS_GRAPH_H
#define FOLDCHECK_GENERATORS_GRAPH_H

#include "Selection.h"
#include "Skeleton.h"
#include "Values.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"

#include <deque>

namespace foldcheck::generators {

/// A value of the function. Until the graph is finished, a leaf is a stand-in
/// whose tensor may still change.
struct GraphNode {
  mlir::Value value;
  DataType type;
  Tensor tensor;
  /// Source::Result for all but leaves.
  Source source = Source::Result;
  bool isDrawn = true;
  bool isParameter = false;
  /// No repair or aim may change it.
  bool isFixed = false;
  std::optional<OperandDomain> domain;
  /// Where a constant will stand, and the dialect that it must suit. A
  /// loop may mark its counter with its own.
  mlir::Block *home = nullptr;
  llvm::StringRef dialect;

  bool isLeaf() const { return source != Source::Result; }
  bool isFree() const { return isLeaf() && !isFixed; }
};

/// What an op and the steps that take its result ask of a value.
struct Wants {
  TypeSet usualTypes = types::all;
  TypeSet allTypes = types::all;
  ContainerSet containers = ~0U;
  unsigned minRank = 0;
  unsigned maxRank = 7;

  /// Takes on each of the other's demands that can be met as well.
  void narrow(const Wants &other);
};

/// Replaces the random choice of attributes by an enumeration.
struct Variants {
  /// Read as digits, one for each call of Draft::option.
  uint64_t index = 0;
  std::optional<DataType> convertedType;
  /// Set by building: how many indices there are.
  uint64_t count = 1;
};

ContainerSet containerOf(mlir::Type type);
/// The type of `rank` sizes in containers::shape.
mlir::Type shapeType(mlir::MLIRContext *context, int64_t rank);
/// Whether the type has no dynamic size and no unknown rank.
bool isStatic(mlir::Type type);
/// `type` with another element type, in the same container.
mlir::Type withElement(mlir::Type type, DataType element);

class Graph {
public:
  /// What a step has left for later ones to link to.
  struct Links {
    llvm::SmallVector<mlir::Value, 2> results;
    llvm::SmallVector<mlir::Value, 3> operands;
  };

  /// An op that a step made, with the leaves that were drawn for it.
  struct Emission {
    const Recipe *recipe;
    llvm::SmallVector<GraphNode *, 4> fresh;
  };

  Graph(const Selection &selection, mlir::MLIRContext &context,
        Features features, llvm::ArrayRef<Step> steps);
  /// The module may still use the stand-ins, and so goes first.
  ~Graph() { module = nullptr; }

  /// Makes Source::Given stand for this value, which becomes argument 0.
  void give(mlir::Type type, const Tensor &tensor);
  /// Builds every step, and gives up the module.
  mlir::OwningOpRef<mlir::ModuleOp> build();

  /// Builds every step. The graph can then give many cases.
  void assemble();
  mlir::OwningOpRef<mlir::ModuleOp> copyCase();
  /// Draws the data anew, and keeps the ops, their types and their parameters.
  void redrawValues(Choices &choices);

  bool has(Feature feature) const { return features.has(feature); }
  GraphNode &node(mlir::Value value) const { return *nodeOf.lookup(value); }
  GraphNode &addLeaf(mlir::Type type, DataType element,
                     llvm::ArrayRef<int64_t> shape, Source source,
                     llvm::StringRef dialect);
  /// Records a result or block argument, and puts it in scope.
  void addComputed(mlir::Value value, DataType element, Tensor tensor);

  /// Builds up to `count` of the next steps into `block`. Links to the step
  /// that is being built lead to `inputs` there. Gives the values that are
  /// left unused. An isolated block sees nothing but `inputs`.
  llvm::SmallVector<mlir::Value> buildBody(unsigned owner, mlir::Block *block,
                                           llvm::ArrayRef<mlir::Value> inputs,
                                           bool isIsolated);
  /// Sets what links lead to, for a step and all that were built inside it.
  void setResults(unsigned step, llvm::ArrayRef<mlir::Value> results);

  /// Evaluates an op on the tensors of the values that it takes, and stores its
  /// results. False if it has none to give.
  bool evaluate(mlir::Operation *op);
  /// The same for an op that has just had its leaves drawn, which it repairs.
  void settle(mlir::Operation *op, const Emission &emission, Choices &choices);
  /// Evaluates the ops of `block` again, skipping calls and variables.
  bool evaluate(mlir::Block *block);

  const Selection &selection;
  const Features features;
  const llvm::ArrayRef<Step> steps;
  mlir::OpBuilder builder;
  mlir::Location location;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::func::FuncOp function;

  std::deque<GraphNode> nodes;
  /// The data that the next op may use, oldest first.
  llvm::SmallVector<mlir::Value, 32> scope;
  llvm::SmallVector<Links, 8> links;
  /// For each step: of its lead, and of its result.
  llvm::SmallVector<Wants, 8> leadWants, resultWants;
  NumberPool pool;
  llvm::SmallDenseMap<mlir::Operation *, Emission, 16> emissions;
  /// The latest answer of Draft::option for each count.
  llvm::SmallDenseMap<unsigned, unsigned, 8> lastOptions;
  /// The module's variables, each with its latest value.
  llvm::SmallVector<std::pair<mlir::Operation *, Tensor>, 0> variables;
  mlir::Value given;
  Variants *variants = nullptr;
  bool canAddArguments;
  /// Cleared once there is control flow or state.
  bool isStraight = true;

private:
  void planWants();
  void buildNextStep();
  llvm::SmallVector<mlir::Value> chooseResults(Choices &choices);
  /// In the copies of the function and its blocks, if there are any.
  void materializeLeaves(const mlir::IRMapping &copies);

  /// Holds the leaves' stand-ins.
  mlir::Block standIns;
  llvm::DenseMap<mlir::Value, GraphNode *> nodeOf;
  const bool hasConstantsFirst;
  unsigned nextStep = 0;
};

/// The choices for one of a step's seeds.
Choices choicesOf(uint32_t seed);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_GRAPH_H
