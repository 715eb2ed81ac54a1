#include "query/doctor.h"

#include <sys/stat.h>

#include "core/hostlist.h"
#include "ingest/live/live.h"
#include "query/clocks.h"
#include "query/fault_times.h"
#include "query/groups.h"
#include "query/log_sources.h"
#include "query/racks.h"

/* Nodes are away, and users delete their files, so less than all is still well. */
enum { NODES_PERCENT = 95, OUTPUTS_PERCENT = 90, USERS_PERCENT = 95 };

struct exam {
    struct query *q;
    struct checkups *list;
    struct str cluster;
    enum scheduler scheduler;

    struct grouping by_user, by_output;
    size_t nodes_ever;  /* that ran a job; once all are met, no more need be looked for */
    struct names nodes; /* that ran a job in the window, or sent a log */
    struct names with_daemon_log, with_system_log;
};

static void add(struct exam *e, struct checkup checkup)
{
    checkup.cluster = e->cluster;
    checkup.scheduler = e->scheduler;
    *VEC_ADD(e->list->all) = checkup;
}

static struct checkup share(enum check check, size_t part, size_t whole, size_t percent_needed)
{
    return (struct checkup){.check = check, .ok = part * 100 >= whole * percent_needed, .part = part, .whole = whole};
}

static struct str output_key(const struct job *job)
{
    if (job->flags & JOB_OUTPUT_READ)
        return STR("read");
    return job->flags & JOB_OUTPUT_TRIED ? STR("tried") : STR("unasked");
}

static void count_job(void *context, const struct job *job)
{
    struct exam *e = context;
    struct counted counted = counted_quickly(job);
    e->scheduler = job->scheduler ? job->scheduler : e->scheduler;
    if (job->flags & JOB_UNLINKED)
        return;
    grouping_add(&e->by_user, &counted);
    if (!(job->flags & JOB_UNTRUSTED) && e->nodes.all.n < e->nodes_ever)
        hostlist_each(job->nodes, host_add_to_names, &e->nodes);
    if (counted.failed && job->nodes.n)
        grouping_add_as(&e->by_output, output_key(job), &counted);
}

static bool has_role(struct str source, enum source_role role)
{
    const struct source_info *info = source_find(source);
    return info && info->role == role;
}

static void note_sources(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct exam *e = context;
    for (const struct fact *fact = facts; fact < facts + count && node.n; fact++) {
        if (fact->kind != FACT_LOG_SPAN)
            continue;
        if (has_role(fact->source, LOG_OF_NODE_DAEMON)) {
            names_add(&e->with_daemon_log, node);
            names_add(&e->nodes, node);
        } else if (has_role(fact->source, LOG_OF_SYSTEM)) {
            names_add(&e->with_system_log, node);
        }
    }
}

static void check_node_logs(struct exam *e, enum check check, const struct names *have)
{
    VEC(struct str) lacking = {0};
    VEC_EACH (node, e->nodes.all)
        if (names_find(have, *node) == NAMES_NONE)
            *VEC_ADD(lacking) = *node;
    struct checkup checkup = share(check, e->nodes.all.n - lacking.n, e->nodes.all.n, NODES_PERCENT);
    checkup.nodes = query_fold(e->q, lacking.at, lacking.n);
    if (checkup.whole)
        add(e, checkup);
    free(lacking.at);
}

static void check_outputs(struct exam *e)
{
    size_t read = grouping_sums(&e->by_output, STR("read"))->jobs;
    size_t tried = grouping_sums(&e->by_output, STR("tried"))->jobs;
    size_t unasked = grouping_sums(&e->by_output, STR("unasked"))->jobs;
    struct checkup checkup = share(CHECK_OUTPUTS, read, read + tried + unasked, OUTPUTS_PERCENT);
    checkup.jobs = tried;
    if (checkup.whole)
        add(e, checkup);
}

static void check_users(struct exam *e)
{
    size_t named = 0, jobs = 0;
    for (size_t i = 0; i < e->by_user.sums.n; i++) {
        struct str user = query_user(e->q, e->cluster, e->by_user.keys.all.at[i]);
        jobs += e->by_user.sums.at[i].jobs;
        if (user.n && str_number(user, -1) < 0)
            named += e->by_user.sums.at[i].jobs;
    }
    add(e, share(CHECK_USERS, named, jobs, USERS_PERCENT));
}

static void check_source(struct exam *e, const struct log_source_list *sources, enum check check, enum source_role role)
{
    struct checkup newest = {.check = check};
    VEC_EACH (row, sources->rows)
        if (str_eq(row->cluster, e->cluster) && has_role(row->source, role) && (!newest.ok || row->last > newest.time))
            newest = (struct checkup){.check = check, .ok = true, .name = row->source, .time = row->last};
    add(e, newest);
}

static void add_silence(struct exam *e, const struct log_source *row, const struct silence *silence)
{
    if (silence->since && !row->ack.until)
        add(e, (struct checkup){.check = CHECK_SILENCE,
                                .name = row->source,
                                .time = silence->since,
                                .jobs = silence->jobs,
                                .nodes = silence->nodes});
}

