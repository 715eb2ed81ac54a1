#include "query/triage/ids.h"

#include "core/hostlist.h"
#include "ingest/slurm/slurm.h"
#include "patterns/regex.h"
#include "patterns/secrets.h"

enum { JOB_LIMIT = 1000, NODE_LIMIT = 20000, EXIT_LIMIT = 4, TASKS_SPELT_OUT = 32, EFFORT_LIMIT = 250000 };

/* Each pattern below gives what it finds as group 1. */
#define JOB                                                                                                            \
    "(\\d{1,12}(?:_\\[[\\d,%:-]+\\]|[_+]\\d+|\\[\\d*\\])?(?:\\.[A-Za-z](?:[\\w.-]*\\w)?)?)(?![\\w%/"                   \
    "]|-\\w|:\\d|,\\d{3}\\b)"
#define LONG_JOB "(?=\\d\\d)" JOB
#define NAME "[A-Za-z][\\w-]*+(?:\\.[A-Za-z][\\w-]*+)*+"
#define NUMBERED "(?=[A-Za-z_-]*+[\\d\\[])"
#define RANGES "[A-Za-z](?:[\\w-]|\\[\\d[\\d,-]*\\])*+(?:\\.[A-Za-z][\\w-]*+)*+"
#define HOST "(" NAME ")"
#define HOSTS "(" RANGES "(?:,(?=[A-Za-z_-]*+[\\d\\[])" RANGES ")*+)"
#define UNITS "(?! ?(?:[KMGT]i?B?\\b|times|of\\b|hours|min|sec|days|nodes|cores|cpus|tasks|jobs))"
/* What sites usually call compute nodes. */
#define USUAL                                                                                                          \
    "(?i:(?:node|compute|worker|nid|cn|gpu|gpunode|cpu|bigmem|himem|highmem|dgx)-?\\d\\d+|(?:node|compute|worker|cn)-" \
    "?\\d|(?:compute|gpu|node)-\\w{1,4}-\\d+|x\\d{4}c\\ds\\d+b\\dn\\d)"

static struct regex job_in_message = {
    .source =
        /* Snakemake numbers its own jobs. */
    "(?|(?:(?:  |\\t|Finished )jobid: \\d+)(*SKIP)(*FAIL)"
    "|\\b(?:Job_?[Ii][Dd]|(?:external_|slurm_)?job_?[Ii]d|JOB_?ID|SLURM_(?:ARRAY_)?JOB_?ID|PBS_JOBID|LSB_JOBID|StepId|"
    "SLURM-job|[Jj]ob[ "
    "-](?:[Ii][Dd](?:s|\\(s\\))?|number|no\\.))"
    "(?: is| was| are| were)?[\\s=:#'\"`(]+" JOB "(?:\\(\\d+\\))?"
    "|\\*\\*\\* (?:JOB|STEP)\\s+" JOB "|\\b[Jj]ob\\s+<" JOB
    ">|\\b(?:batch job|[Jj]ob allocation|[Jj]ob step|Batch JobId=)\\s+" JOB
    "|(?:launch for|[Ss]tep|STEP)\\s+(\\d+(?:[_+]\\d+)?)\\.(?:\\d+\\b(?<=\\d{3}\\.\\d)|\\d+(?= "
    "(?:failed|ON|exceeded|cgroup|aborted))|batch|extern)"
    "|(?:\\d\\] \\[|slurmstepd: "
    "\\[)(\\d+)\\.(?:\\d{1,4}|batch|extern|interactive)\\](?<!\\d{10}\\])(?<![^\\d]\\d\\.\\d\\])"
    "|(?:run|alloc|batch|slurm\\w*d|error|pbs_\\w+|LOG_\\w+):.{0,80}?\\b[Jj]ob '?" JOB "|\\[job " JOB
    "\\]|for job '?" JOB "|/job_scripts/(\\d+)|/job0*(\\d+)/slurm_script|/job[_.](\\d+)\\b|/mom_priv/jobs/"
    "(\\d+(?:-\\d+|\\[\\d+\\])?)\\.|\\.lsbatch/\\d+\\.(\\d+)"
    "|/aux/(\\d+(?:\\[\\d+\\])?)\\.|/pbs(?:tmp)?\\.(\\d+(?:\\[\\d+\\])?)\\.|/(?:scratch|tmp|local|jobfs)/"
    "(\\d{5,})\\.[a-z][a-z\\d-]{3}"
    "|\\bslurm-(\\d+(?:_\\d+)?)\\.(?:out|err)|\\w\\.[oe](\\d{3,})\\b|;Job;" JOB "|/\\d{4} [\\d:]{8};[A-Z];" JOB
    "|(?<![\\w./"
    ":-])(?=\\d{3,}(?:\\[\\d*\\])?\\.(?!(?:out|err|log|txt|sh|py|dat|csv|tmp|json|xml|gz|so|nc|h5|pt|[a-z]{1,2}\\d?"
    "|[Ee][+-]?\\d*)\\b)[a-z])" JOB "|(?<![\\w./:-])(\\d+(?:\\[\\d+\\])?): No matching job)"};

