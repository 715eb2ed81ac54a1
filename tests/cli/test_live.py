"""ingest --live, --job-outputs and the bare ingest, against stand-ins for the schedulers' commands."""
import gzip
import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
from datetime import datetime, timezone
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

NOW = 1781524800  # 2026-06-15 12:00 UTC
AS_ROOT = os.geteuid() == 0
OWNER = pwd.getpwnam("daemon") if AS_ROOT else pwd.getpwuid(os.geteuid())
needs_root = pytest.mark.skipif(not AS_ROOT, reason="only root can act for another user")
FULL = "solver: cannot write field.dat: No space left on device\n"
NO_MODULE = "ModuleNotFoundError: No module named 'mesher'\n"
SACCT = "JobID|JobIDRaw|State|ExitCode|User|UID|Submit|Start|End|NodeList|WorkDir|StdOut|StdErr|JobName\n"
QUEUE = "JOBID|STATE|REASON|NODELIST|USER|PARTITION|SUBMIT_TIME|START_TIME|NAME\n"
EVENTS = f"NodeName|TimeStart|TimeEnd|State|Reason\n|{NOW - 10 ** 7}|Unknown||Cluster Registered TRES\n"
WAITING = QUEUE + f"90|PENDING|ReqNodeNotAvail, UnavailableNodes:gpu2||ines|gpu|{NOW - 600}|N/A|fit\n"


def stamp(time, style="%Y-%m-%dT%H:%M:%S"):
    return datetime.fromtimestamp(time, timezone.utc).strftime(style)


class Site:
    """A folder of stand-in commands, which is all of PATH, and a working folder that the jobs' owner can reach."""

    def __init__(self, logq, folder):
        self.logq, self.folder, self.work, self.rows = logq, folder, folder / "work", ""
        for path in folder / "bin", self.work:
            path.mkdir()
            path.chmod(0o755)
        logq.env["PATH"] = str(folder / "bin")

    def command(self, name, replies):
        """`replies` maps a shell pattern for the arguments to a text, or to a script after "!"."""
        cases = ""
        for number, (pattern, reply) in enumerate(replies.items()):
            (self.folder / f"{name}.{number}").write_text(reply)
            cases += f"{pattern}) {reply[1:] if reply.startswith('!') else f'cat {self.folder}/{name}.{number}'};;\n"
        path = self.folder / "bin" / name
        path.write_text(f'#!/bin/sh\nPATH=/usr/bin:/bin\necho "{name} $*" >>{self.folder}/calls\n'
                        f'case "$*" in\n{cases}esac\n')
        path.chmod(0o755)

    def slurm(self, config="AccountingStorageType = accounting_storage/slurmdbd\n", jobs="", nodes=""):
        """An idle cluster, which answers as Slurm 22.05.8 was seen to."""
        self.command("scontrol", {"*config": config, "*job": jobs or "No jobs in the system\n", "*node": nodes,
                                  "*job\\ *": "!echo 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1"})
        self.command("squeue", {"*": QUEUE})
        self.command("sacctmgr", {"*": EVENTS})
        self.sacct(SACCT)
        return self

    def sacct(self, reply, columns="JobID State WorkDir\n"):
        self.command("sacct", {"--helpformat": columns, "*": reply})

    def job(self, id, out="", err="", state="FAILED", start=NOW - 200, end=NOW - 100, raw=None, uid=OWNER.pw_uid,
            name="fit", submit=None):
        self.rows += (f"{id}|{raw or id}|{state}|{int(state == 'FAILED')}:0|{pwd.getpwuid(uid).pw_name}|{uid}|"
                      f"{submit or start}|{start}|{end}|cn[07-08]|{self.work}|{out}|{err}|{name}\n")
        self.sacct(SACCT + self.rows)

    def output(self, name, text, mtime=NOW - 100, uid=OWNER.pw_uid, mode=0o600):
        path = self.work / name
        path.write_text(text)
        os.chown(path, uid, -1)
        path.chmod(mode)
        os.utime(path, (mtime, mtime))
        return path

    def ingest(self, *args, now=NOW, **more):
        return self.logq("ingest", "--now", stamp(now), *args, **more)

    def fetch(self, now=NOW):
        """The counts of outputs that are not zero."""
        summary = self.logq.json("ingest", "--live", "--job-outputs", "--now", stamp(now))
        return {result: count for result, count in summary["outputs"].items() if count}

    def causes(self):
        return {id: job["cause"] for id, job in self.logq.jobs().items()}

    def calls(self, start):
        """Those since the last look."""
        lines = (self.folder / "calls").read_text().splitlines()
        (self.folder / "calls").write_text("")
        return [line for line in lines if line.startswith(start)]


