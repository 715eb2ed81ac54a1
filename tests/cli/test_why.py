"""logq why, and --job where the index lags, against stand-ins that answer as the schedulers were seen to."""
import json
import os
import pwd
import shutil
import subprocess
import time

import pytest
from conftest import PROGRAM, ROOT
from test_live import AS_ROOT, OWNER, site  # noqa: F401

CORPUS = ROOT / "tests/corpus"
OTHER = pwd.getpwnam("nobody")
NO_MODULE = ('Traceback (most recent call last):\n  File "/home/x/fit.py", line 7, in main\n    import mesher\n'
             "ModuleNotFoundError: No module named 'mesher'\n")
NO_JOB = "!echo 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1"
PARTITION = "PartitionName=batch QoS={qos} MaxNodes=4 MaxTime=12:00:00 Nodes=cn[01-05] TotalNodes=5\n"
QOS = ("Current Association Manager state\nQOS Records\n"
       "QOS=tight(2) GrpJobs=N(1) GrpTRES=cpu=N(2),mem=N(1000),gres/gpu=4(4) GrpTRESMins=cpu=1000(990),mem=N(0) "
       "MaxWallPJ=60 MaxTRESPJ=cpu=2,node=1 Account Limits= chem={MaxJobsPA=N(1) MaxTRESPA=cpu=6(5),mem=N(1000)} "
       "User Limits= 99={MaxJobsPU=3(0) MaxTRESPU=cpu=8(1),mem=4096(0)} "
       f"{OWNER.pw_uid}={{MaxJobsPU=3(3) MaxTRESPU=cpu=8(6),mem=4096(3500)}}\n")
ACCOUNTS = ("Current Association Manager state\nAssociation Records\n"
            "ClusterName=alpine Account=chem UserName= Partition= GrpTRES=cpu=16(14),mem=N(1000) MaxJobs= MaxWallPJ=\n"
            f"ClusterName=alpine Account=chem UserName={OWNER.pw_name}({OWNER.pw_uid}) Partition= "
            "GrpTRES=cpu=N(2),mem=N(1000) MaxJobs=2(2) MaxWallPJ=120\n")


class Login:
    """A login node of a Slurm cluster without accounting. Its user is not root, and has no index."""

    def __init__(self, site):  # noqa: F811
        self.site, self.work, self.now = site, site.work, int(time.time())
        self.program = shutil.copy(PROGRAM, site.folder)
        self.replies = {"*config": "AccountingStorageType = accounting_storage/none\n"}
        self.queue = "JOBID|STATE|REASON|NODELIST|USER|PARTITION|CPUS|SUBMIT_TIME|START_TIME|END_TIME|QOS|NAME\n"
        self.public = site.folder / "notices.json"
        self.settings = site.folder / "logq.yaml"
        self.settings.write_text(f"public_file: {self.public}\n")
        site.logq.env["LOGQ_CONFIG"] = str(self.settings)
        (site.folder / "calls").touch()
        (site.folder / "calls").chmod(0o666)
        self.answer({})

    def answer(self, replies):
        self.replies |= replies
        self.site.command("scontrol", {**self.replies, "*job*": NO_JOB, "*": ""})
        self.site.command("squeue", {"*": self.queue})

    def job(self, id, state="FAILED", code=1, reason="None", output=None, script=None, dependency="(null)", ago=1,
            user=OWNER, node="cn01", start="Unknown", limit="03:00:00", file=None):
        file = file or f"slurm-{id}.out"
        waits = state == "PENDING"
        submit, end = self.now - ago - 100, "Unknown" if waits else self.now - ago
        start, node = (start, "") if waits or not node else (submit + 10, node)
        self.queue += f"{id}|{state}|{reason}|{node}|{user.pw_name}|batch|4|{submit}|{start}|{end}|tight|fit\n"
        self.answer({f"*'job {id}'": (
            f"JobId={id} JobName=fit\n   UserId={user.pw_name}({user.pw_uid}) GroupId=g(1) MCS_label=N/A\n"
            f"   Priority=1 Account=chem QOS=tight\n   JobState={state} Reason={reason} Dependency={dependency}\n"
            f"   Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode={0 if waits else code}:0\n"
            f"   RunTime=00:00:00 TimeLimit={limit} TimeMin=N/A\n   SubmitTime={submit} EligibleTime={submit}\n"
            f"   StartTime={start} EndTime={end} Deadline=N/A\n   Partition=batch AllocNode:Sid=head01:0\n"
            f"   ReqNodeList=(null) ExcNodeList=(null)\n   NodeList={node}\n   NumNodes=1 NumCPUs=4 NumTasks=1\n"
            f"   TRES=cpu=4,mem=4G,node=1,billing=4,gres/gpu=1\n   Command={self.work}/fit-{id}.sh\n"
            f"   WorkDir={self.work}\n   StdErr={self.work}/{file}\n   StdIn=/dev/null\n"
            f"   StdOut={self.work}/{file}\n\n")})
        if output is not None:
            self.site.output(file, output, mtime=self.now - ago, uid=user.pw_uid)
        if script:
            self.site.output(f"fit-{id}.sh", "#!/bin/bash\n" + script, mtime=submit - 5, uid=user.pw_uid)

    def run(self, *args, status=0):
        env = {**self.site.logq.env, "LOGQ_INDEX": str(self.site.folder / "no-index")}
        done = subprocess.run([self.program, *map(str, args)], env=env, capture_output=True, text=True, timeout=60,
                              cwd="/", **({"user": OWNER.pw_uid, "group": OWNER.pw_gid} if AS_ROOT else {}))
        assert done.returncode == status, done.stderr
        return done

    def why(self, *args):
        return " ".join(self.run("why", *args).stdout.split())

    def json(self, *args):
        return json.loads(self.run("why", *args, "--json").stdout)


