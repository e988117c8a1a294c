file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(harness ${sources})
target_link_libraries(foldcheck-harness PUBLIC foldcheck-generators foldcheck-oracle)
set_source_files_properties(Export.cpp PROPERTIES COMPILE_DEFINITIONS
                            FOLDCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(foldcheck-harness PRIVATE ${CMAKE_DL_LIBS})
