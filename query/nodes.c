#include "query/nodes.h"

#include <math.h>

#include "core/hostlist.h"

#include "query/troubles.h"

#define RELAPSE_SPAN (7 * DAY) /* how long before the window an earlier trouble makes the next a relapse */
#define QUIET_SPAN (7 * DAY)   /* after so long without a sign of trouble, a node that runs jobs is cleared */
enum { PARTITIONS_MAX = 64, PLACEMENTS_MAX = 1 << 22 };

/* What the scan learns about a node, beside its row. */
struct watch {
    bool passes; /* a job on it passes the filter */
    int64_t last_start, last_success;
    int64_t first_trouble;
    int64_t repaired;                        /* its last return to service after its spell, or 0 */
    struct track_record after, after_repair; /* the jobs that began after its spell, and after that return */
    int64_t last_end;                        /* of those */
};

struct work_record {
    uint32_t jobs, failed;
};

struct placement {
    uint32_t node, work;
};

/* One cluster's part of a list. */
struct listing {
    struct query *q;
    struct node_list *list;
    struct str cluster;
    int64_t since, until;
    bool all_nodes; /* else only those that are in `nodes` from the start */
    bool filtered;
    size_t first_row, first_partition;
    struct names nodes; /* numbered as the rows from `first_row`, and as `watches` */
    VEC(struct watch) watches;
    struct names partitions, works, struck; /* `struck`: the incidents with a victim that passes the filter */
    VEC(struct work_record) work_records;
    VEC(struct placement) placements;

    /* The job in hand. */
    const struct job *job;
    struct job_fault fault;
    bool passes, counts;
    uint64_t partition;
    uint32_t work;
};

static struct node_row *row_at(const struct listing *l, size_t number)
{
    return &l->list->rows.at[l->first_row + number];
}

static size_t add_node(struct listing *l, struct str name)
{
    size_t number = names_add(&l->nodes, name);
    if (number == l->watches.n) {
        *VEC_ADD(l->watches) = (struct watch){0};
        *VEC_ADD(l->list->rows) = (struct node_row){.cluster = l->cluster, .name = str_copy(&l->q->arena, name)};
    }
    return number;
}

/* NAMES_NONE if the node is not to be listed. */
static size_t number_of(struct listing *l, struct str name)
{
    return l->all_nodes ? add_node(l, name) : names_find(&l->nodes, name);
}

static uint64_t partition_bit(struct listing *l, struct str name)
{
    size_t number = names_add(&l->partitions, name);
    uint64_t bit = number < PARTITIONS_MAX ? UINT64_C(1) << number : 0;
    if (bit && l->first_partition + number == l->list->partitions.n)
        *VEC_ADD(l->list->partitions) =
            (struct partition){.cluster = l->cluster, .name = str_copy(&l->q->arena, name), .bit = bit};
    return bit;
}

static void on_node(void *context, struct str name, const struct fact *facts, size_t count)
{
    struct listing *l = context;
    size_t number = name.n ? number_of(l, name) : NAMES_NONE;
    if (number == NAMES_NONE)
        return;
    struct node_row *row = row_at(l, number);
    row->status = node_status_between(l->q, l->cluster, facts, count, l->since - RELAPSE_SPAN, l->until, &l->q->arena);
    row->scheduler = row->status.scheduler;
    while (count && !facts[count - 1].partition.n)
        count--;
    for (struct str names = count ? facts[count - 1].partition : STR(""); names.n;)
        row->partitions |= partition_bit(l, str_cut(&names, ','));
}

/* The node's last return to service between these times, or 0. */
static int64_t last_return(const struct node_status *status, int64_t after, int64_t before)
{
    for (size_t i = status->changes; i-- > 0 && status->history[i].time > after;)
        if (status->history[i].state == NODE_UP && status->history[i].time < before)
            return status->history[i].time;
    return 0;
}