@pytest.fixture
def login(site):  # noqa: F811
    return Login(site)


def test_a_job_that_ended_a_second_ago_is_explained_without_an_index(login):
    login.job(7, output=NO_MODULE, script="module load python\npython fit.py\n")
    text = login.why(7)
    assert "No module named 'mesher'" in text and "fit.py:7" in text
    answer = login.json(7)
    assert (answer["job"]["cause"], answer["job"]["fault"]) == ("environment", "user")
    assert not (login.site.folder / "no-index").exists()


def test_the_output_is_read_after_exit_0(login):
    login.job(7, "COMPLETED", 0, output=NO_MODULE + "done\n")
    login.job(8, "COMPLETED", 0, output="done\n")
    login.job(9, "COMPLETED", 0)
    assert "mesher" in login.why(7) and "Nothing went wrong" not in login.why(7)
    assert "Nothing went wrong" in login.why(8)
    assert "Nothing went wrong" not in login.why(9) and "not read" in login.why(9)


def test_a_failure_without_a_message_shows_the_end_of_its_output(login):
    login.job(7, code=3, output="".join(f"step {n} of 90\n" for n in range(41)))
    assert login.json(7)["job"]["last_lines"][-1] == "step 40 of 90"
    assert "step 40 of 90" in login.why(7, "--reply") and "Read the end" not in login.why(7)


def test_an_output_that_a_rerun_has_overwritten_is_not_this_jobs(login):
    login.job(7, code=3, file="run.log", ago=200)
    login.job(8, file="run.log", output=NO_MODULE, ago=5)
    assert "mesher" in login.why(8)
    assert "mesher" not in login.why(7) and "another job has written to it" in login.why(7)


def test_without_an_id_it_takes_the_latest_failure(login):
    assert "remembers no job" in login.run("why", status=1).stderr
    login.job(5, "COMPLETED", 0, ago=900)
    assert "no failed job" in login.run("why").stderr and login.json()["job"]["id"] == "5"
    login.job(6, ago=600)
    login.job(7, ago=300)
    login.job(8, "COMPLETED", 0, ago=60)
    login.job(9, "CANCELLED", 0, ago=30)
    assert login.json()["job"]["id"] == "7"


@pytest.mark.skipif(not AS_ROOT, reason="only root can make another user's file")
def test_it_shows_nothing_of_other_users(login):
    login.job(7, output=NO_MODULE, user=OTHER)
    done = login.run("why", 7, status=1)
    assert "not yours" in done.stderr and done.stdout == "" and OTHER.pw_name not in done.stderr
    login.job(8, "PENDING", reason="Dependency", dependency="afterany:7(unfulfilled)")
    assert login.json(8)["dependencies"] == [{"id": "7", "after": "end", "state": None, "broken": False}]
    login.job(9, code=3)
    login.site.output("slurm-9.out", NO_MODULE, mtime=login.now, uid=OTHER.pw_uid, mode=0o644)
    assert "mesher" not in login.why(9) + login.why(9, "--reply") + login.why(9, "--json")


