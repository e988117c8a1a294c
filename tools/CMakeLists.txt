add_executable(foldcheck-opt foldcheck-opt.cpp)
target_link_libraries(foldcheck-opt PRIVATE foldcheck::folders)
foldcheck_use_mlir(foldcheck-opt)