@pytest.fixture
def site(logq):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to other users
        os.chmod(folder, 0o755)
        yield Site(logq, Path(folder))


@pytest.fixture
def slurm(site):
    return site.slurm()


# Asking the scheduler


def test_a_pending_job_and_a_drained_node_are_explained(site):
    site.slurm(nodes=f"NodeName=gpu2 CPUAlloc=0\n   State=IDLE+DRAIN\n   Reason=new fan [root@{NOW - 3600}]\n")
    site.command("squeue", {"*": WAITING})
    site.ingest("--live")
    assert site.causes() == {"90": "node-unavailable"}
    node = site.logq.json("--node", "gpu2", "--now", "latest")["node"]
    assert (node["state"], node["reason"], node["since"]) == ("drained", "new fan", "2026-06-15T11:00:00+00:00")


@pytest.mark.parametrize("reply", ["", "\n"])
def test_an_empty_reply_is_no_failure(site, reply):
    for name in "scontrol", "squeue", "sacct", "sacctmgr":
        site.command(name, {"*": reply})
    done = site.ingest("--live")
    assert done.stderr == "" and "sacct, scontrol show job" in done.stdout
    assert site.causes() == {}


@pytest.mark.parametrize("script, words", [
    ("!echo 'Connection refused' >&2; exit 1", "sacct: exited with status 1: Connection refused"),
    ("!sleep 600", "sacct: gave no answer in 3s"),
    ("<html>down for upkeep</html>\n", "sacct: it has"),
])
def test_a_failing_command_is_named_and_the_rest_go_on(slurm, script, words):
    slurm.sacct(script)
    slurm.command("squeue", {"*": WAITING})
    done = slurm.ingest("--live", "--timeout", "3s", status=1)
    assert words in done.stderr and len(done.stderr.splitlines()) == 1
    assert slurm.causes() == {"90": "node-unavailable"}


def test_half_a_reply_is_not_believed(slurm):
    slurm.command("squeue", {"*": f"!echo '{WAITING}'; exit 1"})
    slurm.ingest("--live", status=1)
    assert slurm.causes() == {}


def test_accounting_is_asked_from_its_last_good_answer(slurm):
    def spans():
        return [tuple(word[word.index("=") + 1:] for word in call.split() if "time=" in word)
                for call in slurm.calls("sacct --local")]

    slurm.ingest("--live")
    starts = range(NOW - 7 * 86400, NOW, 85800)
    assert spans() == [(stamp(start - 600), stamp(min(start + 85800, NOW))) for start in starts]
    slurm.sacct("!exit 1")
    slurm.ingest("--live", now=NOW + 300, status=1)
    slurm.sacct(SACCT)
    slurm.ingest("--live", now=NOW + 600)
    slurm.ingest("--live", now=NOW + 900)
    assert spans() == [(stamp(NOW + since), stamp(NOW + end)) for since, end in [(-600, 300), (-600, 600), (0, 900)]]


def test_only_columns_that_this_sacct_has_are_asked_for(slurm):
    slurm.ingest("--live")
    assert slurm.calls("sacct --local")[-1].endswith(",MaxRSS,WorkDir,JobName")
    slurm.sacct(SACCT, columns="JobID  StdErr \nStdOut WorkDir\n")
    slurm.ingest("--live")
    assert slurm.calls("sacct --local")[-1].endswith(",WorkDir,StdOut,StdErr,JobName")


def test_the_callers_environment_changes_nothing(slurm):
    slurm.command("squeue", {"*": f"!env >{slurm.folder}/env"})
    slurm.ingest("--live", env={"SQUEUE_USERS": "me", "SACCT_FORMAT": "JobID", "SLURM_TIME_FORMAT": "relative",
                                "SLURM_CLUSTERS": "other", "SLURM_CONF": "/site/slurm.conf"})
    seen = (slurm.folder / "env").read_text().splitlines()
    assert re.fullmatch("SLURM_BITSTR_LEN=0 SLURM_CONF=/site/slurm.conf SLURM_TIME_FORMAT=%s~[-_0-9A-Za-z]{8}",
                        " ".join(sorted(line for line in seen if line.startswith(("SQ", "SA", "SL")))))