@pytest.mark.parametrize("script, option", [("#SBATCH --mem=4G\n", "--mem=6G"),
                                            ("#SBATCH --mem-per-cpu=1G\n", "--mem-per-cpu=2G"),
                                            ("##SBATCH --mem-per-cpu=1G\n#SBATCH --mem 4G\n", "--mem=6G")])
def test_the_value_to_try_is_for_the_option_that_the_script_uses(login, script, option):
    login.job(7, "OUT_OF_MEMORY", 0, script=script)
    text = login.why(7)
    assert f"`{option}`" in text and f"of fit-7.sh: {script.splitlines()[-1]}" in text


def test_a_script_that_was_edited_since_is_not_believed(login):
    login.job(7, "OUT_OF_MEMORY", 0, script="#SBATCH --mem-per-cpu=1G\n")
    os.utime(login.work / "fit-7.sh")
    assert "--mem-per-cpu" not in login.why(7)


def test_a_waiting_job_is_told_of_its_partitions_nodes(login):
    login.job(7, "PENDING", reason="ReqNodeNotAvail", start=login.now + 7200)
    login.answer({"*partition*": PARTITION.format(qos="N/A"), "*node": "".join(
        f"NodeName={node} CPUAlloc=0\n   State=IDLE+DRAIN\n   Reason={reason} [root@{login.now - 3600}]\n\n"
        for node, reason in [("cn02", "new fan"), ("cn03", "new fan"), ("gpu9", "retired")])})
    since, start = (time.strftime("%Y-%m-%d %H:%M", time.gmtime(login.now + at)) for at in (-3600, 7200))
    text = login.why(7)
    assert f'cn[02-03] have been drained since {since}: "new fan"' in text and "gpu9" not in text
    assert f"to start at {start}" in text


@pytest.mark.parametrize("reason, words", [
    ("PartitionTimeLimit", "partition batch allows 12:00:00 for each job. The job asks for 14:00:00, which is 2:00:00"),
    ("PartitionNodeLimit", "partition batch allows 4 nodes"),
    ("QOSMaxCpuPerUserLimit", "QOS tight allows 8 CPUs for each user, with 6 CPUs taken. The job asks for 4 CPUs, "
                              "which is 2 CPUs over"),
    ("QOSMaxMemoryPerUser", "allows 4G of memory for each user, with 3500M of memory taken"),
    ("QOSMaxJobsPerUserLimit", "allows 3 running jobs for each user, with 3 running jobs taken"),
    ("QOSMaxCpuPerJobLimit", "allows 2 CPUs for each job"),
    ("QOSMaxWallDurationPerJobLimit", "allows 1:00:00 for each job"),
    ("QOSGrpGRES", "allows 4 GPUs for all its jobs together, with 4 GPUs taken"),
    ("QOSGrpCPUMinutesLimit", "more than the whole limit, so waiting will not help"),
    ("MaxCpuPerAccount", "allows 6 CPUs for each account, with 5 CPUs taken"),
    ("AssocGrpCpuLimit", "account chem allows 16 CPUs for all its jobs together, with 14 CPUs taken"),
    ("AssocMaxJobsLimit", "account chem allows 2 running jobs for each user"),
    ("AssocMaxWallDurationPerJobLimit", "account chem allows 2:00:00 for each job"),
])
def test_a_waiting_job_is_told_which_limit_and_by_how_much(login, reason, words):
    login.job(7, "PENDING", reason=reason, limit="14:00:00")
    login.answer({"*partition*": PARTITION.format(qos="N/A"), "*qos=tight": QOS, "*flags=assoc*": ACCOUNTS})
    assert words in login.why(7)


def test_a_partitions_own_qos_comes_before_the_jobs(login):
    login.job(7, "PENDING", reason="QOSMaxCpuPerJobLimit")
    login.answer({"*partition*": PARTITION.format(qos="part"), "*qos=tight": QOS,
                  "*qos=part": "QOS=part(3) MaxWallPJ= MaxTRESPJ=cpu=3\n"})
    assert login.json(7)["waiting"]["limit"] == {"holder": "QOS", "name": "part", "unit": "cpus", "allowed": 3,
                                                 "in_use": 0, "asked": 4}


