/* lsb_fields.c - the fields that several types of record have. */
#include "ingest/lsf/lsb.h"

struct str lsb_host_list(struct cursor *c, struct hosts *hosts)
{
    hosts_clear(hosts);
    struct str previous = STR("");
    for (int64_t count = number(c); count > 0 && !c->bad; count--) {
        struct str host = string(c);
        if (!str_eq(host, previous))
            hosts_add(hosts, previous = host);
    }
    return buf_str(&hosts->list);
}

struct str lsb_term_of(int64_t exit_info)
{
    static const char *const terms[] = {"",
                                        "TERM_PREEMPT",
                                        "TERM_WINDOW",
                                        "TERM_LOAD",
                                        "TERM_OTHER",
                                        "TERM_RUNLIMIT",
                                        "TERM_DEADLINE",
                                        "TERM_PROCESSLIMIT",
                                        "TERM_FORCE_OWNER",
                                        "TERM_FORCE_ADMIN",
                                        "TERM_REQUEUE_OWNER",
                                        "TERM_REQUEUE_ADMIN",
                                        "TERM_CPULIMIT",
                                        "TERM_CHKPNT",
                                        "TERM_OWNER",
                                        "TERM_ADMIN",
                                        "TERM_MEMLIMIT",
                                        "TERM_EXTERNAL_SIGNAL",
                                        "TERM_RMS",
                                        "TERM_ZOMBIE",
                                        "TERM_SWAP",
                                        "TERM_THREADLIMIT",
                                        "TERM_SLURM",
                                        "TERM_BUCKET_KILL",
                                        "TERM_CTRL_PID",
                                        "TERM_CWD_NOTEXIST",
                                        "TERM_REMOVE_HUNG_JOB",
                                        "TERM_ORPHAN_SYSTEM",
                                        "TERM_PRE_EXEC_FAIL",
                                        "TERM_DATA",
                                        "TERM_MC_RECALL",
                                        "TERM_RC_RECLAIM",
                                        "TERM_CSM_ALLOC",
                                        "TERM_KUBE",
                                        "TERM_RC"};
    return str_of((uint64_t)exit_info < ARRAY_LEN(terms) ? terms[exit_info] : "");
}

enum job_state lsb_end_state(int64_t status)
{
    if (status <= 0 || !(status & (EXITED | DONE)))
        return JOB_UNKNOWN;
    return status & EXITED ? JOB_FAILED : JOB_COMPLETED;
}

struct str lsb_unquoted(struct buf *out, struct str text)
{
    if (!text.n || !memchr(text.p, '"', text.n))
        return text;
    out->n = 0;
    for (size_t i = 0; i < text.n; i += 1 + (text.p[i] == '"'))
        buf_add_char(out, text.p[i]);
    return buf_str(out);
}

/* Fills in %J, and %I unless the fact is about a whole array. */
static struct str output_path(struct buf *out, struct str path, const struct fact *fact)
{
    if (str_is(path, "/dev/null"))
        return (struct str){0};
    if (!path.n || !memchr(path.p, '%', path.n))
        return path;
    for (out->n = 0; path.n;) {
        if (str_eat(&path, "%J")) {
            buf_add_number(out, (uint64_t)fact->job.number, 0);
        } else if (fact->kind != FACT_ARRAY && str_eat(&path, "%I")) {
            buf_add_number(out, (uint64_t)fact->job.task, 0);
        } else {
            buf_add_char(out, path.p[0]);
            path = str_from(path, 1);
        }
    }
    return buf_str(out);
}

/* LSF leaves the home folder off a working folder that is inside it; only JOB_NEW says where home is. */
void lsb_complete_details(struct lsb *lsb, struct fact *fact, struct str home)
{
    fact->name = lsb_unquoted(&lsb->name, fact->name);
    fact->stdout_path = output_path(&lsb->stdout_path, fact->stdout_path, fact);
    fact->stderr_path = output_path(&lsb->stderr_path, fact->stderr_path, fact);
    fact->dependency = lsf_dependency(&lsb->dependency, fact->dependency);
    fact->script = lsf_script(fact->script);
    if (str_starts(fact->workdir, "/"))
        return;
    lsb->workdir.n = 0;
    buf_add(&lsb->workdir, home.n ? home : STR("~"));
    if (fact->workdir.n)
        buf_add_char(&lsb->workdir, '/');
    buf_add(&lsb->workdir, fact->workdir);
    fact->workdir = buf_str(&lsb->workdir);
}
