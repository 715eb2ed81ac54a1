#include "query/blame/outcomes.h"

#include <math.h>

#include "core/hostlist.h"
#include "patterns/template.h"

enum { NEIGHBOURS = 16 }; /* ids that stand in for a user */

/* A work as its first job spelled it. */
struct raw_work {
    uint32_t user;
    uint64_t hash, setting;
    uint32_t jobs;
};

/* Some of `placements`. */
struct node_set {
    uint32_t first, count;
};

static struct str bytes_of(const void *at, size_t size)
{
    return (struct str){at, size};
}

uint64_t job_key(const struct job *job)
{
    int64_t task = job->id.form == JOB_PLAIN ? -1 : job->id.task;
    uint64_t parts[] = {htole64(job->id.number), htole64(task), htole64(job->time)};
    return str_hash(bytes_of(parts, sizeof parts), 0) >> 16;
}

static int32_t seconds_of(const struct outcomes *t, int64_t time)
{
    return (int32_t)(MAX(time - t->origin, -365 * DAY) / SECOND);
}

static bool place(void *table, struct str node)
{
    struct outcomes *t = table;
    *VEC_ADD(t->placements) = (uint32_t)names_add(&t->nodes, node);
    return true;
}

/* Jobs on the same nodes share their placements. */
static struct node_set place_of(struct outcomes *t, struct str nodes)
{
    uint32_t *number = numbering_at(&t->hostlists, str_hash(nodes, 0));
    if (!*number) {
        size_t first = t->placements.n;
        hostlist_each(nodes, place, t);
        *VEC_ADD(t->places) = (struct node_set){(uint32_t)first, (uint32_t)(t->placements.n - first)};
        *number = (uint32_t)t->places.n;
    }
    return t->places.at[*number - 1];
}

static struct outcome *add_outcome(struct outcomes *t, enum outcome_kind kind, int64_t start, int64_t end,
                                   struct str nodes)
{
    struct node_set where = place_of(t, nodes);
    struct outcome *added = VEC_ADD(t->all);
    *added = (struct outcome){.start = seconds_of(t, start ? MIN(start, end) : end),
                              .end = seconds_of(t, end),
                              .first_node = where.first,
                              .node_count = where.count,
                              .width = where.count,
                              .kind = kind};
    int32_t last_end = MAX(t->first_end + t->length, added->end);
    t->first_end = t->all.n == 1 ? added->end : MIN(t->first_end, added->end);
    t->length = last_end - t->first_end;
    return added;
}

