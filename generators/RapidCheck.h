// RapidCheck's side of the generators. Header-only, so that only its users need
// RapidCheck.
//
//     std::vector<uint64_t> tape = *generators::tapes();
//     Choices choices = Choices::fromTape(tape);
//     auto module = generator.generate(context, choices);

#ifndef FOLDCHECK_GENERATORS_RAPIDCHECK_H
#define FOLDCHECK_GENERATORS_RAPIDCHECK_H

#include "Choices.h"

#include <rapidcheck.h>

#include <algorithm>
#include <bit>
#include <vector>

namespace foldcheck::generators {

using Tape = std::vector<uint64_t>;

namespace detail {

/// Each shrink goes on from the edit after the one that made it, so one failure
/// tries each edit once at most.
struct ShrinkingTape {
  /// The first word, taken modulo 100, sets the number of ops.
  static constexpr size_t sizeEdits = 10;

  Tape words;
  size_t nextEdit = 0;

  size_t editCount() const {
    return sizeEdits + 2 * std::bit_ceil(words.size()) - 1;
  }

  /// First fewer ops, then zeros over ever shorter stretches, the last first.
  ShrinkingTape edited(size_t edit) const {
    ShrinkingTape result{words, edit + 1};
    if (edit < sizeEdits) {
      if (words[0] % 100 > 10 * edit)
        result.words[0] = 10 * edit;
      return result;
    }
    size_t node = edit - sizeEdits + 1, stretches = std::bit_floor(node);
    size_t length = std::bit_ceil(words.size()) / stretches;
    size_t begin = std::min((2 * stretches - 1 - node) * length, words.size());
    std::fill_n(result.words.begin() + begin,
                std::min(length, words.size() - begin), 0);
    return result;
  }

  rc::Seq<ShrinkingTape> shrinks() const {
    return rc::seq::filter(
        rc::seq::map(rc::seq::range(nextEdit, editCount()),
                     [self = *this](size_t edit) { return self.edited(edit); }),
        [before = words](const ShrinkingTape &after) {
          return after.words != before;
        });
  }
};

} // namespace detail

/// Tapes for Choices::fromTape that are long enough for `graphSize` ops,
/// whatever RapidCheck's size. A failure shrinks in about two runs a word.
inline rc::Gen<Tape> tapes(unsigned graphSize = 8) {
  constexpr size_t wordsPerOp = 56, wordsPerCase = 64;
  return [=](const rc::Random &random, int) {
    Choices source(rc::Random(random).next());
    Tape words(wordsPerCase + wordsPerOp * graphSize);
    for (uint64_t &word : words)
      word = source.bits();
    return rc::shrinkable::map(
        rc::shrinkable::shrinkRecur(
            detail::ShrinkingTape{std::move(words)},
            [](const detail::ShrinkingTape &tape) { return tape.shrinks(); }),
        [](detail::ShrinkingTape tape) { return std::move(tape.words); });
  };
}

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RAPIDCHECK_H
