# ci/package tests the installed tree and the whole example.
foldcheck_add_test(extension-tests SOURCES ExtensionTest.cpp LIBRARIES foldcheck::harness)

function(add_semantics_library name source)
  add_library(${name} MODULE ${source})
  target_link_libraries(${name} PRIVATE foldcheck::headers)
  foldcheck_use_mlir(${name})
  set_target_properties(${name} PROPERTIES PREFIX "")
endfunction()
add_semantics_library(TinySemantics ${PROJECT_SOURCE_DIR}/examples/tiny/Semantics.cpp)
add_semantics_library(ValueSemantics Inputs/ValueSemantics.cpp)
add_semantics_library(LaterSemantics Inputs/LaterSemantics.cpp)

set(tiny ${PROJECT_SOURCE_DIR}/examples/tiny)
add_library(TinyPlugin MODULE ${tiny}/Tiny.cpp ${tiny}/Plugin.cpp)
foreach(part dialect-decls dialect-defs op-decls op-defs)
  add_custom_command(OUTPUT ${part}.inc DEPENDS ${tiny}/Tiny.td
    COMMAND mlir-tblgen --gen-${part} "-I$<JOIN:${MLIR_INCLUDE_DIRS},;-I>"
            ${tiny}/Tiny.td -o ${part}.inc
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND generated ${part}.inc)
endforeach()
add_custom_target(generated-headers DEPENDS ${generated})
add_dependencies(TinyPlugin generated-headers)
target_include_directories(TinyPlugin SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
foldcheck_use_mlir(TinyPlugin)
set_target_properties(TinyPlugin PROPERTIES PREFIX "" UNITY_BUILD ON)

foldcheck_add_lit_suite(package)
