// The faults that a user cares about. The others leave the exit code alone.

#ifndef FOLDCHECK_HARNESS_RUN_FOCUS_H
#define FOLDCHECK_HARNESS_RUN_FOCUS_H

#include "Tally.h"

namespace foldcheck::harness {

class Focus {
public:
  /// From the values of --cause, --scope and --ignore.
  static llvm::Expected<Focus> of(std::vector<std::string> causes,
                                  llvm::StringRef scope,
                                  std::vector<std::string> ignored);

  /// The flag that leaves the finding out, if one does.
  std::optional<std::string> whyLeftOut(const Finding &finding) const;
  /// Whether --cause asks for this one.
  bool names(llvm::StringRef cause) const;
  bool namesAny() const { return !causes.empty(); }
  /// From now on, a fold counts only if it has fired in `tally`.
  void leaveOutFoldsBeyond(const Tally &tally);
  /// The values of --cause that nothing judged has matched.
  std::vector<std::string> neverFired(const Tally &tally) const;

private:
  std::vector<std::string> causes, ignored;
  std::optional<std::set<std::string>> countedFolds;
  bool isSpecificationOnly = false;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_RUN_FOCUS_H
