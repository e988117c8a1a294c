include(folds.cmake)
add_subdirectory(planted)
