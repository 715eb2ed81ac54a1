#include "query/signatures.h"

#include <math.h>

#include "diagnose/problem.h"
#include "patterns/template.h"
#include "query/sieve.h"

enum { EXAMPLES_MAX = 1000 }; /* among the problems of one signature; each takes a verdict */

const char *const trend_names[4] = {"steady", "new", "rising", "falling"};

/* One grouping holds signatures and problems, whole and by fault. A key is a fault, or FAULT_NONE for the whole, as one
 * byte, and then a signature or a problem's key. */
struct gathering {
    struct query *q;
    struct overview *overview;
    struct grouping window;
    /* What a trend compares with: the baseline, or if too little precedes the window, the window's first half. */
    struct grouping earlier;
    struct sums earlier_sums;
    bool has_baseline;
    int64_t middle;
    VEC(struct latest_line) latest_lines; /* numbered as the window's groups */
    struct buf key;
    struct sieve *problems;
    bool with_problem; /* the job in hand counts under its problem too */

    bool examples;
    struct ranking *nodes, *users;
};

struct latest_line {
    int64_t time;
    struct buf text;
};

static struct str key_of(struct gathering *g, enum fault fault, struct str signature, const struct str *subject)
{
    g->key.n = 0;
    buf_add_char(&g->key, (char)fault);
    if (subject)
        problem_key_add(&g->key, signature, *subject);
    else
        buf_add(&g->key, signature);
    return buf_str(&g->key);
}

static void count_cause(struct gathering *g, struct grouping *into, enum fault fault, const struct counted *counted)
{
    const struct job_fault *judged = &counted->judged;
    grouping_add_as(into, key_of(g, fault, judged->signature, NULL), counted);
    if (g->with_problem)
        grouping_add_as(into, key_of(g, fault, judged->signature, &judged->subject), counted);
}

/* Mined signatures are counted wherever a daemon logged them; others only when they are asked for. */
static void count_others(struct gathering *g, struct grouping *into, struct counted counted)
{
    const struct filter *f = &g->q->filter;
    bool mined_too = !f->problem.n && !f->faults && (!f->causes || f->causes >> CAUSE_UNKNOWN & 1);
    counted.bystander = true;
    for (struct str others = counted.job->others; others.n;) {
        struct str id = str_cut(&others, ',');
        if ((str_eq(id, f->signature) || (mined_too && signature_is_mined(id))) &&
            !str_eq(id, counted.judged.signature))
            grouping_add_as(into, key_of(g, FAULT_NONE, id, NULL), &counted);
    }
}

static void count_job(struct gathering *g, struct grouping *into, const struct counted *counted)
{
    const struct job *job = counted->job;
    if (counted->judged.signature.n && (!job->culprit.n || query_passes_node(g->q, job->culprit))) {
        count_cause(g, into, FAULT_NONE, counted);
        if (counted->failed && into == &g->window)
            count_cause(g, into, counted->judged.fault ? counted->judged.fault : FAULT_UNKNOWN, counted);
    }
    if (job->others.n)
        count_others(g, into, *counted);
}

static bool is_earlier(const struct gathering *g, int64_t time)
{
    return time < (g->has_baseline ? g->q->filter.since : g->middle);
}

static void on_job(void *context, const struct job *job)
{
    struct gathering *g = context;
    bool in_window = job->time >= g->q->filter.since;
    struct counted counted = in_window && job->cause ? counted_of(g->q, job) : counted_quickly(job);
    const struct job_fault *judged = &counted.judged;
    g->with_problem = judged->signature.n && sieve_passes(g->problems, judged->signature, judged->subject);
    if (in_window) {
        sums_add(&g->overview->sums, &counted);
        count_job(g, &g->window, &counted);
    }
    if (is_earlier(g, job->time)) {
        sums_add(&g->earlier_sums, &counted);
        count_job(g, &g->earlier, &counted);
    }
}

/* Fallout, or what a node logs of a job's own fault, such as a kill for memory, which is counted in that job. */
static bool adds_nothing(const struct query *q, const struct fact *line)
{
    const struct rule *rule = ruleset_find(q->rules, line->signature);
    if (!rule || q->filter.signature.n)
        return false;
    return rule->role == ROLE_CASCADE ||
           (line->nodes.n && cause_is_users_own(rule->cause) && !(rule->flags & RULE_FAULT) && !q->filter.causes);
}

