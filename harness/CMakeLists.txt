file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(harness ${sources})
target_link_libraries(foldcheck-harness PUBLIC foldcheck-generators foldcheck-oracle)
set_source_files_properties(finding/Export.cpp PROPERTIES COMPILE_DEFINITIONS
                            FOLDCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(foldcheck-harness PRIVATE ${CMAKE_DL_LIBS})

# For libraries that --load-semantics loads, which take their code from the tool.
add_library(foldcheck-headers INTERFACE)
add_library(foldcheck::headers ALIAS foldcheck-headers)
target_include_directories(foldcheck-headers INTERFACE
  $<BUILD_INTERFACE:$<TARGET_PROPERTY:foldcheck-harness,INTERFACE_INCLUDE_DIRECTORIES>>)
target_compile_features(foldcheck-headers INTERFACE cxx_std_20)
target_compile_options(foldcheck-headers INTERFACE -ffp-contract=off)
target_link_libraries(foldcheck-headers INTERFACE foldcheck-mlir foldcheck-mpfr)
