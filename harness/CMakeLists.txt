file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/ForkServer\\.cpp$")
foldcheck_add_library(harness ${sources})
target_link_libraries(foldcheck-harness PUBLIC foldcheck-generators foldcheck-oracle)
set_source_files_properties(finding/Export.cpp PROPERTIES COMPILE_DEFINITIONS
                            FOLDCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(foldcheck-harness PRIVATE ${CMAKE_DL_LIBS})

# The harness carries this library in itself, so that no program has to find it.
add_library(foldcheck-fork-server MODULE process/ForkServer.cpp)
set(for_any_tool -fno-sanitize=all -fno-exceptions)
target_compile_options(foldcheck-fork-server PRIVATE ${for_any_tool})
target_link_options(foldcheck-fork-server PRIVATE ${for_any_tool} LINKER:--as-needed)
set(fork_server ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libfoldcheck-fork-server.so)
set_target_properties(foldcheck-fork-server PROPERTIES DEBUG_POSTFIX ""
                      LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_LIBRARY_OUTPUT_DIRECTORY}>)
add_dependencies(foldcheck-harness foldcheck-fork-server)
set_source_files_properties(process/Program.cpp PROPERTIES
  COMPILE_DEFINITIONS FOLDCHECK_FORK_SERVER="${fork_server}"
  OBJECT_DEPENDS ${fork_server})

# For libraries that --load-semantics loads, which take their code from the tool.
add_library(foldcheck-headers INTERFACE)
add_library(foldcheck::headers ALIAS foldcheck-headers)
target_include_directories(foldcheck-headers INTERFACE
  $<BUILD_INTERFACE:$<TARGET_PROPERTY:foldcheck-harness,INTERFACE_INCLUDE_DIRECTORIES>>)
target_compile_features(foldcheck-headers INTERFACE cxx_std_20)
target_compile_options(foldcheck-headers INTERFACE -ffp-contract=off)
target_link_libraries(foldcheck-headers INTERFACE foldcheck-mlir foldcheck-mpfr)
