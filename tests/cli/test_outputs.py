"""Job outputs: whose each is, what ended the run, and which failures are one problem."""
import os
import tempfile
import time
from pathlib import Path

import pytest
from slurm_text import DAY, ORIGIN, TRACEBACK, end, launch, life, line, sacct, stamp, start

AS_ROOT = pytest.mark.skipif(os.geteuid() != 0, reason="needs root to give files away")
ALICE, BOB = 54321, 54322
RUN = "".join(f"epoch {i} loss 0.{i}\n" for i in range(200))
NO_MODULE = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    import {0}\n' \
            "ModuleNotFoundError: No module named '{0}'\n"


def traceback(exception, source="fit(x)", file="/home/ann/fit.py", prefix=""):
    lines = ["Traceback (most recent call last):", f'  File "{file}", line 41, in main', f"    {source}",
             '  File "/env/lib/python3.11/site-packages/lib/core.py", line 7, in fit', "    step()", exception]
    return "".join(prefix + text + "\n" for text in lines)


def rows(logq):
    return logq.json("jobs", "--since", "all")["jobs"]


def causes(logq):
    return [job["cause"] for job in rows(logq) if job["cause"]]


def record(job, name, state, at=0, **more):
    fields = {"JobID": job, "JobName": name, "User": "ann", "NodeList": "cn01", "Submit": stamp(at), "Start": stamp(at),
              "End": stamp(at + 60), "State": state, "ExitCode": f"{int(state == 'FAILED')}:0", **more}
    return "|".join(fields) + "\n" + "|".join(map(str, fields.values())) + "\n"


@pytest.mark.parametrize("name, id", [
    ("train_9851040.err", "9851040"), ("heat.e2460843", "2460843"), ("fit_20260609_4711.out", "4711"),
    ("scan-512345_7.log", "512345_7"), ("logs/run.err", "out-"), ("run_3.err", "out-"), ("result.txt", "out-")])
def test_a_failed_output_without_a_record_is_listed(logq, write, tmp_path, name, id):
    write(f"d/{name}", TRACEBACK)
    assert "unlinked" in logq("ingest", tmp_path / "d").stdout
    [job] = rows(logq)
    assert job["id"].startswith(id)
    assert (job["state"], job["cause"], job["unlinked"], job["name"]) == (
        "failed", "app-crash", True, os.path.basename(name))
    assert logq.json("--job", job["id"])["job"]["cause"] == "app-crash"
    assert logq.json("--since", "all")["signatures"][0]["jobs"] == 1


def test_streams_pair_up_and_folders_do_not(logq, write, tmp_path):
    for folder in "ab":
        write(f"d/{folder}/run_3.err", TRACEBACK)
        write(f"d/{folder}/run_3.out", "write: Disk quota exceeded\n")
    logq("ingest", tmp_path / "d")
    logq("ingest", "./a/../a", cwd=tmp_path / "d")
    assert causes(logq) == ["disk-full"] * 2


def test_a_stream_that_names_the_job_brings_the_other(logq, write):
    write("d/job.out", TRACEBACK)
    complaint = "/var/spool/slurmd/job00055/slurm_script: line 2: nvtop: command not found\n"
    logq("ingest", write("d/job.err", complaint).parent)
    assert [(job["id"], job["cause"]) for job in rows(logq)] == [("55", "app-crash")]


@pytest.mark.parametrize("name, text", [
    ("frame_702.csv", "1,2\n"), ("sample_702.out", "0.1 0.2\n"), ("notes_702.txt", "all is well\n"),
    ("fit_702.py", TRACEBACK), ("help_702.txt", "If you see x: Permission denied, ask us.\n" + RUN)])
def test_data_files_are_no_outputs(logq, write, name, text):
    logq("ingest", write(f"d/{name}", text).parent)
    assert rows(logq) == []
    logq("ingest", write("slurmctld.log", life(0, 702, code=1)))
    assert causes(logq) == ["unknown"]


@pytest.mark.parametrize("output_first", [True, False])
@pytest.mark.parametrize("name, job_name, recorded", [
    ("train_4711.err", "x", None), ("size_900001_4711.err", "x", None), ("run.err", "x", "run.err"),
    ("run.err", "run", None)])
