#!/usr/bin/env python3
"""Do-it-yourself differential check of TOSA folders with stock MLIR 22 tools.

  reference: constants become function ARGUMENTS; lower to LLVM; run
  folded:    constants stay tosa.const; --canonicalize; lower to LLVM; run
  compare:   result bits (all NaNs count as equal; +0 and -0 do not)

  lower_and_run.py [-n 300] [--seed 1] [--single 30] [--batch 300] [--plain]
  lower_and_run.py --file case.mlir      (one function, no arguments; exit 1 on mismatch)

Exit: 0 agree (benchmark mode: ran), 1 mismatch (--file), 2 tool failure.
CPU time = user+sys of this process and every child.  Standard library only.
"""
import argparse
import math
import operator
import os
import random
import re
import resource
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

Case = tuple[list[str], str, str]  # body lines, result name, result type
Argument = tuple[str, str]  # literal, type
Call = tuple[str, list[Argument], str]  # function, arguments, result type
Result = tuple[bool, list[int], list[int]]  # agree, reference bits, folded bits

LLVM = (os.environ.get("LLVM_ROOT") or
        subprocess.check_output(["llvm-config-22", "--prefix"], text=True).strip())
OPT = [LLVM + "/bin/mlir-opt", "--mlir-disable-threading"]
RUN = [LLVM + "/bin/mlir-runner", "-O0", "-e", "main", "-entry-point-result=void",
       "-shared-libs=" + LLVM + "/lib/libmlir_c_runner_utils.so"]
PIPELINE = ("builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,"
            "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor),"
            "one-shot-bufferize{bufferize-function-boundaries "
            "function-boundary-type-conversion=identity-layout-map},"
            "convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,"
            "convert-math-to-llvm,convert-math-to-libm,convert-arith-to-llvm,convert-index-to-llvm,"
            "finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm,convert-ub-to-llvm,"
            "reconcile-unrealized-casts)")
# Tuned variant, several times faster in batches: fuse loops, stack buffers, bare pointers, cheap
# code generation.  It runs arith folders over the reference too, so --plain is the one to trust.
TUNED = (PIPELINE.replace("tosa-to-tensor)", "tosa-to-tensor,linalg-fuse-elementwise-ops)")
         .replace("convert-linalg-to-loops", "buffer-results-to-out-params{modify-public-functions "
                  "hoist-static-allocs},func.func(promote-buffers-to-stack),convert-linalg-to-loops")
         .replace("convert-func-to-llvm", "convert-func-to-llvm{use-bare-ptr-memref-call-conv}")
         .replace("reconcile-unrealized-casts", "reconcile-unrealized-casts,canonicalize,cse"))
TUNED_RUN = ("-fast-isel -optimize-regalloc=false -regalloc=fast -disable-lsr -disable-cgp "
             "-enable-misched=false -disable-machine-licm -disable-machine-cse -disable-machine-sink "
             "-disable-block-placement -disable-branch-fold -disable-copyprop -disable-peephole").split()
tuned = False
FLOAT = {"f64": (64, 52), "f32": (32, 23), "f16": (16, 10), "bf16": (16, 7),
         "f8E5M2": (8, 2), "f8E4M3FN": (8, 3)}
STAGE: dict[str, float] = {}


class ToolError(Exception):
    pass


def cpu() -> float:
    return sum(r.ru_utime + r.ru_stime for r in
               map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)))


def sh(stage: str, cmd: list[str], text: str) -> str:
    t = cpu()
    p = subprocess.run(cmd, input=text, capture_output=True, text=True)
    STAGE[stage] = STAGE.get(stage, 0) + cpu() - t
    if p.returncode:
        raise ToolError("%s rc=%d: %s" % (stage, p.returncode, p.stderr.strip()[:400]))
    return p.stdout


# ---- generator: 8 elementwise ops, defined behaviour only -------------------------------------
def f32(x: float) -> float:
    return float(struct.unpack("<f", struct.pack("<f", x))[0])


def literal(value: float, e: str) -> str:
    return str(value) if e == "i32" else "0x%08X" % struct.unpack("<I", struct.pack("<f", value))[0]


def intdiv(a: float, b: float) -> float:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


