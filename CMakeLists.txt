cmake_minimum_required(VERSION 3.25)
# LLVM's package looks for libffi with the C compiler.
project(foldcheck VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Checks MLIR folders against a reference interpreter")

option(FOLDCHECK_BUILD_TESTS "Build the tests, fuzz targets and benchmarks"
       ${PROJECT_IS_TOP_LEVEL})
option(FOLDCHECK_INSTALL "Add rules to install and package" ${PROJECT_IS_TOP_LEVEL})
option(FOLDCHECK_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Dependencies.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Targets.cmake)

add_subdirectory(folders)
add_subdirectory(oracle)
add_subdirectory(generators)
add_subdirectory(harness)
add_subdirectory(stablehlo)
# build/fuzz is the sanitised build, whose tests are not ours.
add_subdirectory(fuzz fuzzing)
add_subdirectory(tools)

if(FOLDCHECK_BUILD_TESTS)
  enable_testing()
  include(cmake/Testing.cmake)
  add_subdirectory(bench)
  add_subdirectory(test)
endif()

# A sanitised library cannot be linked into an ordinary program.
if(FOLDCHECK_INSTALL AND NOT FOLDCHECK_SANITIZE)
  include(cmake/Install.cmake)
endif()