static void on_line(void *context, const struct fact *line)
{
    struct gathering *g = context;
    if (adds_nothing(g->q, line))
        return;
    struct str key = key_of(g, FAULT_NONE, line->signature, NULL);
    if (is_earlier(g, line->time))
        grouping_add_line(&g->earlier, key, line);
    if (line->time < g->q->filter.since)
        return;
    size_t number = grouping_add_line(&g->window, key, line);
    while (g->latest_lines.n <= number)
        *VEC_ADD(g->latest_lines) = (struct latest_line){0};
    struct latest_line *latest = &g->latest_lines.at[number];
    if (line->time >= latest->time) {
        latest->time = line->time;
        latest->text.n = 0;
        buf_add(&latest->text, line->text);
    }
}

/* So many failures in so many jobs, or in so much time. */
struct rate {
    double count, exposure;
};

/* Rising and falling are by half as much again, and by more than chance would give. */
static enum trend compare_rates(struct rate before, struct rate now)
{
    if (now.exposure <= 0 || before.exposure <= 0)
        return TREND_STEADY;
    double share = now.exposure / (now.exposure + before.exposure), total = now.count + before.count;
    double surplus = now.count - total * share, chance = 3 * sqrt(total * share * (1 - share));
    double ratio = (now.count / now.exposure) / ((before.count + 0.5) / before.exposure);
    if (surplus > chance && ratio >= 1.5 && now.count >= RECURRING_JOBS)
        return TREND_RISING;
    return -surplus > chance && ratio <= 1 / 1.5 ? TREND_FALLING : TREND_STEADY;
}

struct seen {
    int64_t first, last;
};

static enum trend trend_of(const struct gathering *g, struct seen seen, const struct sums *window,
                           const struct sums *earlier)
{
    const struct query *q = g->q;
    int64_t turn = g->has_baseline ? q->filter.since : g->middle;
    int64_t end = MIN(query_last(q), q->reach.latest);
    if (!g->has_baseline && end - q->reach.first < DAY)
        return TREND_STEADY;
    /* Within one long window, only what came up in its last two weeks is still new. */
    if (seen.first >= (g->has_baseline ? turn : MAX(MAX(turn, end - BASELINE), q->reach.first + DAY)))
        return TREND_NEW;
    int64_t start = MAX(g->has_baseline ? turn - BASELINE : query_first(q), q->reach.first);
    bool by_jobs = window->jobs || earlier->jobs;
    struct rate before = {by_jobs ? earlier->jobs : earlier->lines, (double)(turn - start)};
    struct rate now = {by_jobs ? window->jobs : window->lines, (double)(end - turn)};
    if (!g->has_baseline)
        now.count -= before.count;
    /* With the jobs filtered by how they ended, only time is left to measure against. */
    if (by_jobs && !filter_by_outcome(&q->filter)) {
        before.exposure = g->earlier_sums.jobs;
        now.exposure = g->overview->sums.jobs - (g->has_baseline ? 0 : before.exposure);
    }
    enum trend trend = compare_rates(before, now);
    return trend == TREND_RISING && !g->has_baseline && seen.last < end - BASELINE ? TREND_STEADY : trend;
}

struct example_search {
    struct query *q;
    struct signature_row *row;
};

static void take_example(void *context, const struct verdict *verdict)
{
    struct example_search *search = context;
    struct signature_row *row = search->row;
    const struct evidence *found = verdict->root >= 0 ? &verdict->evidence.at[verdict->root] : NULL;
    VEC_EACH (e, verdict->evidence)
        if (!found || !str_eq(found->signature, row->signature))
            found = e;
    if (found && str_eq(found->signature, row->signature))
        row->example = str_copy(&search->q->arena, found->text);
}

static void find_example(struct gathering *g, size_t number, struct signature_row *row)
{
    struct job job = {.cluster = row->latest.cluster, .id = row->latest.id, .time = row->latest.time};
    if (job.id.number && (g->examples || !row->rule))
        query_verdict(g->q, &job, take_example, &(struct example_search){g->q, row});
    if (!row->example.n)
        row->example =
            str_copy(&g->q->arena, number < g->latest_lines.n ? buf_str(&g->latest_lines.at[number].text) : STR(""));
}

/* A rule's title, or for a mined signature the template of its example; its id if that was withheld. */
static struct str title_of(struct gathering *g, const struct signature_row *row)
{
    struct buf *title = &g->key;
    title->n = 0;
    if (row->rule && !is_problem_id(row->id))
        return str_of(row->rule->title);
    if (row->rule || row->subject.n)
        problem_title(title, row->rule, row->signature, row->subject);
    else
        template_of(title, row->example);
    return str_copy(&g->q->arena, title->n ? buf_str(title) : row->signature);
}

/* A group's key, taken apart. */
struct key_parts {
    enum fault fault;
    struct str signature, subject;
    bool is_problem;
};

