"""logq doctor, on a small cluster into which each test plants one gap."""
from datetime import datetime, timedelta

import pytest

START = datetime(2026, 6, 14)
NODES = ["cn1", "cn2", "cn3", "cn4"]


def stamp(time):
    return time.strftime("%Y-%m-%dT%H:%M:%S")


@pytest.fixture
def cluster(logq, write):
    """A job an hour on each node for a day; every eighth fails. `ahead` maps a source to its clock's error."""
    def make(logged=NODES, ahead={}, outputs=12, accounting=True, last_hour={}):
        files = {"slurmctld.log": "", "messages": ""}
        if accounting:
            files["sacct.txt"] = "JobID|User|State|ExitCode|Submit|Start|End|NodeList\n"
        for id in range(1, 97):
            node, hour, failed = NODES[id % 4], (id - 1) // 4, id % 8 == 0
            start = START + timedelta(hours=hour)
            end = start + timedelta(minutes=5)
            files["slurmctld.log"] += (f"[{stamp(start)}.000] sched: Allocate JobId={id} NodeList={node} #CPUs=1\n"
                                       f"[{stamp(end)}.000] _job_complete: JobId={id} WEXITSTATUS {int(failed)}\n")
            files["messages"] += f"{stamp(start)}+00:00 {node} systemd[1]: Started a session.\n"
            if node in logged and hour <= last_hour.get(node, 24):
                launch = start + timedelta(seconds=ahead.get(node, 1))
                line = f"[{stamp(launch)}.000] Launching batch job {id} for UID 1200\n"
                files[f"slurmd-{node}.log"] = files.get(f"slurmd-{node}.log", "") + line
            if accounting:
                first, last = (stamp(time + timedelta(seconds=ahead.get("sacct", 0))) for time in (start, end))
                files["sacct.txt"] += (f"{id}|ines|{'FAILED' if failed else 'COMPLETED'}|{int(failed)}:0|"
                                       f"{first}|{first}|{last}|{node}\n")
            if failed and id <= 8 * outputs:
                files[f"slurm-{id}.out"] = "Segmentation fault\n"
        logq("ingest", *(write(name, text) for name, text in files.items()))
        return logq
    return make


def gaps(logq, now="latest"):
    """All but that the scheduler was never asked."""
    checks = logq.json("doctor", "--now", now)["checks"]
    assert all(check["ok"] == (check["remedy"] is None) for check in checks)
    return [check for check in checks if not check["ok"] and check["check"] != "live"]


def test_a_well_fed_index_has_no_gaps(cluster):
    logq = cluster()
    assert gaps(logq) == []
    text = logq("doctor", "--now", "latest").stdout
    assert "ok   slurmd logs from 4 of 4 nodes" in text and "FIX  the scheduler has never been asked" in text


def test_nodes_without_logs_are_named(cluster):
    [gap] = gaps(cluster(logged=["cn1", "cn4"]))
    assert (gap["check"], gap["have"], gap["of"], gap["nodes"]) == ("daemon-logs", 2, 4, ["cn2", "cn3"])


def test_outputs_that_were_never_looked_for_are_counted(cluster):
    [gap] = gaps(cluster(outputs=3))
    assert (gap["check"], gap["have"], gap["of"]) == ("outputs", 3, 12)
    assert "9 never looked for" in gap["text"] and "--job-outputs" in gap["remedy"]


def test_without_accounting_the_users_are_unknown(cluster):
    assert [gap["check"] for gap in gaps(cluster(accounting=False))] == ["accounting", "users"]


def test_a_silent_node_is_named(cluster):
    [gap] = gaps(cluster(last_hour={"cn3": 5}))
    assert (gap["check"], gap["nodes"]) == ("silence", ["cn3"])


@pytest.mark.parametrize("ahead, nodes, remedy", [
    ({"cn2": 7200, "cn3": 7200}, ["cn2", "cn3"], "--timezone"), ({"cn2": -19800}, ["cn2"], "--timezone"),
    ({"cn1": -240}, ["cn1"], "chronyc"), ({"sacct": 3600}, [], "--timezone"), ({"sacct": -3600}, [], "--timezone")])
def test_a_wrong_clock_or_zone_is_traced_to_its_source(cluster, ahead, nodes, remedy):
    [gap] = [gap for gap in gaps(cluster(ahead=ahead)) if gap["check"] == "clocks"]
    assert (gap["nodes"], gap["offset_seconds"]) == (nodes, *set(ahead.values()))
    assert remedy in gap["remedy"]