static struct regex job_in_prose = {
    .source =
        "(?m)(?|(?:Finished job \\d+\\.|Job \\d+ has been submitted with|Submitted (?:group )?job \\d+ "
        "with)(*SKIP)(*FAIL)"
        "|\\b(?:[Jj]obs?|JOB|[Aa]rray|(?:[Tt]he|[Ii]ts) (?:id|ID) (?:is|was))[\\s:#'\"`(]+" LONG_JOB UNITS
        "|\\b(?:scancel|qdel|bkill|checkjob|tracejob|seff|bjobs|bhist|bacct|bpeek|qstat|qrls|qhold|qalter|sstat|"
        "scontrol (?:show (?:-d+ )?jobs?|hold|release|requeue)|releasehold|showstart|canceljob)(?: +-[a-zA-Z]+)*[ "
        "=]+" JOB "|\\b(?:sacct|squeue|sprio|sstat)\\b.{0,120}? (?:-j ?|--jobs?[= ])" JOB
        "|\\b[Ss]ubmitted(?: as)?[ (:]+(?=\\d{5})" JOB UNITS "|(?<![\\w./:-])(\\d{5,}(?:\\[\\d+\\]|_\\d{1,5}(?=:? )))"
        "|\\bafter(?:ok|any|notok)(?:array)?:" JOB "|^[\\s`]*" JOB
        " +\\S+ +(?:Idle|Deferred|Running|[A-Z][a-z]+Hold) +\\d+ "
        /* rows of squeue, bjobs, qstat and sacct without their header */
        "|^[\\s`|\"]*" JOB " +(?:\\S+ +){2,3}(?:PD|R|CG|CF|S|PENDING|RUNNING|CONFIGUR\\w*|COMPLETI\\w*) +[\\d:-]+ "
        "|^[\\s`]*" JOB " +\\S+ +(?:PEND|RUN|DONE|EXIT|UNKWN|ZOMBI|[PSU]SUSP) "
        "|^[\\s`]*" JOB "[^\\n:]{0,100}?[ |](?:COMPLETED|FAILED|TIMEOUT|CANCELLED|OUT_OF_ME|NODE_FAIL|PREEMPTED))"};

/* What goes on a list that an id began: "jobs 101, 102 and 105". */
static struct regex next_job = {.source = "\\G(?:, ?| and |, and | or )" LONG_JOB UNITS};