@pytest.mark.parametrize("kind", ["accounting_storage/none", "(null)"])
def test_a_site_without_slurmdbd_is_told_so_and_does_not_fail(site, kind):
    site.slurm(config=f"AccountingStorageType   = {kind}\n")
    assert site.ingest("--live").stdout.count("no slurmdbd") == 1
    done = site.ingest("--live", "--quiet")
    assert done.stdout + done.stderr == "" and site.calls("sacct") == []


def test_a_missing_scheduler_is_a_clear_error(site, write):
    assert "none of scontrol, lsid" in site.ingest("--live", status=1).stderr
    assert "name the logs to read" in site.ingest(status=2).stderr
    assert not site.logq.index.exists()
    site.ingest("--live", write("queue.txt", WAITING), status=1)
    assert list(site.causes()) == ["90"]


@pytest.mark.parametrize("args", [("--live", "--emit", "-"), ("--job-outputs", "--emit", "-"), ("--timeout", "soon")])
def test_wrong_usage_runs_nothing(slurm, args):
    slurm.ingest(*args, status=2)
    assert not (slurm.folder / "calls").exists()


def test_the_scheduler_that_answers_is_asked_unless_the_settings_name_one(slurm, write):
    def asked(settings="", **more):
        return slurm.logq.json("ingest", "--live", "--config", write("logq.yaml", settings), **more)["scheduler"]

    slurm.command("lsid", {"*": "IBM Spectrum LSF Standard 10.1\n"})
    for name in "bjobs", "bhosts", "bhist", "bqueues":
        slurm.command(name, {"*": ""})
    assert (asked(), asked("scheduler: lsf")) == ("Slurm", "LSF")
    slurm.command("scontrol", {"*": "!echo 'Unable to contact slurm controller (connect failure)' >&2; exit 1"})
    assert (asked(), asked("scheduler: slurm", status=1)) == ("LSF", "Slurm")


@pytest.mark.parametrize("status", [0, 1])
def test_a_span_that_the_database_refuses_is_cut(slurm, status):
    slurm.ingest("--live")
    slurm.calls("")
    slurm.job(1)
    rows = slurm.folder / "rows"
    rows.write_text(SACCT + slurm.rows)
    slurm.sacct(f"""!for word; do case $word in --start*) from=${{word#*=}};; --end*) to=${{word#*=}};; esac; done
        [ $(($(date +%s -d $to) - $(date +%s -d $from))) -le 21600 ] && exec cat {rows}
        echo 'sacct: error: Too wide of a date range in query' >&2; exit {status}""")
    assert slurm.ingest("--live", now=NOW + 86400).stderr == ""
    assert list(slurm.causes()) == ["1"] and stamp(NOW + 86400) in slurm.calls("sacct --local")[-1]


def test_the_replies_of_a_real_cluster_are_read_whole(site):
    saved = ROOT / "tests/corpus/slurm-25.11/snapshots/final"
    site.slurm(jobs=(saved / "scontrol-show-job.txt").read_text(), nodes=(saved / "scontrol-show-node.txt").read_text())
    site.command("sacctmgr", {"*": (saved / "sacctmgr-show-event.txt").read_text()})
    site.sacct((saved / "sacct-P-duplicates.txt").read_text())
    assert site.logq("ingest", "--live", "--now", "2027-01-02T07:10:42").stderr == ""
    truth = [line.split("\t") for line in (saved / "../../truth.tsv").read_text().splitlines()]
    assert {id: job["state"] for id, job in site.logq.jobs().items()} == {
        row[0]: row[truth[0].index("state")] for row in truth[1:]}


def logged(at, text):
    return f"[{stamp(at)}.000] {text}\n"


def test_the_list_of_outages_overrules_a_log_in_the_history_too(slurm, write):
    log = write("slurmctld.log", "".join(logged(NOW - 3600, f"update_node: node {node} state set to DOWN")
                                         for node in ("cn01", "cn02")))
    slurm.command("sacctmgr", {"*": EVENTS + f"cn02|{NOW - 3600}|Unknown|DOWN|fan\n"})
    slurm.ingest("--live", log)
    nodes = slurm.logq.json("nodes", "--now", "latest")["nodes"]
    assert [node["name"] for node in nodes if node["state"] == "down"] == ["cn02"]
    assert not slurm.logq.json("--node", "cn01", "--now", "latest", status=None)["node"]["history"]


