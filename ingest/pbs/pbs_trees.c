/* pbs_trees.c - qstat and pbsnodes as JSON (PBS Pro's -F json) and as XML (Torque's -x). Each job or node is turned
 * into the block that the plain command prints.
 *
 * Both products copy users' text into these with faulty escapes, so a strict parser would lose every job for the sake
 * of one. These scanners stream, and take what they can. */
#include "ingest/lines.h"
#include "ingest/pbs/pbs.h"
#include "ingest/xml.h"

enum { BLOCK_LIMIT = 1 << 20 };
enum item { NO_ITEM, JOB, NODE };

struct tree {
    int depth;
    enum item item;   /* what the list that is being read holds */
    struct buf block; /* of the current item */
    struct buf group; /* the attribute that holds others, such as Resource_List */
    struct buf key, text;
    bool in_list;
    int64_t taken;
    struct pbs_room room;
};

static void copy_to(struct buf *to, struct str text)
{
    to->n = 0;
    buf_add(to, text);
}

static void add_attribute(struct tree *t, struct str key, struct str value)
{
    if (!t->block.n || t->block.n > BLOCK_LIMIT)
        return;
    size_t from = t->block.n + 1;
    buf_printf(&t->block, "\n%.*s%s%.*s = %.*s", STR_ARG(buf_str(&t->group)), t->group.n ? "." : "", STR_ARG(key),
               STR_ARG(value));
    for (size_t i = from; i < t->block.n; i++) /* a value cannot begin another attribute */
        if (t->block.p[i] == '\n')
            t->block.p[i] = ' ';
}

static void end_item(struct reader *r, struct tree *t)
{
    if (t->item == JOB)
        pbs_read_job(r, buf_str(&t->block), &t->room);
    else if (t->item == NODE)
        pbs_read_node(r, buf_str(&t->block), t->taken);
    t->block.n = t->group.n = 0;
}

static void finish(struct reader *r)
{
    struct tree *t = r->state;
    if (t->block.n)
        reader_damaged(r, "the listing breaks off in the middle of a job or node");
    buf_release(&t->block);
    buf_release(&t->group);
    buf_release(&t->key);
    buf_release(&t->text);
    pbs_room_release(&t->room);
}

/* {"timestamp": 1, "Jobs": {"12.server": {"job_state": "R", "Resource_List": {"ncpus": 1}}}} */

enum { JSON_TOP = 1, JSON_LIST, JSON_ITEM, JSON_GROUP };

static bool recognises_json(struct str line, struct str rest)
{
    enum { FIRST_ITEM = 2000 };
    struct str start = str_head(str_is(str_trim(line), "{") ? rest : line, FIRST_ITEM);
    if (!str_starts(str_trim(line), "{"))
        return false;
    return (str_has(start, "\"timestamp\"") && str_has(start, "\"pbs_version\"")) ||
           (str_has(start, "\"Jobs\"") && str_has(start, "\"Job_Owner\"")) ||
           (str_has(start, "\"nodes\"") && str_has(start, "\"Mom\""));
}

static void add_utf8(struct buf *out, unsigned code)
{
    if (code >= 0x800)
        buf_add_char(out, (char)(0xe0 | code >> 12));
    if (code >= 0x80)
        buf_add_char(out, (char)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6));
    buf_add_char(out, (char)(code >= 0x80 ? 0x80 | (code & 0x3f) : code));
}

/* From after the opening quote. It ends with the line, if not before. */
static void eat_string(struct str *line, struct buf *out)
{
    size_t i = 0;
    for (out->n = 0; i < line->n && line->p[i] != '"'; i++) {
        if (line->p[i] != '\\' || i + 1 == line->n) {
            buf_add_char(out, line->p[i]);
        } else if (line->p[++i] == 'u' && i + 4 < line->n) {
            const char digits[] = {line->p[i + 1], line->p[i + 2], line->p[i + 3], line->p[i + 4], '\0'};
            add_utf8(out, MAX((unsigned)strtoul(digits, NULL, 16) & 0xffff, (unsigned)' '));
            i += 4;
        } else {
            buf_add_char(out, strchr("bfnrt", line->p[i]) ? ' ' : line->p[i]);
        }
    }
    *line = str_from(*line, i + 1);
}

static void open_object(struct tree *t)
{
    struct str key = buf_str(&t->key);
    t->depth++;
    if (t->depth == JSON_LIST && str_is(key, "Jobs"))
        t->item = JOB;
    else if (t->depth == JSON_LIST)
        t->item = str_is(key, "nodes") ? NODE : NO_ITEM;
    else if (t->depth == JSON_ITEM)
        copy_to(&t->block, key);
    else if (t->depth == JSON_GROUP)
        copy_to(&t->group, key);
}

