include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Tiny_Dialect : Dialect {
  let name = "tiny";
  let cppNamespace = "::tiny";
  let hasConstantMaterializer = 1;
}

def Tiny_ConstantOp : Op<Tiny_Dialect, "constant",
    [ConstantLike, Pure, AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs SignlessIntegerLike:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}

class Tiny_BinaryOp<string mnemonic>
    : Op<Tiny_Dialect, mnemonic, [Pure, SameOperandsAndResultType]> {
  let arguments = (ins SignlessIntegerLike:$lhs, SignlessIntegerLike:$rhs);
  let results = (outs SignlessIntegerLike:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Tiny_DistanceOp : Tiny_BinaryOp<"distance"> {
  let summary = "the absolute difference of two unsigned integers";
}

def Tiny_AverageOp : Tiny_BinaryOp<"average"> {
  let summary = "the mean of two unsigned integers, rounded down";
}

def Tiny_LargerOp : Tiny_BinaryOp<"larger"> {
  let summary = "the larger of two unsigned integers";
}

def Tiny_SmallerOp : Tiny_BinaryOp<"smaller"> {
  let summary = "the smaller of two unsigned integers";
}