INT: dict[str, Callable[[float, float], float]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul, "intdiv": intdiv,
    "maximum": max, "minimum": min}


def generate(seed: int, index: int, nops: int = 8) -> Case:
    """Returns (body lines, result name, result type).  Integer values are tracked so that no
    op overflows or divides by zero: the TOSA spec leaves those results unpredictable."""
    r = random.Random("%d/%d" % (seed, index))
    shape = r.choice([[4], [2, 2], [2, 3], [1, 4]])
    n = math.prod(shape)
    lines = ['%shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>']

    def ty(e: str) -> str:
        return "tensor<%sx%s>" % ("x".join(map(str, shape)), e)

    def emit(text: str) -> str:
        lines.append("%%v%d = %s" % (len(lines), text))
        return "%%v%d" % (len(lines) - 1)

    def const(e: str) -> tuple[str, list[float]]:
        def one() -> float:
            if e == "i32":
                return r.choice([0, 1, -1, 2, r.randint(-100, 100), r.randint(-100, 100)])
            return r.choice([0.0, -0.0, 1.0, -1.0, 0.5, 2.5, f32(r.uniform(-100, 100)),
                             f32(r.uniform(-100, 100))] + [math.inf, math.nan] * (r.random() < .2))
        if r.random() < .8:  # the binary folders of MLIR 22 fold splats only
            vals = [one()] * n
            text = literal(vals[0], e)
        else:
            vals = [one() for _ in range(n)]
            w = shape[-1]
            text = ", ".join("[%s]" % ", ".join(literal(v, e) for v in vals[i:i + w])
                             for i in range(0, n, w))
            text = "[%s]" % text if len(shape) == 2 else text
        return emit('"tosa.const"() <{values = dense<%s> : %s}> : () -> %s' % (text, ty(e), ty(e))), vals

    e = r.choice(["i32", "f32"])
    cur, vals = const(e)
    pool, done = [(cur, vals)], 0
    while done < nops:
        op = r.choice(["add", "sub", "mul"] * 4 + ["abs", "maximum", "minimum", "select"] +
                      (["intdiv"] * 2 + ["cast"] if e == "i32" else ["reciprocal"]))
        T = ty(e)
        if op == "cast":
            cur, e, pool = emit("tosa.cast %s : (%s) -> %s" % (cur, T, ty("f32"))), "f32", []
        elif op in ("abs", "reciprocal"):
            cur = emit("tosa.%s %s : (%s) -> %s" % (op, cur, T, T))
            vals = [abs(v) for v in vals]
        else:
            if op == "select" and done + 2 > nops:
                continue
            mark = len(lines)
            b, bv = r.choice(pool) if pool and r.random() < .25 else const(e)
            if op == "select":
                c = emit("tosa.greater %s, %s : (%s, %s) -> %s" % (cur, b, T, T, ty("i1")))
                cur = emit("tosa.select %s, %s, %s : (%s, %s, %s) -> %s" % (c, b, cur, ty("i1"), T, T, T))
                vals, done = [min(x, y) for x, y in zip(vals, bv)], done + 1
            else:
                if e == "i32":
                    new = None if op == "intdiv" and 0 in bv else list(map(INT[op], vals, bv))
                    if new is None or max(abs(v) for v in new) >= 2 ** 31:
                        del lines[mark:]
                        continue
                    vals = new
                x, xt = (", %shift", ", tensor<1xi8>") if op == "mul" else ("", "")
                cur = emit("tosa.%s %s, %s%s : (%s, %s%s) -> %s" % (op, cur, b, x, T, T, xt, T))
        pool.append((cur, vals))
        done += 1
    return lines, cur, ty(e)


# ---- harness ----------------------------------------------------------------------------------
CONST = re.compile(r'\s*(%[\w.]+) = "tosa.const"\(\) <?\{values = (.*) : (tensor<[^>]*>)\}>? :')
KEEP = re.compile(r"%(shift|zp|mult)")  # compile-time-constant operands: cannot be arguments


def split_type(t: str) -> tuple[list[int], str]:
    *dims, e = t[7:-1].split("x")
    return [int(d) for d in dims], e


def as_const_func(name: str, case: Case) -> str:
    lines, res, t = case
    return "func.func @%s() -> %s {\n  %s\n  return %s : %s\n}\n" % (name, t, "\n  ".join(lines), res, t)


