#include "ingest/hosts.h"

#include "core/hostlist.h"

static bool is_new(struct hosts *hosts, struct str name)
{
    enum { SHORT_LIST = 128 }; /* bytes */
    struct str list = buf_str(&hosts->list);
    if (list.n < SHORT_LIST)
        return !str_listed(list, name);
    if (!hosts->seen.all.n)
        while (list.n)
            names_add(&hosts->seen, str_cut(&list, ','));
    size_t known = hosts->seen.all.n;
    return known <= HOSTLIST_LIMIT && names_add(&hosts->seen, name) == known; /* one too many gets the list refused */
}

void hosts_add(struct hosts *hosts, struct str name)
{
    struct str rest = name, list = buf_str(&hosts->list);
    int64_t slots;
    name = host_short(str_eat_number(&rest, &slots) && str_eat(&rest, "*") ? rest : name);
    if (!name.n || str_eq(name, str_from(list, hosts->last)) || !is_alnum(name.p[0]) || hostlist_count(name) != 1)
        return;
    if (list.n) {
        if (!is_new(hosts, name))
            return;
        buf_add_char(&hosts->list, ',');
    }
    hosts->last = hosts->list.n;
    buf_add(&hosts->list, name);
}

void hosts_release(struct hosts *hosts)
{
    buf_release(&hosts->list);
    names_release(&hosts->seen);
}
