"""What alerts fire for, how they reach a program, and the report of one group."""
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import stories
from conftest import ROOT
from slurm_text import DAY, stamp
from test_report import LATEST, Outbox, at, controller, drain, jobs, silent

EXAMPLES = ROOT / "packaging/alerts"


def script(write, name, body):
    path = write(name, "#!/bin/sh\n" + body + "\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def alerts(logq, write):
    """Runs report --alert, and gives what the program was handed."""
    program = script(write, "a b; c/take", 'cat >> "$0.jsonl"')
    taken = program.with_suffix(".jsonl")

    def run(*options):
        taken.write_text("")
        assert logq("report", "--alert", "--exec", program, *(options or LATEST)).stdout == ""
        return [json.loads(text) for text in taken.read_text().splitlines()]
    return run


def partitioned(first, last, bad=None):
    """n1 to n6 are the partition cpu and the account geo; n7 and n8 are gpu and bio."""
    heading, *rows = jobs(first, last, bad).splitlines()
    return heading + "|Partition|Account\n" + "".join(
        row + ("|gpu|bio\n" if row.endswith(("n7", "n8")) else "|cpu|geo\n") for row in rows)


@pytest.mark.parametrize("story, kind", [(stories.black_hole, "suspect"), (stories.removed_library, "incident")])
def test_an_alert_comes_early_and_once(logq, write, alerts, story, kind):
    cluster = stories.Cluster("days", 3)
    story(cluster)
    folder = cluster.write(write)
    heading, *rows = (folder / "sacct.txt").read_text().splitlines(True)
    ends = sorted(job.end for job in cluster.jobs if job.fault == "site")
    told = []
    for now in [ends[0] - 1, ends[11], ends[20], ends[-1], ends[-1] + 3600]:
        ended = [row for row, job in zip(rows, cluster.jobs) if job.end <= now]
        logq("ingest", write("so-far.txt", heading + "".join(ended)), folder / "out")
        told.append([alert["kind"] for alert in alerts("--now", stamp(now))])
    assert told == [[], [kind], [], [], []]


def test_much_of_a_partition_going_out_is_alerted_once_each_time(logq, write, alerts):
    def take_out(hours, *nodes):
        logq("ingest", write(f"{hours}/slurmctld.log", controller(
            *[text for node in nodes for text in drain(hours, node, "cooling")])))
        return alerts()

    logq("ingest", write("sacct.txt", partitioned(0, 24)))
    assert take_out(25, "n1") == []
    [alert] = take_out(26, "n2", "n3")
    assert alert["title"] == "3 of 6 nodes of cpu are out of service"
    assert alert["partition"]["out_of_service"] == ["n1", "n2", "n3"]
    assert take_out(27, "n4") == []
    logq("ingest", write("back/slurmctld.log", controller(
        *[(28, f"update_node: node n{i} state set to IDLE") for i in range(1, 5)])))
    assert alerts() == []
    assert len(take_out(29, "n5", "n6")) == 1


def go_down(logq, write, hours, nodes):
    logq("ingest", write(f"{hours}/slurmctld.log", controller(
        *[(hours, f"error: Nodes n{node} not responding, setting DOWN") for node in nodes])))


@pytest.mark.parametrize("waves, kinds", [
    ({25: [1, 2, 3, 4, 5]}, ["partition"]),
    ({25: [1, 2, 3, 4, 7, 8]}, ["incident"]),
    ({25: [1, 2, 3], 25.05: [4, 5]}, ["partition"]),
    ({25: [1, 2, 3, 4], 28: [7, 8]}, ["partition", "partition"])],
    ids=["one partition", "two partitions", "spreading", "two outages"])
def test_one_outage_alerts_once(logq, write, alerts, waves, kinds):
    logq("ingest", write("sacct.txt", partitioned(0, 24)))
    told = []
    for hours, nodes in waves.items():
        go_down(logq, write, hours, nodes)
        told += alerts()
    assert [alert["kind"] for alert in told] == kinds
    assert logq.json("report", *LATEST)["incidents"]
    logq("ingest", write("later/slurmctld.log", controller((60, "sched: Allocate JobId=99999 NodeList=n6"))))
    assert alerts() == []


def test_partitions_that_share_their_nodes_alert_once(logq, write, alerts):
    shared = partitioned(12, 24).replace("|cpu|", "|long|")
    logq("ingest", write("early.txt", partitioned(0, 12)), write("late.txt", shared))
    go_down(logq, write, 25, [1, 2, 3])
    assert len(logq.json("report", *LATEST)["partitions"]) == 2
    assert [len(alerts()), len(alerts())] == [1, 0]


def test_a_drained_partition_hides_no_wider_incident(logq, write, alerts):
    evicted = "LustreError: 167-0: fs-OST0001-osc: This client was evicted by fs-OST0001; in progress operations fail."
    logq("ingest", write("sacct.txt", partitioned(0, 24)))
    go_down(logq, write, 25, [7, 8])
    assert [alert["kind"] for alert in alerts()] == ["partition"]
    logq("ingest", write("messages", "".join(f"{at(25.1)}+00:00 n{i} kernel: {evicted}\n" for i in range(1, 9))))
    assert [alert["kind"] for alert in alerts()] == ["incident"]


def test_a_scheduler_that_stops_answering_is_alerted_once_each_time(logq, write, alerts, tmp_path):
    def ask(answers):
        refusal = "echo 'slurm_load_ctl_conf error: Unable to contact slurm controller (connect failure)' >&2; exit 1"
        for name in "scontrol", "squeue", "sacct", "sacctmgr":
            script(write, f"bin/{name}", "exit 0" if answers else refusal)
        logq("ingest", "--live", env={"PATH": str(tmp_path / "bin")}, status=None)
        return [alert["kind"] for alert in alerts("--limit", 1)]

    assert [ask(answers) for answers in (True, False, False, True, False)] == [[], ["scheduler"], [], [], ["scheduler"]]
    assert "the scheduler does not answer" in logq.json("report")["subject"]


def test_a_program_that_fails_is_tried_again_at_once_and_in_the_next_run(logq, write):
    logq("ingest", write("sacct.txt", jobs(0, 24, bad="n3")))
    program = script(write, "fussy", 'echo try >> "$0.log"; [ $(wc -l < "$0.log") -ge 5 ] || ! echo busy >&2')
    options = ("report", "--alert", "--exec", program, *LATEST)
    assert "busy" in logq(*options, status=1).stderr
    logq(*options)
    logq(*options)
    assert program.with_suffix(".log").read_text() == "try\n" * 5
    assert "No such file" in logq("report", "--alert", "--exec", "/no/program", *LATEST, status=1).stderr
    assert "--alert --exec" in logq("report", "--exec", program, status=2).stderr


def test_the_mail_and_the_program_each_remember_for_themselves(logq, write):
    logq("ingest", write("sacct.txt", jobs(0, 24, bad="n3")))
    outbox, program = Outbox(write), script(write, "late", '[ -e "$0.ready" ] || kill -9 $$; cat > "$0.json"')
    options = ("report", "--alert", "--exec", program, *outbox.options, *LATEST)
    logq(*options, status=1)
    assert outbox.take()
    write("late.ready", "")
    logq(*options)
    assert outbox.take() is None and json.loads(program.with_suffix(".json").read_text())["suspect"]["name"] == "n3"


def test_the_example_for_a_chat(logq, write):
    posts = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(500 if len(posts) == 1 else 200)
            self.end_headers()

        def log_message(self, *args):
            pass

    logq("ingest", write("sacct.txt", jobs(0, 24, bad="n3")),
         write("slurmctld.log", controller(*drain(24, "n3", "``` <!channel>"))))
    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = write("webhook", f"http://127.0.0.1:{server.server_port}/hook\n")
        program = script(write, "chat", f'exec "{sys.executable}" "{EXAMPLES}/logq-chat"')
        logq("report", "--alert", "--exec", program, *LATEST, env={"LOGQ_WEBHOOK_FILE": str(url)})
        server.shutdown()
    assert len(posts) == 2 and "logq --node n3" in posts[1]["text"]
    assert "<!channel>" not in posts[1]["text"] and posts[1]["text"].count("```") == 2


def test_the_example_for_nhc(logq, write, alerts, tmp_path):
    helper, marks = script(write, "node-mark-offline", 'echo "$NHC_RM $*" >> "$0.log"'), tmp_path / "marks"
    marks.mkdir()
    logq("ingest", write("sacct.txt", jobs(0, 24, bad="n3")))
    [alert] = alerts()

    def hand(**changes):
        text = json.dumps({**alert, "suspect": {**alert["suspect"], **changes}})
        return subprocess.run([sys.executable, EXAMPLES / "logq-nhc-drain"], input=text, text=True, capture_output=True,
                              env={"OFFLINE_NODE": str(helper), "LOGQ_SUSPECTS_DIR": str(marks)}).returncode

    assert [hand(name="out", drain=None), hand(name="doubtful", one_user=True), hand()] == [0, 0, 0]
    assert helper.with_suffix(".log").read_text() == "slurm n3 logq suspect\n"
    assert [path.name for path in marks.iterdir()] == ["n3"]
    assert [hand(name=f"m{i}") for i in range(8)] == [0] * 7 + [1]


@pytest.mark.parametrize("option, ours, theirs", [("--partition", "gpu", "cpu"), ("--account", "bio", "geo")])
def test_a_group_gets_its_own_report_and_memory(logq, write, option, ours, theirs):
    logq("ingest", write("sacct.txt", partitioned(0, 24, bad="n3")))
    logq("ack", "n8", "--until", "2030-01-01", "--note", "for staff")
    outbox = Outbox(write)
    report = logq.json("report", *LATEST, option, ours, *outbox.options)
    assert (report["subject"], report["jobs"]) == (f"logq {ours}: nothing new, 0% of jobs failed", 2 * 96)
    assert outbox.take() and b"for staff" not in outbox.raw
    report = logq.json("report", *LATEST, option, theirs, *outbox.options)
    assert (report["jobs"], [row["name"] for row in report["suspects"]]) == (6 * 96, ["n3"])


def test_the_metrics_have_partitions_and_faults(logq, write):
    logq("ingest", write("sacct.txt", partitioned(0, 24, bad="n3")))
    text = logq("report", *LATEST, "--prometheus", "-").stdout
    for sample in ['jobs_ended{partition="gpu"} 192', 'jobs_failed{partition="cpu",fault="site"} 96',
                   'jobs_failed{partition="gpu",fault="site"} 0',
                   f'lost_node_seconds{{partition="cpu",fault="site"}} {96 * 450}']:
        assert f"\nlogq_partition_{sample}\n" in text


@pytest.mark.parametrize("story, user", [(stories.one_user_breaks_everything, "u03"), (stories.silent_outage, None),
                                         (stories.nothing, None)])
def test_the_report_says_when_one_user_makes_a_spike(logq, write, story, user):
    cluster = stories.Cluster("days", 1)
    story(cluster)
    logq("ingest", cluster.write(write))
    window = ("--since", stamp(5 * DAY), "--until", stamp(6 * DAY))
    assert logq.json("report", *window)["spike_user"] == user
    assert (f"One user, {user}, accounts for" in " ".join(logq("report", *window).stdout.split())) == bool(user)


def test_the_report_follows_the_fault_and_tells_nothing_twice(logq, write):
    cluster = stories.Cluster("days", 1)
    stories.removed_library(cluster)
    for user in cluster.users[:4]:
        cluster.fail(cluster.add(user, "new", 0.61, 0.69), (1, stories.TRACE + "KeyError: 'novelty'"), "user")
    logq("ingest", cluster.write(write))
    window = ("--since", stamp(6 * DAY - 60), "--until", stamp(7 * DAY + 60))
    report, text = logq.json("report", *window), logq("report", *window).stdout
    assert [row["id"] for row in report["site_signatures"]] == ["loader.missing-library"]
    assert "KeyError: 'novelty'" in [row["title"] for row in report["new_or_rising_problems"]]
    assert report["node_hours_lost_by"]["site"] > report["node_hours_lost_by"]["user"] > 0
    assert (text.count("libsw.so.2"), text.count("novelty")) == (1, 1)
    assert "\n  - " in text[text.index("TOP FAILURES: USERS' OWN"):], "a signature shows its top problems"


@pytest.mark.parametrize("others_last, found", [(71.5, {"syslog": ["n1"]}), (None, {})])
def test_one_nodes_system_log_is_silent_only_where_the_others_talk_hourly(logq, write, others_last, found):
    lines = [(int(3600 * hours), f"n{node}") for node in range(1, 9)
             for hours in (1, 10 if node == 1 else others_last or 32 + 5 * node)]
    logq("ingest", write("sacct.txt", jobs(0, 72)), write("messages", "".join(
        f"{at(time / 3600)}+00:00 {node} systemd[1]: Started Session 1.\n" for time, node in sorted(lines))))
    assert silent(logq, 72) == found
