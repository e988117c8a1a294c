// Every op's entry, by name.

#ifndef FOLDCHECK_ORACLE_REGISTRY_H
#define FOLDCHECK_ORACLE_REGISTRY_H

#include "Semantics.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace foldcheck::oracle {

class Registry {
public:
  using Entry = llvm::StringMapEntry<Semantics>;

  static Registry &instance();

  void add(llvm::StringRef name, Semantics semantics);
  const Semantics *find(llvm::StringRef name) const;
  /// Whether the op has another meaning than its first.
  bool isReplaced(llvm::StringRef name) const {
    return replaced.contains(name);
  }
  /// The op's entry, or else the fallback.
  const Semantics *find(mlir::Operation *op) const;
  /// Sorted.
  std::vector<llvm::StringRef> names() const;
  /// The constant ops that can be built, in the order of their registration.
  llvm::ArrayRef<const Entry *> constants() const { return builtConstants; }

  void addDialect(DialectTraits traits);
  llvm::ArrayRef<DialectTraits> dialects() const { return dialectEntries; }

  /// Adds a dialect that is linked, and makes every context load it.
  template <typename Dialect>
  void load(DialectTraits traits = {}) {
    traits.name = Dialect::getDialectNamespace();
    addDialect(std::move(traits));
    loaders.push_back(
        [](mlir::MLIRContext &context) { context.loadDialect<Dialect>(); });
  }
  void loadInto(mlir::MLIRContext &context) const;

  /// For any op with results that has no entry.
  std::optional<Semantics> fallback;

private:
  Registry();
  llvm::StringMap<Semantics> entries;
  llvm::StringSet<> replaced;
  std::vector<const Entry *> builtConstants;
  std::vector<DialectTraits> dialectEntries;
  std::vector<void (*)(mlir::MLIRContext &)> loaders;
};

#define FOLDCHECK_DIALECT(Name) void add##Name##Dialect(Registry &ops);
#include "Dialects.def"

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_REGISTRY_H
