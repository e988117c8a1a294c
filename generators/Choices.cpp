#include "Choices.h"

#include <numeric>

namespace foldcheck::generators {

static constexpr uint64_t goldenRatio = 0x9e3779b97f4a7c15;

/// The output function of SplitMix64.
static uint64_t scramble(uint64_t word) {
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

uint64_t mix(uint64_t first, uint64_t second) {
  return scramble(scramble(first + goldenRatio) + second);
}

Choices::Choices(uint64_t seed) : state(scramble(seed)) {}

Choices Choices::fromTape(llvm::ArrayRef<uint64_t> tape) {
  Choices choices(0);
  choices.isTape = true;
  choices.tape = tape;
  return choices;
}

uint64_t Choices::bits() {
  if (!isTape)
    return scramble(state += goldenRatio);
  return tape.empty() ? 0 : tape.consume_front();
}

uint64_t Choices::below(uint64_t bound) {
  uint64_t word = bits();
  return bound == 0 ? 0 : word % bound;
}

int64_t Choices::between(int64_t low, int64_t high) {
  uint64_t span = static_cast<uint64_t>(high) - static_cast<uint64_t>(low) + 1;
  return static_cast<int64_t>(low + (span == 0 ? bits() : below(span)));
}

bool Choices::percent(unsigned chance) {
  if (isTape && tape.empty())
    return false;
  return bits() % 100 + chance >= 100;
}

unsigned Choices::weighted(llvm::ArrayRef<unsigned> weights) {
  uint64_t rest = below(std::accumulate(weights.begin(), weights.end(), 0U));
  unsigned index = 0;
  while (rest >= weights[index])
    rest -= weights[index++];
  return index;
}

} // namespace foldcheck::generators
