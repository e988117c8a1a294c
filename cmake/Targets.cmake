# Every target has the same options, so that all can share a precompiled header.
# A fused multiply-add would round once where the specifications round twice.
add_compile_options(-Wall -Wextra -Wno-unused-parameter
                    -Wno-missing-field-initializers -fPIC -ffp-contract=off)
# Calls into MLIR are then bound once, and not again in each forked worker.
add_compile_options(-fno-plt)
if(FOLDCHECK_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
if(NOT LLVM_ENABLE_RTTI)
  message(FATAL_ERROR "foldcheck needs an LLVM built with -DLLVM_ENABLE_RTTI=ON")
endif()

# Makes a target that only holds the precompiled form of the given headers.
function(foldcheck_add_precompiled_header name)
  set(source ${PROJECT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${name} OBJECT ${source})
  target_link_libraries(${name} PRIVATE foldcheck-mlir)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

foldcheck_add_precompiled_header(foldcheck-pch
                                 ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)

# Gives a library, program or plugin MLIR and its precompiled header.
function(foldcheck_use_mlir target)
  target_link_libraries(${target} PUBLIC foldcheck-mlir)
  target_precompile_headers(${target} REUSE_FROM foldcheck-pch)
  set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
endfunction()

# Makes the current folder the library foldcheck::<name>. Its headers are
# <foldcheck/name/...> to the targets that link it, and to no others.
function(foldcheck_add_library name)
  set(target foldcheck-${name})
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root}/foldcheck)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/foldcheck/${name}
       SYMBOLIC)
  add_library(${target} STATIC ${ARGN})
  add_library(foldcheck::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  foldcheck_use_mlir(${target})
endfunction()