static struct regex node_in_message = {
    .source =
        "(?m)(?|(?:(?:JOB|STEP)\\s+\\S+|TERMINATED)\\s+ON\\s+" HOST "|\\] from " HOST " to:|(?<=to:) " HOST
        " error polling|\\bmlx5: " HOST ": "
        "|error:\\s+" HOSTS ":\\s+tasks?\\s|\\bslurm(?:step)?d-" HOST ":"
        "|\\[(?:mpiexec|mpirun|proxy:[\\d:]+|bstrap:[\\d:]+)@" HOST "\\]"
        "|(?<!s! )\\[" HOST ":(?:\\d{3,}(?::\\d+)*|mpi_rank_\\d+|mpispawn_\\d+)\\]|\\[" HOST "\\]\\[\\[\\d|\\] \\[" HOST
        "\\] - Abort"
        "|(?<![\\w./-])" HOST ":\\d+:\\d+ \\[\\d+\\] |(?<![\\w./-])" HOST
        "(?::rank\\d+)?(?:\\.\\d{3,} ?(?:PSM|hfi|ipath|Driver|Received)|: rank \\d+ (?:exited|died))"
        "|(?:Local host(?:name)?|Remote host|Peer host(?:name)?|[Hh]ostname|\\bHost|^\\s*Node|^\\s*host|\\bpeer):?[ "
        "\\t]*:\\s+" HOST "(?=\\s*$|\\s+[A-Z(-])"
        "|\"(?:host|node)_?(?:name)?\": \"" NUMBERED HOST "|Node(?:Host)?Name " NUMBERED HOST "|RUNNING AT\\s+" HOST
        "|\\d\\] \\[(c\\d+-\\d+c\\ds\\d+n\\d)\\]|Permanently added '" NUMBERED HOST "|unable to connect from\\s+\"" HOST
        "|\" to\\s+\"" HOST "|remote peer " HOST "<"
        "|(?:syslogd|LSF System <[\\w.-]+)@" HOST "|, Host: " HOST ","
        "|\\b[Nn]ode " HOST
        " (?:state set|reason set|not responding|now responding|has low|appears to|unexpectedly|returned to)"
        "|(?:\\bPID\\s+\\d+|\\],\\d+\\])\\s+on\\s+node\\s+" HOST "|\\b(?:failed|failure) on node\\s+'?" HOST
        "(?=[:']|\\s*$)"
        "|\\b(?:NodeName|[Nn]odename|[Nn]ode|(?<!Exc)NodeList|[Nn]odes|BatchHost|nodelist|SLURM_(?:JOB_)?NODELIST|"
        "SLURMD_NODENAME)"
        "=" HOSTS
        "|\\b(?:[Nn]odes?|[Hh]osts?|MOM|vnode|address for)(?:\\(s\\))?(?:[ :]+|[\\s:]+(?=[a-z]))['\"`(<]?" NUMBERED
            HOSTS "|AFFINITY: \\[" HOST "\\]|;Node;" HOST "|\\bNode \\d+ \\(" HOST
        "\\)|\\[NID \\d+\\] .{0,30}?(nid\\d+)"
        "|^\\W?(?:[A-Z][a-z]{2} [ \\d]?\\d [\\d:]{8}|\\d{4}-\\d\\d-\\d\\dT[\\d:.+-]+) " HOST
        " (?:kernel|slurmd|slurmstepd|pbs_mom|sbatchd|nhc|munged|mmfs|mcelog|systemd|smartd|nvidia\\S*?)[:\\[])"};

static struct regex node_in_prose = {
    .source =
        "(?m)(?|(?<![\\w./"
        "@=<-])([a-z][a-z\\d-]*\\[(?:\\d+-\\d|\\d\\d+,\\d\\d|0\\d)[\\d,-]*\\](?:,[a-z][a-z-]*(?:\\d+|\\[[\\d,-]+"
        "\\]))*)(?![\\w(\\[])"
        "|(?<![\\w./@=-])([a-z][\\w-]*-(?:dy|st)-[\\w-]+-\\d+)(?![\\w-])" /* ParallelCluster's names */
        "|\\b[Nn]ode(?:s|\\(s\\))? [a-z ]{1,40}: *" NUMBERED HOSTS "|(?<![\\w./@=-])(?<!partition |queue |-p )(" USUAL
        ")(?! (?i:partition|queue|account|qos)|[\\w/=\\[-]|\\.(?:out|err|log|sh|txt)\\b)"
        "|\\b(?:[Oo]n|[Ff]rom) [`'\"]?(?=[a-z][a-z\\d-]*?(?:\\d\\d|-\\d))" HOST "(?![/=(]|[.:]\\d)"
        "|(?<![\\w./@=-])(?=[a-z][a-z-]*\\d)" HOST
        " (?:(?:is|was|went|got|has been|keeps) (?:\\w+ )?)?(?:drained|draining|down|offline|rebooted|unreachable)\\b"
        "|\\b(?:ssh|pbsnodes|checknode|bhosts|ping|scontrol show node|srun .{0,60}?-w|sbatch .{0,60}?-w)(?: "
        "+-[a-z]+)* +" NUMBERED HOSTS "(?!@)"
        "|^[\\s`]*\\d\\S* +(?:\\S+ +){2,3}(?:R|CG|CF|RUNNING|CONFIGUR\\w*|COMPLETI\\w*) +[\\d:-]+ +(?:[\\d:-]+ +)?\\d+ "
        "+" HOSTS "|^[\\s`]*\\S+ +up +\\S+ +\\d+ +[a-z]+[*~#$@]? +" HOSTS "|^[\\s`]*" HOST
        " +1 +\\S+ +(?:idle|drain|down|alloc|mix|inval|comp|unk)\\w*[*~#$@]?(?: |$)|(?:--?hosts? |mpirun .{0,60}?-H "
        "|-l ?host=)" HOSTS "|[A-Z][a-z]{2} [ \\d]?\\d \\d\\d:\\d\\d:\\d\\d (?=[a-z][a-z-]*\\d)" HOST
        " [a-z][\\w.-]*(?:\\[\\d+\\])?: "
        "|^.{1,60} \\w+(?:\\(\\d+\\))? +\\d{4}-\\d\\d-\\d\\dT[\\d:]{8} +" HOSTS "\\s*$"
        "|^[\\s`]*" NUMBERED HOST " +(?:down|offline|state-unknown|unavail|unreach|closed_\\w+)(?:[, ]|$))"};

