"""What real Torque, Maui and OpenPBS daemons wrote and printed (tests/corpus), a file or two at a time."""
import re
import shutil
from datetime import datetime, timedelta

import pytest
from conftest import ROOT

TORQUE, OPENPBS = ROOT / "tests/corpus/torque-maui", ROOT / "tests/corpus/openpbs"
SERVER, ACCOUNTING = "pbs.logs/server_logs", "pbs.logs/server_priv/accounting"


def jobs(logq):
    return {name.split(".")[0]: job for name, job in logq.jobs().items()}


def outcome(logq, number):
    job = jobs(logq)[number]
    return job["state"], job["cause"]


def node_states(logq):
    return {node["name"]: node["state"] for node in logq.json("nodes", "--since", "all")["nodes"]}


@pytest.mark.parametrize("capture, stuck, removed, purge", [
    (TORQUE, "31458", "31457", "qdel -p 31458"), (OPENPBS, "49", "48", "qdel -W force 49")])
def test_a_qdel_that_never_reached_the_node_leaves_the_job_stuck(logq, capture, stuck, removed, purge):
    logq("ingest", capture / SERVER, capture / ACCOUNTING)
    assert outcome(logq, stuck) == ("running", "node-failure")
    assert outcome(logq, removed) == ("cancelled", "node-failure")
    assert purge in " ".join(logq("--job", stuck).stdout.split())


@pytest.mark.parametrize("cut_before", ["Reject reply code=15072", "Job sent signal"])
def test_torques_refusal_finds_its_job_wherever_the_log_is_cut(logq, write, cut_before):
    lines = [f"06/09/2026 12:00:00;0008;PBS_Server.{thread};{rest}\n" for thread, rest in [
        (1, "Job;81.head;Job Run at request of root@head"),
        (1, "Job;82.head;Job Run at request of root@head")]]
    lines += [f"06/09/2026 12:10:00;0008;PBS_Server.{thread};{rest}\n" for thread, rest in [
        (1, "Job;81.head;Job deleted at request of ines@login"),
        (2, "Job;82.head;Job deleted at request of ines@login"),
        (1, "Req;req_reject;Reject reply code=15072(Server could not connect to MOM), aux=0, type=DeleteJob, from i"),
        (2, "Job;82.head;Exit_status=271"),
        (1, "Job;81.head;Job sent signal SIGTERM on delete")]]
    cut = next(i for i, line in enumerate(lines) if cut_before in line)
    for part in lines[:cut], lines:
        logq("ingest", write("server_logs/20260609", "".join(part)))
    assert outcome(logq, "81") == ("running", "node-failure")
    assert outcome(logq, "82") == ("cancelled", "cancelled")


@pytest.mark.parametrize("order", [1, -1])
def test_what_torque_logs_without_a_job_joins_it_by_node_and_time(logq, order):
    for source in [ACCOUNTING, SERVER, "syslog.log"][::order]:
        logq("ingest", TORQUE / source)
    wanted = {"31452": "pbs.prologue", "31453": "pbs.epilogue", "31454": "pbs.prologue", "31456": "pbs.node-down",
              "31449": None, "31451": None}
    assert {number: jobs(logq)[number]["signature"] for number in wanted} == wanted


@pytest.mark.parametrize("seconds", [-1, 1])
def test_a_nodes_clock_may_be_a_second_off(logq, write, seconds):
    def shifted(stamp):
        return (datetime.strptime(stamp[0], "%H:%M:%S") + timedelta(seconds=seconds)).strftime("%H:%M:%S")

    syslog = re.sub(r"\d\d:\d\d:\d\d", shifted, (TORQUE / "syslog.log").read_text())
    logq("ingest", TORQUE / "pbs.logs", write("messages", re.sub(r"(?m)^Jan  2 (\S+)", r"2027-01-02T\1+00:00", syslog)))
    blamed = {number for number, job in jobs(logq).items() if job["cause"] == "prolog-epilog"}
    assert blamed == {"31452", "31453", "31454"}


def test_a_job_that_is_held_after_failed_starts_waits_without_accounting_too(logq):
    logq("ingest", OPENPBS / "pbs.logs/server_logs", OPENPBS / "snapshots/final/qstat-xf.txt")
    assert outcome(logq, "44")[0] == "pending"


def test_the_moms_word_on_memory_gives_the_state(logq):
    logq("ingest", TORQUE / SERVER, TORQUE / "pbs.logs/m003")
    assert outcome(logq, "31404") == ("out_of_memory", "out-of-memory")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("capture, listing, offline, busy", [
    (TORQUE, "qstat-f.txt", "31459", "31461"), (OPENPBS, "qstat-xf.txt", "50", "52")])
def test_a_job_that_asks_for_an_offline_node_does_not_merely_wait(logq, capture, listing, offline, busy, order):
    for name in [listing, "pbsnodes-a.txt"][::order]:
        logq("ingest", capture / "snapshots/final" / name)
    assert outcome(logq, offline) == ("pending", "node-unavailable")
    assert outcome(logq, busy) == ("pending", "waiting")


def test_mauis_workload_trace_is_passed_over_with_a_word(logq):
    assert "server_priv/accounting" in logq("ingest", TORQUE / "maui-stats").stderr
    assert jobs(logq) == {}


def test_job_0_is_a_job(logq):
    logq("ingest", OPENPBS / ACCOUNTING)
    assert logq.json("--job", "0.pbs01")["job"]["id"] == "0.pbs01"
    assert outcome(logq, "0") == ("completed", None)