static struct key_parts read_key(const struct gathering *g, size_t number)
{
    struct str key = g->window.keys.all.at[number], rest = str_from(key, 1);
    struct key_parts about = {.fault = (enum fault)key.p[0], .signature = problem_key_cut_signature(&rest)};
    about.subject = rest;
    about.is_problem = about.signature.n + 1 < key.n;
    return about;
}

/* The history is that of the whole signature or problem. But what the site's faults add is no rise of users' own. */
static void add_history(struct gathering *g, const struct key_parts *about, const struct sums *own,
                        struct signature_row *row)
{
    struct query *q = g->q;
    struct str key = key_of(g, FAULT_NONE, about->signature, about->is_problem ? &about->subject : NULL);
    const struct sums *whole = grouping_sums(&g->window, key), *earlier = grouping_sums(&g->earlier, key);
    row->first_seen = grouping_timing(&g->window, key)->first;
    VEC_EACH (cluster, q->clusters) {
        /* Until an older index is rebuilt, it knows only when the signature came. */
        bool by_signature = store_info(q->store)->format == 1;
        int64_t first = store_first_seen(q->store, *cluster, by_signature ? row->signature : row->id);
        row->first_seen = first ? MIN(first, row->first_seen) : row->first_seen;
    }
    row->jobs_before = g->has_baseline ? earlier->jobs : 0;
    row->trend =
        trend_of(g, (struct seen){row->first_seen, row->last_seen}, about->fault == FAULT_SITE ? whole : own, earlier);
    row->harmless = !row->rule && whole->jobs && whole->completed * 2 >= whole->jobs;
}

/* All but its words, which are worth finding only for a row that is kept. */
static struct signature_row count_row(struct gathering *g, size_t number)
{
    struct query *q = g->q;
    struct key_parts about = read_key(g, number);
    const struct timing *timing = &g->window.timings.at[number];
    const struct sums *sums = &g->window.sums.at[number];
    const struct rule *rule = ruleset_find(q->rules, about.signature);
    size_t other_jobs = signature_is_mined(about.signature) ? 0 : sums->bystanders;
    struct signature_row row = {
        .signature = str_copy(&q->arena, about.signature),
        .subject = str_copy(&q->arena, about.subject),
        .rule = rule,
        .cause = rule ? rule->cause : CAUSE_UNKNOWN,
        .fault = about.fault,
        .jobs = sums->jobs - other_jobs,
        .other_jobs = other_jobs,
        .lines = sums->lines,
        .failed = sums->failed,
        .unlinked = sums->unlinked,
        .nodes = g->nodes[number].distinct,
        .users = g->users[number].distinct,
        .node_hours = sums->lost_hours,
        .since = timing->first,
        .last_seen = timing->last,
        .top_nodes = g->nodes[number].top,
        .top_users = g->users[number].top,
        .latest = timing->latest,
        .trouble = timing->trouble,
    };
    row.id =
        about.is_problem ? query_printf(q, "%s", problem_id_of(about.signature, about.subject).text) : row.signature;
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        row.failed_by[fault] = sums->failed_by[fault];
    memcpy(row.spark, timing->spark, sizeof row.spark);
    add_history(g, &about, sums, &row);
    return row;
}

static void describe_row(struct gathering *g, size_t number, bool with_example, struct signature_row *row)
{
    if (with_example)
        find_example(g, number, row);
    row->title = title_of(g, row);
    row->ack = query_ack(g->q, row->id);
}

static bool is_hidden(const struct query *q, struct str id)
{
    if (q->filter.signature.n)
        return !str_eq(q->filter.signature, id);
    const struct rule *rule = ruleset_find(q->rules, id);
    bool noise = rule && (rule->cause == CAUSE_BENIGN || rule->cause == CAUSE_WAITING);
    return (noise && !q->filter.causes && !q->filter.states && !q->filter.problem.n) || ruleset_mutes(q->rules, id);
}

/* Gives the problems of the groups in `numbers`, most jobs first, to their signature's row. */
static void add_problems(struct gathering *g, const size_t *numbers, size_t count, struct signature_row *row)
{
    VEC(struct signature_row) kept = {0};
    for (size_t i = 0; i < count; i++) {
        bool wanted = i < TOP_FEW || (g->q->filter.signature.n && !row->fault);
        if (!wanted && g->window.sums.at[numbers[i]].jobs < RECURRING_JOBS)
            break;
        struct signature_row problem = count_row(g, numbers[i]);
        if (!wanted && problem.trend != TREND_NEW && problem.trend != TREND_RISING)
            continue;
        describe_row(g, numbers[i], i < EXAMPLES_MAX, &problem);
        *VEC_ADD(kept) = problem;
    }
    row->all_problems = count;
    row->problem_count = kept.n;
    row->problems = arena_alloc(&g->q->arena, kept.n * sizeof *kept.at);
    for (size_t i = 0; i < kept.n; i++)
        row->problems[i] = kept.at[i];
    free(kept.at);
}

