// A library from a later release, of which only the version may be read.

#include <foldcheck/harness/Extension.h>

extern "C" const foldcheck::SemanticsPlugin foldcheckSemanticsPlugin = {
    foldcheck::SemanticsPlugin::currentVersion + 1, nullptr};