/* Most texts are empty where they are not known, and then cost nothing. */
static uint64_t hash_on(uint64_t hash, struct str text)
{
    return text.n ? str_hash(text, hash) : (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + 1;
}

static uint32_t number_symptom(struct outcomes *t, struct str signature, int64_t detail, struct symptom symptom)
{
    uint64_t hash = hash_on(str_hash(signature, (uint64_t)detail * FAULT_COUNT + symptom.prior), symptom.subject);
    uint32_t *number = numbering_at(&t->symptom_keys, hash);
    if (!*number) {
        symptom.signature = (uint32_t)names_add(&t->signatures, signature);
        symptom.subject = str_copy(&t->arena, symptom.subject);
        *VEC_ADD(t->symptoms) = symptom;
        *number = (uint32_t)t->symptoms.n;
    }
    return *number - 1;
}

static uint32_t number_work(struct outcomes *t, const struct job *job, uint32_t node_count)
{
    bool array = job->id.form != JOB_PLAIN;
    uint64_t stand_in = 0;
    if (!job->user.n)
        stand_in = htole64((uint64_t)(array ? job->id.number : job->id.number / NEIGHBOURS * NEIGHBOURS) << 8);
    struct str user = job->user.n ? job->user : bytes_of(&stand_in, sizeof stand_in);
    uint64_t setting = hash_on(64 - (unsigned)__builtin_clzll(node_count | 1), job->partition);
    uint64_t hash =
        str_hash(user, hash_on(setting + (array && !job->name.n ? (uint64_t)job->id.number : 0), job->name));
    uint32_t *number = numbering_at(&t->work_keys, hash);
    if (!*number) {
        if (job->user.n)
            user = t->name_user(t->context, user);
        *VEC_ADD(t->raw_works) = (struct raw_work){.user = (uint32_t)names_add(&t->users, user),
                                                   .hash = job->name.n || array ? work_hash(user, job) : 0,
                                                   .setting = setting};
        *number = (uint32_t)t->raw_works.n;
    }
    t->raw_works.at[*number - 1].jobs++;
    return *number - 1;
}

static bool was_cancelled_by_another(struct outcomes *t, const struct job *job)
{
    if (job->cause != CAUSE_CANCELLED || !job->cancelled_by.n || !job_state_ended(job->state))
        return false;
    struct str who = t->name_user(t->context, job->cancelled_by);
    if (!job->user.n)
        return str_is(who, "root") || str_is(who, "0");
    return !str_eq(who, t->name_user(t->context, job->user));
}

static void note_unknown_messages(struct outcomes *t, struct str signatures, int change)
{
    while (signatures.n) {
        struct str signature = str_cut(&signatures, ',');
        if (signature_is_mined(signature))
            *NAMES_SLOT(&t->logged, t->healthy_lead, signature) += change;
    }
}

void outcomes_add_job(struct outcomes *t, const struct job *job)
{
    /* What only an output says is no evidence against anyone else. */
    if (job->time < t->origin || job->time > t->until || job->flags & (JOB_UNTRUSTED | JOB_UNDATED | JOB_UNLINKED))
        return;
    enum outcome_kind kind;
    if (job->state == JOB_COMPLETED && job->cause == CAUSE_NONE)
        kind = OUTCOME_SUCCESS;
    else if (job_failed_running(job))
        kind = OUTCOME_FAILURE;
    else if (was_cancelled_by_another(t, job))
        kind = OUTCOME_CANCEL;
    else
        return;
    bool proven = kind == OUTCOME_FAILURE && job->culprit.n;
    struct outcome *added = add_outcome(t, kind, job->start, job->time, proven ? job->culprit : job->nodes);
    if (proven)
        added->width = (uint32_t)MAX(hostlist_count(job->nodes), 1);
    added->work = number_work(t, job, added->width);
    note_unknown_messages(t, kind == OUTCOME_SUCCESS ? job->others : job->signature, kind == OUTCOME_SUCCESS ? 1 : -1);
    if (kind == OUTCOME_SUCCESS)
        return;
    struct symptom symptom = {.subject = job->subject, .cause = job->cause, .prior = prior_fault(t->rules, job)};
    if (kind == OUTCOME_CANCEL)
        symptom.subject = t->name_user(t->context, job->cancelled_by);
    else
        symptom.silent = job_is_silent(job);
    int64_t status = symptom.silent ? (int64_t)job->exit_code * 1024 + job->signal : 0;
    added->symptom = number_symptom(t, job->signature, status, symptom);
    added->key = job_key(job);
    added->proven = proven;
    added->survived = kind == OUTCOME_FAILURE && !job_ended_badly(job);
    added->pinned = job->pinned;
}

void outcomes_add_line(struct outcomes *t, const struct fact *line)
{
    const struct rule *rule = ruleset_find(t->rules, line->signature);
    if (!rule || rule->muted || !line->nodes.n || line->flags & (FACT_UNDATED | FACT_UNTRUSTED) ||
        line->time < t->origin || line->time > t->until)
        return;
    bool is_fault = rule->flags & RULE_FAULT;
    bool of_hardware = rule->role == ROLE_ROOT && (rule->cause == CAUSE_HARDWARE || rule->cause == CAUSE_GPU_FAULT);
    bool of_daemons = rule->role == ROLE_ROOT && rule->cause == CAUSE_DAEMON_COMMS;
    if (!is_fault && !of_hardware && !of_daemons)
        return;
    struct symptom symptom = {.cause = rule->cause, .prior = FAULT_SITE, .is_fault = is_fault};
    struct outcome *added = add_outcome(t, OUTCOME_LINE, line->time, line->time, line->nodes);
    added->symptom = number_symptom(t, line->signature, -1, symptom);
    if (!added->node_count)
        t->all.n--;
}

/* Joins the works of a user who is known by uid and by name, and those whose name occurs once. Gives each raw work's
 * number; the caller frees them. */
static uint32_t *merge_works(struct outcomes *t)
{
    struct numbering keys = {0};
    uint32_t *merged = xcalloc(t->raw_works.n, sizeof *merged);
    VEC_EACH (raw, t->raw_works) {
        uint64_t key[] = {raw->user, raw->jobs > 1 ? raw->hash : 0, raw->setting};
        uint32_t *number = numbering_at(&keys, str_hash(bytes_of(key, sizeof key), 0));
        if (!*number) {
            *VEC_ADD(t->works) = (struct work){.user = raw->user, .hash = key[1]};
            *number = (uint32_t)t->works.n;
        }
        merged[raw - t->raw_works.at] = *number - 1;
    }
    free(keys.slots);
    return merged;
}

enum { RADIX_BITS = 11, RADIX = 1 << RADIX_BITS };

/* For sort_items(). Times more than twelve days before the origin count as equal. */
static uint64_t item_of(int32_t time, size_t place)
{
    return (uint64_t)MIN(MAX(time + (1 << 20), 0), RADIX * RADIX - 1) << 32 | place;
}

/* By time, and equal ones as they stood. For many, qsort() would cost more than all the rest. */
static void sort_items(uint64_t *items, size_t count)
{
    enum { FEW = 100 };
    if (count < FEW) {
        if (count > 1)
            qsort(items, count, sizeof *items, by_int64);
        return;
    }
    uint32_t low[RADIX + 1] = {0}, high[RADIX + 1] = {0};
    uint64_t *spare = xrealloc(NULL, count * sizeof *spare);
    for (size_t i = 0; i < count; i++) {
        low[(items[i] >> 32) % RADIX + 1]++;
        high[(items[i] >> (32 + RADIX_BITS)) + 1]++;
    }
    for (size_t i = 1; i < RADIX; i++) {
        low[i] += low[i - 1];
        high[i] += high[i - 1];
    }
    for (size_t i = 0; i < count; i++)
        spare[low[(items[i] >> 32) % RADIX]++] = items[i];
    for (size_t i = 0; i < count; i++)
        items[high[spare[i] >> (32 + RADIX_BITS)]++] = spare[i];
    free(spare);
}

/* In place, cycle by cycle: a second table would double the memory. */
static void sort_by_start(struct outcomes *t)
{
    size_t in_order = 1;
    while (in_order < t->all.n && t->all.at[in_order - 1].start <= t->all.at[in_order].start)
        in_order++;
    if (in_order >= t->all.n)
        return;
    uint64_t *order = xrealloc(NULL, t->all.n * sizeof *order);
    for (size_t i = 0; i < t->all.n; i++)
        order[i] = item_of(t->all.at[i].start, i);
    sort_items(order, t->all.n);
    for (size_t i = 0; i < t->all.n; i++) {
        if ((uint32_t)order[i] == i)
            continue;
        struct outcome first = t->all.at[i];
        size_t to = i;
        for (size_t from; (from = (uint32_t)order[to]) != i; to = from) {
            t->all.at[to] = t->all.at[from];
            order[to] = to;
        }
        t->all.at[to] = first;
        order[to] = to;
    }
    free(order);
}

/* Turns the lengths at starts[n + 2] into the places at starts[n + 1] that filling then moves on by one list. */
static void make_room(struct lists *lists, size_t count)
{
    for (size_t i = 2; i < count + 2; i++)
        lists->starts[i] += lists->starts[i - 1];
    lists->at = xrealloc(NULL, lists->starts[count + 1] * sizeof *lists->at);
}

static void list_runs(struct outcomes *t, const uint32_t *merged)
{
    struct last_run {
        uint32_t runs, symptom, repeats;
    } *last = xcalloc(t->works.n, sizeof *last);
    t->of_work.starts = xcalloc(t->works.n + 2, sizeof(uint32_t));
    t->of_node.starts = xcalloc(t->nodes.all.n + 2, sizeof(uint32_t));
    VEC_EACH (job, t->all) {
        if (job->kind != OUTCOME_LINE)
            job->work = merged[job->work];
        if (job->kind > OUTCOME_FAILURE)
            continue;
        struct last_run *before = &last[job->work];
        bool failed = job->kind == OUTCOME_FAILURE;
        job->rank = before->runs++;
        job->successes_before = t->works.at[job->work].successes;
        job->repeats = failed && before->symptom == job->symptom ? before->repeats : 0;
        before->symptom = job->symptom;
        before->repeats = failed ? job->repeats + 1 : 0;
        t->works.at[job->work].successes += !failed;
        t->of_work.starts[job->work + 2]++;
        for (uint32_t i = 0; i < job->node_count; i++)
            t->of_node.starts[nodes_of(t, job)[i] + 2]++;
    }
    free(last);
    make_room(&t->of_work, t->works.n);
    make_room(&t->of_node, t->nodes.all.n);
    VEC_EACH (job, t->all) {
        if (job->kind > OUTCOME_FAILURE)
            continue;
        uint32_t number = (uint32_t)(job - t->all.at) | (job->kind == OUTCOME_FAILURE ? LISTED_FAILURE : 0);
        t->of_work.at[t->of_work.starts[job->work + 1]++] = number;
        for (uint32_t i = 0; i < job->node_count; i++)
            t->of_node.at[t->of_node.starts[nodes_of(t, job)[i] + 1]++] = number;
    }
}

/* The successes are only counted, in slots of some seconds. */
static void list_by_end(struct outcomes *t)
{
    enum { SLOTS = 1 << 15 };
    unsigned shift = 0;
    while (t->length >> shift >= SLOTS)
        shift++;
    size_t slots = (size_t)(t->length >> shift) + 1;
    uint32_t *before = xcalloc(slots + 1, sizeof *before);
    VEC(uint64_t) order = {0};
    VEC_EACH (job, t->all) {
        if (job->kind == OUTCOME_SUCCESS)
            before[((job->end - t->first_end) >> shift) + 1]++;
        else
            *VEC_ADD(order) = item_of(job->end, (size_t)(job - t->all.at));
    }
    for (size_t i = 1; i <= slots; i++)
        before[i] += before[i - 1];
    sort_items(order.at, order.n);
    VEC_EACH (item, order) {
        struct outcome *job = &t->all.at[(uint32_t)*item];
        uint32_t clock = before[(job->end - t->first_end) >> shift] + (uint32_t)t->failures.n;
        if (job->kind == OUTCOME_FAILURE)
            *VEC_ADD(t->failures) =
                (struct failure){.job = job, .clock = clock, .weight = (float)repeat_weight(job->repeats)};
        else if (job->kind == OUTCOME_CANCEL)
            *VEC_ADD(t->cancels) = job;
        else
            *VEC_ADD(t->lines) = job;
    }
    t->successes = before[slots];
    t->runs = t->successes + (uint32_t)t->failures.n;
    free(order.at);
    free(before);
}

void outcomes_finish(struct outcomes *t)
{
    VEC_EACH (symptom, t->symptoms) {
        size_t number = names_find(&t->logged, t->signatures.all.at[symptom->signature]);
        symptom->harmless = number != NAMES_NONE && t->healthy_lead.at[number] >= 0;
        symptom->silent |= symptom->harmless;
        symptom->unheard = signature_is_mined(t->signatures.all.at[symptom->signature]);
    }
    uint32_t *merged = merge_works(t);
    sort_by_start(t);
    list_runs(t, merged);
    free(merged);
    list_by_end(t);
}

void outcomes_release(struct outcomes *t)
{
    free(t->all.at);
    free(t->placements.at);
    free(t->symptoms.at);
    free(t->works.at);
    free(t->of_work.starts);
    free(t->of_work.at);
    free(t->of_node.starts);
    free(t->of_node.at);
    free(t->failures.at);
    free(t->cancels.at);
    free(t->lines.at);
    free(t->leads.at);
    free(t->raw_works.at);
    names_release(&t->nodes);
    names_release(&t->users);
    names_release(&t->signatures);
    free(t->hostlists.slots);
    free(t->symptom_keys.slots);
    free(t->work_keys.slots);
    free(t->places.at);
    names_release(&t->logged);
    free(t->healthy_lead.at);

    arena_release(&t->arena);
}

uint32_t outcomes_add_lead(struct outcomes *t, struct lead lead)
{
    *VEC_ADD(t->leads) = lead;
    return (uint32_t)t->leads.n;
}

bool outcome_is_on(const struct outcomes *t, const struct outcome *job, uint32_t node)
{
    for (uint32_t i = 0; i < job->node_count; i++)
        if (nodes_of(t, job)[i] == node)
            return true;
    return false;
}

double outcomes_threshold(const struct outcomes *t)
{
    return log(500.0 * (double)MAX(t->successes, 50U));
}

bool failed_anyway(const struct outcomes *t, const struct outcome *job, int32_t start)
{
    return job->repeats && symptom_of(t, job)->prior != FAULT_SITE &&
           list_item(t, t->of_work, job->work, job->rank - job->repeats)->end < start;
}

bool might_have_succeeded(const struct outcomes *t, const struct outcome *job, int32_t start)
{
    return t->works.at[job->work].successes || job->start < start || list_length(t->of_work, job->work) <= 2;
}

uint32_t list_count_before(const struct outcomes *t, struct lists lists, uint32_t number, int32_t time)
{
    uint32_t low = 0, high = list_length(lists, number);
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (list_item(t, lists, number, middle)->start < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct outcome *run_before(const struct outcomes *t, uint32_t work, int32_t time)
{
    uint32_t count = list_count_before(t, t->of_work, work, time);
    return count ? list_item(t, t->of_work, work, count - 1) : NULL;
}

uint32_t successes_before(const struct outcomes *t, uint32_t work, int32_t time)
{
    const struct outcome *run = run_before(t, work, time);
    return run ? run->successes_before + (run->kind == OUTCOME_SUCCESS) : 0;
}

const struct failure *failure_from(const struct outcomes *t, int32_t time)
{
    size_t low = 0, high = t->failures.n;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (t->failures.at[middle].job->end < time)
            low = middle + 1;
        else
            high = middle;
    }
    return t->failures.at + low;
}

struct unexplained unexplained_make(const struct outcomes *t)
{
    struct unexplained counts = {.of_signature = xcalloc(t->signatures.all.n, sizeof(double)),
                                 .of_symptom = xcalloc(t->symptoms.n, sizeof(double))};
    VEC_EACH (failure, t->failures) {
        const struct outcome *job = failure->job;
        double weight = job->lead ? 0 : failure->weight;
        counts.all += weight;
        counts.of_cause[symptom_of(t, job)->cause] += weight;
        counts.of_signature[symptom_of(t, job)->signature] += weight;
        counts.of_symptom[job->symptom] += weight;
    }
    return counts;
}

void unexplained_release(struct unexplained *unexplained)
{
    free(unexplained->of_signature);
    free(unexplained->of_symptom);
}
