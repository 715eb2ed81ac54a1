"""What `make install` puts in place: it is in step with the program, and does what it says."""
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, SAMPLES

PACKAGING = ROOT / "packaging"


def make(*args):
    """With the program under test, as it is."""
    subprocess.run(["make", "-s", "-C", ROOT, f"BUILD={Path(PROGRAM).parent}", "-o", PROGRAM, *args], check=True,
                   env={"PATH": os.environ["PATH"]}, umask=0o077)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    make("install", f"PREFIX={folder}")
    return folder


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_install_fills_everything_in_and_is_readable_by_all(prefix):
    assert {"bin/logq", "bin/logq-pull", "share/man/man1/logq.1", "share/man/man5/logq.yaml.5",
            "share/bash-completion/completions/logq", "lib/systemd/system/logq-alert.timer"} <= files(prefix)
    for path in prefix.rglob("*"):
        assert path.stat().st_mode & 0o006 == 0o004, path
        assert path.is_dir() or not re.search(rb"@(BINDIR|VERSION)@", path.read_bytes()), path


def test_a_sites_settings_outlive_install_and_uninstall(tmp_path):
    where = [f"DESTDIR={tmp_path}/a b", "PREFIX=/usr"]
    make("install", *where)
    assert "=/usr/bin/logq report" in (tmp_path / "a b/usr/lib/systemd/system/logq-nightly.service").read_text()
    settings = tmp_path / "a b/etc/logq/logq.yaml"
    assert settings.read_text() == (PACKAGING / "logq.yaml").read_text()
    settings.write_text("cluster: alpine\n")
    make("install", *where)
    make("uninstall", *where)
    assert files(tmp_path) == {"a b/etc/logq/logq.yaml"} and settings.read_text() == "cluster: alpine\n"


def test_another_prefix_leaves_etc_alone(tmp_path):
    make("install", f"DESTDIR={tmp_path}", "PREFIX=/opt/logq")
    assert os.listdir(tmp_path) == ["opt"]


def section(page, title):
    text = (PACKAGING / "man" / page).read_text().replace("\\-", "-").replace("\\(aq", "'").replace("\\e", "\\")
    return re.search(rf"^\.SH {title}\n(.*?)^\.SH", text, re.S | re.M)[1]


def entries(page, title):
    """The heads of a section's list, with their values' names."""
    heads = re.findall(r"^\.TP\n\.B[IR]? (.*)", section(page, title), re.M)
    return {" ".join(head.replace('"', "").split("[")[0].split()) for head in heads}


def example(page):
    return section(page, "EXAMPLES").removeprefix(".nf\n").removesuffix(".fi\n")


def commands(logq):
    return re.findall(r"^  (\w+) ", logq("--help").stdout.split("Commands")[1].split("Options")[0], re.M)


def choices(logq, *args):
    return logq(*args, "?", status=2).stderr.strip().split("choose from ")[1].split(", ")


def settings():
    return set(re.findall(r'^    \{"(\w+)", [A-Z]+,', (ROOT / "cli/config.c").read_text(), re.M))


def test_the_manual_has_every_command_and_option_and_no_other(demo):
    names, options = set(), set()
    for command in ["help", *commands(demo)]:
        options |= set(re.findall(r"^  (--\S+(?: [A-Z/]+)?)  ", demo(command, "--help").stdout, re.M))
        names |= {f"{command} {sub}" for sub in choices(demo, command)} if command in ("rules", "index") else {command}
    assert entries("logq.1", "OPTIONS") == options
    assert {re.sub(" [A-Z]+$", "", name) for name in entries("logq.1", "COMMANDS")} == names - {"help"}
    assert all(state in section("logq.1", "OPTIONS") for state in choices(demo, "jobs", "--state"))


def test_the_settings_manual_and_example_have_every_key(demo, write):
    shipped = (PACKAGING / "logq.yaml").read_text()
    assert entries("logq.yaml.5", "SETTINGS") == set(re.findall(r"^#(\w+):", shipped, re.M)) == settings()
    for text in example("logq.yaml.5"), re.sub(r"^#(?! \S)", "", shipped, flags=re.M):
        text = text.replace("/etc/logq/rules.d", str(write("rules/none.txt", "").parent))
        assert demo("index", "status", "--config", write("logq.yaml", text)).stderr == ""


def test_the_shipped_settings_change_nothing(demo, logq):
    logq.env["LOGQ_CONFIG"] = str(PACKAGING / "logq.yaml")
    logq("ingest", SAMPLES / "cluster")
    assert logq.answers() == demo.answers()


def test_the_rules_manual_is_in_step_and_its_example_passes(demo, write):
    assert re.findall(r"[\w-]+", section("logq-rules.5", "CAUSES")) == choices(demo, "jobs", "--cause")
    texts = [path.read_text() for path in ROOT.glob("rules.d/**/*.yaml")]
    used = {key for text in texts for key in re.findall(r"^[ -] (\w+):", text, re.M)}
    assert entries("logq-rules.5", "FIELDS") == used | {"mute", "rank"}
    rules = write("rules/site.yaml", example("logq-rules.5")).parent
    demo("rules", "check", "--rules", rules)
    assert "site.scratch-lease" in demo("rules", "list", "--rules", rules).stdout


