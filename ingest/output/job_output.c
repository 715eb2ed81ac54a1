/* job_output.c - whatever a job printed. Only lines that hold a rule's literal or a mark are looked at.
 *
 * Whose a line is: the job that the caller or a scheduler's default file name gives. Failing that, a file may hold many
 * jobs, so lines belong to the next job that the text names, or to the LSF report that they stand above or below.
 * Failing that too, a number in the file's name is a guess. */
#include "ingest/formats.h"
#include "ingest/output/findings.h"
#include "ingest/output/report.h"
#include "ingest/paths.h"
#include "patterns/regex.h"

extern const struct report_reader lsf_report;
enum { TAIL = 2048 };

struct output {
    struct job_id named;   /* by the caller or the file's name */
    struct job_id current; /* by the text */
    struct findings owned; /* by `current` */
    struct findings open;  /* since it was last named */
    bool below_report;     /* `current` is a report's, and its output follows */
    bool any_report;
    int64_t time; /* the end that its report gives */
    int64_t stream;
    struct buf tail; /* the last lines of earlier blocks */

    bool in_report;
    struct job_report report;
    struct job_id last_reported;
    struct buf stderr_path; /* of that report */
};

static void begin(struct reader *r, struct str head)
{
    struct output *o = r->state;
    o->named = r->origin->job;
    if (!o->named.number && !path_job(r->origin->path, &o->named))
        o->named = (struct job_id){0};
    uint64_t hash = str_hash(str_head(str_line(&head), 64), str_hash(str_basename(r->origin->path), 0));
    o->stream = (int64_t)(hash >> 37) + 1;
}

static struct fact untrusted(const struct reader *r, struct job_id job, int64_t time)
{
    return (struct fact){.job = job,
                         .time = time ? time : r->origin->mtime,
                         .flags = FACT_UNTRUSTED | FACT_UNDATED,
                         .owner = r->origin->owner,
                         .owner_name = r->origin->owner_name};
}

/* Hands over the owned lines as those of a stretch that ends at `end`. */
static void emit_stretch(struct reader *r, struct output *o, struct job_id job, int64_t flags, int64_t end)
{
    struct fact fact = untrusted(r, job, o->time);
    fact.flags |= flags;
    fact.stream = o->stream + o->time / SECOND % 1000003; /* each run in a file is an output of its own */
    fact.size = end;
    findings_emit(&o->owned, r, &fact, end);
    fact.kind = FACT_OUTPUT;
    reader_emit(r, &fact);
}

/* The text before `at`, a place in `block`, as far back as mining looks. */
static struct str tail_before(struct output *o, struct str block, const char *at)
{
    struct str text = str_head(block, (size_t)(at - block.p));
    if (text.n >= TAIL)
        o->tail.n = 0;
    buf_add(&o->tail, str_from(text, text.n - MIN(text.n, (size_t)TAIL)));
    struct str tail = buf_str(&o->tail);
    return str_from(tail, tail.n - MIN(tail.n, (size_t)TAIL));
}

static void mine_tail(struct reader *r, struct output *o, struct str tail, int64_t end)
{
    if (tail.n == TAIL)
        str_line(&tail); /* half a line would give another template */
    findings_mine(&o->open, r->matcher, tail, end);
}

static void end_stretch(struct reader *r, struct output *o, int64_t end)
{
    if (o->current.number)
        emit_stretch(r, o, o->current, 0, end);
    findings_release(&o->owned);
    o->current = (struct job_id){0};
    o->below_report = false;
    o->time = 0;
}

static void end_report(struct reader *r, struct output *o, enum report_step how, int64_t at)
{
    struct fact *record = &o->report.record;
    o->in_report = false;
    o->any_report = true;
    o->last_reported = record->job;
    o->stderr_path.n = o->tail.n = 0;
    if (how == REPORT_OUTPUT_ABOVE)
        findings_move(&o->owned, &o->open);
    else
        findings_release(&o->owned);
    findings_release(&o->open);
    o->current = record->job;
    if (record->job.number) {
        record->kind = FACT_RECORD;
        record->scheduler = SCHEDULER_LSF;
        record->time = o->time = fact_latest(record);
        record->flags |= FACT_UNTRUSTED;
        record->owner = r->origin->owner, record->owner_name = r->origin->owner_name;
        if (record->owner) /* a user's file speaks for that user alone */
            record->uid = record->owner, record->user = record->owner_name;
        reader_emit(r, record);
        struct fact about = untrusted(r, record->job, o->time);
        if (o->report.outcome.n)
            reader_evidence(r, &about, o->report.outcome, false);
    }
    if (how == REPORT_OUTPUT_FOLLOWS)
        o->below_report = true;
    else
        end_stretch(r, o, at);
    arena_release(&o->report.strings);
    hosts_release(&o->report.nodes);
    o->report = (struct job_report){0};
}

