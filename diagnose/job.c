#include "diagnose/job.h"

#include <stdio.h>

struct exit_clause exit_clause(int code, int signal)
{
    struct exit_clause clause = {""};
    if (signal || code)
        snprintf(clause.text, sizeof clause.text, ", %s %d", signal ? signal_noun(signal) : "exit code",
                 signal ? signal : code);
    return clause;
}
