#include "Registry.h"

#include "Dialects.h"
#include "Interpreter.h"

namespace foldcheck::oracle {

Registry::Registry() {
#define FOLDCHECK_DIALECT(Name) add##Name##Dialect(*this);
#include "Dialects.def"
}

Registry &Registry::instance() {
  static Registry registry;
  return registry;
}

void Registry::add(llvm::StringRef name, Semantics semantics) {
  if (entries.contains(name))
    replaced.insert(name);
  const Entry &entry =
      *entries.insert_or_assign(name, std::move(semantics)).first;
  std::erase(builtConstants, &entry);
  if (const auto &constant = entry.second.traits.constant;
      constant && constant->chosenFor)
    builtConstants.push_back(&entry);
}

void Registry::addDialect(DialectTraits traits) {
  dialectEntries.push_back(std::move(traits));
}

const Semantics *Registry::find(llvm::StringRef name) const {
  // The same few names are asked for all the time, and stay where they are.
  thread_local std::array<const Entry *, 509> recent;
  const Entry *&guess =
      recent[reinterpret_cast<uintptr_t>(name.data()) % recent.size()];
  if (guess && guess->getKey() == name)
    return &guess->second;
  auto entry = entries.find(name);
  if (entry == entries.end())
    return nullptr;
  guess = &*entry;
  return &entry->second;
}

const Semantics *Registry::find(mlir::Operation *op) const {
  const Semantics *own = find(op->getName().getStringRef());
  return !own && fallback && op->getNumResults() > 0 ? &*fallback : own;
}

std::vector<llvm::StringRef> Registry::names() const {
  std::vector<llvm::StringRef> sorted(entries.keys().begin(),
                                      entries.keys().end());
  llvm::sort(sorted);
  return sorted;
}

void Registry::loadInto(mlir::MLIRContext &context) const {
  for (auto load : loaders)
    load(context);
}

void loadDialects(mlir::MLIRContext &context) {
  Registry::instance().loadInto(context);
  context.allowUnregisteredDialects();
}

void registerOp(llvm::StringRef name, Semantics semantics) {
  // A new meaning does not change what kind of op it is.
  if (const Semantics *old = Registry::instance().find(name))
    semantics.traits = old->traits;
  Registry::instance().add(name, std::move(semantics));
}

bool isInterpreted(llvm::StringRef opName) {
  return Registry::instance().find(opName);
}

std::vector<llvm::StringRef> interpretedOps() {
  return Registry::instance().names();
}

} // namespace foldcheck::oracle