static void note_bad_spell(struct listing *l, const struct trouble *trouble)
{
    size_t number = number_of(l, trouble->node);
    if (number == NAMES_NONE)
        return;
    struct watch *watch = &l->watches.at[number];
    struct node_row *row = row_at(l, number);
    if (trouble->kind == TROUBLE_SLOW_NODE) {
        row->slow = trouble->end >= l->since ? trouble : row->slow;
        return;
    }
    watch->first_trouble = watch->first_trouble ? MIN(watch->first_trouble, trouble->start) : trouble->start;
    if (trouble->end < l->since)
        return;
    const struct trouble **latest = trouble->kind == TROUBLE_FAILING_NODE ? &row->spell : &row->faults;
    if (!*latest || trouble->end > (*latest)->end)
        *latest = trouble;
    row->node_hours += trouble->node_hours;
    int64_t end = row->last_sign = MAX(row->last_sign, trouble->end);
    watch->repaired = last_return(&row->status, end - SECOND, TIME_MAX);
    row->relapse = last_return(&row->status, watch->first_trouble, MIN(end, l->until));
    row->failed_again = row->relapse ? MIN(end, l->until) : 0;
}

static void note_troubles(struct listing *l, struct troubles *troubles)
{
    troubles_between(l->q, l->cluster, MAX(l->since - RELAPSE_SPAN, 0), l->until, troubles);
    VEC_EACH (trouble, troubles->all)
        if (!trouble_is_incident(*trouble))
            note_bad_spell(l, *trouble);
}

static void count_in(struct track_record *record, bool failed)
{
    record->jobs++;
    record->failed += failed;
}

/* Follows a suspect: did it fail again after a repair, and has it run clean since? */
static void follow_suspect(const struct listing *l, struct node_row *row, struct watch *watch)
{
    const struct job *job = l->job;
    if (job->cause == CAUSE_NONE && job->state == JOB_COMPLETED)
        watch->last_success = MAX(watch->last_success, job->time);
    if (l->fault.spell && row->relapse && job->time > row->relapse)
        row->failed_again = MIN(row->failed_again, job->time);
    const struct trouble *spell = row->spell;
    if (!spell || job->start <= spell->end || (!l->counts && job->state != JOB_COMPLETED) ||
        (spell->proof.work && spell->proof.work != work_hash(query_user(l->q, job->cluster, job->user), job)))
        return;
    count_in(&watch->after, l->counts);
    if (watch->repaired && job->start >= watch->repaired - SECOND)
        count_in(&watch->after_repair, l->counts);
    watch->last_end = MAX(watch->last_end, job->time);
}

static bool on_placement(void *context, struct str name)
{
    struct listing *l = context;
    const struct job *job = l->job;
    size_t number = number_of(l, name);
    if (number == NAMES_NONE)
        return true;
    struct watch *watch = &l->watches.at[number];
    struct node_row *row = row_at(l, number);
    watch->passes |= l->passes;
    row->partitions |= l->partition;
    row->scheduler = job->scheduler ? job->scheduler : row->scheduler;
    if (!(job->flags & (JOB_UNTRUSTED | JOB_REQUEUED)))
        watch->last_start = MAX(watch->last_start, job->start);
    struct str culprit = l->fault.spell ? l->fault.spell->node : job->culprit;
    if (!job_state_ended(job->state) || l->fault.incident || (l->counts && culprit.n && !str_eq(culprit, name)))
        return true;
    count_in(&row->record, l->counts);
    if (l->all_nodes)
        *VEC_ADD(l->placements) = (struct placement){(uint32_t)number, l->work};
    if (row->spell || row->faults)
        follow_suspect(l, row, watch);
    return true;
}

/* Now and then in a long window, which keeps the memory small and compares a job with those of its time. */
static void add_expected(struct listing *l)
{
    VEC_EACH (placement, l->placements) {
        const struct work_record *work = &l->work_records.at[placement->work];
        row_at(l, placement->node)->record.expected += work->failed ? (double)work->failed / work->jobs : 0;
    }
    l->placements.n = l->work_records.n = 0;
    names_release(&l->works);
}

