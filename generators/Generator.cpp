#include "Generator.h"

#include "Graph.h"
#include "recipes/Families.h"

namespace foldcheck::generators {

struct Generator::Impl {
  Selection selection;
};

llvm::Expected<Generator> Generator::create(const GeneratorOptions &options) {
  llvm::Expected<Selection> selection = Selection::create(options);
  if (!selection)
    return selection.takeError();
  Generator generator;
  generator.impl = std::make_shared<Impl>(Impl{std::move(*selection)});
  return generator;
}

const Selection &Generator::selection() const { return impl->selection; }

mlir::OwningOpRef<mlir::ModuleOp>
Generator::generate(mlir::MLIRContext &context, Choices &choices) const {
  unsigned size = drawGraphSize(selection(), choices);
  Features features = Features::draw(choices);
  Skeleton steps;
  SkeletonDrawer(selection(), choices).grow(steps, size);
  return Graph(selection(), context, features, steps).build();
}

std::vector<llvm::StringRef> Generator::ops() const {
  std::vector<llvm::StringRef> names;
  for (const SelectedOp &entry : selection().entries)
    llvm::append_range(names, entry.names);
  return names;
}

std::vector<llvm::StringRef> generatedOps() {
  std::vector<llvm::StringRef> names = companionOps();
  for (const Recipe *recipe : allRecipes()) {
    names.push_back(recipe->name);
    llvm::append_range(names, recipe->variants);
  }
  llvm::sort(names);
  return names;
}

} // namespace foldcheck::generators
