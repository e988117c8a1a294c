#include "Description.h"

#include "../ir/Operands.h"
#include "Signature.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace foldcheck::harness {

constexpr int64_t elementsShown = 8;

std::string formatTensor(const Tensor &tensor, int64_t mostElements,
                         bool withBits) {
  auto format = [&](int64_t index) {
    return withBits ? tensor.type().formatWithBits(tensor[index])
                    : tensor.type().formatValue(tensor[index]);
  };
  if (tensor.isAggregate()) {
    SmallVector<std::string> members;
    for (const Tensor &member : tensor.members())
      members.push_back(formatTensor(member, mostElements, withBits));
    return "{" + llvm::join(members, ", ") + "}";
  }
  if (tensor.size() == 0)
    return "[]";
  if (tensor.isSplat() && tensor.size() > std::min(mostElements, elementsShown))
    return formatv("[{0} x {1}]", format(0), tensor.size());
  std::string text;
  size_t depth = 0;
  for (int64_t index = 0; index < tensor.size(); ++index) {
    if (index == mostElements)
      return text + formatv(", ... {0} more", tensor.size() - index).str() +
             std::string(depth, ']');
    // One row starts for each trailing coordinate that is zero.
    size_t rows = 0;
    int64_t stride = 1;
    for (int64_t size : llvm::reverse(tensor.shape()))
      rows += index % (stride *= size) == 0;
    if (index > 0)
      text += std::string(rows, ']') + ", ";
    text += std::string(rows, '[') + format(index);
    depth = tensor.rank();
  }
  return text + std::string(depth, ']');
}

static std::string elementTypesOf(ValueRange values) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::interleaveComma(values, stream, [&](Value value) {
    stream << getElementTypeOrSelf(value.getType());
  });
  return text;
}

static std::string headlineOf(Operation *op, const Judgement &judgement) {
  auto function = dyn_cast<func::FuncOp>(op);
  std::string name = function ? "@" + function.getSymName().str()
                              : op->getName().getStringRef().str();
  if (op->getNumResults())
    name += formatv(" ({0}) -> {1}", elementTypesOf(dataOperands(op)),
                    elementTypesOf(op->getResults()));
  switch (judgement.verdict) {
  case Verdict::Crash:
    return "crash on " + name;
  case Verdict::Timeout:
    return "timeout on " + name;
  case Verdict::InvalidIr:
    return "invalid IR from " + name;
  case Verdict::Permitted:
    return "inexact fold of " + name + ", permitted by " + judgement.reason;
  case Verdict::Inconclusive:
    return "unexplained difference in the fold of " + name;
  default:
    return "wrong fold of " + name;
  }
}

static std::string formatIndices(ArrayRef<int64_t> indices) {
  return formatv("[{0}]", llvm::make_range(indices.begin(), indices.end()));
}

/// The element of `operand` that an elementwise op reads at `coordinates`.
static std::optional<oracle::Element> laneOf(const Tensor &operand,
                                             ArrayRef<int64_t> coordinates) {
  if (operand.size() == 1)
    return operand[0];
  if (operand.shape().size() != coordinates.size())
    return std::nullopt;
  int64_t index = 0;
  for (auto [size, coordinate] : llvm::zip(operand.shape(), coordinates))
    index = index * size + (size == 1 ? 0 : coordinate);
  return index < operand.size() ? std::optional(operand[index]) : std::nullopt;
}

static std::string describeOperands(Operation *op, const Trace &trace,
                                    ArrayRef<int64_t> coordinates) {
  SmallVector<std::string> operands;
  for (OpOperand &operand : op->getOpOperands()) {
    const Tensor *value = trace.valueOf(operand.get());
    if (!value)
      return "";
    std::optional<oracle::Element> lane;
    if (oracle::isLanewise(op) && !oracle::hasComposites(op))
      lane = laneOf(*value, coordinates);
    const oracle::Parameter *parameter = oracle::parameterOf(operand);
    operands.push_back((parameter ? parameter->name + " " : "") +
                       (lane ? value->type().formatValue(*lane)
                             : formatTensor(*value, elementsShown)));
  }
  return (coordinates.empty() ? "" : formatIndices(coordinates) + ": ") +
         llvm::join(operands, ", ");
}

