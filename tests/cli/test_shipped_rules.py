"""What holds for every shipped rule, and what the MPI and GPU rules make of whole jobs."""
import re
import shlex

import pytest
from slurm_text import kernel, life, sacct

# Programs that only read, whatever their arguments.
READERS = set("""
    apstat bacct beegfs-check-servers bhist bhosts bjdepinfo bjobs bqueues cat checkjob checknode cxi_stat df echo
    fi_info file findmnt free getconf getent grep h5dump head ibstat ibv_devices ibv_devinfo id ipcs jslist klist ldd
    locale ls lsblk lscpu lshosts lsid lsinfo lsload lspci lssubsys lstopo-no-graphics md5sum mmgetstate mx_info namei
    ncdump nfsstat ompi_info opainfo pbs_rstat printenv ps qacct qhost qstat quota
    sacct showq showstart sinfo sprio squeue sshare
    stat tail tracejob true type ucx_info unmunge uptime wc which
    {record} {usage} {status} {limits} {node_status}""".split())
# The others, with the only arguments under which they change nothing.
READ_WITH = {
    "apptainer": r"cache list|exec \S+ printenv \w+", "badmin": "showstatus", "snakemake": "--dry-run",
    "bash": r"-n \S+|-lc (?:true|type module)",
    "bdata": "cache .*", "blaunch": "hostname", "ceph": "osd blocklist ls", "chronyc": "tracking", "command": "-v .*",
    "conda": "info.*|env list", "coredumpctl": "list", "curl": r"-sSI \S+", "date": "", "dmesg": "-T", "env": "",
    "gdb": "-batch -ex bt .*", "hostname": "|-s", "ibqueryerrors": "", "ip": r"-br\w* \w+|route(?: get \S+)?",
    "ipmitool": "sel elist|sdr .*|sensor", "java": "-version", "journalctl": r"(?:-[kb1] ?|-[un] \S+ ?)+",
    "julia": r"--project -e using Pkg; Pkg\.status\(\)", "lctl": "get_param .*", "lfs": "check servers|df -h",
    "lmutil": "lmstat .*|lmdiag -n", "lnetctl": r"\w+ show", "logq": r"--(?:job|node) \S+", "losetup": "-a",
    "lsadmin": "ckconfig -v", "matlab": r"-batch which \w+", "mcelog": "--client", "mmhealth": "node show",
    "module": "(?:avail|list|show|spider).*", "mount": r"-t \S+", "mpiexec": "--version|-verbose hostname|-n 1 grep .*",
    "mpirun": "--version|.* hostname", "munge": "-n", "pbsnodes": r"-[al]|\{node\}", "perl": "-V", "poe": "hostname",
    "nvidia-smi": "|-L|-q .*|--query-gpu.*|nvlink (?:-e|--status)|topo -m", "qalter": r"-w v \S+",
    "python": r"--version|-m (?:pip check|pyflakes \S+)|-c import .*", "qconf": r"-s\w+(?: \S+)?", "qmgr": "-c list .*",
    "ras-mc-ctl": "--(?:errors|error-count|summary)", "Rscript": r"-e (?:\.libPaths\(\)|parallel::makeCluster\(2\))",
    "sacctmgr": "show .*", "samtools": "quickcheck .*", "sbatch": r"--test-only \S+", "sdiag": "", "rocm-smi": "",
    "scontrol": "show .*|ping|version|listpids|completing", "slurmd": "-[CGV]", "srun": "--mpi=list",
    "ss": r"-[ltnp]+(?: .*)?", "sysctl": r"[a-z][\w. -]+", "systemctl": "(?:status|show) .*|--failed",
    "ulimit": r"(?:-[a-zA-Z]+ ?)+", "xtprocadmin": "",
}


def variants(template):
    """The template with each {if} taken both ways."""
    inner = re.search(r"\{if [^}]*\}((?:(?!\{if ).)*?)\{end\}", template)
    if not inner:
        return {template}
    branches = (inner[1].split("{else}") + [""])[:2]
    return {text for branch in branches
            for text in variants(template[:inner.start()] + branch + template[inner.end():])}


def reads_only(line):
    words = shlex.shlex(line.replace("$(hostname)", "HOST"), posix=True, punctuation_chars=";|&>")
    words.whitespace_split = True
    words.commenters = ""
    commands = [[]]
    for word in words:
        if word in (">", ">>"):
            return False
        if word in (";", "|", "&", "&&", "||"):
            commands.append([])
        else:
            commands[-1].append(word)
    return all(command_reads_only(*command) for command in commands if command)


