// SPIR-V's comparisons, for their meanings and their formulas.

#ifndef FOLDCHECK_ORACLE_OPS_SPIRV_COMPARISONS_H
#define FOLDCHECK_ORACLE_OPS_SPIRV_COMPARISONS_H

#include <utility>

namespace foldcheck::oracle {

/// Each op, and its predicate for compareIntegers.
inline constexpr std::pair<const char *, const char *> spirvComparisons[] = {
    {"IEqual", "eq"},        {"INotEqual", "ne"},
    {"LogicalEqual", "eq"},  {"LogicalNotEqual", "ne"},
    {"SLessThan", "slt"},    {"SLessThanEqual", "sle"},
    {"SGreaterThan", "sgt"}, {"SGreaterThanEqual", "sge"},
    {"ULessThan", "ult"},    {"ULessThanEqual", "ule"},
    {"UGreaterThan", "ugt"}, {"UGreaterThanEqual", "uge"}};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_SPIRV_COMPARISONS_H
