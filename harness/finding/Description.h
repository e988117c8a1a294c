// A failure in words, as a compiler's diagnostic would put it.

#ifndef FOLDCHECK_HARNESS_DESCRIPTION_H
#define FOLDCHECK_HARNESS_DESCRIPTION_H

#include "../judge/Judge.h"
#include "../process/Wire.h"

#include "llvm/Support/JSON.h"

namespace foldcheck::harness {

/// Of each frame of a crash's stack.
inline constexpr llvm::StringLiteral stackLabel = "stack";

struct Description {
  /// "wrong fold of tosa.mul (i8, i8) -> i32"
  std::string headline;
  /// Labelled lines: {"expected", "630 (0x00000276) ..."}.
  std::vector<std::pair<std::string, std::string>> details;

  FOLDCHECK_WIRE(headline, details)
};

Description describe(mlir::ModuleOp module, const Judgement &judgement,
                     const oracle::Limits &limits);

/// Prints the details, indented and aligned.
std::string detailsText(const Description &description);

/// "[[1, 2], [3, 4]]", cut short after `mostElements`.
std::string formatTensor(const Tensor &tensor, int64_t mostElements,
                         bool withBits = false);

llvm::json::Value toJSON(const Description &description);
bool fromJSON(const llvm::json::Value &value, Description &description,
              llvm::json::Path path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_DESCRIPTION_H
