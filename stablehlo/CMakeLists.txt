# As anybody's dialect would, this uses only the installed headers.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(stablehlo ${sources})
target_link_libraries(foldcheck-stablehlo PUBLIC foldcheck::harness)
# Its sources are small beside the headers that they share.
set_target_properties(foldcheck-stablehlo PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
