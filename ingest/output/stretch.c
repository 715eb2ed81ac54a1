#include "ingest/output/stretch.h"

#include "ingest/output/file_name.h"
#include "ingest/paths.h"
#include "patterns/secrets.h"

struct fact output_fact(const struct reader *r, struct job_id job, int64_t time)
{
    return (struct fact){.job = job,
                         .time = time ? time : r->origin->mtime,
                         .flags = FACT_UNTRUSTED | FACT_UNDATED,
                         .owner = r->origin->owner,
                         .owner_name = r->origin->owner_name};
}

static struct fact fact_about(const struct stretch *stretch, const struct reader *r, struct job_id job)
{
    struct fact fact = output_fact(r, job, stretch->time);
    fact.stream = stretch->stream + stretch->time / SECOND % 1000003; /* each run in a file is an output of its own */
    fact.size = stretch->end;
    return fact;
}

static void emit_as(const struct stretch *stretch, struct reader *r, struct fact *fact)
{
    struct buf name = {0};
    findings_emit(&stretch->findings, r, fact, stretch->end);
    if (stretch->findings.all.n || fact->flags & FACT_UNLINKED)
        excerpt_add(&name, str_basename(r->origin->path), NULL);
    fact->kind = FACT_OUTPUT;
    fact->file = buf_str(&name);
    fact->text = buf_str(&stretch->last_lines);
    fact->state = stretch->state;
    fact->end = stretch->ended;
    fact->nodes = buf_str(&stretch->node);
    reader_emit(r, fact);
    buf_release(&name);
}

void stretch_emit(const struct stretch *stretch, struct reader *r)
{
    struct fact fact = fact_about(stretch, r, stretch->job);
    emit_as(stretch, r, &fact);
}

void follow_other_stream(struct reader *r, struct job_id job)
{
    struct buf name = {0};
    if (r->follow && other_stream_name(&name, r->origin->path))
        r->follow(r, buf_str(&name), job);
    buf_release(&name);
}

static bool has_words(struct str text)
{
    for (size_t i = 2; i < text.n; i++)
        if (is_alpha(text.p[i]) && is_alpha(text.p[i - 1]) && is_alpha(text.p[i - 2]))
            return true;
    return false;
}

static void add_other_ids(struct buf *out, const struct job_id *ids, size_t count, size_t own)
{
    out->n = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == own)
            continue;
        if (out->n)
            buf_add_char(out, ',');
        job_id_format(out, ids[i], STR(""));
    }
}

void stretch_emit_guessed(const struct stretch *stretch, struct reader *r)
{
    struct str path = r->origin->path;
    enum name_kind kind = name_kind_of(path);
    struct showing shows = findings_show(&stretch->findings, stretch->end);
    bool is_output = kind == NAME_OF_OUTPUT && (!stretch->end || has_words(buf_str(&stretch->last_lines)));
    if (kind == NAME_OF_DATA || (!is_output && !shows.error))
        return;
    /* Asked for as the other stream of a file that is listed, or read again, it may show that the run went on. */
    bool failed = kind == NAME_OF_OUTPUT ? shows.finality != NOT_FINAL : shows.program_failed;
    bool listed = failed || r->origin->job.number || r->origin->read_before;
    struct guesses guesses = path_guesses(path);
    struct job_id ids[PATH_GUESSES + 1];
    size_t count = 0;
    int64_t family = listed || guesses.count ? family_of(path) : 0;
    if (listed && !guesses.first_is_likely)
        ids[count++] = stand_in_id(family);
    for (size_t i = 0; i < guesses.count; i++)
        ids[count++] = guesses.at[i];

    struct buf others = {0};
    for (size_t i = 0; i < count; i++) {
        struct fact fact = fact_about(stretch, r, ids[i]);
        fact.flags |= listed && i == 0 ? FACT_GUESSED | FACT_UNLINKED : FACT_GUESSED;
        fact.family = family;
        add_other_ids(&others, ids, count, i);
        fact.other_ids = buf_str(&others);
        emit_as(stretch, r, &fact);
    }
    buf_release(&others);
    if (listed && shows.finality == FINAL_IF_ALONE && !guesses.first_is_likely)
        follow_other_stream(r, ids[0]);
}

void stretch_emit_link(const struct stretch *stretch, struct reader *r)
{
    if (!findings_show(&stretch->findings, stretch->end).error)
        return;
    struct guesses guesses = path_guesses(r->origin->path);
    int64_t family = family_of(r->origin->path);
    struct fact fact = fact_about(stretch, r, guesses.first_is_likely ? guesses.at[0] : stand_in_id(family));
    fact.kind = FACT_OUTPUT;
    fact.flags |= FACT_GUESSED | FACT_LINKED;
    fact.family = family;
    reader_emit(r, &fact);
}

void stretch_release(struct stretch *stretch)
{
    findings_release(&stretch->findings);
    buf_release(&stretch->last_lines);
    buf_release(&stretch->node);
    *stretch = (struct stretch){.stream = stretch->stream};
}
