foldcheck_add_test(oracle-test
  SOURCES ErrorBoundsTest.cpp FloatFormatTest.cpp FormulasTest.cpp FreedomTest.cpp
          GeneratedOps.cpp InterfaceTest.cpp TosaBounds.cpp ValueTable.cpp ValuesTest.cpp
  LIBRARIES foldcheck::generators foldcheck::oracle foldcheck-mpfr)
set_source_files_properties(FormulasTest.cpp ValuesTest.cpp PROPERTIES COMPILE_DEFINITIONS
  VALUES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/values")

foldcheck_add_test(second-opinion-test LABEL second-opinion
  SOURCES CaseOpinionTest.cpp IndexOpinionTest.cpp Jit.cpp LoweringFaults.cpp SecondOpinionTest.cpp
  LIBRARIES foldcheck::generators foldcheck::oracle MLIRExecutionEngine)
set_source_files_properties(Jit.cpp PROPERTIES COMPILE_DEFINITIONS
  MLIR_RUNTIME_LIBRARY="$<TARGET_FILE:mlir_c_runner_utils>")
