"""Advice and replies: their particulars, their scheduler's words, and what a user may be told."""
import re
import subprocess

import pytest
from conftest import ROOT
from slurm_text import TRACEBACK, end, kernel, life, line, sacct, start, submit

CORPUS = ROOT / "tests/corpus"
WORDS = {"slurm": r"\b(?:sacct|scontrol|squeue|sinfo|sbatch|scancel)\b|SLURM_|#SBATCH",
         "lsf": r"\b(?:bjobs|bhist|bacct|bkill|bsub|bhosts|bqueues|badmin)\b|LSB_|LS_SUBCWD",
         "pbs": r"\b(?:tracejob|pbsnodes|qmgr)\b|PBS_O_|#PBS", "gridengine": r"\b(?:qacct|qconf|qmod|qhost)\b|SGE_"}


def said(logq, *args):
    return " ".join(logq(*args).stdout.split())


@pytest.fixture
def advise(logq, write):
    """The advice of a site's rule with these texts, for a job that printed `zap THING`."""
    def run(thing, reply=False, **texts):
        fields = {"meaning": "It zapped.", "confirm": "true", "fix": "Mend it.", "owner": "user"} | texts
        rules = write("rules/site.yaml", "- id: site.zap\n  title: Zap\n  cause: environment\n  resubmit: helps\n"
                      "  match: ['zapped over (?<path>.+)']\n  examples: ['zapped over x']\n"
                      + "".join(f"  {key}: |-\n    {text}\n" for key, text in fields.items())).parent
        write("logs/slurmctld.log", life(0, 7, code=1))
        logs = write("logs/slurm-7.out", f"zapped over {thing}\n").parent
        logq("ingest", logs, "--rules", rules)
        if reply:
            return said(logq, "--job", 7, "--reply", "--rules", rules)
        return logq.json("--job", 7, "--rules", rules)["advice"]
    return run


@pytest.mark.parametrize("template, filled", [
    ("See {path} in {dir} on {node}.", "See /a/b.h5 in /a on cn01."),
    ("One. Try `{more_memory}`. Three.", "One. Three."),
    ("{module} is gone, so run `module load {module}`.", "The module is gone, so run `module load MODULE`."),
    ("{if slurm}A{if not path}B{else}C{end}{else}D{end}.", "AC."),
    ("{if lsf pbs}A.{end} {if admin}B.{end} {if user}C.{end}", "B."),
    ("{if uses --exclusive}Drop it.{end}{if lacks module}Load it.{end} Go on.", "Go on."),
    ("Use `{exclude}` and `cd {submit_dir}`.", "Use `--exclude=cn01` and `cd $SLURM_SUBMIT_DIR`."),
    ("Run `awk '{print $1}' ${HOME}/{a,b}`.", "Run `awk '{print $1}' ${HOME}/{a,b}`."),
])
def test_a_text_is_filled_in(advise, template, filled):
    assert advise("/a/b.h5", fix=template)["fix"] == filled


@pytest.mark.parametrize("thing", ["/a b/c", "$(touch X)", "`touch X`", "a;touch X", "it's;touch X", "-rf", "a|b", "*",
                                   '"$(touch X)"', "a\\", "!!", ">X"])
@pytest.mark.parametrize("template", ["echo {path}", "echo 'in {path}'", 'echo "in {path}"'])
def test_a_logs_text_never_acts_in_a_command(advise, tmp_path, thing, template):
    command = advise(thing, confirm=template)["confirm"]
    printed = subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, text=True).stdout
    assert printed.removeprefix("in ").strip() in (thing, "PATH") and not (tmp_path / "X").exists()


def test_quotes_are_not_trusted_behind_ssh(advise):
    assert advise("a;b", confirm="ssh {node} ls {path}")["confirm"] == "ssh cn01 ls PATH"


def test_a_user_gets_only_their_part_of_an_admins_fix(advise):
    reply = advise("x", reply=True, owner="admin", fix="Reboot {node}.{if user} Keep your files.{end}")
    assert "Keep your files." in reply and "for us to fix" in reply and "Reboot" not in reply


@pytest.mark.parametrize("text, words", [("See {pth}.", "'pth' is no placeholder"), ("{if admin}A.", "do not pair up"),
                                         ("{if slrum}A.{end}", "'slrum'"), ("{if user}{pth}{end}", "'pth'")])
def test_a_mistake_in_a_text_is_reported(logq, write, text, words):
    rules = write("rules/site.yaml", "- id: site.zap\n  title: Zap\n  cause: environment\n  owner: user\n"
                  f"  match: [zapped over]\n  examples: [zapped over]\n  meaning: M.\n  confirm: 'true'\n"
                  f"  resubmit: helps\n  fix: '{text}'\n")
    assert words in logq("rules", "check", "--rules", rules.parent, status=1).stderr


@pytest.mark.parametrize("capture, scheduler", [("slurm-22.05", "slurm"), ("lava", "lsf"), ("openpbs", "pbs"),
                                                ("torque-maui", "pbs"), ("gridengine", "gridengine")])
