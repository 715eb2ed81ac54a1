#include "query/triage/ids.h"

#include "core/clock.h"
#include "core/hostlist.h"
#include "patterns/secrets.h"
#include "patterns/terms.h"

enum { JOB_LIMIT = 1000, NODE_LIMIT = 20000, EXIT_LIMIT = 4, TASKS_SPELT_OUT = 32, EFFORT_LIMIT = 250000 };

/* The next match of a term, whose first group is what it finds. */
static bool next(struct triage *triage, const char *term, struct str text, size_t *at, struct found *found)
{
    return regex_next(term_regex(triage->rules, term), text, at, found);
}

static bool is_compute_name(struct ruleset *rules, struct str name)
{
    if (name.n < 2 || name.n >= HOST_NAME_LIMIT || !is_alnum(name.p[name.n - 1]) || term_in(rules, "device-name", name))
        return false;
    return !term_in(rules, "not-a-node", name) || term_in(rules, "whole-node-name", name);
}

static struct str safe_copy(struct triage *triage, struct str text)
{
    struct buf safe = {0};
    excerpt_add(&safe, text, NULL);
    return buf_move(&triage->arena, &safe);
}

bool ids_spent(struct triage *triage, size_t names)
{
    triage->names_tried += names;
    return triage->names_tried > EFFORT_LIMIT;
}

struct triage_node *ids_node(struct triage *triage, struct str name)
{
    char key[HOST_NAME_LIMIT];
    name = host_short(name);
    if (ids_spent(triage, 1) || !is_compute_name(triage->rules, name))
        return NULL;
    for (size_t i = 0; i < name.n; i++) /* prose has GPU002 for gpu002 */
        key[i] = to_lower(name.p[i]);
    if (triage->nodes.n >= NODE_LIMIT && names_find(&triage->node_names, (struct str){key, name.n}) == NAMES_NONE)
        return NULL;
    struct triage_node *node = NAMES_SLOT(&triage->node_names, triage->nodes, ((struct str){key, name.n}));
    if (!node->name.n || (!str_eq(node->name, name) && !memcmp(key, name.p, name.n)))
        node->name = safe_copy(triage, name);
    return node;
}

struct marking {
    struct triage *triage;
    bool unavailable, allocated;
};

static bool mark_node(void *context, struct str name)
{
    const struct marking *marking = context;
    struct triage_node *node = ids_node(marking->triage, name);
    if (node) {
        node->unavailable |= marking->unavailable;
        node->allocated |= marking->allocated;
    }
    return !ids_spent(marking->triage, 0);
}

static void mark_nodes(struct marking marking, struct str hostlist)
{
    if (hostlist.n && !ids_spent(marking.triage, 0))
        hostlist_each(hostlist, mark_node, &marking);
}

void ids_add_nodes(struct triage *triage, struct str hostlist)
{
    mark_nodes((struct marking){.triage = triage}, hostlist);
}

void ids_add_allocated(struct triage *triage, struct str hostlist)
{
    mark_nodes((struct marking){.triage = triage, .allocated = true}, hostlist);
}

struct triage_job *ids_job(struct triage *triage, struct job_id id, struct str server_name)
{
    int64_t key[] = {id.number, id.form == JOB_PLAIN ? -1 : id.task};
    if (!id.number || (id.number == JOB_NUMBER_ZERO && !server_name.n) || triage->jobs.n >= JOB_LIMIT)
        return NULL;
    struct triage_job *job = NAMES_SLOT(&triage->job_names, triage->jobs, ((struct str){(char *)key, sizeof key}));
    if (!job->text.n || (server_name.n && !str_has(job->text, "."))) {
        struct buf text = {0};
        job_id_format(&text, id, server_name);
        job->id = id;
        job->text = safe_copy(triage, buf_str(&text));
        buf_release(&text);
    }
    if (server_name.n)
        names_add(&triage->servers, host_short(server_name));
    return job;
}

static bool add_task(void *triage, struct str text)
{
    struct job_id id;
    if (job_id_parse(text, &id, NULL))
        ids_job(triage, id, STR(""));
    return !ids_spent(triage, 1);
}

