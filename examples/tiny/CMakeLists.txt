cmake_minimum_required(VERSION 3.25)
project(tiny LANGUAGES C CXX)

set(FOLDCHECK_GIT_URL "" CACHE STRING "Fetch foldcheck from here; empty to use the installed one")
set(FOLDCHECK_GIT_TAG main CACHE STRING "The commit, tag or branch to fetch")
if(FOLDCHECK_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(foldcheck GIT_REPOSITORY ${FOLDCHECK_GIT_URL}
                                 GIT_TAG ${FOLDCHECK_GIT_TAG})
  FetchContent_MakeAvailable(foldcheck)
else()
  find_package(foldcheck 0.1 REQUIRED)
endif()
# Finds the MLIR that foldcheck has found.
find_package(MLIR REQUIRED CONFIG)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED CONFIG)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SHARED_MODULE_PREFIX "")
enable_testing()

# The dialect, and a plugin that holds it.
add_library(tiny OBJECT Tiny.cpp)
foreach(part dialect-decls dialect-defs op-decls op-defs)
  add_custom_command(OUTPUT ${part}.inc DEPENDS Tiny.td
    COMMAND mlir-tblgen --gen-${part} "-I$<JOIN:${MLIR_INCLUDE_DIRS},;-I>"
            ${PROJECT_SOURCE_DIR}/Tiny.td -o ${part}.inc
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(tiny PRIVATE ${PROJECT_BINARY_DIR}/${part}.inc)
endforeach()
target_include_directories(tiny SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS}
                                       PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(tiny PUBLIC MLIR LLVM)
add_library(TinyPlugin MODULE Plugin.cpp)
target_link_libraries(TinyPlugin PRIVATE tiny)

# The ops' definitions, which all three ways of checking share.
add_library(tiny-semantics OBJECT Semantics.cpp)
target_link_libraries(tiny-semantics PUBLIC foldcheck::headers)

# 1. Properties.
add_executable(tiny-properties PropertyTest.cpp)
target_link_libraries(tiny-properties PRIVATE tiny tiny-semantics
                      foldcheck::harness GTest::gtest_main rapidcheck)
add_test(NAME properties COMMAND tiny-properties)

# Adds a test that passes if the command ends with this status and this message.
function(add_expectation name status message)
  add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/expect ${status} ${message} ${ARGN})
endfunction()

# 2. The command line.
add_library(TinySemantics MODULE)
target_link_libraries(TinySemantics PRIVATE tiny-semantics)
set(hunt $<TARGET_FILE:foldcheck::foldcheck> hunt --cases=1000 --pipeline=tiny-fold
         --load-semantics=$<TARGET_FILE:TinySemantics>
         --load-dialect-plugin=$<TARGET_FILE:TinyPlugin>
         --load-pass-plugin=$<TARGET_FILE:TinyPlugin>)
add_expectation(hunt-passes-distance 0 "exact" ${hunt} --ops=tiny.distance)
add_expectation(hunt-catches-average 1 "wrong fold of tiny.average" ${hunt} --ops=tiny)
add_expectation(hunt-catches-average-in-mlir-opt 1 "wrong fold of tiny.average"
                ${hunt} --ops=tiny --stop-at-first --tool=$<TARGET_FILE:mlir-opt>)

# Without any definitions: by the dialect's own lowering, or by aliases.
set(subject --pipeline=tiny-fold --load-dialect-plugin=$<TARGET_FILE:TinyPlugin>
            --load-pass-plugin=$<TARGET_FILE:TinyPlugin>)
set(review $<TARGET_FILE:foldcheck::foldcheck> review ${subject} --lower=tiny-lower --cases=300)
add_expectation(review-passes-distance 0 "exact" ${review} ${PROJECT_SOURCE_DIR}/test/distance.mlir)
add_expectation(review-catches-average 1 "wrong fold of tiny.average"
                ${review} ${PROJECT_SOURCE_DIR}/test/average.mlir)
set(aliased $<TARGET_FILE:foldcheck::foldcheck> hunt ${subject} --cases=1000
            --aliases=${PROJECT_SOURCE_DIR}/tiny.aliases)
add_expectation(aliases-pass-larger 0 "exact" ${aliased} --ops=tiny.larger)
add_expectation(aliases-catch-smaller 1 "wrong fold of tiny.smaller" ${aliased} --ops=tiny)

# 3. A libFuzzer target.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(tiny-fuzzer FuzzTarget.cpp)
  target_link_libraries(tiny-fuzzer PRIVATE tiny tiny-semantics foldcheck::fuzzing)
  target_link_options(tiny-fuzzer PRIVATE -fsanitize=fuzzer)
  set(fuzz $<TARGET_FILE:tiny-fuzzer> -seed=1 -runs=1000)
  add_expectation(fuzzer-passes-distance 0 "checked" env TINY_OPS=tiny.distance ${fuzz})
  # 77 is libFuzzer's status for a crash.
  add_expectation(fuzzer-catches-average 77 "wrong fold of tiny.average" ${fuzz})
endif()
