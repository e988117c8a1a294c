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

  /// Makes every context load an MLIR dialect.
  template <typename Dialect>
  void load() {
    loaders.push_back(
        [](mlir::MLIRContext &context) { context.loadDialect<Dialect>(); });
  }
  void loadInto(mlir::MLIRContext &context) const;

private:
  Registry();
  llvm::StringMap<Semantics> entries;
  std::vector<void (*)(mlir::MLIRContext &)> loaders;
};

#define FOLDCHECK_DIALECT(Name) void add##Name##Dialect(Registry &ops);
#include "Dialects.def"

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_REGISTRY_H
