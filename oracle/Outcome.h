// How an evaluation ends. The oracle never aborts on its input.

#ifndef FOLDCHECK_ORACLE_OUTCOME_H
#define FOLDCHECK_ORACLE_OUTCOME_H

#include "mlir/IR/Operation.h"

#include <optional>
#include <string>
#include <variant>

namespace foldcheck::oracle {

/// A member of Limits.
enum class Limit { Elements, Work, LoopSteps, Depth };

/// Why there is no value.
struct Stop {
  enum class Kind {
    Undefined,   ///< Undefined behaviour, a failed REQUIRE or an ERROR_IF.
    Unsupported, ///< An op or type that the oracle has no meaning for.
    OverLimit,   ///< One of the Limits was reached.
    /// The dialect promises nothing here, and lets a rewrite lead here too. It
    /// counts as undefined, but is never held against a subject.
    Excluded,
  };

  Kind kind;
  /// Names the rule broken, or the op, type or limit.
  std::string reason;
  mlir::Operation *op = nullptr;
  /// Which one, if the kind is OverLimit.
  std::optional<Limit> limit;

  bool isUndefined() const { return kind == Kind::Undefined || isExcluded(); }
  bool isExcluded() const { return kind == Kind::Excluded; }
};

template <typename T>
class [[nodiscard]] Outcome {
public:
  Outcome(T value) : content(std::move(value)) {}
  Outcome(Stop stop) : content(std::move(stop)) {}

  explicit operator bool() const { return content.index() == 0; }
  T &operator*() { return *std::get_if<T>(&content); }
  const T &operator*() const { return *std::get_if<T>(&content); }
  T *operator->() { return &**this; }
  const T *operator->() const { return &**this; }
  Stop &stop() { return *std::get_if<Stop>(&content); }
  const Stop &stop() const { return *std::get_if<Stop>(&content); }

private:
  std::variant<T, Stop> content;
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OUTCOME_H