def test_an_unlinked_output_merges_with_its_job(logq, write, tmp_path, name, job_name, recorded, output_first):
    output = write(f"logs/{name}", TRACEBACK, ORIGIN + 60)
    paths = {"StdErr": tmp_path / "logs" / recorded} if recorded else {}
    records = write("sacct.txt", record(4711, job_name, "FAILED", **paths))
    for path in (output, records) if output_first else (records, output):
        logq("ingest", path)
    assert [(job["id"], job["cause"], job["unlinked"]) for job in rows(logq)] == [("4711", "app-crash", False)]


def test_an_output_is_not_given_to_one_of_two_namesakes(logq, write):
    logq("ingest", write("a.txt", record(1, "run", "FAILED")), write("b.txt", record(2, "run", "FAILED")),
         write("logs/run.err", TRACEBACK, ORIGIN + 60))
    assert sorted(causes(logq)) == ["app-crash", "unknown", "unknown"]


def test_giving_the_job_takes_an_output_off_the_unlinked(logq, write):
    path = write("logs/run.err", TRACEBACK)
    logq("ingest", path)
    logq("ingest", "--job", 12, path)
    assert [job["id"] for job in rows(logq)] == ["12"]


def test_each_run_that_rewrites_a_file_counts(logq, write):
    for day in range(3):
        logq("ingest", write("logs/run.err", f"started on day {day}\n" + TRACEBACK, ORIGIN + day * DAY).parent)
    assert len(causes(logq)) == 3


def test_an_output_that_goes_on_is_no_longer_listed(logq, write):
    logq("ingest", write("logs/run.err", TRACEBACK, ORIGIN).parent)
    logq("ingest", write("logs/run.err", TRACEBACK + RUN, ORIGIN + 60).parent)
    assert rows(logq) == []


def test_a_requeued_jobs_shorter_output_replaces_the_first(logq, write):
    banner = f"slurmstepd: error: *** JOB 5 ON cn01 CANCELLED AT {stamp(50)} DUE TO PREEMPTION ***\n"
    logq("ingest", write("slurm-5.out", "Starting\n" + RUN + banner, ORIGIN + 50))
    log = start(0, 5, "cn01") + line(50, "Requeuing JobId=5") + start(900, 5, "cn02") + end(960, 5, 1)
    logq("ingest", write("slurmctld.log", log),
         write("slurm-5.out", "Starting\nx: Disk quota exceeded\n", ORIGIN + 960))
    assert causes(logq) == ["disk-full"]


@pytest.mark.parametrize("name, age", [("slurm-700.out", 2 * DAY), ("fit_700.log", 3600)])
def test_a_file_that_is_older_than_the_job_is_not_its_own(logq, write, name, age):
    logq("ingest", write("slurmctld.log", life(0, 700, code=1)), write(name, TRACEBACK, ORIGIN - age))
    assert logq.json("--job", 700)["job"]["cause"] == "unknown"
    assert sorted((job["unlinked"], job["cause"]) for job in rows(logq)) == [(False, "unknown"), (True, "app-crash")]


def test_a_count_in_a_name_is_no_job_of_years_ago(logq, write):
    logq("ingest", write("slurmctld.log", life(-900 * DAY, 2)), write("run_2.err", TRACEBACK, ORIGIN))
    assert sorted((job["unlinked"], job["cause"]) for job in rows(logq)) == [(False, None), (True, "app-crash")]


@AS_ROOT
@pytest.mark.parametrize("user_known", [True, False])
@pytest.mark.parametrize("names", [["sample_700.log"], ["slurm-700.out", "slurm-700.err"]])
def test_one_users_file_is_never_in_anothers_reply(logq, write, names, user_known):
    write("d/slurmd-cn01.log", launch(1, 700, BOB if user_known else "x"))
    os.chown(write(f"d/alice/{names[0]}", "FileNotFoundError: no donor_smith.vcf\n", ORIGIN + 60), ALICE, ALICE)
    if names[1:]:
        os.chown(write(f"d/bob/{names[1]}", "working\n", ORIGIN + 60), BOB, BOB)
    logq("ingest", write("d/slurmctld.log", life(0, 700, code=1)).parent)
    assert "donor_smith" not in logq("--job", 700, "--reply").stdout + logq("--job", 700, "--json").stdout


@pytest.mark.parametrize("reason, state, cause", [
    (" DUE TO TIME LIMIT", "timeout", "time-limit"), ("", "cancelled", "cancelled"),
    (" DUE TO PREEMPTION", "preempted", "preempted"), (" DUE TO NODE FAILURE", "node_fail", "node-failure")])
