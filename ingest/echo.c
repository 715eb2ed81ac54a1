#include "ingest/echo.h"

static bool overlaps(struct str part, struct str echo)
{
    return part.n && part.p < echo.p + echo.n && part.p + part.n > echo.p;
}

/* A refusal is worded around what it refuses, and a site knows what its own rules are for. */
static bool may_read_echo(const struct match *match, struct str echo)
{
    return match->rule->site || (match->span.p < echo.p && match->rule->cause == CAUSE_BAD_REQUEST);
}

void evidence_around_echo(struct reader *r, const struct fact *about, struct str text, struct str echo, bool is_error)
{
    struct match match, own;
    struct buf without = {0};
    matcher_best(r->matcher, text, IN_DAEMON_LOG, &match);
    if (echo.n) {
        /* This is also the text to keep, if the two disagree: a rebuild puts it to the rules again. */
        buf_add(&without, str_head(text, (size_t)(echo.p - text.p)));
        buf_add(&without, STR("..."));
        buf_add(&without, str_from(text, (size_t)(echo.p - text.p) + echo.n));
        bool known = matcher_best(r->matcher, buf_str(&without), IN_DAEMON_LOG, &own);
        bool agree =
            own.rule == match.rule || (match.rule && (!known || match.rule->site) && may_read_echo(&match, echo));
        if (!agree || (match.rule && !match.rule->site && (overlaps(match.job, echo) || overlaps(match.node, echo)))) {
            text = buf_str(&without);
            match = own;
        }
    }
    reader_found(r, about, text, &match, is_error);
    buf_release(&without);
}