def test_a_job_that_outlives_a_signal_is_still_running(slurm, write):
    log = write("slurmctld.log", logged(NOW - 900, "sched: Allocate JobId=5 NodeList=cn01 #CPUs=1") +
                logged(NOW - 600, "_slurm_rpc_kill_job: REQUEST_KILL_JOB JobId=5 uid 1200"))
    slurm.command("squeue", {"*": QUEUE + f"5|RUNNING|None|cn01|ines|cpu|{NOW - 900}|{NOW - 900}|fit\n"})
    slurm.ingest("--live", log)
    assert (slurm.logq.jobs()["5"]["state"], slurm.causes()["5"]) == ("running", None)


# Users' text in Slurm's replies


def test_a_job_that_left_the_queue_unseen_waits_no_longer(slurm, write):
    slurm.command("squeue", {"*": WAITING})
    slurm.ingest("--live")
    slurm.command("squeue", {"*": "!exit 1"})
    slurm.ingest("--live", now=NOW + 3600, status=1)
    assert slurm.logq.jobs()["90"]["state"] == "pending"
    for at, listing, state in (7200, QUEUE, "unknown"), (7500, WAITING, "pending"), (9000, QUEUE, "unknown"):
        slurm.command("squeue", {"*": listing})
        slurm.ingest("--live", now=NOW + at)
        job = slurm.logq.jobs()["90"]
        assert (job["state"], job["cause"] == "node-unavailable") == (state, state == "pending")
    slurm.job("90", start=NOW + 7600, end=NOW + 7700, submit=NOW - 100)
    slurm.ingest("--live", now=NOW + 9300)
    assert slurm.logq.jobs()["90"]["state"] == "failed"


def test_a_waiting_array_does_not_grow_the_index_with_each_run(slurm):
    slurm.command("squeue", {"*": WAITING.replace("\n90|", "\n90_[1-2000]|")})
    sizes = []
    for run in range(24):
        slurm.ingest("--live", now=NOW + run * 3 * 3600)
        sizes.append(slurm.logq.json("index", "status")["bytes"])
    assert sizes[-1] <= sizes[5] * 1.2


def marking(site, name, reply):
    """A script that prints `reply` as Slurm would, with each @ as what SLURM_TIME_FORMAT puts after a time.
    sacct has room for nine bytes of that."""
    (site.folder / name).write_text(reply)
    return f'!sed "s/@/$(echo $SLURM_TIME_FORMAT | cut -c3-11)/g" {site.folder}/{name}'


def brief(site):
    return {id: (job["user"], job["state"], *job["nodes"]) for id, job in site.logq.jobs().items()}


def shown_job(id, user, name="fit", account="lab", comment="none"):
    return (f"JobId={id} JobName={name}\n   UserId={user}(12{id}) GroupId=lab(90)\n   Account={account} QOS=normal\n"
            f"   JobState=COMPLETED Reason=None\n   Restarts=0 ExitCode=0:0\n   SubmitTime={NOW - 300}@\n"
            f"   StartTime={NOW - 200}@ EndTime={NOW - 100}@\n   Partition=cpu\n   ReqNodeList=(null)\n"
            f"   NodeList=cn{id}\n   Comment={comment}\n   StdOut=/home/{user}/out\n\n")


HONEST = {"11": ("ines", "completed", "cn11"), "12": ("omar", "completed", "cn12"), "13": ("ruth", "completed", "cn13")}
FAILURE = shown_job(11, "ines").replace("COMPLETED", "FAILED").replace("cn11", "cn99").replace("@", "~01234567")
DRAIN = f"NodeName=cn99 CPUAlloc=0\n   State=DOWN Reason=broken [root(at){NOW}]"


@pytest.mark.parametrize("text", [
    "two\nlines", "\n", 'a|"b|c', "a\x1b]0;", f"x\n11|11|FAILED|1:0|ines|1211|{NOW - 300}|{NOW - 200}|{NOW}|cn99||||x",
    f"x\n11|FAILED|None|cn99|ines|cpu|{NOW - 300}|{NOW - 200}|x",
    "x\nJobName|State|User|NodeList|JobID\nx|F|u|cn99|11"])
