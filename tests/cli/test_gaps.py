"""The views where the evidence has gaps: no dates, no ends, little history, or logs shorter than the records."""
import io
import tarfile
from datetime import datetime, timedelta, timezone

import pytest

HEADER = "JobID|JobName|User|State|ExitCode|Submit|Start|End|NodeList\n"
JUNE = datetime(2026, 6, 1, tzinfo=timezone.utc)


def stamp(**offset):
    return (JUNE + timedelta(**offset)).strftime("%Y-%m-%dT%H:%M:%S")


def record(id, state="COMPLETED", node="cn1", user="ines", **end):
    start = (JUNE + timedelta(**end) - timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M:%S")
    return f"{id}|fit|{user}|{state}|{int(state == 'FAILED')}:0|{start}|{start}|{stamp(**end)}|{node}\n"


def test_now_latest_keeps_the_logs_and_an_output_that_was_copied_later(logq, write):
    copied = (JUNE + timedelta(days=60)).timestamp()
    logq("ingest", write("sacct.txt", HEADER + record(1, "FAILED", hours=5)),
         write("run.err", "Traceback (most recent call last):\nValueError: bad shape\n", mtime=copied))
    assert {row["id"] for row in logq.json("--now", "latest")["signatures"]} == {"job.failed", "python.value-error"}
    assert len(logq.json("jobs", "--now", "latest")["jobs"]) == 2
    assert "later jobs are dated by their outputs' files" in logq("--now", "latest").stdout
    assert len(logq.json("jobs", "--now", "latest", "--until", "2026-06-02")["jobs"]) == 1


def test_a_job_whose_end_was_never_logged_is_marked_and_not_dropped(logq, write):
    logq("ingest", write("slurmctld.log", (
        f"[{stamp()}.000] _slurm_rpc_submit_batch_job: JobId=1 InitPrio=1 usec=1\n"
        f"[{stamp(days=1)}.000] sched: Allocate JobId=2 NodeList=cn1 #CPUs=1\n"
        f"[{stamp(days=60)}.000] sched: Allocate JobId=3 NodeList=cn2 #CPUs=1\n")))
    jobs = logq.json("jobs", "--now", "latest")["jobs"]
    assert {job["id"]: (job["state"], job["unheard_since"]) for job in jobs} == {
        "1": ("pending", stamp() + "+00:00"), "2": ("running", stamp(days=1) + "+00:00"), "3": ("running", None)}
    text = logq("jobs", "--now", "latest").stdout
    assert "running?  cn1" in text and "running   cn2" in text and "Nothing has been heard of 2 jobs" in text


def test_minutes_of_data_give_no_trend(logq, write):
    rows = [record(id, "FAILED" if id > 60 else "COMPLETED", minutes=id) for id in range(1, 101)]
    logq("ingest", write("sacct.txt", HEADER + "".join(rows)))
    assert [row["trend"] for row in logq.json("--since", "all")["signatures"]] == ["steady"]


def test_what_stopped_months_ago_is_not_rising(logq, write):
    rows = [record(id, "FAILED" if 110 < id < 140 else "COMPLETED", days=id) for id in range(1, 201)]
    logq("ingest", write("sacct.txt", HEADER + "".join(rows)))
    assert [row["trend"] for row in logq.json("--since", "all")["signatures"]] == ["steady"]


def test_availability_counts_only_the_time_of_which_drains_would_be_known(logq, write):
    log = (f"[{stamp(days=20)}.000] sched: Allocate JobId=900 NodeList=cn1 #CPUs=1\n"
           f"[{stamp(days=22)}.000] error: Nodes cn1 not responding, setting DOWN\n"
           f"[{stamp(days=23)}.000] node cn1 returned to service\n")
    logq("ingest", write("sacct.txt", HEADER + "".join(record(day + 1, days=day) for day in range(31))),
         write("slurmctld.log", log))
    early = logq.json("stats", "--since", "2026-06-02", "--until", "2026-06-12")
    assert early["availability"] is None and "drains" in early["null_reasons"]["availability"]
    month = ("stats", "--since", "2026-06-01", "--until", "2026-07-01")
    assert logq.json(*month)["availability"] == pytest.approx(0.9)
    assert "count from 2026-06-21" in logq(*month).stdout


def test_a_problem_s_hours_are_not_all_laid_on_the_fault_of_most_of_its_jobs(logq, write):
    rows = [record(id, "FAILED" if id % 4 == 0 else "COMPLETED", node=f"cn{id % 4}", minutes=id)
            for id in range(1, 161)]
    rows.append(record(500, "FAILED", node="cn[10-99]", user="omar", minutes=170))
    logq("ingest", write("sacct.txt", HEADER + "".join(rows)))
    stats = logq.json("stats", "--since", "all")
    assert {row["fault"]: row["node_hours_lost"] for row in stats["top_problems"]} == {"site": 40, "unknown": 90}


def test_an_index_of_outputs_alone_spans_their_dates(logq, write):
    for day in (0, 3):
        logq("ingest", write(f"run{day}/job.err", f"Traceback (most recent call last):\nKeyError: 'k{day}'\n",
                             mtime=(JUNE + timedelta(days=day)).timestamp()))
    stats = logq.json("stats", "--since", "all")
    assert (stats["since"][:10], stats["until"][:10], stats["failed"]) == ("2026-06-01", "2026-06-04", 2)


def test_among_very_many_problems_the_recurring_one_is_counted_whole(logq, tmp_path):
    count, ended = 54000, (JUNE + timedelta(days=1)).timestamp()
    with tarfile.open(tmp_path / "outputs.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
        for id in range(1, count + 1):
            module = "h5py" if id % 1000 == 0 else "m" + "".join(chr(ord("g") + int(digit)) for digit in str(id))
            text = f"ModuleNotFoundError: No module named '{module}'\n".encode()
            member = tarfile.TarInfo(f"slurm-{id}.out")
            member.size, member.mtime = len(text), int(ended)
            archive.addfile(member, io.BytesIO(text))
    logq("ingest", tmp_path / "outputs.tar")
    [row] = logq.json("--signature", "python.missing-module", "--since", "all")["signatures"]
    assert row["jobs"] == count
    assert (row["problems"][0]["title"], row["problems"][0]["jobs"]) == ("Package h5py is missing", 54)
    assert len(row["problems"]) < 2000
