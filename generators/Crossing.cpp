// Row (a, b) holds a + c * b in column c, modulo the prime. Two such equations
// have one solution, so two columns hold each pair in exactly one row.

#include "Crossing.h"

#include <algorithm>

namespace foldcheck::generators {

/// The lanes of a group are columns of one row. The next group takes the next
/// row, so a large tensor goes through all rows in one set.
static uint64_t lanesPerGroup(const Crossing &crossing) {
  return std::min<uint64_t>(
      crossing.lanes, std::max(2U, (crossing.levels - 1) / crossing.arguments));
}

/// There are only levels - 1 factors c. More columns take a round for each
/// digit of their number, since any two differ in some digit.
static unsigned roundsFor(uint64_t columns, unsigned levels) {
  unsigned rounds = 1;
  for (uint64_t told = levels - 1; told < columns && levels > 2;
       told *= levels - 1)
    ++rounds;
  return rounds;
}

uint64_t Crossing::setCount() const {
  if (arguments == 1 && lanes == 1)
    return levels;
  uint64_t rounds = roundsFor(arguments * lanesPerGroup(*this), levels);
  // The last rounds have splats, where no lane can mask or undefine another.
  if (lanes > 1)
    rounds += roundsFor(arguments, levels);
  return rounds * levels * levels;
}

unsigned Crossing::levelOf(uint64_t set, unsigned argument,
                           uint64_t lane) const {
  uint64_t rows = uint64_t{levels} * levels, round = set / rows;
  uint64_t width = lanesPerGroup(*this), groups = (lanes + width - 1) / width;
  if (unsigned mixed = roundsFor(arguments * width, levels); round >= mixed) {
    round -= mixed;
    lane = 0;
    groups = 1;
  }
  // With a stride that is a multiple of the prime, a lane would miss rows.
  uint64_t stride = groups + (groups % levels == 0);
  uint64_t row = (set % rows * stride + lane / width) % rows;
  uint64_t column = argument + lane % width * arguments, digit = column;
  for (; round > 0; --round)
    digit /= levels - 1;
  uint64_t a = row / levels + seed % rows / levels, b = row + seed % levels;
  return (a + (1 + digit % (levels - 1)) * b + column / (levels - 1)) % levels;
}

} // namespace foldcheck::generators