def complete(logq, *words, program=PROGRAM, cwd=None):
    script = '. "$1"; shift; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _logq "$1"; printf "%s\\n" "${COMPREPLY[@]}"'
    done = subprocess.run(["bash", "-c", script, "bash", PACKAGING / "logq.bash", program, *words], env=logq.env,
                          capture_output=True, text=True, check=True, cwd=cwd)
    assert done.stderr == ""
    return sorted(set(done.stdout.split()))


@pytest.mark.parametrize("words, offers", [
    (["re"], ["report"]),
    (["--since", "2026-06-09T14", ":", "53", "--json", "jo"], ["jobs"]),
    (["--name", "ingest", "no"], ["nodes"]),
    (["ingest", "--s"], ["--shard"]),
    (["index", "b"], ["backup"]),
    (["--node", "gpu004"], ["gpu004"]),
    (["jobs", "--node", "=", "cn001,gpu004"], ["cn001,gpu004"]),
    (["ack", "cn001", "gpu004"], ["gpu004"]),
    (["--cause", "gpu"], ["gpu-fault", "gpu-memory"]),
    (["jobs", "--state", "time"], ["timeout"]),
    (["--by", "r"], ["rack"]),
    (["stats", "--fault", "u"], ["unknown", "user"]),
    (["diff", "--a"], ["--account", "--at"]),
    (["jobs", "--partition", "g"], ["gpu"]),
    (["--signature", "nvidia.xid-79"], ["nvidia.xid-79"]),
])
def test_completion(demo, words, offers):
    assert complete(demo, *words) == offers


def test_completion_uses_the_index_on_the_command_line(demo, logq):
    mined = [s["id"] for s in demo.json("--since", "all")["signatures"] if s["mined"]]
    assert mined and complete(logq, "--index", str(demo.index), "rules", "suggest", "") == sorted(mined)


def test_completion_offers_problems(demo):
    problem = demo.jobs()["31409"]["problem"]
    assert complete(demo, "--problem", problem[:8]) == [problem]


def test_completion_without_an_index(logq):
    assert complete(logq, "--node", "") == []
    assert complete(logq, "") == sorted(commands(logq))
    assert complete(logq, "--cause", "disk") == ["disk-full"]
    assert not logq.index.exists()


def test_completion_neither_runs_nor_offers_odd_names(logq, write, tmp_path):
    stand_in = write("stand-in", f"""#!/bin/sh
case $* in *--help) exec {PROGRAM} "$@" ;; esac
printf '%s\\n' name 'n$(>ran)' 'n`>ran`' 'n;>ran' 'n*' 'n 2' n1""")
    stand_in.chmod(0o755)
    assert complete(logq, "--node", "n", program=stand_in, cwd=tmp_path) == ["n1"]
    assert not (tmp_path / "ran").exists()


def unit_script(prefix, name):
    """Like systemd, it stops at the first command that fails, unless that has a - before it."""
    lines = re.findall(r"^ExecStart=(-?)(.*)", (prefix / f"lib/systemd/system/logq-{name}.service").read_text(), re.M)
    return "\n".join(command + ("" if lenient else " || exit") for lenient, command in lines)


def cron_script(prefix, name):
    lines = re.findall(r"^(?:[\d*/]+ ){5}root (.*)", (prefix / "share/logq/logq.cron").read_text(), re.M)
    return lines[name == "alert"].replace("/run/", "./")


@pytest.mark.parametrize("script", [unit_script, cron_script])
@pytest.mark.parametrize("name, mails", [("nightly", 2), ("alert", 1)])
def test_timers_mail_although_the_ingest_fails(prefix, logq, write, tmp_path, script, name, mails):
    sendmail = write("sendmail", f"#!/bin/sh\ncat >>{tmp_path}/mail\n")
    program = write("bin/logq", f'#!/bin/sh\nexec {prefix}/bin/logq --now 2026-06-15 "$@"\n')
    sendmail.chmod(0o755), program.chmod(0o755)
    shutil.copytree(SAMPLES / "cluster", tmp_path / "logs")
    logq.env["LOGQ_CONFIG"] = str(write("logq.yaml", f"sources: [{tmp_path}/logs, {tmp_path}/gone]\n"
                                                     f"recipients: ops@example.org\nsendmail: {sendmail}\n"))
    for _ in range(2):
        done = subprocess.run(["sh", "-c", script(prefix, name).replace(f"{prefix}/bin/logq", str(program))],
                              env=logq.env, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0 and "gone: No such file" in done.stderr, done.stderr
    mail = (tmp_path / "mail").read_text()
    assert mail.count("To: ops@example.org") == mails and "gpu004" in mail