def test_slurms_banner_gives_node_end_and_state(logq, write, reason, state, cause):
    logq("ingest", write("slurm-9.out", f"slurmstepd: error: *** JOB 9 ON n06 CANCELLED AT {stamp(70)}{reason} ***\n"))
    [job] = rows(logq)
    assert (job["state"], job["cause"], job["nodes"], job["end"]) == (state, cause, ["n06"], stamp(70) + "+00:00")
    logq("ingest", write("sacct.txt", sacct([(9, "ann", "cn01", 0, 90, "FAILED")])))
    assert [(job["state"], job["nodes"]) for job in rows(logq)] == [("failed", ["cn01"])]


SURVIVED = ["job.sh: line 3: Export: command not found\n", "job.sh: line 3: nvtop: command not found\n",
            "CondaError: Run 'conda init' before 'conda activate'\n",
            "mkdir: cannot create directory '/out': Permission denied\n",
            'Lmod has detected the following error: The following module(s) are unknown: "x/1"\n']


@pytest.mark.parametrize("error", SURVIVED + [TRACEBACK])
@pytest.mark.parametrize("ending, cause", [(None, None), (0, None), (1, "unknown")])
def test_an_error_that_the_run_outlived_is_no_cause(logq, write, error, ending, cause):
    write("d/slurmctld.log", start(0, 7, "cn01") + end(60, 7, ending) if ending is not None else life(0, 8))
    logq("ingest", write("d/slurm-7.out", error + RUN).parent)
    assert logq.jobs()["7"]["cause"] == cause


@pytest.mark.parametrize("error", SURVIVED)
@pytest.mark.parametrize("out, wanted", [(RUN, []), ("", ["environment"])], ids=["a run", "nothing"])
def test_the_other_stream_shows_whether_the_run_went_on(logq, write, error, out, wanted):
    write("d/job.out", out)
    logq("ingest", write("d/job.err", error).parent)
    assert causes(logq) == wanted


@pytest.mark.parametrize("ending", [
    "CondaError: Run 'conda init' before 'conda deactivate'\n", "mv: cannot stat 'x': No such file or directory\n",
    "Warning message:\nsystem call failed: Cannot allocate memory\n",
    "Exception ignored in: <function Pool.__del__>\n" + traceback("OSError: [Errno 9] Bad file descriptor"),
    "slurmstepd: error: Exceeded step memory limit at some point.\n"])
@pytest.mark.parametrize("recorded", [True, False])
def test_a_complaint_after_a_full_run_is_no_failure(logq, write, ending, recorded):
    write("d/slurmctld.log", life(0, 7 if recorded else 8))
    logq("ingest", write("d/slurm-7.out", RUN + ending).parent)
    assert causes(logq) == []


@pytest.mark.parametrize("output, cause", [
    (RUN + TRACEBACK, "app-crash"), ("job.sh: line 2: 41 Segmentation fault ./solver\n", "app-crash"),
    ("./solver: error while loading shared libraries: libx.so: cannot open shared object file\n", "environment")])
def test_a_trailing_echo_hides_no_failure(logq, write, output, cause):
    logq("ingest", write("slurmctld.log", life(0, 7)), write("slurm-7.out", output + "Finished at 10:00\n"))
    assert [(job["state"], job["cause"]) for job in rows(logq)] == [("completed", cause)]
    assert "Nothing went wrong" not in logq("--job", 7).stdout


WRAPS = "\nThe above exception was the direct cause of the following exception:\n\n"
HANDLES = "\nDuring handling of the above exception, another exception occurred:\n\n"