static void check_silence(struct exam *e, const struct log_source_list *sources)
{
    size_t before = e->list->all.n, count = 0;
    VEC_EACH (row, sources->rows) {
        if (!str_eq(row->cluster, e->cluster))
            continue;
        count++;
        add_silence(e, row, &row->silent);
        add_silence(e, row, &row->lapsed);
    }
    if (count && e->list->all.n == before && !sources->stale)
        add(e, (struct checkup){.check = CHECK_SILENCE, .ok = true});
}

static void check_zone(struct exam *e)
{
    __auto_type zone = store_learnt_zone(e->q->store, e->cluster, query_last(e->q));
    if (zone)
        add(e, (struct checkup){.check = CHECK_ZONE, .offset = zone_offset(zone)});
}

static void check_clocks(struct exam *e)
{
    struct clock_survey survey;
    clocks_survey(e->q, e->cluster, &e->with_daemon_log, &survey);
    VEC_EACH (skew, survey.skews)
        add(e,
            (struct checkup){.check = CHECK_CLOCKS, .name = STR("logs"), .nodes = skew->nodes, .offset = skew->offset});
    struct skew of_faults = survey.skews.n ? (struct skew){0} : fault_times_skew(e->q);
    if (of_faults.offset)
        add(e, (struct checkup){.check = CHECK_CLOCKS,
                                .name = STR("system logs"),
                                .nodes = of_faults.nodes,
                                .offset = of_faults.offset});
    else if (!survey.skews.n && survey.jobs)
        add(e, (struct checkup){.check = CHECK_CLOCKS, .ok = true, .jobs = survey.jobs});
    free(survey.skews.at);
}

/* The query must be narrowed to the cluster. */
static void examine_cluster(struct query *q, const struct log_source_list *sources, struct checkups *list)
{
    struct exam e = {
        .q = q,
        .list = list,
        .cluster = q->clusters.at[0],
        .scheduler = q->scheduler,
        .by_user = {.q = q, .by = BY_USER},
        .by_output = {.q = q},
    };
    struct names ever = {0};
    store_node_names(q->store, e.cluster, &ever);
    e.nodes_ever = ever.all.n;
    names_release(&ever);
    query_jobs_to_count(q, q->filter.since, q->filter.until, count_job, &e);
    store_nodes(q->store, e.cluster, NULL, note_sources, &e);
    check_source(&e, sources, CHECK_SCHEDULER_LOG, LOG_OF_SCHEDULER);
    check_source(&e, sources, CHECK_ACCOUNTING, LOG_OF_ACCOUNTING);
    int64_t answered = live_last_answer(q->store, e.cluster);
    add(&e, (struct checkup){.check = CHECK_LIVE, .ok = answered > q->now - HOUR, .time = answered});
    check_node_logs(&e, CHECK_DAEMON_LOGS, &e.with_daemon_log);
    check_node_logs(&e, CHECK_SYSTEM_LOGS, &e.with_system_log);
    if (e.by_user.sums.n) {
        check_outputs(&e);
        check_users(&e);
        check_clocks(&e);
        check_zone(&e);
    } else {
        add(&e, (struct checkup){.check = CHECK_JOBS});
    }
    check_silence(&e, sources);
    grouping_release(&e.by_user);
    grouping_release(&e.by_output);
    names_release(&e.nodes);
    names_release(&e.with_daemon_log);
    names_release(&e.with_system_log);
}

/* The folder guards the files; whoever can write to it can replace them. */
static enum exposure exposure_of(mode_t folder, mode_t data)
{
    mode_t rights = folder & (S_IWGRP | S_IWOTH);
    if (folder & S_IXGRP)
        rights |= data & S_IRWXG;
    if (folder & S_IXOTH)
        rights |= data & S_IRWXO;
    if (rights & S_IWOTH)
        return ALL_CHANGE;
    if (rights & S_IROTH)
        return ALL_READ;
    if (rights & S_IWGRP)
        return GROUP_CHANGES;
    return rights & S_IRGRP ? GROUP_READS : ONLY_OWNER_READS;
}

static void check_rights(struct exam *e, const char *index)
{
    struct stat folder, data;
    if (stat(index, &folder) != 0 || stat(query_printf(e->q, "%s/data.mdb", index).p, &data) != 0)
        return;
    enum exposure exposure = exposure_of(folder.st_mode, data.st_mode);
    add(e, (struct checkup){
               .check = CHECK_RIGHTS, .ok = exposure <= GROUP_READS, .name = str_of(index), .exposure = exposure});
}

void doctor_examine(struct query *q, const char *index, struct checkups *list)
{
    struct exam whole = {.q = q, .list = list};
    struct log_source_list sources;
    struct error err;
    *list = (struct checkups){.q = q};
    log_source_list_make(q, &sources);
    if (sources.stale)
        add(&whole, (struct checkup){.check = CHECK_FRESHNESS, .time = q->reach.latest});
    check_rights(&whole, index);
    if (q->racks && racks_load(q->racks, &err) < 0)
        add(&whole, (struct checkup){.check = CHECK_RACKS, .name = query_printf(q, "%s", err.text)});
    const __auto_type all = q->clusters;
    q->clusters.n = 1;
    VEC_EACH (cluster, all) {
        q->clusters.at = cluster;
        examine_cluster(q, &sources, list);
    }
    q->clusters = all;
    log_source_list_release(&sources);
}
