/* schedulers.c - the list of schedulers. */
#include "core/scheduler.h"
#include "core/suggestions.h"
#include "ingest/reader.h"

extern const struct format format_dmesg, format_syslog;

static const struct scheduler_info any_scheduler = {
    .accounts = "syslog",
    .programs = "dmesg,journal",
    .sources = (const struct source_info[]){{"syslog", LOG_OF_SYSTEM, false}, {"dmesg", LOG_OF_SYSTEM, false}, {0}},
    .formats = (const struct format *const[]){&format_dmesg, &format_syslog, NULL},
    .suggest = &(const struct suggestions){.free_stuck = "Bring {node} back, or remove the job by force."},
};

#define DECLARE(constant, name) extern const struct scheduler_info scheduler_##name;
#define ADDRESS(constant, name) &scheduler_##name,
SCHEDULERS(DECLARE)
const struct scheduler_info *const all_schedulers[SCHEDULER_COUNT] = {&any_scheduler, SCHEDULERS(ADDRESS)};

const struct source_info *source_find(struct str name)
{
    for (size_t i = 0; i < SCHEDULER_COUNT; i++)
        for (const struct source_info *source = all_schedulers[i]->sources; source->name; source++)
            if (str_is(name, source->name))
                return source;
    return NULL;
}
