# Distributions keep MLIR off CMake's search path; llvm-config knows where.
if(NOT MLIR_DIR)
  find_program(FOLDCHECK_LLVM_CONFIG NAMES llvm-config-22 llvm-config)
  if(FOLDCHECK_LLVM_CONFIG)
    execute_process(COMMAND ${FOLDCHECK_LLVM_CONFIG} --prefix
                    OUTPUT_VARIABLE llvm_prefix
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
  endif()
endif()
find_package(MLIR 22.1 REQUIRED CONFIG HINTS ${llvm_prefix})
if(NOT TARGET MLIR OR NOT TARGET LLVM)
  message(FATAL_ERROR "foldcheck needs the shared MLIR and LLVM libraries: "
                      "configure LLVM with -DLLVM_LINK_LLVM_DYLIB=ON")
endif()

# The MLIR target carries no include folders of its own.
add_library(foldcheck-mlir INTERFACE)
target_include_directories(foldcheck-mlir SYSTEM INTERFACE
                           "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS};${MLIR_INCLUDE_DIRS}>")
target_link_libraries(foldcheck-mlir INTERFACE MLIR LLVM)

find_library(FOLDCHECK_MPFR_LIBRARY mpfr REQUIRED)
find_path(FOLDCHECK_MPFR_INCLUDE_DIR mpfr.h REQUIRED)
add_library(foldcheck-mpfr INTERFACE)
target_include_directories(foldcheck-mpfr SYSTEM INTERFACE
                           $<BUILD_INTERFACE:${FOLDCHECK_MPFR_INCLUDE_DIR}>)
target_link_libraries(foldcheck-mpfr INTERFACE
                      $<BUILD_INTERFACE:${FOLDCHECK_MPFR_LIBRARY}>)

find_library(FOLDCHECK_Z3_LIBRARY z3 REQUIRED)
find_path(FOLDCHECK_Z3_INCLUDE_DIR z3++.h REQUIRED)
add_library(foldcheck-z3 INTERFACE)
target_include_directories(foldcheck-z3 SYSTEM INTERFACE
                           $<BUILD_INTERFACE:${FOLDCHECK_Z3_INCLUDE_DIR}>)
target_link_libraries(foldcheck-z3 INTERFACE
                      $<BUILD_INTERFACE:${FOLDCHECK_Z3_LIBRARY}>)
