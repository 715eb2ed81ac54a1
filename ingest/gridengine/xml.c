/* xml.c - the XML of qstat, qstat -f, qstat -j and qhost. Nothing in it is cut, and no user's text can imitate a tag.
 */
#include "ingest/xml.h"
#include "ingest/gridengine/details.h"
#include "ingest/gridengine/host_states.h"
#include "ingest/gridengine/row.h"
#include "ingest/words.h"

struct document;
typedef void tag_reader(struct reader *r, struct document *d, const struct xml_tag *tag);

struct document {
    tag_reader *read_tag; /* by the root */
    struct buf text;      /* of the current tag */

    /* Lists of queues and jobs. */
    struct sge_row row;
    bool in_row;
    struct arena row_strings;
    struct buf instance, letters, error; /* of the queue that the next jobs run in */
    struct host_states hosts;

    /* The details of jobs. */
    struct sge_details details;
    struct sge_job *job;
    struct buf list, item, values; /* the JB_ list that is open, the name of its item, and its values so far */
    int64_t task;
    struct names addressees; /* the jobs of the next message */
};

static void set(struct buf *buf, struct str text)
{
    buf->n = 0;
    buf_add(buf, text);
}

/* Lists of queues and jobs */

static void read_row_field(struct reader *r, struct document *d, const struct xml_tag *tag)
{
    struct sge_row *row = &d->row;
    struct str text = str_copy(&d->row_strings, tag->text);
    if (str_is(tag->name, "JB_job_number"))
        row->number = str_number(text, 0);
    else if (str_is(tag->name, "JB_name"))
        row->name = text;
    else if (str_is(tag->name, "JB_owner"))
        row->user = text;
    else if (str_is(tag->name, "state"))
        row->letters = text;
    else if (str_is(tag->name, "JAT_start_time") || str_is(tag->name, "JB_submission_time"))
        row->time = date_at(&r->clock, text, 0) / SECOND * SECOND;
    else if (str_is(tag->name, "queue_name"))
        row->instance = sge_instance_of(text);
    else if (str_is(tag->name, "slots") && !d->instance.n) /* under a queue, only those on its host */
        row->slots = str_number(text, 0);
    else if (str_is(tag->name, "tasks"))
        row->tasks = text;
}

static void end_row(struct reader *r, struct document *d)
{
    if (d->instance.n) {
        d->row.instance = sge_instance_of(buf_str(&d->instance));
        d->row.host_is_unheard = sge_is_unheard(buf_str(&d->letters));
    }
    sge_emit_row(r, &d->row);
    d->row = (struct sge_row){0};
    arena_release(&d->row_strings);
}

static void end_queue(struct document *d)
{
    struct sge_instance instance = sge_instance_of(buf_str(&d->instance));
    host_states_add(&d->hosts, instance, buf_str(&d->letters));
    host_states_explain(&d->hosts, instance.host, buf_str(&d->error));
    d->instance.n = d->letters.n = d->error.n = 0;
}

static void read_list_tag(struct reader *r, struct document *d, const struct xml_tag *tag)
{
    if (str_is(tag->name, "job_list")) {
        d->in_row = !tag->closes;
        if (tag->closes)
            end_row(r, d);
    } else if (tag->closes) {
        if (str_is(tag->name, "Queue-List"))
            end_queue(d);
    } else if (d->in_row) {
        read_row_field(r, d, tag);
    } else if (str_is(tag->name, "name")) {
        set(&d->instance, tag->text);
    } else if (str_is(tag->name, "state")) {
        set(&d->letters, tag->text);
    } else if (str_is(tag->name, "message")) {
        set(&d->error, tag->text);
    }
}

static struct str attribute(struct str attributes, const char *opening)
{
    return str_seek(&attributes, opening) ? str_cut(&attributes, '\'') : (struct str){0};
}

static void read_host_tag(struct reader *r, struct document *d, const struct xml_tag *tag)
{
    (void)r;
    struct str name = attribute(tag->attributes, " name='");
    if (str_is(tag->name, "host")) {
        set(&d->instance, STR("@"));
        buf_add(&d->instance, str_is(name, "global") ? STR("") : name);
        return;
    }
    struct sge_instance instance = sge_instance_of(buf_str(&d->instance));
    instance.queue = attribute(tag->attributes, " qname='");
    if (str_is(tag->name, "queuevalue") && str_is(name, "state_string"))
        host_states_add(&d->hosts, instance, tag->text);
    else if (str_is(tag->name, "hostvalue") && str_is(name, "load_avg") && str_is(tag->text, "-"))
        host_states_add(&d->hosts, instance, STR("u"));
}

/* The details of jobs */

/* The key that the text form has for a tag. */
static struct str key_of(struct str name)
{
    return str_eat(&name, "JB_") ? name : (struct str){0};
}

static void add_value(struct document *d, struct str value)
{
    if (d->values.n)
        buf_add_char(&d->values, ',');
    buf_add(&d->values, value);
}

