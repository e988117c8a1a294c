file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
foldcheck_add_library(generators ${sources})
target_link_libraries(foldcheck-generators PUBLIC foldcheck::oracle)
