#include "Condition.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using llvm::StringRef;

namespace foldcheck::harness {

constexpr llvm::StringLiteral wrongLead = "needs ",
                              breakdownLead = "breaks down on ",
                              wrongAlways = "nothing special",
                              breakdownAlways = "any case",
                              typesTail = " operands";

std::string needForFeature(StringRef feature) {
  return llvm::StringSwitch<std::string>(feature)
      .Case("branch", "a branch")
      .Case("dynamic", "a dynamic size")
      .Case("empty", "an empty tensor")
      .Case("poison", "a poison constant")
      .Case("resource", "a resource")
      .Case("unranked", "an unranked tensor")
      .Case("ignore", "a NaN mode of IGNORE")
      .Default(("the " + feature + " flag").str());
}

std::string needForSpeculatable(StringRef dialect) {
  return ("a speculatable " + dialect + " op that must not run").str();
}

StringRef kindOfTypeNamed(StringRef name) {
  StringRef letters = name.take_until(llvm::isDigit);
  if (letters == name || name == "i1")
    return name;
  if (letters == "i")
    return "integer";
  if (letters == "ui")
    return "unsigned";
  return letters.ends_with("f") ? "float" : name;
}

static std::string textOf(const Condition::Choice &choice) {
  std::vector<std::string> names(choice.begin(), choice.end());
  llvm::sort(names, [](StringRef first, StringRef second) {
    return first.compare_numeric(second) < 0;
  });
  return llvm::join(names, " or ");
}

std::string Condition::str() const {
  std::vector<std::string> clauses;
  for (const Choice &op : ops)
    clauses.push_back(textOf(op));
  if (!operandTypes.empty())
    clauses.push_back(textOf(operandTypes) + typesTail.str());
  llvm::append_range(clauses, needs);
  std::string text = (breaksDown ? breakdownLead : wrongLead).str();
  if (clauses.empty())
    return text + (breaksDown ? breakdownAlways : wrongAlways).str();
  std::string last = clauses.back();
  clauses.pop_back();
  return text + llvm::join(clauses, ", ") + (clauses.empty() ? "" : " and ") +
         last;
}

static Condition::Choice choiceIn(StringRef text) {
  Condition::Choice choice;
  for (StringRef name : llvm::split(text, " or "))
    choice.insert(name.trim().str());
  return choice;
}

std::optional<Condition> Condition::parse(StringRef text) {
  Condition condition{.breaksDown = text.consume_front(breakdownLead)};
  if (!condition.breaksDown && !text.consume_front(wrongLead))
    return std::nullopt;
  if (text == wrongAlways || text == breakdownAlways)
    return condition;
  auto isOpName = [](StringRef name) {
    return name.contains('.') && !name.contains(' ');
  };
  for (StringRef part : llvm::split(text, " and "))
    for (StringRef clause : llvm::split(part, ',')) {
      if (clause = clause.trim(); clause.empty())
        return std::nullopt;
      if (clause.consume_back(typesTail))
        condition.operandTypes = choiceIn(clause);
      else if (Choice choice = choiceIn(clause); llvm::all_of(choice, isOpName))
        condition.ops.push_back(std::move(choice));
      else
        condition.needs.insert(clause.str());
    }
  llvm::sort(condition.ops);
  return condition;
}

static bool overlap(const Condition::Choice &first,
                    const Condition::Choice &second) {
  auto reaches = [](const Condition::Choice &from,
                    const Condition::Choice &to) {
    return llvm::any_of(from, [&](const std::string &name) {
      return to.contains(name) || to.contains(kindOfTypeNamed(name).str());
    });
  };
  return reaches(first, second) || reaches(second, first);
}

/// `others` in an order in which each overlaps the one of `ops` at its place.
static std::optional<std::vector<Condition::Choice>>
pairUp(const std::vector<Condition::Choice> &ops,
       std::vector<Condition::Choice> others) {
  constexpr size_t mostToPermute = 6;
  do {
    if (std::ranges::equal(ops, others, overlap))
      return others;
  } while (ops.size() == others.size() && ops.size() <= mostToPermute &&
           std::ranges::next_permutation(others).found);
  return std::nullopt;
}

bool Condition::hasTypesOf(const Condition &other) const {
  return operandTypes.empty() || other.operandTypes.empty() ||
         overlap(operandTypes, other.operandTypes);
}

bool Condition::agreesWith(const Condition &other) const {
  return breaksDown == other.breaksDown && needs == other.needs &&
         hasTypesOf(other) && pairUp(ops, other.ops);
}

void Condition::widen(const Condition &other) {
  if (auto paired = pairUp(ops, other.ops))
    for (auto [op, more] : llvm::zip_equal(ops, *paired))
      op.merge(more);
  llvm::sort(ops);
  if (operandTypes.empty() || other.operandTypes.empty()) {
    operandTypes.clear();
    return;
  }
  operandTypes.insert(other.operandTypes.begin(), other.operandTypes.end());
  std::erase_if(operandTypes, [all = operandTypes](const std::string &name) {
    StringRef kind = kindOfTypeNamed(name);
    return kind != name && all.contains(kind.str());
  });
}

} // namespace foldcheck::harness
