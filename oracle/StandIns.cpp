#include "StandIns.h"

#include "Composite.h"
#include "Elementwise.h"
#include "Machine.h"
#include "Registry.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace foldcheck::oracle {

/// By op name. The empty name is for unknown ops.
static llvm::StringMap<StandInFinder> &standInFinders() {
  static llvm::StringMap<StandInFinder> finders;
  return finders;
}

SmallVector<Value> inputsOf(Operation *op) {
  SetVector<Value> captured;
  getUsedValuesDefinedAbove(op->getRegions(), captured);
  SmallVector<Value> inputs(op->getOperands());
  llvm::append_range(inputs, captured);
  return inputs;
}

OwningOpRef<ModuleOp>
functionInPlaceOf(Operation *op,
                  function_ref<Operation *(OpBuilder &, ValueRange)> build) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(op->getLoc());
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  auto function = func::FuncOp::create(
      builder, op->getLoc(), "f",
      builder.getFunctionType(ValueRange(inputsOf(op)).getTypes(),
                              op->getResultTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  Operation *body = build(builder, function.getArguments());
  func::ReturnOp::create(builder, op->getLoc(), body->getResults());
  return module;
}

static func::FuncOp functionOf(const StandIn &standIn) {
  return *llvm::find_if(standIn->get().getOps<func::FuncOp>(),
                        [](func::FuncOp one) { return one.isPublic(); });
}

static Meaning meaningThrough(StandInFinder find) {
  return withComposites([find = std::move(find)](Evaluation &e) {
    Outcome<StandIn> standIn = find(e.op);
    if (!standIn) {
      e.unsupported(standIn.stop().reason);
      return;
    }
    Tensors inputs(e.operands);
    for (Value captured : llvm::drop_begin(inputsOf(e.op), e.operands.size()))
      inputs.push_back(e.valueOf(captured));
    // A run of its own keeps the stand-in's ops from whoever watches this one.
    Outcome<Tensors> results =
        runFunction(functionOf(*standIn), inputs, {e.machine.limits});
    if (results)
      e.results = std::move(*results);
    else
      e.machine.adopt(std::move(results.stop()), e.op);
  });
}

void registerStandIn(StringRef name, Semantics semantics, StandInFinder find) {
  if (!semantics.meaning)
    semantics.meaning = meaningThrough(find);
  standInFinders()[name] = std::move(find);
  Registry::instance().add(name, std::move(semantics));
}

/// What a lowering leaves where it takes the sign from an integer type.
static void keepBits(Evaluation &e) {
  if (e.operands.size() != 1 || e.op->getNumResults() != 1 ||
      e.operands[0].type().isFloat() || e.resultType().isFloat() ||
      e.operands[0].type().width != e.resultType().width)
    return e.unsupportedTypes();
  mapLanes(e, e.operands, {Domain::Raw}, [](Lane &x) { return x[0]; });
}

void setStandInForUnknownOps(FreedomRule rule, std::string source,
                             StandInFinder find) {
  std::optional<Semantics> &fallback = Registry::instance().fallback;
  fallback.reset();
  standInFinders().erase("");
  if (!find)
    return;
  fallback = {
      .source = std::move(source),
      .meaning = meaningThrough(find),
      .freedom = [rule = std::move(rule)](Operation *) { return rule; }};
  standInFinders()[""] = std::move(find);
  if (StringRef cast = UnrealizedConversionCastOp::getOperationName();
      !isInterpreted(cast))
    registerOp(cast, {.meaning = keepBits});
}

static bool standsInAsUnknown(Operation *op) {
  const Registry &registry = Registry::instance();
  return registry.fallback && op->getNumResults() > 0 &&
         !registry.find(op->getName().getStringRef());
}

bool hasMeaning(Operation *op) {
  return standsInAsUnknown(op) ? static_cast<bool>(standInFinders()[""](op))
                               : isInterpreted(op->getName().getStringRef());
}

OwningOpRef<ModuleOp> expandStandIns(ModuleOp module) {
  auto finderOf = [](Operation *op) -> const StandInFinder * {
    auto found = standInFinders().find(
        standsInAsUnknown(op) ? "" : op->getName().getStringRef());
    return found == standInFinders().end() ? nullptr : &found->second;
  };
  if (standInFinders().empty() || !module
                                       .walk([&](Operation *op) {
                                         return finderOf(op)
                                                    ? WalkResult::interrupt()
                                                    : WalkResult::advance();
                                       })
                                       .wasInterrupted())
    return nullptr;

  OwningOpRef<ModuleOp> copy = module.clone();
  // All are found first, since finding one may look at the constants before it.
  SmallVector<std::pair<Operation *, StandIn>> replacements;
  copy->walk<WalkOrder::PreOrder>([&](Operation *op) {
    const StandInFinder *find = finderOf(op);
    if (!find)
      return WalkResult::advance();
    // What needs other blocks or functions stays, and is run through its entry.
    if (Outcome<StandIn> standIn = (*find)(op);
        standIn && llvm::hasSingleElement(*(*standIn)->get().getBody()) &&
        functionOf(*standIn).getBody().hasOneBlock())
      replacements.emplace_back(op, std::move(*standIn));
    return WalkResult::skip();
  });
  // From the last, so that no op's inputs have changed before its turn.
  for (auto &[op, standIn] : llvm::reverse(replacements)) {
    Block &body = functionOf(standIn).front();
    IRMapping values;
    values.map(body.getArguments(), inputsOf(op));
    OpBuilder builder(op);
    for (Operation &inner : body.without_terminator())
      builder.clone(inner, values);
    op->replaceAllUsesWith(
        llvm::map_to_vector(body.back().getOperands(), [&](Value result) {
          return values.lookup(result);
        }));
    op->erase();
  }
  return copy;
}

} // namespace foldcheck::oracle
