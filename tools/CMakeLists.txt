add_executable(foldcheck-opt foldcheck-opt.cpp)
target_link_libraries(foldcheck-opt PRIVATE foldcheck::folders)
foldcheck_use_mlir(foldcheck-opt)

add_executable(foldcheck foldcheck.cpp Options.cpp)
target_link_libraries(foldcheck PRIVATE foldcheck::harness foldcheck::folders)
foldcheck_use_mlir(foldcheck)
