foldcheck_add_test(foldcheck-properties LABEL property
  SOURCES FamilyTest.cpp SuiteTest.cpp
  LIBRARIES foldcheck::harness foldcheck::folders)

foldcheck_add_test(planted-properties LABEL property SOURCES PlantedTest.cpp
                   LIBRARIES foldcheck::harness foldcheck-planted)

# For ci/coverage: the same properties on an instrumented copy of the suite.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT CMAKE_UNITY_BUILD)
  get_target_property(suite foldcheck-folders SOURCES)
  list(FILTER suite INCLUDE REGEX "\\.cpp$")
  list(TRANSFORM suite PREPEND ${PROJECT_SOURCE_DIR}/folders/)
  add_executable(foldcheck-properties-coverage EXCLUDE_FROM_ALL
                 FamilyTest.cpp SuiteTest.cpp ${suite})
  set_source_files_properties(${suite} PROPERTIES COMPILE_OPTIONS
                              "-fprofile-instr-generate;-fcoverage-mapping")
  target_compile_options(foldcheck-properties-coverage PRIVATE -O0)
  target_link_options(foldcheck-properties-coverage PRIVATE -fprofile-instr-generate)
  target_include_directories(foldcheck-properties-coverage PRIVATE
    $<TARGET_PROPERTY:foldcheck-folders,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(foldcheck-properties-coverage PRIVATE
                        foldcheck::harness GTest::gtest_main rapidcheck)
  target_precompile_headers(foldcheck-properties-coverage REUSE_FROM foldcheck-test-pch)
  set_target_properties(foldcheck-properties-coverage PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test/bin)
endif()
