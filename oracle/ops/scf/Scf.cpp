// Structured branches and loops.

#include "../../ControlFlow.h"
#include "../../Loops.h"
#include "../../Moves.h"
#include "../../Registry.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace foldcheck::oracle {

static void runOnce(Evaluation &e) {
  e.results = e.runRegion(e.op->getRegion(0), {});
}

static void chooseCase(Evaluation &e) {
  auto op = cast<scf::IndexSwitchOp>(e.op);
  Wide selector = e.parameter(0, "a switch's argument");
  if (e.stopped())
    return;
  ArrayRef<int64_t> cases = op.getCases();
  // At 32 bits a case is truncated, as a constant is.
  const int64_t *found = llvm::find_if(cases, [&](int64_t value) {
    return llvm::SignExtend64(value, e.operands[0].type().width) == selector;
  });
  e.results = e.runRegion(found == cases.end()
                              ? op.getDefaultRegion()
                              : op.getCaseRegions()[found - cases.begin()],
                          {});
}

static void countedLoop(Evaluation &e) {
  auto op = cast<scf::ForOp>(e.op);
  ElementType type = e.operands[0].type();
  auto bound = [&](unsigned index) -> Wide {
    Element element = e.operands[index][0];
    e.decides(element, "a loop bound");
    if (op.getUnsignedCmp())
      return element.bits;
    return llvm::SignExtend64(element.bits, type.width);
  };
  Wide begin = bound(0), end = bound(1);
  // unsignedCmp governs the bounds alone, as in MLIR's constantTripCount.
  Wide step = llvm::SignExtend64(static_cast<uint64_t>(bound(2)), type.width);
  runCountedLoop(e, {begin, end, step, type, op.getUnsignedCmp()},
                 e.operands.drop_front(3));
}

/// The dynamic entries are the op's first operands.
static SmallVector<LoopCounter, 2> countersOf(Evaluation &e,
                                              ArrayRef<int64_t> lower,
                                              ArrayRef<int64_t> upper,
                                              ArrayRef<int64_t> steps) {
  unsigned next = 0;
  Shape begins = withDynamicEntries(e, lower, next, "a loop bound");
  Shape ends = withDynamicEntries(e, upper, next, "a loop bound");
  Shape strides = withDynamicEntries(e, steps, next, "a step");
  SmallVector<LoopCounter, 2> counters;
  for (auto [begin, end, step] : llvm::zip(begins, ends, strides))
    counters.push_back({begin, end, step, indexTypeOf(e)});
  return counters;
}

static void reducingLoop(Evaluation &e) {
  auto op = cast<scf::ParallelOp>(e.op);
  Shape computed(op.getNumLoops(), ShapedType::kDynamic);
  auto update = [&](Tensors &state, Tensors point) {
    for (auto [reduction, sum, value] :
         llvm::zip(op.getBody()->back().getRegions(), state,
                   e.runRegion(op.getRegion(), point)))
      for (Tensor &next : e.runRegion(reduction, {sum, value}))
        sum = std::move(next);
  };
  if (!runParallelLoop(e, countersOf(e, computed, computed, computed),
                       Tensors(e.operands.take_back(op.getNumResults())),
                       update))
    e.excluded("a reduction depends on its order");
}

/// Hands on the shared tensors, with the slices of one thread in them.
static void insertInParallel(Evaluation &e) {
  auto loop = cast<scf::ForallOp>(e.op->getParentOp());
  for (Value shared : loop.getRegionOutArgs())
    e.produce(e.valueOf(shared));
  for (Operation &action : e.op->getRegion(0).front()) {
    auto insertion = dyn_cast<tensor::ParallelInsertSliceOp>(action);
    const Semantics *semantics =
        Registry::instance().find(action.getName().getStringRef());
    if (!insertion) {
      e.unsupported("the op " + action.getName().getStringRef());
      return;
    }
    Tensors operands;
    for (Value operand : action.getOperands())
      operands.push_back(e.valueOf(operand));
    if (e.stopped())
      return;
    Tensor &shared =
        e.results[cast<BlockArgument>(insertion.getDest()).getArgNumber() -
                  loop.getRank()];
    operands[1] = shared;
    Evaluation inserting(e.machine, &action, operands, /*isWide=*/false);
    semantics->meaning(inserting);
    if (inserting.results.empty())
      return inserting.unsupportedTypes();
    shared = inserting.results[0];
  }
}

static void sharingLoop(Evaluation &e) {
  auto op = cast<scf::ForallOp>(e.op);
  auto update = [&](Tensors &state, Tensors arguments) {
    arguments.append(state);
    state = e.runRegion(op.getRegion(), arguments);
  };
  e.require(runParallelLoop(
                e,
                countersOf(e, op.getStaticLowerBound(),
                           op.getStaticUpperBound(), op.getStaticStep()),
                Tensors(e.operands.take_back(op.getNumResults())), update),
            "threads race for an element");
}

static void scfWhile(Evaluation &e) {
  Tensors carried(e.operands);
  while (e.step()) {
    carried = e.runRegion(e.op->getRegion(0), carried);
    bool continues = conditionHolds(e, carried);
    if (e.stopped())
      return;
    carried.erase(carried.begin());
    if (!continues)
      break;
    carried = e.runRegion(e.op->getRegion(1), carried);
  }
  e.results = std::move(carried);
}

void addScfDialect(Registry &ops) {
  ops.load<scf::SCFDialect>(
      {.harmlessPasses = {
           "convert-scf-to-cf", "scf-for-loop-canonicalization",
           "scf-for-loop-peeling", "scf-for-loop-range-folding",
           "scf-for-loop-specialization", "scf-for-to-while",
           "scf-forall-to-for", "scf-forall-to-parallel",
           "scf-parallel-for-to-nested-fors", "scf-parallel-loop-fusion",
           "scf-parallel-loop-specialization",
           "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2}"}});
  ops.add("scf.yield", {.meaning = handOn});
  ops.add("scf.condition", {.meaning = handOn});
  ops.add("scf.if", {.meaning = withComposites(chooseRegion)});
  ops.add("scf.index_switch", {.meaning = withComposites(chooseCase)});
  ops.add("scf.execute_region", {.meaning = withComposites(runOnce)});
  ops.add("scf.for", {.meaning = withComposites(countedLoop)});
  ops.add("scf.while", {.meaning = withComposites(scfWhile)});
  ops.add("scf.parallel", {.meaning = withComposites(reducingLoop)});
  ops.add("scf.reduce",
          {.meaning = handOn, .traits = {.regions = RegionKind::Scalar}});
  ops.add("scf.reduce.return", {.meaning = handOn});
  ops.add("tensor.parallel_insert_slice",
          {.meaning = ops.find("tensor.insert_slice")->meaning});
  ops.add("scf.forall", {.meaning = withComposites(sharingLoop)});
  ops.add(
      "scf.forall.in_parallel",
      {.meaning = insertInParallel, .traits = {.regions = RegionKind::Scalar}});
}

} // namespace foldcheck::oracle
