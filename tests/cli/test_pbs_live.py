"""ingest --live with OpenPBS and Torque, against stand-ins that give the replies captured from the real commands."""
import getpass
import re
import shutil
import time

import pytest
from test_live import FULL, OWNER, site  # noqa: F401
from test_pbs_captures import OPENPBS, TORQUE, jobs, node_states, outcome

CAPTURED = 1798888200  # soon after both runs


def reply(capture, name):
    return (capture / "snapshots" / name).read_text()


def openpbs(site, history=None):  # noqa: F811
    site.command("qstat", {
        "--version": "pbs_version = 23.06.06\n",
        "-B": "",
        "*-H*": reply(OPENPBS, "final/qstat-a.txt"),  # it wins over -f
        "'-x -f -t'": history or reply(OPENPBS, "final/qstat-xf.txt"),
        "'-f -t'": reply(OPENPBS, "mom-dead/qstat-f.txt"),
        "*": "!exit 2"})
    site.command("pbsnodes", {"-a": reply(OPENPBS, "final/pbsnodes-a.txt")})


def torque(site, listing=None):  # noqa: F811
    site.command("qstat", {"--version": "!echo 'Version: 4.2.10' >&2", "-B": "",
                           "'-f -t'": listing or reply(TORQUE, "final/qstat-f.txt"), "*": "!exit 2"})
    site.command("pbsnodes", {"-a": reply(TORQUE, "final/pbsnodes-a.txt")})


def test_openpbs_tells_how_finished_jobs_ended(site):  # noqa: F811
    openpbs(site)
    assert site.ingest("--live", now=CAPTURED).stderr == ""
    assert len(jobs(site.logq)) == 54
    assert outcome(site.logq, "1") == ("timeout", "time-limit")
    assert outcome(site.logq, "47") == ("node_fail", "node-failure")
    assert node_states(site.logq)["cn04"] == "drained"
    site.ingest("--live", now=CAPTURED + 300)
    assert len(site.calls("qstat -x")) == 1  # the whole history is asked for once an hour


def test_a_server_without_history_is_no_failure(site):  # noqa: F811
    openpbs(site, "!echo 'qstat: PBS is not configured to maintain job history' >&2; exit 1")
    assert site.ingest("--live", now=CAPTURED).stderr == ""
    assert outcome(site.logq, "49")[0] == "running"


def test_torque_lists_finished_jobs_with_the_rest(site):  # noqa: F811
    torque(site)
    assert site.ingest("--live", now=CAPTURED).stderr == ""
    assert outcome(site.logq, "31401") == ("timeout", "time-limit")
    assert outcome(site.logq, "31426") == ("pending", "waiting")
    assert site.calls("qstat -x") == []  # to Torque, that means XML


@pytest.mark.parametrize("stand_in, capture, name, number", [
    (openpbs, OPENPBS, "final/qstat-xf.txt", "20"), (torque, TORQUE, "final/qstat-f.txt", "31420")])
def test_a_failed_jobs_output_is_fetched(site, stand_in, capture, name, number):  # noqa: F811
    block = next(part for part in reply(capture, name).split("\n\n") if part.startswith(f"Job Id: {number}."))
    stand_in(site, block.replace("/home/eve/work", str(site.work)).replace("= eve", f"= {OWNER.pw_name}") + "\n")
    site.output(f"silent.e{number}", FULL, mtime=CAPTURED - 600)
    site.fetch(CAPTURED)
    assert outcome(site.logq, number) == ("failed", "disk-full")


@pytest.mark.parametrize("stand_in, capture, stuck", [(openpbs, OPENPBS, "49"), (torque, TORQUE, "31458")])
def test_a_bare_ingest_finds_the_logs(site, stand_in, capture, stuck):  # noqa: F811
    stand_in(site)
    home = shutil.copytree(capture / "pbs.logs", site.folder / "home")
    (site.folder / "pbs.conf").write_text(f"PBS_SERVER=pbs01\nPBS_HOME={home}\n")
    nowhere = str(site.folder / "none")
    site.logq.env |= ({"PBS_CONF_FILE": str(site.folder / "pbs.conf")} if capture == OPENPBS else
                      {"PBS_HOME": str(home), "MAUIHOMEDIR": nowhere, "MOABHOMEDIR": nowhere})
    site.ingest(now=CAPTURED)
    assert outcome(site.logq, stuck) == ("running", "node-failure")


