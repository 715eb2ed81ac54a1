/* rules.h - the signatures: the built-in ones, and a site's on top. docs/rules.md explains the fields. */
#ifndef LOGQ_RULES_H
#define LOGQ_RULES_H

#include "core/cause.h"
#include "core/error.h"
#include "core/names.h"

/* What a rule file holds. All but rules are for triage alone; docs/triage.md explains them. */
enum entry_kind { ENTRY_RULE, ENTRY_TERM, ENTRY_GUESS, ENTRY_LEAD, ENTRY_KINDS };

enum role { ROLE_ROOT, ROLE_CASCADE, ROLE_WARNING, ROLE_COUNT };
enum owner { OWNER_USER, OWNER_ADMIN, OWNER_COUNT };
enum resubmit { RESUBMIT_AFTER_FIX, RESUBMIT_HELPS, RESUBMIT_NEEDLESS, RESUBMIT_COUNT };

/* How much a line says about why a job failed, from least to most. */
enum tier {
    TIER_EXIT,
    TIER_UNKNOWN, /* where an error line that no rule knows stands */
    TIER_FALLOUT,
    TIER_FAILED,
    TIER_KILLED,
    TIER_DIED,
    TIER_MINOR,
    TIER_CRASH,
    TIER_ERROR,
    TIER_BROAD,
    TIER_SPECIFIC,
    TIER_DECISIVE,
    TIER_LIMIT,
    TIER_LOST,
    TIER_COUNT
};

enum rule_flag {
    RULE_GENERAL = 1 << 0,
    RULE_STOP = 1 << 1,
    RULE_SURVIVABLE = 1 << 2,
    RULE_STEP = 1 << 3,
    RULE_FAULT = 1 << 4,
    RULE_PENDING = 1 << 5,
    RULE_DAEMON = 1 << 6,
    RULE_TICKET = 1 << 7,
    RULE_LAST_RESORT = 1 << 8,
    RULE_VAGUE = 1 << 9,
    RULE_SILENCE = 1 << 10,
    RULE_EXPLAINS_SILENCE = 1 << 11,
    RULE_SET_UP = 1 << 12,
    RULE_REASON_ABOVE = 1 << 13,
};
enum { RULE_FLAG_COUNT = 14 };

extern const char *const role_names[ROLE_COUNT];
extern const char *const owner_names[OWNER_COUNT];
extern const char *const resubmit_names[RESUBMIT_COUNT];
extern const char *const tier_names[TIER_COUNT]; /* NULL for the one that no rule may name */
extern const int tier_ranks[TIER_COUNT];
extern const char *const rule_flag_names[RULE_FLAG_COUNT];

/* A pattern, an example, a near miss or an id, and the line of the rule file that it stands on. */
struct rule_text {
    const char *text;
    int line;
    bool caseless;
    /* For a pattern: every match holds one of these texts. Each ends in a newline. */
    const char *literals;
    uint64_t hash;     /* of a pattern, so that a query need not read them all to know the rules by them */
    const char *finds; /* for a term's example: what the first group must take; else NULL */
};

struct rule_texts {
    const struct rule_text *at;
    size_t n;
};

struct rule {
    enum entry_kind kind;
    const char *id, *title, *meaning, *confirm, *fix;
    enum cause cause;
    enum role role;
    enum owner owner;
    enum resubmit resubmit;
    enum tier tier;
    int rank; /* its tier's, or the number that a site gave; it only puts rules in order */
    unsigned flags;
    bool muted; /* still matched, so that its lines are not mined, but never shown and never a root */
    bool site;  /* not built in */
    struct rule_texts patterns, examples, near_misses, beats;
    /* Of a lead. */
    struct rule_texts works, fails;
    const char *test;
    uint32_t with; /* a bit for each cause that it can go with */
    const char *file;
    int line;
};

/* Zeroed is empty. Add all rules first; after that any thread may use the set. */
struct ruleset {
    VEC(const struct rule *) rules; /* numbered as `ids` */
    struct names ids;
    struct names muted_mined;
    VEC(const struct rule *) prose; /* terms, guesses and leads; a site's guesses and leads come first */
    VEC(struct regex *) expanded;   /* terms.c's, numbered as `expanded_keys` */
    struct names expanded_keys;
    struct arena arena;
    struct compiled_rules *compiled; /* the matcher's, made on first need */
};

/* Where mistakes in rule files go, one call each, worded as "file:line: what". */
struct complaints {
    void (*add)(void *context, const char *text);
    void *context;
    int count;
};

void ruleset_add_builtin(struct ruleset *set);
/* Adds an entry, which must outlive the set, or replaces the one with its id. A term is added to, not replaced. */
void ruleset_add(struct ruleset *set, const struct rule *rule);
/* Adds the rules of a .yaml file, or of those in a folder and then in its prose/ folder, in name order.
 * A rule with a mistake is left out. */
void ruleset_load(struct ruleset *set, const char *path, bool site, struct complaints *complaints);
/* Checks that every pattern has an example, every example is won by its rule, no near miss matches, and `beats` names
 * rules. */
void ruleset_check(struct ruleset *set, struct complaints *complaints);
void ruleset_release(struct ruleset *set);

/* NULL for a mined signature, or one whose rule is gone. */
const struct rule *ruleset_find(const struct ruleset *set, struct str id);
bool ruleset_mutes(const struct ruleset *set, struct str id);
/* Whether `rule` lists `other` under `beats`. */
bool rule_beats(const struct rule *rule, const struct rule *other);
/* Positive if `a` stands above `b`, negative if below and 0 if level. `beats` plays no part. */
int rule_compare(const struct rule *a, const struct rule *b);

/* Changes with whatever decides which lines of a log are kept. Muting, words, tiers and `beats` do not change it. */
uint64_t ruleset_match_hash(const struct ruleset *set);
/* Changes with whatever could change a kept line's signature or a verdict. */
uint64_t ruleset_fingerprint(const struct ruleset *set);

void complain(struct complaints *complaints, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
