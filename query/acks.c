#include "query/acks.h"

#include "query/log_sources.h"
#include "query/nodes.h"

#define LINES_LOOKBACK (30 * DAY)
#define ANSWER_NOTE "answer:"

static void add_noted(void *names, struct str name, struct str value)
{
    (void)value;
    names_add(names, name);
}

static int compare_acks(const struct ack_row *a, const struct ack_row *b)
{
    if (a->ack.until != b->ack.until)
        return COMPARE(a->ack.until, b->ack.until);
    int order = str_compare(a->ack.note, b->ack.note);
    return order ? order : str_compare(a->answer, b->answer);
}

static int by_end(const void *left, const void *right)
{
    const struct ack_row *a = left, *b = right;
    int order = compare_acks(a, b);
    return order ? order : str_compare_natural(a->name, b->name);
}

static void fold(struct query *q, struct ack_list *list)
{
    VEC(struct str) nodes = {0};
    struct str cluster;
    VEC_EACH (row, list->rows) {
        if (node_clusters(q, row->name, &cluster))
            *VEC_ADD(nodes) = row->name;
        else
            *VEC_ADD(list->folded) = *row;
        if (nodes.n && (row + 1 == list->rows.at + list->rows.n || compare_acks(row, row + 1))) {
            *VEC_ADD(list->folded) = (struct ack_row){query_fold(q, nodes.at, nodes.n), row->ack, row->answer};
            nodes.n = 0;
        }
    }
    free(nodes.at);
}

void ack_list_make(struct query *q, struct ack_list *list)
{
    struct names noted = {0};
    *list = (struct ack_list){0};
    store_notes(q->store, STR(ACK_NOTE), add_noted, &noted);
    VEC_EACH (name, noted.all) {
        struct ack ack = query_ack(q, *name);
        if (ack.until)
            *VEC_ADD(list->rows) = (struct ack_row){str_copy(&q->arena, *name), ack, ack_answer(q, *name)};
    }
    names_release(&noted);
    VEC_SORT(list->rows, by_end);
    fold(q, list);
}

void ack_list_release(struct ack_list *list)
{
    free(list->rows.at);
    free(list->folded.at);
}

void ack_set(struct query *q, struct ack_row row)
{
    struct str value = query_printf(q, "%lld %.*s", (long long)row.ack.until, STR_ARG(row.ack.note));
    store_set_note(q->store, query_printf(q, ACK_NOTE "%.*s", STR_ARG(row.name)), row.ack.until ? value : STR(""));
    store_set_note(q->store, query_printf(q, ANSWER_NOTE "%.*s", STR_ARG(row.name)),
                   row.ack.until ? row.answer : STR(""));
}

struct str ack_answer(struct query *q, struct str name)
{
    if (!query_ack(q, name).until)
        return STR("");
    return str_copy(&q->arena, store_note(q->store, query_printf(q, ANSWER_NOTE "%.*s", STR_ARG(name))));
}

static void add_signature(void *names, const struct fact *line)
{
    names_add(names, line->signature);
}

void ack_names(struct query *q, struct names *names)
{
    node_names(q, names);
    VEC_EACH (id, q->rules->ids.all)
        names_add(names, *id);
    VEC_EACH (cluster, q->clusters)
        store_signature_names(q->store, *cluster, names);
    query_lines(q, MAX(MIN(q->now, q->reach.latest) - LINES_LOOKBACK, 0), TIME_MAX,
                (struct sink){add_signature, names});
    struct log_source_list sources;
    log_source_list_make(q, &sources);
    VEC_EACH (feed, sources.rows)
        names_add(names, feed->source);
    log_source_list_release(&sources);
    store_notes(q->store, STR(ACK_NOTE), add_noted, names);
}
