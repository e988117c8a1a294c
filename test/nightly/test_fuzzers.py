"""The libFuzzer targets."""

from support import BUILD, FOLDCHECK, SEEDS, WRONG_MUL, Test, header, records

CRASH = 77  # libFuzzer's -error_exitcode


def fuzzer(name):
    return BUILD / "bin" / f"foldcheck-fuzz-{name}"


class Fuzzers(Test):
    def fuzz_cleanly(self, name, runs, *arguments):
        (self.folder / "corpus").mkdir()
        self.expect(
            0, fuzzer(name), "-seed=1", f"-runs={runs}", "--out=out", "corpus", *arguments
        )
        (record,) = records(self.folder / "out")
        self.assertTrue(record["complete"])
        self.assertGreater(record["verdicts"]["exact"], runs / 4)
        # The mutator keeps cases valid.
        self.assertNotIn("not valid", str(record["reasons"]))
        self.assertGreater(len(list(self.folder.glob("corpus/*"))), 100)

    def test_suite_is_clean_across_a_change_of_context(self):
        self.fuzz_cleanly("suite", 4500, SEEDS)

    def test_single_ops_are_clean(self):
        self.fuzz_cleanly("ops", 2000)

    def test_jobs_count_together(self):
        self.expect(0, fuzzer("ops"), "-seed=1", "-runs=200", "-jobs=2", "-workers=1", "--out=out")
        (record,) = records(self.folder / "out")
        self.assertGreater(record["cases"], 200)
        self.expect(0, fuzzer("ops"), "-seed=1", "-runs=200", "-jobs=1", "-workers=1")

    def test_parsers_keep_their_promises(self):
        output = self.expect(0, fuzzer("parsers"), "-seed=1", "-runs=20000")
        self.assertRegex(output, r"run record: [1-9]\d* accepted")

    def test_checking_nothing_fails(self):
        for name, *flags in (
            ("pipeline", "-runs=100", "--pipeline=symbol-dce"),
            ("suite", "-runs=0"),
            ("parsers", "-runs=0"),
        ):
            self.expect(3, fuzzer(name), "-seed=1", *flags)

    def test_bad_usage(self):
        for name, argument, message in (
            ("pipeline", "--pipeline=no-such-pass", "bad pipeline"),
            ("suite", "--pipeline=cse", "takes --pipeline"),
            ("suite", "--nonsense", "unknown flag"),
            ("suite", "--out=file/out", "Not a directory"),
            ("suite", self.write("file", "func.func {"), "error: "),
            ("pipeline", self.write("other", header("snapshot-op-locations")), "may not choose"),
        ):
            self.assertIn(message, self.expect(2, fuzzer(name), argument))

    def test_saved_failure_is_reproduced_and_passes_on_a_sound_subject(self):
        case = self.write("mul.mlir", header("canonicalize") + WRONG_MUL)
        for output in (
            self.expect(CRASH, fuzzer("pipeline"), case),
            self.expect(1, FOLDCHECK, "replay", case),
        ):
            self.assertIn("wrong fold of tosa.mul", output)
            self.assertIn("630", output)
        self.expect(0, fuzzer("pipeline"), "--pipeline=fold-exact", case)

    def test_crash_file_from_a_users_case_names_its_subject(self):
        self.write("mine/mul.mlir", WRONG_MUL)
        self.expect(CRASH, fuzzer("pipeline"), "-seed=1", "-runs=5000", "mine")
        (crash,) = self.folder.glob("crash-*")
        self.assertTrue(crash.read_text().startswith(header("canonicalize")))
        self.expect(CRASH, fuzzer("pipeline"), crash)
        self.assertIn("in canonicalize", self.expect(1, FOLDCHECK, "replay", crash))

    def test_keep_going_saves_one_file_for_a_kind_of_fault(self):
        for factor in "90", "91":
            case = header("canonicalize") + WRONG_MUL.replace("90", factor)
            self.write(f"corpus/{factor}", case)
        output = self.expect(1, fuzzer("pipeline"), "--keep-going", "-runs=0", "corpus")
        self.assertIn("2 cases, 2 checked", output)
        (crash,) = self.folder.glob("crash-*")
        self.assertIn("tosa.mul", self.expect(1, FOLDCHECK, "replay", crash))
