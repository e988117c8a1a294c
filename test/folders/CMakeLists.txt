foldcheck_add_lit_suite(folders)

foldcheck_add_test(folders-test
  SOURCES FormatTest.cpp LibraryTest.cpp
  LIBRARIES foldcheck::folders)
set_source_files_properties(LibraryTest.cpp PROPERTIES COMPILE_DEFINITIONS
  FOLD_SUITE_MANUAL="${PROJECT_SOURCE_DIR}/docs/fold-suite.md")