static void note_work(struct listing *l, const struct job *job)
{
    if (l->placements.n > PLACEMENTS_MAX || l->work_records.n > PLACEMENTS_MAX / 8)
        add_expected(l);
    uint64_t hash = work_hash(job->user, job);
    struct work_record *work = NAMES_SLOT(&l->works, l->work_records, ((struct str){(const char *)&hash, sizeof hash}));
    l->work = (uint32_t)(work - l->work_records.at);
    if (job_state_ended(job->state) && !l->fault.incident && !l->fault.spell) {
        work->jobs++;
        work->failed += l->counts;
    }
}

static struct str key_of(const struct trouble *const *trouble)
{
    return (struct str){(const char *)trouble, sizeof *trouble};
}

static void on_job(void *context, const struct job *job)
{
    struct listing *l = context;
    if (job->time < l->since || job->time > l->until)
        return;
    l->job = job;
    l->fault = fault_of(l->q, job);
    l->counts = job_failed_running(job) && l->fault.fault != FAULT_USER;
    if (l->filtered) {
        struct job named = *job;
        named.user = query_user(l->q, job->cluster, job->user);
        l->passes = query_passes(l->q, &named);
    }
    if (l->passes && l->fault.incident)
        names_add(&l->struck, key_of(&l->fault.incident));
    if (!job->nodes.n)
        return;
    if (l->all_nodes) {
        l->partition = partition_bit(l, job->partition);
        note_work(l, job);
    }
    hostlist_each(job->nodes, on_placement, l);
}

/* The logarithm of how much better these jobs fit a healthy node than the node that it was. */
static double evidence_of_health(const struct proof *proof, struct track_record after)
{
    double sick = MIN((double)proof->failed / (double)proof->jobs, 0.7);
    double well = MIN(MAX(proof->expected / (double)proof->jobs, 0.01), sick);
    return (double)after.failed * log(well / sick) + (double)(after.jobs - after.failed) * log((1 - well) / (1 - sick));
}

/* Since when the node has been sound, or 0. Not every repair is logged; without one, it takes far more. */
static int64_t clean_since(const struct node_row *row, const struct watch *watch)
{
    const struct trouble *spell = row->spell;
    /* A node that keeps dropping out returns by itself. */
    bool mended =
        spell ? evidence_of_health(&spell->proof, watch->after_repair) > 3 : row->faults->cause != CAUSE_NODE_FAILURE;
    if (watch->repaired && mended)
        return watch->repaired;
    if (watch->last_success - row->last_sign >= QUIET_SPAN)
        return row->last_sign;
    if (!row->faults && spell && watch->last_end - spell->end >= DAY &&
        evidence_of_health(&spell->proof, watch->after) > 14)
        return spell->end;
    return 0;
}

static void judge(struct node_row *row, const struct watch *watch)
{
    const struct trouble *main = row->spell ? row->spell : row->faults;
    row->clean_since = clean_since(row, watch);
    row->cleared = row->clean_since;
    row->suspect = !row->cleared;
    row->since = MIN(main->start, row->faults ? row->faults->start : TIME_MAX);
    row->signature = main->signature.n || !row->faults ? main->signature : row->faults->signature;
}

/* A node of a partition is listed though it is drained and has run nothing. */
static bool passes_by_jobs(const struct listing *l, size_t number)
{
    struct filter rest = l->q->filter;
    rest.partitions = STR("");
    if (l->watches.at[number].passes || filter_needs_jobs(&rest) || filter_by_outcome(&rest))
        return l->watches.at[number].passes;
    for (size_t i = l->first_partition; i < l->list->partitions.n; i++) {
        const struct partition *partition = &l->list->partitions.at[i];
        if (row_at(l, number)->partitions & partition->bit && str_listed(l->q->filter.partitions, partition->name))
            return true;
    }
    return false;
}

