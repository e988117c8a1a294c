file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(oracle ${sources})
target_link_libraries(foldcheck-oracle PUBLIC foldcheck-mpfr foldcheck-z3)
# Hunts spend their time in calls between these files, which can then be inlined.
set_target_properties(foldcheck-oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP meanings)
# Formulas spend theirs in Z3.
list(FILTER sources INCLUDE REGEX "/smt/[^/]*$|Formulas\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP formulas)
