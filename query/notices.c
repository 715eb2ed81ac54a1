#include "query/notices.h"

#include "core/yaml.h"
#include "query/acks.h"
#include "query/troubles.h"

#define NOTICES_SPAN (14 * DAY)

void notices_make(struct query *q, struct str cluster, struct notices *notices)
{
    struct ack_list acks;
    *notices = (struct notices){.written = q->now, .cluster = cluster};
    troubles_export(q, q->now - NOTICES_SPAN, &notices->troubles);
    ack_list_make(q, &acks);
    VEC_EACH (row, acks.rows) {
        struct known_issue issue = known_issue_if_public(q, row->name);
        if (issue.name.n)
            *VEC_ADD(notices->issues) = issue;
    }
    ack_list_release(&acks);
}

/* ---- Reading the file, which as JSON is YAML too ---- */

struct object {
    struct notices *notices;
    yaml_document_t *document;
    yaml_node_t *node;
};

static struct object member(struct object object, const char *name)
{
    yaml_node_t *map = object.node, *key;
    for (size_t i = 0; map && yaml_pair(object.document, map, i, &key, &object.node); i++)
        if (str_is(yaml_text(key), name))
            return object;
    object.node = NULL;
    return object;
}

/* Its `node` is NULL past the end. */
static struct object item(struct object list, size_t i)
{
    list.node = list.node ? yaml_item(list.document, list.node, i) : NULL;
    return list;
}

static struct str text_of(struct object object, const char *name)
{
    const yaml_node_t *node = member(object, name).node;
    if (!node || node->type != YAML_SCALAR_NODE)
        return STR("");
    bool is_null = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && str_is(yaml_text(node), "null");
    return is_null ? STR("") : str_copy(&object.notices->strings, yaml_text(node));
}

static size_t count_of(struct object object, const char *name)
{
    return (size_t)MAX(str_number(text_of(object, name), 0), 0);
}

static int64_t time_of(struct object object, const char *name)
{
    struct str text = text_of(object, name);
    int64_t time;
    return clock_eat(&(struct clock){0}, &text, &time) ? time : 0;
}

static bool read_troubles(struct str hex, struct buf *packed)
{
    static const char digits[] = "0123456789abcdef";
    if (strspn(hex.p, digits) != hex.n || hex.n % 2)
        return false;
    for (size_t i = 0; i < hex.n; i += 2)
        buf_add_char(packed,
                     (char)((strchr(digits, hex.p[i]) - digits) << 4 | (strchr(digits, hex.p[i + 1]) - digits)));
    struct query trial = {0};
    bool readable = troubles_import(&trial, buf_str(packed));
    query_release(&trial);
    return readable;
}

static struct known_issue issue_of(struct object object)
{
    return (struct known_issue){.name = text_of(object, "name"),
                                .ticket = text_of(object, "note"),
                                .answer = text_of(object, "answer"),
                                .until = time_of(object, "until"),
                                .jobs = count_of(object, "jobs"),
                                .since = time_of(object, "since")};
}

int notices_read(const char *path, struct notices *notices, struct error *err)
{
    yaml_document_t document;
    *notices = (struct notices){0};
    if (yaml_read_file(path, &document, err) < 0)
        return -1;
    struct object root = {notices, &document, yaml_document_get_root_node(&document)}, each;
    bool is_known =
        count_of(root, "format") == NOTICES_FORMAT && read_troubles(text_of(root, "troubles"), &notices->troubles);
    if (is_known) {
        notices->written = time_of(root, "written");
        notices->cluster = text_of(root, "cluster");
        for (size_t i = 0; (each = item(member(root, "known"), i)).node; i++)
            *VEC_ADD(notices->issues) = issue_of(each);
    }
    yaml_document_delete(&document);
    return is_known ? 0 : error_set(err, "%s: it is damaged, or another version of logq wrote it", path);
}

void notices_release(struct notices *notices)
{
    free(notices->issues.at);
    buf_release(&notices->troubles);
    arena_release(&notices->strings);
}

/* ---- Judging by them ---- */

struct issue_search {
    const struct notices *notices;
    int64_t now;
    struct known_issue *found;
};

static bool try_name(void *context, struct str name)
{
    const struct issue_search *search = context;
    VEC_EACH (issue, search->notices->issues) {
        if (str_eq(issue->name, name) && issue->until > search->now) {
            *search->found = *issue;
            return true;
        }
    }
    return false;
}

void notices_judge(const struct notices *notices, struct query *q, struct job_detail *detail)
{
    troubles_import(q, notices->written ? buf_str(&notices->troubles) : STR(""));
    for (; detail; detail = detail->example) {
        detail->fault = fault_of(q, &detail->job);
        struct failure_names names = job_detail_names(q, detail);
        failure_names_each(&names, try_name, &(struct issue_search){notices, q->now, &detail->known});
    }
}