@pytest.mark.parametrize("command", ["sacct", "squeue"])
def test_a_users_text_adds_no_row_and_spoils_none(slurm, command, text):
    reply = SACCT if command == "sacct" else QUEUE
    for id, (user, _, node) in HONEST.items():
        own, times = text if id == "12" else "fit", f"{NOW - 300}@|{NOW - 200}@"
        reply += (f'{id}|{id}|COMPLETED|0:0|{user}|12{id}|{times}|{NOW - 100}@|{node}|/{own}|||{own}"\n'
                  if command == "sacct" else f"{id}|COMPLETED|None|{node}|{user}|cpu|{times}|{own}\n")
    slurm.command(command, {"--helpformat": "", "*": marking(slurm, "reply", reply)})
    assert slurm.ingest("--live").stderr == ""
    assert brief(slurm) == HONEST


@pytest.mark.parametrize("field, text, left_out", [
    ("name", "two\nlines", []), ("name", "x JobState=FAILED NodeList=cn99", []), ("comment", "a\n\nb=c", []),
    ("comment", "x\nNode\x1b[m" + DRAIN[4:], []), ("comment", "x\n" + DRAIN, ["12"]), ("name", "x\n" + DRAIN, ["12"]),
    ("name", "x\n\nJobId=11 JobName=y", ["12"]), ("name", "x\n" + FAILURE, ["12"]),
    ("name", "x\n   UserId=ines(1211)", ["12"]), ("account", "x NodeList=cn99", ["12"]),
    ("comment", "x\n\n" + FAILURE, ["13"])])
def test_a_users_text_makes_no_record_of_a_job_or_a_node(slurm, field, text, left_out):
    reply = shown_job(11, "ines") + shown_job(12, "omar", **{field: text}) + shown_job(13, "ruth")
    slurm.slurm(jobs=marking(slurm, "reply", reply))
    done = slurm.ingest("--live")
    assert done.stderr == "" and ("1 job(s) left out" in done.stdout) == bool(left_out)
    assert brief(slurm) == {id: job for id, job in HONEST.items() if id not in left_out}
    assert "cn99" not in slurm.logq("nodes", "--json", "--now", "latest").stdout


def test_the_times_of_nodes_carry_no_mark(slurm):
    node = f"NodeName=gpu2 CPUAlloc=0\n   State=IDLE+DRAIN\n   Reason=fan [root%{NOW - 3600}@]\n"
    slurm.slurm(nodes=marking(slurm, "nodes", node) + " | tr % @")
    slurm.command("sacctmgr", {"*": marking(slurm, "events", EVENTS + f"gpu2|{NOW - 3600}@|Unknown|DRAIN|fan\n")})
    assert slurm.ingest("--live").stderr == ""
    assert slurm.logq.json("--node", "gpu2", "--now", "latest")["node"]["reason"] == "fan"


def test_no_mark_is_used_twice_or_shown_in_a_command_line(slurm):
    slurm.sacct(f"!echo $SLURM_TIME_FORMAT >>{slurm.folder}/marks")
    slurm.ingest("--live")
    marks = (slurm.folder / "marks").read_text().split()
    assert len(set(marks)) == len(marks) == 8 and not any("~" in call for call in slurm.calls(""))


# Finding the logs


def with_logs(site, write, more=""):
    logs = write("log/slurmctld.log",
                 "[2026-06-15T11:00:00.000] sched: Allocate JobId=2 NodeList=cn07 #CPUs=1\n").parent
    write("log/slurmctld.log-20260614.gz",
          gzip.compress(b"[2026-06-13T11:00:00.000] sched: Allocate JobId=1 NodeList=cn07 #CPUs=1\n"))
    write("log/slurmd-cn07.log.1", "[2026-06-15T11:10:00.000] Launching batch job 3 for UID 1200\n")
    write("log/done.txt", "JobId=4 UserId=ines(1200) GroupId=lab(90) Name=fit JobState=COMPLETED Partition=cpu "
          "TimeLimit=5 StartTime=2026-06-15T11:20:00 EndTime=2026-06-15T11:21:00 NodeList=cn07 NodeCnt=1\n")
    write("log/slurmctld.log.notes", "no log\n")
    site.slurm(config=f"JobCompLoc = {logs}/done.txt\nJobCompType = jobcomp/filetxt\n{more}"
               f"SlurmctldLogFile = {logs}/slurmctld.log\nSlurmdLogFile = {logs}/slurmd-%h.log\n")
    site.job(5)
    site.output("slurm-5.out", FULL)
    return logs


