"""From Slurm's logs, records and outputs to each job's state and root cause."""
import pytest
from slurm_text import DAY, ORIGIN, TRACEBACK, end, kernel, launch, life, line, sacct, stamp, start, submit

OOM = "error: Detected 1 oom_kill event in StepId={}.batch. Some of the step tasks have been OOM Killed."
XID = "NVRM: Xid (PCI:0000:3b:00): 79, pid=1, GPU has fallen off the bus."
BANNER = "slurmstepd: error: *** JOB 7 ON cn01 CANCELLED AT 2026-06-09T00:01:01{} ***\n"


def outcome(job):
    return job["state"], job["cause"]


@pytest.mark.parametrize("prefix", [
    "[2026-06-09T00:00:0{}.123] ", "[2026-06-09T00:00:0{}] ", "[2026-06-09T02:00:0{}.123+02:00] ",
    "[Jun 09 00:00:0{}] ",
    "[Jun  9 00:00:0{}.4512   31337 slurmctld    0x7f3a5c0] ", "Jun  9 00:00:0{} head slurmctld[7]: ",
    "<30>Jun  9 00:00:0{} head slurmctld[7]: slurmctld: ", "2026-06-09T02:00:0{}+0200 head slurmctld[7]: ",
    "<30>1 2026-06-09T00:00:0{}Z head slurmctld 7 - - ",
    "Jun 09 00:00:0{} head slurmctld[7]: [2026-06-09T00:00:00.000] "])
def test_every_time_format_and_carrier(logq, write, prefix):
    lines = ["sched: Allocate JobId=7 NodeList=cn[01-02] #CPUs=1 Partition=batch", "Time limit exhausted for JobId=7"]
    logq("ingest", write("any", "".join(prefix.format(i) + text + "\n" for i, text in enumerate(lines)), ORIGIN + DAY))
    job = logq.jobs()["7"]
    assert (outcome(job), job["nodes"]) == (("timeout", "time-limit"), ["cn01", "cn02"])
    assert job["end"] == stamp(1) + "+00:00"


def test_a_log_without_wall_time_still_gives_its_jobs(logq, write):
    logq("ingest", write("slurmctld.log", "[1200] sched: Allocate JobId=7 NodeList=cn01 #CPUs=1 Partition=a\n"
                                          "[1900] _job_complete: JobId=7 WEXITSTATUS 127\n"))
    assert outcome(logq.jobs()["7"]) == ("failed", "environment")


def test_the_wording_of_17_11(logq, write):
    logq("ingest", write("slurmctld.log", "".join([
        line(0, "sched: Allocate JobID=120_4(125) NodeList=n1 #CPUs=1 Partition=a"),
        line(1, "backfill: Started JobId=9 in a on n2"),
        line(5, "_job_complete: JobID=120_4(125) State=0x1 NodeCnt=1 WTERMSIG 11"),
        line(6, "Killing job_id 9 on failed node n2"),
        line(7, "_slurm_rpc_kill_job: REQUEST_KILL_JOB job 10 uid 5")])))
    assert {id: outcome(job) for id, job in logq.jobs().items()} == {
        "120_4": ("failed", "app-crash"), "9": ("node_fail", "node-failure"), "10": ("cancelled", "cancelled")}


@pytest.mark.parametrize("node_first", [True, False])
def test_a_raw_id_meets_its_task_in_any_order(logq, write, node_first):
    node = write("slurmd-cn01.log", launch(1, 951, 2001) + line(9, "[951.batch] " + OOM.format(951)))
    controller = write("slurmctld.log", submit(0, 40) + start(1, "40_6(951)", "cn01") + end(10, "40_6(951)", 1))
    for path in (node, controller) if node_first else (controller, node):
        logq("ingest", path)
    jobs = logq.jobs()
    assert list(jobs) == ["40_6"]
    assert (outcome(jobs["40_6"]), jobs["40_6"]["user"]) == (("failed", "out-of-memory"), "2001")
    assert logq.json("--job", 951)["job"]["id"] == "40_6"


def test_cancelling_an_array_ends_the_tasks_that_still_run(logq, write):
    tasks = start(1, "40_1(41)", "cn01") + start(1, "40_300(42)", "cn02") + end(5, "40_1(41)")
    logq("ingest", write("a.log", submit(0, 40) + tasks))
    logq("ingest", write("b.log", line(9, "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=40 uid 5")))
    assert {id: job["state"] for id, job in logq.jobs().items()} == {"40_1": "completed", "40_300": "cancelled"}
    assert "sbatch --array=300 " in logq("--job", 40).stdout


