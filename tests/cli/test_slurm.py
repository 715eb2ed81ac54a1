"""Slurm's logs and saved tables: users' words in them, newer releases, and the fields that they fill."""
import pytest
from conftest import ROOT
from slurm_text import end, kernel, line, start, submit

TIMES = "2026-06-10T10:00:00|2026-06-10T11:00:00"


def nodes_out(logq):
    return {node["name"]: node["state"] for node in logq.json("nodes", "--since", "all")["nodes"]
            if node["state"] in ("down", "drained")}


def signatures(logq):
    return {event["signature"] for event in logq.json("events", "--since", "all")["events"]}


# What users type


def test_a_refused_partition_is_no_event_even_after_a_rebuild(logq, write):
    typed = ["node cn[01-64] state set to DOWN", "JobId=500 OOM failure", "Nodes cn01 not responding, setting DOWN"]
    logq("ingest", write("slurmctld.log", start(1, 500, "cn01") + "".join(
        line(60, f"_get_job_parts: invalid partition specified: {text}") for text in typed)))
    for _ in range(2):
        assert (nodes_out(logq), signatures(logq)) == ({}, {"slurm.invalid-partition"})
        assert logq.jobs()["500"]["state"] == "running"
        logq("index", "rebuild")


REFUSAL = "_slurm_rpc_submit_batch_job: Invalid partition name specified"
DOWN, FAILED = "update_node: node cn01 state set to DOWN", "_job_complete: JobId=500 WEXITSTATUS 1"


@pytest.mark.parametrize("typed", [
    line(60, DOWN), line(30, FAILED), line(90, FAILED), "[2026-0x] y\n" + line(90, DOWN),
    line(60, REFUSAL) + line(90, FAILED) + line(90, "_get_job_parts: invalid partition specified: y")])
def test_line_breaks_in_a_refused_request_add_no_lines(logq, write, typed):
    logq("ingest", write("slurmctld.log", start(1, 500, "cn01") + start(1, 501, "cn02") +
                         line(60, "_get_job_parts: invalid partition specified: x") + typed + line(60, REFUSAL) +
                         submit(100, 502) + line(120, "_job_complete: JobId=501 WEXITSTATUS 0")))
    assert {id: job["state"] for id, job in logq.jobs().items()} == {
        "500": "running", "501": "completed", "502": "pending"}
    assert nodes_out(logq) == {} and "slurm.imitated-lines" in signatures(logq)


def test_true_lines_among_many_refusals_all_count(logq, write):
    log = "".join(line(job, "_get_job_parts: invalid partition specified: x") + start(job, job, "cn01") +
                  line(job, REFUSAL) for job in range(1, 200)) + line(200, DOWN) + line(201, REFUSAL)
    logq("ingest", write("slurmctld.log", log))
    assert len(logq.jobs()) == 199 and nodes_out(logq) == {"cn01": "down"}
    assert "slurm.imitated-lines" not in signatures(logq)


def test_true_lines_after_an_echo_count_when_the_clocks_go_back(logq, write):
    lines = [("01:59:00", "[7.0] error: couldn't chdir to `/x': Permission denied: going to /tmp instead"),
             ("02:50:00", "Launching batch job 8 for UID 1200"), ("02:10:00", "[7.0] done with job")]
    logq("ingest", "--timezone", "Europe/Zurich",
         write("slurmd-cn01.log", "".join(f"[2026-10-25T{at}.000] {text}\n" for at, text in lines)))
    assert sorted(logq.jobs()) == ["7", "8"]


def test_line_breaks_in_an_output_path_add_no_lines(logq, write):
    logq("ingest", write("slurmd-cn01.log", line(9, "Launching batch job 7 for UID 1200") +
                         line(10, "[7.batch] error: Could not open stdout file /x") +
                         line(3, "[6.0] error: *** STEP 6.0 ON cn01 UNCORRECTABLE MEMORY ERROR AT 1 ***") +
                         line(10, "[7.batch] error: _fork_all_tasks: IO setup failed: Slurmd could not connect IO")))
    assert list(logq.jobs()) == ["7"] and "slurm.memory-error" not in signatures(logq)


@pytest.mark.parametrize("name, constraint, command", [
    ("fit", "a100|h100", "sbatch fit.sh"), ("a|b", "", "sbatch fit.sh"), ("a|b", "v100", "sbatch -J a|b"),
    ("a|b|c", "[rack1|rack2]&ib", "sbatch --wrap x|y"), ("fit", "", "sbatch --wrap " + "x|" * 100)])
@pytest.mark.parametrize("header", [
    "JobID|State|Start|End|SubmitLine|JobName|User|Partition|NodeList|Constraints",
    "Account|Constraints|End|JobID|JobName|NodeList|Partition|Start|State|SubmitLine|User",
    "Constraints|JobID|JobName|User|Partition|NodeList|State|Start|End|SubmitLine|"])
