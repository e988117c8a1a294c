foldcheck_add_library(planted
  Arith.cpp Math.cpp Pass.cpp Site.cpp Sound.cpp TosaElementwise.cpp
  TosaIdentities.cpp TosaTensor.cpp)

add_library(PlantedFaults MODULE Plugin.cpp)
target_link_libraries(PlantedFaults PRIVATE foldcheck::planted)
foldcheck_use_mlir(PlantedFaults)
set_target_properties(PlantedFaults PROPERTIES PREFIX "")