def test_a_bare_ingest_finds_the_logs_asks_and_fetches(site, write):
    logs = with_logs(site, write)
    said = site.ingest().stdout
    assert f"{logs}/slurmd-*.log" in said and "Found    Slurm" in said and "1 job that went wrong: 1 read" in said
    assert site.causes() == {"1": None, "2": None, "3": None, "5": "disk-full"}
    assert "3 unchanged" in site.ingest().stdout


def test_the_completion_file_is_read_only_for_want_of_accounting(site, write):
    with_logs(site, write, "AccountingStorageType = accounting_storage/none\n")
    site.ingest()
    assert sorted(site.causes()) == ["1", "2", "3", "4"]


def test_the_logs_are_still_read_when_the_controller_is_down(site, write):
    logs = with_logs(site, write)
    site.ingest()
    with open(logs / "slurmctld.log", "a") as log:
        log.write("[2026-06-15T11:30:00.000] sched: Allocate JobId=6 NodeList=cn07 #CPUs=1\n")
    site.command("scontrol", {"*": "!echo 'Unable to contact slurm controller' >&2; exit 1"})
    assert "scontrol show config: exited with status 1: Unable" in site.ingest(status=1).stderr
    assert "6" in site.causes()


def test_logs_that_are_elsewhere_are_a_note(site):
    site.slurm(config=f"SlurmctldLogFile = (null)\nSlurmdLogFile = {site.folder}/slurmd.log\n")
    assert site.logq.json("ingest")["notes"] == [
        "slurmctld has no log file; list the syslog files that it writes to under `sources`",
        f"this host has no {site.folder}/slurmd.log"]


@pytest.mark.parametrize("settings, job_5", [
    ("recipients: ops@example.org", "disk-full"), ("job_outputs: false", "unknown"), ("live: false", "absent"),
    ("sources: LOG", "absent"), ("sources: LOG\nlive: true", "unknown"),
    ("sources: LOG\nlive: true\njob_outputs: true", "disk-full")])
def test_the_configuration_decides_what_a_bare_ingest_does(site, write, settings, job_5):
    logs = with_logs(site, write)
    site.ingest("--config", write("logq.yaml", settings.replace("LOG", f"{logs}/slurmctld.log")))
    causes = site.causes()
    assert ("2" in causes, "3" in causes, causes.get("5", "absent")) == (True, "sources" not in settings, job_5)


# Fetching outputs


def test_only_recent_jobs_that_ended_are_fetched_and_only_once(slurm):
    slurm.job(1)
    slurm.job(2, state="COMPLETED")
    slurm.job(3, state="RUNNING", end="Unknown")
    slurm.job(4, start=NOW - 9 * 86400, end=NOW - 8 * 86400)
    slurm.job(5)
    for id in range(1, 6):
        slurm.output(f"slurm-{id}.out", FULL * (id < 5))
    assert slurm.fetch() == {"read": 3}
    assert slurm.fetch(NOW + 900) == {}
    assert slurm.causes() == {"1": "disk-full", "2": "disk-full", "3": None, "4": "unknown", "5": "unknown"}


@pytest.mark.parametrize("id, raw, pattern, name", [
    (41, 41, "%x.%j.out", "fit.41.out"), (41, 41, "%6j-%J-%N-%n-%%.log", "000041-41-cn07-0-%.log"),
    (41, 41, "%u_%A.txt", f"{OWNER.pw_name}_41.txt"), (41, 41, "./a b\\%j", "a b%j"), (41, 41, "100%q", "100%q"),
    ("40_3", 44, "", "slurm-40_3.out"), ("40_3", 44, "%A_%3a.%j", "40_003.44"),
    ("40_3", 44, "r-40_4294967294.out", "r-40_3.out"), ("40+1", 41, "part-%j", "part-41")])
def test_slurms_patterns_are_filled_in(slurm, id, raw, pattern, name):
    slurm.job(id, out=pattern, raw=raw)
    slurm.output(name, FULL)
    assert slurm.fetch() == {"read": 1}
    assert slurm.causes() == {str(id): "disk-full"}
    if pattern:
        assert Path(slurm.logq.json("--job", id)["job"]["stdout"]) == slurm.work / name


def test_both_streams_and_both_ends_are_read_but_not_the_middle(slurm):
    filler = "step done\n" * 100_000
    slurm.job(1, out="o.%j", err="e.%j")
    slurm.output("o.1", "started\n")
    slurm.output("e.1", filler + NO_MODULE + filler + FULL)
    slurm.job(2)
    slurm.output("slurm-2.out", FULL + filler)
    slurm.fetch()
    assert slurm.causes() == {"1": "disk-full", "2": "disk-full"}
    assert "mesher" not in slurm.logq("events", "--since", "all").stdout


