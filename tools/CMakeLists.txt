add_executable(foldcheck-opt foldcheck-opt.cpp)
target_link_libraries(foldcheck-opt PRIVATE foldcheck::folders)
foldcheck_use_mlir(foldcheck-opt)

file(GLOB commands CONFIGURE_DEPENDS *Command.cpp *Commands.cpp)
add_executable(foldcheck foldcheck.cpp SharedFlags.cpp ${commands})
target_link_libraries(foldcheck PRIVATE foldcheck::stablehlo foldcheck::folders)
foldcheck_use_mlir(foldcheck)

# A library for --load-semantics may call what the tool itself never does.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Exports.list)
target_link_options(foldcheck PRIVATE "LINKER:--dynamic-list=${exports}")
set_target_properties(foldcheck PROPERTIES
  LINK_DEPENDS ${exports}
  LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,foldcheck-oracle,foldcheck-generators")

add_executable(foldcheck::foldcheck ALIAS foldcheck)
add_executable(foldcheck::foldcheck-opt ALIAS foldcheck-opt)