/* 12_[0-2,5%4] is written like a hostlist, but for the most that may run at once. */
static void add_tasks(struct triage *triage, struct str text)
{
    struct buf list = {0};
    struct str rest = text;
    struct str bracketed = str_cut(&rest, ']');
    buf_add(&list, str_cut(&bracketed, '%'));
    buf_add_char(&list, ']');
    long count = hostlist_count(buf_str(&list));
    int64_t number;
    if (count > 0 && count <= TASKS_SPELT_OUT)
        hostlist_each(buf_str(&list), add_task, triage);
    else if (str_eat_number(&text, &number) && number <= JOB_NUMBER_MAX)
        ids_job(triage, (struct job_id){.number = number}, STR(""));
    buf_release(&list);
}

void ids_add_job(struct triage *triage, struct str text)
{
    struct job_id id;
    struct str suffix = {0};
    struct found found;
    if (!text.n)
        return;
    if (regex_find(term_regex(triage->rules, "spool-ending"), text, 0, &found))
        text.n -= found.group[0].n;
    if (job_id_parse(text, &id, &suffix))
        ids_job(triage, id, term_in(triage->rules, "step-name", suffix) ? STR("") : suffix);
    else if (str_has(text, "_[") && !ids_spent(triage, 0))
        add_tasks(triage, text);
}

void ids_add_exit(struct triage *triage, int64_t code, int64_t signal)
{
    VEC_EACH (known, triage->exits)
        if (known->code == code && known->signal == signal)
            return;
    if ((code || signal) && triage->exits.n < EXIT_LIMIT)
        *VEC_ADD(triage->exits) = (struct triage_exit){code, signal};
}

static void find_jobs(struct triage *triage, const char *term, struct str text)
{
    struct regex *regex = term_regex_for(triage->rules, term, text);
    struct found found;
    for (size_t at = 0; regex_next(regex, text, &at, &found);) {
        do
            ids_add_job(triage, found.group[1]);
        while (next(triage, "next-job", text, &at, &found));
    }
}

/* People write n013-14, or n013-n014, for n013 and n014. */
static void add_named_nodes(struct triage *triage, struct str name)
{
    struct found found;
    struct buf range = {0};
    if (str_has(name, "-") && regex_find(term_regex(triage->rules, "loose-range"), name, 0, &found)) {
        int width = (int)found.group[2].n;
        int64_t first = str_number(found.group[2], 0);
        int64_t last = str_number(found.group[3], 0);
        if (first < last && last - first < TASKS_SPELT_OUT)
            buf_printf(&range, "%.*s[%.*s-%0*d]", STR_ARG(found.group[1]), STR_ARG(found.group[2]), width, (int)last);
    }
    ids_add_nodes(triage, range.n ? buf_str(&range) : name);
    buf_release(&range);
}

static void find_nodes(struct triage *triage, const char *term, struct str text)
{
    struct regex *regex = term_regex_for(triage->rules, term, text);
    struct found found;
    for (size_t at = 0; regex_next(regex, text, &at, &found);) {
        struct str first = found.group[1];
        add_named_nodes(triage, first);
        for (size_t on = at; next(triage, "next-node", text, &on, &found) && found.group[1].p[0] == first.p[0];)
            add_named_nodes(triage, found.group[1]);
    }
}

static void find_exits(struct triage *triage, struct str text)
{
    struct found found;
    for (size_t at = 0; next(triage, "exit-code", text, &at, &found);)
        ids_add_exit(triage, str_number(found.group[1], 0), str_number(found.group[2], 0));
}

void ids_in_messages(struct triage *triage, struct str text)
{
    find_jobs(triage, "job-in-message", text);
    find_nodes(triage, "node-in-message", text);
    find_exits(triage, text);
}

/* "scontrol show node gpu1 | grep Reason" gives a reason without its node. */
static void find_drain_reasons(struct triage *triage, struct str text)
{
    struct found found;
    for (size_t at = 0; next(triage, "node-reason", text, &at, &found);) {
        struct triage_node *node = ids_node(triage, found.group[1]);
        if (!node)
            continue;
        node->state = str_starts_nocase(found.group[2], node_state_names[NODE_DOWN]) ? NODE_DOWN : NODE_DRAINED;
        node->reason = safe_copy(triage, found.group[3]);
        clock_eat(&(struct clock){0}, &found.group[4], &node->since);
    }
}