def test_a_bar_in_a_users_text_shifts_no_column(logq, write, header, name, constraint, command):
    def row(**cells):
        cells |= {"State": "FAILED", "Start": TIMES[:19], "End": TIMES[20:], "User": "bob", "Partition": "gpu",
                  "NodeList": "cn01", "Account": "bio", "": ""}
        return "|".join(cells[column] for column in header.split("|")) + "\n"

    logq("ingest", write("sacct.txt", f"{header}\n" + row(JobID="1", JobName="fit", Constraints="", SubmitLine="srun") +
                         row(JobID="2", JobName=name, Constraints=constraint, SubmitLine=command)))
    job = logq.jobs()["2"]
    assert (job["user"], job["partition"], job["nodes"], job["state"]) == ("bob", "gpu", ["cn01"], "failed")
    assert job["name"] == name or "SubmitLine|JobName" in header  # nothing tells neighbouring texts apart


@pytest.mark.parametrize("row", ["2|FAILED|b\0ob|x", "2|FAILED|b\tob|x", "2|FAILED\tx|bob|x", "2|FAILED|bob|x\0y"])
def test_a_nul_or_a_tab_in_a_value_is_named(logq, write, row):
    done = logq("ingest", write("sacct.txt", f"JobID|State|User|JobName\n1|FAILED|bob|a\tb\n{row}\n"), status=1)
    assert "sacct.txt:3" in done.stderr and "a NUL or a tab" in done.stderr and list(logq.jobs()) == ["1"]


def test_a_tab_in_the_node_of_an_event_is_named(logq, write):
    events = f"NodeName|TimeStart|TimeEnd|State|Reason\ncn01|{TIMES}|DOWN|fan\ncn\t02|{TIMES}|DOWN|fan\n"
    assert "events.txt:3: the row has a NUL or a tab" in logq("ingest", write("events.txt", events), status=1).stderr


def test_a_command_of_several_lines_is_one_row(logq, write):
    rows = "1|sbatch --wrap cd x\n\nsort | uniq\n|FAILED|bob\n2|sbatch --wrap cut short\n3|srun|FAILED|ann\n"
    done = logq("ingest", write("sacct.txt", "JobID|SubmitLine|State|User\n" + rows), status=1)
    assert {id: job["user"] for id, job in logq.jobs().items()} == {"1": "bob", "3": "ann"}
    assert done.stderr.count("sacct.txt:") == 1 and "sacct.txt:6" in done.stderr


def test_a_second_cluster_deep_in_a_dump_keeps_its_own_jobs(logq, write):
    dump = write("sacct.txt", "JobID|Cluster|User|State|Start|End\n" + "".join(
        f"{job}|{cluster}|{user}|FAILED|{TIMES}\n" for cluster, user in (("alpha", "ann"), ("beta", "bob"))
        for job in range(1, 1001)))
    logq("ingest", dump)
    assert [len(logq.jobs("--user", user, "--limit", 5000)) for user in ("ann", "bob")] == [1000, 1000]
    assert "another cluster" in logq.other("named")("ingest", "--cluster", "beta", dump, status=1).stderr


DUMPS = {"alpha": ["alpha"], "beta": ["beta"], "both": ["alpha", "beta"]}


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("runs, options, alpha", [
    (["alpha", "both"], [], ""), (["both", "alpha"], [], "alpha"), (["alpha both"], [], ""), (["both alpha"], [], ""),
    (["alpha", "beta"], [], ""), (["beta alpha"], [], ""), (["alpha", "both"], ["--cluster", "main"], "main")])
def test_a_cluster_has_one_name_in_all_dumps(logq, write, threads, runs, options, alpha):
    def dump(name):
        return write(f"{name}.txt", "JobID|Cluster|User|State|Start|End\n" + "".join(
            f"{job}|{cluster}|{cluster}|FAILED|{TIMES}\n" for job in (1, 2) for cluster in DUMPS[name]))

    for run in runs:
        logq("ingest", "--threads", threads, *options, *map(dump, run.split()))
    jobs = [(job["user"], job.get("cluster") or "") for job in logq.json("jobs", "--since", "all")["jobs"]]
    assert sorted(jobs) == [("alpha", alpha)] * 2 + [("beta", "beta")] * 2


# Newer releases


@pytest.mark.parametrize("job", ["JobId=501 on node(s)", "JobId=501 on Node(s)", "JobId=501 SLUID=s8G5M22 on Node(s)"])
def test_a_failed_kill_is_the_reason_of_its_drain(logq, write, job):
    logq("ingest", write("slurmctld.log", start(1, 501, "cn[01-04]") +
                         line(9, f"error: slurmd error running {job}=cn03: Kill task failed") +
                         line(9, "drain_nodes: node cn03 state set to DRAIN")))
    assert logq.json("--node", "cn03", "--now", "latest")["node"]["reason"] == "Kill task failed"


