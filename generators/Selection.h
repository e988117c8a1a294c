// The ops and types that a generator's options leave.

#ifndef FOLDCHECK_GENERATORS_SELECTION_H
#define FOLDCHECK_GENERATORS_SELECTION_H

#include "Generator.h"
#include "Recipe.h"

namespace foldcheck::generators {

struct SelectedOp {
  const Recipe *recipe;
  /// The groups in which the op takes a selected type as its lead.
  TypeSet usualTypes;
  TypeSet allTypes;
  /// The selected ops of the same family, this one included.
  std::vector<unsigned> kin;
  /// The recipe's op and its variants, as far as they are selected.
  std::vector<llvm::StringRef> names;
  std::optional<unsigned> inverse;
};

struct Selection {
  static llvm::Expected<Selection> create(const GeneratorOptions &options);

  const Recipe &recipe(unsigned index) const { return *entries[index].recipe; }
  llvm::StringRef dialectOf(unsigned index) const {
    return llvm::StringRef(recipe(index).name).split('.').first;
  }
  std::optional<unsigned> indexOf(llvm::StringRef opName) const;
  /// Whether `type` is selected and the op can have it as its lead.
  bool takes(const Recipe &recipe, DataType type) const;
  /// Whether a result of `producer` can usually go into a slot of `consumer`.
  bool feeds(unsigned producer, unsigned consumer, unsigned slot) const;

  /// A selected type in `set` that is accepted, if there is one. Common types
  /// are likelier unless `evenly`.
  std::optional<DataType>
  pickType(TypeSet set, bool evenly, Choices &choices,
           llvm::function_ref<bool(DataType)> accept) const;

  std::vector<SelectedOp> entries;
  /// The entries that have an inverse.
  std::vector<unsigned> invertible;
  std::vector<DataType> dataTypes;
  /// The group of each of `dataTypes`.
  std::vector<TypeSet> groups;
  unsigned graphSize = 0;
  bool constantsOnly = false;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_SELECTION_H
