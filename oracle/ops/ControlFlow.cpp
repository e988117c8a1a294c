// Calls, branches and regions, of func, cf, scf and TOSA.

#include "../Machine.h"
#include "../Registry.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace foldcheck::oracle {

static void handOn(Evaluation &e) { e.results = Tensors(e.operands); }

/// False too when the evaluation stops.
static bool conditionHolds(Evaluation &e, ArrayRef<Tensor> values) {
  if (e.stopped() ||
      !e.require(!values.empty() && values[0].size() == 1 &&
                     values[0].type().isBool(),
                 "the condition is not one boolean") ||
      !e.decides(values[0][0], "a condition"))
    return false;
  return values[0][0].bits;
}

static void callFunction(Evaluation &e) {
  StringRef name = cast<func::CallOp>(e.op).getCallee();
  auto callee = dyn_cast_if_present<func::FuncOp>(e.machine.lookUp(e.op, name));
  if (!callee || callee.isExternal())
    e.unsupported("a call of @" + name + ", which has no body");
  else if (e.machine.step(e.op))
    e.results = e.machine.call(callee, e.operands);
}

static void branchOnCondition(Evaluation &e) {
  size_t trueCount = cast<cf::CondBranchOp>(e.op).getNumTrueOperands();
  bool holds = conditionHolds(e, e.operands);
  e.successor = e.op->getSuccessor(holds ? 0 : 1);
  e.results = Tensors(holds ? e.operands.slice(1, trueCount)
                            : e.operands.drop_front(1 + trueCount));
}

/// Any operands after the condition are the region's arguments.
static void chooseRegion(Evaluation &e) {
  Region &region = e.op->getRegion(conditionHolds(e, e.operands) ? 0 : 1);
  if (!region.empty())
    e.results = e.machine.runRegion(region, e.operands.drop_front());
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
  Wide begin = bound(0), end = bound(1), step = bound(2);
  e.require(step > 0, "the step is not positive");

  Tensors carried(e.operands.drop_front(3));
  for (Wide counter = begin; counter < end && e.machine.step(op);
       counter += step) {
    carried.insert(carried.begin(),
                   Tensor::splat(type, {}, type.fromInteger(counter)));
    carried = e.machine.runRegion(op.getRegion(), carried);
  }
  e.results = std::move(carried);
}

static void scfWhile(Evaluation &e) {
  Tensors carried(e.operands);
  while (e.machine.step(e.op)) {
    carried = e.machine.runRegion(e.op->getRegion(0), carried);
    bool continues = conditionHolds(e, carried);
    if (e.stopped())
      return;
    carried.erase(carried.begin());
    if (!continues)
      break;
    carried = e.machine.runRegion(e.op->getRegion(1), carried);
  }
  e.results = std::move(carried);
}

static void tosaWhile(Evaluation &e) {
  auto haveOneShape = [](const Tensor &a, const Tensor &b) {
    return a.shape() == b.shape();
  };
  Tensors carried(e.operands);
  while (e.machine.step(e.op) &&
         conditionHolds(e, e.machine.runRegion(e.op->getRegion(0), carried))) {
    carried = e.machine.runRegion(e.op->getRegion(1), carried);
    e.require(llvm::equal(carried, e.operands, haveOneShape),
              "the body changes a shape");
  }
  e.results = std::move(carried);
}

void addControlFlowOps(Registry &ops) {
  for (StringRef name :
       {"func.return", "scf.yield", "scf.condition", "tosa.yield"})
    ops.add(name, {.meaning = handOn});
  ops.add("func.call", {.meaning = callFunction});
  ops.add("ub.unreachable", {.meaning = [](Evaluation &e) {
            e.undefined("ub.unreachable is reached");
          }});
  ops.add("cf.br", {.meaning = [](Evaluation &e) {
            e.successor = e.op->getSuccessor(0);
            handOn(e);
          }});
  ops.add("cf.cond_br", {.meaning = branchOnCondition});
  ops.add("scf.if", {.meaning = chooseRegion});
  ops.add("scf.for", {.meaning = countedLoop});
  ops.add("scf.while", {.meaning = scfWhile});

  // The lists may hold any types.
  TypeTable staticShapes(".->.", "i1");
  ops.add("tosa.cond_if",
          {"TOSA 1.0 COND_IF (2.16.1)", staticShapes, chooseRegion});
  ops.add("tosa.while_loop",
          {"TOSA 1.0 WHILE_LOOP (2.16.2)", staticShapes, tosaWhile});
}

} // namespace foldcheck::oracle