@pytest.mark.parametrize("state, shown", [("EXPEDITING", "pending"), ("HIBERNATING", "unknown"), ("REVOKED", None)])
@pytest.mark.parametrize("table", [
    "JOBID|STATE|REASON|USER|NAME\n601|{}|None|alice|x\n", "JobID|State|User|Novelty\n601|{}|alice|3\n",
    "JobId=601 SLUID=s8G5M22 JobName=x\n   UserId=alice(1200) Novelty=3\n   JobState={} Reason=None\n"])
def test_no_state_or_field_fails_a_run(logq, write, table, state, shown):
    logq("ingest", write("saved.txt", table.format(state)))
    assert logq.jobs().get("601", {}).get("state") == shown


@pytest.mark.parametrize("state, out", [
    ("ALLOCATED+CLOUD+NOT_RESPONDING+POWERING_UP", {}), ("IDLE+CLOUD+POWERED_DOWN", {}),
    ("IDLE+NOT_RESPONDING", {"c1": "down"}), ("DOWN+CLOUD+POWERED_DOWN", {"c1": "down"})])
def test_a_node_that_powers_up_is_not_down(logq, write, state, out):
    logq("ingest", write("nodes.txt", f"NodeName=c1 CPUAlloc=4\n   State={state}\n   BootTime=2026-06-09T00:00:00\n"))
    assert nodes_out(logq) == out


@pytest.mark.parametrize("message, state, cause", [
    ("JobId=5 timed out, the job is at or exceeds QOS long's max tres(cpu) minutes of 9 with 10", "timeout",
     "time-limit"),
    ("Reservation ended for JobId=5", "timeout", "time-limit"),
    ("deadline_ok: JobId=5 with time_limit 9 exceeded deadline 2026-06-09T00:00:05 and cancelled", "timeout",
     "time-limit"),
    ("Killing JobId=5 on DOWN node cn02", "node_fail", "node-failure"),
    ("Killing JobId=5 StepId=0 due to failed node cn02", "running", "node-failure"),
    ("_kill_dependent: Job dependency can't be satisfied, cancelling JobId=5", "cancelled", "waiting")])
def test_the_controllers_own_kills_end_a_job(logq, write, message, state, cause):
    logq("ingest", write("slurmctld.log", start(1, 5, "cn02") + line(9, message)))
    assert (logq.jobs()["5"]["state"], logq.jobs()["5"]["cause"]) == (state, cause)


# Fields


@pytest.mark.parametrize("name", ["jobcomp.log", "snapshots/final/scontrol-show-job.txt"])
def test_cpus_gpus_and_qos_come_from_each_source(logq, name):
    logq("ingest", ROOT / "tests/corpus/slurm-22.05" / name)
    job = logq.jobs()["1"]
    assert (job["cpus"], job["gpus"], job["qos"]) == (1, 1, "normal")


@pytest.mark.parametrize("columns, cells", [
    ("AllocTRES", "cpu=8,gres/gpu:a100=2,gres/gpu=2,gres/gpumem=9"), ("AllocTRES", "cpu=8,gres/gpu:a=1,gres/gpu:b=1"),
    ("AllocCPUS|ReqTRES|AllocTRES", "0|cpu=8,gres/gpu=2|"), ("NCPUS|AllocGRES", "8|gpu:k80:2")])
def test_sacct_gives_cpus_and_gpus_in_several_ways(logq, write, columns, cells):
    logq("ingest", write("sacct.txt", f"JobID|State|{columns}\n1|FAILED|{cells}\n"))
    assert (logq.jobs()["1"]["cpus"], logq.jobs()["1"]["gpus"]) == (8, 2)


def test_a_cancel_names_who_asked_for_it(logq, write):
    logq("ingest", write("slurmctld.log", start(1, 1, "cn01") +
                         line(9, "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=1 uid 0")),
         write("sacct.txt", f"JobID|User|UID|State|Start|End\n2|bob|1200|CANCELLED by 1200|{TIMES}\n"
                            f"3|bob|1200|CANCELLED by 1300|{TIMES}\n"))
    assert [logq.json("--job", job)["job"]["cancelled_by"] for job in (1, 2, 3)] == ["root", "bob", "1300"]


# Wordings


@pytest.mark.parametrize("refusal, cause", [
    ("Unexpected message received", "daemon-comms"), ("Message receive failure", "daemon-comms"),
    ("Rate limit exceeded, please retry later", "resource-limit"), ("Partition in DOWN state", "node-unavailable"),
    ("I/O error writing script/environment to file", "disk-full"), ("Authentication credential expired", "auth")])
