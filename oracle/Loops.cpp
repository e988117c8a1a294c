#include "Loops.h"

using namespace mlir;

namespace foldcheck::oracle {

Wide LoopCounter::trips(Evaluation &e) const {
  if (!e.require(step > 0, "the step is not positive") || begin >= end)
    return 0;
  Wide count = (end - begin + step - 1) / step;
  e.require(begin + count * step < Wide{1} << (type.width - !isUnsigned),
            "the counter overflows");
  return count;
}

void runCountedLoop(Evaluation &e, const LoopCounter &counter,
                    ArrayRef<Tensor> initial) {
  Tensors carried(initial);
  for (Wide trip = 0, trips = counter.trips(e); trip < trips && e.step();
       ++trip) {
    carried.insert(carried.begin(), counter.at(trip));
    carried = e.runRegion(e.op->getRegion(0), carried);
  }
  e.results = std::move(carried);
}

bool runParallelLoop(Evaluation &e, ArrayRef<LoopCounter> counters,
                     const Tensors &initial,
                     function_ref<void(Tensors &, Tensors)> update) {
  Shape trips;
  for (const LoopCounter &counter : counters)
    trips.push_back(
        static_cast<int64_t>(std::min<Wide>(counter.trips(e), INT64_MAX)));
  int64_t count = sizeOf(trips);
  auto run = [&](bool isBackward) {
    Tensors state = initial;
    for (int64_t turn = 0; turn < count && e.step(); ++turn) {
      Tensors point;
      for (auto [counter, trip, total] :
           llvm::zip(counters, coordinatesOf(trips, turn), trips))
        point.push_back(counter.at(isBackward ? total - 1 - trip : trip));
      update(state, std::move(point));
    }
    return state;
  };
  e.results = run(/*isBackward=*/false);
  return count < 2 || initial.empty() || run(/*isBackward=*/true) == e.results;
}

} // namespace foldcheck::oracle