static void close_object(struct reader *r, struct tree *t)
{
    if (t->depth == JSON_ITEM)
        end_item(r, t);
    else if (t->depth == JSON_GROUP)
        t->group.n = 0;
    t->depth = MAX(t->depth - 1, 0);
}

static void take_value(struct tree *t, struct str value)
{
    if (t->depth == JSON_TOP && str_is(buf_str(&t->key), "timestamp")) {
        t->taken = time_of_epoch(str_number(value, 0));
    } else if (t->in_list && t->block.n && t->block.n < BLOCK_LIMIT) {
        buf_add(&t->block, value);
        buf_add_char(&t->block, ',');
    } else if (t->depth <= JSON_GROUP) {
        add_attribute(t, buf_str(&t->key), value);
    }
}

static void read_json(struct reader *r, struct str line)
{
    struct tree *t = r->state;
    if (line.n >= LINE_LIMIT)
        r->refusal = "its JSON is on one very long line; save it as the command prints it";
    while (!r->refusal && (line = str_trim(line)).n) {
        size_t bare = 0;
        while (bare < line.n && (is_alnum(line.p[bare]) || line.p[bare] == '-' || line.p[bare] == '.'))
            bare++;
        if (bare) {
            take_value(t, str_head(line, bare));
            line = str_from(line, bare);
        } else if (str_eat(&line, "\"")) {
            eat_string(&line, &t->text);
            if (str_starts(str_trim(line), ":"))
                copy_to(&t->key, buf_str(&t->text));
            else
                take_value(t, buf_str(&t->text));
        } else {
            char sign = line.p[0];
            line = str_from(line, 1);
            if (sign == '{')
                open_object(t);
            else if (sign == '}')
                close_object(r, t);
            else if (sign == '[')
                add_attribute(t, buf_str(&t->key), STR(""));
            t->in_list = sign == '[' || (t->in_list && sign == ',');
        }
    }
}

const struct format format_pbs_json = {
    .name = "pbs-json",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises_json,
    .state_size = sizeof(struct tree),
    .line = read_json,
    .finish = finish,
};

/* <Data><Job><Job_Id>12.server</Job_Id><Resource_List><nodes>1</nodes></Resource_List></Job></Data> */

static bool recognises_xml(struct str line, struct str rest)
{
    line = str_trim(line);
    if (str_eat(&line, "<?xml"))
        str_seek(&line, "?>");
    if (!str_eat(&line, "<Data>"))
        return false;
    struct str next = str_trim(line.n ? line : rest);
    if (str_eat(&next, "<Job>"))
        return str_starts(str_trim(next), "<Job_Id>");
    return str_eat(&next, "<Node>") && str_starts(str_trim(next), "<name>");
}

/* `key` is the element that is open, if it has had none inside it. */
static void read_tag(struct reader *r, struct tree *t, const struct xml_tag *tag)
{
    if (str_is(tag->name, "Job") || str_is(tag->name, "Node")) {
        if (tag->closes)
            end_item(r, t);
        t->item = str_is(tag->name, "Job") ? JOB : NODE;
        t->block.n = t->group.n = t->key.n = 0;
    } else if (tag->closes) {
        t->group.n = t->key.n ? t->group.n : 0;
        t->key.n = 0;
    } else if (!str_ends(tag->name, "/") && !str_ends(tag->attributes, "/")) {
        if (t->key.n)
            copy_to(&t->group, buf_str(&t->key));
        copy_to(&t->key, tag->name);
        if (!t->block.n && str_is(tag->name, t->item == JOB ? "Job_Id" : "name"))
            copy_to(&t->block, tag->text);
        else if (tag->text.n)
            add_attribute(t, tag->name, tag->text);
    }
}

static void read_xml(struct reader *r, struct str line)
{
    struct tree *t = r->state;
    bool cut = line.n >= LINE_LIMIT;
    for (struct xml_tag tag; xml_next_tag(&line, &t->text, &tag);)
        read_tag(r, t, &tag);
    if (cut && t->block.n) { /* the next part overlaps this one, and may begin in another item */
        reader_damaged(r, "a job or node is lost where a very long line was cut; the plain listing has short lines");
        t->block.n = 0;
    }
}

const struct format format_torque_xml = {
    .name = "torque-xml",
    .scheduler = SCHEDULER_TORQUE,
    .recognises = recognises_xml,
    .state_size = sizeof(struct tree),
    .line = read_xml,
    .finish = finish,
};
