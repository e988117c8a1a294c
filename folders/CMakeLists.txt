foldcheck_add_library(folders
  CastChains.cpp
  Casts.cpp
  Constant.cpp
  Driver.cpp
  Elementwise.cpp
  Fold.cpp
  Format.cpp
  Identities.cpp
  Pass.cpp
  Reductions.cpp
  Rules.cpp
  Sincos.cpp
  Site.cpp
  Strided.cpp
  TosaElementwise.cpp
  Ttir.cpp)

add_library(FoldExactPlugin MODULE Plugin.cpp)
target_link_libraries(FoldExactPlugin PRIVATE foldcheck::folders)
set_target_properties(FoldExactPlugin PROPERTIES PREFIX "")
foldcheck_use_mlir(FoldExactPlugin)
