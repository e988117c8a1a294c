#include "Explorer.h"

#include "Graph.h"

namespace foldcheck::generators {

struct Explorer::Impl {
  Choices choices;
};

Explorer::Explorer(const Generator &generator, uint64_t seed,
                   unsigned streamIndex, unsigned streamCount)
    : impl(new Impl{Choices(mix(seed, streamIndex))}) {}
Explorer::~Explorer() = default;

Plan Explorer::next() { return {.seed = impl->choices.bits()}; }
void Explorer::report(const Plan &plan, Feedback feedback, uint64_t rewrite) {}

mlir::OwningOpRef<mlir::ModuleOp> buildCase(const Generator &generator,
                                            const Plan &plan,
                                            mlir::MLIRContext &context) {
  Choices choices(plan.seed);
  return generator.generate(context, choices);
}

} // namespace foldcheck::generators
