#include "ActionLog.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace foldcheck::harness {

/// `text` is "NAME (OP)`", with the op in the generic form.
static Attempt readAttempt(StringRef text) {
  size_t opening = std::min(text.find(" (%"), text.find(" (\""));
  StringRef name = text.take_front(opening), op = text.substr(opening).trim();
  if (name.empty())
    name = op.split('"').second.split('"').first;
  return {{SubjectStep::Kind::Pattern, name.str()}, op.str()};
}

std::map<unsigned, Attempts> readActionLog(StringRef log) {
  std::map<unsigned, Attempts> attempts;
  unsigned number = 0;
  for (StringRef line : llvm::split(log, '\n')) {
    StringRef action = line.split(") Action `").second;
    if (action.consume_front("apply-pattern pattern: "))
      attempts[number].push_back(readAttempt(action));
    else if (action.starts_with("pass-execution"))
      action.split("sym_name = \"case").second.consumeInteger(10, number);
  }
  return attempts;
}

bool mayHaveMatched(const Attempts &attempts, size_t index) {
  const Attempt &attempt = attempts[index];
  auto isRepeat = [&](const Attempt &other) {
    return &other != &attempt && other.op == attempt.op &&
           other.step == attempt.step;
  };
  return (index + 1 == attempts.size() ||
          attempts[index + 1].op != attempt.op) &&
         llvm::none_of(attempts, isRepeat);
}

std::optional<SubjectStep> findOnlyMatch(const Attempts &attempts) {
  std::optional<SubjectStep> match;
  for (auto [index, attempt] : llvm::enumerate(attempts)) {
    if (!mayHaveMatched(attempts, index))
      continue;
    if (match && *match != attempt.step)
      return std::nullopt;
    match = attempt.step;
  }
  // Tries of one pattern alone leave no doubt.
  if (!match && !attempts.empty() &&
      llvm::all_equal(llvm::map_range(attempts, std::mem_fn(&Attempt::step))))
    return attempts.front().step;
  return match;
}

} // namespace foldcheck::harness
