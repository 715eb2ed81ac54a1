"""ingest --emit and --shard: facts carried in a file give the answers of the logs themselves."""
import gzip
import os
import random
import subprocess

import pytest
from conftest import PROGRAM, SAMPLES, Logq, generate

CLUSTER = SAMPLES / "cluster"
RULE = """- id: site.lease
  title: The lease expired
  cause: filesystem
  owner: admin
  match: ['lease for segment \\d+ expired']
  meaning: The node lost its lease.
  confirm: mmgetstate
  fix: Restart the client.
  resubmit: helps
  examples: ['lease for segment 1 expired']
"""
FAILED_JOB = """[2026-06-09T10:00:00.000] sched: Allocate JobId=7 NodeList=cn01 #CPUs=1 Partition=clinical
[2026-06-09T10:05:00.000] _job_complete: JobId=7 WEXITSTATUS 1
[2026-06-09T10:05:00.001] _job_complete: JobId=7 done
"""


def emit_shards(logq, folder, logs, count):
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{k}.bundle" for k in range(1, count + 1)]
    for k, path in enumerate(paths, 1):
        logq("ingest", logs, "--emit", path, "--shard", f"{k}/{count}")
    return paths


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    return emit_shards(Logq(folder / "index"), folder, CLUSTER, 3)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "bundle"
    Logq(path.with_name("index"))("ingest", CLUSTER, "--emit", path)
    return path


@pytest.fixture
def failed_job(write):
    def logs(output):
        write("logs/slurm-7.out", output + "\n")
        return write("logs/slurmctld.log", FAILED_JOB).parent
    return logs


def test_emit_makes_a_small_private_file_and_no_index(bundle):
    assert list(bundle.parent.iterdir()) == [bundle]
    assert bundle.stat().st_mode & 0o777 == 0o600
    assert bundle.stat().st_size < sum(path.stat().st_size for path in CLUSTER.rglob("*") if path.is_file()) / 4


def test_merged_shards_give_the_answers_of_one_ingest(logq, demo, shards):
    logq("ingest", *shards)
    assert logq.answers() == demo.answers()
    assert logq.json("--job", "31409") == demo.json("--job", "31409")


@pytest.mark.parametrize("family", ["slurm", "lsf", "pbs", "torque", "node", "generated"])
def test_every_format_survives_shards_that_come_one_by_one(logq, tmp_path, family):
    logs = SAMPLES / "formats" / family
    if family == "generated":
        logs = generate(tmp_path / "cluster", "--jobs", 2000, "--nodes", 40, "--output-lines", 20) / "logs"
    direct = logq.other("direct")
    direct("ingest", logs)
    paths = emit_shards(logq, tmp_path / "bundles", logs, 4)
    random.Random(family).shuffle(paths)
    for path in paths:
        logq("ingest", path, status=int(path != paths[-1]))
    assert logq.answers() == direct.answers() and direct.answers()[1]["events"]


def test_shards_share_out_the_files_wherever_the_tree_is_mounted(logq, tmp_path):
    def counts(tree):
        return [sum(logq.json("ingest", tree, "--emit", tmp_path / "b", "--shard", f"{k}/3")["files"].values())
                for k in (1, 2, 3)]
    (tmp_path / "mount").symlink_to(CLUSTER)
    shares = counts(CLUSTER)
    assert shares == counts(f"{tmp_path}/mount/") and min(shares) > 0
    assert sum(shares) == sum(logq.json("ingest", CLUSTER)["files"].values())


def test_a_bundle_counts_once_beside_its_copies_and_its_logs(logq, demo, bundle, write):
    logq("ingest", bundle, write("copy", bundle.read_bytes()))
    logq("ingest", "-", stdin=bundle.read_bytes())
    logq("ingest", CLUSTER)
    assert logq.answers() == demo.answers()


def test_through_a_pipe(logq, demo):
    sent = subprocess.run([PROGRAM, "ingest", CLUSTER, "--emit", "-"], env=logq.env, capture_output=True, check=True)
    logq("ingest", "-", stdin=sent.stdout)
    assert logq.answers() == demo.answers()


def test_concatenated_and_compressed(logq, demo, shards, write):
    logq("ingest", write("all.gz", gzip.compress(b"".join(path.read_bytes() for path in shards))))
    assert logq.answers() == demo.answers()


def test_a_damaged_bundle_is_refused_whole(logq, bundle, write):
    whole, rng = bundle.read_bytes(), random.Random(1)
    places = [*range(13, 24), *rng.sample(range(24, len(whole)), 20), *range(len(whole) - 13, len(whole))]
    paths = [write(f"cut/{at}", whole[:at]) for at in places]
    paths += [write(f"flipped/{at}", whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1:]) for at in places]
    errors = logq("ingest", *paths, status=1).stderr
    assert [path for path in paths if f"{path}: the bundle is" not in errors] == []
    assert logq.json("index", "status")["latest"] is None


