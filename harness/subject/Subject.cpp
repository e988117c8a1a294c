#include "Subject.h"

#include "../support/Stage.h"

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

SubjectResult SubjectResult::accept(OwnedCase output) {
  StageScope stage(Stage::Output);
  if (std::optional<std::string> invalidity = findInvalidity(*output))
    return fail(Verdict::InvalidIr, *invalidity);
  return {std::move(output)};
}

llvm::Expected<std::unique_ptr<Subject>>
makeSubject(const SubjectSpec &spec, MLIRContext &context,
            const ProcessLimits &limits) {
  if (!spec.tool.empty())
    return makeToolSubject(spec, context, limits);
  for (const std::string &path : spec.plugins) {
    // The loader would search the system's folders for a bare name.
    SmallString<128> absolute(path);
    if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
      return llvm::createFileError(path, error);
    llvm::Expected<PassPlugin> plugin = PassPlugin::load(absolute.c_str());
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  return makePipelineSubject(spec.pipeline, context);
}

} // namespace foldcheck::harness