/* Each signature's group is followed by those of its problems, most jobs first. */
static int in_family_order(const void *left, const void *right, void *gathering)
{
    const struct gathering *g = gathering;
    size_t i = *(const size_t *)left, j = *(const size_t *)right;
    struct key_parts a = read_key(g, i), b = read_key(g, j);
    int order = a.fault != b.fault ? COMPARE(a.fault, b.fault) : str_compare(a.signature, b.signature);
    if (!order)
        order = COMPARE(a.is_problem, b.is_problem);
    if (!order)
        order = COMPARE(g->window.sums.at[j].jobs, g->window.sums.at[i].jobs);
    return order ? order : str_compare(a.subject, b.subject);
}

static void make_rows(struct gathering *g)
{
    size_t count = g->window.sums.n, *order = xcalloc(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    qsort_r(order, count, sizeof *order, in_family_order, g);
    g->nodes = grouping_rank(&g->window, DETAIL_NODES, MOST_JOBS);
    g->users = grouping_rank(&g->window, DETAIL_USERS, MOST_JOBS);
    for (size_t i = 0, end; i < count; i = end) {
        for (end = i + 1; end < count && read_key(g, order[end]).is_problem;)
            end++;
        if (is_hidden(g->q, read_key(g, order[i]).signature))
            continue;
        struct signature_row row = count_row(g, order[i]);
        if (row.fault && row.harmless)
            continue;
        describe_row(g, order[i], true, &row);
        add_problems(g, order + i + 1, end - i - 1, &row);
        if (row.fault)
            *VEC_ADD(g->overview->failures) = row;
        else
            *VEC_ADD(g->overview->rows) = row;
    }
    free(order);
}

static int worst_first(const void *left, const void *right)
{
    const struct signature_row *a = left, *b = right;
    if (a->jobs != b->jobs)
        return COMPARE(b->jobs, a->jobs);
    if (a->nodes != b->nodes)
        return COMPARE(b->nodes, a->nodes);
    if (a->lines != b->lines)
        return COMPARE(b->lines, a->lines);
    return str_eq(a->id, b->id) ? COMPARE(a->fault, b->fault) : str_compare(a->id, b->id);
}

static struct gathering gathering_for(struct query *q, bool examples, struct sieve *problems, struct overview *overview)
{
    int64_t first = query_first(q), last = query_last(q);
    *overview = (struct overview){0};
    return (struct gathering){
        .q = q,
        .overview = overview,
        .window = {.q = q, .details = 1 << DETAIL_USERS | 1 << DETAIL_NODES, .with_timings = true},
        .earlier = {.q = q},
        .has_baseline = q->filter.since - q->reach.first >= MAX(MIN(DAY, last - first), 1),
        .middle = (MAX(first, q->reach.first) + MIN(last, q->reach.latest)) / 2,
        .problems = problems,
        .examples = examples,
    };
}

static void gathering_release(struct gathering *g)
{
    VEC_EACH (line, g->latest_lines)
        buf_release(&line->text);
    free(g->latest_lines.at);
    buf_release(&g->key);
    grouping_release(&g->window);
    grouping_release(&g->earlier);
}

void overview_make(struct query *q, bool examples, struct overview *overview)
{
    struct sieve problems = {0};
    struct gathering g = gathering_for(q, examples, &problems, overview);
    int64_t from = g.has_baseline ? MAX(q->filter.since - BASELINE, 0) : q->filter.since;
    query_jobs_to_count(q, from, q->filter.until, on_job, &g);
    if (sieve_tighten(&problems)) {
        gathering_release(&g);
        g = gathering_for(q, examples, &problems, overview);
        query_jobs_to_count(q, from, q->filter.until, on_job, &g);
    }
    query_lines(q, from, q->filter.until, (struct sink){on_line, &g});
    make_rows(&g);
    VEC_SORT(overview->rows, worst_first);
    VEC_SORT(overview->failures, worst_first);
    if (g.has_baseline) {
        overview->ended_before = g.earlier_sums.ended;
        overview->failed_before = g.earlier_sums.failed;
    }
    gathering_release(&g);
    sieve_release(&problems);
}

void overview_release(struct overview *overview)
{
    free(overview->rows.at);
    free(overview->failures.at);
}
