#include "diagnose/root.h"

enum {
    RANK_CRASH = 40,    /* the program died, and says no more */
    RANK_OUTLIVED = 33, /* under every root */
    RANK_DEATH = 32,    /* from here up, a cascade shows that a process died by itself */
    RANK_MINED = 13,    /* over a bare exit code */
    HUNG_WITHIN = 2048, /* bytes of output between a crash and the stop that ended the hang */
    OUTLIVED_AFTER = 64 * 1024,
};

struct clues {
    const struct clue *at;
    size_t n;
};

static bool has_flag(const struct clue *clue, unsigned flag)
{
    return clue->rule && clue->rule->flags & flag;
}

static bool is_root(const struct clue *clue)
{
    return clue->rule && clue->rule->role == ROLE_ROOT && !clue->rule->muted;
}

/* 0 for a line that cannot be the root. */
static int rank_of(const struct clue *clue)
{
    if (!clue->rule)
        return RANK_MINED;
    return clue->rule->role == ROLE_WARNING || clue->rule->muted ? 0 : clue->rule->rank;
}

static bool precedes(const struct clue *clue, const struct clue *other)
{
    return clue->stream && clue->stream == other->stream && clue->offset < other->offset;
}

static int score(struct clues clues, const struct clue *clue)
{
    int rank = rank_of(clue);
    for (size_t i = 0; i < clues.n && rank > RANK_OUTLIVED && rank < RANK_KILL; i++)
        if (is_root(&clues.at[i]) && precedes(clue, &clues.at[i]) && clues.at[i].offset - clue->offset > OUTLIVED_AFTER)
            return RANK_OUTLIVED;
    return rank;
}

enum pick { STOPS, FAULTS, OTHERS };

/* The best clue of a kind; with `before`, among the lines that precede that one. */
static const struct clue *best_of(struct clues clues, enum pick pick, const struct clue *before)
{
    const struct clue *best = NULL;
    int best_score = 0;
    for (const struct clue *clue = clues.at; clue < clues.at + clues.n; clue++) {
        enum pick kind = clue->node_fault ? FAULTS : has_flag(clue, RULE_STOP) ? STOPS : OTHERS;
        if (kind != pick || rank_of(clue) <= best_score || (before && !precedes(clue, before)))
            continue;
        int value = score(clues, clue);
        if (value > best_score)
            best = clue, best_score = value;
    }
    return best;
}

static bool is_fatal(const struct clue *clue)
{
    return rank_of(clue) >= RANK_DEATH && !has_flag(clue, RULE_SURVIVABLE | RULE_STOP | RULE_PENDING) &&
           clue->rule->cause != CAUSE_UNKNOWN && clue->rule->cause != CAUSE_CANCELLED;
}

/* The stop that an output shows right after a fatal error, or NULL. */
static const struct clue *stop_after_hang(struct clues clues)
{
    for (const struct clue *stop = clues.at; stop < clues.at + clues.n; stop++) {
        if (!stop->stream || !has_flag(stop, RULE_STOP))
            continue;
        bool hung = false, first = true;
        for (const struct clue *clue = clues.at; clue < clues.at + clues.n; clue++) {
            hung |= precedes(clue, stop) && stop->offset - clue->offset <= HUNG_WITHIN && is_fatal(clue);
            first &= !precedes(clue, stop) || !has_flag(clue, RULE_STOP);
        }
        if (hung && first)
            return stop;
    }
    return NULL;
}

static const struct clue *own_root(struct clues clues)
{
    const struct clue *best = best_of(clues, OTHERS, NULL), *stop = best_of(clues, STOPS, NULL);
    if (!stop || (best && rank_of(best) >= RANK_KILL && rank_of(best) > rank_of(stop)))
        return best;
    const struct clue *hang = stop_after_hang(clues);
    return hang ? best_of(clues, OTHERS, hang) : stop;
}

/* Whether what the job showed is what such a fault of its node looks like from inside. */
static bool explains(const struct clue *fault, const struct clue *own)
{
    if (!own || !own->rule)
        return true;
    enum cause cause = fault->rule->cause;
    if (own->rule->cause == cause)
        return rank_of(own) < RANK_KILL;
    switch (own->rule->cause) {
    case CAUSE_UNKNOWN:
    case CAUSE_LAUNCH:
    case CAUSE_DAEMON_COMMS:
    case CAUSE_NODE_FAILURE:
        return true;
    case CAUSE_APP_CRASH:
        return own->rule->role == ROLE_CASCADE || rank_of(own) <= RANK_CRASH;
    case CAUSE_INTERCONNECT:
        return cause == CAUSE_GPU_FAULT || cause == CAUSE_HARDWARE || cause == CAUSE_NODE_FAILURE;
    case CAUSE_FILESYSTEM:
    case CAUSE_GPU_FAULT:
        return own->rule->role == ROLE_CASCADE || cause == CAUSE_HARDWARE;
    default:
        return false;
    }
}

long root_of(const struct clue *clues, size_t count)
{
    if (!count)
        return -1;
    struct clues all = {clues, count};
    const struct clue *own = own_root(all), *fault = best_of(all, FAULTS, NULL);
    const struct clue *root = fault && fault->rule && explains(fault, own) ? fault : own;
    return root ? root - clues : -1;
}

bool rule_says_how(const struct rule *rule)
{
    return rule && rule->rank >= 30;
}

bool rule_shows_kill(const struct rule *rule)
{
    return rule && rule->rank >= 78;
}