def test_a_slow_prolog_is_no_wrong_clock(cluster):
    assert gaps(cluster(ahead={"cn2": 180})) == []


@pytest.mark.parametrize("folder, files, words", [
    (0o750, 0o640, None), (0o700, 0o666, None), (0o755, 0o644, "every user can read"),
    (0o777, 0o600, "every user can change"), (0o770, 0o640, "its group can change")])
def test_rights_on_the_index(cluster, folder, files, words):
    logq = cluster()
    (logq.index / "data.mdb").chmod(files)
    logq.index.chmod(folder)
    assert [gap["text"] for gap in gaps(logq)] == ([f"{words} the index in {logq.index}"] if words else [])


def test_old_data_is_said_to_be_old(cluster):
    assert [gap["check"] for gap in gaps(cluster(), now="2026-08-01")] == ["freshness", "jobs"]


def test_an_empty_index_and_none_at_all(logq, write):
    assert "there is no index" in logq("doctor", status=1).stderr
    logq("ingest", write("empty.log", ""))
    assert gaps(logq, now="2026-08-01")[0]["text"] == "the index is empty"


def test_the_text_fits_80_columns(cluster):
    logq = cluster(logged=["cn1"], ahead={"cn1": 3600}, outputs=0, accounting=False)
    lines = logq("doctor", "--now", "latest").stdout.splitlines()
    assert max(len(line) for line in lines if str(logq.index) not in line) <= 80


def test_records_in_another_zone_are_reported_though_aligned_and_a_second_reading_mends_them(logq, write):
    log, records = "", "JobID|User|State|ExitCode|Submit|Start|End|NodeList\n"
    for id in range(1, 11):
        start = START + timedelta(hours=id)
        end = start + timedelta(minutes=5)
        log += (f"[{stamp(start)}.000] _slurm_rpc_submit_batch_job: JobId={id} InitPrio=1 usec=1\n"
                f"[{stamp(start)}.000] sched: Allocate JobId={id} NodeList=cn1 #CPUs=1\n"
                f"[{stamp(end)}.000] _job_complete: JobId={id} WEXITSTATUS 0\n")
        first, last = (stamp(time + timedelta(hours=2)) for time in (start, end))
        records += f"{id}|ines|COMPLETED|0:0|{first}|{first}|{last}|cn1\n"
    dump = write("sacct.txt", records)
    logq("ingest", write("slurmctld.log", log), dump)
    assert [gap["offset_seconds"] for gap in gaps(logq) if gap["check"] == "clocks"] == [7200]
    logq("ingest", dump, "--timezone", "Europe/Zurich")
    assert [gap for gap in gaps(logq) if gap["check"] == "clocks"] == [] and len(logq.jobs()) == 10


def test_a_node_s_log_read_again_in_its_zone_is_in_step(cluster, tmp_path):
    logq = cluster(ahead={"cn2": 7200})
    logq("ingest", tmp_path / "slurmd-cn2.log", "--timezone", "Europe/Zurich")
    assert gaps(logq) == []


@pytest.mark.parametrize("ahead, found", [(0, []), (-1800, []), (-7200, [-7200]), (19800, [19800])])
def test_a_system_log_in_another_zone_is_told_by_the_jobs_that_its_faults_killed(logq, write, ahead, found):
    log, messages = "", ""
    for id in range(1, 13):
        end = START + timedelta(minutes=137 * id + id * id)
        log += (f"[{stamp(end - timedelta(minutes=9))}.000] sched: Allocate JobId={id} NodeList=cn2 #CPUs=1\n"
                f"[{stamp(end)}.000] _job_complete: JobId={id} WEXITSTATUS 1\n")
        messages += (f"{stamp(end + timedelta(seconds=ahead - 4))}+00:00 cn2 kernel: "
                     "NVRM: Xid (PCI:0000:3b:00): 79, pid=7, GPU has fallen off the bus.\n")
    logq("ingest", write("slurmctld.log", log), write("messages", messages))
    clocks = [gap for gap in gaps(logq) if gap["check"] == "clocks"]
    assert [gap["offset_seconds"] for gap in clocks] == found
    assert all(gap["text"].startswith("the system logs of cn2 are") for gap in clocks)