def test_a_missing_output_is_tried_again_a_little(slurm):
    slurm.job(1)
    slurm.job(2)
    assert slurm.fetch() == {"missing": 2}
    assert "missing: output" in " ".join(slurm.logq("--job", 1).stdout.split())
    slurm.output("slurm-2.out", FULL)
    tries = [slurm.fetch(NOW + minutes * 60) for minutes in (1, 5, 10, 30, 60, 150, 300, 3000)]
    assert tries == [{}, {"missing": 1, "read": 1}, {}, {"missing": 1}, {}, {"missing": 1}, {}, {}]
    assert slurm.causes() == {"1": "unknown", "2": "disk-full"}


@pytest.mark.parametrize("kind", ["no rights", "link", "root's", "readable but another's"])
def test_a_file_that_is_not_the_owners_to_read_is_denied(slurm, kind):
    if kind != "no rights" and not AS_ROOT:
        pytest.skip("only root can make another user's file")
    slurm.job(1)
    if kind == "link":
        (slurm.work / "slurm-1.out").symlink_to(slurm.output("private", FULL, uid=0))
    else:
        uid, mode = {"no rights": (OWNER.pw_uid, 0), "root's": (0, 0o640)}.get(kind, (0, 0o644))
        slurm.output("slurm-1.out", FULL, uid=uid, mode=mode)
    assert slurm.fetch() == {"denied": 1}
    assert "denied: output" in " ".join(slurm.logq("--job", 1).stdout.split())
    assert slurm.causes() == {"1": "unknown"}


@needs_root
@pytest.mark.parametrize("group, result", [(OWNER.pw_gid, "read"), (0, "denied")])
def test_folders_are_entered_with_the_owners_groups_and_not_ours(slurm, group, result):
    slurm.job(1)
    slurm.output("slurm-1.out", FULL)
    os.chown(slurm.work, 0, group)
    slurm.work.chmod(0o750)
    assert slurm.fetch() == {result: 1}


@needs_root
def test_roots_own_jobs_get_no_more_than_nobody(slurm):
    for id, mode in (1, 0o600), (2, 0o644):
        slurm.job(id, uid=0)
        slurm.output(f"slurm-{id}.out", FULL, uid=0, mode=mode)
    assert slurm.fetch() == {"read": 1, "denied": 1}
    assert slurm.causes() == {"1": "unknown", "2": "disk-full"}


def test_an_ordinary_caller_fetches_only_its_own(slurm):
    slurm.job(1)
    slurm.job(2, uid=0)
    slurm.output("slurm-1.out", FULL)
    slurm.output("slurm-2.out", FULL, mode=0o644)
    os.chown(slurm.folder, OWNER.pw_uid, -1)
    slurm.logq.env["LOGQ_INDEX"] = str(slurm.folder / "index")
    done = subprocess.run([shutil.copy(PROGRAM, slurm.folder), "ingest", "--now", stamp(NOW)], env=slurm.logq.env,
                          user=OWNER.pw_uid, capture_output=True, text=True, check=True)
    assert "only root can fetch other users' outputs" in done.stdout
    assert slurm.causes() == {"1": "disk-full", "2": "unknown"}


@pytest.mark.parametrize("closed", ["", "data.mdb"])
def test_triage_passes_over_an_index_that_is_closed_to_the_caller(slurm, closed):
    def triage(*args):
        return subprocess.run([program, "triage", *args], env=slurm.logq.env, user=OWNER.pw_uid, input=FULL,
                              capture_output=True, text=True)

    program, index = shutil.copy(PROGRAM, slurm.folder), slurm.folder / "index"
    slurm.logq.env["LOGQ_INDEX"] = str(index)
    slurm.ingest("--live")
    index.chmod(0o755)
    (index / closed).chmod(0)
    done, of_user = triage(), triage("--user", "ines")
    assert (done.returncode, done.stderr) == (0, "") and "disk-full" in done.stdout
    assert of_user.returncode == 1 and "Permission denied" in of_user.stderr


def test_only_regular_files_are_opened(slurm):
    for id, path in enumerate(["pipe", "/dev/zero", "."], 1):
        slurm.job(id, out=path)
    os.mkfifo(slurm.work / "pipe")
    assert slurm.fetch() == {"missing": 3}


