#include "core/jobid.h"

struct job_id job_id_of(int64_t number, int64_t element)
{
    if (number <= 0 || number > JOB_NUMBER_MAX || element > JOB_TASK_MAX)
        return (struct job_id){0};
    if (element <= 0)
        return (struct job_id){.number = number};
    return (struct job_id){.number = number, .task = (int32_t)element, .form = JOB_ELEMENT};
}

/* Takes the sign at the front of `s` and the number after it, if there is one. */
static void eat_part(struct str *s, enum job_form form, struct job_id *id)
{
    struct str rest = str_from(*s, 1);
    int64_t task;
    if (!str_eat_number(&rest, &task) || task > JOB_TASK_MAX || (s->p[0] == '[' && !str_eat(&rest, "]")))
        return;
    id->task = (int32_t)task;
    id->form = form;
    *s = rest;
}

static bool eat_id(struct str *s, bool may_be_zero, struct job_id *id)
{
    struct str rest = {s->p, s->n};
    int64_t number;
    if (!str_eat_number(&rest, &number) || (number == 0 && !may_be_zero) || number == JOB_NUMBER_ZERO ||
        number > JOB_NUMBER_MAX)
        return false;
    *id = (struct job_id){.number = number ? number : JOB_NUMBER_ZERO};
    s->p = rest.p;
    s->n = rest.n;
    if (str_starts(rest, "_"))
        eat_part(s, JOB_TASK, id);
    else if (str_starts(rest, "+"))
        eat_part(s, JOB_COMPONENT, id);
    else if (str_starts(rest, "["))
        eat_part(s, JOB_ELEMENT, id);
    return true;
}

bool job_id_eat(struct str *s, struct job_id *id)
{
    return eat_id(s, false, id);
}

static bool eat_file_id(struct str *s, struct job_id *id)
{
    static const char hex[] = "0123456789abcdef";
    enum { DIGITS = 8 };
    struct str rest = *s;
    int64_t bits = 0;
    if (!str_eat(&rest, "out-") || rest.n != DIGITS)
        return false;
    for (size_t i = 0; i < DIGITS; i++) {
        const char *digit = memchr(hex, to_lower(rest.p[i]), sizeof hex - 1);
        if (!digit)
            return false;
        bits = bits * 16 + (digit - hex);
    }
    *id = (struct job_id){.number = JOB_NUMBER_OF_FILES + bits};
    *s = str_from(rest, DIGITS);
    return true;
}

bool job_id_parse(struct str s, struct job_id *id, struct str *suffix)
{
    if (!eat_id(&s, true, id) && !eat_file_id(&s, id))
        return false;
    if (id->form == JOB_PLAIN && !str_eat(&s, "[]") && str_starts(s, "-"))
        eat_part(&s, JOB_ELEMENT, id);
    if (s.n && !str_eat(&s, "."))
        return false;
    if (suffix)
        *suffix = s;
    return true;
}

void job_id_format(struct buf *out, struct job_id id, struct str server)
{
    if (id.form == JOB_PLAIN && !server.n && id.number >> 32 == JOB_NUMBER_OF_FILES >> 32)
        buf_printf(out, "out-%08x", (uint32_t)id.number);
    else
        buf_add_number(out, (uint64_t)job_id_number(id), 0);
    if (id.form != JOB_PLAIN) {
        buf_add_char(out, " _+["[id.form]);
        buf_add_number(out, (uint64_t)id.task, 0);
    }
    if (id.form == JOB_ELEMENT)
        buf_add_char(out, ']');
    if (server.n) {
        buf_add_char(out, '.');
        buf_add(out, server);
    }
}

int job_id_compare(struct job_id a, struct job_id b)
{
    if (a.number != b.number)
        return COMPARE(a.number, b.number);
    int32_t left = a.form == JOB_PLAIN ? -1 : a.task, right = b.form == JOB_PLAIN ? -1 : b.task;
    return COMPARE(left, right);
}
