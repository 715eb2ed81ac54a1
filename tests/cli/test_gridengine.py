"""Grid Engine's files and commands. The capture and the samples come from Son of Grid Engine 8.1.9."""
import csv
import json

import pytest
from conftest import ROOT, SAMPLES
from test_live import site  # noqa: F401

CAPTURE = ROOT / "tests/corpus/gridengine"
SGE = SAMPLES / "formats/gridengine"
TRUTH = {row["job"]: row for row in csv.DictReader((CAPTURE / "truth.tsv").read_text().splitlines(), delimiter="\t")}
ZURICH = ("--timezone", "Europe/Zurich")
T = 1781000000
AFTER_THE_SAMPLES = 1798893000


def outcomes(logq):
    return {name: (job["state"], job["cause"]) for name, job in logq.jobs().items()}


def states(logq):
    return {node["name"]: node["state"] for node in logq.json("nodes", "--since", "all")["nodes"]}


def record(job, failed=0, status=0, task=0, times=(T, T + 10, T + 110), wall=100, cpu=50, vmem=1 << 20, slots=1,
           category="-q all.q", host="n1.example.org", slave="NONE", more=""):
    return (f"all.q:{host}:staff:mira:wave:{job}:sge:0:{times[0]}:{times[1]}:{times[2]}:{failed}:{status}:{wall}:"
            + "0:" * 17 + f"ocean:defaultdepartment:NONE:{slots}:{task}:{cpu}.000000:0.000000:0.000000:{category}:"
            f"0.000000:{slave}:{vmem}.000000:0:0{more}\n")


@pytest.mark.parametrize("fields, wanted", [
    ({}, ("completed", None)),
    (dict(status=139), ("failed", "app-crash")),
    (dict(failed=37, status=137, category="-l h_rt=100"), ("timeout", "time-limit")),
    (dict(failed=37, status=137, category="-l h_rt=900,h_vmem=1G", slots=2, vmem=3 << 30),
     ("out_of_memory", "out-of-memory")),
    (dict(failed=100, status=137, category="-l h_rt=900,h_vmem=1G", slots=4, vmem=3 << 30), ("failed", "unknown")),
    (dict(failed=100, status=152, category="-l s_vmem=1G", vmem=2 << 30), ("out_of_memory", "out-of-memory")),
    (dict(failed=37, status=137, category="-l h_rt=900"), ("out_of_memory", "out-of-memory")),
    (dict(status=137, category="-l h_cpu=51"), ("timeout", "time-limit")),
    (dict(failed=100, status=138, category="-l s_rt=0:01:40 -binding linear:2"), ("timeout", "time-limit")),
    (dict(failed=26, times=(T, 0, 0), wall=0), ("pending", "environment")),
    (dict(failed=19, times=(T, 0, 0), wall=0), ("node_fail", "node-failure")),
    (dict(wall=0), ("cancelled", "cancelled")),
    (dict(failed=77, status=1), ("failed", "unknown")),
    (dict(failed=52, status=137), ("out_of_memory", "out-of-memory")),
    (dict(failed=100, status=137, times=(T * 1000, T * 1000 + 10500, T * 1000 + 110250),
          more=":NONE:omar@login1:0:0:login1:/work:qsub wave.sh"), ("cancelled", "cancelled")),
])
def test_a_record_tells_how_the_attempt_ended(logq, write, fields, wanted):
    logq("ingest", write("accounting", "# Version: 8.1.9\n" + record(7, **fields)))
    assert outcomes(logq) == {"7": wanted}
    assert (logq.jobs()["7"]["nodes"], logq.jobs()["7"]["user"]) == (["n1"], "mira")