@pytest.mark.parametrize("output, cause, quoted", [
    (NO_MODULE.format("x") + traceback("ValueError: bad shape"), "app-crash", "ValueError: bad shape"),
    (traceback("ValueError: first") + traceback("ValueError: second"), "app-crash", "ValueError: second"),
    (NO_MODULE.format("x") + HANDLES + traceback("KeyError: 'y'"), "app-crash", "KeyError: 'y'"),
    (NO_MODULE.format("x") + WRAPS + traceback("RuntimeError: no backend"), "environment", "No module named 'x'"),
    (traceback("OSError: [Errno 28] No space left on device") + traceback("RuntimeError: peer"), "disk-full",
     "No space"),
    (NO_MODULE.format("x") + traceback("subprocess.CalledProcessError: Command 'a' failed"), "environment", "'x'"),
    (traceback("KeyError: 'y'", source="assert ok, 'x: No space left on device'"), "app-crash", "KeyError"),
    (traceback("solver.NoRoot: the bracket is empty", prefix="[rank3]: "), "app-crash", "NoRoot: the bracket"),
    ("ERROR: the cell is inverted\napplication called MPI_Abort(MPI_COMM_WORLD, 1) - process 0\n", "app-crash",
     "the cell is inverted"),
    (" Too few electrons.\n Error termination via Lnk1e in /opt/g16/l301.exe\n", "app-crash", "Too few electrons"),
    ("ERROR: bad basis\nLast System Error Message from Task 0:: No such file or directory\n"
     "application called MPI_Abort(comm=0x84000001, 1) - process 0\n", "app-crash", "bad basis"),
    ("Error in solve(m) : \n  system is exactly singular\nExecution halted\n", "app-crash", "exactly singular"),
    ("prterun noticed that process rank 0 with PID 41 on node cn01 exited on\nsignal 11 (Segmentation fault).\n",
     "app-crash", "exited on signal 11"),
    (RUN + "Killed\n", "unknown", "Killed")])
def test_the_cause_is_what_ended_the_run(logq, write, output, cause, quoted):
    path = write("slurm-7.out", output)
    logq("ingest", path)
    answer = logq.json("--job", 7)
    assert answer["job"]["cause"] == logq.json("triage", path)["cause"] == cause
    assert any(quoted in e["text"] for e in answer["events"] if e["signature"] == answer["job"]["signature"])


def test_the_last_frame_in_the_users_code_is_kept(logq, write):
    logq("ingest", write("slurm-7.out", traceback("ValueError: bad shape", prefix="12: ")))
    assert "fit.py:41 in main" in logq("--job", 7).stdout


def test_a_failure_with_no_known_message_shows_its_last_lines(logq, write, tmp_path):
    for job in (7, 8):
        write(f"d/slurm-{job}.out", RUN + f"mesh of job {job} is odd\nlogin token=hunter2\n")
    logq("ingest", write("d/slurmctld.log", life(0, 7, code=1) + life(0, 8)).parent)
    shown = logq("--job", 7).stdout
    assert "mesh of job 7 is odd" in shown and "token=***" in shown
    assert "mesh of job 8" not in logq("--job", 8).stdout


def test_no_part_of_a_failure_holds_a_secret(logq, write):
    logq("ingest", write("d/token=hunter2.err", traceback("ValueError: no", source="login(password='hunter2')")).parent)
    [job] = rows(logq)
    assert "login(password=" in job["problem_title"]
    assert "hunter2" not in logq("--job", job["id"], "--json").stdout


PROBLEMS = {
    "libfabric.so.1 is missing": [
        "./a: error while loading shared libraries: libfabric.so.1: cannot open shared object file: No such file\n",
        "3: /opt/b: error while loading shared libraries: libfabric.so.1: cannot open shared object file\n"],
    "libfftw3.so.3 is missing": ["a: error while loading shared libraries: libfftw3.so.3: cannot open shared object\n"],
    "Package torch is missing": [NO_MODULE.format("torch")],
    "Package h5py is missing": [NO_MODULE.format("h5py")],
    "Command python3 is missing": ["a.sh: line 3: python3: command not found\n",
                                   "b: line 9: python3: command not found\n"],
    "NameError: name 'x1' is not defined, in a.py": [
        traceback("NameError: name 'x1' is not defined", file=file, prefix=prefix)
        for file, prefix in (("a.py", ""), ("/w/a.py", "[rank7]: "))],
    "NameError: name 'x2' is not defined, in fit.py": [traceback("NameError: name 'x2' is not defined")],
    "IndexError: list index out of range, at a = argv[*]": [
        traceback("IndexError: list index out of range", "a = argv[1]", file) for file in ("a.py", "copy.py")],
    "IndexError: list index out of range, at b = row[i]": [
        traceback("IndexError: list index out of range", "b = row[i]")],
    "ValueError: on * the shapes (*) and (*) are not aligned with each other": [
        traceback(f"ValueError: on {text} are not aligned with each other")
        for text in ("cn01 the shapes (3,4) and (5,)", "gpu17 the shapes (30,) and (5, 6, 7)")],
    "reads_*.bam": [traceback(f"FileNotFoundError: [Errno 2] No such file or directory: '/home/{name}.bam'")
                    for name in ("ann/reads_S1", "bob/x/reads_SRR77")],
    "config.yaml": [traceback("FileNotFoundError: [Errno 2] No such file or directory: 'config.yaml'")],
    "time limit": [f"*** JOB 1 ON {node} CANCELLED AT {stamp(9)} DUE TO TIME LIMIT ***\n" for node in ("a", "b")],
}