@pytest.mark.parametrize("state, reason", [("PENDING", "DependencyNeverSatisfied"), ("CANCELLED", "Dependency")])
def test_a_failed_dependency_is_named_with_how_it_ended(login, state, reason):
    login.job(6, "TIMEOUT", 0, ago=50)
    login.job(7, state, 0, reason=reason, dependency="afterok:6(failed)", node="")
    text = login.why(7)
    assert "only after job 6" in text and "that job ran out of time" in text and "`logq why 6`" in text


def test_one_failed_dependency_among_alternatives_is_not_the_end(login):
    login.job(5, "PENDING", reason="Priority")
    login.job(6)
    login.job(7, "PENDING", reason="Dependency", dependency="afterok:6(failed)?afterok:5(unfulfilled)")
    text = login.why(7)
    assert "once job 5 has succeeded, and that job is still waiting" in text and "logq why 6" not in text


@pytest.mark.parametrize("args, status, words", [
    ([9], 1, "Slurm knows no job 9"), (["fit"], 2, "no job id"), ([1, 2], 2, "one job"),
    ([9, "--timeout", "soon"], 2, "30s"), ([9, "--reply", "--json"], 2, "prints text")])
def test_a_mistake_is_named(login, args, status, words):
    assert words in login.run("why", *args, status=status).stderr


def test_a_scheduler_that_does_not_answer_is_named(login):
    login.site.command("scontrol", {"*": "!echo 'Unable to contact slurm controller' >&2; exit 1"})
    assert "Unable to contact slurm controller" in login.run("why", 9, status=1).stderr
    shutil.rmtree(login.site.folder / "bin")
    assert "no scheduler to ask" in login.run("why", 9, status=1).stderr


# What the site publishes


def sacct(rows):
    return "JobID|JobName|User|NodeList|Submit|Start|End|State|ExitCode\n" + "".join(
        f"{id}|{name}|{user}|{node}|{end - 9}|{end - 9}|{end}|{'FAILED|1' if failed else 'COMPLETED|0'}:0\n"
        for id, name, user, node, end, failed in rows)


def test_a_known_issue_reaches_the_user_without_its_note(login, write):
    logq = login.site.logq
    write("logs/sacct.txt", sacct((id, "secret-name", "zora", "cn02", login.now - 60, True) for id in (1, 2, 3)))
    logs = [write(f"logs/slurm-{id}.out", NO_MODULE) for id in (1, 2, 3)]
    logq("ingest", logs[0].parent)
    problem = logq.json("--job", 1)["job"]["problem"]
    logq("ack", problem, "--until", "1d", "--note", "zora asked in RT#1298", "--answer", "Load mesher/2.1 for now.")
    assert login.public.stat().st_mode & 0o777 == 0o644
    assert not any(word in login.public.read_text() for word in ("zora", "secret-name", "named"))
    login.job(7, output=NO_MODULE)
    for text in login.why(7), login.why(7, "--reply"):
        assert "Known: RT#1298, 3 jobs since" in text and "Load mesher/2.1 for now." in text and "zora" not in text
    logq("ack", problem, "--until", "now")
    assert "Known" not in login.why(7)


def test_the_victim_of_a_bad_node_is_told_that_it_was_not_their_fault(login, write):
    rows = [(100 + n, f"secret-{n % 4}", f"zora{n % 4}", f"cn0{n % 5 + 1}", login.now - 900 + n * 5, n % 5 == 2)
            for n in range(160)]
    login.site.logq("ingest", write("sacct.txt", sacct(rows)))
    assert not any(word in login.public.read_bytes() for word in (b"zora", b"secret"))
    login.job(7, node="cn03", output="fit.sh: line 3: solver: command not found\n")
    login.job(8, node="cn04", output="fit.sh: line 3: solver: command not found\n")
    text = login.why(7)
    assert "not your fault" in text and "`--exclude=cn03`" in text and "module" not in text
    assert [login.json(id)["job"]["fault"] for id in (7, 8)] == ["site", "user"]
    assert [login.site.logq.json("--job", id)["job"]["fault"] for id in (7, 8)] == ["site", "user"]


def test_an_ingest_with_nothing_new_leaves_the_file_alone(login, write):
    log = write("sacct.txt", sacct([(1, "fit", "zora", "cn02", login.now - 60, True)]), mtime=login.now - 50)
    login.site.logq("ingest", log)
    first = login.public.stat().st_ino
    login.site.logq("ingest", log)
    assert login.public.stat().st_ino == first