def test_no_job_is_told_another_schedulers_commands(logq, capture, scheduler):
    logq("ingest", CORPUS / capture, status=None)
    foreign = "|".join(words for name, words in WORDS.items() if name != scheduler)
    examples = {job["signature"]: id for id, job in logq.jobs().items() if job["cause"] and not job["unlinked"]}
    assert len(examples) > 8
    for id in examples.values():
        advice = logq.json("--job", id)["advice"]
        text = " ".join(filter(None, advice.values()))
        assert not re.search(foreign + r"|\{[a-z_]+\}|\{if |JOBID", text), (id, text)
    views = [["--signature", signature] for signature in examples] + [[], ["nodes"], ["report"], ["doctor"]]
    for view in views:
        text = logq(*view, *([] if view == ["doctor"] else ["--now", "latest"]), status=None).stdout
        assert text and not re.search(foreign + r"|\{if ", text), (view, text)


def test_a_reply_has_the_sites_greeting_and_signature(logq, write):
    logq("ingest", write("sacct.txt", sacct([(7, "ines", "cn01", 0, 60, "TIMEOUT")])))
    settings = write("logq.yaml", "greeting: Dear {username},\nsignature: |\n  Yours,\n  The HPC team\n")
    reply = logq("--job", 7, "--reply", "--config", settings).stdout
    assert reply.startswith("Dear ines,\n\n") and reply.endswith("\n\nYours,\nThe HPC team\n")


def test_a_reply_does_not_quote_a_nodes_line_about_another_process(logq, write):
    write("logs/slurmctld.log", life(0, 7, code=1))
    fault = "NVRM: Xid (PCI:0000:3b:00): 79, pid=4242, name=zoras-model, GPU has fallen off the bus."
    logq("ingest", write("logs/messages", kernel(55, "cn01", fault)).parent)
    assert "zoras-model" in said(logq, "--job", 7) and "zora" not in said(logq, "--job", 7, "--reply")


@pytest.mark.parametrize("by, words", [("2001", "from your own account"), ("0", "by root"), ("2002", "by bob")])
def test_a_cancelled_job_is_told_by_whom(logq, write, by, words):
    logq("ingest", write("sacct.txt", "JobID|User|UID|Submit|Start|End|NodeList|State\n" + "".join(
        f"{id}|{user}|2026-06-09T10:00:00|2026-06-09T10:00:00|2026-06-09T11:00:00|cn01|{state}\n"
        for id, user, state in [(7, "ines|2001", f"CANCELLED by {by}"), (8, "bob|2002", "COMPLETED")])))
    assert words in said(logq, "--job", 7, "--reply")


def test_a_victim_is_not_told_to_change_the_job(logq):
    logq("ingest", CORPUS / "slurm-site-faults", status=None)
    victims = [job for job in logq.jobs("--fault", "site").values() if job["cause"] == "environment"]
    for job in {job["problem"]: job for job in victims}.values():
        reply = said(logq, "--job", job["id"], "--reply")
        assert "not your fault" in reply and "LD_LIBRARY_PATH" not in reply and "Correct" not in reply
        assert logq.json("--job", job["id"])["advice"]["who"] == "an admin"
    assert len(victims) >= 10


def test_the_timeline_of_a_job_with_many_runs_shows_its_two_ends(logq, write):
    runs = "".join(start(n * 300, 9, "cn01") + end(n * 300 + 20, 9) + line(n * 300 + 21, "Requeuing JobId=9")
                   for n in range(1, 101))
    logq("ingest", write("slurmctld.log", submit(0, 9) + runs))
    text = logq("--job", 9).stdout
    assert len(text.splitlines()) < 60 and "submitted" in text and "08:20:21" in text and "165 more lines" in text
    assert len(logq.json("--job", 9)["events"]) == 201


def test_a_refused_submission_has_no_signal(logq):
    logq("ingest", CORPUS / "slurm-22.05", status=None)
    assert "SIGHUP" not in said(logq, "--job", 39) and "was refused" in said(logq, "--job", 39, "--reply")


def test_a_path_in_the_owners_home_can_be_pasted_by_staff(logq):
    logq("ingest", CORPUS / "lava", status=None)
    assert " ~bob/work/core" in logq.json("--job", "31[3]")["advice"]["confirm"]
    assert "bsub -J 'sweep[3,5]'" in said(logq, "--job", 31)


def test_an_error_that_the_job_outlived_is_marked_in_the_timeline(logq, write):
    write("logs/slurmctld.log", life(0, 7, code=1))
    steps = "".join(f"step {n} of 500: residual 0.{n}\n" for n in range(500))
    logq("ingest", write("logs/slurm-7.out", f"job.sh: line 2: Export: command not found\n{steps}{TRACEBACK}").parent)
    text = said(logq, "--job", 7)
    assert "Export: command not found (the run went on)" in text and text.count("went on)") == 1
