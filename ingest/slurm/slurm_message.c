/* slurm_message.c - what the messages of all of Slurm's daemons share: job ids, tags, and the way to the rules. */
#include "ingest/echo.h"
#include "ingest/slurm/message.h"
#include "patterns/regex.h"

const char *const slurm_daemon_names[3] = {"slurmctld", "slurmd", "slurmdbd"};

bool slurm_job_at(struct str text, struct mention *m)
{
    if (!str_eat(&text, "JobId=") && !str_eat(&text, "JobID=") && !str_eat(&text, "job ") && !str_eat(&text, "job_id "))
        return false;
    m->ids = text;
    m->raw = 0;
    struct str rest = text; /* so that `text` stays in registers */
    if (!job_id_eat(&rest, &m->job))
        return false;
    text = str_from(text, text.n - rest.n);
    if (!str_eat(&text, " ")) {
        if (str_eat(&text, "_["))
            str_cut(&text, ']');
        str_eat(&text, "_*");
        if (str_eat(&text, "(") && str_eat_number(&text, &m->raw))
            str_eat(&text, ")");
        str_eat(&text, " ");
    }
    while (str_starts(text, "SLUID=") || str_starts(text, "State=0x") || str_starts(text, "NodeCnt="))
        str_cut(&text, ' ');
    m->after = text;
    return true;
}

struct job_id slurm_job_before(struct str text, struct str echo)
{
    static struct regex older = {
        .source = "(?:\\b(?:[Jj]ob(?:_id| [Ii][Dd]|id|ID)?[ =]|JOB |STEP |StepId=)|\\b[Ss]tep (?=\\d+\\.\\w))(\\d)"};
    struct job_id job = {0};
    struct found found;
    if (echo.p)
        text.n = (size_t)(echo.p - text.p);
    if (str_seek(&text, "JobId="))
        job_id_eat(&text, &job);
    else if (regex_find(&older, text, 0, &found))
        job_id_eat(&(struct str){found.group[1].p, (size_t)(text.p + text.n - found.group[1].p)}, &job);
    return job;
}

bool slurm_eat_tag(struct str *text)
{
    size_t n = 0;
    while (n < text->n && (is_alnum(text->p[n]) || text->p[n] == '_' || text->p[n] == '/' || text->p[n] == '.'))
        n++;
    struct str rest = str_from(*text, n);
    if (!n || str_ends(str_head(*text, n), "lua") || !str_eat(&rest, ": "))
        return false;
    *text = rest;
    return true;
}

bool slurm_is_error(struct str text)
{
    return str_starts(text, "error: ") || str_starts(text, "fatal: ");
}

void slurm_evidence(struct reader *r, const struct fact *about, struct str text, struct str echo)
{
    evidence_around_echo(r, about, text, echo, slurm_is_error(text));
}

bool slurm_message(struct reader *r, struct str text, enum slurm_daemon daemon, int64_t time, struct str node)
{
    if (daemon == SLURMCTLD)
        return slurmctld_message(r, text, time);
    if (daemon == SLURMD)
        return slurmd_message(r, text, time, node);
    if (!str_starts(text, "debug"))
        slurm_evidence(r, &(struct fact){.time = time}, text, (struct str){0});
    return false;
}

bool slurm_read_syslog(struct reader *r, struct str program, struct str host, int64_t time, struct str text)
{
    if (!str_starts(program, "slurm"))
        return false;
    int named = name_index(slurm_daemon_names, ARRAY_LEN(slurm_daemon_names), program);
    enum slurm_daemon daemon = named < 0 ? SLURMD : (enum slurm_daemon)named;
    r->source = slurm_daemon_names[daemon];

    /* A daemon in the foreground repeats its name or its stamp. */
    struct str rest = text;
    if (str_starts(rest, "slurm") && str_eq(str_cut(&rest, ':'), program))
        text = str_trim(rest);
    struct clock clock = r->clock;
    int64_t stamp;
    rest = text;
    if (str_eat(&rest, "[") && clock_eat(&clock, &rest, &stamp) && str_eat(&rest, "] "))
        text = rest;

    struct str node = daemon == SLURMD ? host : STR("");
    reader_heard(r, node, time);
    slurm_message(r, text, daemon, time, node);
    return true;
}
