#include "Aliases.h"

#include "../Extension.h"
#include "Case.h"
#include "Libraries.h"

#include <foldcheck/generators/recipes/Families.h>
#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Registry.h>
#include <foldcheck/oracle/StandIns.h>

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

using generators::Recipe;

namespace {
/// A known op that an alias may mean.
struct Model {
  std::string name;
  /// The text of a dictionary, or nothing. An entry is the known op's
  /// attribute, and either its value or `@name` for the alias's own.
  std::string attributes;

  DictionaryAttr attributesIn(MLIRContext *context) const {
    return attributes.empty() ? DictionaryAttr::get(context)
                              : dyn_cast_if_present<DictionaryAttr>(
                                    parseAttribute(attributes, context));
  }
};
using Models = std::vector<Model>;
} // namespace

/// The function of the known op that an op of the alias stands for.
static OwnedCase twinOf(Operation *op, const Model &model) {
  NamedAttrList attributes(oracle::attributesOf(op));
  for (NamedAttribute given : model.attributesIn(op->getContext())) {
    auto own = dyn_cast<FlatSymbolRefAttr>(given.getValue());
    if (Attribute value =
            own ? attributes.erase(own.getValue()) : given.getValue())
      attributes.set(given.getName(), value);
  }
  return oracle::functionInPlaceOf(
      op, [&](OpBuilder &builder, ValueRange operands) {
        OperationState state(op->getLoc(), model.name, operands,
                             op->getResultTypes(), attributes.getAttrs());
        return builder.create(state);
      });
}

static oracle::Outcome<oracle::StandIn> standInAmong(const Models &models,
                                                     Operation *op) {
  std::string why = "it has regions";
  for (const Model &model : models) {
    if (op->getNumRegions())
      break;
    OwnedCase twin = twinOf(op, model);
    std::optional<std::string> invalidity = findInvalidity(*twin);
    if (!invalidity)
      return oracle::StandIn(std::make_shared<OwnedCase>(std::move(twin)));
    why = *invalidity;
  }
  return oracle::Stop{
      oracle::Stop::Kind::Unsupported,
      llvm::formatv("{0} does not fit its alias: {1}", op->getName(), why)};
}

/// Whether the known op is valid with these attributes.
static bool isValidWith(const Model &model, const OperationState &state,
                        const NamedAttrList &attributes) {
  OperationState twin(state.location, model.name, state.operands, state.types,
                      attributes.getAttrs());
  OwningOpRef<Operation *> op = Operation::create(twin);
  ErrorCatcher errors(state.getContext());
  return op.get()->isRegistered() &&
         succeeded(op.get()->getName().verifyInvariants(op.get()));
}

/// Turns the attributes that the known op's recipe gave into the alias's: those
/// that the line names, or else those that the known op cannot do without.
static void adaptAttributes(const Model &model, OperationState &state) {
  if (auto properties = dyn_cast_if_present<DictionaryAttr>(
          std::exchange(state.propertiesAttr, {})))
    state.attributes.append(properties.getValue());
  NamedAttrList drawn = std::exchange(state.attributes, {});
  for (NamedAttribute given : model.attributesIn(state.getContext()))
    if (auto own = dyn_cast<FlatSymbolRefAttr>(given.getValue());
        own && drawn.get(given.getName()))
      state.addAttribute(own.getValue(), drawn.get(given.getName()));
  if (!model.attributes.empty())
    return;
  for (NamedAttribute named : drawn) {
    NamedAttrList others = drawn;
    others.erase(named.getName());
    if (!isValidWith(model, state, others))
      state.attributes.push_back(named);
  }
}

/// The first known op that takes the lead's type builds the alias.
static std::optional<Recipe> recipeAmong(const Models &models) {
  std::vector<std::pair<Model, const Recipe *>> known;
  for (const Model &model : models)
    if (const Recipe *recipe = generators::findRecipe(model.name))
      known.emplace_back(model, recipe);
  if (known.empty())
    return std::nullopt;
  Recipe recipe = *known.front().second;
  recipe.family = "";
  recipe.isOnlyOnRequest = false;
  for (const Recipe *other : llvm::make_second_range(known)) {
    recipe.usualTypes |= other->usualTypes;
    recipe.widerTypes |= other->widerTypes;
    recipe.containers &= other->containers;
  }
  recipe
      .build = generators::withStepBuilder([=](generators::StepBuilder &step) {
    const auto &[model, chosen] = *llvm::find_if(known, [&](const auto &one) {
      return step.type().isIn(one.second->usualTypes | one.second->widerTypes);
    });
    step.knownName = model.name;
    step.adapt = [&](OperationState &state) { adaptAttributes(model, state); };
    chosen->build(step);
  });
  if (recipe.domain)
    recipe.domain = [models](Operation *op, unsigned operand,
                             ArrayRef<int64_t> firstShape)
        -> std::optional<generators::OperandDomain> {
      oracle::Outcome<oracle::StandIn> standIn = standInAmong(models, op);
      Operation *twin =
          standIn ? &entryOf((*standIn)->get()).front().front() : nullptr;
      const Recipe *own =
          twin ? generators::findRecipe(twin->getName().getStringRef())
               : nullptr;
      return own && own->domain ? own->domain(twin, operand, firstShape)
                                : std::nullopt;
    };
  return recipe;
}