def test_accounting_in_json_is_read(logq, write):
    job = {"job_number": 7, "task_number": 2, "start_time": (T + 10) * 10**6, "end_time": (T + 110) * 10**6,
           "submission_time": T * 10**6, "owner": "mira", "qname": "all.q", "hostname": "n1", "slots": 4,
           "job_name": '"failed":0', "category": "-l h_rt=100,gpu=2", "failed": 37, "exit_status": 137,
           "usage": {"rusage": {"ru_wallclock": 100}, "eusage": {"cpu": 3.5, "maxvmem": 1e6}}}
    logq("ingest", write("accounting.jsonl", json.dumps(job, separators=(",", ":")) + "\n"))
    job = logq.jobs()["7[2]"]
    assert (job["state"], job["cpus"], job["gpus"]) == ("timeout", 4, 2)


def test_a_slave_task_gives_its_host_and_no_outcome(logq, write):
    slave = record(7, host="n2", slave="1.n2", times=(T + 20, T + 20, T + 115))
    logq("ingest", write("accounting", slave + record(7, status=139)))
    assert outcomes(logq) == {"7": ("failed", "app-crash")}
    assert logq.jobs()["7"]["nodes"] == ["n1", "n2"]


def test_an_attempt_without_times_stays_with_its_job(logq, write):
    long_ago = record(6, times=(T - 9000, T - 8000, T - 7000))
    lost = record(7, failed=8, times=(0, 0, 0), wall=0, host="n2")
    logq("ingest", write("accounting", long_ago + lost + record(7)))
    assert [(job["id"], job["state"], job["cause"]) for job in logq.json("jobs", "--since", "all")["jobs"]] == [
        ("7", "completed", "prolog-epilog"), ("6", "completed", None)]


def test_a_damaged_record_is_named_and_the_rest_is_read(logq, write):
    done = logq("ingest", write("accounting", record(6) + record(7)[:90] + "\n" + record(8)), status=None)
    assert "accounting:2: the record is cut short" in done.stderr
    assert set(logq.jobs()) == {"6", "8"}


def test_the_first_task_is_told_from_a_plain_job(logq, write):
    kills = "".join(f"06/09/2026 10:15:10|  main|n1|W|job {job}.1 exceeded hard wallclock time - initiate terminate "
                    "method\n" for job in (7, 8))
    records = record(7, 37, 137) + record(8, 37, 137, task=1) + record(8, task=2)
    logq("ingest", write("n1/messages", kills), write("accounting", records))
    assert outcomes(logq) == {"7": ("timeout", "time-limit"), "8[1]": ("timeout", "time-limit"),
                              "8[2]": ("completed", None)}


def test_the_qmasters_log_alone_gives_the_jobs_that_failed(logq):
    logq("ingest", *ZURICH, CAPTURE / "qmaster-messages.log")
    found = outcomes(logq)
    assert (found["11"], found["18"], found["46"]) == (
        ("failed", "app-crash"), ("pending", "environment"), ("node_fail", "node-failure"))


def test_messages_of_open_cluster_scheduler_are_read(logq, write):
    line = '2026-06-09 10:15:10.123456|        main|01|n1|W|job 7.3 exceeds job hard limit "h_vmem" of queue "a@n1"\n'
    logq("ingest", write("messages", line))
    assert logq.jobs()["7[3]"]["cause"] == "out-of-memory"


def test_qdel_is_known_from_the_info_level(logq):
    logq("ingest", SGE / "messages", SGE / "accounting")
    assert outcomes(logq)["10[2]"] == ("cancelled", "cancelled")


def test_reporting_dates_an_outage_and_not_the_first_start(logq):
    logq("ingest", CAPTURE / "reporting.log")
    history = {name: [change["state"] for change in logq.json("--node", name, "--since", "all")["node"]["history"]]
               for name in ("node001", "node002")}
    assert history == {"node001": ["drained"], "node002": ["down", "up"]}
    assert outcomes(logq)["36"] == ("cancelled", "cancelled")


def test_qacct_agrees_with_the_accounting_file(logq):
    logq("ingest", CAPTURE / "accounting.log")
    other = logq.other("qacct")
    other("ingest", *ZURICH, CAPTURE / "snapshots/final/qacct-j.txt")
    assert outcomes(other) == outcomes(logq)
    assert other.jobs()["42"]["nodes"] == ["node001", "node003"]


