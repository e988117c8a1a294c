#include "Settings.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace foldcheck::generators {

static int64_t varyNumber(int64_t number, Choices &choices) {
  // Such a number marks a dynamic entry, and a step from it could overflow.
  if (number < INT32_MIN / 2 || number > INT32_MAX / 2)
    return number;
  return choices.pick<int64_t>({number + 1, number + 1, number - 1, number - 1,
                                2 * number, -number, choices.between(-1, 8)});
}

/// Reorders the entries, repeats or drops one, or changes one.
template <typename Entry, typename Vary>
static SmallVector<Entry> varyList(ArrayRef<Entry> list, Choices &choices,
                                   Vary vary) {
  SmallVector<Entry> entries(list);
  if (entries.empty())
    return entries;
  size_t place = choices.below(list.size()), other = choices.below(list.size());
  switch (choices.below(list.size() > 1 ? 10 : 6)) {
  case 0:
    entries.erase(entries.begin() + place);
    break;
  case 1:
    entries.insert(entries.begin() + other, vary(list[place]));
    break;
  case 6:
    entries[place] = list[other];
    break;
  case 7:
  case 8:
    std::swap(entries[place], entries[(place + 1) % list.size()]);
    break;
  case 9:
    choices.shuffle(entries);
    break;
  default:
    entries[place] = vary(list[place]);
  }
  return entries;
}

static AffineExpr varyExpression(AffineExpr expression, unsigned dimensions,
                                 unsigned symbols, Choices &choices) {
  using enum AffineExprKind;
  MLIRContext *context = expression.getContext();
  auto number = [&](int64_t value) {
    return getAffineConstantExpr(value, context);
  };
  auto anyLeaf = [&] {
    unsigned place = choices.below(dimensions + symbols + 1);
    return place < dimensions ? getAffineDimExpr(place, context)
           : place < dimensions + symbols
               ? getAffineSymbolExpr(place - dimensions, context)
               : number(choices.between(-1, 2));
  };
  auto joined = [&](AffineExprKind kind, AffineExpr left, AffineExpr right) {
    // No parser reads a product of dimensions, or a division by one.
    bool isAffine = kind == Add || right.isSymbolicOrConstant() ||
                    (kind == Mul && left.isSymbolicOrConstant());
    return isAffine ? getAffineBinaryOpExpr(kind, left, right) : expression;
  };
  AffineExprKind anyKind = choices.pick({Add, Mul, Mod, FloorDiv, CeilDiv});
  if (choices.below(6) == 0)
    return joined(anyKind, expression,
                  choices.below(3) ? number(choices.pick({-1, 2, 2, 3, 4}))
                                   : anyLeaf());
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return choices.below(6) ? number(varyNumber(constant.getValue(), choices))
                            : anyLeaf();
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (!binary)
    return anyLeaf();
  std::array sides = {binary.getLHS(), binary.getRHS()};
  if (choices.below(2))
    return choices.below(6) ? joined(anyKind, sides[0], sides[1]) : sides[0];
  // Constants stand on the right.
  AffineExpr &side =
      sides[isa<AffineBinaryOpExpr>(sides[0]) ? choices.below(2)
                                              : choices.below(4) > 0];
  side = varyExpression(side, dimensions, symbols, choices);
  return joined(binary.getKind(), sides[0], sides[1]);
}

static Attribute varyMap(AffineMap map, Choices &choices) {
  unsigned dimensions = map.getNumDims(), symbols = map.getNumSymbols();
  auto vary = [&](AffineExpr result) {
    return varyExpression(result, dimensions, symbols, choices);
  };
  SmallVector<AffineExpr> results(map.getResults());
  // A map that computes has more to it than the order of its results.
  if (!results.empty() && !map.isProjectedPermutation() && choices.below(3)) {
    AffineExpr &result = results[choices.below(results.size())];
    result = vary(result);
  } else {
    results = varyList(map.getResults(), choices, vary);
  }
  return AffineMapAttr::get(
      AffineMap::get(dimensions, symbols, results, map.getContext()));
}

static Attribute varySet(IntegerSet set, Choices &choices) {
  SmallVector<AffineExpr> constraints(set.getConstraints());
  SmallVector<bool> areEqualities(set.getEqFlags());
  size_t place = choices.below(constraints.size());
  if (choices.below(4) == 0)
    areEqualities[place] = !areEqualities[place];
  else
    constraints[place] = varyExpression(constraints[place], set.getNumDims(),
                                        set.getNumSymbols(), choices);
  return IntegerSetAttr::get(IntegerSet::get(
      set.getNumDims(), set.getNumSymbols(), constraints, areEqualities));
}

Attribute varySetting(Attribute setting, Choices &choices) {
  return llvm::TypeSwitch<Attribute, Attribute>(setting)
      .Case([&](IntegerAttr number) {
        APInt bits = number.getValue();
        if (bits.getBitWidth() < 8 || bits.getBitWidth() > 64)
          return IntegerAttr::get(number.getType(),
                                  choices.below(2) ? bits + 1 : bits - 1);
        bits = varyNumber(bits.getSExtValue(), choices);
        return IntegerAttr::get(number.getType(), bits);
      })
      .Case<DenseI32ArrayAttr, DenseI64ArrayAttr>([&](auto list) {
        auto vary = [&](auto entry) {
          return static_cast<decltype(entry)>(varyNumber(entry, choices));
        };
        return decltype(list)::get(list.getContext(),
                                   varyList(list.asArrayRef(), choices, vary));
      })
      .Case([&](ArrayAttr list) {
        auto vary = [&](Attribute entry) {
          return varySetting(entry, choices);
        };
        return ArrayAttr::get(list.getContext(),
                              varyList(list.getValue(), choices, vary));
      })
      .Case([&](AffineMapAttr map) { return varyMap(map.getValue(), choices); })
      .Case(
          [&](IntegerSetAttr set) { return varySet(set.getValue(), choices); })
      .Default(setting);
}

} // namespace foldcheck::generators
