#include "patterns/rules.h"

#include <stdarg.h>
#include <stdio.h>

#include "patterns/matcher.h"
#include "patterns/terms.h"

/* Raise this when the code changes which signature a line gets or which line is the root: an index then
 * classifies its evidence again. */
enum { ENGINE_VERSION = 2 };

const char *const role_names[ROLE_COUNT] = {"root", "cascade", "warning"};
const char *const owner_names[OWNER_COUNT] = {"user", "admin"};
const char *const resubmit_names[RESUBMIT_COUNT] = {"after-fix", "helps", "needless"};
const char *const tier_names[TIER_COUNT] = {
    [TIER_EXIT] = "exit",   [TIER_FALLOUT] = "fallout",   [TIER_FAILED] = "failed",     [TIER_KILLED] = "killed",
    [TIER_DIED] = "died",   [TIER_MINOR] = "minor",       [TIER_CRASH] = "crash",       [TIER_ERROR] = "error",
    [TIER_BROAD] = "broad", [TIER_SPECIFIC] = "specific", [TIER_DECISIVE] = "decisive", [TIER_LIMIT] = "limit",
    [TIER_LOST] = "lost",
};
const int tier_ranks[TIER_COUNT] = {
    [TIER_EXIT] = 10,     [TIER_UNKNOWN] = 13,  [TIER_FALLOUT] = 20, [TIER_FAILED] = 25, [TIER_KILLED] = 30,
    [TIER_DIED] = 32,     [TIER_MINOR] = 35,    [TIER_CRASH] = 40,   [TIER_ERROR] = 42,  [TIER_BROAD] = 50,
    [TIER_SPECIFIC] = 60, [TIER_DECISIVE] = 70, [TIER_LIMIT] = 80,   [TIER_LOST] = 90,
};
const char *const rule_flag_names[RULE_FLAG_COUNT] = {
    "general", "stop",    "survivable",       "step",   "fault",        "pending", "daemon", "ticket", "last-resort",
    "vague",   "silence", "explains-silence", "set-up", "reason-above",
};

static void add_prose(struct ruleset *set, const struct rule *entry)
{
    VEC_EACH (known, set->prose) {
        if (entry->site && entry->kind != ENTRY_TERM && (*known)->kind == entry->kind &&
            strcmp((*known)->id, entry->id) == 0) {
            *known = entry;
            return;
        }
    }
    size_t at = set->prose.n;
    VEC_ADD(set->prose);
    for (; entry->site && entry->kind != ENTRY_TERM && at > 0; at--)
        set->prose.at[at] = set->prose.at[at - 1];
    set->prose.at[at] = entry;
}

void ruleset_add(struct ruleset *set, const struct rule *rule)
{
    if (rule->kind != ENTRY_RULE)
        add_prose(set, rule);
    else
        *NAMES_SLOT(&set->ids, set->rules, str_of(rule->id)) = rule;
}

void ruleset_release(struct ruleset *set)
{
    compiled_rules_free(set->compiled);
    terms_release(set);
    free(set->prose.at);
    free(set->rules.at);
    names_release(&set->ids);
    names_release(&set->muted_mined);
    arena_release(&set->arena);
    *set = (struct ruleset){0};
}

const struct rule *ruleset_find(const struct ruleset *set, struct str id)
{
    size_t number = names_find(&set->ids, id);
    return number == NAMES_NONE ? NULL : set->rules.at[number];
}

bool ruleset_mutes(const struct ruleset *set, struct str id)
{
    const struct rule *rule = ruleset_find(set, id);
    return rule ? rule->muted : names_find(&set->muted_mined, id) != NAMES_NONE;
}

bool rule_beats(const struct rule *rule, const struct rule *other)
{
    if (other->site && !rule->site) /* a site that replaces a rule decides where it stands */
        return false;
    for (size_t i = 0; i < rule->beats.n; i++)
        if (strcmp(rule->beats.at[i].text, other->id) == 0)
            return true;
    return false;
}

/* Within a tier, a program's own message comes first, then what is said of a job, and then a last resort. */
static int directness(const struct rule *rule)
{
    if (rule->flags & RULE_LAST_RESORT)
        return 0;
    return rule->flags & RULE_TICKET && !rule->site ? 1 : 2;
}

int rule_compare(const struct rule *a, const struct rule *b)
{
    return a->rank != b->rank ? COMPARE(a->rank, b->rank) : COMPARE(directness(a), directness(b));
}

static uint64_t hash_rule(const struct rule *rule, const uint32_t *traits, size_t size, uint64_t hash)
{
    hash = str_hash((struct str){(const char *)traits, size}, str_hash(str_of(rule->id), hash));
    for (size_t i = 0; i < rule->patterns.n; i++)
        hash = str_hash((struct str){(const char *)&rule->patterns.at[i].hash, sizeof(uint64_t)}, hash);
    return hash;
}

uint64_t ruleset_match_hash(const struct ruleset *set)
{
    const unsigned readers_flags =
        RULE_GENERAL | RULE_STOP | RULE_FAULT | RULE_PENDING | RULE_DAEMON | RULE_LAST_RESORT | RULE_REASON_ABOVE;
    uint64_t hash = ENGINE_VERSION;
    VEC_EACH (at, set->rules) {
        const struct rule *rule = *at;
        /* The cause decides whether a kernel's line is kept. */
        const uint32_t traits[] = {rule->cause, rule->flags & readers_flags};
        if (!(rule->flags & RULE_TICKET))
            hash = hash_rule(rule, traits, sizeof traits, hash);
    }
    return hash;
}

uint64_t ruleset_fingerprint(const struct ruleset *set)
{
    uint64_t hash = ENGINE_VERSION;
    VEC_EACH (at, set->rules) {
        const struct rule *rule = *at;
        const uint32_t traits[] = {rule->cause, rule->role,  rule->tier, (uint32_t)rule->rank,
                                   rule->flags, rule->muted, rule->site, (uint32_t)rule->beats.n};
        hash = hash_rule(rule, traits, sizeof traits, hash);
        for (size_t i = 0; i < rule->beats.n; i++)
            hash = str_hash(str_of(rule->beats.at[i].text), hash);
    }
    VEC_EACH (id, set->muted_mined.all)
        hash = str_hash(*id, hash);
    return hash;
}

void complain(struct complaints *complaints, const char *file, int line, const char *format, ...)
{
    char what[512];
    va_list args;
    va_start(args, format);
    vsnprintf(what, sizeof what, format, args);
    va_end(args);
    struct error err;
    if (line)
        error_word(&err, "%s:%d: %s", file, line, what);
    else
        error_word(&err, "%s: %s", file, what);
    complaints->add(complaints->context, err.text);
    complaints->count++;
}