@pytest.mark.parametrize("name",
                         ["qstat.txt", "qstat-g-t.txt", "qstat-f-explain-E.txt", "qstat-xml.txt", "qstat-j.txt"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_listing_gives_the_jobs_in_the_queue(logq, write, name, line_end):
    text = "$ qstat\n" + (CAPTURE / "snapshots/final" / name).read_text()
    logq("ingest", write(name, text.replace("\n", line_end)))
    assert {name: (job["state"], job["user"]) for name, job in logq.jobs().items()} == {
        name: (row["state"], row["user"]) for name, row in TRUTH.items() if row["state"] in ("pending", "running")}


@pytest.mark.parametrize("name", ["qhost-q.txt", "qstat-f-explain-E.txt"])
def test_a_host_takes_its_state_from_its_queues(logq, name):
    logq("ingest", CAPTURE / "snapshots/host-down" / name)
    assert states(logq) == {"node001": "up", "node002": "down", "node003": "drained", "node004": "drained"}


def test_one_disabled_queue_does_not_drain_its_host(logq, write):
    table = "queuename qtype resv/used/tot. load_avg arch states\n" + "".join(
        f"{queue} BIP 0/0/4 0.1 lx-amd64 {letters}\n"
        for queue, letters in [("a.q@n1", "d"), ("b.q@n1", "a"), ("a.q@n2", "d"), ("b.q@n2", "X")])
    logq("ingest", write("qstat-f.txt", table))
    assert states(logq) == {"n1": "up", "n2": "up"}


def test_a_name_that_was_cut_is_dropped(logq, write):
    table = (SGE / "qstat.txt").read_text().replace("a-queue-with-a-very-long-name.", "a-long-queue-name.q@compute-12")
    logq("ingest", write("qstat.txt", table), SGE / "qstat-f.txt")
    assert set(states(logq)) == {"node01"}
    assert (logq.jobs()["1"]["nodes"], logq.jobs()["1"]["name"]) == ([], None)


def test_a_summary_is_passed_over_with_advice(logq):
    assert "qstat -xml -j" in logq("ingest", CAPTURE / "snapshots/final/qstat-j-summary.txt").stderr


def test_an_unknown_state_keeps_its_job(logq, write):
    logq("ingest", write("qstat.txt", (SGE / "qstat.txt").read_text().replace(" hqw ", " Z   ")))
    assert logq.jobs()["4"]["state"] == "unknown"


def test_a_jobs_variables_do_not_make_another_job(logq):
    assert "job_number:                 777" in (SGE / "qstat-j.txt").read_text()
    logq("ingest", SGE / "qstat-j.txt")
    assert {name: job["user"] for name, job in logq.jobs().items()} == {"5": "ann", "9": "ann"}


@pytest.mark.parametrize("request_line, info, cause", [
    ("hard_queue_list: a.q@n1", ['cannot run in queue "b.q" because it is not contained in its hard queue list (-q)'],
     "node-unavailable"),
    ("hard_queue_list: a.q", ["All queues dropped because of overload or full"], "waiting"),
    ("hard_queue_list: b.q", ['(-l mem_total=2T) cannot run at host "n3" because it offers only hl:mem_total=1G'],
     "bad-request"),
    ("notify: FALSE", ['(-l mem_total=2T) cannot run at host "n3" because it offers only hl:mem_total=1G'], "waiting"),
    ("notify: FALSE", ["words of a later version"], "waiting"),
    ("hard_queue_list: a.q@n1", [], None),
])
def test_a_queue_out_of_use_is_the_reason_only_if_the_job_needs_it(logq, write, request_line, info, cause):
    lines = ["job_number: 7", "submission_time: Tue Jun  9 10:00:00 2026", "owner: mira", request_line,
             'scheduling info: queue instance "a.q@n1" dropped because it is disabled',
             '    queue instance "a.q@n2" dropped because it is full', *("    " + line for line in info)]
    logq("ingest", write("qstat-j.txt", "\n".join(lines) + "\n"))
    assert outcomes(logq) == {"7": ("pending", cause)}


@pytest.mark.parametrize("name, cause", [("05", "environment"), ("09", "cancelled"), ("11", "time-limit"),
                                         ("12", "prolog-epilog"), ("16", "node-failure")])
def test_a_mail_gets_its_cause(logq, name, cause):
    assert logq.json("triage", CAPTURE / f"mail/{name}.txt")["cause"] == cause


# Asking the scheduler

HELP = "SGE 8.1.9\nusage: qconf [options]\n   [-sconf [host_list|global]]              show configurations\n"
NO_JOBS = "<?xml version='1.0'?>\n<unknown_jobs >\n    <ST_name>*</ST_name>\n</unknown_jobs>\n"


@pytest.fixture
def cluster(site):  # noqa: F811
    common, spool = site.folder / "default/common", site.folder / "spool"
    for folder in common, spool / "qmaster":
        folder.mkdir(parents=True)
    (common / "bootstrap").write_text(f"admin_user  sgeadmin\nqmaster_spool_dir       {spool}/qmaster\n")
    (common / "accounting").write_text((SGE / "accounting").read_text())
    (spool / "qmaster/messages").write_text((SGE / "messages").read_text())
    site.logq.env["SGE_ROOT"] = str(site.folder)
    site.command("qconf", {"-help": HELP, "-sconf": f"#global:\nexecd_spool_dir              {spool}/execd\n"})
    site.command("qstat", {"*-xml*-j*": (SGE / "qstat-j.xml").read_text(), "*-xml*": (SGE / "qstat-f.xml").read_text(),
                           "*": "!echo 'SGE 8.1.9' >&2; echo 'usage: qstat [options]' >&2; exit 1"})
    site.command("qacct", {"-j?11": (SGE / "qacct-j.txt").read_text(),
                           "*": "!echo \"error: job id $2 not found\" >&2; exit 1"})
    return site


def test_the_cluster_is_asked_and_its_logs_are_found(cluster):
    assert "Grid Engine" in cluster.ingest("--live", now=AFTER_THE_SAMPLES).stdout
    found, jobs = outcomes(cluster.logq), cluster.logq.jobs()
    assert {name: found[name] for name in ("1", "2[3]", "3[2]", "5", "7", "10[1]", "11")} == {
        "1": ("running", None), "2[3]": ("running", None), "3[2]": ("pending", "environment"),
        "5": ("pending", "waiting"), "7": ("pending", "bad-request"), "10[1]": ("cancelled", "cancelled"),
        "11": ("timeout", "time-limit")}
    assert not {"2", "3", "777"} & set(found)
    assert (jobs["1"]["name"], jobs["1"]["cpus"], jobs["1"]["nodes"]) == ("a_rather_long_job_name", 2, ["node01"])


def test_an_empty_queue_is_no_failure(cluster):
    cluster.command("qstat", {"*-xml*-j*": NO_JOBS, "*-xml*": "<?xml version='1.0'?>\n<job_info>\n</job_info>\n",
                              "*": "!exit 1"})
    cluster.ingest("--live", now=AFTER_THE_SAMPLES)
    assert outcomes(cluster.logq)["8"] == ("failed", "unknown")


def test_the_logs_are_read_while_the_qmaster_is_down(cluster):
    down = ("!echo 'error: commlib error: got select error (Connection refused)' >&2; "
            "echo 'unable to send message to qmaster using port 6444 on host \"node01\": got send error' >&2; exit 1")
    for name in "qconf", "qstat":
        cluster.command(name, {"-help": HELP, "*": down})
    done = cluster.ingest("--live", now=AFTER_THE_SAMPLES, status=1)
    assert "Connection refused" in done.stderr
    assert outcomes(cluster.logq)["11"] == ("timeout", "time-limit")


@pytest.mark.parametrize("job, wanted", [("11", ("timeout", "time-limit", ["node01"])),
                                         ("3[2]", ("pending", "environment", [])),
                                         ("1", ("running", None, ["node01"]))])
def test_why_asks_about_one_job(cluster, job, wanted):
    found = cluster.logq.json("why", job)["job"]
    assert (found["state"], found["cause"], found["nodes"]) == wanted
