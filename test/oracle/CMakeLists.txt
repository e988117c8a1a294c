foldcheck_add_test(oracle-test
  SOURCES FloatFormatTest.cpp InterfaceTest.cpp ValueTable.cpp ValuesTest.cpp
  LIBRARIES foldcheck::oracle)
set_source_files_properties(ValuesTest.cpp PROPERTIES COMPILE_DEFINITIONS
  VALUES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/values")