def as_arg_func(name: str, case: Case) -> tuple[str, list[Argument]]:
    """Returns (function text, [(literal, type)] to call it with)."""
    lines, res, t = case
    args, actual, body = [], [], []
    for line in lines:
        m = CONST.match(line)
        if m and not KEEP.match(m[1]):
            args.append("%s: %s" % (m[1], m[3]))
            actual.append((m[2], m[3]))
        else:
            body.append(line)
    return ("func.func @%s(%s) -> %s {\n  %s\n  return %s : %s\n}\n" %
            (name, ", ".join(args), t, "\n  ".join(body), res, t)), actual


def printer(name: str, t: str) -> str:
    dims, e = split_type(t)
    w = FLOAT[e][0] if e in FLOAT else int(e[1:])
    s = ["func.func @%s(%%t: %s) {" % (name, t), "%c0 = arith.constant 0 : index", "%c1 = arith.constant 1 : index"]
    for k, d in enumerate(dims):
        s += ["%%d%d = arith.constant %d : index" % (k, d), "scf.for %%i%d = %%c0 to %%d%d step %%c1 {" % (k, k)]
    s += ["%%e = tensor.extract %%t[%s] : %s" % (", ".join("%%i%d" % k for k in range(len(dims))), t),
          "%%b = arith.bitcast %%e : %s to i%d" % (e, w),
          "%%w = arith.%s %%b : i%d to i64" % ("extui" if w < 64 else "bitcast", w),
          "func.call @printU64(%w) : (i64) -> ()", "func.call @printComma() : () -> ()"]
    return "\n".join(s + ["}"] * len(dims) + ["func.call @printNewline() : () -> ()", "return", "}\n"])


def execute(funcs: str, calls: list[Call]) -> list[list[int]]:
    """calls: [(name, [(literal, type)], result type)].  One list of element bits per call."""
    types = {t: "print%d" % i for i, t in enumerate(sorted({c[2] for c in calls}))}
    out = [funcs, "func.func private @printU64(i64)\nfunc.func private @printComma()\n"
           "func.func private @printNewline()\n"] + [printer(p, t) for t, p in types.items()]
    for name, actual, t in calls:
        out.append("func.func @run_%s() {" % name)
        out += ["%%a%d = arith.constant %s : %s" % (k, v, vt) for k, (v, vt) in enumerate(actual)]
        out.append("%%r = call @%s(%s) : (%s) -> %s\ncall @%s(%%r) : (%s) -> ()\nreturn\n}" % (
            name, ", ".join("%%a%d" % k for k in range(len(actual))),
            ", ".join(a[1] for a in actual), t, types[t], t))
    out += ["func.func @main() {"] + ["call @run_%s() : () -> ()" % c[0] for c in calls] + ["return\n}"]
    low = sh("lower", OPT + ["--verify-each=false", "--pass-pipeline=" + (TUNED if tuned else PIPELINE)],
             "\n".join(out))
    text = sh("jit+run", RUN + TUNED_RUN * tuned, low)
    rows = [[int(x) for x in line.split(",") if x.strip()] for line in text.splitlines()]
    if len(rows) != len(calls):
        raise ToolError("expected %d result rows, got %d" % (len(calls), len(rows)))
    return rows


def is_nan(bits: int, e: str) -> bool:
    if e not in FLOAT:
        return False
    w, m = FLOAT[e]
    mag = bits & ((1 << w - 1) - 1)
    return mag == 0x7F if e == "f8E4M3FN" else mag > ((1 << w - 1 - m) - 1) << m


def check(cases: list[Case],
          passes: Sequence[str] = ("--canonicalize",)) -> tuple[list[Result], str]:
    """Three processes for the whole list.  Returns ([(agree, ref, folded)], folded IR)."""
    folded = sh("fold", OPT + list(passes), "".join(as_const_func("f%d" % i, c) for i, c in enumerate(cases)))
    funcs = [folded[folded.index("{") + 1:folded.rindex("}")]]
    calls: list[Call] = []
    for i, c in enumerate(cases):
        text, actual = as_arg_func("r%d" % i, c)
        funcs.append(text)
        calls += [("r%d" % i, actual, c[2]), ("f%d" % i, [], c[2])]
    rows, res = execute("".join(funcs), calls), []
    for c, a, b in zip(cases, rows[::2], rows[1::2]):
        e = split_type(c[2])[1]
        res.append((all(x == y or is_nan(x, e) and is_nan(y, e) for x, y in zip(a, b)), a, b))
    return res, folded


