// Wrong constant folds of TOSA's reductions, windows and layout ops.

#include "Rules.h"

#include <array>

namespace foldcheck::planted {

static Value sumDropsTail(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  if (!input || intWidth(site.result()) != 32)
    return {};
  unsigned axis = cast<tosa::ReduceSumOp>(site.op).getAxis();
  int64_t length = input->shape[axis];
  if (length >= 16 && !site.isMended)
    length -= length % 16;
  return site.generate([&](ArrayRef<int64_t> index) {
    int64_t sum = 0;
    for (Indices at(index); at[axis] < length; ++at[axis]) {
      sum += input->at(at).getSExtValue();
      if (!llvm::isInt<32>(sum))
        return Bits();
    }
    return Bits(APInt(32, sum, /*isSigned=*/true));
  });
}

static Value maxStartsFinite(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  const llvm::fltSemantics *format = floatFormat(site.result());
  if (!input || !format)
    return {};
  unsigned axis = cast<tosa::ReduceMaxOp>(site.op).getAxis();
  return site.generate([&](ArrayRef<int64_t> index) -> Bits {
    APFloat best = site.isMended ? APFloat::getInf(*format, true)
                                 : APFloat::getLargest(*format, true);
    for (Indices at(index); at[axis] < input->shape[axis]; ++at[axis]) {
      APFloat value(*format, input->at(at));
      if (value.isNaN())
        return {};
      if (value > best)
        best = value;
    }
    return best.bitcastToAPInt();
  });
}

static Value argmaxTakesLast(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  if (!input || !isTosaInt(site.operand(0)) || intWidth(site.result()) != 32)
    return {};
  unsigned axis = cast<tosa::ArgMaxOp>(site.op).getAxis();
  return site.generate([&](ArrayRef<int64_t> index) {
    Indices best(index);
    best.insert(best.begin() + axis, 0);
    for (Indices at = best; at[axis] < input->shape[axis]; ++at[axis])
      if (site.isMended ? input->at(at).sgt(input->at(best))
                        : input->at(at).sge(input->at(best)))
        best = at;
    return APInt(32, best[axis]);
  });
}

static bool isInImage(const Constant &image, int64_t y, int64_t x) {
  return y >= 0 && y < image.shape[1] && x >= 0 && x < image.shape[2];
}

static Value poolPadsFromRight(Site &site) {
  auto op = cast<tosa::MaxPool2dOp>(site.op);
  std::optional<Constant> input = Constant::read(op.getInput());
  if (!input || !isTosaInt(op))
    return {};
  int64_t top = op.getPad()[0], left = op.getPad()[site.isMended ? 2 : 3];
  return site.generate([&](ArrayRef<int64_t> out) {
    APInt best = APInt::getSignedMinValue(intWidth(op));
    for (int64_t row = 0; row < op.getKernel()[0]; ++row)
      for (int64_t column = 0; column < op.getKernel()[1]; ++column) {
        int64_t y = out[1] * op.getStride()[0] - top + row;
        int64_t x = out[2] * op.getStride()[1] - left + column;
        if (isInImage(*input, y, x))
          best = llvm::APIntOps::smax(best, input->at({out[0], y, x, out[3]}));
      }
    return best;
  });
}

static Value convOneDilation(Site &site) {
  auto op = cast<tosa::Conv2DOp>(site.op);
  std::optional<Constant> input = Constant::read(op.getInput()),
                          weight = Constant::read(op.getWeight()),
                          bias = Constant::read(op.getBias());
  Bits inputZero = readSplat(op.getInputZp()),
       weightZero = readSplat(op.getWeightZp());
  if (!input || !weight || !bias || !inputZero || !weightZero ||
      intWidth(op.getInput()) != 8 || intWidth(op.getWeight()) != 8 ||
      intWidth(op) != 32)
    return {};
  int64_t dilationY = op.getDilation()[0];
  int64_t dilationX = op.getDilation()[site.isMended ? 1 : 0];
  return site.generate([&](ArrayRef<int64_t> out) {
    int64_t sum = bias->at({out[3]}).getSExtValue();
    for (int64_t row = 0; row < weight->shape[1]; ++row)
      for (int64_t column = 0; column < weight->shape[2]; ++column) {
        int64_t y =
            out[1] * op.getStride()[0] - op.getPad()[0] + row * dilationY;
        int64_t x =
            out[2] * op.getStride()[1] - op.getPad()[2] + column * dilationX;
        if (!isInImage(*input, y, x))
          continue;
        for (int64_t channel = 0; channel < weight->shape[3]; ++channel)
          sum += (input->at({out[0], y, x, channel}).getSExtValue() -
                  inputZero->getSExtValue()) *
                 (weight->at({out[3], row, column, channel}).getSExtValue() -
                  weightZero->getSExtValue());
      }
    return llvm::isInt<32>(sum) ? APInt(32, sum, /*isSigned=*/true) : Bits();
  });
}

static Value reverseCrashesAtRank5(Site &site) {
  std::optional<Constant> input = Constant::read(site.operand(0));
  std::array<int64_t, 4> source{};
  if (!input || (site.isMended && input->shape.size() > source.size()))
    return {};
  size_t axis = cast<tosa::ReverseOp>(site.op).getAxis();
  return site.generate([&](ArrayRef<int64_t> index) {
    for (size_t each = 0; each < index.size(); ++each)
      source.at(each) =
          each == axis ? input->shape[axis] - 1 - index[each] : index[each];
    return input->at(ArrayRef(source).take_front(index.size()));
  });
}

std::vector<Rule> tosaTensorFaults() {
  return {
      {"sum-drops-tail", "tosa.reduce_sum",
       "The path for 16 or more terms has no tail loop", sumDropsTail},
      {"max-starts-finite", "tosa.reduce_max",
       "It starts from the lowest finite value", maxStartsFinite},
      {"argmax-takes-last", "tosa.argmax", "A tie goes to the last index",
       argmaxTakesLast},
      {"pool-pads-from-right", "tosa.max_pool2d",
       "The right padding is read as the left", poolPadsFromRight},
      {"conv-one-dilation", "tosa.conv2d", "The y dilation serves x too",
       convOneDilation},
      {"reverse-crashes-at-rank-5", "tosa.reverse",
       "An index has room for four dimensions", reverseCrashesAtRank5},
  };
}

} // namespace foldcheck::planted