# A FUSE mount whose server never answers, in a mount namespace of its own.
HANG = """
import ctypes, os, subprocess, sys
libc = ctypes.CDLL(None)
options = f"fd={os.open('/dev/fuse', os.O_RDWR)},rootmode=40755,user_id=0,group_id=0,allow_other"
assert libc.mount(b"stuck", sys.argv[1].encode(), b"fuse", 0, options.encode()) == 0
sys.exit(subprocess.run(sys.argv[2:]).returncode)
"""


@needs_root
def test_a_hung_mount_costs_one_timeout(slurm):
    stuck = slurm.work / "stuck"
    stuck.mkdir()
    hang = [shutil.which("unshare") or "/bin/false", "--mount", sys.executable, "-c", HANG, stuck]
    if subprocess.run([*hang, "/bin/true"], capture_output=True).returncode:
        pytest.skip("this machine allows no FUSE mount")
    for id in range(1, 21):
        slurm.job(id, out="stuck/%j.out", uid=OWNER.pw_uid * (id % 2))
    slurm.job(21, start=NOW - 900, end=NOW - 800)
    slurm.output("slurm-21.out", FULL)
    done = subprocess.run([*hang, PROGRAM, "ingest", "--now", stamp(NOW), "--timeout", "3s"], env=slurm.logq.env,
                          capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and done.stderr.count("no answer in 3s") == 1
    assert slurm.causes()["21"] == "disk-full"
    slurm.output("stuck/1.out", FULL)
    assert slurm.fetch() == {"read": 1, "missing": 19}


# Files that several jobs write to


@pytest.mark.parametrize("state, cause", [("FAILED", "disk-full"), ("COMPLETED", "disk-full"), ("RUNNING", None)])
def test_an_overwritten_file_lends_nothing_to_the_earlier_job(slurm, state, cause):
    slurm.job(1, out="run.log", start=NOW - 140, end=NOW - 130)
    slurm.job(2, out="run.log", state=state, start=NOW - 120)
    slurm.output("run.log", FULL)
    assert slurm.fetch()["shared"] == 1
    assert slurm.causes() == {"1": "unknown", "2": cause}


@pytest.mark.parametrize("mtime", [NOW - 9000, NOW - 10])
def test_a_file_from_another_time_is_not_the_jobs(slurm, mtime):
    slurm.job(1, out="run.log", start=NOW - 4000, end=NOW - 3000)
    slurm.output("run.log", FULL, mtime=mtime)
    assert slurm.fetch() == {"shared": 1}


def test_an_arrays_common_file_is_no_tasks_own(slurm):
    slurm.job("40_1", out="%A.out", raw=41)
    slurm.job("40_2", out="%A.out", raw=40, state="COMPLETED")
    slurm.output("40.out", FULL)
    assert slurm.fetch() == {"shared": 2}


@pytest.mark.parametrize("text, cause", [(FULL + "again\n", "unknown"), (FULL, "disk-full"),
                                         ("again\n" + FULL, "disk-full"), (FULL + NO_MODULE, "environment")])
def test_a_job_that_appends_gets_only_its_own_lines(slurm, text, cause):
    slurm.job(1, out="run.log")
    slurm.output("run.log", FULL)
    slurm.fetch()
    slurm.job(2, out="run.log", start=NOW + 10, end=NOW + 20)
    slurm.output("run.log", text, mtime=NOW + 20)
    assert slurm.fetch(NOW + 300) == {"read": 1}
    assert slurm.causes() == {"1": "disk-full", "2": cause}


def test_a_later_attempt_is_read_though_an_earlier_one_was(slurm):
    slurm.job(1, state="NODE_FAIL")
    slurm.output("slurm-1.out", "started\n" * 100)
    slurm.fetch()
    slurm.job(1, start=NOW + 60, end=NOW + 70, submit=NOW - 90)
    slurm.output("slurm-1.out", "started\n" + FULL, mtime=NOW + 70)
    assert [slurm.fetch(NOW + 300), slurm.fetch(NOW + 600)] == [{"read": 1}, {}]
    assert slurm.causes() == {"1": "disk-full"}


def test_a_path_that_only_an_output_claims_is_never_opened(site, write):
    site.output("slurm-7.out", FULL)
    site.ingest("--job-outputs", write("slurm-7.out", f"JobId=7 JobName=x\n JobState=FAILED WorkDir={site.work}\n"))
    assert "disk-full" not in site.causes().values()
