/* job_output.c - whatever a job printed. Only lines that hold a rule's literal or a marker are looked at.
 *
 * Whose a line is: the job that the caller or a scheduler's default file name gives. Failing that, a file may hold many
 * jobs, so lines belong to the next job that the text names, or to the report that they stand above or below.
 * Failing that too, the file's name is all that there is to go by. */
#include "core/hostlist.h"
#include "ingest/formats.h"
#include "ingest/output/output_paths.h"
#include "ingest/output/passage.h"
#include "ingest/output/report.h"
#include "ingest/output/stretch.h"
#include "ingest/paths.h"

enum { TAIL = 2048 };

struct output {
    struct job_id named;    /* by the caller or the file's name */
    struct stretch current; /* of the job that the text names */
    struct findings open;   /* since it was last named */
    int jobs_named;
    bool has_partner; /* its other stream has no marks of its own, so it is this job's too */
    struct message message;

    struct str block;
    const char *start;   /* in the block: of the job's own lines */
    const char *counted; /* in the block: how far the findings know the work that follows them */
    struct buf tail;     /* the last lines of earlier blocks */

    const struct report_reader *reports; /* once one was seen */
    struct job_report report;
    bool in_report;
    bool below_report; /* `current` is a report's, and its output follows */
    struct job_id last_reported;
    struct buf stderr_path; /* of that report */

    /* If no report is on the job that the user gave, the last one is taken to be. So its facts are held back. */
    bool holding;
    struct sink sink;
    VEC(struct fact) held;
    struct arena held_texts;
};

static void begin(struct reader *r, struct str head)
{
    struct output *o = r->state;
    if (r->origin->job.number && r->origin->job.number < JOB_NUMBER_OF_FILES)
        o->named = r->origin->job;
    else if (!path_job(r->origin->path, &o->named))
        o->named = (struct job_id){0};
    uint64_t hash = str_hash(str_head(str_line(&head), 64), str_hash(str_basename(r->origin->path), 0));
    o->current.stream = (int64_t)(hash >> 37) + 1;
}

static void hold(void *context, const struct fact *fact)
{
    struct output *o = context;
    *VEC_ADD(o->held) = fact_copy(&o->held_texts, fact);
}

/* Hands over what was held back; as facts of `job`, if that is one. */
static void let_go(struct reader *r, struct output *o, struct job_id job)
{
    if (!o->holding)
        return;
    r->sink = o->sink;
    VEC_EACH (fact, o->held) {
        fact->job = job.number ? job : fact->job;
        r->sink.add(r->sink.context, fact);
    }
    o->held.n = 0;
    o->holding = false;
    arena_release(&o->held_texts);
}

static void hold_if_anothers(struct reader *r, struct output *o, struct job_id reported)
{
    let_go(r, o, (struct job_id){0});
    if (reported.number == o->named.number)
        o->named = (struct job_id){0};
    if (!o->named.number || !r->origin->job.number || r->origin->owner)
        return;
    o->holding = true;
    o->sink = r->sink;
    r->sink = (struct sink){hold, o};
}

static int64_t offset_of(const struct reader *r, const struct output *o, const char *at)
{
    return r->offset + (at - o->block.p);
}

static void count_work(const struct reader *r, struct output *o, const char *until)
{
    struct str text = {o->counted, (size_t)(MAX(until, o->counted) - o->counted)};
    findings_count_work(&o->open, text, offset_of(r, o, until));
    findings_count_work(&o->current.findings, text, offset_of(r, o, until));
    o->counted = until;
}

/* Makes `tail` the job's own text before `at`, a place in the block, as far back as mining looks. */
static void extend_tail(struct output *o, const char *at)
{
    struct str text = text_end((struct str){o->start, (size_t)(at - o->start)}, TAIL);
    struct str kept = text_end(buf_str(&o->tail), TAIL - text.n);
    if (kept.n)
        memmove(o->tail.p, kept.p, kept.n);
    o->tail.n = kept.n;
    buf_add(&o->tail, text);
}