@pytest.mark.parametrize("capture, source, wanted", [
    (OPENPBS, ACCOUNTING, {"30": {"cpus": 4}, "28": {"cpus": 64}, "37": {"cancelled_by": "alice"}}),
    (OPENPBS, "snapshots/final/qstat-xf.txt", {"38": {"cancelled_by": "root", "state": "cancelled"}}),
    (TORQUE, ACCOUNTING, {"31450": {"cpus": 4}, "31447": {"cancelled_by": "root"}}),
    (TORQUE, "snapshots/final/checkjob-31461.txt", {"31461": {"cpus": 4, "qos": "normal"}}),
])
def test_details_come_from_every_source_that_has_them(logq, capture, source, wanted):
    logq("ingest", capture / source)
    found = jobs(logq)
    assert {number: {key: found[number][key] for key in fields} for number, fields in wanted.items()} == wanted


@pytest.mark.parametrize("folder, plain, other", [
    (OPENPBS / "snapshots/node-down", "qstat-f.txt", "qstat-f-F-json.json"),
    (OPENPBS / "snapshots/node-down", "qstat-f.txt", "qstat-fw.txt"),
    (TORQUE / "snapshots/mom-dead", "qstat-f.txt", "qstat-x.xml"),
])
def test_each_spelling_of_qstat_gives_the_same_jobs(logq, folder, plain, other):
    logq("ingest", folder / plain)
    second = logq.other("second")
    second("ingest", folder / other)
    assert second.jobs()
    for name in second.jobs():
        assert second.json("--job", name)["job"] == logq.json("--job", name)["job"]


@pytest.mark.parametrize("path", [OPENPBS / "snapshots/node-down" / name for name in
                                  ("pbsnodes-a.txt", "pbsnodes-a-F-json.json", "pbsnodes-aSj.txt")] +
                         [TORQUE / "snapshots/mom-dead" / name for name in
                          ("pbsnodes-a.txt", "pbsnodes-x.xml", "diagnose-n.txt")])
def test_each_list_of_nodes_gives_their_states(logq, path):
    logq("ingest", path)
    assert node_states(logq) == ({"cn01": "up", "cn02": "down", "cn03": "up", "cn04": "up"} if OPENPBS in path.parents
                                 else {"m001": "up", "m002": "down", "m003": "down", "m004": "up"})


@pytest.mark.parametrize("name", ["showq.txt", "diagnose-j.txt"])
def test_mauis_tables_give_what_runs_and_waits(logq, name):
    logq("ingest", TORQUE / "snapshots/mom-dead" / name)
    assert {number: (job["state"], job["user"]) for number, job in jobs(logq).items()} == {
        "31455": ("running", "bob"), "31456": ("running", "alice"), "31457": ("running", "eve"),
        "31458": ("running", "dmitri"), "31426": ("pending", "carol"), "31428": ("pending", "eve")}


@pytest.mark.parametrize("capture", [TORQUE, OPENPBS])
def test_no_snapshot_changes_what_the_logs_say(logq, tmp_path, capture):
    def story():
        return {number: (job["state"], job["nodes"]) for number, job in jobs(logq).items()}, set(node_states(logq))

    logq("ingest", capture / "pbs.logs", capture / "snapshots/final")
    before = story()
    logq("ingest", shutil.copytree(capture / "snapshots", tmp_path / "snapshots"))
    assert story() == before


@pytest.mark.parametrize("text", [
    "compute-node-rack-17 down\nn2                   offline\n",
    "vnode           state           njobs   run\n--------------- --------------- ------ -----\n"
    "compute-node-r* down                 0     0\nn2              offline              0     0\n",
])
def test_a_name_that_a_table_cut_short_is_no_node(logq, write, text):
    done = logq("ingest", write("pbsnodes.txt", text), status=None)
    assert "cut short" in done.stderr
    assert node_states(logq) == {"n2": "drained"}


def test_faulty_escapes_in_json_cost_no_job(logq, write):
    logq("ingest", write("qstat.json", r'''{"timestamp":1781006400,"pbs_version":"19.1.3","Jobs":{
        "81.head":{"Job_Name":"it\'s \u00e9\n","Variable_List":{"A":"x\y\njob_state = F"},"n":nan,"job_state":"R"},
        "82.head":{"job_state":"Q","Resource_List":{"ngpus":2}}}}'''))
    assert [(job["state"], job["name"], job["gpus"]) for _, job in sorted(jobs(logq).items())] == [
        ("running", "it's é", None), ("pending", None, 2)]


@pytest.mark.parametrize("capture, wanted", [
    (TORQUE, {"31403": "out-of-memory", "31422": "waiting", "31402": "time-limit", "31401": "time-limit",
              "31447": "cancelled", "31431": "filesystem"}),
    (OPENPBS, {"22": "waiting", "38": "cancelled", "4": "out-of-memory", "3": "time-limit", "1": "time-limit",
               "31": "filesystem", "42": "launch", "47": "node-failure"}),
])
def test_the_servers_mails_get_their_cause(logq, capture, wanted):
    mails = {mail.split("PBS Job Id: ")[1].split(".")[0]: mail
             for mail in (capture / "mail.txt").read_text().split("\n----\n") if "PBS Job Id" in mail}
    assert {number: logq.json("triage", "-", stdin=mails[number])["cause"] for number in wanted} == wanted


def test_xml_on_one_very_long_line_mixes_no_two_jobs(logq, write):
    listed = "".join(f"<Job><Job_Id>{number}.head</Job_Id><Job_Name>n{number}</Job_Name><job_state>R</job_state>"
                     f"<comment>{'x' * 700}</comment><queue>q{number}</queue></Job>" for number in range(1, 8001))
    logq("ingest", write("qstat.xml", f"<Data>{listed}</Data>\n"), status=None)
    found = jobs(logq)
    assert len(found) >= 7999
    assert all((job["name"], job["partition"]) == (f"n{number}", f"q{number}") for number, job in found.items())
