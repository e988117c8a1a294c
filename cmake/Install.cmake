# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Each of these is a promise, and may include only others of them.
# docs/install.md says which are stable.
set(public_headers
  folders/FoldExact.h
  generators/Choices.h
  generators/DataType.h
  generators/Elements.h
  generators/Generator.h
  generators/Graph.h
  generators/Loops.h
  generators/Policy.h
  generators/RapidCheck.h
  generators/Recipe.h
  generators/Selection.h
  generators/Skeleton.h
  generators/StepBuilder.h
  generators/Values.h
  generators/recipes/Aggregates.h
  generators/recipes/ControlFlow.h
  generators/recipes/Families.h
  generators/recipes/Places.h
  harness/Extension.h
  harness/Property.h
  harness/Tester.h
  oracle/Attributes.h
  oracle/Composite.h
  oracle/ControlFlow.h
  oracle/Dialects.h
  oracle/Element.h
  oracle/Elementwise.h
  oracle/Evaluation.h
  oracle/Exact.h
  oracle/Fastmath.h
  oracle/FloatFormat.h
  oracle/Floats.h
  oracle/Freedom.h
  oracle/FreedomRules.h
  oracle/Integers.h
  oracle/Interpreter.h
  oracle/Latitudes.h
  oracle/Moves.h
  oracle/Outcome.h
  oracle/Semantics.h
  oracle/Tensor.h
  oracle/Traits.h
  stablehlo/Stablehlo.h)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/foldcheck/${folder})
endforeach()
install(FILES fuzz/CaseFuzzer.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/foldcheck/fuzzing)

foreach(name folders oracle generators harness stablehlo fuzzing headers mlir mpfr z3)
  set_target_properties(foldcheck-${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS foldcheck-${name} EXPORT foldcheckTargets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()

# MLIR's libraries may lie off the loader's search path.
set_target_properties(foldcheck foldcheck-opt FoldExactPlugin PROPERTIES
                      INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS foldcheck foldcheck-opt EXPORT foldcheckTargets)
install(TARGETS FoldExactPlugin EXPORT foldcheckTargets
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/foldcheck)

install(FILES tools/completion.bash RENAME foldcheck
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS
        PATTERN build EXCLUDE)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/foldcheck)
configure_package_config_file(cmake/foldcheckConfig.cmake.in foldcheckConfig.cmake
                              INSTALL_DESTINATION ${config_folder})
write_basic_package_version_file(foldcheckConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/foldcheckConfig.cmake
              ${PROJECT_BINARY_DIR}/foldcheckConfigVersion.cmake
        DESTINATION ${config_folder})
install(EXPORT foldcheckTargets NAMESPACE foldcheck:: DESTINATION ${config_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The foldcheck maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Generates TOSA, arith and math programs, runs a pass on them, and reports
each fold that changes a result. Includes a suite of exact folders, and
libraries for testing the folders of other dialects.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # dpkg-shlibdeps finds libLLVM through a link of the -dev package, and skips it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${LLVM_VERSION_MAJOR})
  # The tools run without these. find_package(foldcheck) needs the first four,
  # and the headers for property tests the last two.
  set(llvm ${LLVM_VERSION_MAJOR})
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
         libmlir-${llvm}-dev llvm-${llvm}-dev mlir-${llvm}-tools libmpfr-dev
         libgtest-dev librapidcheck-dev)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "bash-completion, clang-${llvm}, libclang-rt-${llvm}-dev")
  include(CPack)
endif()
