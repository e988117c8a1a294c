file(GLOB sources CONFIGURE_DEPENDS *Test.cpp)
foldcheck_add_test(harness-tests SOURCES ${sources} LIBRARIES foldcheck::harness)

# Passes that crash, hang and print, as users' passes do.
add_library(UnrulyPasses MODULE Inputs/UnrulyPasses.cpp)
foldcheck_use_mlir(UnrulyPasses)
set_target_properties(UnrulyPasses PROPERTIES PREFIX "")

foldcheck_add_lit_suite(harness)
