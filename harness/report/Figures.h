// The pictures of the report's page.

#ifndef FOLDCHECK_HARNESS_REPORT_FIGURES_H
#define FOLDCHECK_HARNESS_REPORT_FIGURES_H

#include "Digest.h"
#include "Markup.h"

namespace foldcheck::harness::report {

/// Findings and coverage, through the latest night and from night to night.
void drawCharts(Markup &page, const Digest &digest);

/// Ops by types, for each subject.
void drawHeatMaps(Markup &page, const Digest &digest);

extern const llvm::StringLiteral styleSheet;

} // namespace foldcheck::harness::report

#endif // FOLDCHECK_HARNESS_REPORT_FIGURES_H
