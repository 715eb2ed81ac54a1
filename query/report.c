#include "query/report.h"

#include <math.h>

#include "core/hostlist.h"
#include "ingest/live/live.h"

/* ---- Nodes and incidents ---- */

static bool is_known(void *q, struct str node)
{
    return query_ack(q, node).until;
}

static int latest_out_first(const void *left, const void *right)
{
    const struct node_row *a = *(const struct node_row *const *)left, *b = *(const struct node_row *const *)right;
    return a->status.since != b->status.since ? COMPARE(b->status.since, a->status.since) : COMPARE(a, b);
}

static void pick_nodes(const struct query *q, struct report *r)
{
    VEC_EACH (row, r->nodes.rows) {
        bool out = row->status.state > NODE_UP;
        if (row->ack.until)
            continue;
        if (row->suspect)
            *VEC_ADD(r->suspects.all) = row;
        if (row->slow && !row->suspect && row->slow->end >= q->filter.since)
            *VEC_ADD(r->slow.all) = row;
        if (row->cleared && row->last_sign >= q->filter.since)
            *VEC_ADD(r->cleared.all) = row;
        if (out)
            *VEC_ADD(r->out_of_service.all) = row;
        r->newly_out += out && row->status.since >= q->filter.since;
        /* A suspect that is still taking jobs is news every night. */
        r->has_news |= row->suspect && !out;
    }
    VEC_SORT(r->out_of_service.all, latest_out_first);
}

static void pick_incidents(struct query *q, const struct incidents *found, struct report *r)
{
    VEC_EACH (incident, found->all) {
        bool known = query_ack(q, incident->signature).until || query_ack(q, str_of(incident->problem.text)).until ||
                     (incident->nodes.n && hostlist_each(incident->nodes, is_known, q));
        if (incident->end >= q->filter.since && !known)
            *VEC_ADD(r->incidents.all) = *incident;
    }
}

static bool is_member(const struct node_row *row, const struct partition *partition)
{
    return str_eq(row->cluster, partition->cluster) && (!partition->bit || row->partitions & partition->bit);
}

/* A quarter is a shortage, but it takes a third to be news, so that one node more or less does not alert again. */
static void pick_shortage(struct query *q, const struct partition *partition, struct report *r)
{
    struct shortage shortage = {.cluster = partition->cluster, .partition = partition->name};
    VEC(struct str) out = {0};
    size_t newly_out = 0;
    VEC_EACH (row, r->nodes.rows)
        shortage.node_count += is_member(row, partition);
    VEC_EACH (each, r->out_of_service.all) {
        const struct node_row *row = *each;
        if (!is_member(row, partition))
            continue;
        if (!out.n) {
            shortage.since = row->status.since;
            shortage.reason = row->status.reason;
        }
        *VEC_ADD(out) = row->name;
        newly_out += row->status.since >= q->filter.since;
    }
    if (out.n > 1 && out.n * 4 >= shortage.node_count) {
        shortage.out_count = out.n;
        shortage.out = query_fold(q, out.at, out.n);
        shortage.is_news = newly_out > 1 && newly_out * 3 >= shortage.node_count;
        *VEC_ADD(r->shortages) = shortage;
    }
    free(out.at);
}

static void pick_shortages(struct query *q, struct str cluster, struct report *r)
{
    bool any = false;
    VEC_EACH (partition, r->nodes.partitions) {
        if (!str_eq(partition->cluster, cluster) || !partition->name.n)
            continue;
        any = true;
        if (!q->filter.partitions.n || str_listed(q->filter.partitions, partition->name))
            pick_shortage(q, partition, r);
    }
    if (!any)
        pick_shortage(q, &(struct partition){.cluster = cluster, .name = STR("")}, r);
}

void report_make_urgent(struct query *q, struct report *r)
{
    *r = (struct report){0};
    int64_t since = q->filter.since, week = MAX(query_last(q) - SUSPECT_SPAN, 0);
    q->filter.since = week;
    node_list_make(q, &r->nodes);
    q->filter.since = since;
    if (since < week) {
        struct node_list longer;
        node_list_make(q, &longer);
        pick_incidents(q, &longer.incidents, r);
        node_list_release(&longer);
    } else {
        pick_incidents(q, &r->nodes.incidents, r);
    }
    pick_nodes(q, r);
    VEC_EACH (cluster, q->clusters) {
        pick_shortages(q, *cluster, r);
        int64_t unanswered = live_unanswered_since(q->store, *cluster);
        if (unanswered && unanswered <= q->filter.until && unanswered > query_last(q) - SOURCE_PATIENCE)
            *VEC_ADD(r->unanswered) = (struct unanswered){.cluster = *cluster, .since = unanswered};
    }
}

