// Our own readers of case headers, known lists and run records, on raw bytes.
// What one accepts must survive being written and read again.

#include "Features.h"
#include "Invocation.h"

#include <foldcheck/harness/run/Session.h>
#include <foldcheck/harness/run/Summary.h>
#include <foldcheck/harness/subject/Kinds.h>

#include "llvm/ADT/StringExtras.h"

using namespace foldcheck::harness;
using llvm::StringRef;

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

namespace foldcheck::fuzz {

static void require(bool holds, StringRef promise) {
  if (holds)
    return;
  printError() << "broken promise: " << promise << "\n";
  std::abort();
}

static Finding sampleFinding() {
  return {.signature = "tosa.mul-int-wrong",
          .ops = {"tosa.mul"},
          .description = {"wrong fold", {{"expected", "1 (0x01)"}}},
          .text = trivialCase.str(),
          .foldedText = trivialCase.str(),
          .subject = {"func.func(cse)", {"a.so"}, "opt", {"-x"}}};
}

static std::string sampleHeader() {
  return sampleFinding().header({.exact = true}).str() + trivialCase.str();
}

static bool readsAsHeader(StringRef text) {
  std::optional<CaseHeader> header =
      llvm::expectedToOptional(CaseHeader::parse(text));
  if (!header || header->str().empty())
    return false;
  std::optional<CaseHeader> again =
      llvm::expectedToOptional(CaseHeader::parse(header->str()));
  require(again && again->get("pipeline") == header->get("pipeline") &&
              again->getAll("output").size() == header->getAll("output").size(),
          "a header reads back");
  if (std::optional<SubjectSpec> subject = SubjectSpec::recordedIn(*header))
    require(!subject->isHarmless() ||
                (subject->tool.empty() && subject->plugins.empty() &&
                 !StringRef(subject->pipeline).contains('/')),
            "a harmless subject names no program and no path");
  if (std::optional<Finding> finding = Finding::fromFile(*header, text))
    require(finding->signature == header->get("signature"),
            "a finding keeps its signature");
  return true;
}

static std::string sampleKnownList() {
  return "format: 2\nfold:tosa.mul | needs tosa.add or tosa.sub, i8 or i16 "
         "operands and a resource | mul.mlir # a note\n";
}

static std::string sampleOldKnownList() {
  return "format: 1\ntosa.mul-* cases/mul.mlir # a note\n\narith.addi-wrong\n";
}

static bool readsAsKnownList(StringRef text) {
  std::optional<KnownFindings> known =
      llvm::expectedToOptional(KnownFindings::parse(text, "lists/known.txt"));
  if (!known)
    return false;
  for (const KnownEntry &entry : known->entries) {
    std::string signature = entry.pattern;
    std::erase(signature, '*');
    require(entry.matches({.signature = signature,
                           .cause = entry.cause,
                           .condition = entry.condition}),
            "an entry matches its own fault");
  }
  return !known->entries.empty();
}

static std::string textOfRecord(const RunRecord &record) {
  return llvm::formatv("{0}", toJSON(record));
}

static std::string sampleRecord() {
  RunRecord record{.command = "hunt",
                   .findings = {sampleFinding()},
                   .fixed = {{"a-*", "a.mlir", "mended"}},
                   .errors = {"an error"},
                   .timeline = {{1, 2, 3, 4}}};
  record.tally.add({.verdict = Verdict::Permitted,
                    .reason = "sign of zero",
                    .uses = {{"tosa.add", "f32", OpUse::Fate::Rewritten}}});
  return textOfRecord(record);
}

static bool readsAsRecord(StringRef text) {
  std::optional<RunRecord> record =
      llvm::expectedToOptional(parseRunRecord(text));
  if (!record)
    return false;
  std::string written = textOfRecord(*record);
  std::optional<RunRecord> again =
      llvm::expectedToOptional(parseRunRecord(written));
  require(again && textOfRecord(*again) == written, "a record reads back");
  return true;
}

namespace {
struct Format {
  StringRef name;
  std::string (*sample)();
  bool (*reads)(StringRef text);
  uint64_t accepted = 0;
};
} // namespace

static Format formats[] = {
    {"case header", sampleHeader, readsAsHeader},
    {"known list", sampleKnownList, readsAsKnownList},
    {"old known list", sampleOldKnownList, readsAsKnownList},
    {"run record", sampleRecord, readsAsRecord}};

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  if (Invocation::read(*argc, *argv).mode != Invocation::Mode::Fuzz)
    return 0;
  std::atexit([] {
    for (const Format &format : formats) {
      llvm::errs() << format.name << ": " << format.accepted << " accepted\n";
      if (!format.accepted)
        quit(ExitNothingChecked, "no input was a valid " + format.name);
    }
  });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  for (Format &format : formats)
    if (format.reads(llvm::toStringRef(llvm::ArrayRef(data, size)))) {
      ++format.accepted;
      showFeature(format.name, llvm::bit_width(size));
    }
  return 0;
}

/// Random bytes would never find their way into a record, so mutation now and
/// then starts again from a valid file.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t capacity, unsigned seed) {
  constexpr unsigned restartEvery = 32;
  if (seed % restartEvery == 0) {
    std::string sample =
        formats[seed / restartEvery % std::size(formats)].sample();
    size = std::min(sample.size(), capacity);
    std::copy_n(sample.begin(), size, data);
  }
  return LLVMFuzzerMutate(data, size, capacity);
}

} // namespace foldcheck::fuzz
