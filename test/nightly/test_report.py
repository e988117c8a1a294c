"""foldcheck report."""

import json
import re
import shutil
from xml.etree import ElementTree

from support import FOLDCHECK, HOSTILE, Test

DAY = 86400
FAILED_STEP = dict(
    format=1, name="properties", shard="0/1", outcome="failed", start_time=1, seconds=2
)


class Report(Test):
    def report(self, status, *folders):
        output = self.expect(status, FOLDCHECK, "report", *folders, "--out=report")
        self.page = (self.folder / "report/index.html").read_text()
        self.junit = ElementTree.parse(self.folder / "report/junit.xml").getroot()
        for suite in self.junit:
            self.assertEqual(int(suite.get("tests")), len(suite))
            names = {(case.get("classname"), case.get("name")) for case in suite}
            self.assertEqual(len(names), len(suite))
            for count, tag in ("failures", "failure"), ("errors", "error"):
                self.assertEqual(int(suite.get(count)), len(suite.findall("*/" + tag)))
        return output

    def findings(self):
        suite = self.junit.find("testsuite[@name='findings']")
        return {case.get("name"): case[0].tag if len(case) else "pass" for case in suite}

    def test_shards_merge_and_a_copy_counts_once(self):
        for shard in "01":
            self.expect(0, FOLDCHECK, "hunt", "--cases=200", f"--shard={shard}/2", f"--out={shard}")
        self.assertIn("only 1 of 2 shards", self.report(0, "1"))
        shutil.copytree(self.folder / "0", self.folder / "copy")
        output = self.report(0, "0", "1", "copy")
        self.assertIn("of 200 cases", output)
        self.assertNotIn("shards", output)

    def test_finding_has_its_ir_and_a_command_that_works_after_a_move(self):
        self.mul_record()
        (self.folder / "first").rename(self.folder / "moved here")
        self.report(1, "moved here")
        text = self.junit.find(".//failure").text
        for part in "630", "tosa.mul %", "dense<118>":
            self.assertIn(part, text)
        (command,) = [line for line in text.splitlines() if line.startswith("foldcheck ")]
        self.assertIn("630", self.expect(1, "sh", "-c", f"'{FOLDCHECK.parent}'/{command}"))

    def test_statuses_over_several_nights(self):
        record = self.mul_record()

        def night(folder, day, fixed=(), **statuses):
            self.save_record(
                folder,
                record,
                start_time=day * DAY,
                fixed=[{"signature": name, "file": "", "comment": ""} for name in fixed],
                findings=[
                    {**record["findings"][0], "cause": name, "signature": name, "status": status}
                    for name, status in statuses.items()
                ],
            )

        night("n/nights/monday/a", 1, stays="new", rare="new", listed="new", gone="known")
        night("n/nights/tuesday/a", 2, ["mended", "listed"], stays="new", listed="known")
        # A shard that waited in a queue still belongs to its night.
        night("n/nights/tuesday/b", 4, stays="new", fresh="new")
        self.assertIn("2 new findings; 1 known, 1 fixed", self.report(1, "n"))
        self.assertEqual(
            self.findings(),
            dict(stays="failure", fresh="failure", listed="skipped", rare="skipped", mended="pass"),
        )
        self.assertIn("2 hits, since monday", self.page)
        self.assertIn("1 hit, first seen this night", self.page)

        night("loose", 1, old="new")
        night("loose", 2)
        self.report(0, "loose")
        self.assertEqual(self.findings(), dict(old="skipped"))

    def test_page_leads_with_new_faults_by_cause(self):
        record = self.mul_record()
        (finding,) = record["findings"]
        for subject, cause, condition in (
            ("canonicalize", "fold:a.x", "needs i8 operands"),
            ("canonicalize", "pattern:P", "needs a branch"),
            ("cse", "fold:a.x", "needs f32 operands"),
            ("sccp", "fold:a.x", "needs i8 or i16 operands"),
        ):
            changes = dict(cause=cause, condition=condition, signature=cause)
            changes["subject"] = {**finding["subject"], "pipeline": subject}
            self.save_record("d", record, findings=[{**finding, **changes}], complete=False)
        self.assertEqual(self.report(1, "d").count("new: "), 3)
        first = re.search('<section id="(.*?)".*?</section>', self.page, re.S)
        self.assertEqual(first[1], "faults")
        self.assertLess(first.end(), self.page.index("is incomplete"))
        rows = [re.sub(r"(\s*<.*?>\s*)+", "|", row) for row in re.findall("<tr>.*?</tr>", first[0], re.S)]
        self.assertEqual(
            rows[1:],
            [
                "|fold:a.x|needs i8 operands|canonicalize|sccp|this night|",
                "|fold:a.x|needs f32 operands|cse|this night|",
                "|pattern:P|needs a branch|canonicalize|this night|",
            ],
        )
        for anchor in re.findall('href="#(.*?)"', first[0]):
            self.assertIn(f'id="{anchor}"', self.page)

    def test_many_subjects_share_a_heat_map(self):
        record = self.mul_record()
        for name in ["canonicalize", *"abcdefgh"]:
            self.save_record(f"n/{name}", record, subject=name, findings=[])
        self.report(0, "n")
        maps = re.findall(r"<b>([^<]*)</b><span[^>]*>[0-9,]+ cells", self.page)
        self.assertEqual(maps, ["canonicalize", "8 other subjects"])

    def test_damage_is_reported_and_stops_nothing(self):
        record = self.mul_record()
        self.save_record("d", record, findings=[], complete=False)
        self.assertIn("is incomplete", self.report(0, "d"))
        damaged = [
            self.write("d/runs/cut.json", json.dumps(record)[:200]),
            self.write("d/steps/empty.json", ""),
            self.write("d/steps/later.json", json.dumps({**FAILED_STEP, "format": 2})),
            self.write("d/fixed/plain.mlir", "module {}"),
            self.save_record("d", record, format=2),
        ]
        output = self.report(2, "d", "missing")
        for name in [path.name for path in damaged] + ["missing"]:
            self.assertIn(name, output)
            self.assertIn(name, self.page)
        self.report(1, "d", "first")

    def test_failed_step_shows_its_log(self):
        self.save_record("s", self.mul_record(), findings=[])
        self.write("s/steps/properties.json", json.dumps(FAILED_STEP))
        self.write("s/logs/properties.log", "").write_bytes(b"command\n<b>\xff never fired")
        self.report(1, "s")
        self.assertEqual(self.junit.find(".//failure").text, "command\n<b>\ufffd never fired")

    def test_runs_that_are_alike_get_names_of_their_own(self):
        record = self.mul_record()
        for start in 1, 2:
            self.save_record("twice", record, start_time=start)
        self.report(1, "twice")
        self.assertEqual(len(self.junit.findall(".//*[@classname='runs']")), 2)

    def test_nothing_is_not_a_pass(self):
        self.assertIn("no run record", self.expect(2, FOLDCHECK, "report", "."))
        self.save_record("idle", self.mul_record(), findings=[], verdicts={"unchanged": 9})
        self.report(3, "idle")
        self.assertIsNotNone(self.junit.find(".//error"))
        self.assertIn("mul.mlir", self.expect(2, FOLDCHECK, "report", "idle", "--out=mul.mlir/x"))

    def test_text_stays_text(self):
        self.save_record("h", self.hostile_record())
        self.report(1, "h")
        failure = self.junit.find(".//failure")
        self.assertEqual(failure.get("message"), HOSTILE)
        self.assertIn(HOSTILE, failure.text)
        self.assertIn(HOSTILE + "\ufffd" * 3, self.junit.find(".//error").get("message"))
        for markup in "<script", "<img", "<!--":
            self.assertNotIn(markup, self.page)
