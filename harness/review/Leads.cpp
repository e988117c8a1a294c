#include "Leads.h"

#include "../ir/Fragment.h"
#include "../process/Turns.h"

#include <foldcheck/generators/Neighbours.h>
#include <foldcheck/generators/Ranges.h>

using namespace mlir;

namespace foldcheck::harness {

uint64_t weightOf(ModuleOp module) {
  return 2 * computingOps(module).size() +
         llvm::Log2_64(generators::largestSizeIn(module)) / 2;
}

Lead Lead::of(StringRef cause, ModuleOp module) {
  return {cause.str(), printCase(module), weightOf(module)};
}

static bool differs(ModuleOp module, const SubjectResult &output,
                    Subject &baseline) {
  if (!output.folded && !isBreakdown(output.failure))
    return false;
  SubjectResult old = baseline.apply(module);
  if (!output.folded)
    return old.folded || old.failure != output.failure;
  return findChanges(old.folded ? *old.folded : module, *output.folded).any;
}

Firing fire(ModuleOp module, const Bench &bench, const Focus &focus,
            StringRef followed) {
  using Kind = SubjectStep::Kind;
  Firing firing{bench.subject.apply(module)};
  if (bench.baseline) {
    if (!differs(module, firing.output, *bench.baseline))
      return firing;
    firing.causes.insert(differenceFromBaseline.str());
  }
  if (!firing.output.folded || !findChanges(module, *firing.output.folded).any)
    return firing;
  firing.steps = firing.output.fired;
  if (!bench.subject.seesFolds() && bench.needsFired)
    firing.steps = bench.subject.firedIn(module, [&](const SubjectStep &step) {
      return bench.baseline ? focus.names(step.cause())
                            : followed.empty() || step.cause() == followed;
    });
  if (bench.baseline)
    return firing;

  auto isWanted = [&](const SubjectStep &step) {
    return !focus.namesAny() || focus.names(step.cause());
  };
  bool wantsPass = llvm::any_of(firing.steps, [&](const SubjectStep &step) {
    return step.kind == Kind::Pass && isWanted(step);
  });
  bool hasPatterns = !patternsAmong(firing.steps).empty();
  for (const SubjectStep &step : firing.steps)
    if (step.kind == Kind::Pass
            ? isWanted(step) && (!hasPatterns || step.cause() == followed)
            : isWanted(step) || (wantsPass && step.kind == Kind::Pattern))
      firing.causes.insert(step.cause());
  return firing;
}

/// Each op with ever more rows of its producers, the smallest groups first.
static std::vector<OpGroup> conesAmong(ArrayRef<Operation *> ops,
                                       size_t mostOps) {
  DenseMap<Operation *, size_t> order;
  for (auto [index, op] : llvm::enumerate(ops))
    order[op] = index;
  std::vector<OpGroup> cones;
  for (Operation *root : llvm::make_filter_range(ops, canStandAlone)) {
    SetVector<Operation *> cone;
    cone.insert(root);
    for (size_t done = 0; done < cone.size() && cone.size() <= mostOps;) {
      std::ranges::sort(cones.emplace_back(cone.begin(), cone.end()), {},
                        [&](Operation *op) { return order.lookup(op); });
      for (size_t end = cone.size(); done < end; ++done)
        cone.insert_range(producersOf(cone[done]));
    }
  }
  std::ranges::sort(cones, {}, [&](const OpGroup &cone) {
    return std::pair(cone.size(), order.lookup(cone.back()));
  });
  return cones;
}

std::vector<Lead> leadsIn(ModuleOp test, const Bench &bench,
                          const Focus &focus) {
  constexpr size_t fewOps = 8, mostCones = 2048, mostForCause = 16;
  std::set<std::string> causes = fire(test, bench, focus).causes;
  SmallVector<Operation *> ops = computingOps(entryOf(test));
  std::vector<OpGroup> cones;
  // Nothing says which values a part may be given where the whole has a range.
  if (!causes.empty() && ops.size() > 1 &&
      !generators::hasRanges(entryOf(test)))
    cones = conesAmong(ops, std::min(fewOps, ops.size() - 1));
  cones.resize(std::min(cones.size(), mostCones));

  std::vector<OwnedCase> parts(cones.size());
  std::vector<std::set<std::string>> fired(cones.size());
  forEachInTurn(cones.size(), [&](size_t index) {
    parts[index] = isolate(cones[index], {}, [](Value) { return false; });
    if (!findInvalidity(*parts[index]))
      fired[index] = fire(*parts[index], bench, focus).causes;
  });

  std::vector<Lead> leads;
  for (const std::string &cause : causes) {
    SmallVector<const OpGroup *> kept;
    for (auto [cone, part, own] : llvm::zip_equal(cones, parts, fired)) {
      auto isWithin = [&](const OpGroup *smaller) {
        return llvm::all_of(*smaller, [&](Operation *op) {
          return llvm::is_contained(cone, op);
        });
      };
      if (own.contains(cause) && kept.size() < mostForCause &&
          llvm::none_of(kept, isWithin)) {
        kept.push_back(&cone);
        leads.push_back(Lead::of(cause, *part));
      }
    }
    if (kept.empty() || ops.size() <= fewOps)
      leads.push_back(Lead::of(cause, test));
  }
  return leads;
}

} // namespace foldcheck::harness
