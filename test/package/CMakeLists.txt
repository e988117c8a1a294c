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

foldcheck_add_lit_suite(package)