@pytest.mark.parametrize("version, ask, capture, name, number, wanted", [
    ("pbs_version = 23.06.06\n", "-x -f", OPENPBS, "final/qstat-xf.txt", "1", ("timeout", "time-limit")),
    ("pbs_version = 23.06.06\n", "-x -f", OPENPBS, "final/qstat-xf.txt", "0", ("completed", None)),
    ("pbs_version = 23.06.06\n", "-x -f", OPENPBS, "final/qstat-xf.txt", "50", ("pending", "node-unavailable")),
    ("", "-f", TORQUE, "final/qstat-f.txt", "31403", ("out_of_memory", "out-of-memory")),
    ("", "-f", TORQUE, "final/qstat-f.txt", "31426", ("pending", "waiting")),  # and this site has no checkjob
])
def test_why_asks_about_one_job(site, version, ask, capture, name, number, wanted):  # noqa: F811
    block = next(part for part in reply(capture, name).split("\n\n") if part.startswith(f"Job Id: {number}."))
    block = re.sub(r"(?<=Job_Owner = )\w+", getpass.getuser(), block)
    site.command("qstat", {"--version": version, "-B": "", f"'{ask} {number}'": block + "\n", "*": "!exit 2"})
    site.command("pbsnodes", {"-a": reply(capture, "final/pbsnodes-a.txt")})
    job = site.logq.json("why", number)["job"]
    assert (job["state"], job["cause"]) == wanted


NO_HISTORY = "!echo 'qselect: PBS is not configured to maintain job history' >&2"  # its status is 0


@pytest.mark.parametrize("version, selects, ask, capture, name, number", [
    ("pbs_version = 23.06.06\n", {"'-x -u '*": "1.pbs01\n"}, "-x -f -t", OPENPBS, "final/qstat-xf.txt", "1"),
    ("pbs_version = 23.06.06\n", {"-x*": NO_HISTORY, "-u*": "50.pbs01\n"}, "-f -t", OPENPBS,
     "final/qstat-xf.txt", "50"),
    ("", {"-u*": "31403.pbs01\n"}, "-f -t", TORQUE, "final/qstat-f.txt", "31403"),
])
def test_why_without_an_id_asks_only_for_the_callers_jobs(site, version, selects, ask, capture, name,  # noqa: F811
                                                          number):
    block = next(part for part in reply(capture, name).split("\n\n") if part.startswith(f"Job Id: {number}."))
    block = re.sub(r"(?<=Job_Owner = )\w+", getpass.getuser(), block) + "\n"
    block = re.sub(r"(?<=time = )\w{3} \w{3} .*", time.asctime(time.gmtime(time.time() - 60)), block)
    site.command("qselect", selects)
    site.command("qstat", {"--version": version, "-B": "", f"'{ask} {number}.pbs01'": block, f"*-f\\ {number}*": block,
                           "*": "!exit 2"})
    site.command("pbsnodes", {"-a": reply(capture, "final/pbsnodes-a.txt")})
    assert site.logq.json("why")["job"]["id"].split(".")[0] == number
    assert not [call for call in site.calls("qstat") if call.endswith("-t")]


def test_a_job_that_the_server_no_longer_lists_has_ended(site):  # noqa: F811
    torque(site)
    accounting = TORQUE / "pbs.logs/server_priv/accounting"
    site.ingest(accounting, now=CAPTURED)
    before = {number: job["state"] for number, job in jobs(site.logq).items()}
    site.ingest("--live", now=CAPTURED + 3600)
    listed = set(re.findall(r"^Job Id: (\d+)", reply(TORQUE, "final/qstat-f.txt"), re.M))
    changed = {number: job["state"] for number, job in jobs(site.logq).items()
               if number in before and number.split("[")[0] not in listed and job["state"] != before[number]}
    assert changed and set(changed.values()) == {"cancelled"} and {before[number] for number in changed} == {"running"}
