// Carries reports from a worker to its parent. There is one for every case, so
// only the rare findings go as JSON.

#include "Examination.h"

#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

using namespace mlir;

namespace foldcheck::harness {

std::string encodeReports(ArrayRef<CaseReport> reports) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  auto number = [&](uint64_t value) { llvm::encodeULEB128(value, stream); };
  auto text = [&](StringRef value) {
    number(value.size());
    stream << value;
  };
  for (const CaseReport &report : reports) {
    number(static_cast<uint64_t>(report.verdict));
    number(report.rewriteKind);
    number(report.crashSite);
    number(report.isDeferred);
    text(report.reason);
    text(report.location);
    text(report.inputError);
    text(report.summary);
    number(report.uses.size());
    for (const OpUse &use : report.uses) {
      text(use.op);
      text(use.type);
      number(static_cast<uint64_t>(use.fate));
    }
    number(report.findings.size());
    for (const Finding &finding : report.findings) {
      text(llvm::formatv("{0}", toJSON(finding)).str());
      number(finding.crashSite);
    }
  }
  return bytes;
}

CaseReports decodeReports(StringRef bytes) {
  llvm::DataExtractor data(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  uint64_t offset = 0;
  auto number = [&] { return data.getULEB128(&offset); };
  auto text = [&] { return data.getBytes(&offset, number()).str(); };
  CaseReports reports;
  while (offset < bytes.size()) {
    CaseReport &report = reports.emplace_back();
    report.verdict = static_cast<Verdict>(number());
    report.rewriteKind = number();
    report.crashSite = number();
    report.isDeferred = number();
    report.reason = text();
    report.location = text();
    report.inputError = text();
    report.summary = text();
    report.uses.resize(number());
    for (OpUse &use : report.uses)
      use = {text(), text(), static_cast<OpUse::Fate>(number())};
    report.findings.resize(number());
    for (Finding &finding : report.findings) {
      finding = cantFail(llvm::json::parse<Finding>(text()));
      finding.crashSite = number();
    }
  }
  return reports;
}

} // namespace foldcheck::harness
