#include "ingest/live/notes.h"

static struct buf name_of(struct str cluster, const char *what)
{
    struct buf name = {0};
    buf_printf(&name, "live:%.*s:%s", STR_ARG(cluster), what);
    return name;
}

struct str live_recall(struct store *store, struct str cluster, const char *what)
{
    struct buf name = name_of(cluster, what);
    struct str value = store_note(store, buf_str(&name));
    buf_release(&name);
    return value;
}

void live_remember(const struct live *live, const char *what, struct str value)
{
    struct buf name = name_of(live->options->cluster, what);
    store_set_note(live->options->store, buf_str(&name), value);
    buf_release(&name);
}

void live_remember_time(const struct live *live, const char *what, int64_t time)
{
    struct buf name = name_of(live->options->cluster, what);
    store_set_note_number(live->options->store, buf_str(&name), time);
    buf_release(&name);
}

void live_remark(struct live *live, const char *format, ...)
{
    struct buf text = {0};
    va_list args;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    names_add(&live->remarks, buf_str(&text));
    buf_release(&text);
}

void live_release(struct live *live)
{
    buf_release(&live->greeting);
    buf_release(&live->known_columns);
    names_release(&live->logs);
    names_release(&live->asked);
    names_release(&live->remarks);
}
