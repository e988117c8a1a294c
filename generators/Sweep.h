// Cases that together hold every input of an op on narrow types.
//
//     for (const SweepTarget &target : sweepTargets(generator, {}, context))
//       for (SweepForm form : target.forms)
//         for (uint64_t batch = 0; batch < batchCount(target, form); ++batch)
//           SweepCase next = buildSweepCase(generator, target, form, batch,
//           context);

#ifndef FOLDCHECK_GENERATORS_SWEEP_H
#define FOLDCHECK_GENERATORS_SWEEP_H

#include "DataType.h"
#include "Generator.h"

namespace foldcheck::generators {

enum class SweepForm {
  Dense,   ///< Constants of up to 128 elements, a common cap on folding.
  Splats,  ///< One input an op.
  Scalars, ///< The same, without tensors.
  // The rest check identities.
  Argument,      ///< A unary op on an argument.
  ArgumentLeft,  ///< An argument that holds every value, against each splat.
  ArgumentRight, ///< The same, the other way round.
  SameArgument,  ///< One argument as both operands.
  Chained,       ///< A unary op on its own result, or a cast there and back.
};

/// "dense", "argument-left"
llvm::StringRef nameOf(SweepForm form);

struct SweepOptions {
  /// Adds the unary ops and casts of f32, with 2^32 inputs each.
  bool includesF32 = false;
};

/// One op with fixed types and attributes. It belongs to no context.
struct SweepTarget {
  std::string op;
  /// "arith.cmpi (i8, i8) -> i1 {predicate = 2 : i64}"
  std::string description;
  llvm::SmallVector<DataType, 2> operandTypes;
  DataType resultType;
  llvm::SmallVector<SweepForm> forms;
  /// Which setting of the attributes that have few, and which sample of those
  /// that have many, such as a clamp's bounds or a zero point.
  uint64_t variant = 0;
  uint32_t sample = 0;
};

/// The generator's unary elementwise ops and casts of up to 16 bits, and its
/// binary ones of up to 8 bits. The order is the same in every process.
std::vector<SweepTarget> sweepTargets(const Generator &generator,
                                      const SweepOptions &options,
                                      mlir::MLIRContext &context);

uint64_t inputCount(const SweepTarget &target, SweepForm form);
/// How many inputs make a case of a good size.
uint64_t batchSize(const SweepTarget &target, SweepForm form);
/// The batches of a form share out its inputs, a case's worth each.
uint64_t batchCount(const SweepTarget &target, SweepForm form);

struct SweepCase {
  /// Null if every input was left out. Its arguments are pinned to the inputs,
  /// so it needs no other sets.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// The inputs in the case. With the next two, they add up to those asked for.
  uint64_t included = 0;
  /// Left out, since one would void the whole case.
  uint64_t undefined = 0;
  uint64_t unsupported = 0;

  /// How many of the included inputs reach a result that `folded`, the
  /// subject's output, no longer computes by the same ops. The rest were
  /// declined.
  uint64_t countFolded(mlir::ModuleOp folded) const;

  /// For countFolded: each op of the case.
  struct Part {
    unsigned firstResult;
    uint64_t inputs;
  };
  std::vector<Part> parts;
  std::string op;
  unsigned chainLength = 1;
};

/// The case for the inputs in [begin, end). `form` must be one of the target's.
SweepCase buildSweepCase(const Generator &generator, const SweepTarget &target,
                         SweepForm form, uint64_t begin, uint64_t end,
                         mlir::MLIRContext &context);
SweepCase buildSweepCase(const Generator &generator, const SweepTarget &target,
                         SweepForm form, uint64_t batch,
                         mlir::MLIRContext &context);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_SWEEP_H