static bool is_unlisted(void *listing, struct str node)
{
    const struct listing *l = listing;
    size_t number = names_find(&l->nodes, node);
    return number == NAMES_NONE || !query_passes_node(l->q, node) || (l->filtered && !passes_by_jobs(l, number));
}

/* One that struck jobs passes by those, and any other by its nodes. */
static bool incident_passes(struct listing *l, const struct trouble *const *incident)
{
    if (l->filtered && (*incident)->jobs)
        return names_find(&l->struck, key_of(incident)) != NAMES_NONE;
    return (!l->filtered && !l->q->filter.nodes.n) || !hostlist_each((*incident)->nodes, is_unlisted, l);
}

static void list_incidents(struct listing *l, const struct troubles *troubles)
{
    struct incidents *incidents = &l->list->incidents;
    size_t first = incidents->all.n, kept = first;
    VEC(const struct trouble *) found = {0};
    VEC_EACH (trouble, troubles->all) {
        if (trouble_is_incident(*trouble)) {
            *VEC_ADD(found) = *trouble;
            *VEC_ADD(incidents->all) = **trouble;
        }
    }
    struct node_history *nodes = xcalloc(l->watches.n, sizeof *nodes);
    for (size_t i = 0; i < l->watches.n; i++)
        nodes[i] = (struct node_history){.name = row_at(l, i)->name, .status = &row_at(l, i)->status};
    mass_outages_add(l->q, l->cluster, nodes, l->watches.n, incidents, first);
    for (size_t i = first; i < incidents->all.n; i++) {
        const struct trouble *copy = &incidents->all.at[i];
        if (copy->end >= l->since && incident_passes(l, i - first < found.n ? &found.at[i - first] : &copy))
            incidents->all.at[kept++] = *copy;
    }
    incidents->all.n = kept;
    free(nodes);
    free(found.at);
}

static void list_nodes(struct listing *l, struct str hostlist)
{
    struct query *q = l->q;
    struct troubles troubles = {0};
    l->first_partition = l->list->partitions.n;
    l->passes = true;
    for (size_t i = 0; i < l->watches.n; i++)
        store_nodes(q->store, l->cluster, &l->nodes.all.at[i], on_node, l);
    if (l->all_nodes)
        store_nodes(q->store, l->cluster, NULL, on_node, l);
    note_troubles(l, &troubles);
    store_jobs(q->store, l->cluster, &(struct scan){.since = l->since, .until = l->until, .nodes = hostlist}, on_job,
               l);
    add_expected(l);
    for (size_t i = 0; i < l->watches.n; i++)
        node_status_saw_start(&row_at(l, i)->status, l->watches.at[i].last_start);
    if (l->all_nodes)
        list_incidents(l, &troubles);

    size_t kept = 0;
    for (size_t i = 0; i < l->watches.n; i++) {
        struct node_row *row = row_at(l, i);
        if (l->all_nodes && is_unlisted(l, row->name))
            continue;
        if (row->spell || row->faults)
            judge(row, &l->watches.at[i]);
        if (row->spell || row->faults || row->status.state > NODE_UP || !l->all_nodes || q->filter.nodes.n)
            row->ack = query_ack(q, row->name);
        if (!l->all_nodes)
            row->record.expected = -1;
        *row_at(l, kept++) = *row;
    }
    l->list->rows.n = l->first_row + kept;
    free(troubles.all.at);
    free(l->watches.at);
    free(l->work_records.at);
    free(l->placements.at);
    names_release(&l->nodes);
    names_release(&l->partitions);
    names_release(&l->struck);
}

static double surprise_of(const struct node_row *row)
{
    if (!row->suspect)
        return 0;
    return (row->spell ? row->spell->proof.surprise : 0) + (row->faults ? row->faults->proof.surprise : 0);
}

