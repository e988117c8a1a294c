# What users wrote against a release, or stored with it, lies under Inputs/COMMIT
# as that commit had it. Those files are never edited.
foldcheck_add_lit_suite(releases)

file(GLOB examples CONFIGURE_DEPENDS Inputs/*/tiny)
foreach(example IN LISTS examples)
  cmake_path(GET example PARENT_PATH folder)
  cmake_path(GET folder FILENAME release)
  add_test(NAME example-of-${release}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build-example ${PROJECT_BINARY_DIR} ${example}
                   -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
                   -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                   "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}")
  set_tests_properties(example-of-${release} PROPERTIES LABELS release)
endforeach()
