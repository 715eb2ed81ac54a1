#include "query/triage/triage.h"

void triage_release(struct triage *triage)
{
    free(triage->findings.at);
    free(triage->jobs.at);
    free(triage->nodes.at);
    free(triage->exits.at);
    free(triage->unread.at);
    buf_release(&triage->text);
    buf_release(&triage->prose);
    names_release(&triage->node_names);
    names_release(&triage->job_names);
    names_release(&triage->servers);
    arena_release(&triage->arena);
    *triage = (struct triage){0};
}

enum role triage_role(const struct triage_finding *finding)
{
    if (finding->bearing == BEARING_WARNING)
        return ROLE_WARNING;
    if (finding->bearing == BEARING_FALLOUT)
        return ROLE_CASCADE;
    return finding->rule ? finding->rule->role : ROLE_ROOT;
}
