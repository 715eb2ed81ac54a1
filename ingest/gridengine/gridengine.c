#include "ingest/gridengine/gridengine.h"

#include "core/hostlist.h"
#include "core/text.h"

int64_t sge_time(int64_t stamp)
{
    const int64_t year_5138 = INT64_C(100000000000);
    while (stamp >= year_5138)
        stamp /= 1000;
    return time_of_epoch(stamp);
}

struct str sge_value(struct str value)
{
    return str_is(value, "NONE") ? (struct str){0} : value;
}

static void lower(int64_t *limit, int64_t value)
{
    if (value > 0 && value <= INT32_MAX * INT64_C(1024) && (!*limit || value < *limit))
        *limit = value;
}

void sge_request_add(struct sge_request *request, struct str name, struct str value)
{
    if (str_eat(&name, "h_") || str_eat(&name, "s_")) {
        if (str_is(name, "rt"))
            lower(&request->run_time, duration_seconds(value));
        else if (str_is(name, "cpu"))
            lower(&request->cpu_time, duration_seconds(value));
        else if (str_is(name, "vmem"))
            lower(&request->memory, size_kib(value, 1));
    } else if (str_is(name, "hostname") || str_is(name, "h")) {
        request->hosts = value;
    } else if (str_has(name, "gpu") && str_listed(STR("gpu,gpus,ngpus,gpu_card"), name)) { /* each site names its own */
        lower(&request->gpus, str_number(value, 0));
    }
}

void sge_request_add_list(struct sge_request *request, struct str list)
{
    while (list.n) {
        struct str value = str_cut(&list, ',');
        struct str name = str_cut(&value, '=');
        sge_request_add(request, str_trim(name), str_trim(value));
    }
}

void sge_request_apply(const struct sge_request *request, struct fact *fact)
{
    enum { MOST_SLOTS = 1 << 20 };
    fact->cpus = MIN(MAX(fact->cpus, 0), MOST_SLOTS);
    fact->time_limit = request->run_time;
    fact->memory_limit = request->memory * MAX(fact->cpus, 1);
    fact->gpus = request->gpus;
}

struct sge_instance sge_instance_of(struct str name)
{
    struct sge_instance instance = {.queue = str_cut(&name, '@')};
    struct str host = host_short(name);
    if (host.n && is_alnum(host.p[0]) && hostlist_count(host) == 1)
        instance.host = host;
    return instance;
}
