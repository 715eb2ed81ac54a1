"""Small clusters at work, with the site's faults and users' look-alikes planted in them, and the truth about each."""
import random
from dataclasses import dataclass

from slurm_text import DAY, ORIGIN, kernel, stamp

TRACE = 'Traceback (most recent call last):\n  File "/home/{user}/{name}.py", line 9, in <module>\n    main()\n'
SHELL = "/var/spool/slurmd/job{job}/slurm_script: line 4: "
LIBRARY = "{name}: error while loading shared libraries: %s: cannot open shared object file: No such file or directory"
WORDS = "larch birch alder rowan hazel maple cedar aspen holly elder".split()
OWN_MISTAKES = [(1, TRACE + "KeyError: '{word}'"), (1, TRACE + "ModuleNotFoundError: No module named '{word}'"),
                (127, SHELL + "/home/{user}/bin/{word}: No such file or directory"),
                (139, SHELL + "4411 Segmentation fault      (core dumped) {name}"), (1, "")]
LOST_SOFTWARE = [(127, SHELL + "/opt/sw/{name}/bin/{name}: No such file or directory"),
                 (127, SHELL + "{name}: command not found"), (127, LIBRARY % "libsw.so.2"),
                 (1, TRACE + "ModuleNotFoundError: No module named 'swlib'")]


@dataclass
class Job:
    user: str
    name: str
    node: str
    start: int
    end: int
    state: str = "COMPLETED"
    code: int = 0
    text: str = ""
    fault: str = ""  # what logq may say, with | between choices