/* Lists in the schedulers' own notations, whose words are hosts: n1/0+n2/0, (n1:ncpus=2), <4*n1> <n2>, [n1:2][n2:2]. */
static struct regex allocation = {.source =
                                      "(?|(?:Exec host:|exec_host ?=|exec_vnode ?=|Task Distribution:)[ \\t]*(\\S+)"
                                      "|(?:[Ss]tarted|[Dd]ispatched|executed)[^<;\\n]{0,40}((?:<[^<>\\s]+>\\s*)+)"
                                      "|Allocated Nodes:\\s*((?:\\[[\\w.-]+:\\d+\\]\\s*)+))"};
static struct regex allocated_host = {.source = "(?<![\\w.:=/-])" HOST "(?!=)"};

static struct regex server = {
    .source =
        "(?m)(?|[Ss]ubmitted from host <" HOST "|request of [\\w.-]+@" HOST "|connection to (?:host:)?" HOST ":68\\d\\d"
        "|(?:SlurmctldHost|ControlMachine|DbdHost|AccountingStorageHost|AllocNode:Sid|PBS_O_HOST|PBS_SERVER)=" HOST
        "|server host '" HOST "|(?:nfs: |connect to )server " HOST
        " (?:not resp|\\(errno|OK)|Slurmctld\\(\\w+\\) at " HOST "|[\\d:]{8} " HOST
        " (?:slurmctld|slurmdbd|PBS_Server|pbs_server)[:\\[])"};

static bool is_compute_name(struct str name)
{
    static struct regex other = {
        .source = "(?i)^(?:localhost|null|none|unknown|n/"
                  "a|all|xxx+|gpu0000\\d*|x\\d\\d?|rank_?\\d+|mlx\\d.*|hfi\\d.*|(?:eth|ib|eno|ens|cuda|tcp|o2ib|gpu|"
                  "cpu|x86_|ipv|v|sha|utf-?|python|ln)\\d|x86_64|arm64|[avhl]100|h200|[alk][48]0s?|mi\\d{3}x?|\\d.*|(?:"
                  "mds|oss|nfs|fe|ctl)-?\\d*|s?bin)$"
                  "|^(?:centos|rhel|rocky|alma|ubuntu|debian|sles|fedora|el|win|windows|cuda|gcc|intel|openmpi|mpich|"
                  "python|slurm|"
                  "lsf|pbs|torque|power|aarch|ppc|float|int|hg|grch|mm|chr|rtx|gtx|gfx|sm)[_-]?\\d+(?:le)?$"
                  "|login|^head|headnode|master|mgmt|mgt|submit|sched|front(?!ier|era)|^admin|ctld|control|^gateway|^"
                  "bastion|^"
                  "slurm(?:db)?$"};
    return name.n > 1 && name.n < HOST_NAME_LIMIT && is_alnum(name.p[name.n - 1]) && !regex_find(&other, name, 0, NULL);
}

