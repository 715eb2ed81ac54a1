#include "diagnose/job.h"

#include <stdio.h>

struct job job_copy(struct arena *arena, const struct job *job)
{
    struct job copy = *job;
    copy.cluster = str_copy(arena, job->cluster);
#define COPY_TEXT(name, ...) copy.name = str_copy(arena, job->name);
#define COPY_LISTED(type, name, ...) FIELD_IF_TEXT_##type(COPY_TEXT(name, ))
    FIELDS(FIELD_SKIP, FIELD_SKIP, COPY_LISTED)
    JOB_DERIVED_TEXTS(COPY_TEXT)
    return copy;
}

const char *signature_of_own_code(enum scheduler scheduler, int64_t signal)
{
    for (size_t i = 1; i < SCHEDULER_COUNT; i++)
        for (const struct own_code *own = all_schedulers[i]->own_codes; own && own->number; own++)
            if (own->number == signal && (!scheduler || scheduler == i))
                return own->signature;
    return NULL;
}

const char *signal_noun(int signal)
{
    return signature_of_own_code(SCHEDULER_UNKNOWN, signal) ? "the scheduler's code" : "signal";
}

struct str output_stem(struct str name)
{
    const char *dot = name.n ? memrchr(name.p, '.', name.n) : NULL;
    return dot ? str_head(name, (size_t)(dot - name.p)) : name;
}

struct exit_clause exit_clause(int code, int signal)
{
    struct exit_clause clause = {""};
    if (signal || code)
        snprintf(clause.text, sizeof clause.text, ", %s %d", signal ? signal_noun(signal) : "exit code",
                 signal ? signal : code);
    return clause;
}
