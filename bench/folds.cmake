add_executable(fold-bench FoldBench.cpp)
target_link_libraries(fold-bench PRIVATE foldcheck::folders)
foldcheck_use_mlir(fold-bench)