/* ---- Signatures and problems ---- */

static bool is_the_sites(const struct signature_row *row)
{
    if (row->failed)
        return row->failed_by[FAULT_SITE] * 2 >= row->failed;
    /* No single user's job explains an error that a daemon logs, or that several users meet. */
    return row->rule ? row->rule->owner == OWNER_ADMIN : row->lines || row->users > 1;
}

static bool is_acknowledged(struct query *q, const struct signature_row *row)
{
    bool nodes_known = is_the_sites(row) && row->nodes && row->nodes <= TOP_FEW;
    for (size_t i = 0; nodes_known && i < row->nodes; i++)
        nodes_known = is_known(q, row->top_nodes[i].name);
    size_t jobs_known = 0;
    for (size_t i = 0; i < row->problem_count; i++)
        jobs_known += row->problems[i].ack.until ? row->problems[i].jobs : 0;
    return row->ack.until || nodes_known || (row->jobs && jobs_known == row->jobs);
}

static bool is_change(const struct signature_row *row)
{
    return row->trend == TREND_NEW || row->trend == TREND_RISING;
}

static void add_change(struct report *r, const struct signature_row *row)
{
    *VEC_ADD(r->changes.all) = row;
    r->new_signatures += row->trend == TREND_NEW;
    r->rising_signatures += row->trend == TREND_RISING;
}

/* Users make new mistakes every day, so a problem is news only if several meet it, or the site is at fault. */
static void pick_changes(struct query *q, const struct signature_row *row, struct report *r)
{
    if (is_change(row) && (is_the_sites(row) || row->jobs >= RECURRING_JOBS)) {
        add_change(r, row);
        return;
    }
    for (size_t i = 0; i < row->problem_count; i++) {
        const struct signature_row *problem = &row->problems[i];
        if (is_change(problem) && problem->jobs >= RECURRING_JOBS && (problem->users > 1 || is_the_sites(problem)) &&
            !is_acknowledged(q, problem))
            add_change(r, problem);
    }
}

static void pick_signatures(struct query *q, struct report *r)
{
    VEC_EACH (row, r->overview.failures)
        if (!is_acknowledged(q, row))
            *VEC_ADD(r->top[row->fault].all) = row;
    VEC_EACH (row, r->overview.rows) {
        if (row->cause == CAUSE_CANCELLED || is_acknowledged(q, row))
            continue;
        pick_changes(q, row, r);
        if (!row->failed && !row->harmless && is_the_sites(row))
            *VEC_ADD(r->logged.all) = row;
    }
}

/* ---- The window's jobs ---- */

struct counting {
    struct report *report;
    struct grouping by_user;
};

static bool is_among(const struct node_picks *picks, const struct trouble *spell)
{
    VEC_EACH (row, picks->all)
        if (str_eq((*row)->name, spell->node) && str_eq((*row)->cluster, spell->cluster))
            return true;
    return false;
}

static void count_job(void *context, const struct job *job)
{
    struct counting *c = context;
    struct report *r = c->report;
    if (!job_state_ended(job->state))
        return;
    struct counted counted = counted_of(c->by_user.q, job);
    grouping_add(&c->by_user, &counted);
    grouping_add(&r->by_partition, &counted);
    const struct job_fault *judged = &counted.judged;
    if (judged->incident ||
        (judged->spell && (is_among(&r->suspects, judged->spell) || is_among(&r->cleared, judged->spell)))) {
        struct problem_id problem = problem_id_of(judged->signature, judged->subject);
        ++*NAMES_SLOT(&r->victim_ids, r->victims, judged->signature);
        ++*NAMES_SLOT(&r->victim_ids, r->victims, str_of(problem.text));
    }
}

