// A failure, as it is reported and saved.

#ifndef FOLDCHECK_HARNESS_FINDING_H
#define FOLDCHECK_HARNESS_FINDING_H

#include "../ir/CaseHeader.h"
#include "../process/Wire.h"
#include "../reduce/Reducer.h"
#include "Condition.h"
#include "Description.h"

namespace foldcheck::harness {

inline constexpr llvm::StringLiteral unrepeatableSignature =
                                         "unrepeatable-crash",
                                     deathSymptom = "dies",
                                     unsteadySymptom = "dies at times";

struct Finding {
  std::string signature;
  Verdict verdict = Verdict::Wrong;
  bool inSpecification = true;
  std::vector<std::string> ops;
  /// As `featuresOf` gives them. They are not saved.
  std::set<std::string> features;
  bool hasUnregisteredOps = false;
  Description description;
  /// The case, and what the subject made of it.
  std::string text, foldedText;
  /// Where the blamed op is in `text`; 0 if that is not known.
  int64_t line = 0, column = 0;

  /// The element type that the first op works on, as a condition names it. It
  /// is not saved.
  std::string operandType;

  /// The first wrong step, as "fold:tosa.mul". Empty with no subject.
  std::string cause;
  /// The pass that took that step. Empty if the cause is only the best guess.
  std::string pass;
  std::optional<Condition> condition;

  /// Where it was met in a user's file, and how it looked there.
  std::string origin;
  Description originDescription;
  /// Equal, within one run, for crashes at one place; 0 if that is unknown.
  uint64_t crashSite = 0;
  /// Whether the case is as small as it will get.
  bool isReduced = false;
  /// Whether the baseline tool fails on the case too.
  bool inBaseline = false;

  /// What the run adds.
  SubjectSpec subject;
  int64_t hits = 1;
  double seconds = 0;
  std::string file;
  /// Those of all the forms that were merged into it.
  std::set<std::string> signatures;
  /// Whether it leaves the exit code alone. If it does so only as the user has
  /// asked for other things, it is `isOther` too.
  bool isKnown = false, isOther = false;
  std::string knownComment;

  FOLDCHECK_WIRE(signature, verdict, inSpecification, ops, features,
                 hasUnregisteredOps, description, text, foldedText, line,
                 column, cause, pass, condition, origin, originDescription,
                 crashSite, isReduced, inBaseline, subject, hits, seconds, file,
                 signatures, isKnown, isOther, knownComment, operandType)

  /// A crash of the subject that `text` does not repeat alone.
  static Finding ofUnrepeatableCrash(std::string text, std::string cause);
  /// Describes a failure as it stands.
  static Finding of(const Failure &failure, const oracle::Limits &limits);
  /// The same for a case that will not shrink further: with the subject's
  /// output and patterns.
  static Finding ofReduced(const Failure &failure,
                           const oracle::Limits &limits);

  llvm::StringRef scope() const { return inSpecification ? "spec" : "dialect"; }
  llvm::StringRef status() const {
    return isOther ? "other" : isKnown ? "known" : "new";
  }
  /// "fold:tosa.mul needs i8 or i16 operands"; or else the signature.
  std::string identity() const;
  bool isUnrepeatable() const { return signature == unrepeatableSignature; }
  /// What is said against invalid IR, less its names, types and numbers; or
  /// `deathSymptom`. Empty for a wrong value.
  std::string symptom() const;
  /// The patterns that fired, or the step that a crash or a hang ended in, as
  /// causes. Where a whole pass is blamed, one of them may be at fault.
  std::set<std::string> suspects() const;
  /// Whether it is the fault that has this condition and symptom, given that it
  /// has that cause.
  bool isFormOf(llvm::StringRef itsCause, const Condition &other,
                llvm::StringRef itsSymptom) const;
  /// Whether the two are forms of one fault in one subject.
  bool isSameFault(const Finding &other) const;
  /// Takes in another form of the fault, and keeps the better case. The order
  /// of the forms does not matter.
  void merge(Finding other);

  /// The stock command that shows it, less the file's name.
  std::string command() const;
  /// Differs for each signature and subject: "tosa.mul-int-wrong.sccp.mlir".
  /// `withIdentity` tells apart two faults of one signature.
  std::string fileName(bool withIdentity = false) const;
  /// What goes before `text` in the finding's file.
  CaseHeader header(const JudgeOptions &options) const;
  /// The finding that a file holds, if its header is that of one.
  static std::optional<Finding> fromFile(const CaseHeader &header,
                                         llvm::StringRef text);
};

llvm::json::Value toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, Finding &finding,
              llvm::json::Path path);

llvm::json::Value toJSON(const SubjectSpec &subject);
bool fromJSON(const llvm::json::Value &value, SubjectSpec &subject,
              llvm::json::Path path);

inline llvm::json::Value toJSON(Verdict verdict) { return nameOf(verdict); }
bool fromJSON(const llvm::json::Value &value, Verdict &verdict,
              llvm::json::Path path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_H