static double excess_of(const struct node_row *row)
{
    return MAX((double)row->record.failed - row->record.expected, 0);
}

static int worst_first(const void *left, const void *right)
{
    const struct node_row *a = left, *b = right;
    const double x[] = {surprise_of(a), a->status.state > NODE_UP, a->cleared, excess_of(a)};
    const double y[] = {surprise_of(b), b->status.state > NODE_UP, b->cleared, excess_of(b)};
    for (size_t i = 0; i < ARRAY_LEN(x); i++)
        if (x[i] != y[i])
            return COMPARE(y[i], x[i]);
    int order = str_compare_natural(a->name, b->name);
    return order ? order : str_compare(a->cluster, b->cluster);
}

static int by_start(const void *left, const void *right)
{
    const struct trouble *a = left, *b = right;
    if (a->start != b->start)
        return COMPARE(a->start, b->start);
    int order = str_compare(a->signature, b->signature);
    return order ? order : str_compare(a->cluster, b->cluster);
}

void node_list_make(struct query *q, struct node_list *list)
{
    const struct filter *f = &q->filter;
    *list = (struct node_list){0};
    VEC_EACH (cluster, q->clusters) {
        struct listing l = {.q = q,
                            .list = list,
                            .cluster = *cluster,
                            .since = f->since,
                            .until = f->until,
                            .all_nodes = true,
                            .first_row = list->rows.n,
                            .filtered = filter_needs_jobs(f) || filter_by_outcome(f)};
        list_nodes(&l, STR(""));
    }
    VEC_SORT(list->rows, worst_first);
    VEC_SORT(list->incidents.all, by_start);
}

static bool add_wanted(void *listing, struct str node)
{
    add_node(listing, node);
    return true;
}

static void compare_with_all(struct query *q, struct str cluster, int64_t since, int64_t until, struct node_list *list)
{
    struct node_list all = {0};
    struct listing l = {.q = q, .list = &all, .cluster = cluster, .since = since, .until = until, .all_nodes = true};
    list_nodes(&l, STR(""));
    VEC_EACH (row, list->rows) {
        const struct node_row *compared = node_list_find(&all, cluster, row->name);
        row->record.expected = compared ? compared->record.expected : -1;
    }
    node_list_release(&all);
}

void node_list_of(struct query *q, struct str cluster, struct str hostlist, int64_t since, int64_t until,
                  struct node_list *list)
{
    struct listing l = {.q = q, .list = list, .cluster = cluster, .since = since, .until = until};
    *list = (struct node_list){0};
    hostlist_each(hostlist, add_wanted, &l);
    list_nodes(&l, hostlist);
    bool any_spell = false;
    VEC_EACH (row, list->rows)
        any_spell |= row->spell != NULL;
    if (any_spell)
        compare_with_all(q, cluster, since, until, list);
}

void node_list_release(struct node_list *list)
{
    free(list->rows.at);
    free(list->incidents.all.at);
    free(list->partitions.at);
}

const struct node_row *node_list_find(const struct node_list *list, struct str cluster, struct str name)
{
    VEC_EACH (row, list->rows)
        if (str_eq(row->name, name) && str_eq(row->cluster, cluster))
            return row;
    return NULL;
}

size_t node_clusters(struct query *q, struct str node, struct str *cluster)
{
    size_t count = 0;
    VEC_EACH (each, q->clusters) {
        if (store_knows_node(q->store, *each, node)) {
            *cluster = *each;
            count++;
        }
    }
    return count;
}

static void add_known(void *names, struct str node, const struct fact *facts, size_t count)
{
    (void)facts;
    (void)count;
    if (node.n)
        names_add(names, node);
}

void node_names(struct query *q, struct names *names)
{
    VEC_EACH (cluster, q->clusters) {
        store_node_names(q->store, *cluster, names);
        store_nodes(q->store, *cluster, NULL, add_known, names);
    }
}
