"""ci/nightly, with the ordinary build in place of the sanitised one."""

import json
import signal

from support import BUILD, FOLDCHECK, ROOT, SEEDS, WRONG_MUL, Test, header, records


class Night(Test):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        self.known = self.write("known.txt", "format: 1\n")

    def night(self, *flags):
        builds = "--no-build", f"--build={BUILD}", f"--fuzz-build={BUILD}"
        settings = "--out=out", "--jobs=1", "--time=1s", f"--known={self.known}"
        return self.start(ROOT / "ci/nightly", *builds, *settings, *flags)

    def outcomes(self, night):
        paths = self.out.glob(f"nights/{night}/*/steps/*.json")
        steps = [json.loads(path.read_text()) for path in paths]
        return {step["name"]: step["outcome"] for step in steps}

    def wait_for_cases(self):
        self.wait_until(lambda: any(record["cases"] for record in records(self.out)))

    def test_bad_usage_and_unwritable_folder(self):
        for flag, message in (
            ("--time=soon", "expected a time"),
            ("--shard=2/2", "expected I/N"),
            ("--night=../x", "expected letters"),
            ("--steps=rules,nap", "no step is named 'nap'"),
            ("--out=known.txt/out", "cannot write to"),
        ):
            self.assertIn(message, self.finish(self.night(flag), 2))

    def test_two_shards_share_a_folder_and_a_report(self):
        shards = [
            self.night("--steps=hunt-fold-exact", "--night=n", f"--shard={index}/2")
            for index in range(2)
        ]
        for shard in shards:
            self.finish(shard, 0)
        first, second = records(self.out)
        self.assertEqual(first["seed"], second["seed"])
        output = self.expect(0, FOLDCHECK, "report", "out")
        self.assertIn(f"of {first['cases'] + second['cases']:,} cases", output)
        self.assertNotIn("shards", output)

    def test_signals_end_with_a_report(self):
        for number, step in (signal.SIGINT, "hunt-fold-exact"), (signal.SIGTERM, "fuzz-ops"):
            night = self.night(f"--steps={step},hunt-canonicalize", "--time=1h", "--night=n")
            self.wait_until(lambda: any(r["timeline"] or r["command"] == "hunt" for r in records(self.out)))
            night.send_signal(number)
            output = night.communicate()[0]
            self.assertEqual(night.returncode, 3, output)
            self.assertEqual(self.outcomes("n"), {step: "stopped"})
            self.assertIn("did not finish", output)
            self.assertIn("</html>", (self.out / "report/index.html").read_text())
            self.wait_until(lambda: not self.survivors())
            self.out.rename(self.folder / step)

    def plan(self, night):
        output = self.expect(0, ROOT / "ci/plan-night", FOLDCHECK, "out", night)
        return {name: int(share) for name, share, *_ in map(str.split, output.splitlines())}

    def earlier_hunt(self, night, time, subject, findings, exact=1):
        step = {"name": f"hunt-{subject}", "outcome": "passed", "start_time": time}
        step.update(format=1, shard="0/1", seconds=1)
        self.write(f"out/nights/{night}/a/steps/{subject}.json", json.dumps(step))
        keys = "cause", "condition", "status"
        self.save_record(
            f"out/nights/{night}/a",
            {"command": "hunt", "subject": f"func.func({subject})", "start_time": time},
            findings=[dict(zip(keys, finding)) for finding in findings],
            verdicts={"exact": exact},
        )

    def test_every_pass_has_a_step_and_time_follows_what_was_found(self):
        usual = self.plan("first")
        passes = json.loads(self.expect(0, FOLDCHECK, "ops", "--json"))["passes"]
        self.assertGreater(len(passes), 50)
        for name in passes:
            self.assertGreater(usual["hunt-" + name.split("{")[0]], 0)

        self.earlier_hunt("first", 100, "cse", [("pass:cse", "x", "new")])
        self.earlier_hunt("first", 101, "sccp", [("pass:sccp", "x", "known")])
        self.write("out/nights/first/a/runs/damaged.json", "{")
        self.assertEqual(self.plan("first"), usual)
        second = self.plan("second")
        self.assertGreater(second["hunt-cse"], 10 * second["hunt-sccp"])
        self.assertGreater(second["hunt-sccp"], usual["hunt-sccp"])
        self.assertAlmostEqual(sum(second.values()), 1e6, delta=len(second))
        for name, share in usual.items():
            self.assertGreaterEqual(second[name], share // 2 - 1)

        # A shard that starts late sees neither its own night nor a later one.
        self.earlier_hunt("second", 200, "cse", [("pass:cse", "x", "new")])
        self.earlier_hunt("third", 300, "sccp", [("pass:sccp", "y", "new")])
        self.assertEqual(self.plan("second"), second)
        # A fault is new only once.
        fourth = self.plan("fourth")
        self.assertGreater(fourth["hunt-sccp"], 3 * fourth["hunt-cse"])

    def test_silent_pass_fails_only_if_it_used_to_fire(self):
        flags = "--steps=hunt-symbol-dce,hunt-fold-exact", "--night=1"
        self.assertIn("judged in hunt-symbol-dce", self.finish(self.night(*flags), 0))
        self.assertEqual(self.outcomes("1")["hunt-symbol-dce"], "idle")
        self.earlier_hunt("0", 100, "symbol-dce", [], exact=5000)
        self.finish(self.night("--steps=hunt-symbol-dce", "--night=2"), 1)
        self.assertEqual(self.outcomes("2"), {"hunt-symbol-dce": "failed"})

    def test_review_takes_the_seeds_and_the_fuzzers_cases(self):
        self.write("out/corpus/pipeline/" + "0" * 40, WRONG_MUL)
        self.finish(self.night("--steps=review-canonicalize", "--night=1"), 1)
        (record,) = records(self.out)
        self.assertEqual(record["command"], "review")
        self.assertIn("0" * 40, str([finding.get("origin") for finding in record["findings"]]))
        self.assertGreater(record["cases"], len(list(SEEDS.iterdir())))

    def test_rules_alone_check_nothing(self):
        self.finish(self.night("--steps=rules"), 3)

    def test_life_of_a_finding_from_a_killed_night(self):
        night = self.night("--steps=fuzz-ops", "--time=1h", "--night=1")
        self.wait_for_cases()
        night.kill()
        self.finish(night, -signal.SIGKILL)
        self.wait_until(lambda: not self.survivors())
        (run,) = self.out.glob("nights/1/*")
        self.write(run / "inbox/pipeline" / ("crash-" + "0" * 40), header("canonicalize") + WRONG_MUL)

        # The next night sorts out the crash file, and goes on.
        self.assertIn("1 new finding", self.finish(self.night("--steps=rules", "--night=2"), 1))
        self.assertEqual(self.outcomes("2"), {"recovered-pipeline": "finding", "rules": "passed"})
        (met_in,) = self.out.glob("nights/2/*/crashes/*/crash-*")
        self.assertIn(str(met_in), (self.out / "report/index.html").read_text())
        # It fails each night, though nothing meets it again, until it is known.
        self.finish(self.night("--steps=rules", "--night=3"), 1)
        self.assertIn("since 2", (self.out / "report/index.html").read_text())
        self.known.write_text("tosa.mul-*\n")
        self.assertIn("1 known", self.finish(self.night("--steps=rules", "--night=4"), 0))
        # A product that fits stands in for a mended pass.
        (saved,) = self.out.glob("findings/*")
        comments = [line for line in saved.read_text().splitlines(True) if line.startswith("//")]
        saved.write_text("".join(comments) + WRONG_MUL.replace("90", "9"))
        self.assertIn("0 known, 1 fixed", self.finish(self.night("--steps=rules", "--night=5"), 0))
        self.assertFalse(saved.exists())

    def test_failing_property_fails_with_its_command(self):
        program = self.write(
            "properties",
            "#!/bin/sh\ncase $1 in\n"
            "--gtest_list_tests) printf 'Suite.\\n  Holds\\n  Fails  # a note\\n' ;;\n"
            '*=Suite.Fails) echo "a rule never fired"; exit 1 ;;\nesac\n',
        )
        program.chmod(0o755)
        output = self.expect(1, ROOT / "ci/long-properties", program, 0, 2, 10, "0/1")
        self.assertRegex(output, "never fired\nreproduce: .*SEED=11 .*=Suite.Fails")
        self.assertIn("1 runs of 2 properties passed", output)