def test_a_copy_of_the_index_publishes_nothing(login, write):
    log = write("sacct.txt", sacct([(1, "fit", "zora", "cn02", login.now - 60, True)]))
    login.settings.write_text(f"public_file: {login.public}\nindex: {login.site.folder}\n")
    login.site.logq("ingest", log)
    assert not login.public.exists()


@pytest.mark.parametrize("text", ["", "[", '{"format": 99}', '{"format": 1, "known": 7, "troubles": "zz"}'])
def test_a_damaged_public_file_does_not_keep_back_the_answer(login, text):
    login.public.write_text(text)
    login.job(7, output=NO_MODULE)
    done = login.run("why", 7)
    assert "mesher" in done.stdout and "notices.json" in done.stderr


# --job


def test_job_asks_the_scheduler_for_what_is_not_indexed_yet(login, write):
    login.job(7, output=NO_MODULE)
    assert "mesher" in login.run("--job", 7).stdout
    logq = login.site.logq
    logq("ingest", write("sacct.txt", sacct([(1, "fit", "zora", "cn02", login.now - 60, True)])))
    assert logq.json("--job", 7)["job"]["cause"] == "environment" and "From Slurm just now" in logq("--job", 7).stdout
    assert "7" not in logq.jobs()
    login.site.calls("")
    logq("--job", 1)
    logq("--job", 7, "--until", "2020-01-01", status=1)
    assert login.site.calls("") == []


def test_job_asks_again_about_one_that_had_not_ended(login):
    login.job(7, "PENDING", reason="Priority", ago=300)
    login.answer({"*'job'": login.replies["*'job 7'"]})
    login.site.logq("ingest", "--live")
    login.now += 299
    login.job(7, output=NO_MODULE, ago=300)
    assert login.site.logq.json("--job", 7)["job"]["state"] == "failed"


def test_job_outputs_reads_that_jobs_output_now(login):
    logq = login.site.logq
    login.job(7, "COMPLETED", 0, output=NO_MODULE + "done\n", ago=30 * 86400)
    logq("ingest", "-", stdin=login.replies["*'job 7'"])
    assert "--job-outputs" in " ".join(logq("--job", 7).stdout.split())
    assert "mesher" in logq("--job", 7, "--job-outputs").stdout


# The other schedulers


def captured(name, separator, start):
    """One job's part of a captured reply, as the caller's."""
    part = next(part for part in (CORPUS / name).read_text().split(separator) if part.lstrip().startswith(start))
    return part + "\n"


@pytest.mark.parametrize("scheduler, job, cause, command", [
    ("openpbs", "1", "time-limit", "-l walltime="), ("torque", "31401", "time-limit", "-l walltime="),
    ("lsf", "11", "waiting", "bjobs"), ("gridengine", "9", "app-crash", "qacct -j 9")])
@pytest.mark.skipif(not AS_ROOT, reason="the captured jobs are other users'")
def test_every_scheduler_has_it(site, scheduler, job, cause, command):  # noqa: F811
    if scheduler == "lsf":
        site.command("lsid", {"*": (CORPUS / "lava/snapshots/final/lsid.txt").read_text()})
        site.command("bjobs", {"*": (CORPUS / "lava/snapshots/final/bjobs-a-l.txt").read_text()})
        site.command("bhosts", {"*": (CORPUS / "lava/snapshots/final/bhosts-l.txt").read_text()})
    elif scheduler == "gridengine":
        site.command("qconf", {"-help": "SGE 8.1.9\nusage: qconf [options]\n [-sconf [host_list|global]]\n",
                               "*": "execd_spool_dir /none\n"})
        site.command("qstat", {"*": "!exit 1"})
        site.command("qacct", {"*": (CORPUS / "gridengine/snapshots/final/qacct-j.txt").read_text()})
    else:
        version = "pbs_version = 23.06.06\n" if scheduler == "openpbs" else "!echo 'Version: 4.2.10' >&2"
        name = "openpbs/snapshots/final/qstat-xf.txt" if scheduler == "openpbs" else (
            "torque-maui/snapshots/final/qstat-f.txt")
        site.command("qstat", {"--version": version, "-B": "", "*": captured(name, "\n\n", f"Job Id: {job}.")})
    assert site.logq.json("why", job)["job"]["cause"] == cause
    text = site.logq("why", job).stdout
    assert command in text and not any(word in text for word in ("sacct", "scontrol", "SLURM", "--time"))
