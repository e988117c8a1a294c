"""The report's page, as headless Chromium lays it out."""

import html
import json
import os
import re

from support import FOLDCHECK, HOSTILE, Test

PROBE = """<script>
const all = selector => [...document.querySelectorAll(selector)];
const facts = {
  title: document.title,
  overflow: document.documentElement.scrollWidth - innerWidth,
  intruders: all("img, link, iframe, [src], [onerror], script").length - 1,
  listings: all("#new pre").filter(e => e.offsetHeight).map(e => e.textContent),
  bits: all(".bits").map(e => e.textContent),
  marked: all(".bits mark").map(e => e.textContent).join(""),
  curves: all("figure svg").map(e => e.querySelector(".curve").childElementCount),
  colours: ["wrong", "few", "declined", "unreached"].map(
      tone => getComputedStyle(document.querySelector("td." + tone)).backgroundColor),
};
document.body.textContent = "FACTS" + JSON.stringify(facts) + "END";
</script>"""


class Page(Test):
    def test_page_in_a_browser(self):
        self.save_record("hostile", self.hostile_record())
        self.expect(0, FOLDCHECK, "hunt", "--cases=500", "--out=hunt")
        self.expect(1, FOLDCHECK, "report", "first", "hostile", "hunt", "--out=report")
        # Without its policy, so that only escaping keeps the text from running.
        page, policies = re.subn(
            r'<meta http-equiv="Content-Security-Policy"[^>]*>',
            "",
            (self.folder / "report/index.html").read_text(),
        )
        self.assertEqual(policies, 1)
        output = self.expect(
            0,
            os.environ["FOLDCHECK_CHROMIUM"],
            "--headless",
            "--no-sandbox",  # It has none for root, as in a container.
            "--disable-gpu",
            "--disable-background-networking",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={self.folder}/profile",
            "--window-size=800,900",
            "--dump-dom",
            self.write("probe.html", page + PROBE).as_uri(),
        )
        facts = json.loads(html.unescape(re.search("FACTS(.*)END", output)[1]))
        self.assertEqual(facts["title"], "foldcheck: 2 new findings, 1 error")
        self.assertEqual(facts["intruders"], 0)
        self.assertLessEqual(facts["overflow"], 0)
        self.assertEqual(facts["listings"].count(HOSTILE), 2)
        self.assertIn("dense<118>", "".join(facts["listings"]))
        self.assertIn("00000010 01110110  expected", facts["bits"][0])
        self.assertIn("00000000 01110110  folded", facts["bits"][0])
        self.assertEqual(facts["marked"], "1010")
        self.assertEqual(len(facts["curves"]), 4)
        self.assertEqual(len(set(facts["colours"]) - {"rgba(0, 0, 0, 0)"}), 4)