/// Makes the alias of a constant op the constant of its own dialect.
static void adaptConstant(oracle::Semantics &semantics, const Model &model,
                          MLIRContext &context) {
  oracle::ConstantTraits &constant = *semantics.traits.constant;
  constant.build = nullptr;
  if (auto own = model.attributesIn(&context).getAs<FlatSymbolRefAttr>(
          constant.attribute))
    constant.attribute = own.getValue();
  if (constant.chosenFor)
    constant.chosenFor = [known = constant.chosenFor](Type type) {
      return known(type) == oracle::ConstantFor::Nobody
                 ? oracle::ConstantFor::Nobody
                 : oracle::ConstantFor::OwnDialect;
    };
  // It may hold types that the known op does not.
  if (!constant.attribute.empty())
    semantics.meaning = constantIn(constant.attribute);
}

static llvm::Expected<Models> readModels(StringRef text, MLIRContext &context) {
  Models models;
  for (StringRef choice : llvm::split(text, " | ")) {
    size_t brace = choice.find('{');
    Model &model =
        models.emplace_back(Model{choice.take_front(brace).trim().str(),
                                  choice.substr(brace).trim().str()});
    if (!oracle::isInterpreted(model.name))
      return llvm::createStringError(
          "'" + model.name + "' is no known op; foldcheck ops lists them");
    if (const Recipe *recipe = generators::findRecipe(model.name);
        recipe && (recipe->hasBody || recipe->isBranch))
      return llvm::createStringError(
          "'" + model.name + "' is control flow, which can have no alias");
    if (ErrorCatcher errors(&context); !model.attributesIn(&context))
      return llvm::createStringError("cannot read the attributes " +
                                     model.attributes + ": " +
                                     errors.message());
  }
  return models;
}

static llvm::Error defineAlias(StringRef line, MLIRContext &context) {
  static const llvm::Regex form(
      "^([[:alnum:]_]+\\.[[:alnum:]_.]+)[ \t]*=(.+)$");
  SmallVector<StringRef, 3> parts;
  if (!form.match(line, &parts))
    return llvm::createStringError("expected a line like 'my.op = known.op'");
  StringRef name = parts[1];
  if (oracle::isInterpreted(name))
    return llvm::createStringError("'" + name + "' already has a meaning");
  Models models;
  if (llvm::Error error = readModels(parts[2], context).moveInto(models))
    return error;

  oracle::Semantics semantics{
      .source = (name + " = " + parts[2].trim()).str(),
      .freedom =
          [](Operation *) {
            return oracle::FreedomRule{"results are those of the known op"};
          },
      .traits = oracle::Registry::instance().find(models[0].name)->traits};
  // These two expect the known op itself.
  semantics.traits.relateSizes = nullptr;
  semantics.traits.fitToSizes = nullptr;
  generators::Recipes recipes;
  if (semantics.traits.constant) {
    adaptConstant(semantics, models[0], context);
    recipes.companions = {name.str()};
  } else if (std::optional<Recipe> recipe = recipeAmong(models)) {
    semantics.traits.isLanewise |= recipe->isElementwise;
    recipes.add(std::move(*recipe)).name = name;
  }
  oracle::registerStandIn(name, std::move(semantics), [models](Operation *op) {
    return standInAmong(models, op);
  });
  loadDialectOf(name);
  for (const Model &model : models)
    loadDialectOf(model.name);
  return generators::registerRecipes(std::move(recipes));
}

llvm::Error loadAliases(StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/true);
  if (!file)
    return llvm::createStringError("cannot read aliases from '" + path +
                                   "': " + file.getError().message());
  std::unique_ptr<MLIRContext> context = makeContext();
  bool hasAny = false;
  for (llvm::line_iterator line(**file); !line.is_at_end(); ++line) {
    // A '#' also begins an attribute.
    StringRef text = line->split("//").first.trim();
    if (text.empty() || text.starts_with("#"))
      continue;
    hasAny = true;
    if (llvm::Error error = defineAlias(text, *context))
      return llvm::createStringError(path + ":" + Twine(line.line_number()) +
                                     ": " + toString(std::move(error)));
  }
  return hasAny ? llvm::Error::success()
                : llvm::createStringError("'" + path + "' holds no alias");
}

} // namespace foldcheck::harness
