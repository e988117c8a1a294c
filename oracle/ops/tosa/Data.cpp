// TOSA's constants, data nodes and variables.

#include "../../Attributes.h"
#include "../../FreedomRules.h"
#include "Families.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void tosaConstant(Evaluation &e) {
  Tensor stored = readConstant(e, cast<tosa::ConstOp>(e.op).getValues());
  ElementType type = e.declaredResultType();
  if (stored.type() == type || stored.type().isFloat() || type.isFloat() ||
      stored.type().width != type.width)
    return e.produce(std::move(stored));

  // Signless integers may stand for a quantized type's unsigned storage.
  Tensor result = Tensor::splat(type, stored.shape(), stored[0]);
  if (!stored.isSplat())
    llvm::copy(stored.mutableElements(), result.mutableElements().begin());
  e.produce(std::move(result));
}

static void shapeConstant(Evaluation &e) {
  auto op = cast<tosa::ConstShapeOp>(e.op);
  // The verifier lets an empty shape be written with one element.
  if (cast<tosa::shapeType>(op.getType()).getRank() == 0)
    return e.produce(Tensor::dense(e.resultType(), {0}));
  e.produce(readConstant(e, op.getValues()));
}

static ConstantFor whoTakesTosaConst(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || llvm::is_contained(tensor.getShape(), 0) ||
      tensor.getElementType().isIndex() ||
      tensor.getElementType().isSignedInteger())
    return ConstantFor::Nobody;
  return isa<quant::QuantizedType>(tensor.getElementType())
             ? ConstantFor::Everybody
             : ConstantFor::OwnDialect;
}

static ConstantFor whoTakesConstShape(Type type) {
  return isa<tosa::shapeType>(type) ? ConstantFor::Everybody
                                    : ConstantFor::Nobody;
}

template <typename Op, typename Values>
static OpTraits tosaConstantTraits(ConstantFor (*chosenFor)(Type)) {
  auto build = [](OpBuilder &builder, Location location, TypedAttr value,
                  Type type) -> Value {
    return Op::create(builder, location, type, cast<Values>(value));
  };
  return {.constant = {
              {.attribute = "values", .chosenFor = chosenFor, .build = build}}};
}

static tosa::VariableOp variableNamed(Evaluation &e, StringRef name) {
  auto variable = dyn_cast_if_present<tosa::VariableOp>(e.lookUp(name));
  e.require(variable, "the variable is not declared");
  return variable;
}

static void readVariable(Evaluation &e) {
  auto variable = variableNamed(e, cast<tosa::VariableReadOp>(e.op).getName());
  if (!variable)
    return;
  const std::optional<Tensor> &value = e.variable(variable);
  if (e.require(value.has_value(), "the variable has not been written"))
    e.produce(*value);
}

static void writeVariable(Evaluation &e) {
  auto variable = variableNamed(e, cast<tosa::VariableWriteOp>(e.op).getName());
  if (!variable)
    return;
  Tensor value = e.carry(e.operands[0], e.declaredOperandType(0));
  if (e.require(conformsTo(value, tosa::getVariableType(variable)),
                "the value does not have the variable's shape and type"))
    e.variable(variable) = std::move(value);
}

void addTosaDataOps(Registry &ops) {
  StringRef everyType =
      "i1 | i4 | i8 | i16 | i32 | i48 | f8E4M3FN | f8E5M2 | f16 | bf16 | f32";
  ops.add("tosa.const",
          {"TOSA 1.0 CONST (2.14.1)",
           {"->0", everyType},
           tosaConstant,
           exactOrFlushed(),
           tosaConstantTraits<tosa::ConstOp, ElementsAttr>(whoTakesTosaConst)});
  ops.add("tosa.identity", {"TOSA 1.0 IDENTITY (2.14.2)",
                            {"0->0", everyType},
                            [](Evaluation &e) { e.produce(e.movedOperand(0)); },
                            exactOrFlushed()});
  ops.add(
      "tosa.const_shape",
      {.source = "TOSA 1.0 CONST_SHAPE (2.18.1)",
       .meaning = shapeConstant,
       .traits = tosaConstantTraits<tosa::ConstShapeOp, DenseIntElementsAttr>(
           whoTakesConstShape)});

  StringRef variableTypes = "i8 | f16 | f32";
  ops.add("tosa.variable",
          {.source = "TOSA 1.0 VARIABLE (2.17.1)",
           .meaning = [](Evaluation &e) { e.variable(e.op); }});
  ops.add("tosa.variable_write", {"TOSA 1.0 VARIABLE_WRITE (2.17.2)",
                                  {"0->", variableTypes},
                                  writeVariable,
                                  nullptr,
                                  {.variableAttribute = "name"}});
  ops.add("tosa.variable_read", {"TOSA 1.0 VARIABLE_READ (2.17.3)",
                                 {"->0", variableTypes},
                                 readVariable,
                                 nullptr,
                                 {.variableAttribute = "name"}});
}

} // namespace foldcheck::oracle