static void start_report(struct reader *r, struct output *o, struct str tail, int64_t at)
{
    mine_tail(r, o, tail, at);
    if (o->below_report) {
        findings_move(&o->owned, &o->open);
        end_stretch(r, o, at);
    }
    o->in_report = true;
}

static bool job_named_in(struct str line, struct job_id *job)
{
    static struct regex mark = {
        .source = "(?|\\*\\*\\* (?:JOB|STEP) (\\d+)| in (?:StepId=|step )(\\d+)\\.|/job(\\d+)/slurm_script: |"
                  "/mom_priv/jobs/(\\d+(?:-\\d+|\\[\\d+\\])?)\\.|/\\.lsbatch/\\d+\\.(\\d+)(?:\\.(\\d+))?)"};
    struct found found;
    if (!regex_find(&mark, line, 0, &found) || !job_id_parse(found.group[1], job, NULL))
        return false;
    int64_t element = str_number(found.group[2], 0);
    if (element > 0 && element <= JOB_TASK_MAX)
        *job = (struct job_id){job->number, (int32_t)element, JOB_ELEMENT};
    return true;
}

static void read_line(struct reader *r, struct output *o, struct str line, bool marked, int64_t at)
{
    struct job_id job;
    struct match match;
    struct str path = line;
    if (marked && o->last_reported.number && str_eat(&path, "Read file <") && str_has(path, "> for stderr")) {
        o->stderr_path.n = 0;
        buf_add(&o->stderr_path, str_cut(&path, '>'));
        return;
    }
    bool names_job = marked && !o->named.number && !o->below_report && job_named_in(line, &job);
    if (names_job && o->current.number && job_id_compare(job, o->current) != 0)
        end_stretch(r, o, at);
    if (matcher_best(r->matcher, line, IN_OUTPUT, &match))
        findings_add(&o->open, line, &match, at);
    if (names_job) {
        o->current = job;
        findings_move(&o->owned, &o->open);
    }
}

static void read_block(struct reader *r, struct str block)
{
    struct output *o = r->state;
    struct str rest = block, line;
    const char *stretch = block.p; /* where the job's own lines begin */
    for (bool marked; rest.n;) {
        if (o->in_report) {
            struct str before = rest;
            enum report_step step = lsf_report.read_line(&o->report, &r->clock, str_line(&rest));
            rest = step == REPORT_BROKE_OFF ? before : rest;
            stretch = rest.p;
            if (step != REPORT_GOES_ON)
                end_report(r, o, step, r->offset + (rest.p - block.p));
        } else if (matcher_next_line(r->matcher, &rest, &line, &marked)) {
            int64_t at = r->offset + (line.p - block.p);
            if (marked && line.p >= stretch && lsf_report.starts(line)) {
                start_report(r, o, tail_before(o, str_from(block, (size_t)(stretch - block.p)), line.p), at);
                rest = str_from(block, (size_t)(line.p - block.p));
            } else {
                read_line(r, o, line, marked, at);
            }
        }
    }
    struct str tail = tail_before(o, str_from(block, (size_t)(stretch - block.p)), block.p + block.n);
    if (tail.n)
        memmove(o->tail.p, tail.p, tail.n);
    o->tail.n = tail.n;
}

static void finish(struct reader *r)
{
    struct output *o = r->state;
    if (o->in_report)
        end_report(r, o, REPORT_OUTPUT_ABOVE, r->offset);
    mine_tail(r, o, buf_str(&o->tail), r->offset);
    findings_move(&o->owned, &o->open);
    struct job_id guesses[PATH_GUESSES];
    if (!o->any_report && o->named.number)
        o->current = o->named;
    for (size_t i = 0, count = o->current.number || o->any_report ? 0 : path_guess_jobs(r->origin->path, guesses);
         i < count; i++)
        emit_stretch(r, o, guesses[i], FACT_GUESSED, r->offset);
    end_stretch(r, o, r->offset);
    /* A file that several jobs append their errors to ends with the last one's. */
    if (o->stderr_path.n && r->follow)
        r->follow(r, buf_str(&o->stderr_path), o->last_reported);
    buf_release(&o->tail);
    buf_release(&o->stderr_path);
}

const struct format format_job_output = {
    .name = "output",
    .traits = FORMAT_SCANS,
    .state_size = sizeof(struct output),
    .begin = begin,
    .block = read_block,
    .finish = finish,
};
