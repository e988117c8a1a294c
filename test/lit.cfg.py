"""lit's configuration. ctest passes the build folder and LLVM's tools."""

import os

import lit.formats

build = lit_config.params["build"]
llvm_tools = lit_config.params["llvm_tools"]

config.name = "foldcheck"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "test", "lit")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(build, "bin"), llvm_tools, os.environ["PATH"]]
)
config.substitutions += [
    ("%lib", os.path.join(build, "lib")),
    ("%root", os.path.dirname(config.test_source_root)),
]