def load(path: str) -> Case:
    text = sh("parse", OPT + [path], "")  # normalise: one op a line
    lines = [line.strip() for line in text.splitlines()]
    rets = [m for m in (re.match(r"return (%[\w.]+) : (tensor<[^>]*>)$", line) for line in lines) if m]
    if len(rets) != 1 or text.count("func.func") != 1 or "%arg" in text:
        raise ToolError("need exactly one function, no arguments, one tensor result")
    body = "\n".join(line for line in lines if line.startswith("%"))
    keep: set[str] = set()
    for op, operands in re.findall(r"= tosa\.(\w+) ((?:%[\w.]+(?:, )?)+)", body):
        first = {"mul": 2, "negate": 1, "rescale": 1}.get(op, 99)
        keep.update(operands.split(", ")[first:])

    def ren(s: str) -> str:
        return re.sub(r"%[\w.]+", lambda m: ("%zp" if m[0] in keep else "%x") + m[0][1:], s)

    return ren(body).splitlines(), ren(rets[0][1]), rets[0][2]


def hexes(row: list[int]) -> str:
    return " ".join("0x%X" % x for x in row)


def bench(label: str, cases: list[Case], size: int, dump: str | None) -> tuple[float, list[Result]]:
    STAGE.clear()
    c0, w0, results, whole = cpu(), time.time(), [], 0
    for i in range(0, len(cases), size):
        res, ir = check(cases[i:i + size])
        results += res
        whole += sum("= tosa." not in f for f in ir.split("func.func")[1:])
    c, w = cpu() - c0, time.time() - w0
    bad = [i for i, x in enumerate(results) if not x[0]]
    for i in bad[:5]:
        print("  MISMATCH case %d: unfolded %s | folded %s" % (i, hexes(results[i][1]), hexes(results[i][2])))
    if dump and bad:
        os.makedirs(dump, exist_ok=True)
        for i in bad:
            with open(os.path.join(dump, "case%d.mlir" % i), "w") as f:
                f.write(as_const_func("case", cases[i]))
    print("%s: %d cases, %d folded to a constant, %d mismatches, %.2f cpu-s, %.2f wall-s (%s)" % (
        label, len(cases), whole, len(bad), c, w, ", ".join("%s %.2f" % kv for kv in STAGE.items())))
    return len(cases) / c, results


def main() -> int:
    ap = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    ap.add_argument("count", nargs="?", type=int, help="same as -n")
    ap.add_argument("-n", type=int, default=300, help="graphs to generate (default 300)")
    ap.add_argument("--seed", type=int, default=1)
    ap.add_argument("--single", type=int, default=30, help="how many of them also run one by one")
    ap.add_argument("--batch", type=int, default=300, help="graphs a file in batched mode")
    ap.add_argument("--dump", help="directory for mismatching cases")
    ap.add_argument("--file", help="check this file instead")
    ap.add_argument("--plain", action="store_true", help="untuned pipeline (always used by --file)")
    a = ap.parse_args()
    global tuned
    tuned = not (a.plain or a.file)
    if a.file:
        (ok, ref, got), = check([load(a.file)])[0]
        print("unfolded %s\nfolded   %s\n%s" % (hexes(ref), hexes(got), "AGREE" if ok else "MISMATCH"))
        return 0 if ok else 1
    cases = [generate(a.seed, i) for i in range(max(1, a.count or a.n))]
    one, r1 = bench("one-by-one", cases[:max(1, a.single)], 1, None)
    many, r2 = bench("batched(%d)" % a.batch, cases, a.batch, a.dump)
    if [x[0] for x in r1] != [x[0] for x in r2[:len(r1)]]:
        raise ToolError("the two modes gave different verdicts")
    print("cases_per_cpu_second one_by_one=%.2f batched=%.2f" % (one, many))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ToolError as err:
        print("error:", err, file=sys.stderr)
        sys.exit(2)