static struct str safe_copy(struct triage *triage, struct str text)
{
    struct buf safe = {0};
    excerpt_add(&safe, text, NULL);
    text = str_copy(&triage->arena, buf_str(&safe));
    buf_release(&safe);
    return text;
}

bool ids_spent(struct triage *triage, size_t names)
{
    triage->names_tried += names;
    return triage->names_tried > EFFORT_LIMIT;
}

struct triage_node *ids_node(struct triage *triage, struct str name)
{
    char key[HOST_NAME_LIMIT];
    name = host_short(name);
    if (ids_spent(triage, 1) || !is_compute_name(name))
        return NULL;
    for (size_t i = 0; i < name.n; i++) /* prose has GPU002 for gpu002 */
        key[i] = to_lower(name.p[i]);
    if (triage->nodes.n >= NODE_LIMIT && names_find(&triage->node_names, (struct str){key, name.n}) == NAMES_NONE)
        return NULL;
    struct triage_node *node = NAMES_SLOT(&triage->node_names, triage->nodes, ((struct str){key, name.n}));
    if (!node->name.n || (!str_eq(node->name, name) && !memcmp(key, name.p, name.n)))
        node->name = safe_copy(triage, name);
    return node;
}

struct marking {
    struct triage *triage;
    bool unavailable, allocated;
};

static bool mark_node(void *context, struct str name)
{
    const struct marking *marking = context;
    struct triage_node *node = ids_node(marking->triage, name);
    if (node)
        node->unavailable |= marking->unavailable, node->allocated |= marking->allocated;
    return !ids_spent(marking->triage, 0);
}

static void mark_nodes(struct marking marking, struct str hostlist)
{
    if (hostlist.n && !ids_spent(marking.triage, 0))
        hostlist_each(hostlist, mark_node, &marking);
}

void ids_add_nodes(struct triage *triage, struct str hostlist)
{
    mark_nodes((struct marking){.triage = triage}, hostlist);
}

void ids_add_allocated(struct triage *triage, struct str hostlist)
{
    mark_nodes((struct marking){.triage = triage, .allocated = true}, hostlist);
}

struct triage_job *ids_job(struct triage *triage, struct job_id id, struct str server_name)
{
    int64_t key[] = {id.number, id.form == JOB_PLAIN ? -1 : id.task};
    if (!id.number || triage->jobs.n >= JOB_LIMIT)
        return NULL;
    struct triage_job *job = NAMES_SLOT(&triage->job_names, triage->jobs, ((struct str){(char *)key, sizeof key}));
    if (!job->text.n || (server_name.n && !str_has(job->text, "."))) {
        struct buf text = {0};
        job_id_format(&text, id, server_name);
        job->id = id, job->text = safe_copy(triage, buf_str(&text));
        buf_release(&text);
    }
    if (server_name.n)
        names_add(&triage->servers, host_short(server_name));
    return job;
}

struct tasks {
    struct job_id at[TASKS_SPELT_OUT];
    size_t n;
};

static void add_task(void *context, struct job_id job)
{
    struct tasks *tasks = context;
    if (tasks->n++ < TASKS_SPELT_OUT)
        tasks->at[tasks->n - 1] = job;
}

void ids_add_job(struct triage *triage, struct str text)
{
    static struct regex no_server = {.source = "^(?:ba?t?c?h?|ext?e?r?n?|interactive|\\d+|out|err|log)$"};
    static struct regex spool_ending = {.source = "\\.(?:OU|ER|SC|JB)$"};
    struct job_id id;
    struct str suffix = {0};
    struct found found;
    struct tasks tasks = {0};
    if (regex_find(&spool_ending, text, 0, &found))
        text.n -= found.group[0].n;
    if (job_id_parse(text, &id, &suffix)) {
        ids_job(triage, id, regex_find(&no_server, suffix, 0, NULL) ? STR("") : suffix);
    } else if (text.n && !ids_spent(triage, 0) && slurm_each_job(&text, add_task, &tasks) && tasks.n) {
        ids_spent(triage, tasks.n);
        if (tasks.n > TASKS_SPELT_OUT)
            tasks.at[0] = (struct job_id){.number = tasks.at[0].number}, tasks.n = 1;
        for (size_t i = 0; i < tasks.n; i++)
            ids_job(triage, tasks.at[i], STR(""));
    }
}

