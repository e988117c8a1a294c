find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED CONFIG)
include(GoogleTest)

foldcheck_add_precompiled_header(foldcheck-test-pch
  ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h <gtest/gtest.h> <rapidcheck.h>)
target_link_libraries(foldcheck-test-pch PRIVATE GTest::gtest rapidcheck)
# Tests spend their time in the libraries; optimising them only slows the build.
target_compile_options(foldcheck-test-pch PRIVATE -O0)

# foldcheck_add_test(name SOURCES ... LIBRARIES ... [LABEL label])
# A GoogleTest program, each of whose tests is a test of ctest.
function(foldcheck_add_test name)
  cmake_parse_arguments(arg "" LABEL "SOURCES;LIBRARIES" ${ARGN})
  if(NOT arg_LABEL)
    set(arg_LABEL unit)
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} foldcheck-mlir
                        GTest::gtest_main rapidcheck)
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM foldcheck-test-pch)
  set_target_properties(${name} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test/bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES LABELS ${arg_LABEL})
endfunction()

# Makes the .mlir and .test files under the current folder one test of ctest.
function(foldcheck_add_lit_suite name)
  add_test(NAME lit.${name}
           COMMAND ${FOLDCHECK_LIT} --succinct --verbose
                   --param build=${PROJECT_BINARY_DIR}
                   --param llvm_tools=${LLVM_TOOLS_BINARY_DIR}
                   ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(lit.${name} PROPERTIES LABELS lit)
endfunction()

find_program(FOLDCHECK_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR}
             NAMES_PER_DIR REQUIRED)
