// A copy of a case that is being changed, with the values that it computes.

#ifndef FOLDCHECK_GENERATORS_MUTATION_SPECIMEN_H
#define FOLDCHECK_GENERATORS_MUTATION_SPECIMEN_H

#include "../Values.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"

namespace foldcheck::generators {

class Specimen {
public:
  /// Copies `module`, pins its public functions and picks one of them. Nothing
  /// if there is none whose arguments can all be pinned. With `hasStandIns`,
  /// splats stand in for values that cannot be drawn or computed.
  static std::optional<Specimen> take(mlir::ModuleOp module, Choices &choices,
                                      bool hasStandIns = false);

  Specimen copy() const;

  /// What `value` held when it was first computed, or null if it never was.
  const Tensor *anyValueOf(mlir::Value value) const;
  /// The same, for the edits that know only numbers: null for a composite.
  const Tensor *valueOf(mlir::Value value) const;
  /// The ops that are neither constants nor terminators, nested ones included.
  llvm::SmallVector<mlir::Operation *> computingOps();
  /// The arguments and results of known value that `op` could use.
  llvm::SmallVector<mlir::Value> valuesBefore(mlir::Operation *op);
  /// Every argument and result, nested ones included.
  llvm::SmallVector<mlir::Value> allValues();
  /// The function's only return, or null.
  mlir::func::ReturnOp soleReturn();

  mlir::Value addArgument(mlir::Type type, const Tensor &pin);
  const Tensor &pin(unsigned index) const { return pins[index]; }
  void setPin(unsigned index, const Tensor &pin);
  /// Needs a soleReturn().
  void addResults(mlir::ValueRange values);

  /// As in Retyping.h.
  void inferShapes(bool trustsOps = false);

  /// Removes the constants and arguments that edits have left unused, and
  /// tells whether the case still verifies.
  bool finish();
  /// Runs the function, and notes its values.
  bool run();
  /// After a run that was undefined: whether sizes or attributes do not fit
  /// together, whatever the inputs. Verifiers let much of that through.
  bool isMalformed(Choices &choices);

  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::func::FuncOp function;
  NumberPool pool;
  bool wasDefined = false;
  /// Whether the latest run was cut short.
  bool isOverLimit = false;
  /// Whether it met what the oracle lacks.
  bool isUnsupported = false;

private:
  bool hasStandIns = false;
  llvm::SmallVector<Tensor> pins;
  llvm::DenseMap<mlir::Value, Tensor> values;
};

/// A value of the type on which nearly every op is defined. A composite has the
/// shape besides its parts or members.
Tensor calmSplat(mlir::Type type, llvm::ArrayRef<int64_t> shape,
                 Choices &choices);

/// Whether no recipe says what the op is like. The edits then guess, and the
/// verifier or the subject refuses a bad guess.
bool isForeign(mlir::Operation *op);

/// An op's attributes and properties, whether or not its dialect is loaded.
llvm::SmallVector<mlir::NamedAttribute> settingsOf(mlir::Operation *op);
/// Null removes one.
void setSetting(mlir::Operation *op, llvm::StringRef name,
                mlir::Attribute value);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_SPECIMEN_H
