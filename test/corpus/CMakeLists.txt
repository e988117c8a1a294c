set(corpus ${PROJECT_SOURCE_DIR}/corpus)

# One test a file. A regression passes under the subject that it records.
file(GLOB regressions CONFIGURE_DEPENDS ${corpus}/regressions/*.mlir)
foreach(file IN LISTS regressions)
  cmake_path(GET file STEM LAST_ONLY name)
  add_test(NAME corpus.regression.${name} COMMAND foldcheck replay ${file})
  set_tests_properties(corpus.regression.${name} PROPERTIES LABELS corpus)
endforeach()

foldcheck_add_lit_suite(corpus)
