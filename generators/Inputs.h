// Values for a function's arguments.

#ifndef FOLDCHECK_GENERATORS_INPUTS_H
#define FOLDCHECK_GENERATORS_INPUTS_H

#include "Choices.h"

#include <foldcheck/oracle/Interpreter.h>

namespace foldcheck::generators {

/// The argument attribute that pins a value.
inline constexpr llvm::StringLiteral pinAttributeName = "foldcheck.input";

/// The value that argument `index` is pinned to, if any. Fails with the reason
/// when the pin is no value of the argument's type.
llvm::Expected<std::optional<oracle::Tensor>>
readPin(mlir::func::FuncOp function, unsigned index);

void pinArguments(mlir::func::FuncOp function,
                  llvm::ArrayRef<oracle::Tensor> values);

/// Draws one set of arguments after another for any function: every pair of
/// special values, the edges of rounding, the function's own constants and
/// their neighbours, and several bindings of dynamic sizes, 1 among them.
/// Arguments whose use restricts them (indices, shifts, zero points, loop
/// bounds) mostly get values that keep the function defined and short.
class InputDrawer {
public:
  enum class Pins {
    Keep,   ///< A pinned argument has its pinned value in every set.
    Redraw, ///< It keeps only its pinned shape.
  };

  InputDrawer(mlir::func::FuncOp function, Pins pins, uint64_t seed,
              const oracle::Limits &limits = {});
  InputDrawer(InputDrawer &&) noexcept;
  ~InputDrawer();

  /// Stops on an argument type that the oracle lacks, or one over the limits.
  oracle::Outcome<oracle::Tensors> next();
  /// The function's results for the latest set, if drawing it took a run that
  /// ended well. That saves the caller one.
  std::optional<oracle::Tensors> takeResults();

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_INPUTS_H
