#include "query/render/breakdown.h"

#include <ctype.h>
#include <math.h>

#include "diagnose/problem.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

/* The part of the order that a limit lets through. */
struct page {
    const struct breakdown *b;
    const size_t *numbers;
    size_t count;
};

static struct page page_of(const struct breakdown *b, size_t limit)
{
    size_t all = b->groups.sums.n, count = MIN(limit, all);
    return (struct page){b, b->order + (group_key_is_time(b->groups.by) ? all - count : 0), count};
}

static const struct tally *first_of(const struct ranking *ranking)
{
    static const struct tally none;
    return ranking->distinct ? ranking->top : &none;
}

static void group_fields(struct data *d, const void *context, size_t i)
{
    const struct page *page = context;
    const struct breakdown *b = page->b;
    struct str key = {0}, top_signature = {0}, subject = {0};
    struct sums sums = {0};
    if (i != ROW_FOR_HEADING) {
        size_t number = page->numbers[i];
        key = b->groups.keys.all.at[number];
        sums = b->groups.sums.at[number];
        top_signature = first_of(&b->signatures[number])->name;
        subject = first_of(&b->problems[number])->name;
    }
    struct str signature = problem_key_cut_signature(&subject);
    double unit = b->total.node_hours > 0 ? 1 : NAN; /* no record gives a job's start and end */
    data_str(d, "key", key);
    data_int(d, "jobs", sums.ended);
    data_int(d, "failed", sums.failed);
    data_number(d, "node_hours_lost", sums.lost_hours * unit);
    data_number(d, "gpu_hours_lost", b->groups.q->saw_gpus ? sums.gpu_hours_lost * unit : NAN);
    data_str(d, "top_signature", top_signature);
    problem_data(d, "top_problem", "top_problem_title", b->groups.q->rules, signature, subject);
    data_number(d, "node_hours", sums.node_hours * unit);
    data_int(d, "site_failed", sums.failed_by[FAULT_SITE]);
    data_int(d, "user_failed", sums.failed_by[FAULT_USER]);
    data_number(d, "site_node_hours_lost", sums.lost_by[FAULT_SITE] * unit);
    data_number(d, "user_node_hours_lost", sums.lost_by[FAULT_USER] * unit);
}

void breakdown_data(struct out *out, enum data_format format, const struct breakdown *b, size_t limit)
{
    struct page page = page_of(b, limit);
    data_list(out, format, "groups", page.count, group_fields, &page);
}

struct str lacking_key_words(struct query *q, enum group_key by)
{
    if (by == BY_RACK)
        return STR("None of these jobs ran on a node with a known rack. See that `racks`, `rack_pattern` or "
                   "topology.conf names the nodes as `logq nodes` does.");
    return query_printf(q,
                        "No record gives the %s of these jobs. Accounting records do: run `logq ingest --live`, or "
                        "ingest an export that has that column.",
                        by == BY_QOS ? "QOS" : group_key_names[by]);
}

static struct str costliest_words(struct query *q, const struct tally *problem)
{
    struct str subject = problem->name, signature = problem_key_cut_signature(&subject);
    const struct rule *rule = ruleset_find(q->rules, signature);
    if (rule && rule->cause == CAUSE_UNKNOWN)
        return STR("unexplained");
    if (!subject.n)
        return query_printf(q, "%.*s", STR_ARG(signature));
    struct str title = problem_words(q, signature, subject);
    /* The column is narrow, and a cut would take the subject off a long title. */
    if (rule && str_starts(title, rule->title) && strlen(rule->title) > signature.n)
        return query_printf(q, "%.*s: %.*s", STR_ARG(signature), STR_ARG(subject));
    return title;
}

static void add_group_cells(struct grid *grid, const struct breakdown *b, size_t number)
{
    const struct grouping *g = &b->groups;
    const struct sums *sums = &g->sums.at[number];
    struct str key = g->keys.all.at[number];
    bool by_outcome = g->by == BY_CAUSE || g->by == BY_FAULT;
    bool with_rates = sums_give_shares(sums) && !by_outcome && !filter_by_outcome(&g->q->filter);
    if (key.n)
        grid_cell(grid, PLAIN, "%s", key.p);
    else
        grid_cell(grid, DIM, "%s", by_outcome ? "(none)" : "(not known)");
    count_cell(grid, sums->ended, true);
    count_cell(grid, sums->failed, true);
    grid_cell(grid, PLAIN, "%s", with_rates && sums->failed ? percent_words(sums->failed, sums->ended).text : "");
    count_cell(grid, sums->failed_by[FAULT_SITE], b->total.failed_by[FAULT_SITE] && g->by != BY_FAULT);
    grid_cell(grid, BOLD, "%s", sums->lost_hours > 0 ? hours_words(sums->lost_hours).text : "");
    grid_cell(grid, PLAIN, "%s", sums->gpu_hours_lost > 0 ? hours_words(sums->gpu_hours_lost).text : "");
    grid_cell(grid, PLAIN, "%s", costliest_words(g->q, first_of(&b->problems[number])).p);
}

