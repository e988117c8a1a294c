foldcheck_add_library(oracle
  Attributes.cpp
  Dialects.cpp
  Element.cpp
  Elementwise.cpp
  Evaluation.cpp
  Exact.cpp
  FloatFormat.cpp
  Freedom.cpp
  Interpreter.cpp
  Latitudes.cpp
  Machine.cpp
  Registry.cpp
  Tensor.cpp
  TypeTable.cpp
  ops/ArithCast.cpp
  ops/ArithFloat.cpp
  ops/ArithInteger.cpp
  ops/Constant.cpp
  ops/ControlFlow.cpp
  ops/Conversion.cpp
  ops/DotProduct.cpp
  ops/Math.cpp
  ops/TensorDialect.cpp
  ops/TosaBinary.cpp
  ops/TosaConvolution.cpp
  ops/TosaFourier.cpp
  ops/TosaLayout.cpp
  ops/TosaReduction.cpp
  ops/TosaRescale.cpp
  ops/TosaResize.cpp
  ops/TosaShape.cpp
  ops/TosaUnary.cpp)
target_link_libraries(foldcheck-oracle PRIVATE foldcheck-mpfr)
# Hunts spend their time in calls between these files, which can then be inlined.
set_target_properties(foldcheck-oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