def test_a_problem_is_what_one_fix_would_mend(logq, write, tmp_path):
    cases = [(title, text) for title, texts in PROBLEMS.items() for text in texts]
    for number, (_, text) in enumerate(cases, 1):
        write(f"d/slurm-{number}.out", text)
    logq("ingest", tmp_path / "d")
    jobs = logq.jobs()
    found = {(title, jobs[str(number)]["problem"]) for number, (title, _) in enumerate(cases, 1)}
    assert len(found) == len({problem for _, problem in found}) == len(PROBLEMS)
    for number, (title, _) in enumerate(cases, 1):
        assert jobs[str(number)]["problem_title"].endswith(title)


@pytest.fixture
def work():
    """A folder that any user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def test_grid_engines_folder_holds_both_streams(logq, write, work):
    now = int(time.time())
    user = os.geteuid() or ALICE
    os.chown(write(work / "logs/fit.e12", TRACEBACK), user, -1)
    began, ended = (time.strftime("%a %b %d %H:%M:%S %Y", time.gmtime(now - ago)) for ago in (120, 30))
    request = {"job_number:": 12, "submission_time:": began, "owner:": user, "uid:": user, "cwd:": work,
               "stderr_path_list:": "NONE:NONE:logs", "job_name:": "fit", "stdout_path_list:": "NONE:NONE:logs"}
    outcome = {"qname": "all.q", "hostname": "n1", "group": "users", "owner": user, "jobname": "fit", "jobnumber": 12,
               "taskid": "undefined", "qsub_time": began, "start_time": began, "end_time": ended, "slots": 1,
               "failed": 0, "exit_status": 1}
    logq("ingest", "--job-outputs", *(
        write(name, "=" * 62 + "\n" + "".join(f"{key:{width}}{value}\n" for key, value in fields.items()))
        for name, width, fields in (("qstat-j", 28, request), ("qacct-j", 13, outcome))))
    assert causes(logq) == ["app-crash"]


def background(function, exception):
    return (f'Traceback (most recent call last):\n  File "/env/lib/python3.11/util.py", line 3, in {function}\n'
            f"    step()\n{exception}\n")


BUSY = background("_run_finalizers", "OSError: [Errno 16] Device or resource busy: '.nfs0012'")
SUCCESS = RUN + "Pipeline finished successfully\n"


@pytest.mark.parametrize("errors, output, wanted", [
    (traceback("ValueError: no plot"), SUCCESS, []),
    (traceback("ValueError: no plot"), RUN, ["app-crash"]),
    (traceback("ValueError: no plot"), RUN + "2 of 3 completed successfully, 1 failed\n", ["app-crash"]),
    (NO_MODULE.format("plots"), SUCCESS, ["environment"]),
    ("Error: the font is odd\n", SUCCESS, []),
    (BUSY, "", []),
    (BUSY + traceback("ValueError: no rows"), "", ["app-crash"]),
    (background("_bootstrap_inner", "EOFError"), "", []),
    ("rm: cannot remove '/scratch/ann': Permission denied\n", "", []),
    ("Error in try(fit(x)) : singular fit\n", "", []),
    ("which: no hipcc in (/usr/bin)\n", "", []),
    ("Usage: ./fit <rows>\n", "", ["app-crash"]),
    ("/spool/job7/slurm_script: line 4: n / k: division by 0\n", "", ["environment"]),
    ("fit.sh: line 4: [: x: integer expression expected\n", "done\n", []),
    ("", "RootMeanSquaredError: 0.25\n", []),
    ("", "Error: 1.5e-06 after 12 sweeps\n", []),
    ("", "ERROR: Unable to locate a modulefile for 'fftw'\n" + "step 1 of 3\n" * 3, []),
    ("{\bError using load\nUnable to find file or directory 'a.mat'.\n", "", ["environment"])],
    ids=lambda value: str(value)[-24:])
def test_only_what_ended_the_run_is_its_cause(logq, write, tmp_path, errors, output, wanted):
    write("d/fit.err", errors)
    write("d/fit.out", output)
    logq("ingest", tmp_path / "d")
    assert causes(logq) == wanted


@pytest.mark.parametrize("shape, one, same, other", [
    ("Error in x[, {}] :\n  {}\nCalls: f -> g\nExecution halted\n", (1, "bad index"), (2, "bad index"), (1, "no rows")),
    ("Error in `fit()`:\nIn row {}.\n! {}\nBacktrace:\n 1. fit()\nExecution halted\n", (1, "no x"), (2, "no x"),
     (1, "no y")),
    ("{1}\n\nError in fit (line {0})\nx = y;\n", (1, "Sizes differ."), (2, "Sizes differ."), (1, "Too many inputs.")),
    ("Error using fit (line {})\n{}\n", (1, "Sizes differ."), (2, "Sizes differ."), (1, "Too many inputs.")),
    ('Exception in thread "main" java.lang.NullPointerException\n\tat java.util.Map.get(Map.java:1)\n'
     "\tat org.a.Fit.{1}(Fit.java:{0})\n", (1, "read"), (2, "read"), (1, "write")),
    (traceback("ValueError: could not convert string to float: '{0}'", "{1}"), ("a", "f(x)"), ("b", "f(x)  # why"),
     ("a", "g(x)")),
    (traceback("OSError: cannot lock {} of {}"), ("tmpabcdefgh", "a"), ("tmpzyxwvuts", "a"), ("tmpabcdefgh", "b")),
    ("{1} {0}\nsrun: error: cn01: task 0: Exited with exit code 1\n", (1, "Invalid size"), (2, "Invalid size"),
     (1, "Too few ranks:")),
    (traceback("RuntimeError: {0}", "{1}"), ("No CUDA GPUs are available", "f(x)"),
     ("No CUDA GPUs are available", "g(x)"), ("no rows", "f(x)")),
    ("fit.py: error: unrecognized arguments: {1} {0}\n", ("a", "--data"), ("b", "--data"), ("a", "--size"))])
def test_a_problem_is_told_by_the_message_and_not_by_its_data(logq, write, tmp_path, shape, one, same, other):
    for job, parts in enumerate([one, same, other], 1):
        write(f"d/slurm-{job}.out", shape.format(*parts))
    logq("ingest", tmp_path / "d")
    problem = {job["id"]: job["problem"] for job in rows(logq)}
    assert problem["1"] == problem["2"] != problem["3"]


def test_a_secret_on_the_line_under_its_name_is_masked(logq, write):
    logq("ingest", write("sacct.txt", record(7, "fit", "FAILED")),
         write("slurm-7.out", "password:\n  swordfish\nbye\n"))
    shown = logq("--job", "7").stdout
    assert "bye" in shown and "swordfish" not in shown


NO_MODULEFILE = "ERROR: Unable to locate a modulefile for 'blast/2.2'\n"


@pytest.mark.parametrize("text, expected", [
    ("Error : the runner gave no number\n" + "== tuner == See the manual on runners.\n" * 9, ["app-crash"]),
    ("Error : the runner gave no number\n" + RUN, []),
    (NO_MODULEFILE + "hits 4411\nunique hits 310\n", []),
    (NO_MODULEFILE + "Please check the spelling.\nThe cache may be old.\n", ["environment"]),
], ids=["explained", "outlived", "results", "help"])
def test_an_explanation_is_no_work_and_results_are(logq, write, text, expected):
    logq("ingest", write("slurm-7.out", text))
    assert causes(logq) == expected


def test_an_unknown_name_is_one_problem_for_each_script(logq, write, tmp_path):
    for job, script in enumerate(["fit", "fit", "fit2", "plot", "task_17", "task_18"], 101):
        write(f"d/slurm-{job}.out", traceback("NameError: name 'np' is not defined", file=f"/w/{job}/{script}.py"))
    logq("ingest", tmp_path / "d")
    titles = sorted(job["problem_title"].split(", in ")[1] for job in rows(logq))
    assert titles == ["fit.py", "fit.py", "fit2.py", "plot.py", "task_*.py", "task_*.py"]