/* Without two weeks to compare with, every failure counts as part of the rise. */
static struct spike find_spike(struct query *q, const struct overview *o, const struct grouping *by_user)
{
    enum { LEAST_JOBS = 10 };
    double usual = o->ended_before ? (double)o->failed_before / (double)o->ended_before : 0;
    double expected = usual * o->sums.ended, excess = o->sums.failed - expected, most = excess / 2;
    struct spike spike = {0};
    if (excess < MAX(LEAST_JOBS, MAX(expected / 2, 3 * sqrt(expected))) || by_user->sums.n < 2)
        return spike;
    for (size_t i = 0; i < by_user->sums.n; i++) {
        const struct sums *sums = &by_user->sums.at[i];
        struct str user = by_user->keys.all.at[i];
        uint32_t victims = sums->failed_by[FAULT_SITE], failed = sums->failed - victims, ended = sums->ended - victims;
        /* A user who runs most of the jobs has most of the failures. */
        bool stands_out = (double)failed * (o->sums.ended - ended) >= 2.0 * (o->sums.failed - failed) * ended;
        if (user.n && stands_out && failed - usual * ended > most) {
            most = failed - usual * ended;
            spike = (struct spike){.user = str_copy(&q->arena, user), .ended = ended, .failed = failed};
        }
    }
    return spike;
}

static void count_jobs(struct query *q, struct report *r)
{
    struct counting c = {.report = r, .by_user = {.q = q, .by = BY_USER}};
    r->by_partition = (struct grouping){.q = q, .by = BY_PARTITION};
    query_jobs(q, q->filter.since, q->filter.until, false, count_job, &c);
    r->spike = find_spike(q, &r->overview, &c.by_user);
    grouping_release(&c.by_user);
}

static size_t count_naming(const struct node_picks *picks, struct str signature)
{
    size_t count = 0;
    VEC_EACH (row, picks->all)
        count +=
            str_eq((*row)->signature, signature) || ((*row)->faults && str_eq((*row)->faults->signature, signature));
    return count;
}

static size_t victims_of(const struct report *r, const struct signature_row *row)
{
    size_t number = names_find(&r->victim_ids, row->id);
    return number == NAMES_NONE ? 0 : r->victims.at[number];
}

static bool rises_by_victims(const struct report *r, const struct signature_row *row)
{
    const struct overview *o = &r->overview;
    if (row->fault || row->trend != TREND_RISING || !o->ended_before || !victims_of(r, row))
        return false;
    double usual = (double)row->jobs_before / (double)o->ended_before * o->sums.ended;
    return (double)victims_of(r, row) >= 0.7 * ((double)row->jobs - usual);
}

bool report_names(const struct report *r, const struct signature_row *row)
{
    if (rises_by_victims(r, row))
        return true;
    size_t nodes = 0;
    VEC_EACH (incident, r->incidents.all)
        nodes += str_eq(incident->signature, row->signature) ? MAX(incident->node_count, 1U) : 0;
    nodes += count_naming(&r->suspects, row->signature) + count_naming(&r->cleared, row->signature);
    return (nodes || (row->jobs && signature_explains_nothing(row))) &&
           (row->jobs ? report_covers(r, row) : nodes * 10 >= row->nodes * 8);
}

bool report_covers(const struct report *r, const struct signature_row *row)
{
    size_t jobs = row->fault ? row->failed : row->jobs;
    return jobs && (!row->fault || row->fault == FAULT_SITE) && victims_of(r, row) * 10 >= jobs * 7;
}

void report_make(struct query *q, bool with_calendar, struct report *r)
{
    report_make_urgent(q, r);
    overview_make(q, false, &r->overview);
    pick_signatures(q, r);
    count_jobs(q, r);
    log_source_list_make(q, &r->sources);
    VEC_EACH (source, r->sources.rows)
        r->silent_sources += source->silent.since && !source->ack.until;
    if (!filter_needs_jobs(&q->filter)) /* a group's report is not for staff alone */
        ack_list_make(q, &r->acks);
    if (with_calendar)
        calendar_make(q, &r->nodes, &r->calendar);
    r->has_news |= r->slow.all.n || r->cleared.all.n || r->changes.all.n || r->incidents.all.n || r->newly_out ||
                   r->unanswered.n || r->silent_sources || r->sources.stale;
}

void report_release(struct report *r)
{
    overview_release(&r->overview);
    node_list_release(&r->nodes);
    log_source_list_release(&r->sources);
    ack_list_release(&r->acks);
    grouping_release(&r->by_partition);
    free(r->suspects.all.at);
    free(r->cleared.all.at);
    free(r->slow.all.at);
    free(r->logged.all.at);
    free(r->out_of_service.all.at);
    free(r->changes.all.at);
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        free(r->top[fault].all.at);
    free(r->incidents.all.at);
    free(r->shortages.at);
    free(r->unanswered.at);
    free(r->victims.at);
    names_release(&r->victim_ids);
}