def test_a_refused_cancel_cancels_nothing(logq, write):
    request = "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId={} uid 5"
    refusal = "_slurm_rpc_kill_job: job_str_signal() uid=5 JobId={} sig=9 returned: Access/permission denied"
    logq("ingest", write("slurmctld.log", start(0, 7, "cn01") + "".join(
        line(5, text.format(job)) for job in (7, 99) for text in (request, refusal))))
    assert {id: outcome(job) for id, job in logq.jobs().items()} == {"7": ("running", None)}


def test_a_reused_id_is_a_new_job_and_output_joins_the_nearest(logq, write):
    later = 200 * DAY
    write("logs/slurmctld.log", life(0, 7, "cn01", 1) + life(later, 7, "cn02", 1))
    logq("ingest", write("logs/slurm-7.out", TRACEBACK, ORIGIN + later + 30 * DAY).parent)
    jobs = logq.json("jobs", "--since", "all")["jobs"]
    assert [(job["nodes"], job["cause"]) for job in jobs] == [(["cn02"], "app-crash"), (["cn01"], "unknown")]
    assert logq.json("--job", 7, "--until", "2026-07-01")["job"]["nodes"] == ["cn01"]


def test_a_requeue_is_the_same_job(logq, write):
    lost = line(50, "requeue job JobId=7 due to failure of node cn01") + line(50, "Requeuing JobId=7")
    write("logs/slurmctld.log", submit(0, 7) + start(1, 7, "cn01") + lost + start(900, 7, "cn02") + end(950, 7))
    records = sacct([(7, "ann", "cn01", 0, 50, "NODE_FAIL"), (7, "ann", "cn02", 900, 950, "COMPLETED")])
    logq("ingest", write("logs/sacct", records.replace(f"cn02|{stamp(900)}", f"cn02|{stamp(50)}")).parent)
    [job] = logq.json("jobs", "--since", "all")["jobs"]
    assert (outcome(job), job["nodes"]) == (("completed", "node-failure"), ["cn01", "cn02"])


def test_a_recorded_end_outranks_a_later_snapshot(logq, write):
    write("logs/slurmctld.log", life(0, 7))
    squeue = "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 batch a b ann PD 0:00 1 (Priority)\n"
    logq("ingest", write("logs/queue", squeue).parent)
    assert outcome(logq.jobs()["7"]) == ("completed", None)


@pytest.mark.parametrize("why, ending, output, cause", [
    ("the kill set the traceback off", "Time limit exhausted for JobId=7",
     BANNER.format(" DUE TO TIME LIMIT") + TRACEBACK, "time-limit"),
    ("it crashed, hung, and was cancelled", "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=7 uid 1",
     TRACEBACK + BANNER.format(""), "app-crash"),
    ("it outlived the error", "Time limit exhausted for JobId=7",
     TRACEBACK + "step done\n" * 500 + BANNER.format(" DUE TO TIME LIMIT"), "time-limit"),
    ("scripts survive a missing command", "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=7 uid 1",
     "job.sh: line 2: nvtop: command not found\n" + BANNER.format(""), "cancelled"),
    ("the deepest line wins", "_job_complete: JobId=7 WEXITSTATUS 1",
     "write: Disk quota exceeded\n" + TRACEBACK + "srun: error: cn01: task 0: Killed\n", "disk-full"),
    ("it is glued to a progress bar, in colour", "_job_complete: JobId=7 WEXITSTATUS 1",
     " 10%|#  |\r 20%|## |\x1b[31mCUDA out of \x1b[1mmemory. Tried to allocate 2 GiB\x1b[0m", "gpu-memory"),
    ("a job that ended well has no cause", "_job_complete: JobId=7 WEXITSTATUS 0", TRACEBACK + "step 1\n" * 50, None),
    ("unless a step crashed", "_job_complete: JobId=7 WEXITSTATUS 0",
     "srun: error: cn01: task 0: Segmentation fault\n", "app-crash"),
    ("a solver's errors are none", "_job_complete: JobId=7 WEXITSTATUS 3",
     "continuity errors : sum local = 1e-9\nval_error: 0.1\n0 failed\n", "unknown")])