void ids_add_exit(struct triage *triage, int64_t code, int64_t signal)
{
    VEC_EACH (known, triage->exits)
        if (known->code == code && known->signal == signal)
            return;
    if ((code || signal) && triage->exits.n < EXIT_LIMIT)
        *VEC_ADD(triage->exits) = (struct triage_exit){code, signal};
}

static void find_jobs(struct triage *triage, struct regex *regex, struct str text)
{
    struct found found;
    for (size_t at = 0; regex_next(regex, text, &at, &found);) {
        do
            ids_add_job(triage, found.group[1]);
        while (regex_next(&next_job, text, &at, &found));
    }
}

static void find_nodes(struct triage *triage, struct regex *regex, struct str text)
{
    static struct regex next_node = {.source = "\\G(?:, | and |, and | or )([a-z][a-z-]*\\d[\\w-]*)(?![\\w.:=]\\w)"};
    struct found found;
    for (size_t at = 0; regex_next(regex, text, &at, &found);) {
        struct str first = found.group[1];
        ids_add_nodes(triage, first);
        for (size_t next = at; regex_next(&next_node, text, &next, &found) && found.group[1].p[0] == first.p[0];)
            ids_add_nodes(triage, found.group[1]);
    }
}

static void find_exits(struct triage *triage, struct str text)
{
    static struct regex ending = {
        .source =
            "(?i)\\b(?:exit[ _]?(?:code|status)|exited with(?: code| status)?|non-zero status)(?: is| was| of)?"
            "[ =:(`]+(-?\\d{1,3})(?::(\\d{1,3}))?\\b|\\b(?:on|by|from|with) signal(?: termination)?:? ()(\\d\\d?)\\b"};
    struct found found;
    for (size_t at = 0; regex_next(&ending, text, &at, &found);)
        ids_add_exit(triage, str_number(found.group[1], 0),
                     str_number(found.group[2].n ? found.group[2] : found.group[4], 0));
}

void ids_in_messages(struct triage *triage, struct str text)
{
    find_jobs(triage, &job_in_message, text);
    find_nodes(triage, &node_in_message, text);
    find_exits(triage, text);
}

/* "scontrol show node gpu1 | grep Reason" gives a reason without its node. */
static void find_drain_reasons(struct triage *triage, struct str text)
{
    static struct regex reason = {.source = "(?i:show +node)[ =]+" HOST "[^\\n]*\\n(?:\\s*State=(\\S+).*\\n)?"
                                            "\\s*Reason=(.{1,200}?) \\[[\\w.-]+@([\\dT:-]+)\\]"};
    struct found found;
    for (size_t at = 0; regex_next(&reason, text, &at, &found);) {
        struct triage_node *node = ids_node(triage, found.group[1]);
        if (!node)
            continue;
        node->state = found.group[2].n ? slurm_node_state(found.group[2]) : NODE_DRAINED;
        node->reason = safe_copy(triage, found.group[3]);
        clock_eat(&(struct clock){0}, &found.group[4], &node->since);
    }
}

/* A name with each number as one 0: r0n0 for r12n04. */
static struct str shape_of(struct buf *shape, struct str name)
{
    shape->n = 0;
    for (size_t i = 0; i < name.n; i++)
        if (!is_digit(name.p[i]))
            buf_add_char(shape, name.p[i]);
        else if (!i || !is_digit(name.p[i - 1]))
            buf_add_char(shape, '0');
    return buf_str(shape);
}

/* A word that differs from a node's name only in its numbers is a node too. */
static void find_siblings(struct triage *triage, struct str text)
{
    static struct regex word = {.source = "(?<![\\w./-])(?=[a-z][a-z-]*\\d)([\\w-]++)(?![/=(\\[])"};
    struct names shapes = {0};
    struct buf shape = {0};
    struct found found;
    VEC_EACH (node, triage->nodes)
        names_add(&shapes, shape_of(&shape, node->name));
    for (size_t at = 0; triage->nodes.n && regex_next(&word, text, &at, &found);)
        if (names_find(&shapes, shape_of(&shape, found.group[1])) != NAMES_NONE)
            ids_node(triage, found.group[1]);
    buf_release(&shape);
    names_release(&shapes);
}

