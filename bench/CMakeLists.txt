include(folds.cmake)
