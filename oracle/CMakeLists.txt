file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(oracle ${sources})
target_link_libraries(foldcheck-oracle PUBLIC foldcheck-mpfr)
# Hunts spend their time in calls between these files, which can then be inlined.
set_target_properties(foldcheck-oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