class Cluster:
    """`size` is "minutes" (8 nodes, ten minutes) or "days" (40 nodes, ten days)."""

    def __init__(self, size, seed):
        nodes, users, count, self.length, self.run = {"minutes": (8, 10, 400, 600, 10),
                                                      "days": (40, 25, 5000, 10 * DAY, 5400)}[size]
        self.random = random.Random(seed)
        self.nodes, self.users = [f"n{i:02}" for i in range(nodes)], [f"u{i:02}" for i in range(users)]
        self.jobs, self.lines, self.suspects, self.incidents = [], [], set(), []
        for _ in range(count):
            user = self.random.randrange(users)
            job = self.add(self.users[user], WORDS[(user + self.random.randrange(3)) % len(WORDS)], 0, 1)
            if self.random.random() < 0.08:
                mistake = self.random.choice(OWN_MISTAKES)
                self.fail(job, mistake, "user" if mistake[1] else "user|unknown")

    def at(self, share):
        return int(share * self.length)

    def add(self, user, name, since, until, nodes=None):
        start = self.random.randrange(self.at(since), self.at(until))
        end = start + self.random.randint(self.run // 2, self.run * 3 // 2)
        self.jobs.append(Job(user, name, self.random.choice(nodes or self.nodes), start, end))
        return self.jobs[-1]

    def fail(self, job, how, fault, end=None, state="FAILED"):
        job.state, job.fault, job.end = state, fault, end or job.start + 1
        job.code, job.text = how

    def started(self, since, until, nodes=None, share=1):
        return [job for job in self.jobs if not job.fault and self.at(since) <= job.start < self.at(until) and
                (not nodes or job.node in nodes) and self.random.random() < share]

    def bad_node(self, hows, since=0.5, until=1, share=1, nodes=("n03",), **more):
        self.suspects.update(nodes)
        for job in self.started(since, until, nodes, share):
            self.fail(job, self.random.choice(hows), "site", **more)

    def incident(self, jobs, hows):
        for job in jobs:
            self.fail(job, self.random.choice(hows), "site")
        self.incidents.append((min(job.end for job in jobs), max(job.end for job in jobs)))

    def write(self, write, names=True, outputs=True):
        """Numbers the jobs, and gives the folder."""
        self.jobs.sort(key=lambda job: job.start)
        rows = ["JobID|JobName|User|Partition|State|ExitCode|Start|End|NodeList"]
        for number, job in enumerate(self.jobs, 1000):
            rows.append(f"{number}|{job.name if names else ''}|{job.user}|batch|{job.state}|{job.code}:0|"
                        f"{stamp(job.start)}|{stamp(job.end)}|{job.node}")
            if job.text and outputs:
                text = job.text.format(user=job.user, name=job.name, job=number, word=self.random.choice(WORDS))
                write(f"logs/out/slurm-{number}.out", text + "\n", ORIGIN + job.end)
        write("logs/messages", "".join(kernel(*line) for line in sorted(self.lines)))
        return write("logs/sacct.txt", "\n".join(rows) + "\n").parent


# ---- The site's faults ----

def black_hole(c):
    c.bad_node([(1, "")], 0.7)


def lost_mount(c):
    c.bad_node(LOST_SOFTWARE, 0.4, 0.7, share=0.8)


def node_that_fails_some_programs(c):
    """Each program meets the same fate each time, as real ones do."""
    c.suspects.add("n03")
    for job in c.started(0.3, 0.9, ["n03"]):
        if job.name in WORDS[:6]:
            c.fail(job, LOST_SOFTWARE[WORDS.index(job.name) % 2 + 2], "site")


def crashing_node(c):
    c.bad_node([(139, SHELL + "4411 Segmentation fault      (core dumped) {name}")], 0.3, share=0.5)


def unheard_of_error(c):
    c.bad_node([(3, "frobd: ERROR: the flange is out of true")], 0.6)


def leaked_memory(c):
    c.bad_node([(0, "")], 0.6, state="OUT_OF_MEMORY")


def hung_node(c):
    c.bad_node([(0, "")], 0.4, state="TIMEOUT")


def three_bad_nodes(c):
    c.bad_node([(1, "")], 0.5, nodes=("n01", "n03", "n06"))


def one_users_work_on_one_node(c):
    c.suspects.add("n05")
    for _ in range(80):
        job = c.add("u01", "farm", 0.6, 0.9, c.nodes[:8] + ["n05"])
        if job.node == "n05":
            c.fail(job, (1, ""), "site")


def removed_library(c):
    c.incident([job for job in c.started(0.6, 0.7) if job.name in WORDS[:5]], [(127, LIBRARY % "libsw.so.2")])


def library_gone_for_good(c):
    c.incident([job for job in c.started(0.6, 1) if job.name in WORDS[:4]], [(127, LIBRARY % "libsw.so.2")])


def lost_software_everywhere(c):
    c.incident(c.started(0.5, 0.56, share=0.8), LOST_SOFTWARE)


def broken_default_module(c):
    """Each program fails in its own words, and others not at all."""
    jobs = [job for job in c.started(0.5, 0.6) if job.name in WORDS[:6]]
    c.incident(jobs, [(1, "")])
    for job in jobs:
        job.code, job.text = LOST_SOFTWARE[WORDS.index(job.name) % 4]


def lost_homes(c):
    c.incident(c.started(0.5, 0.6), [(127, SHELL + "/home/{user}/{user}-{name}.sh: No such file or directory")])


def silent_outage(c):
    c.incident(c.started(0.5, 0.56), [(1, "")])


def licence_server_down(c):
    c.incident([job for job in c.started(0.4, 0.55) if job.name in WORDS[:4]],
               [(2, "{name}: ERROR: no seat was granted by keymaster")])


def file_system_outage(c):
    moment = c.at(0.6)
    for _ in range(30):
        job = c.add(c.random.choice(c.users), c.random.choice(WORDS), 0.55, 0.59)
        how = c.random.choice([(1, ""), (1, TRACE + "OSError: [Errno 116] Stale file handle: '/work/{user}/x.h5'")])
        c.fail(job, how, "site", moment + c.random.randrange(c.run // 10 + 2))
    c.incidents.append((moment, moment + c.run // 10 + 2))


def mass_cancel(c):
    for user in c.users[:6]:
        c.fail(c.add(user, "long", 0.7, 0.75), (0, ""), "site", c.at(0.8), "CANCELLED by 0")
    c.incidents.append((c.at(0.8), c.at(0.8)))


def failing_gpu(c):
    c.suspects.add("n02")
    for share in (0.5, 0.6, 0.7):
        job = c.add(c.random.choice(c.users), "train", share, share + 0.01, ["n02"])
        c.fail(job, (1, TRACE + "RuntimeError: the run went wrong"), "site", job.start + 5)
        c.lines.append((job.end - 1, "n02", "NVRM: Xid (PCI:0000:1b:00): 79, pid=7, GPU has fallen off the bus."))


SITE_FAULTS = [black_hole, lost_mount, crashing_node, unheard_of_error, leaked_memory, hung_node, three_bad_nodes,
               one_users_work_on_one_node, removed_library, library_gone_for_good, lost_software_everywhere,
               lost_homes, silent_outage, licence_server_down, file_system_outage, mass_cancel, failing_gpu,
               node_that_fails_some_programs]


# ---- Users' look-alikes ----

def nothing(c):
    pass


def pinned_sweep(c):
    for _ in range(100):
        c.fail(c.add("u02", "sweep", 0.5, 0.52, ["n04"]), (1, ""), "user|unknown")


def broken_then_mended_on_another_node(c):
    for _ in range(12):
        c.fail(c.add("u02", "fit", 0.5, 0.52, ["n04"]), (1, TRACE + "NameError: name 'x' is not defined"), "user")
    for since, until in [(0.3, 0.49), (0.53, 0.7)] * 15:
        c.add("u02", "fit", since, until)


def bad_inputs_packed_on_one_node(c):
    for _ in range(16):
        c.fail(c.add("u02", "sample", 0.5, 0.504, ["n04"]), (1, TRACE + "ValueError: empty input"), "user")
    for since, until in [(0.48, 0.5), (0.505, 0.52)] * 40:
        c.add("u02", "sample", since, until, c.nodes[5:])


def class_of_beginners(c):
    for student in range(30):
        for _ in range(5):
            job = c.add(f"student{student}", "lab1", 0.6, 0.6 + min(0.1, 7200 / c.length))
            if c.random.random() < 0.6:
                c.fail(job, (1, TRACE + "ModuleNotFoundError: No module named 'coursekit'"), "user")


def class_on_its_own_node(c):
    for student in range(15):
        for _ in range(3):
            job = c.add(f"student{student}", "lab1", 0.6, 0.65, ["n04"])
            c.fail(job, (127, SHELL + "lab: command not found"), "user")


def different_mistakes_at_once(c):
    for i, user in enumerate(c.users[:10]):
        job = c.add(user, WORDS[i], 0.6, 0.6 + min(0.04, 120 / c.length))
        c.fail(job, (1, TRACE + f"ModuleNotFoundError: No module named '{WORDS[i]}kit'"), "user")


def one_user_breaks_everything(c):
    for _ in range(150):
        c.fail(c.add("u03", c.random.choice(WORDS[3:6]), 0.5, 0.6), (127, LIBRARY % "libmine.so.1"), "user")


def writing_where_nobody_may(c):
    for _ in range(12):
        job = c.add("u04", "install", 0.3, 0.8)
        c.fail(job, (1, TRACE + "OSError: [Errno 30] Read-only file system: '/opt/x'"), "user")


def two_users_with_broken_sweeps(c):
    for user in ["u05", "u06"] * 60:
        c.fail(c.add(user, "sweep", 0.5, 0.55), (1, ""), "user|unknown")


def owners_cancel_together(c):
    for i, user in enumerate(c.users[:6]):
        c.fail(c.add(user, "long", 0.7, 0.75), (0, ""), "user", c.at(0.8), f"CANCELLED by {2000 + i}")


def too_big_for_a_small_node(c):
    for _ in range(80):
        job = c.add("u01", "big", 0.3, 0.9, c.nodes[:8])
        if job.node == "n05":
            c.fail(job, (0, ""), "user", state="OUT_OF_MEMORY")


LOOK_ALIKES = [nothing, pinned_sweep, broken_then_mended_on_another_node, bad_inputs_packed_on_one_node,
               class_of_beginners, class_on_its_own_node, different_mistakes_at_once, one_user_breaks_everything,
               writing_where_nobody_may, two_users_with_broken_sweeps, owners_cancel_together,
               too_big_for_a_small_node]
