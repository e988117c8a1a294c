"""Nothing that a hunt has found is lost, however it ends."""

import os
import resource
import signal

from support import FOLDCHECK, ROOT, Test, records

HUNT = FOLDCHECK, "hunt", "--pipeline=canonicalize", "--ops=tosa.mul", "--types=i8,i32"


def ignore_file_size_signal():
    """A write over the limit then fails, as it does on a full disk."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)


class Durability(Test):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"

    def start_finding(self, **options):
        hunt = self.start(*HUNT, "--seconds=1000", "--jobs=2", "--out=out", **options)
        self.wait_until(lambda: any(record["findings"] for record in records(self.out)))
        return hunt

    def assert_findings_whole(self):
        files = list(self.out.glob("*.mlir"))
        for record in records(self.out):
            for finding in record["findings"]:
                self.assertIn(self.folder / finding["file"], files)
        output = self.expect(1, FOLDCHECK, "replay", "out")
        self.assertRegex(output, rf"\b{len(files)} cases?: ")
        self.assertNotRegex(output, r"\d (exact|unchanged|unsupported)")

    def test_signals_end_with_a_full_report(self):
        for number in signal.SIGINT, signal.SIGTERM:
            hunt = self.start_finding()
            hunt.send_signal(number)
            self.assertRegex(self.finish(hunt, 1), r"\d new findings? in canonicalize")
            self.assertEqual([record["complete"] for record in records(self.out)], [True])
            self.assertEqual(self.survivors(), [])
            self.assert_findings_whole()
            self.out.rename(self.folder / str(number))

    def test_interrupted_files_are_no_pass(self):
        case = "func.func @f(%x: i8) -> i8 {\n%r = arith.subi %x, %x : i8\nreturn %r : i8\n}\n"
        self.write("cases/case.mlir", case)
        tool = ROOT / "test/harness/Inputs/stand-in-opt"
        for command, *flags in ("check", "cases"), ("replay", "cases"), ("hunt", "--ops=arith.subi"):
            flags += f"--tool={tool}", f"--tool-arg=hang:{command}", "--timeout=1000"
            run = self.start(FOLDCHECK, command, "--pipeline=cse", "--out=out", *flags)
            self.wait_until((self.folder / command).exists)
            run.terminate()
            self.assertIn("the run was cut short", self.finish(run, 3))
        self.assertEqual([record["complete"] for record in records(self.out)], [False] * 3)
        self.wait_until(lambda: not self.survivors())

    def test_signal_to_a_child_alone_ends_nothing(self):
        hunt = self.start(FOLDCHECK, "hunt", "--ops=arith.addi", "--cases=30000", "--out=out")
        self.wait_until(lambda: len(self.survivors()) > 1)
        os.kill(min(set(self.survivors()) - {hunt.pid}), signal.SIGTERM)
        self.assertIn("30,000 cases", self.finish(hunt, 0))

    def test_kill_leaves_no_worker_and_the_next_run_carries_on(self):
        hunt = self.start_finding()
        self.assertGreater(len(self.survivors()), 2)
        hunt.kill()
        self.finish(hunt, -signal.SIGKILL)
        self.wait_until(lambda: not self.survivors())
        self.assert_findings_whole()
        self.expect(1, *HUNT, "--cases=100000", "--stop-at-first", "--out=out")
        self.assertEqual(sorted(r["complete"] for r in records(self.out)), [False, True])
        self.assertIn("is incomplete", self.expect(1, FOLDCHECK, "report", "out"))

    def test_disk_that_fills_gives_an_error_and_spoils_no_file(self):
        hunt = self.start_finding(preexec_fn=ignore_file_size_signal)
        resource.prlimit(hunt.pid, resource.RLIMIT_FSIZE, (100, 100))
        hunt.terminate()
        self.assertRegex(self.finish(hunt, 1), "cannot save the run's results: .*File too large")
        self.assertEqual(list(self.out.glob("**/*.tmp-*")), [])
        self.assert_findings_whole()

    def test_full_disk_or_unwritable_folder_is_refused_at_once(self):
        def fill_disk():
            ignore_file_size_signal()
            resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

        hunt = self.start(*HUNT, "--seconds=1000", "--out=out", preexec_fn=fill_disk)
        self.assertRegex(self.finish(hunt, 2), "out/runs.*File too large")
        self.write("file", "")
        output = self.expect(2, *HUNT, "--seconds=1000", "--out=file/out")
        self.assertRegex(output, "file/out.*Not a directory")

    def test_two_runs_share_a_folder(self):
        hunts = [self.start(*HUNT, "--cases=1500", "--out=out") for _ in range(2)]
        for hunt in hunts:
            self.finish(hunt, 1)
        self.assertEqual([record["cases"] for record in records(self.out)], [1500] * 2)
        self.assert_findings_whole()
