"""What the tests of the fuzz targets, the report and the night share."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
import uuid
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["FOLDCHECK_BUILD"])
FOLDCHECK = BUILD / "bin" / "foldcheck"
SEEDS = ROOT / "corpus" / "seeds"
PATIENCE = 300

# canonicalize takes this product in 8 bits, and gets 118 for 630.
WRONG_MUL = """\
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<90> : tensor<3xi8>}> : () -> tensor<3xi8>
  %b = "tosa.const"() <{values = dense<7> : tensor<3xi8>}> : () -> tensor<3xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %s : (tensor<3xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
"""

HOSTILE = (
    "</pre></dd></title></style><script>document.title='run'</script>"
    "<img src=x onerror=\"document.title='run'\">]]><!-- &amp; &#0; ' \" é"
)


def header(pipeline):
    return f"// foldcheck-case: 1\n// pipeline: {pipeline}\n"


def records(folder):
    return [json.loads(path.read_text()) for path in folder.glob("**/runs/*.json")]


class Test(unittest.TestCase):
    """Runs programs in a temporary folder, and leaves none of them alive."""

    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        self.mark = uuid.uuid4().hex
        self.addCleanup(self.kill_survivors)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *command, **options):
        return subprocess.Popen(
            [str(word) for word in command],
            cwd=self.folder,
            env={**os.environ, "FOLDCHECK_TEST_MARK": self.mark},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            **options,
        )

    def finish(self, process, status):
        """Gives the output of a process that must end with `status`."""
        output = process.communicate(timeout=PATIENCE)[0]
        self.assertEqual(process.returncode, status, output[-6000:])
        return output

    def expect(self, status, *command):
        return self.finish(self.start(*command), status)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.05)

    def survivors(self):
        """The living descendants of this test, even those that are orphans."""
        found = []
        for path in Path("/proc").glob("[0-9]*/environ"):
            try:
                if self.mark.encode() in path.read_bytes():
                    found.append(int(path.parent.name))
            except OSError:
                pass  # It has ended, or is someone else's.
        return found

    def kill_survivors(self):
        for process in self.survivors():
            try:
                os.kill(process, signal.SIGKILL)
            except ProcessLookupError:
                pass

    def mul_record(self):
        """A real run's record, with one finding, to make others from."""
        # The header of a finding keeps replay from reducing it.
        as_finding = "// signature: any\n// verdict: wrong\n"
        case = self.write("mul.mlir", header("canonicalize") + as_finding + WRONG_MUL)
        self.expect(1, FOLDCHECK, "replay", case, "--out=first")
        return records(self.folder / "first")[0]

    def save_record(self, folder, record, **changes):
        name = f"{folder}/runs/{uuid.uuid4().hex}.json"
        return self.write(name, json.dumps({**record, **changes}))

    def hostile_record(self):
        record = self.mul_record()
        finding = record["findings"][0]
        for key in "signature", "case", "output", "comment", "file":
            finding[key] = HOSTILE
        finding["description"]["headline"] = HOSTILE
        finding["subject"]["pipeline"] = HOSTILE
        record["table"].append({**record["table"][0], "op": HOSTILE, "type": HOSTILE})
        record.update(subject=HOSTILE, command=HOSTILE, shard=HOSTILE)
        record["errors"] = [HOSTILE + "\x00\x1b\uffff"]
        return record