/* The job's own text has ended, at `end` in the file. */
static void read_tail(struct reader *r, struct output *o, int64_t end)
{
    struct str tail = buf_str(&o->tail);
    if (tail.n == TAIL) { /* half a line would give another template, and may have lost a secret's name */
        while (tail.n && tail.p[0] != '\n' && tail.p[0] != '\r')
            tail = str_from(tail, 1);
    }
    struct str after = tail;
    size_t postscript = 0;
    if (o->reports && str_seek(&after, o->reports->postscript))
        postscript = after.n + strlen(o->reports->postscript);
    tail.n -= postscript;
    findings_mine(&o->open, r->matcher, tail, end - (int64_t)postscript);
    o->current.last_lines.n = 0;
    last_lines_add(&o->current.last_lines, tail);
    o->current.end = end;
    o->tail.n = 0;
}

static void end_stretch(struct reader *r, struct output *o)
{
    if (o->current.job.number)
        stretch_emit(&o->current, r);
    stretch_release(&o->current);
    o->below_report = false;
}

static void emit_record(struct reader *r, struct output *o)
{
    struct fact *record = &o->report.record;
    hold_if_anothers(r, o, record->job);
    record->kind = FACT_RECORD;
    record->time = o->current.time = fact_latest(record);
    record->flags |= FACT_UNTRUSTED;
    record->owner = r->origin->owner;
    record->owner_name = r->origin->owner_name;
    if (record->owner) { /* a user's file speaks for that user alone */
        record->uid = record->owner;
        record->user = record->owner_name;
    }
    reader_emit(r, record);
    struct fact about = output_fact(r, record->job, o->current.time);
    if (o->report.outcome.n)
        reader_evidence(r, &about, o->report.outcome, false);
}

static void end_report(struct reader *r, struct output *o, enum report_step how)
{
    o->in_report = false;
    o->stderr_path.n = 0;
    if (how == REPORT_OUTPUT_ABOVE)
        findings_move(&o->current.findings, &o->open);
    else
        stretch_release(&o->current);
    findings_release(&o->open);
    o->current.job = o->last_reported = o->report.record.job;
    if (o->current.job.number)
        emit_record(r, o);
    if (how == REPORT_OUTPUT_FOLLOWS)
        o->below_report = true;
    else
        end_stretch(r, o);
    arena_release(&o->report.strings);
    hosts_release(&o->report.nodes);
    o->report = (struct job_report){0};
}

static bool start_report(struct reader *r, struct output *o, struct str line)
{
    for (size_t i = 1; i < SCHEDULER_COUNT && !o->in_report; i++) {
        const struct report_reader *reports = output_rules_of(i)->report;
        o->in_report = reports && reports->starts(line);
        o->reports = o->in_report ? reports : o->reports;
    }
    if (!o->in_report)
        return false;
    count_work(r, o, line.p);
    extend_tail(o, line.p);
    read_tail(r, o, offset_of(r, o, line.p));
    if (o->below_report) {
        findings_move(&o->current.findings, &o->open);
        end_stretch(r, o);
    }
    return true;
}

/* The rules of the scheduler whose marker the line holds, or NULL. */
static const struct output_rules *read_marker(struct reader *r, struct str line, struct fact *said)
{
    for (size_t i = 1; i < SCHEDULER_COUNT; i++) {
        const struct output_rules *rules = output_rules_of(i);
        if (rules->read_marker && rules->read_marker(line, &r->clock, said))
            return rules;
    }
    return NULL;
}

static void note_ending(const struct reader *r, struct output *o, const struct fact *said)
{
    struct stretch *stretch = &o->current;
    /* A task's nodes know it by another number. Any other job's words are only quoted here. */
    if (o->named.number && o->named.form == JOB_PLAIN && o->named.number != said->job.number && !r->origin->job.number)
        return;
    if (said->state && said->end <= r->origin->mtime + DAY) {
        stretch->state = said->state;
        stretch->ended = said->end;
    }
    if (hostlist_count(said->nodes) == 1) {
        stretch->node.n = 0;
        buf_add(&stretch->node, said->nodes);
    }
}

