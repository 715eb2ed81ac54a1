#include "diagnose/root.h"

enum {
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

static bool can_be_root(const struct clue *clue)
{
    return !clue->rule || (clue->rule->role != ROLE_WARNING && !clue->rule->muted);
}

static enum tier tier_of(const struct clue *clue)
{
    return clue->rule ? clue->rule->tier : TIER_UNKNOWN;
}

static bool precedes(const struct clue *clue, const struct clue *other)
{
    return clue->stream && clue->stream == other->stream && clue->offset < other->offset;
}

/* Whether the job wrote much more after this error, and then met another. */
static bool is_outlived(struct clues clues, const struct clue *clue)
{
    if (tier_of(clue) < TIER_MINOR || tier_of(clue) >= TIER_LIMIT)
        return false;
    for (size_t i = 0; i < clues.n; i++)
        if (is_root(&clues.at[i]) && precedes(clue, &clues.at[i]) &&
            ((clue->long_before && !clues.at[i].long_before) || clues.at[i].offset - clue->offset > OUTLIVED_AFTER))
            return true;
    return false;
}

/* The rule by which a clue is compared with others. */
static const struct rule *standing_of(struct clues clues, const struct clue *clue, struct rule *stand_in)
{
    if (clue->rule && !is_outlived(clues, clue))
        return clue->rule;
    /* What was outlived stands just above a process's death, and so under every other error. */
    *stand_in = (struct rule){.id = "", .rank = clue->rule ? tier_ranks[TIER_DIED] + 1 : tier_ranks[TIER_UNKNOWN]};
    return stand_in;
}

enum pick { STOPS, FAULTS, OTHERS };

struct choice {
    struct clues clues;
    enum pick pick;
    const struct clue *before;
};

static bool takes_part(const struct choice *choice, const struct clue *clue)
{
    if (!can_be_root(clue) || (choice->before && !precedes(clue, choice->before)))
        return false;
    if (clue->node_fault)
        return choice->pick == FAULTS;
    return choice->pick == (has_flag(clue, RULE_STOP) ? STOPS : OTHERS);
}

static bool is_beaten(const struct choice *choice, const struct clue *clue)
{
    struct clues clues = choice->clues;
    for (const struct clue *rival = clues.at; clue->rule && rival < clues.at + clues.n; rival++)
        if (rival->rule && rule_beats(rival->rule, clue->rule) && takes_part(choice, rival) &&
            !is_outlived(clues, rival))
            return true;
    return false;
}

static bool stands_above(struct clues clues, const struct clue *a, const struct clue *b)
{
    struct rule stand_ins[2];
    int order = rule_compare(standing_of(clues, a, &stand_ins[0]), standing_of(clues, b, &stand_ins[1]));
    return order ? order > 0 : has_flag(b, RULE_SET_UP) && !has_flag(a, RULE_SET_UP);
}

/* The best clue of a kind; with `before`, among the lines that precede that one. The earliest wins a tie. */
static const struct clue *best_of(struct clues clues, enum pick pick, const struct clue *before)
{
    const struct choice choice = {clues, pick, before};
    const struct clue *best = NULL;
    bool best_is_beaten = true;
    for (const struct clue *clue = clues.at; clue < clues.at + clues.n; clue++) {
        if (!takes_part(&choice, clue))
            continue;
        bool beaten = is_beaten(&choice, clue);
        if (!best || (beaten != best_is_beaten ? best_is_beaten : stands_above(clues, clue, best))) {
            best = clue;
            best_is_beaten = beaten;
        }
    }
    return best;
}

static bool is_fatal(const struct clue *clue)
{
    return can_be_root(clue) && tier_of(clue) >= TIER_DIED &&
           !has_flag(clue, RULE_SURVIVABLE | RULE_STOP | RULE_PENDING) && clue->rule->cause != CAUSE_UNKNOWN &&
           clue->rule->cause != CAUSE_CANCELLED;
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

static bool overrules_stop(const struct clue *clue, const struct clue *stop)
{
    if (!clue || !clue->rule || rule_beats(stop->rule, clue->rule))
        return false;
    return rule_beats(clue->rule, stop->rule) ||
           (tier_of(clue) >= TIER_LIMIT && rule_compare(clue->rule, stop->rule) > 0);
}

static const struct clue *own_root(struct clues clues)
{
    const struct clue *best = best_of(clues, OTHERS, NULL), *stop = best_of(clues, STOPS, NULL);
    if (!stop || overrules_stop(best, stop))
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
    if (own->rule->cause == cause) /* the scheduler's own line says more than the fault, and a bare state less */
        return tier_of(own) < TIER_LIMIT || has_flag(own, RULE_TICKET);
    switch (own->rule->cause) {
    case CAUSE_UNKNOWN:
    case CAUSE_LAUNCH:
    case CAUSE_DAEMON_COMMS:
    case CAUSE_NODE_FAILURE:
        return true;
    case CAUSE_APP_CRASH:
        return own->rule->role == ROLE_CASCADE || tier_of(own) <= TIER_CRASH;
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
    return rule && !(rule->flags & RULE_VAGUE);
}

bool rule_shows_kill(const struct rule *rule)
{
    return rule && rule->tier >= TIER_LIMIT;
}
