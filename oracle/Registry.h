// Every op's entry, by name.

#ifndef FOLDCHECK_ORACLE_REGISTRY_H
#define FOLDCHECK_ORACLE_REGISTRY_H

#include "Semantics.h"

#include "llvm/ADT/StringMap.h"

namespace foldcheck::oracle {

class Registry {
public:
  static Registry &instance();

  void add(llvm::StringRef name, Semantics semantics);
  const Semantics *find(llvm::StringRef name) const;
  /// Sorted.
  std::vector<llvm::StringRef> names() const;

private:
  Registry();
  llvm::StringMap<Semantics> entries;
};

// One for each file of ops/.
void addArithCastOps(Registry &ops);
void addArithFloatOps(Registry &ops);
void addArithIntegerOps(Registry &ops);
void addConstantOps(Registry &ops);
void addControlFlowOps(Registry &ops);
void addConversionOps(Registry &ops);
void addMathOps(Registry &ops);
void addTensorOps(Registry &ops);
void addTosaBinaryOps(Registry &ops);
void addTosaConvolutionOps(Registry &ops);
void addTosaFourierOps(Registry &ops);
void addTosaLayoutOps(Registry &ops);
void addTosaReductionOps(Registry &ops);
void addTosaRescaleOps(Registry &ops);
void addTosaResizeOps(Registry &ops);
void addTosaShapeOps(Registry &ops);
void addTosaUnaryOps(Registry &ops);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_REGISTRY_H
