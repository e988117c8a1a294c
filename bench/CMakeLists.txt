include(folds.cmake)
add_subdirectory(planted)
add_subdirectory(patches)
