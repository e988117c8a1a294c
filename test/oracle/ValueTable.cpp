#include "ValueTable.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {

/// "2x3xi8" is a tensor. So is "i8" for the dialects that have no scalars.
static std::string expandType(StringRef type, bool hasScalars) {
  if (type.starts_with("tensor<") || type.starts_with("vector<") ||
      type.starts_with("!"))
    return type.str();
  if (llvm::isDigit(type[0]) || type[0] == '?' || type[0] == '*')
    return "tensor<" + type.str() + ">";
  return hasScalars ? type.str() : "tensor<1x" + type.str() + ">";
}

std::string functionOfHeading(StringRef heading) {
  auto [before, resultList] = heading.rsplit(") -> ");
  auto [op, operandList] = before.rsplit(" (");
  auto [name, attributes] = op.split(' ');
  bool hasScalars = !name.starts_with("tosa.") && !name.starts_with("ttir.");

  std::string body;
  std::vector<std::string> arguments, operands, operandTypes, results, types;
  for (StringRef operand : llvm::split(operandList, ", ")) {
    if (operand.empty())
      continue;
    std::string value = "%a" + std::to_string(operands.size());
    operands.push_back(value);
    if (!operand.starts_with("[")) {
      operandTypes.push_back(expandType(operand, hasScalars));
      arguments.push_back(value + ": " + operandTypes.back());
      continue;
    }
    SmallVector<StringRef> sizes;
    llvm::SplitString(operand, sizes, "[ ]");
    operandTypes.push_back(llvm::formatv("!tosa.shape<{0}>", sizes.size()));
    body += llvm::formatv("{0} = tosa.const_shape {{values = dense<[{1}]> : "
                          "tensor<{2}xindex>} : () -> {3}\n",
                          value, llvm::join(sizes, ", "), sizes.size(),
                          operandTypes.back());
  }
  for (StringRef result : llvm::split(resultList, ", ")) {
    results.push_back("%r" + std::to_string(results.size()));
    types.push_back(expandType(result, hasScalars));
  }
  auto list = [](const auto &items) { return llvm::join(items, ", "); };
  return llvm::formatv(
      "func.func @f({0}) -> ({1}) {{\n{2}{3} = \"{4}\"({5}) {6} "
      ": ({7}) -> ({1})\nreturn {3} : {1}\n}",
      list(arguments), list(types), body, list(results), name, list(operands),
      attributes, list(operandTypes));
}

std::vector<Table> readTables(StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file) {
    ADD_FAILURE() << "cannot read " << path.str();
    return {};
  }
  bool holdsPrograms = path.ends_with(".mlir");
  std::vector<Table> tables;
  if (holdsPrograms)
    tables.push_back({1});
  for (llvm::line_iterator it(**file, true, '#'); !it.is_at_eof(); ++it) {
    auto number = static_cast<unsigned>(it.line_number());
    StringRef line = *it;
    if (line.consume_front(holdsPrograms ? "// VALUES:" : "  "))
      tables.back().rows.push_back({number, line.str()});
    else if (!holdsPrograms)
      tables.push_back({number, functionOfHeading(line)});
    else if (line == "// -----")
      tables.push_back({number});
    else
      tables.back().source += line.str() + "\n";
  }
  return tables;
}

Element parseElement(StringRef text, ElementType type) {
  if (text == "poison")
    return Element::poison();
  if (text == "unknown")
    return {0, Element::State::Unknown};
  if (text == "anynan")
    return {parseElement("nan", type).bits, Element::State::AnyNan};
  if (text.consume_front("+-"))
    return {parseElement(text, type).bits, Element::State::AnySign};
  if (text.consume_front("nanbits:"))
    return {parseElement(text, type).bits, Element::State::NanBits};
  if (text == "true" || text == "false")
    return {text == "true"};

  uint64_t bits = 0;
  int64_t integer = 0;
  double real = 0;
  if (!text.getAsInteger(0, bits) &&
      (text.starts_with("0x") || !type.isFloat()))
    return {bits};
  if (!type.isFloat() && !text.getAsInteger(10, integer))
    return type.fromInteger(integer);
  if (type.isFloat() && llvm::to_float(text, real) && type.format->encode(real))
    return {*type.format->encode(real)};
  ADD_FAILURE() << "'" << text.str() << "' is no " << type.str();
  return {};
}

Tensor parseTensor(StringRef text, Type type) {
  Shape shape;
  text = text.trim();
  if (text.consume_front("[")) {
    SmallVector<StringRef> sizes;
    llvm::SplitString(text.split(']').first, sizes, "x");
    for (StringRef size : sizes)
      shape.push_back(std::stoll(size.str()));
    text = text.split(']').second;
  } else if (auto shaped = dyn_cast<ShapedType>(type)) {
    shape = Shape(shaped.getShape());
  } else if (auto tosaShape = dyn_cast<tosa::shapeType>(type)) {
    shape = {tosaShape.getRank()};
  }

  if (isComplex(type))
    shape.push_back(2);

  ElementType element = storedTypeOf(type).value_or(ElementType());
  if (text.consume_front("wide"))
    element = ElementType::ofFormat(FloatFormat::f64());
  SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  if (words.size() == 1)
    return Tensor::splat(element, shape, parseElement(words[0], element));
  Tensor tensor = Tensor::dense(element, shape);
  EXPECT_EQ(std::ssize(words), tensor.size()) << text.str();
  for (auto [word, target] : llvm::zip(words, tensor.mutableElements()))
    target = parseElement(word, element);
  return tensor;
}

Tensors parseTensors(StringRef text, TypeRange types) {
  SmallVector<StringRef> parts;
  text.trim().split(parts, ',', -1, /*KeepEmpty=*/false);
  EXPECT_EQ(parts.size(), types.size());
  Tensors tensors;
  for (auto [part, type] : llvm::zip(parts, types))
    tensors.push_back(parseTensor(part, type));
  return tensors;
}

} // namespace foldcheck::oracle::test