/* A name with each number as one 0: r0n0 for r12n04. */
static struct str shape_of(struct buf *shape, struct str name)
{
    shape->n = 0;
    for (size_t i = 0; i < name.n; i++)
        if (!is_digit(name.p[i]))
            buf_add_char(shape, name.p[i]);
        else if (!i || !is_digit(name.p[i - 1]))
            buf_add_char(shape, '0');
    return buf_str(shape);
}

/* A word that differs from a node's name only in its numbers is a node too. */
static void find_siblings(struct triage *triage, struct str text)
{
    struct names shapes = {0};
    struct buf shape = {0};
    struct found found;
    VEC_EACH (node, triage->nodes)
        names_add(&shapes, shape_of(&shape, node->name));
    for (size_t at = 0; triage->nodes.n && next(triage, "numbered-word", text, &at, &found);)
        if (names_find(&shapes, shape_of(&shape, found.group[1])) != NAMES_NONE)
            ids_node(triage, found.group[1]);
    buf_release(&shape);
    names_release(&shapes);
}

/* A long number that differs from the first job's only in its last four digits is a job too. */
static void find_neighbours(struct triage *triage, struct str text)
{
    enum { NEAR = 10000 };
    struct found found;
    for (size_t at = 0; triage->jobs.n && next(triage, "long-number", text, &at, &found);)
        if (str_number(found.group[1], 0) / NEAR == triage->jobs.at->id.number / NEAR)
            ids_add_job(triage, found.group[1]);
}

/* "jobs 81204-81206" are three. Of a long range, only the ends are taken. */
static void find_job_ranges(struct triage *triage, struct str text)
{
    struct found found;
    for (size_t at = 0; next(triage, "job-range", text, &at, &found);) {
        int64_t first = str_number(found.group[1], 0);
        int64_t last = str_number(found.group[2], 0);
        int64_t step = last - first < TASKS_SPELT_OUT ? 1 : last - first;
        for (int64_t number = first; first < last && number <= last; number += step)
            ids_job(triage, (struct job_id){.number = number}, STR(""));
    }
}

void ids_in_ticket(struct triage *triage, struct str clean, struct str prompt_hosts)
{
    struct found found, host;
    find_job_ranges(triage, clean);
    for (size_t at = 0; next(triage, "unavailable-nodes", clean, &at, &found);)
        mark_nodes((struct marking){.triage = triage, .unavailable = true}, found.group[1]);
    for (size_t at = 0; next(triage, "allocation", clean, &at, &found);)
        for (size_t inner = 0; next(triage, "host-in-allocation", found.group[1], &inner, &host);)
            ids_add_allocated(triage, host.group[1]);
    struct regex *server = term_regex_for(triage->rules, "server", clean);
    for (size_t at = 0; regex_next(server, clean, &at, &found);)
        names_add(&triage->servers, host_short(found.group[1]));
    ids_in_messages(triage, clean);
    find_jobs(triage, "job-in-prose", clean);
    find_nodes(triage, "node-in-prose", clean);
    find_drain_reasons(triage, clean);
    while (prompt_hosts.n) {
        struct str name = str_line(&prompt_hosts);
        if (term_in(triage->rules, "node-in-prompt", name))
            ids_add_nodes(triage, name);
    }
    find_siblings(triage, clean);
    find_neighbours(triage, clean);
}

static bool has_part(const struct triage *triage, int64_t number)
{
    VEC_EACH (job, triage->jobs)
        if (job->id.number == number && job->id.form != JOB_PLAIN)
            return true;
    return false;
}

/* Whether this is n1-ib, say, in a text that also names n1. */
static bool is_interface(const struct triage *triage, struct str name)
{
    struct found found;
    return regex_find(term_regex(triage->rules, "interface-ending"), name, 0, &found) &&
           names_find(&triage->node_names, str_head(name, name.n - found.group[0].n)) != NAMES_NONE;
}

void ids_finish(struct triage *triage)
{
    size_t kept = 0;
    VEC_EACH (node, triage->nodes)
        if (!is_interface(triage, node->name) &&
            (node->allocated || node->state || names_find(&triage->servers, node->name) == NAMES_NONE))
            triage->nodes.at[kept++] = *node;
    triage->nodes.n = kept;
    kept = 0;
    VEC_EACH (job, triage->jobs) /* an array's number says nothing that its task's does not */
        if (job->id.form != JOB_PLAIN || !has_part(triage, job->id.number))
            triage->jobs.at[kept++] = *job;
    triage->jobs.n = kept;
}
