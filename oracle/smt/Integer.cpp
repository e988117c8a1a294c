#include "Integer.h"

namespace foldcheck::oracle::smt {

z3::context &context() {
  // Freeing it takes longer than most proofs.
  static auto *only = new z3::context;
  return *only;
}

Bits resized(const Bits &bits, unsigned width) {
  unsigned own = widthOf(bits);
  if (own == width)
    return bits;
  return own > width ? bits.extract(width - 1, 0) : zext(bits, width - own);
}

Bool either(const Bool &a, const Bool &b) {
  if (a.is_false() || b.is_true())
    return b;
  return b.is_false() || a.is_true() ? a : a || b;
}

Bool both(const Bool &a, const Bool &b) {
  if (a.is_true() || b.is_false())
    return b;
  return b.is_true() || a.is_false() ? a : a && b;
}

Bool negation(const Bool &a) {
  return a.is_true() || a.is_false() ? truth(a.is_false()) : !a;
}

z3::expr choose(const Bool &condition, const z3::expr &a, const z3::expr &b) {
  if (condition.is_true() || eq(a, b))
    return a;
  return condition.is_false() ? b : ite(condition, a, b);
}

static Bits fewestBitsOf(Wide value) {
  unsigned width = 1;
  while (value >> (width - 1) != 0 && value >> (width - 1) != -1)
    ++width;
  auto low = static_cast<uint64_t>(value);
  if (width <= 64)
    return constant(low, width);
  return concat(constant(static_cast<uint64_t>(value >> 64), width - 64),
                constant(low, 64));
}

Integer::Integer(Wide value) : bits(fewestBitsOf(value)) {}

Bits Integer::low(unsigned count) const {
  return count > width() ? sext(bits, count - width()) : resized(bits, count);
}

Bool Integer::isWithin(Wide least, Wide most) const {
  return *this >= least && *this <= most;
}

Integer Integer::shiftedLeft(const Integer &amount, unsigned most) const {
  unsigned count = width() + most;
  return ofSigned(shl(low(count), amount.low(count)));
}

Integer Integer::shiftedRight(const Integer &amount) const {
  unsigned count = std::max(width(), amount.width());
  return ofSigned(resized(ashr(low(count), amount.low(count)), width()));
}

static unsigned commonWidth(const Integer &a, const Integer &b) {
  return std::max(a.width(), b.width());
}

Integer operator+(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b) + 1;
  return Integer::ofSigned(a.low(width) + b.low(width));
}

Integer operator-(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b) + 1;
  return Integer::ofSigned(a.low(width) - b.low(width));
}

Integer operator*(const Integer &a, const Integer &b) {
  unsigned width = a.width() + b.width();
  return Integer::ofSigned(a.low(width) * b.low(width));
}

Integer operator/(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b) + 1;
  return Integer::ofSigned(a.low(width) / b.low(width));
}

Integer operator%(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b) + 1;
  return Integer::ofSigned(srem(a.low(width), b.low(width)));
}

Bool operator==(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b);
  return a.low(width) == b.low(width);
}

Bool operator<(const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b);
  return slt(a.low(width), b.low(width));
}

Integer choose(const Bool &condition, const Integer &a, const Integer &b) {
  unsigned width = commonWidth(a, b);
  return Integer::ofSigned(choose(condition, a.low(width), b.low(width)));
}

Integer leadingZeros(const Bits &bits) {
  unsigned width = widthOf(bits);
  Integer count = width;
  for (unsigned bit = 0; bit < width; ++bit)
    count = choose(isSet(bits, bit), Integer(width - 1 - bit), count);
  return count;
}

} // namespace foldcheck::oracle::smt
