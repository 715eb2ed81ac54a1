"""The benchmark's inputs. Each is made once, and kept."""
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable

HERE = Path(__file__).resolve().parent
END = 1781481600  # 2026-06-15, where the simulated cluster's logs stop
RUN = 20000  # jobs a day
Line = Callable[[str, str, str, int, int], str]  # job, user, node, start, exit code


def stamp(at: int, form: str = "%Y-%m-%dT%H:%M:%S") -> str:
    return time.strftime(form, time.gmtime(at))


def controller(job: str, user: str, node: str, at: int, code: int) -> str:
    return (f"[{stamp(at)}.101] _slurm_rpc_submit_batch_job: JobId={job} InitPrio={at % 99999} usec={at % 997}\n"
            f"[{stamp(at + 1)}.202] sched: Allocate JobId={job} NodeList={node} #CPUs=8 Partition=batch\n"
            f"[{stamp(at + 300)}.303] _job_complete: JobId={job} WEXITSTATUS {code}\n"
            f"[{stamp(at + 300)}.304] _job_complete: JobId={job} done\n")


SACCT_HEADER = "JobID|JobName|User|Account|Partition|State|ExitCode|Submit|Start|End|Timelimit|NodeList|MaxRSS|" \
               "AllocTRES|WorkDir\n"


def sacct(job: str, user: str, node: str, at: int, code: int) -> str:
    ending = f"{'FAILED' if code else 'COMPLETED'}|{code}:0|{stamp(at)}|{stamp(at + 1)}|{stamp(at + 300)}"
    return (f"{job}|relax{at % 50}|{user}|chem|batch|{ending}|01:00:00|{node}||cpu=8,mem=16G,node=1|/home/{user}/run\n"
            f"{job}.batch|batch||chem||{ending}||{node}|{at % 9999}K|cpu=8,mem=16G,node=1|\n"
            f"{job}.extern|extern||chem||COMPLETED|0:0|{ending.split('|', 2)[2]}||{node}|0|cpu=8,mem=16G,node=1|\n")


def lsf(job: str, user: str, node: str, at: int, code: int) -> str:
    usage = f"{at % 977}.25 1.5 3756 0 -1 0 0 407 4 0 936 8 -1 0 0 0 19 2 -1"
    return (f'"JOB_FINISH" "10.1" {at + 300} {job} 2001 33554450 2 {at} 0 0 {at + 1} "{user}" "normal" "span[hosts=1]" '
            f'"" "" "login1" "/home/{user}/run" "" "%J.out" "" "{at}.{job}" 0 2 "{node}" "{node}" {32 if code else 64} '
            f'1.0 "relax{at % 50}" "#!/bin/sh;#BSUB -n 2;module load solver;solver in.{at % 977}" {usage} "" "chem" '
            f'{code << 8} 2 "" "" 0 {at % 9999} 0 "" "" "" "" 0 "" 0 "" -1 "/{user}" "" "" "" -1 "" "" 1040 "" 0 0 0\n')


def pbs(job: str, user: str, node: str, at: int, code: int) -> str:
    keys = (f"user={user} group=chem jobname=relax{at % 50} queue=batch ctime={at} qtime={at} etime={at} "
            f"start={at + 1} owner={user}@login1 exec_host={node}/0+{node}/1 Resource_List.nodes=1:ppn=2 "
            "Resource_List.mem=16gb Resource_List.walltime=01:00:00")
    form = "%m/%d/%Y %H:%M:%S"
    return (f"{stamp(at, form)};Q;{job}.pbs1;queue=batch\n{stamp(at + 1, form)};S;{job}.pbs1;{keys}\n"
            f"{stamp(at + 300, form)};E;{job}.pbs1;{keys} session={at % 9999} end={at + 300} Exit_status={code} "
            f"resources_used.cput=00:09:00 resources_used.mem={at % 9999}kb resources_used.walltime=00:04:59\n")


def gridengine(job: str, user: str, node: str, at: int, code: int) -> str:
    usage = (f"299:{at % 977}.254387:1.503362:{at % 9999}.000000:0:0:0:0:436:0:0:0.000000:16:0:0:0:4:5:chem:"
             f"defaultdepartment:smp:2:0:{at % 977}.757749:0.035415:0.000082")
    return (f"all.q:{node}:chem:{user}:relax{at % 50}:{job}:sge:0:{at}:{at + 1}:{at + 300}:0:{code}:{usage}:"
            f"-q all.q -l h_rt=3600,h_vmem=8G -pe smp 2:0.000000:NONE:{at % 9999}5792.000000:0:0\n")


def day_of_jobs(line: Line, day: int, first_id: int) -> str:
    rng = random.Random(day)
    return "".join(line(str(first_id + i), f"u{rng.randrange(300):03d}", f"cn{rng.randrange(1, 1600):04d}",
                        END + day * 86400 + i * 4, rng.choice([1, 127, 139]) if rng.random() < 0.08 else 0)
                   for i in range(RUN))


def made(path: Path, make: Callable[[Path], object]) -> Path:
    if not path.exists():
        part = path.with_name(path.name + ".part")
        shutil.rmtree(part, ignore_errors=True)
        make(part)
        part.rename(path)
    return path


def records(path: Path, line: Line, megabytes: int) -> Path:
    def make(part: Path) -> None:
        with open(part, "w") as file:
            file.write(SACCT_HEADER if line is sacct else "")
            for day in range(10000):
                file.write(day_of_jobs(line, day - 400, 1 + day * RUN))
                if file.tell() >= megabytes * 1000000:
                    return
    return made(path, make)


def packed(path: Path, program: str, suffix: str) -> Path:
    def make(part: Path) -> None:
        with open(part, "wb") as file:
            subprocess.run([program, "-c", path], stdout=file, check=True)
    return made(path.with_name(path.name + suffix), make)


def cluster(path: Path, scale: int) -> Path:
    size = ["--jobs", "1000000", "--nodes", "2000", "--days", "60"] if scale > 1 else []
    return made(path, lambda part: subprocess.run([sys.executable, HERE / "gen_cluster.py", part, "--seed", "7", *size],
                                                  check=True))


def tiny_outputs(path: Path, count: int) -> Path:
    def make(part: Path) -> None:
        for job in range(1, count + 1):
            folder = part / f"u{job % 300:03d}"
            folder.mkdir(parents=True, exist_ok=True)
            last = "Disk quota exceeded" if job % 20 == 0 else "converged"
            (folder / f"slurm-{job}.out").write_text(f"iteration 1 residual 3.{job}e-02\n{last}\n")
    return made(path, make)


def slow_calls(path: Path) -> Path:
    return made(path, lambda part: subprocess.run(["cc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-o", part,
                                                   HERE / "slow_calls.c"], check=True))


def long_output(path: Path, logs: Path, megabytes: float) -> Path:
    def make(part: Path) -> None:
        with open(part, "wb") as file:
            for output in sorted((logs / "out").rglob("*.out")):
                if file.tell() < megabytes * 1e6:
                    file.write(output.read_bytes())
    return made(path, make)