def test_the_reason_of_a_refusal_decides_its_cause(logq, write, refusal, cause):
    logq("ingest", write("slurmctld.log", start(1, 5, "cn01") + line(9, "_job_complete: JobId=5 WEXITSTATUS 1")),
         write("slurm-5.out", f"sbatch: error: Batch job submission failed: {refusal}\n"))
    assert logq.jobs()["5"]["cause"] == cause


@pytest.mark.parametrize("log, message, cause", [
    ("slurmctld", "fatal: Incomplete node data checkpoint file, start with '-i' to ignore this.", "node-config"),
    ("slurmctld", "fatal: No job state file (/var/spool/slurmctld/job_state) to recover", "node-config"),
    ("slurmd-cn01", "error: prolog killed by signal 11 output:", "prolog-epilog"),
    ("slurmd-cn01", "error: health_check killed by signal 11 output:", "node-unavailable"),
    ("slurmd-cn01", "[5.0] error: namespace_g_join(5): No such file or directory", "node-config"),
    ("slurmd-cn01", "error: Security violation, acct_gather_update RPC from uid 1200", "auth")])
def test_a_daemons_own_trouble_is_not_taken_for_noise_or_a_users(logq, write, log, message, cause):
    logq("ingest", write(f"{log}.log", line(9, message)))
    assert [logq.json("--signature", id, "--since", "all")["signature"]["cause"] for id in signatures(logq)] == [cause]


@pytest.mark.parametrize("reason, cause", [
    ("launch failure limit exceeded requeued held", "launch"), ("AccountingPolicy", "waiting"),
    ("AssocMaxSubmitJobLimit", "waiting"), ("MpiPortsBusy", "waiting"), ("MaxPoweredUpNodes", "node-unavailable"),
    ("job requeued in special exit state", "waiting"), ("Constraints", "bad-request"),
    ("Reservation r1 is invalid", "bad-request"),
    ("uid 7 not in group permitted to use this partition", "bad-request")])
def test_newer_reasons_to_wait_have_a_cause(logq, write, reason, cause):
    logq("ingest", write("queue.txt", f"JOBID|STATE|REASON|NAME\n5|PENDING|{reason}|fit\n"))
    assert logq.jobs()["5"]["cause"] == cause


def test_a_cgroup_that_is_named_by_its_sluid_finds_its_job(logq, write):
    logq("ingest", write("slurmctld.log", start(1, 5, "cn01") + line(62, "_job_complete: JobId=5 WTERMSIG 9")),
         write("slurmd-cn01.log", line(1, "Launching batch JobId=5 SLUID=s7Q2K19XCVA300 for UID 1200")),
         write("messages", kernel(60, "cn01", "oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),oom_memcg="
                                  "/system.slice/slurmstepd.scope/s7Q2K19XCVA300,task=fit")))
    assert logq.jobs()["5"]["cause"] == "out-of-memory"


@pytest.mark.parametrize("columns, cells, ending", [
    ("NodeList|ExitCode", "None assigned|0:1", (None, None)), ("NodeList|ExitCode", "None assigned|1:0", (None, None)),
    ("ExitCode", "0:1", (None, None)), ("NodeList|ExitCode", "cn01|0:1", (129, 1)), ("ExitCode", "0:9", (137, 9))])
def test_a_job_that_never_ran_has_no_signal_and_no_exit_code(logq, write, columns, cells, ending):
    logq("ingest", write("sacct.txt", f"JobID|State|{columns}\n7|FAILED|{cells}\n"))
    job = logq.jobs()["7"]
    assert (job["exit_code"], job["signal"]) == ending


def test_a_user_whom_two_readings_of_a_row_name_differently_stays_unknown(logq, write):
    logq("ingest", write("sacct.txt", "JobID|JobName|User|Constraints|State\n1|fit|ann||FAILED\n2|fit|bob||FAILED\n"
                         "3|x|ann|bob||FAILED\n4|x|ann|bob|ib|FAILED\n5|fit|bob|a100|h100|FAILED\n"))
    assert {id: job["user"] for id, job in logq.jobs().items()} == {"1": "ann", "2": "bob", "3": "bob", "4": None,
                                                                    "5": "bob"}


def test_a_start_that_only_the_node_logs_is_the_jobs_start(logq, write):
    logq("ingest", write("slurmctld.log", submit(1, 5) + submit(1, 6) + end(90, 5, 1)),
         write("slurmd-cn01.log", "".join(line(30, f"Launching batch JobId={job} SLUID=s7Q2K19XCVA300 for UID 1200")
                                          for job in (5, 6))))
    assert [(job["state"], job["nodes"], job["start"]) for _, job in sorted(logq.jobs().items())] == [
        (state, ["cn01"], "2026-06-09T00:00:30+00:00") for state in ("failed", "running")]
