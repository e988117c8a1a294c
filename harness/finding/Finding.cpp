#include "Finding.h"

#include "../support/Stage.h"
#include "Signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <charconv>

using namespace mlir;
namespace json = llvm::json;

namespace foldcheck::harness {

constexpr StringLiteral patternLabel = "pattern", fatalStepLabel = "during";

Finding Finding::ofUnrepeatableCrash(std::string text, std::string cause) {
  return {.signature = unrepeatableSignature.str(),
          .verdict = Verdict::Crash,
          .description = {"crash that the case does not repeat alone; an "
                          "earlier case may have corrupted memory",
                          {{"cause", std::move(cause)}}},
          .text = std::move(text),
          .isReduced = true};
}

/// A loop's own syntax may leave out a bound that is a constant. The case that
/// it spells is then another, which need not fail.
static std::string printFaithfully(ModuleOp module, bool withLocations) {
  auto operandsOfLoops = [](ModuleOp whole) {
    size_t count = 0;
    whole.walk([&](Operation *op) {
      count += op->getNumRegions() ? op->getNumOperands() : 0;
    });
    return count;
  };
  std::string text = printCase(module, withLocations);
  size_t count = operandsOfLoops(module);
  std::optional<OwnedCase> spelled =
      count ? llvm::expectedToOptional(parseCase(text, *module.getContext()))
            : std::nullopt;
  if (!spelled || operandsOfLoops(**spelled) == count)
    return text;
  text.clear();
  llvm::raw_string_ostream stream(text);
  module->print(stream, OpPrintingFlags().printGenericOpForm().enableDebugInfo(
                            withLocations));
  return text;
}

Finding Finding::of(const Failure &failure, const oracle::Limits &limits) {
  ModuleOp module = *failure.module;
  const Judgement &judgement = failure.judgement;
  if (judgement.crashSite == unrepeatableSite)
    return ofUnrepeatableCrash(printCase(module), judgement.reason);
  Finding finding{.signature = signatureOf(module, judgement),
                  .verdict = judgement.verdict,
                  .inSpecification = isInSpecification(module),
                  .ops = opNamesOf(module),
                  .features = featuresOf(module),
                  .description = describe(module, judgement, limits),
                  .origin = sourceLocationOf(blamedOp(module, judgement)),
                  .crashSite = judgement.crashSite};
  if (Type type = operandTypeOf(module))
    finding.operandType = nameInCondition(type);
  module.walk([&](Operation *op) {
    finding.hasUnregisteredOps |= !op->isRegistered();
  });
  // Reduction needs the locations, to say which op of the file is to blame.
  finding.text =
      printFaithfully(module, /*withLocations=*/!finding.origin.empty());
  finding.originDescription = finding.description;
  if (std::vector<std::string> patterns = patternsAmong(judgement.fired);
      !patterns.empty())
    finding.description.details.emplace_back(patternLabel,
                                             llvm::join(patterns, ", "));
  if (judgement.fatalStep)
    finding.description.details.emplace_back(fatalStepLabel,
                                             judgement.fatalStep->cause());
  return finding;
}

/// Finds the blamed op again in the printed case.
static void locateInText(Finding &finding, const Failure &failure) {
  std::optional<OwnedCase> printed = llvm::expectedToOptional(
      parseCase(finding.text, *failure.module.get().getContext()));
  if (!printed)
    return;
  if (auto location = dyn_cast<FileLineColLoc>(
          blamedOp(**printed, failure.judgement)->getLoc())) {
    finding.line = location.getLine();
    finding.column = location.getColumn();
  }
}

Finding Finding::ofReduced(const Failure &failure,
                           const oracle::Limits &limits) {
  Finding finding = of(failure, limits);
  finding.isReduced = true;
  finding.text = printFaithfully(*failure.module, /*withLocations=*/false);
  locateInText(finding, failure);
  if (failure.judgement.folded)
    finding.foldedText = printCase(*failure.judgement.folded);
  return finding;
}

std::string Finding::identity() const {
  return condition ? cause + " " + condition->str() : signature;
}

std::string Finding::symptom() const {
  if (!isBreakdown(verdict))
    return "";
  auto detail = llvm::find_if(description.details, [](const auto &detail) {
    return detail.first == "cause";
  });
  StringRef complaint =
      detail == description.details.end() ? StringRef() : detail->second;
  if (verdict != Verdict::InvalidIr ||
      complaint.starts_with(nameOf(Stage::Output)))
    return deathSymptom.str();
  std::string symptom;
  // What is quoted may have spaces in it, and words may have an apostrophe.
  bool isQuoted = false;
  for (StringRef word : llvm::split(complaint, ' ')) {
    word = word.ltrim('(').rtrim("),:");
    isQuoted |= word.consume_front("'");
    if (!isQuoted && !word.empty() && llvm::all_of(word, [](char character) {
          return llvm::isAlpha(character) || character == '-' ||
                 character == '_';
        }))
      symptom += " " + word.str();
    isQuoted &= !word.ends_with("'");
  }
  return symptom;
}

std::set<std::string> Finding::suspects() const {
  std::set<std::string> causes;
  for (const auto &[label, text] : description.details) {
    if (label == fatalStepLabel)
      causes.insert(text);
    if (label != patternLabel)
      continue;
    // The arguments of a template have commas too.
    std::string name;
    for (StringRef part : llvm::split(text, ", ")) {
      name += part;
      if (llvm::count(name, '<') == llvm::count(name, '>'))
        causes.insert(
            SubjectStep{SubjectStep::Kind::Pattern, std::exchange(name, "")}
                .cause());
    }
  }
  return causes;
}

static bool hasOpsOf(ArrayRef<std::string> ops, const Condition &condition) {
  std::multiset<std::string> left(ops.begin(), ops.end());
  return llvm::all_of(condition.ops, [&](const Condition::Choice &choice) {
    auto op = llvm::find_if(
        left, [&](const std::string &name) { return choice.contains(name); });
    if (op == left.end())
      return false;
    left.erase(op);
    return true;
  });
}

static bool hasAnOpOf(ArrayRef<std::string> ops, const Condition &condition) {
  return condition.ops.empty() ||
         llvm::any_of(condition.ops, [&](const Condition::Choice &choice) {
           return llvm::any_of(ops, [&](const std::string &name) {
             return choice.contains(name);
           });
         });
}

bool Finding::isFormOf(StringRef itsCause, const Condition &other,
                       StringRef itsSymptom) const {
  if (!condition)
    return false;
  if (condition->agreesWith(other))
    return true;
  // What runs any op too early does so with those that claim to be safe, too.
  if (other.needs.contains(anyIdleOp.str()))
    return llvm::any_of(ops, [&](StringRef op) {
      return condition->needs.contains(
          needForSpeculatable(op.split('.').first));
    });
  std::string own = symptom();
  if (own.empty())
    return false;
  // A whole pass has code of its own for each of many ops.
  if (own != deathSymptom && own == itsSymptom)
    return (itsCause == cause && !itsCause.starts_with("pass:")) ||
           hasAnOpOf(ops, other);
  // Deaths all look alike. What comes by chance does not reduce to its
  // condition, and only then is the case judged by what it holds.
  bool dies = own == deathSymptom;
  bool isUndiagnosed = llvm::any_of(condition->needs, [](StringRef need) {
    return need.starts_with(caseLike);
  });
  if (isUndiagnosed ? itsSymptom.empty()
                    : !dies || itsSymptom != unsteadySymptom)
    return false;
  std::set<std::string> has = condition->needs;
  if (isUndiagnosed)
    has.insert(constantsAlone.str());
  for (const std::string &feature : features)
    has.insert(needForFeature(feature));
  // No indices are a scalar's shape to a signature, but just as empty.
  if (StringRef(text).contains("dense<>"))
    has.insert(needForFeature("empty"));
  return hasOpsOf(ops, other) && std::ranges::includes(has, other.needs);
}

static bool areFormsOfOneFault(const Finding &first, const Finding &second) {
  if (!first.condition || !second.condition)
    return first.signature == second.signature;
  // What is new must not be excused by way of a likeness to what is known.
  if (first.cause != second.cause ||
      (first.isKnown != second.isKnown &&
       (first.isUnrepeatable() ||
        !first.condition->agreesWith(*second.condition))))
    return false;
  return first.isFormOf(second.cause, *second.condition, second.symptom()) ||
         second.isFormOf(first.cause, *first.condition, first.symptom());
}

bool Finding::isSameFault(const Finding &other) const {
  if (inBaseline != other.inBaseline || !areFormsOfOneFault(*this, other))
    return false;
  // A pipeline may or may not have been nested when it was recorded.
  auto flagsOf = [](SubjectSpec spec) {
    spec.pipeline = spec.name().str();
    return spec.flags();
  };
  return flagsOf(subject) == flagsOf(other.subject);
}

void Finding::merge(Finding other) {
  auto rankOf = [](const Finding &finding) {
    return std::tuple(!finding.inSpecification, finding.text.size(),
                      StringRef(finding.text));
  };
  signatures.insert({signature, other.signature});
  // The first place in a user's file stays.
  if (origin.empty() && rankOf(other) < rankOf(*this))
    std::swap(*this, other);
  hits += other.hits;
  seconds = std::min(seconds, other.seconds);
  signatures.merge(other.signatures);
  if (condition && other.condition && condition->agreesWith(*other.condition))
    condition->widen(*other.condition);
}

std::string Finding::command() const {
  return subject.command() +
         (hasUnregisteredOps ? " --allow-unregistered-dialect" : "");
}

std::string Finding::fileName(bool withIdentity) const {
  auto hashOf = [](StringRef text) {
    return llvm::utohexstr(llvm::xxh3_64bits(text) & 0xffffff,
                           /*LowerCase=*/true);
  };
  constexpr size_t longest = 32;
  std::string slug = subject.name().str();
  std::erase_if(slug, [](char character) {
    return !llvm::isAlnum(character) && character != '-';
  });
  slug = slug.substr(0, longest);
  if (slug != subject.name() || !subject.tool.empty() ||
      !subject.plugins.empty())
    slug += "-" + hashOf(subject.flags());
  return signature + (withIdentity ? "." + hashOf(identity()) : "") +
         (inBaseline ? ".baseline." : ".") + slug + ".mlir";
}

CaseHeader Finding::header(const JudgeOptions &options) const {
  CaseHeader header = subject.header();
  if (options.exact)
    header.add("exact", "true");
  if (options.freedom.mathUlps != oracle::FreedomOptions().mathUlps)
    header.add("math-ulps", std::to_string(options.freedom.mathUlps));
  if (std::array<char, 32> digits{}; options.freedom.mathTolerance > 0) {
    std::to_chars(digits.begin(), digits.end(), options.freedom.mathTolerance);
    header.add("math-tolerance", digits.data());
  }
  if (hasUnregisteredOps)
    header.add("unregistered", "true");
  header.add("signature", signature);
  if (condition) {
    header.add("cause", cause);
    header.add("condition", condition->str());
  }
  header.add("verdict", nameOf(verdict));
  header.add("scope", scope());
  header.add("headline", description.headline);
  header.addLines("detail", detailsText(description));
  header.addLines("output", foldedText);
  return header;
}

std::optional<Finding> Finding::fromFile(const CaseHeader &header,
                                         StringRef text) {
  std::optional<Verdict> verdict = verdictNamed(header.get("verdict"));
  if (!verdict || header.get("signature").empty())
    return std::nullopt;
  Finding finding{.signature = header.get("signature").str(),
                  .verdict = *verdict,
                  .inSpecification = header.get("scope") != "dialect",
                  .hasUnregisteredOps = header.get("unregistered") == "true",
                  .description = {header.get("headline").str()},
                  .foldedText = llvm::join(header.getAll("output"), "\n"),
                  .cause = header.get("cause").str(),
                  .condition = Condition::parse(header.get("condition")),
                  .isReduced = true,
                  .subject =
                      SubjectSpec::recordedIn(header).value_or(SubjectSpec())};
  for (StringRef detail : header.getAll("detail")) {
    auto [label, rest] = detail.trim().split(' ');
    finding.description.details.emplace_back(label, rest.trim());
  }
  for (StringRef line : llvm::split(text, '\n'))
    if (!line.trim().empty() && !line.ltrim().starts_with("//"))
      finding.text.append(line.rtrim()).push_back('\n');
  return finding;
}

static json::Value textsToJSON(ArrayRef<std::string> texts) {
  return json::Array(llvm::map_range(texts, textToJSON));
}

json::Value toJSON(const SubjectSpec &subject) {
  return json::Object{{"pipeline", textToJSON(subject.pipeline)},
                      {"plugins", textsToJSON(subject.plugins)},
                      {"tool", textToJSON(subject.tool)},
                      {"tool_args", textsToJSON(subject.toolArguments)},
                      {"dialect_plugins", textsToJSON(subject.dialectPlugins)},
                      {"semantics", textsToJSON(subject.semantics)},
                      {"aliases", textsToJSON(subject.aliases)},
                      {"lower", subject.lowering}};
}

bool fromJSON(const json::Value &value, SubjectSpec &subject, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("pipeline", subject.pipeline) &&
         object.map("plugins", subject.plugins) &&
         object.map("tool", subject.tool) &&
         object.map("tool_args", subject.toolArguments) &&
         object.mapOptional("dialect_plugins", subject.dialectPlugins) &&
         object.mapOptional("semantics", subject.semantics) &&
         object.mapOptional("aliases", subject.aliases) &&
         object.mapOptional("lower", subject.lowering);
}

bool fromJSON(const json::Value &value, Verdict &verdict, json::Path path) {
  std::optional<Verdict> named = verdictNamed(value.getAsString().value_or(""));
  if (!named) {
    path.report("expected a verdict");
    return false;
  }
  verdict = *named;
  return true;
}

json::Value toJSON(const Finding &finding) {
  std::set<std::string> signatures = finding.signatures;
  signatures.insert(finding.signature);
  json::Object object{
      {"signature", textToJSON(finding.signature)},
      {"verdict", finding.verdict},
      {"scope", finding.scope()},
      {"status", finding.status()},
      {"cause", textToJSON(finding.cause)},
      {"condition",
       textToJSON(finding.condition ? finding.condition->str() : "")},
      {"signatures", json::Array(llvm::map_range(signatures, textToJSON))},
      {"ops", textsToJSON(finding.ops)},
      {"unregistered", finding.hasUnregisteredOps},
      {"hits", finding.hits},
      {"seconds", finding.seconds},
      {"file", textToJSON(finding.file)},
      {"description", finding.description},
      {"case", textToJSON(finding.text)},
      {"output", textToJSON(finding.foldedText)},
      {"line", finding.line},
      {"column", finding.column},
      {"reduced", finding.isReduced},
      {"baseline", finding.inBaseline},
      {"comment", textToJSON(finding.knownComment)},
      {"subject", finding.subject},
  };
  if (!finding.origin.empty()) {
    object["origin"] = textToJSON(finding.origin);
    object["origin_description"] = finding.originDescription;
  }
  return object;
}

bool fromJSON(const json::Value &value, Finding &finding, json::Path path) {
  json::ObjectMapper object(value, path);
  std::string scope, status, condition;
  std::vector<std::string> signatures;
  bool isWhole =
      object && object.map("signature", finding.signature) &&
      object.map("verdict", finding.verdict) && object.map("scope", scope) &&
      object.map("status", status) && object.map("ops", finding.ops) &&
      object.map("unregistered", finding.hasUnregisteredOps) &&
      object.map("hits", finding.hits) &&
      object.map("seconds", finding.seconds) &&
      object.map("file", finding.file) &&
      object.map("description", finding.description) &&
      object.map("case", finding.text) &&
      object.map("output", finding.foldedText) &&
      object.map("line", finding.line) &&
      object.map("column", finding.column) &&
      object.map("reduced", finding.isReduced) &&
      object.map("baseline", finding.inBaseline) &&
      object.map("comment", finding.knownComment) &&
      object.map("subject", finding.subject) &&
      object.mapOptional("cause", finding.cause) &&
      object.mapOptional("condition", condition) &&
      object.mapOptional("signatures", signatures) &&
      object.mapOptional("origin", finding.origin) &&
      object.mapOptional("origin_description", finding.originDescription);
  finding.inSpecification = scope == "spec";
  finding.condition = Condition::parse(condition);
  finding.signatures = {signatures.begin(), signatures.end()};
  finding.isOther = status == "other";
  finding.isKnown = status == "known" || finding.isOther;
  return isWhole;
}

} // namespace foldcheck::harness
