add_executable(foldcheck-opt foldcheck-opt.cpp)
target_link_libraries(foldcheck-opt PRIVATE foldcheck::folders)
foldcheck_use_mlir(foldcheck-opt)

file(GLOB commands CONFIGURE_DEPENDS *Command.cpp *Commands.cpp)
add_executable(foldcheck foldcheck.cpp SharedFlags.cpp ${commands})
target_link_libraries(foldcheck PRIVATE foldcheck::harness foldcheck::folders)
foldcheck_use_mlir(foldcheck)
