"""Replies on the jobs of captured runs say nothing that the job's record belies."""
import pytest
from test_corpus import ingest_run


@pytest.mark.parametrize("job, said, unsaid", [
    ("1", "stopped at its 0:00:20 limit", "CPU time"),
    ("2", "CPU time", "stopped at its"),
    ("43", "no need to resubmit", "results are whole"),
    ("48", "Submit the job again", "purge"),
    ("49", "We will purge job 49", "had stopped answering"),
], ids=["wall time", "CPU time", "epilogue", "purged", "stuck"])
def test_a_reply_fits_how_the_job_ended(logq, tmp_path, job, said, unsaid):
    ingest_run(logq, "openpbs", tmp_path)
    reply = " ".join(logq("--job", job, "--reply").stdout.split())
    assert said in reply and unsaid not in reply