static void switch_job(struct reader *r, struct output *o, struct job_id job, const char *at)
{
    if (job_id_compare(job, o->current.job) == 0)
        return;
    if (o->current.job.number) {
        count_work(r, o, at);
        o->current.end = offset_of(r, o, at);
        end_stretch(r, o);
    }
    o->current.job = job;
    o->jobs_named++;
}

/* Gives the end of what it has read. */
static const char *read_line(struct reader *r, struct output *o, struct str line, bool marked)
{
    struct str path = marked && o->last_reported.number ? o->reports->stderr_path(line) : (struct str){0};
    if (path.n) {
        o->stderr_path.n = 0;
        buf_add(&o->stderr_path, path);
        return line.p;
    }
    struct fact said;
    const struct output_rules *rules = NULL;
    if (marked && !o->below_report) {
        said = (struct fact){0};
        rules = read_marker(r, line, &said);
    }
    bool names_job = rules && !o->named.number;
    if (names_job) {
        switch_job(r, o, said.job, line.p);
        o->has_partner = !rules->report;
    }
    if (rules)
        note_ending(r, o, &said);
    bool known = message_read(&o->message, r->matcher, o->block, line);
    if (known)
        findings_add(&o->open, &o->message, offset_of(r, o, line.p));
    if (names_job)
        findings_move(&o->current.findings, &o->open);
    return known && o->message.end > line.p + line.n ? o->message.end : line.p;
}

static void read_block(struct reader *r, struct str block)
{
    struct output *o = r->state;
    struct str rest = block;
    struct str line;
    o->block = block;
    o->start = o->counted = block.p;
    for (bool marked; rest.n;) {
        if (o->in_report) {
            struct str before = rest;
            enum report_step step = o->reports->read_line(&o->report, &r->clock, str_line(&rest));
            rest = step == REPORT_BROKE_OFF ? before : rest;
            o->start = o->counted = rest.p;
            if (step != REPORT_GOES_ON)
                end_report(r, o, step);
        } else if (!matcher_next_line(r->matcher, &rest, &line, &marked)) {
            break;
        } else if (marked && line.p >= o->start && start_report(r, o, line)) {
            rest = str_from(block, (size_t)(line.p - block.p));
        } else {
            const char *end = read_line(r, o, line, marked);
            rest = end > rest.p ? str_from(rest, (size_t)(end - rest.p)) : rest;
        }
    }
    count_work(r, o, block.p + block.n);
    extend_tail(o, block.p + block.n);
}

/* The end of a file without reports. */
static void emit_last(struct reader *r, struct output *o)
{
    struct job_id job;
    if (o->named.number)
        o->current.job = o->named;
    if (!o->current.job.number) {
        stretch_emit_guessed(&o->current, r);
        return;
    }
    stretch_emit(&o->current, r);
    /* It may be listed as unlinked already: by its name, or from before its text named the job. */
    bool may_be_listed = o->named.number ? r->origin->job.number : r->origin->read_before;
    if (may_be_listed && !path_job(r->origin->path, &job))
        stretch_emit_link(&o->current, r);
    if (o->jobs_named == 1 && o->has_partner)
        follow_other_stream(r, o->current.job);
}

static void finish(struct reader *r)
{
    struct output *o = r->state;
    if (o->in_report)
        end_report(r, o, REPORT_OUTPUT_ABOVE);
    read_tail(r, o, r->offset);
    findings_move(&o->current.findings, &o->open);
    if (o->reports)
        end_stretch(r, o);
    else
        emit_last(r, o);
    let_go(r, o, o->named);
    /* A file that several jobs append their errors to ends with the last one's. */
    if (o->stderr_path.n && r->follow)
        r->follow(r, buf_str(&o->stderr_path), o->last_reported);
    stretch_release(&o->current);
    message_release(&o->message);
    buf_release(&o->tail);
    buf_release(&o->stderr_path);
    free(o->held.at);
}

const struct format format_job_output = {
    .name = "output",
    .traits = FORMAT_SCANS,
    .state_size = sizeof(struct output),
    .begin = begin,
    .block = read_block,
    .finish = finish,
};