def command_reads_only(program, *arguments):
    if program == "ssh":
        remote = arguments[arguments.index("{node}") + 1:]
        return reads_only(remote[0]) if len(remote) == 1 else command_reads_only(*remote)
    if program == "time":
        return command_reads_only(*arguments)
    allowed = READ_WITH.get(program.removesuffix("3"))
    return program in READERS or (allowed is not None and bool(re.fullmatch(allowed, " ".join(arguments))))


def test_no_confirm_changes_anything(logq):
    """A new command fails here until someone has read its manual and listed it above."""
    rules = logq.json("rules", "list")["rules"]
    assert len(rules) > 500
    lines = [(rule["id"], line) for rule in rules for line in variants(rule["confirm"] or "")]
    assert not [(rule, line) for rule, line in lines if not reads_only(line)]


@pytest.mark.parametrize("line", [
    "slurmd -D -vv", "ssh {node} nhc -d", "ssh {node} 'uptime; reboot'", "pbsnodes -o {node}", "ls > list", "{cancel}",
    "scontrol update NodeName={node} State=DOWN", "ssh {node} dmesg -c", "sysctl vm.swappiness=0", "{program} --help",
    "{if slurm}sinfo{else}{if lsf}bkill {job}{end}{end}", "ssh {node} nvidia-smi -r"])
def test_a_command_that_changes_something_is_noticed(line):
    assert not all(map(reads_only, variants(line)))


def beside_an_xid(logq, write, text):
    """Two users' jobs fail on cn01 just after the driver logs this."""
    write("logs/sacct.txt", sacct([(1, "ana", "cn01", 0, 610, "FAILED"), (2, "ben", "cn01", 0, 620, "FAILED")]))
    logq("ingest", write("logs/messages", kernel(600, "cn01", "NVRM: Xid (PCI:0000:af:00): " + text)).parent)
    return {job["cause"] for job in logq.jobs().values()}


@pytest.mark.parametrize("text", [f"{code}, pid=4412, name=python" for code in (46, 48, 79, 110, 119, 136, 156, 158)]
                         + ["154, GPU recovery action changed from 0x0 (None) to 0x2 (Node Reboot Required)"])
def test_an_xid_that_calls_for_a_reset_explains_the_nodes_failures(logq, write, text):
    assert beside_an_xid(logq, write, text) == {"gpu-fault"}


@pytest.mark.parametrize("text", [f"{code}, pid=4412, name=python" for code in (13, 31, 32, 38, 43, 69, 137, 162)]
                         + ["154, GPU recovery action changed from 0x1 (GPU Reset Required) to 0x0 (None)"])
def test_a_programs_xid_or_a_notice_blames_no_gpu(logq, write, text):
    assert "gpu-fault" not in beside_an_xid(logq, write, text)
    assert not [node for node in logq.json("nodes", "--since", "all")["nodes"] if node["suspect"]]


UCX = "[1780963230.120044] [cn02:7710 :0] sys.c:63  UCX  ERROR "
NOTICED = "prterun noticed that process rank 3 with PID 4410 on node cn02 exited on\n"


@pytest.mark.parametrize("output, signature", [
    (NOTICED + "signal 6 (Aborted).", "openmpi.rank-crashed"),
    (NOTICED + "signal 9 (Killed).", "openmpi.rank-killed"),
    ("mpirun was unable to launch the specified application as it encountered an error:\n\n"
     "Error: system limit exceeded on number of pipes that can be open", "openmpi.system-limit"),
    (UCX + "Not enough memory to write total of 8192 bytes. Please check that /dev/shm", "ucx.shm-full"),
    (UCX + "writev() failed: No space left on device", "errno.no-space"),
    (UCX + "failed to insert region", "ucx.error"),
    ("Fatal error in PMPI_Init: Other MPI error, error stack:\n"
     "MPIDI_OFI_mpi_init_hook(986): OFI addrinfo() failed (ofi_init.c:986:No data available)", "ofi.no-provider"),
])
def test_the_line_that_says_most_is_the_root_of_an_mpi_failure(logq, write, output, signature):
    write("logs/slurmctld.log", life(0, 7, nodes="cn[01-02]", code=1))
    logq("ingest", write("logs/slurm-7.out", output + "\n").parent)
    assert logq.jobs()["7"]["signature"] == signature


def test_a_broken_line_of_open_mpi_5_still_names_its_node(logq, write):
    write("logs/slurmctld.log", life(0, 7, nodes="cn[01-02]", code=1))
    logq("ingest", write("logs/slurm-7.out", NOTICED + "signal 6 (Aborted).\n").parent)
    assert "cn02" in [event["node"] for event in logq.json("events", "--since", "all")["events"]]
