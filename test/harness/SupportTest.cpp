// Text that stays text, and arrays that keep their bits.

#include <foldcheck/harness/support/Markdown.h>
#include <foldcheck/harness/support/Npy.h>
#include <foldcheck/harness/support/Text.h>

#include <gtest/gtest.h>

using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

TEST(Text, QuotesOnlyWhatAShellWouldRead) {
  EXPECT_EQ(shellQuote("a/b.mlir"), "a/b.mlir");
  EXPECT_EQ(shellQuote("it's $HOME"), "'it'\\''s $HOME'");
  EXPECT_EQ(shellQuote(""), "''");
}

TEST(Text, RefusesADeepNestButNotBracketsInAString) {
  std::string brackets(100'000, '[');
  EXPECT_NE(toString(parseStoredJSON(brackets).takeError()), "");
  EXPECT_EQ(toString(parseStoredJSON("\"\\\"" + brackets + "\"").takeError()),
            "");
}

TEST(Markdown, FencesAreLongerThanAnyInside) {
  EXPECT_TRUE(llvm::StringRef(markdownBlock("````\n")).starts_with("`````"));
  EXPECT_TRUE(llvm::StringRef(markdownCode("a`b")).starts_with("``"));
}

TEST(Npy, KeepsEveryBitAndRefusesACutFile) {
  oracle::ElementType type{oracle::ElementType::Kind::Signless, 48};
  auto tensor = oracle::Tensor::dense(type, {2, 1});
  tensor.set(0, {0x8000'0000'0001});
  tensor.set(1, {7});
  std::string bytes = encodeNpy(tensor);
  EXPECT_TRUE(cantFail(decodeNpy(bytes, type, 2)) == tensor);
  EXPECT_NE(toString(decodeNpy(bytes, type, 1).takeError()), "");
  bytes.pop_back();
  EXPECT_NE(toString(decodeNpy(bytes, type, 2).takeError()), "");
}

} // namespace