def test_the_root_cause(logq, write, why, ending, output, cause):
    write("logs/slurmctld.log", start(0, 7, "cn01") + line(61, ending))
    logq("ingest", write("logs/slurm-7.out", output).parent)
    job = logq.jobs()["7"]
    assert job["cause"] == cause, why
    assert not (job["signature"] or "").startswith("m.")


@pytest.mark.parametrize("fault_first", [True, False])
def test_a_nodes_fault_explains_the_jobs_that_it_killed(logq, write, fault_first):
    fault = write("messages", kernel(60, "gpu1", XID))
    write("logs/slurm-3.out", TRACEBACK)
    controller = life(0, 1, "gpu1", 1) + life(0, 2, "gpu1") + life(0, 3, "gpu1", 1) + life(0, 4, "gpu2", 1)
    timeout = start(0, 5, "gpu1") + line(61, "Time limit exhausted for JobId=5")
    logs = write("logs/slurmctld.log", controller + timeout + life(7200, 6, "gpu1", 1)).parent
    for path in (fault, logs) if fault_first else (logs, fault):
        logq("ingest", path)
    assert {id: job["cause"] for id, job in logq.jobs().items()} == {
        "1": "gpu-fault", "2": None, "3": "app-crash", "4": "unknown", "5": "time-limit", "6": "unknown"}
    assert XID in [event["text"] for event in logq.json("--job", 1)["events"]]


def test_whose_an_output_is(logq, write):
    write("logs/slurmctld.log", life(0, 700, code=1) + life(0, 701, code=1) + life(0, 702, code=1))
    write("logs/fit.700.err", TRACEBACK)
    write("logs/fit.9999.err", TRACEBACK)
    write("logs/all.log", "write: Disk quota exceeded\n/var/spool/slurmd/job00701/slurm_script: line 2: 9 Aborted x\n"
                          + "slurmstepd: " + OOM.format(702) + "\n")
    logq("ingest", write("logs/slurm-800.out", TRACEBACK).parent)
    assert {id: outcome(job) for id, job in logq.jobs().items()} == {
        "700": ("failed", "app-crash"), "701": ("failed", "disk-full"), "702": ("failed", "out-of-memory"),
        "800": ("failed", "app-crash"), "9999": ("failed", "app-crash")}


def test_an_unknown_last_line_counts_once_the_job_is_known_to_have_failed(logq, write):
    for job in (7, 8):
        logq("ingest", write(f"slurm-{job}.out", f"working\nFATAL: flux capacitor {job} is out of phase\n"))
    logq("ingest", write("slurmctld.log", life(0, 7, code=1) + life(0, 8)))
    [row] = logq.json("--since", "all")["signatures"]
    assert (row["mined"], row["jobs"], row["title"]) == (True, 1, "FATAL: flux capacitor <n> is out of phase")


def test_a_running_job_on_a_dead_node_is_stuck(logq, write):
    logq("ingest", write("slurmctld.log", start(0, 7, "cn[01-02]") + start(0, 8, "cn01")
                         + line(900, "error: Nodes cn02 not responding, setting DOWN")))
    assert {id: job["stuck"] for id, job in logq.jobs().items()} == {"7": True, "8": False}
    assert "NodeName=cn02" in logq("--job", 7).stdout


def test_clusters_do_not_clash(logq, write):
    logq("ingest", "--cluster", "a", write("a.log", life(0, 7, "cn01")))
    logq("ingest", "--cluster", "b", write("b.log", life(0, 7, "cn01", 127)))
    assert outcome(logq.json("--job", 7, "--cluster", "a")["job"]) == ("completed", None)
    assert outcome(logq.json("--job", 7, "--cluster", "b")["job"]) == ("failed", "environment")
    assert "--cluster" in logq("--job", 7, status=2).stderr
    assert "--cluster" in logq("--node", "cn01", status=2).stderr


def test_a_zone_given_at_ingest(logq, write):
    logq("ingest", "--timezone", "Europe/Zurich", write("slurmctld.log", life(7200, 7, length=59)))
    assert logq.jobs()["7"]["end"] == stamp(60) + "+00:00"
    assert "Mars/Base" in logq("ingest", "--timezone", "Mars/Base", "x", status=2).stderr
