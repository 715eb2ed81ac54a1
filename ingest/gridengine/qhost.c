/* qhost.c - the table of qhost: a row for each host, and with -q its queues under it. */
#include "core/hostlist.h"
#include "ingest/gridengine/host_states.h"

enum { HOST_WIDTH = 23, MOST_COLUMNS = 16 };

struct qhost {
    size_t columns, load_column;
    struct buf host; /* of the last row; empty if its name was cut */
    struct host_states hosts;
};

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    return str_is_nocase(str_word(&line), "HOSTNAME") && str_is_nocase(str_word(&line), "ARCH") &&
           str_is_nocase(str_word(&line), "NCPU");
}

static void read_host(struct qhost *q, struct str name, struct str load)
{
    q->host.n = 0;
    bool is_cut = name.n == HOST_WIDTH && !str_has(name, ".");
    if (is_cut || str_is(name, "global") || !is_alnum(name.p[0]) || hostlist_count(name) != 1)
        return;
    buf_add(&q->host, host_short(name));
    /* A host that answers may still be disabled, which only its queues tell. */
    if (str_is(load, "-"))
        host_states_add(&q->hosts, (struct sge_instance){.host = buf_str(&q->host)}, STR("u"));
}

static void read_line(struct reader *r, struct str line)
{
    enum { QUEUE, TYPE, SLOTS, LETTERS };
    struct qhost *q = r->state;
    struct str words[MOST_COLUMNS] = {0};
    bool is_header = recognises(line, STR(""));
    size_t count = 0;
    while (count < MOST_COLUMNS && (words[count] = str_word(&line)).n)
        count++;
    if (is_header) {
        q->columns = count;
        for (size_t i = 0; i < count; i++)
            if (str_is_nocase(words[i], "LOAD") || str_is_nocase(words[i], "NLOAD"))
                q->load_column = i;
    } else if (count && count == q->columns && (is_digit(words[2].p[0]) || str_is(words[2], "-")) &&
               !str_has(words[1], ".")) { /* with -j, a job's row has its priority there */
        read_host(q, words[0], words[q->load_column]);
    } else if (count > SLOTS && count <= LETTERS + 1 && str_has(words[SLOTS], "/")) {
        host_states_add(&q->hosts, (struct sge_instance){.queue = words[QUEUE], .host = buf_str(&q->host)},
                        words[LETTERS]);
    }
}

static void finish(struct reader *r)
{
    struct qhost *q = r->state;
    host_states_finish(&q->hosts, r);
    buf_release(&q->host);
}

const struct format format_qhost = {
    .name = "qhost",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .state_size = sizeof(struct qhost),
    .line = read_line,
    .finish = finish,
};
