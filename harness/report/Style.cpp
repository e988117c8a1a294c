#include "Figures.h"

namespace foldcheck::harness::report {

const llvm::StringLiteral styleSheet = R"css(
:root { --ink: #1c2330; --dim: #5d6778; --line: #dde1e8; --tone: #5d6778;
        --mono: 12px/1.5 ui-monospace, Menlo, "DejaVu Sans Mono", monospace; }
.new, .failed, .wrong { --tone: #c62f2f; }
.known { --tone: #a86a00; }
.fixed { --tone: #1f7a4d; }
.other, .many { --tone: #1f5fa8; }
.some { --tone: #5d9bd6; }
.few { --tone: #aecff0; }
.declined { --tone: #f0c674; }
.unreached { --tone: #d9dce2; }
* { box-sizing: border-box; }
body { max-width: 1280px; margin: 0 auto; padding: 20px 24px 48px;
       font: 14px/1.45 system-ui, "DejaVu Sans", sans-serif; color: var(--ink);
       background: #f6f7f9; overflow-wrap: anywhere; }
h1 { margin: 0 0 14px; font-size: 28px; color: var(--tone); }
h2 { margin: 28px 0 8px; font-size: 17px; }
h3 { margin: 14px 0 4px; font: var(--mono); font-weight: bold; font-size: 13px; }
p { margin: 4px 0; }
figure { margin: 0; min-width: 0; }
.aside, figcaption, dt { color: var(--dim); font-size: 12px; }
nav, #trends > div, .listings { display: grid; gap: 10px; margin-bottom: 10px; }
nav { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
nav a, details, #trends figure, #runs table, #faults table, .notice {
  background: #fff; border: 1px solid var(--line); border-radius: 6px; }
nav a { padding: 8px 14px; color: var(--dim); text-decoration: none; }
nav b { display: block; font-size: 22px; color: var(--tone); }
.notice, details { border-left: 4px solid var(--tone); }
.notice { padding: 6px 12px; white-space: pre-wrap; }
details { margin-bottom: 5px; padding: 0 12px; }
summary { padding: 7px 0; cursor: pointer; }
summary b { font-weight: 600; font-size: 13px; margin-right: 10px; }
.subject { margin-right: 8px; padding: 2px 7px; border-radius: 9px;
           background: #eceff4; font-size: 12px; }
dl { display: grid; grid-template-columns: 90px minmax(0, 1fr); gap: 2px 10px;
     margin: 2px 0 10px; }
dd, pre { margin: 0; font: var(--mono); white-space: pre-wrap; }
.command { user-select: all; }
mark { background: #ffd9d6; color: #a31515; font-weight: bold; }
.listings { grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); }
pre { padding: 8px 10px; background: #f6f7f9; border-radius: 4px;
      max-height: 420px; overflow: auto; }
details > pre { margin-bottom: 10px; }
#trends > div { grid-template-columns: repeat(auto-fit, minmax(260px, 1fr)); }
#trends figure { padding: 8px 12px; }
svg { display: block; width: 100%; }
svg text { font-size: 10px; fill: var(--dim); }
.axis { stroke: var(--line); }
.curve { fill: none; stroke: var(--tone); stroke-width: 1.8; }
.dots { stroke-width: 6; stroke-linecap: round; }
.key { margin-right: 14px; font-size: 12px; display: inline-block; }
.key::before { content: ""; display: inline-block; width: 10px; height: 10px;
               margin-right: 5px; border-radius: 2px; background: var(--tone); }
.maps { display: flex; flex-wrap: wrap; gap: 0 14px; align-items: start;
        justify-content: space-between; padding-bottom: 10px; overflow-x: auto; }
.heat { border-spacing: 1px; }
.heat th { padding: 0 4px 0 0; font: var(--mono); font-size: 10px;
           line-height: 12px; text-align: right; white-space: nowrap;
           max-width: 175px; overflow: hidden; text-overflow: ellipsis; }
.heat .types th { padding: 0 0 3px; vertical-align: bottom; }
.types span { writing-mode: vertical-rl; rotate: 180deg; display: block; }
.heat td { min-width: 12px; padding: 0; border-radius: 2px; }
.heat td[class]:not([class=""]) { background: var(--tone); }
#faults table { width: 100%; margin-bottom: 10px; padding: 4px 8px;
                font-size: 13px; text-align: left; }
#faults td, #faults th { padding: 2px 4px; vertical-align: top; }
#faults td:first-child { font: var(--mono); font-weight: bold; }
#faults td:first-child, #faults td:last-child { white-space: nowrap; }
#faults a { display: inline-block; color: inherit; text-decoration: none; }
#runs { overflow-x: auto; }
#runs table { width: 100%; margin-bottom: 10px; padding: 4px 12px;
              font-size: 13px; text-align: right; overflow-wrap: normal; }
#runs tr > :first-child { text-align: left; overflow-wrap: anywhere; }
)css";

} // namespace foldcheck::harness::report
