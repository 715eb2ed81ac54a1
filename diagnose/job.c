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

struct exit_clause exit_clause(int code, int signal)
{
    struct exit_clause clause = {""};
    if (signal || code)
        snprintf(clause.text, sizeof clause.text, ", %s %d", signal ? signal_noun(signal) : "exit code",
                 signal ? signal : code);
    return clause;
}
