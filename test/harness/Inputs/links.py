"""Prints each link of the manual that leads to no file or heading.

Usage: links.py PAGE...
"""

import pathlib
import re
import sys


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}


broken = False
for page in map(pathlib.Path, sys.argv[1:]):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            print(f"{page}: broken link: {link}")
            broken = True
sys.exit(broken)
