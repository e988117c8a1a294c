#include "Relations.h"

#include "../Retyping.h"
#include "Rates.h"

#include <bit>
#include <cmath>

namespace foldcheck::generators {

static uint64_t onesBelow(uint64_t count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

namespace {
/// The numbers that a formula starts from, and the width of its result.
struct Terms {
  uint64_t a, b; ///< Sign-extended.
  uint64_t bits; ///< `a` without that.
  unsigned width;
};

using Computed = std::optional<uint64_t>;

/// A way to get a number from one or two others.
struct Relation {
  size_t formula;
  const RelatedNumber *first, *second;
};
} // namespace

static Computed onlyIf(bool holds, uint64_t value) {
  return holds ? Computed(value) : std::nullopt;
}

/// Those of one number come first.
constexpr size_t simpleIntegerFormulas = 22, simpleFloatFormulas = 7;

static constexpr Computed (*integerFormulas[])(Terms) = {
    [](Terms t) -> Computed { return t.a; },
    [](Terms t) -> Computed { return t.bits; },
    [](Terms t) -> Computed { return -t.a; },
    [](Terms t) -> Computed { return ~t.a; },
    [](Terms t) -> Computed { return t.a + 1; },
    [](Terms t) -> Computed { return t.a - 1; },
    [](Terms t) -> Computed { return 1 - t.a; },
    [](Terms t) -> Computed { return 2 * t.a; },
    [](Terms t) { return onlyIf(t.a % 2 == 0, t.bits / 2); },
    [](Terms t) { return onlyIf(t.a <= t.width, t.width - t.a); },
    [](Terms t) { return onlyIf(t.a < t.width, t.width - 1 - t.a); },
    [](Terms t) { return onlyIf(t.a < t.width, onesBelow(t.a) + 1); },
    [](Terms t) { return onlyIf(t.a <= t.width, onesBelow(t.a)); },
    [](Terms t) { return onlyIf(t.a <= t.width, ~onesBelow(t.a)); },
    [](Terms t) { return onlyIf(t.a <= t.width, onesBelow(t.width - t.a)); },
    [](Terms t) { return onlyIf(t.a <= t.width, ~onesBelow(t.width - t.a)); },
    [](Terms t) { return onlyIf(t.a - 1 < t.width, onesBelow(t.a - 1)); },
    [](Terms t) { return onlyIf(t.a - 1 < t.width, ~onesBelow(t.a - 1)); },
    [](Terms t) { return onlyIf(t.a != 0, std::countr_zero(t.bits)); },
    [](Terms t) -> Computed { return std::popcount(t.bits); },
    [](Terms t) -> Computed { return t.width - std::popcount(t.bits); },
    [](Terms t) -> Computed { return t.width - std::bit_width(t.bits); },

    [](Terms t) -> Computed { return t.a + t.b; },
    [](Terms t) -> Computed { return t.a - t.b; },
    [](Terms t) -> Computed { return t.a * t.b; },
    [](Terms t) { return t.b ? Computed(t.bits / t.b) : std::nullopt; },
    [](Terms t) -> Computed { return t.a & t.b; },
    [](Terms t) -> Computed { return t.a | t.b; },
    [](Terms t) -> Computed { return t.a ^ t.b; },
    [](Terms t) { return onlyIf(t.b < t.width, t.a << t.b % 64); },
    [](Terms t) { return onlyIf(t.b < t.width, t.bits >> t.b % 64); },
    [](Terms t) { return onlyIf(t.b < t.width, onesBelow(t.a) << t.b % 64); },
    [](Terms t) { return onlyIf(t.b <= t.a, onesBelow(t.a - t.b)); },
    [](Terms t) -> Computed { return t.width - t.a - t.b; },
};

static constexpr double (*floatFormulas[])(double, double) = {
    [](double a, double) { return a; },
    [](double a, double) { return -a; },
    [](double a, double) { return 1 / a; },
    [](double a, double) { return a * a; },
    [](double a, double) { return 1 - a; },
    // The ends of an integer of so many bits.
    [](double a, double) { return std::exp2(a - 1) - 1; },
    [](double a, double) { return -std::exp2(a - 1); },

    [](double a, double b) { return a + b; },
    [](double a, double b) { return a - b; },
    [](double a, double b) { return a * b; },
    [](double a, double b) { return a / b; },
};

static double asDouble(ElementType type, Element element) {
  return type.isFloat() ? type.toDouble(element)
                        : static_cast<double>(type.toInteger(element));
}

/// What the relation gives for the old numbers, or for the new.
static std::optional<Element> evaluate(Relation relation, ElementType result,
                                       bool isNew) {
  auto read = [&](const RelatedNumber *number) {
    return isNew ? std::pair(number->newType, *number->newValue)
                 : std::pair(number->type, number->value);
  };
  auto [firstType, first] = read(relation.first);
  auto [secondType, second] = read(relation.second);
  if (result.isFloat())
    return elementNear(
        result, floatFormulas[relation.formula](asDouble(firstType, first),
                                                asDouble(secondType, second)));
  if (firstType.isFloat() || secondType.isFloat())
    return std::nullopt;
  Computed bits = integerFormulas[relation.formula](
      {static_cast<uint64_t>(firstType.toInteger(first)),
       static_cast<uint64_t>(secondType.toInteger(second)), first.bits,
       result.width});
  return bits ? std::optional(result.fromInteger(*bits)) : std::nullopt;
}

using KnownNumbers = llvm::ArrayRef<const RelatedNumber *>;

static llvm::SmallVector<Relation>
relationsFor(ElementType type, KnownNumbers known, bool areSimple) {
  size_t simple = type.isFloat() ? simpleFloatFormulas : simpleIntegerFormulas;
  size_t all =
      type.isFloat() ? std::size(floatFormulas) : std::size(integerFormulas);
  llvm::SmallVector<Relation> relations;
  for (const RelatedNumber *first : known)
    for (const RelatedNumber *second : known)
      if (areSimple == (first == second))
        for (size_t formula = areSimple ? 0 : simple;
             formula < (areSimple ? simple : all); ++formula)
          relations.push_back({formula, first, second});
  return relations;
}

/// For integers that are bound without being fixed: a multiple or a divisor,
/// some of the other's bits or none of them, at the same distance.
static std::optional<Element> followLoosely(const RelatedNumber &number,
                                            const RelatedNumber &other,
                                            Choices &choices) {
  if (number.type.isFloat() || other.type != number.type ||
      other.newValue == other.value)
    return std::nullopt;
  ElementType type = number.newType;
  Wide own = number.type.toInteger(number.value),
       old = other.type.toInteger(other.value),
       now = other.newType.toInteger(*other.newValue),
       any = type.toInteger(drawElement(type, choices));
  llvm::SmallVector<Wide> fitting = {now + own - old};
  if (old != 0 && own % old == 0)
    fitting.append(
        {now * static_cast<int32_t>(own / old), now * choices.between(-3, 8)});
  if (own != 0 && old % own == 0 && old != 0)
    fitting.append({now / (old / own), now & -now});
  if ((own & old) == 0)
    fitting.push_back(any & ~now);
  if ((own & old) == own)
    fitting.push_back(any & now);
  if ((own & old) == old)
    fitting.push_back(any | now);
  return type.fromInteger(choices.pick(fitting));
}

static std::optional<Element> follow(const RelatedNumber &number,
                                     KnownNumbers known, Choices &choices) {
  if (known.empty() || number.type.isFloat() != number.newType.isFloat())
    return std::nullopt;
  bool startsSimple = choices.percent(neighbourRates.simpleRelation);
  for (bool areSimple : {startsSimple, !startsSimple}) {
    llvm::SmallVector<Relation> relations =
        relationsFor(number.type, known, areSimple);
    llvm::erase_if(relations, [&](Relation relation) {
      return evaluate(relation, number.type, /*isNew=*/false) != number.value;
    });
    // Small numbers meet by chance too, so no relation is sure to be meant.
    if (!relations.empty() && choices.percent(neighbourRates.keepsRelation))
      return evaluate(choices.pick(relations), number.newType, /*isNew=*/true);
  }
  return choices.below(2) ? followLoosely(number, *known.back(), choices)
                          : std::nullopt;
}

/// Another number of a kind that this one is of.
static Element drawLike(const RelatedNumber &number, Choices &choices) {
  ElementType type = number.newType;
  if (type.isFloat()) {
    double value = asDouble(number.type, number.value);
    int reach = type.format->bias + static_cast<int>(type.format->fractionBits);
    int exponent = static_cast<int>(
        choices.pick({choices.between(-4, 4), choices.between(-reach, reach),
                      choices.between(-reach, 1 - type.format->bias),
                      int64_t{type.format->bias}}));
    int old = 0;
    return elementNear(
        type,
        choices.pick({-value, value + choices.between(-3, 3),
                      std::ldexp(2 * std::frexp(value, &old), exponent),
                      std::ldexp(2 * std::frexp(value, &old), exponent)}));
  }
  auto drawCount = [&]() -> uint64_t {
    return choices.pick<int64_t>({choices.between(0, type.width - 1),
                                  choices.between(0, type.width - 1),
                                  type.width - 1, type.width / 2});
  };
  uint64_t bits = number.value.bits,
           inverse = ~bits & onesBelow(number.type.width);
  llvm::SmallVector<uint64_t> akin;
  if (std::has_single_bit(bits))
    akin.push_back(uint64_t{1} << drawCount());
  if (std::has_single_bit(bits - 1))
    akin.push_back((uint64_t{1} << drawCount()) + 1);
  if (llvm::isMask_64(bits))
    akin.push_back(onesBelow(drawCount() + 1));
  if (llvm::isMask_64(inverse))
    akin.push_back(~onesBelow(drawCount()));
  if (llvm::isShiftedMask_64(bits))
    akin.push_back(onesBelow(drawCount() + 1) << drawCount());
  if (bits <= number.type.width || akin.empty())
    akin.push_back(drawCount());
  return type.fromInteger(choices.pick(akin));
}

static Element drawFresh(const RelatedNumber &number, KnownNumbers known,
                         Choices &choices) {
  ElementType type = number.newType;
  Element same = counterpartOf(number.value, number.type, type);
  switch (choices.below(10)) {
  case 0:
    return nudge(type, same, choices.pick({1, -1, 2, -2}));
  case 1:
    return drawRelated(type, same, choices);
  case 2:
    return drawNeutral(type, choices);
  case 3:
    return drawOrdinary(type, choices);
  case 4:
  case 5:
    // A relation that the test lacks may be the one that was forgotten.
    if (llvm::SmallVector<Relation> relations =
            relationsFor(type, known, known.size() < 2 || choices.below(3));
        !relations.empty())
      if (std::optional<Element> related =
              evaluate(choices.pick(relations), type, /*isNew=*/true))
        return nudge(type, *related, choices.pick({0, 0, 1, -1}));
    [[fallthrough]];
  case 6:
    return drawElement(type, choices);
  default:
    return drawLike(number, choices);
  }
}

/// Outside its domain, an op is undefined or not even valid.
static Element intoDomain(const RelatedNumber &number, Element element,
                          Choices &choices) {
  if (!number.newDomain)
    return element;
  double value = asDouble(number.newType, element);
  if (value >= static_cast<double>(number.newDomain->low) &&
      value <= static_cast<double>(number.newDomain->high))
    return element;
  return drawElementAt({.type = number.newType, .domain = number.newDomain}, 0,
                       choices);
}

void carryOver(llvm::MutableArrayRef<RelatedNumber> numbers,
               std::optional<size_t> redrawn, Choices &choices) {
  // Pairs of more would take long to try, and mostly match by chance.
  constexpr size_t mostKnown = 8;
  llvm::SmallVector<const RelatedNumber *> known;
  llvm::SmallVector<RelatedNumber *> open;
  for (RelatedNumber &number : numbers)
    if (number.newValue)
      known.push_back(&number);
    else
      open.push_back(&number);
  choices.shuffle(open);
  // Those before it keep their values, for the fresh one to relate to.
  size_t kept = 0;
  if (redrawn) {
    kept = choices.below(3) ? 0 : choices.below(open.size());
    std::swap(open[kept], *llvm::find(open, &numbers[*redrawn]));
  }
  for (auto [place, number] : llvm::enumerate(open)) {
    KnownNumbers recent = KnownNumbers(known).take_back(mostKnown);
    std::optional<Element> value;
    if (redrawn && place == kept)
      value = drawFresh(*number, recent, choices);
    else if (place >= kept && (value = follow(*number, recent, choices)) &&
             choices.percent(neighbourRates.breaksRelation))
      value = nudge(number->newType, *value, choices.pick({1, -1}));
    if (!value)
      value = place >= kept && choices.percent(neighbourRates.redrawsUnrelated)
                  ? drawFresh(*number, recent, choices)
                  : counterpartOf(number->value, number->type, number->newType);
    number->newValue = intoDomain(*number, *value, choices);
    known.push_back(number);
  }
}

} // namespace foldcheck::generators
