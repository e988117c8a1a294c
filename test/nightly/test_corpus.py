"""foldcheck corpus, and the seeds."""

from support import FOLDCHECK, SEEDS, WRONG_MUL, Test, header

SUBTRACTION = """\
func.func @g(%x: i32) -> i32 {
  %0 = arith.constant 5 : i32
  %1 = arith.subi %0, %0 : i32
  %2 = arith.xori %1, %x : i32
  return %2 : i32
}
"""


class Corpus(Test):
    def names(self, folder):
        return sorted(path.name for path in (self.folder / folder).iterdir())

    def test_seeds_cover_every_rule(self):
        """After adding a rule, give it a seed:

        foldcheck corpus --rules --out=corpus/seeds test/folders/FILE.mlir
        """
        self.assertNotIn("left out", self.expect(0, FOLDCHECK, "corpus", "--rules", SEEDS))

    def test_rule_without_a_case_is_named(self):
        case = self.write("mul.mlir", WRONG_MUL)
        output = self.expect(1, FOLDCHECK, "corpus", "--rules", case)
        self.assertIn("the rule tosa.add.constant fires on no", output)
        self.assertNotIn("tosa.mul.constant", output)

    def test_merging_splits_pins_and_drops_what_adds_nothing(self):
        self.write("a/both.mlir", WRONG_MUL + SUBTRACTION)
        longer = WRONG_MUL.replace("@f", "@a_longer_name")
        self.write("out/" + "0" * 40, longer)
        self.write("out/mine.mlir", longer)
        self.assertIn("2 of 4", self.expect(0, FOLDCHECK, "corpus", "a", "--out=out"))
        *written, mine = names = self.names("out")
        self.assertEqual((len(written), mine), (2, "mine.mlir"))
        texts = [(self.folder / "out" / name).read_text() for name in written]
        self.assertTrue(all(text.startswith(header("fold-exact")) for text in texts))
        self.assertIn("foldcheck.input", "".join(texts))
        self.assertNotIn("a_longer_name", "".join(texts))
        self.expect(0, FOLDCHECK, "corpus", "out", "--out=out")
        self.assertEqual(self.names("out"), names)

    def test_failing_and_damaged_files_are_reported_and_stay(self):
        kept = [self.write("out/" + "0" * 40, WRONG_MUL), self.write("out/" + "1" * 40, "(")]
        case = self.write("good.mlir", SUBTRACTION)
        output = self.expect(
            2, FOLDCHECK, "corpus", "--pipeline=canonicalize", case, "--out=out"
        )
        self.assertIn("a case fails", output)
        self.assertIn("1" * 40 + ":1:", output)
        self.assertTrue(all(path.exists() for path in kept))
        self.assertEqual(len(self.names("out")), 3)