static void read_item(struct document *d, const struct xml_tag *tag)
{
    struct str name = tag->name;
    if (str_is(name, "VA_variable") || str_is(name, "CE_name")) {
        set(&d->item, tag->text);
    } else if (str_is(name, "VA_value") && str_is(buf_str(&d->item), "__SGE_PREFIX__O_HOME")) {
        sge_details_set(&d->details, d->job, STR("sge_o_home"), tag->text);
    } else if (str_is(name, "CE_stringval")) {
        add_value(d, buf_str(&d->item));
        buf_printf(&d->values, "=%.*s", STR_ARG(tag->text));
    } else if (str_is(name, "QR_name") || str_is(name, "JRE_job_number") || (str_is(name, "PN_path") && !d->values.n)) {
        add_value(d, tag->text);
    } else if (str_is(name, "RN_min") && str_is(buf_str(&d->list), "JB_pe_range")) {
        d->job->slots = str_number(tag->text, 0);
    } else if (str_is(name, "JAT_task_number")) {
        d->task = str_number(tag->text, 0);
    } else if (str_is(name, "JAT_start_time")) {
        d->job->is_running |= str_number(tag->text, 0) > 0;
    } else if (str_is(name, "QIM_message")) {
        sge_details_add_error(&d->details, d->job, d->task, tag->text);
    }
}

static void read_job_field(struct document *d, const struct xml_tag *tag)
{
    enum { TYPE_ARRAY = 0x80 };
    struct sge_job *job = d->job;
    int64_t number = str_number(tag->text, 0);
    if (str_is(tag->name, "JB_submission_time"))
        job->submit = sge_time(number);
    else if (str_is(tag->name, "JB_execution_time"))
        job->not_before = sge_time(number);
    else if (str_is(tag->name, "JB_merge_stderr"))
        job->merges_streams = str_is(tag->text, "true");
    else if (str_is(tag->name, "JB_type"))
        job->is_array = number & TYPE_ARRAY;
    else
        sge_details_set(&d->details, job, key_of(tag->name), tag->text);
}

static void read_message(struct document *d, struct str text)
{
    if (!d->addressees.all.n)
        sge_details_add_reason(&d->details, NULL, text);
    VEC_EACH (number, d->addressees.all)
        sge_details_add_reason(&d->details, sge_details_job(&d->details, *number), text);
    names_release(&d->addressees);
    d->job = NULL;
}

static void read_details_tag(struct reader *r, struct document *d, const struct xml_tag *tag)
{
    (void)r;
    if (tag->closes) {
        if (d->job && d->values.n && str_eq(tag->name, buf_str(&d->list)))
            sge_details_set(&d->details, d->job, key_of(tag->name), buf_str(&d->values));
    } else if (str_is(tag->name, "JB_job_number")) {
        d->job = sge_details_job(&d->details, tag->text);
    } else if (str_is(tag->name, "ULNG_value")) {
        names_add(&d->addressees, tag->text);
    } else if (str_is(tag->name, "MES_message")) {
        read_message(d, tag->text);
    } else if (d->job && str_starts(tag->name, "JB_")) {
        set(&d->list, tag->name);
        d->values.n = 0;
        if (tag->text.n)
            read_job_field(d, tag);
    } else if (d->job) {
        read_item(d, tag);
    }
}

/* The document */

static tag_reader *reader_of(struct str root)
{
    if (str_is(root, "job_info"))
        return read_list_tag;
    if (str_is(root, "detailed_job_info") || str_is(root, "unknown_jobs"))
        return read_details_tag;
    return str_is(root, "qhost") ? read_host_tag : NULL;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    line = str_trim(line);
    if (str_starts(line, "<?xml"))
        str_seek(&line, "?>");
    if (!str_eat(&line, "<"))
        return false;
    struct str tag = str_cut(&line, '>');
    return reader_of(str_word(&tag)) != NULL;
}

static void read_line(struct reader *r, struct str line)
{
    struct document *d = r->state;
    for (struct xml_tag tag; xml_next_tag(&line, &d->text, &tag);) {
        tag_reader *of_root = reader_of(tag.name);
        if (of_root)
            d->read_tag = of_root;
        else if (d->read_tag)
            d->read_tag(r, d, &tag);
    }
}

static void finish(struct reader *r)
{
    struct document *d = r->state;
    struct buf *buffers[] = {&d->text, &d->instance, &d->letters, &d->error, &d->list, &d->item, &d->values};
    host_states_finish(&d->hosts, r);
    sge_details_finish(&d->details, r);
    for (size_t i = 0; i < ARRAY_LEN(buffers); i++)
        buf_release(buffers[i]);
    arena_release(&d->row_strings);
    names_release(&d->addressees);
}

const struct format format_sge_xml = {
    .name = "sge-xml",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .state_size = sizeof(struct document),
    .line = read_line,
    .finish = finish,
};
