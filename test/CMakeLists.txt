add_subdirectory(folders)
add_subdirectory(oracle)
add_subdirectory(generators)
add_subdirectory(harness)