/* A long number that differs from the first job's only in its last four digits is a job too. */
static void find_neighbours(struct triage *triage, struct str text)
{
    enum { NEAR = 10000 };
    static struct regex number = {.source = "(?<![^\\s(,])([1-9]\\d{5,9})(?=[,.:)]?(?:\\s|$))"};
    struct found found;
    for (size_t at = 0; triage->jobs.n && regex_next(&number, text, &at, &found);)
        if (str_number(found.group[1], 0) / NEAR == triage->jobs.at->id.number / NEAR)
            ids_add_job(triage, found.group[1]);
}

/* "jobs 81204-81206" are three. Of a long range, only the ends are taken. */
static void find_job_ranges(struct triage *triage, struct str text)
{
    static struct regex range = {
        .source = "(?i)\\bjobs?(?: ?ids?| numbers)?(?: are| were)?[\\s:#(]+(\\d{4,12})(?: ?- ?| to | through )"
                  "(\\d{4,12})\\b(?!-\\d)" UNITS};
    struct found found;
    for (size_t at = 0; regex_next(&range, text, &at, &found);) {
        int64_t first = str_number(found.group[1], 0), last = str_number(found.group[2], 0);
        int64_t step = last - first < TASKS_SPELT_OUT ? 1 : last - first;
        for (int64_t number = first; first < last && number <= last; number += step)
            ids_job(triage, (struct job_id){.number = number}, STR(""));
    }
}

void ids_in_ticket(struct triage *triage, struct str clean, struct str prompt_hosts)
{
    static struct regex unavailable = {.source = "UnavailableNodes: ?" HOSTS};
    static struct regex usual = {.source = "^(?:" USUAL "|[cng]\\d+|[a-z]{1,6}-?\\d{3,5}|[a-z]{1,3}\\d+-?[a-z]?\\d\\d+|"
                                           "[\\w-]*(?:node|compute|worker)[\\w-]*\\d)(?:\\.|$)"};
    struct found found, host;
    find_job_ranges(triage, clean);
    for (size_t at = 0; regex_next(&unavailable, clean, &at, &found);)
        mark_nodes((struct marking){.triage = triage, .unavailable = true}, found.group[1]);
    for (size_t at = 0; regex_next(&allocation, clean, &at, &found);)
        for (size_t inner = 0; regex_next(&allocated_host, found.group[1], &inner, &host);)
            ids_add_allocated(triage, host.group[1]);
    for (size_t at = 0; regex_next(&server, clean, &at, &found);)
        names_add(&triage->servers, host_short(found.group[1]));
    ids_in_messages(triage, clean);
    find_jobs(triage, &job_in_prose, clean);
    find_nodes(triage, &node_in_prose, clean);
    find_drain_reasons(triage, clean);
    while (prompt_hosts.n) {
        struct str name = str_line(&prompt_hosts);
        if (regex_find(&usual, name, 0, NULL))
            ids_add_nodes(triage, name);
    }
    find_siblings(triage, clean);
    find_neighbours(triage, clean);
}

static bool has_part(const struct triage *triage, int64_t number)
{
    VEC_EACH (job, triage->jobs)
        if (job->id.number == number && job->id.form != JOB_PLAIN)
            return true;
    return false;
}

/* Whether this is n1-ib, say, in a text that also names n1. */
static bool is_interface(const struct triage *triage, struct str name)
{
    static struct regex suffix = {.source = "-(?:ib|eth|opa|hsn|ipoib|bmc)\\d?$"};
    struct found found;
    return regex_find(&suffix, name, 0, &found) &&
           names_find(&triage->node_names, str_head(name, name.n - found.group[0].n)) != NAMES_NONE;
}

void ids_finish(struct triage *triage)
{
    size_t kept = 0;
    VEC_EACH (node, triage->nodes)
        if (!is_interface(triage, node->name) &&
            (node->allocated || node->state || names_find(&triage->servers, node->name) == NAMES_NONE))
            triage->nodes.at[kept++] = *node;
    triage->nodes.n = kept;
    kept = 0;
    VEC_EACH (job, triage->jobs) /* an array's number says nothing that its task's does not */
        if (job->id.form != JOB_PLAIN || !has_part(triage, job->id.number))
            triage->jobs.at[kept++] = *job;
    triage->jobs.n = kept;
}
