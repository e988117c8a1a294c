// Edits that ask the recipes what else the specimen's own ops can be like.

#include "../Bindings.h"
#include "../Graph.h"
#include "Edits.h"
#include "Rates.h"
#include "Settings.h"

#include <foldcheck/oracle/Traits.h>

namespace foldcheck::generators {

/// The data operands of an op, in the order of its recipe's slots.
static llvm::SmallVector<mlir::Value> slotsOf(mlir::Operation *op,
                                              const Recipe &recipe) {
  llvm::SmallVector<mlir::Value> values;
  for (mlir::OpOperand &use : op->getOpOperands())
    if (!oracle::parameterOf(use))
      values.push_back(use.get());
  if (recipe.hasCondition && !values.empty())
    std::rotate(values.begin(), values.begin() + 1, values.end());
  values.truncate(std::min<size_t>(values.size(), recipe.slots));
  return values;
}

static Features drawTameFeatures(Choices &choices) {
  Features features = Features::draw(choices);
  for (Feature feature : {Feature::Undefined, Feature::Aimed,
                          Feature::LargeSizes, Feature::Unranked})
    features.set(feature, false);
  return features;
}

/// Some patterns want a flag or an axis to be the same on all their ops.
static void changeAttribute(Specimen &specimen, mlir::Operation *op,
                            mlir::StringAttr name, mlir::Attribute value,
                            Choices &choices) {
  setSetting(op, name, value);
  if (choices.percent(neighbourRates.spreadsSetting))
    for (mlir::Operation *other : specimen.computingOps())
      if (llvm::is_contained(other->getName().getAttributeNames(), name))
        setSetting(other, name, value);
}

/// MLIR reads past the operands if this is wrong.
static bool countsOperands(mlir::NamedAttribute named) {
  return named.getName().getValue().ends_with("SegmentSizes");
}

/// Guesses at an attribute that the op may have and lacks: a flag, or an order
/// of axes. An op ignores a value of the wrong kind.
static bool addAttribute(mlir::Operation *op, Choices &choices) {
  auto absent = llvm::filter_to_vector(
      op->getName().getAttributeNames(),
      [&](mlir::StringAttr name) { return !op->getAttr(name); });
  if (absent.empty() || op->getNumOperands() == 0)
    return false;
  mlir::Value model = choices.pick(op->getOperands());
  auto axes = llvm::to_vector(
      llvm::seq<int64_t>(std::ssize(smallestShapeOf(model.getType()))));
  choices.shuffle(axes);
  mlir::Builder builder(op);
  mlir::StringAttr name = choices.pick(absent);
  for (mlir::Attribute guess : std::initializer_list<mlir::Attribute>{
           builder.getUnitAttr(), builder.getBoolAttr(true),
           builder.getDenseI64ArrayAttr(axes)})
    if (op->setAttr(name, guess); op->getAttr(name))
      return true;
  return false;
}

/// What can be done to an attribute without a recipe.
static bool stepAttribute(Specimen &specimen, mlir::Operation *op,
                          Choices &choices) {
  if (choices.percent(neighbourRates.addsSetting) && addAttribute(op, choices))
    return true;
  llvm::SmallVector<mlir::NamedAttribute> attributes = settingsOf(op);
  llvm::erase_if(attributes, countsOperands);
  if (attributes.empty())
    return false;
  mlir::NamedAttribute named = choices.pick(attributes);
  llvm::SmallVector<mlir::Attribute> others = oracle::traitsOf(named).plainer;
  if (llvm::isa<mlir::UnitAttr>(named.getValue()))
    others.push_back(nullptr);
  if (mlir::Attribute varied = varySetting(named.getValue(), choices);
      varied != named.getValue() && (others.empty() || choices.below(4)))
    others = {varied};
  llvm::erase(others, named.getValue());
  if (others.empty())
    return false;
  changeAttribute(specimen, op, named.getName(), choices.pick(others), choices);
  return true;
}

/// Copies one of the attributes and constant parameters in which `model`
/// differs, or all of them.
static bool adoptSettings(Specimen &specimen, mlir::Operation *op,
                          mlir::Operation *model, Choices &choices) {
  llvm::SmallVector<std::function<void()>> adoptions;
  llvm::SmallSetVector<mlir::StringAttr, 4> names;
  for (mlir::Operation *either : {op, model})
    for (mlir::NamedAttribute named : either->getAttrDictionary())
      if (!countsOperands(named))
        names.insert(named.getName());
  for (mlir::StringAttr name : names)
    if (mlir::Attribute value = model->getAttr(name);
        value != op->getAttr(name))
      adoptions.push_back([&, name, value] {
        changeAttribute(specimen, op, name, value, choices);
      });
  for (auto [use, fresh] : llvm::zip(op->getOpOperands(), model->getOperands()))
    if (mlir::Operation *constant = fresh.getDefiningOp();
        oracle::parameterOf(use) && constant &&
        oracle::constantValueOf(constant))
      adoptions.push_back([&, use = &use, constant] {
        auto builder =
            mlir::OpBuilder::atBlockBegin(&specimen.function.front());
        mlir::Value copy = builder.clone(*constant)->getResult(0);
        if (choices.percent(neighbourRates.spreadsSetting))
          use->get().replaceAllUsesWith(copy);
        else
          use->set(copy);
      });
  if (adoptions.empty())
    return false;
  if (!choices.percent(neighbourRates.takesAllSettings))
    adoptions = {choices.pick(adoptions)};
  for (const std::function<void()> &adopt : adoptions)
    adopt();
  return true;
}

static bool redrawSettings(Specimen &specimen, mlir::Operation *op,
                           const Selection &selection, unsigned recipe,
                           Choices &choices) {
  Skeleton steps = {SkeletonDrawer(selection, choices).drawStep(recipe)};
  llvm::SmallVector<mlir::Value> slots = slotsOf(op, selection.recipe(recipe));
  const Tensor *lead = slots.empty() ? nullptr : specimen.valueOf(slots[0]);
  if (lead)
    steps[0].slots[0] = {Source::Given};
  Features features = drawTameFeatures(choices);
  features.set(Feature::Flags);
  features.set(Feature::ArgumentParameters, false);
  Graph graph(selection, *op->getContext(), features, steps);
  if (lead)
    graph.give(slots[0].getType(), *lead);
  mlir::OwningOpRef<mlir::ModuleOp> fragment = graph.build();
  for (mlir::Operation &model : graph.function.front())
    if (model.getName() == op->getName())
      return adoptSettings(specimen, op, &model, choices);
  return false;
}

bool editSettings(Specimen &specimen, const Selection &selection,
                  Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  llvm::erase_if(ops, [](mlir::Operation *op) {
    return op->getName().getAttributeNames().empty() &&
           settingsOf(op).empty() && oracle::traitsOf(op).parameters.empty();
  });
  if (ops.empty())
    return false;
  mlir::Operation *op = choices.pick(ops);
  std::optional<unsigned> recipe =
      selection.indexOf(op->getName().getStringRef());
  if (!recipe || choices.percent(neighbourRates.stepsSetting)
          ? !stepAttribute(specimen, op, choices)
          : !redrawSettings(specimen, op, selection, *recipe, choices))
    return false;
  // Where all sizes are one number, any order of the axes fits.
  if (!choices.percent(neighbourRates.evensSizes) ||
      !evenSizes(specimen, choices))
    specimen.inferShapes();
  return true;
}

/// Where the last of `ops` gets a value from, in terms of the earlier ones.
static Slot slotFor(mlir::Value value, llvm::ArrayRef<mlir::Operation *> ops,
                    Choices &choices) {
  mlir::Operation *producer = value.getDefiningOp();
  if (producer && oracle::isConstantLike(producer))
    return {choices.pick({Source::Splat, Source::Neutral, Source::Dense})};
  if (!producer)
    producer = value.getParentBlock()->getParentOp();
  for (size_t back = 1; back < ops.size(); ++back)
    if (ops[ops.size() - 1 - back] == producer)
      return {Source::Result, static_cast<uint8_t>(back)};
  for (size_t back = 1; back < ops.size(); ++back)
    if (llvm::is_contained(ops[ops.size() - 1 - back]->getOperands(), value))
      return {Source::Shared, static_cast<uint8_t>(back)};
  return {Source::Argument};
}

bool regrow(Specimen &specimen, const Selection &selection, Choices &choices) {
  constexpr size_t mostSteps = 8;
  llvm::SmallVector<mlir::Operation *> computing = specimen.computingOps(), ops;
  specimen.function.walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    if (llvm::is_contained(computing, op))
      ops.push_back(op);
  });
  if (ops.empty() || ops.size() > mostSteps)
    return false;
  SkeletonDrawer drawer(selection, choices);
  drawer.setStyle(LeafStyle::Arguments);
  Skeleton steps;
  for (auto [index, op] : llvm::enumerate(ops)) {
    std::optional<unsigned> recipe =
        selection.indexOf(op->getName().getStringRef());
    if (!recipe)
      return false;
    Step &step = steps.emplace_back(drawer.drawStep(*recipe));
    step.nested = llvm::count_if(ops, [outer = op](mlir::Operation *inner) {
      return outer->isProperAncestor(inner);
    });
    llvm::SmallVector<mlir::Value> slots =
        slotsOf(op, selection.recipe(*recipe));
    for (auto [slot, value] : llvm::enumerate(slots))
      step.slots[slot] =
          slot > 0 && value == slots[0]
              ? Slot{Source::Lead}
              : slotFor(value, llvm::ArrayRef(ops).take_front(index + 1),
                        choices);
  }
  Features features = drawTameFeatures(choices);
  if (choices.percent(neighbourRates.regrowsWithCoincidences))
    features.set(Feature::Coincidences);
  std::optional<Specimen> grown = Specimen::take(
      *Graph(selection, *specimen.function.getContext(), features, steps)
           .build(),
      choices, /*hasStandIns=*/true);
  if (grown)
    specimen = std::move(*grown);
  return grown.has_value();
}

} // namespace foldcheck::generators