def test_damage_to_the_first_bytes_is_reported_too(logq, bundle, write):
    whole = bundle.read_bytes()
    for at in range(13):
        for damaged in whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:], whole[:at + 1]:
            assert "node.bundle" in logq("ingest", write(f"{at}/node.bundle", damaged), status=1).stderr
    assert logq.json("index", "status")["latest"] is None


def test_a_damaged_bundle_does_not_stop_the_others(logq, demo, shards, write):
    errors = logq("ingest", shards[0], write("cut", shards[1].read_bytes()[:-1]), shards[2], status=1).stderr
    assert "cut short" in errors and "of 3 shards, these are missing: 2\n" in errors
    assert logq.answers() != demo.answers()
    logq("ingest", shards[1])
    assert logq.answers() == demo.answers()


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root, to give a file away")
def test_another_users_bundle_counts_only_when_it_is_named(logq, demo, bundle, write):
    theirs = write("drop/node.bundle", bundle.read_bytes())
    os.chown(theirs, 23456, 23456)
    logq("ingest", theirs.parent, status=None)
    assert logq.json("index", "status")["latest"] is None
    logq("ingest", theirs)
    assert logq.answers() == demo.answers()


def test_a_bundle_replaces_only_a_plain_file(logq, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a plain file" in logq("ingest", CLUSTER, "--emit", tmp_path / "pipe", status=1).stderr
    assert (tmp_path / "pipe").is_fifo()


def test_a_newer_format_asks_for_an_upgrade(logq, bundle):
    newer = bundle.read_bytes().replace(b"bundle 2\n", b"bundle 3\n", 1)
    assert "upgrade" in logq("ingest", "-", stdin=newer, status=1).stderr


def test_missing_shards_are_named(logq, shards):
    assert "of 3 shards, these are missing: 1,3\n" in logq("ingest", shards[1], status=1).stderr


def test_a_complete_set_does_not_hide_the_gaps_of_the_next(logq, shards, tmp_path):
    logq("ingest", *shards)
    later = emit_shards(logq, tmp_path / "later", SAMPLES / "formats/lsf", 3)
    assert "of 3 shards, these are missing: 3\n" in logq("ingest", *later[:2], status=1).stderr


@pytest.mark.parametrize("shard", ["0/3", "4/3", "1", "1/0", "a/b", "1/3x"])
def test_a_wrong_shard_is_a_usage_error(logq, shard):
    assert "K/N" in logq("ingest", CLUSTER, "--shard", shard, status=2).stderr


@pytest.mark.parametrize("side, cause", [("node", "unknown"), ("index", "filesystem")])
def test_the_rules_of_the_index_decide(logq, failed_job, write, tmp_path, side, cause):
    logs = failed_job("error: lease for segment 12 expired")
    rules = {"node": [], "index": [], side: ["--rules", write("rules/site.yaml", RULE).parent]}
    logq("ingest", logs, "--emit", tmp_path / "bundle", *rules["node"])
    logq("ingest", tmp_path / "bundle", *rules["index"])
    direct = logq.other("direct")
    direct("ingest", logs, *rules["index"])
    assert logq.jobs(*rules["index"]) == direct.jobs(*rules["index"])
    assert logq.jobs(*rules["index"])["7"]["cause"] == cause


def contents(bundle):
    """The frames' bytes, with their zstd blocks opened."""
    data = bundle.read_bytes()
    return data + b"".join(subprocess.run(["zstd", "-dc"], input=b"\x28\xb5\x2f\xfd" + block,
                                          capture_output=True).stdout for block in data.split(b"\x28\xb5\x2f\xfd")[1:])


def test_no_secret_leaves_the_node(logq, failed_job, tmp_path):
    logs = failed_job("error: upload failed with password=hunter2hunter2\n"
                      "error: cannot reach https://ada:opensesame99@db.example.org/x: Permission denied")
    logq("ingest", logs, "--emit", tmp_path / "bundle")
    text = contents(tmp_path / "bundle")
    assert b"upload failed with password=***" in text and b"db.example.org" in text
    assert b"hunter2" not in text and b"opensesame" not in text


def test_the_merge_keeps_to_the_privacy_settings(logq, failed_job, write, tmp_path):
    logq("ingest", failed_job("cp: cannot write 'patient-17': No space left on device"), "--emit", tmp_path / "bundle")
    logq("ingest", tmp_path / "bundle", "--config", write("logq.yaml", "sensitive_partitions: clinical\n"))
    assert logq.jobs()["7"]["cause"] == "disk-full" and "patient" not in str(logq.answers())


def test_a_bundle_that_cannot_be_written_is_a_failure(logq, tmp_path):
    assert "No such file" in logq("ingest", CLUSTER, "--emit", tmp_path / "gone/bundle", status=1).stderr
    with open("/dev/full", "wb") as full:
        done = subprocess.run([PROGRAM, "ingest", CLUSTER, "--emit", "-"], env=logq.env, stdout=full,
                              stderr=subprocess.PIPE)
    assert done.returncode == 1 and b"No space left" in done.stderr
