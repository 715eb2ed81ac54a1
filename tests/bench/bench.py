#!/usr/bin/env python3
"""Times logq beside the tool that one would otherwise take, in turn and in one run, and prints the ratios.

Each case runs on a small input and on one ten times as large. The inputs take about 10 GB, and are kept in --folder.
"""
import argparse
import itertools
import json
import os
import re
import resource
import shlex
import shutil
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator

import inputs

PHRASES = inputs.HERE / "failure-phrases.txt"
RG = f"rg --no-ignore -c -F -f {shlex.quote(str(PHRASES))}"
WEEK = "--now 2026-06-15"


@dataclass
class Case:
    name: str
    ours: str
    peer_name: str
    peer: str
    prepare: Callable[[], object] = lambda: None  # before each run of either
    goal: float = 0  # for the ratio
    files: int = 0  # if set, the figure is milliseconds a file, and there is no peer


def timed(command: str) -> tuple[float, float]:
    """Wall time, and how many cores were busy."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    piped = "|" in shlex.split(command)
    done = subprocess.run(command if piped else shlex.split(command), shell=piped, stdout=subprocess.DEVNULL)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > (1 if command.startswith("rg") or "doctor" in command else 0):  # no match; a finding
        raise SystemExit(f"exit {done.returncode}: {command}")
    return wall, (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / wall


def evict(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_file():
            with open(path, "rb") as file:
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def ingest_cases(logq: str, folder: Path, logs: Path, scale: int, outputs: Path | None) -> Iterator[Case]:
    scratch = folder / "scratch-index"
    ingest = f"{logq} ingest --index {scratch}"

    def fresh() -> None:
        shutil.rmtree(scratch, ignore_errors=True)

    def cold() -> None:
        fresh()
        evict(logs)

    yield Case("ingest a cluster", f"{ingest} {logs}", "rg -c phrases", f"{RG} {logs}", fresh, 0.4)
    yield Case("the same, cold cache", f"{ingest} {logs}", "rg -c phrases", f"{RG} {logs}", cold)
    log = inputs.records(folder / "slurmctld.log", inputs.controller, 200 * scale)
    yield Case("one slurmctld.log", f"{ingest} {log}", "rg -c phrases", f"{RG} {log}", fresh, 0.7)
    for name, line, program in [
            ("lsb.acct", inputs.lsf, "'{n[$12]++} END {for (u in n) print u, n[u]}'"),
            ("PBS accounting", inputs.pbs, "'/;E;/ && !/Exit_status=0/ {n[$3]++} END {for (g in n) print g, n[g]}'"),
            ("Grid Engine", inputs.gridengine, "-F: '{n[$4]++} END {for (u in n) print u, n[u]}'"),
            ("sacct", inputs.sacct, "-F '[|]' '{n[$6]++} END {for (s in n) print s, n[s]}'")]:
        path = inputs.records(folder / name.replace(" ", "-"), line, 50 * scale)
        tally = f"gawk {program} {path}"  # by name, as the awks differ up to threefold
        yield Case(name, f"{ingest} {path}", "gawk tally", tally, fresh, 0.8)
        yield Case(f"{name}, one core", f"taskset -c 0 {ingest} {path}", "gawk tally", tally, fresh)
    log = inputs.records(folder / "short-slurmctld.log", inputs.controller, 20 * scale)
    for program, suffix in [("gzip", ".gz"), ("zstd", ".zst")]:
        path = inputs.packed(log, program, suffix)
        yield Case(program, f"{ingest} {path}", "rg -z -c phrases", f"{RG} -z {path}", fresh, 0.7)
    yield Case("standard input", f"cat {log} | {ingest} -", "rg -c phrases", f"cat {log} | {RG} | cat", fresh, 0.7)
    tiny = inputs.tiny_outputs(folder / "tiny", 20000 * scale)
    yield Case("tiny outputs", f"{ingest} {tiny}", "rg -c phrases", f"{RG} {tiny}", fresh, 0.9)
    slow = f"env LD_PRELOAD={inputs.slow_calls(folder / 'slow_calls.so').resolve()} {ingest} {tiny}"
    yield Case("1 ms a call, first run", slow, "ms a file", "", fresh, 0.1, 20000 * scale)
    yield Case("1 ms a call, nothing new", slow, "ms a file", "", goal=0.1, files=20000 * scale)
    if outputs:
        yield Case("real outputs", f"{ingest} {outputs}", "rg -c phrases", f"{RG} {outputs}", fresh)


def query_cases(logq: str, folder: Path, logs: Path, scale: int) -> Iterator[Case]:
    index, scratch, night = folder / "index", folder / "scratch-index", folder / "night.log"
    shutil.rmtree(index, ignore_errors=True)
    subprocess.run([logq, "ingest", "--quiet", "--index", index, logs], check=True)
    ask = f"{logq} --index {index}"
    job, _, _, nodes, _ = (logs.parent / "truth/jobs.tsv").read_text().splitlines()[-500].split("\t")
    node = nodes.split(",")[0]
    row = json.loads(subprocess.check_output(shlex.split(f"{ask} jobs --state failed --limit 1 --jsonl {WEEK}")))
    failed, problem = row["id"], row["problem"]
    yield Case("ingest, nothing new", f"{ask} ingest {logs}", "find", f"find {logs} -size +0")
    for name, words in [("overview", ""), ("--node", f"--node {node}"), ("--job", f"--job {job}"),
                        ("--signature", "--signature slurm.time-limit"), ("jobs", "jobs"),
                        ("jobs --json", "jobs --json"), ("jobs --csv", "jobs --csv"),
                        ("events --grep", "events --grep Xid"), ("nodes", "nodes"), ("report", "report --since 7d"),
                        ("--problem", f"--problem {problem}"), ("jobs --like", f"jobs --like {failed}"),
                        ("--fault site", "--fault site"), ("--by user", "--by user"),
                        ("--by user, all", "--by user --since all"), ("stats", "stats --since 7d"),
                        ("stats, all", "stats --since all"), ("diff", "diff --at 2026-06-11"),
                        ("nodes --hardware", "nodes --hardware --since 7d"),
                        ("nodes --hardware, all", "nodes --hardware --since all"), ("doctor", "doctor --json")]:
        yield Case(name, f"{ask} {words} {WEEK}", "rg one word", f"rg --no-ignore -c -F {node} {logs}")

    ticket = min((inputs.HERE.parents[1] / "samples/tickets").glob("*.eml"))
    output = inputs.long_output(folder / "output.txt", logs, 2.5 * scale)
    for name, path in [("triage a ticket", ticket), ("triage an output", output)]:
        yield Case(name, f"{ask} triage {path}", "rg -c phrases", f"{RG} {path}")
    yield Case("mine", f"{logq} mine {output}", "sed, sort, uniq",
               f"sed 's/[0-9][0-9]*/N/g' {output} | sort | uniq -c")

    rules, mutes = folder / "rules.yaml", itertools.cycle(["true", "true", "false", "false"])

    def mute() -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        rules.write_text(f"- id: slurm.time-limit\n  mute: {next(mutes)}\n")
    yield Case("mute a rule", f"{ask} --rules {rules} ingest {logs}", "a first ingest",
               f"{logq} --index {scratch} ingest {logs}", mute)
    subprocess.run(shlex.split(f"{ask} ingest --quiet {logs}"), check=True)

    nights = itertools.count()

    def next_night() -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        day = next(nights)
        night.write_text(inputs.day_of_jobs(inputs.controller, day, 20000000 + day * inputs.RUN))
    yield Case("one more night", f"{ask} ingest {night}", "into an empty index",
               f"{logq} --index {scratch} ingest {night}", next_night)


def measure(case: Case, runs: int) -> str:
    ours: list[tuple[float, float]] = []
    theirs: list[tuple[float, float]] = []
    for _ in range(runs + 1):
        case.prepare()
        ours.append(timed(case.ours))
        if not case.files:
            case.prepare()
        theirs.append((case.files / 1000, 1) if case.files else timed(case.peer))
    del ours[0], theirs[0]  # they filled the cache
    wall, cores = (statistics.median(values) for values in zip(*ours))
    ratio = statistics.median(a[0] / b[0] for a, b in zip(ours, theirs))
    goal = f"; the goal is {case.goal}{'' if ratio <= case.goal else ', MISSED'}" if case.goal else ""
    return f"{wall * 1000:9.1f} {cores:5.1f} {ratio:7.3f}  {case.peer_name}{goal}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--logq", default="build/logq")
    parser.add_argument("--folder", type=Path, default=Path("build/bench"), help="without blanks in its path")
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10], choices=[1, 10])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="the cases whose name matches this")
    parser.add_argument("--outputs", type=Path, help="a folder of real job outputs, for one more case")
    args = parser.parse_args()
    os.environ.update(TZ="UTC", LC_ALL="C", LOGQ_CONFIG=os.devnull)
    for scale in args.scales:
        folder = args.folder / f"x{scale}"
        folder.mkdir(parents=True, exist_ok=True)
        logs = inputs.cluster(folder / "cluster", scale) / "logs"
        print(f"\n{f'size x{scale}':26}{'ms':>9} {'cores':>5} {'ratio':>7}  to")
        for case in itertools.chain(ingest_cases(args.logq, folder, logs, scale, args.outputs),
                                    query_cases(args.logq, folder, logs, scale)):
            if re.search(args.only, case.name):
                print(f"{case.name:26}{measure(case, args.runs)}", flush=True)


if __name__ == "__main__":
    main()