static void print_groups(struct out *out, const struct breakdown *b, size_t limit)
{
    struct query *q = b->groups.q;
    const char *noun = group_key_names[b->groups.by];
    struct buf headings = {0};
    for (const char *c = noun; *c; c++)
        buf_add_char(&headings, (char)toupper(*c));
    buf_printf(&headings, "\tJOBS\tFAILED\t\tSITE\tNODE-H\tGPU-H\tCOSTLIEST PROBLEM");
    struct page page = page_of(b, limit);
    struct grid grid;
    grid_start(&grid, "LrrrrrrL", buf_text(&headings));
    for (size_t i = 0; i < page.count; i++)
        add_group_cells(&grid, b, page.numbers[i]);
    out_printf(out, "\n");
    grid_print(&grid, out, 0);
    print_rest(out, b->groups.sums.n - page.count,
               group_key_is_time(b->groups.by) ? query_printf(q, "earlier %s", noun).p : noun);
    bool with_hours = b->total.lost_hours > 0, with_site = b->total.failed_by[FAULT_SITE] && b->groups.by != BY_FAULT;
    if (with_hours || with_site)
        out_styled(out, DIM, "%s%s%s\n", with_hours ? "Hours are those lost to failures." : "",
                   with_hours && with_site ? " " : "",
                   with_site ? "SITE counts the failures of the site's making." : "");
    buf_release(&headings);
}

void breakdown_print(struct out *out, const struct breakdown *b, size_t limit)
{
    struct query *q = b->groups.q;
    print_outcome(out, q, &b->total);
    if (breakdown_lacks_key(b))
        out_wrap(out, PLAIN, "", 0, "%s", lacking_key_words(q, b->groups.by).p);
    else if (b->groups.sums.n)
        print_groups(out, b, limit);
    if (b->groups.by == BY_USER && !breakdown_lacks_key(b) && b->total.failed > b->total.failed_by[FAULT_SITE])
        out_printf(out, "\nNext: logq --user NAME, or add --reply for notes to the top few\n");
    print_freshness(out, q, !b->total.ended);
}

static void note_on_failure(struct out *out, struct query *q, struct str user, const struct signature_row *row)
{
    if (row->problem_count && row->problems[0].jobs * 2 > row->jobs)
        row = &row->problems[0];
    struct particulars known = particulars_of_row(q, row);
    known.reader = TO_USER;
    known.user = user;
    struct advice advice =
        advice_by_fault(&q->arena, &known, &(struct job_fault){.fault = FAULT_USER, .cause = row->cause});
    struct str which = query_printf(q, "Job %s", known.job.p);
    if (row->jobs > 1)
        which = query_printf(q, "%s, such as %s", amount_words(q, row->jobs, "job").p, known.job.p);
    if (row->node_hours >= 1)
        which = query_printf(q, "%s (%s node-hours)", which.p, hours_words(row->node_hours).text);
    reply_paragraph(out, sentences_join(&q->arena, query_printf(q, "%s: %s.", which.p, row->title.p), advice.fix));
}

static int costliest_first(const void *left, const void *right)
{
    const struct signature_row *a = *(const struct signature_row *const *)left;
    const struct signature_row *b = *(const struct signature_row *const *)right;
    return a->node_hours != b->node_hours ? COMPARE(b->node_hours, a->node_hours) : COMPARE(a, b);
}

static struct str unclear_example(struct query *q, const struct user_review *review)
{
    VEC_EACH (row, review->overview.failures)
        if (row->fault == FAULT_UNKNOWN)
            return query_printf(q, " (%s%s)", review->overview.sums.failed_by[FAULT_UNKNOWN] > 1 ? "such as " : "",
                                job_id_words(q, row->latest.id, STR("")).p);
    return STR("");
}

static void print_note(struct out *out, struct query *q, const struct user_review *review)
{
    enum { FAILURES_TOLD = 2 };
    const struct sums *sums = &review->overview.sums;
    size_t sites = sums->failed_by[FAULT_SITE], unclear = sums->failed_by[FAULT_UNKNOWN];
    struct str hours = sums->lost_hours >= 1
                           ? query_printf(q, ", after using %s node-hours", hours_words(sums->lost_hours).text)
                           : STR("");
    struct str of_all = filter_by_outcome(&q->filter) ? STR("jobs") : amount_words(q, sums->ended, "job");
    reply_paragraph(out, query_printf(q, "We noticed that %s of your %s failed in %s%s. We would like to help%s.",
                                      count_words(sums->failed).text, of_all.p, window_words(q).p, hours.p,
                                      hours.n ? " you get that time back" : ""));
    VEC(const struct signature_row *) own = {0};
    VEC_EACH (row, review->overview.failures)
        if (row->fault == FAULT_USER && !signature_explains_nothing(row))
            *VEC_ADD(own) = row;
    VEC_SORT(own, costliest_first);
    for (size_t i = 0; i < MIN(own.n, (size_t)FAILURES_TOLD); i++)
        note_on_failure(out, q, review->user, own.at[i]);
    free(own.at);
    if (unclear)
        reply_paragraph(out, query_printf(q, "For %s%s, we could not tell why. The end of a job's output usually says.",
                                          amount_words(q, unclear, "job").p, unclear_example(q, review).p));
    if (sites)
        reply_paragraph(
            out,
            query_printf(
                q, "%s failed through a fault on our side. We are sorry about that; there you need change nothing.",
                amount_words(q, sites, "job").p));
    reply_paragraph(out, STR("If you would like a hand, just reply to this message."));
}

void user_notes_print(struct out *out, struct query *q, const struct letterhead *letterhead,
                      const struct user_reviews *reviews)
{
    if (!reviews->all.n)
        out_wrap(out, PLAIN, "", 0, "No known user had a job fail in %s, but for the site's faults.",
                 window_words(q).p);
    VEC_EACH (review, reviews->all) {
        out_styled(out, BOLD, "%s---- To %s ----\n", review == reviews->all.at ? "" : "\n", review->user.p);
        reply_greet(out, q, letterhead, review->user);
        print_note(out, q, review);
        reply_sign(out, letterhead);
    }
}
