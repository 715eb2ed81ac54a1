#include "ingest/output/diagnose_output.h"

#include "ingest/formats.h"

/* No report is on this job, so the reader takes the last one to be. */
static const struct job_id the_job = {.number = JOB_NUMBER_OF_FILES - 2};

struct output_diagnosis {
    const struct ruleset *rules;
    struct origin origin;
    struct reader reader;
    VEC(struct fact) facts;
    struct arena texts;
};

static void gather(void *context, const struct fact *fact)
{
    struct output_diagnosis *diagnosis = context;
    if (fact->job.number == the_job.number)
        *VEC_ADD(diagnosis->facts) = fact_copy(&diagnosis->texts, fact);
}

struct output_diagnosis *output_diagnosis_begin(struct matcher *matcher, const struct ruleset *rules)
{
    struct output_diagnosis *d = xcalloc(1, sizeof *d);
    d->rules = rules;
    d->origin = (struct origin){.path = STR("output"), .mtime = time_now(), .job = the_job};
    d->reader =
        (struct reader){.format = &format_job_output, .origin = &d->origin, .matcher = matcher, .sink = {gather, d}};
    reader_begin(&d->reader, STR(""));
    return d;
}

void output_diagnosis_feed(struct output_diagnosis *diagnosis, struct str lines)
{
    if (lines.n)
        reader_feed(&diagnosis->reader, lines);
}

void output_diagnosis_end(struct output_diagnosis *diagnosis,
                          void (*visit)(void *context, const struct verdict *verdict), void *context)
{
    reader_end(&diagnosis->reader);
    struct diagnoser diagnoser = {.rules = diagnosis->rules};
    if (diagnosis->facts.n)
        diagnose_job(&diagnoser, diagnosis->facts.at, diagnosis->facts.n, visit, context);
    diagnoser_release(&diagnoser);
    free(diagnosis->facts.at);
    arena_release(&diagnosis->texts);
    free(diagnosis);
}