static std::string describeInputs(ArrayRef<Tensor> inputs) {
  SmallVector<std::string> parts;
  for (auto [index, input] : llvm::enumerate(inputs.take_front(elementsShown)))
    parts.push_back(
        formatv("%arg{0} = {1}", index, formatTensor(input, elementsShown)));
  return llvm::join(parts, ", ");
}

/// A variable, which follows the entry's results, gets a number and no type.
static oracle::FlatType placeOfResult(ModuleOp module, unsigned result) {
  TypeRange types = entryOf(module).getResultTypes();
  SmallVector<oracle::FlatType> flat = oracle::flatTypesOf(types);
  if (result < flat.size())
    return flat[result];
  return {{}, {static_cast<unsigned>(result - flat.size() + types.size())}};
}

Description describe(ModuleOp module, const Judgement &judgement,
                     const oracle::Limits &limits) {
  Operation *op = blamedOp(module, judgement);
  Description description{headlineOf(op, judgement)};
  auto add = [&](StringRef label, std::string text) {
    if (!text.empty())
      description.details.emplace_back(label, std::move(text));
  };
  std::vector<std::string> ops = opNamesOf(module);
  if (ops.size() > 1 && ops.size() <= static_cast<size_t>(elementsShown))
    add("ops", llvm::join(ops, ", "));
  if (!judgement.mismatch) {
    add("cause", judgement.reason);
    return description;
  }

  oracle::Limits failing = limits;
  failing.indexWidth = judgement.indexWidth;
  if (failing.indexWidth != 64)
    add("index", std::to_string(failing.indexWidth) + " bits");
  add("inputs", describeInputs(judgement.inputs));
  const Mismatch &mismatch = *judgement.mismatch;
  std::string rule = isa<func::FuncOp>(op) ? "" : "   " + oracle::ruleOf(op);
  if (mismatch.kind == Mismatch::Kind::Undefined) {
    if (!judgement.expected.empty())
      add("expected",
          formatTensor(judgement.expected[0], elementsShown) + rule);
    add("folded", "undefined: " + judgement.reason);
    return description;
  }
  auto [result, index] = mismatch.first;
  const Tensor &expected = judgement.expected[result];
  const Tensor &actual = judgement.actual[result];
  oracle::FlatType place = placeOfResult(module, result);
  if (judgement.expected.size() > 1)
    add("result", formatv("#{0:$[.]}", llvm::make_range(place.path.begin(),
                                                        place.path.end())));
  if (mismatch.kind == Mismatch::Kind::Shape) {
    add("expected", "shape " + formatIndices(expected.shape()) + rule);
    add("folded", "shape " + formatIndices(actual.shape()));
    return description;
  }
  oracle::Shape coordinates = oracle::coordinatesOf(expected.shape(), index);
  if (place.type && oracle::isComplex(place.type))
    add("part", coordinates.pop_back_val() ? "imaginary" : "real");
  if (op->getNumOperands())
    add("operands",
        describeOperands(op, Trace(module, judgement.inputs, failing),
                         coordinates));
  else if (!coordinates.empty())
    add("element", formatIndices(coordinates));
  add("expected", expected.type().formatWithBits(expected[index]) + rule);
  add("folded", formatv("{0}   {1} of {2} elements differ",
                        actual.type().formatWithBits(actual[index]),
                        mismatch.count, expected.size()));
  return description;
}

std::string detailsText(const Description &description) {
  std::string lines;
  for (const auto &[label, text] : description.details)
    lines += formatv("  {0,-9} {1}\n", label, text);
  return lines;
}

llvm::json::Value toJSON(const Description &description) {
  llvm::json::Array details;
  for (const auto &[label, text] : description.details)
    details.push_back(llvm::json::Array{label, textToJSON(text)});
  return llvm::json::Object{{"headline", textToJSON(description.headline)},
                            {"details", std::move(details)}};
}

bool fromJSON(const llvm::json::Value &value, Description &description,
              llvm::json::Path path) {
  llvm::json::ObjectMapper object(value, path);
  std::vector<std::vector<std::string>> details;
  if (!object || !object.map("headline", description.headline) ||
      !object.map("details", details))
    return false;
  for (const std::vector<std::string> &detail : details) {
    if (detail.size() != 2) {
      path.report("expected a label and a text");
      return false;
    }
    description.details.emplace_back(detail[0], detail[1]);
  }
  return true;
}

} // namespace foldcheck::harness
