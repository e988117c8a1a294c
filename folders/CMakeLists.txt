foldcheck_add_library(folders
  CastChains.cpp
  Casts.cpp
  Clamp.cpp
  Constant.cpp
  Convolutions.cpp
  Driver.cpp
  Elementwise.cpp
  Floats.cpp
  Fold.cpp
  Format.cpp
  Fourier.cpp
  Identities.cpp
  Indexing.cpp
  Inexact.cpp
  Integers.cpp
  Layout.cpp
  LayoutIdentities.cpp
  Parameters.cpp
  Pass.cpp
  Pooling.cpp
  Reductions.cpp
  Resize.cpp
  Rules.cpp
  Scaling.cpp
  Selection.cpp
  Shapes.cpp
  Sincos.cpp
  Site.cpp
  Strided.cpp
  TosaElementwise.cpp
  Ttir.cpp
  Window.cpp)

add_library(FoldExactPlugin MODULE Plugin.cpp)
target_link_libraries(FoldExactPlugin PRIVATE foldcheck::folders)
set_target_properties(FoldExactPlugin PROPERTIES PREFIX "")
foldcheck_use_mlir(FoldExactPlugin)
