"""Holds the ops that fold to those that are interpreted or listed as left out.

Usage: folding_ops.py MLIR_INCLUDE_DIR OPS_JSON MANUAL

MLIR's generated headers declare each op's folder and canonicalizer.
"""

import json
import pathlib
import re
import sys

include, listing, manual = map(pathlib.Path, sys.argv[1:])
ops = json.loads(listing.read_text())["ops"]
interpreted = {op["name"] for op in ops if op["interpreted"]}
dialects = {name.split(".")[0] for name in interpreted}

folding = set()
for header in include.glob("mlir/Dialect/**/*Ops*.h.inc"):
    for body in header.read_text().split("\nclass "):
        name = re.search(r'getOperationName\(\) {\s*return [^"]*"(.*?)"', body)
        if (
            name
            and name[1].split(".")[0] in dialects
            and re.search(r" (fold|getCanonicalizationPatterns)\(", body)
        ):
            folding.add(name[1])

section = manual.read_text().split("## Ops that are left out")[1]
rows = re.findall(r"^\| (`.*?) \|", section.split("\n## ")[0], re.MULTILINE)
left_out = set(re.findall(r"`(.*?)`", " ".join(rows)))

for name in sorted(folding - interpreted - left_out):
    print("folds, but is neither interpreted nor listed:", name)
for name in sorted(left_out & interpreted):
    print("is listed, but interpreted:", name)
for name in sorted(left_out - folding):
    print("is listed, but does not fold:", name)
print(len(folding & interpreted), "interpreted,", len(left_out), "left out")
sys.exit(folding - interpreted != left_out)
