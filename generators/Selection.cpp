#include "Selection.h"

#include "Policy.h"

#include "llvm/ADT/STLExtras.h"

namespace foldcheck::generators {

static llvm::Error selectTypes(llvm::ArrayRef<std::string> names,
                               std::vector<DataType> &selected) {
  if (names.empty())
    selected = DataType::defaults();
  for (const std::string &name : names) {
    if (name == "quantized") {
      llvm::copy_if(DataType::defaults(), std::back_inserter(selected),
                    [](DataType type) { return type.isQuantized; });
      continue;
    }
    std::optional<DataType> type = DataType::parse(name);
    if (!type)
      return llvm::createStringError(
          "unknown element type '" + name +
          "': expected an integer of up to 64 bits (i8, ui16, si32), index, a "
          "float of up to 64 bits (f32, bf16, f8E5M2) or quantized");
    if (!llvm::is_contained(selected, *type))
      selected.push_back(*type);
  }
  return llvm::Error::success();
}

static bool namesOp(llvm::StringRef name, llvm::StringRef op) {
  return op == name || op.split('.').first == name;
}

llvm::Expected<Selection> Selection::create(const GeneratorOptions &options) {
  Selection selection;
  selection.graphSize = options.graphSize;
  selection.constantsOnly = options.constantsOnly;
  if (llvm::Error error = selectTypes(options.types, selection.dataTypes))
    return error;
  for (DataType type : selection.dataTypes)
    selection.groups.push_back(type.group());

  std::vector<llvm::StringRef> known = generatedOps();
  for (const std::string &name : options.ops)
    if (llvm::none_of(known,
                      [&](llvm::StringRef op) { return namesOp(name, op); }))
      return llvm::createStringError("unknown op or dialect '" + name + "'");

  bool anyNamed = false;
  for (const Recipe *recipe : allRecipes()) {
    std::vector<llvm::StringRef> names = {recipe->name};
    llvm::append_range(names, recipe->variants);
    std::erase_if(names, [&](llvm::StringRef op) {
      return options.ops.empty()
                 ? recipe->isOnlyOnRequest
                 : llvm::none_of(options.ops, [&](llvm::StringRef name) {
                     return namesOp(name, op);
                   });
    });
    if (names.empty())
      continue;
    anyNamed = true;
    TypeSet taken = 0;
    for (DataType type : selection.dataTypes)
      if (selection.takes(*recipe, type))
        taken |= type.group();
    TypeSet usual = taken & recipe->usualTypes;
    if (taken)
      selection.entries.push_back(
          {recipe, usual ? usual : taken, taken, {}, std::move(names)});
  }
  if (selection.entries.empty())
    return llvm::createStringError(
        anyNamed ? "none of the selected ops takes the selected types"
                 : "the selected ops only supply operands or end blocks");

  for (SelectedOp &entry : selection.entries)
    for (auto [index, other] : llvm::enumerate(selection.entries))
      if (other.recipe->family == entry.recipe->family)
        entry.kin.push_back(index);
  for (auto [index, entry] : llvm::enumerate(selection.entries))
    if ((entry.inverse = selection.indexOf(entry.recipe->inverse)))
      selection.invertible.push_back(index);
  return selection;
}

std::optional<unsigned> Selection::indexOf(llvm::StringRef opName) const {
  for (auto [index, entry] : llvm::enumerate(entries))
    if (llvm::is_contained(entry.names, opName))
      return index;
  return std::nullopt;
}

bool Selection::takes(const Recipe &recipe, DataType type) const {
  if (!type.isIn(recipe.usualTypes | recipe.widerTypes) ||
      !llvm::is_contained(dataTypes, type) ||
      (recipe.takesType && !recipe.takesType(type)))
    return false;
  return !recipe.converts || llvm::any_of(dataTypes, [&](DataType to) {
    return recipe.converts(type, to);
  });
}

bool Selection::feeds(unsigned producer, unsigned consumer,
                      unsigned slot) const {
  const Recipe &from = recipe(producer), &to = recipe(consumer);
  bool isCondition = to.hasCondition && slot + 1 == to.slots;
  if (slot >= to.peers && !isCondition)
    return false;
  TypeSet made =
      from.resultTypes ? from.resultTypes : entries[producer].usualTypes;
  ContainerSet madeIn =
      from.resultContainers ? from.resultContainers : from.containers;
  if (madeIn == containers::shape && to.takesComputedShape)
    return true;
  return (made & (isCondition ? types::i1 : entries[consumer].usualTypes)) &&
         (madeIn & to.containers) &&
         (!from.keepsRank ||
          (from.minRank <= to.maxRank && to.minRank <= from.maxRank));
}

std::optional<DataType>
Selection::pickType(TypeSet set, bool evenly, Choices &choices,
                    llvm::function_ref<bool(DataType)> accept) const {
  llvm::SmallVector<unsigned, 64> weights;
  unsigned left = 0;
  for (TypeSet group : groups) {
    weights.push_back(group & set ? Policy::weightOfType(group, evenly) : 0);
    left += weights.back() != 0;
  }
  for (; left > 0; --left) {
    unsigned index = choices.weighted(weights);
    if (accept(dataTypes[index]))
      return dataTypes[index];
    weights[index] = 0;
  }
  return std::nullopt;
}

} // namespace foldcheck::generators
