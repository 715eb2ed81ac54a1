#include "query/triage/leads.h"

#include "query/triage/prose.h"

enum outcome { OUTCOME_UNTOLD, OUTCOME_WORKS, OUTCOME_FAILS };

/* How well the poster's words bear a lead out. */
enum support { UNSUPPORTED, BY_DEFAULT, BY_ONE_SIDE, BY_BOTH_SIDES };

struct clause {
    struct str text;
    enum outcome outcome;
};

struct account {
    struct ruleset *rules;
    struct str prose;
    VEC(struct clause) clauses;
};

static enum outcome outcome_of(struct ruleset *rules, struct str text)
{
    if (term_in(rules, "fails", text))
        return OUTCOME_FAILS;
    return term_in(rules, "works", text) ? OUTCOME_WORKS : OUTCOME_UNTOLD;
}

/* Words that tell no outcome set the scene for the next that do: "With one job, it is fine". The last go with the
 * clause before. False if none tells an outcome. */
static bool add_clauses(struct account *account, struct str statement)
{
    size_t before = account->clauses.n;
    const char *start = statement.p;
    for (struct str rest = statement; rest.n;) {
        struct str piece = prose_cut(account->rules, "clause-end", &rest);
        enum outcome outcome = outcome_of(account->rules, piece);
        if (!outcome)
            continue;
        *VEC_ADD(account->clauses) = (struct clause){{start, (size_t)(piece.p + piece.n - start)}, outcome};
        start = piece.p + piece.n;
    }
    if (account->clauses.n == before)
        return false;
    struct str *last = &account->clauses.at[account->clauses.n - 1].text;
    last->n = (size_t)(statement.p + statement.n - last->p);
    return true;
}

static void read_account(struct account *account)
{
    bool last_worked = false;
    for (struct str rest = account->prose; rest.n;) {
        struct str statement = str_trim(prose_cut(account->rules, "statement-end", &rest));
        if (add_clauses(account, statement)) {
            last_worked = account->clauses.at[account->clauses.n - 1].outcome == OUTCOME_WORKS;
            continue;
        }
        /* "..., but not under Torque", or the words that bring in a pasted error. */
        if (str_ends(statement, ":") || (last_worked && term_in(account->rules, "contrary", statement)))
            *VEC_ADD(account->clauses) = (struct clause){statement, OUTCOME_FAILS};
        last_worked = false;
    }
}

static bool any_matches(struct ruleset *rules, const struct rule_texts *patterns, struct str text)
{
    return patterns->n && regex_find(terms_regex_of(rules, patterns), text, 0, NULL);
}

static enum support support_of_contrast(const struct account *account, const struct rule *lead)
{
    struct ruleset *rules = account->rules;
    bool works = false;
    bool fails = false;
    bool only_then = false;
    VEC_EACH (clause, account->clauses) {
        bool good_setting = any_matches(rules, &lead->works, clause->text);
        bool bad_setting = any_matches(rules, &lead->fails, clause->text);
        if (clause->outcome == OUTCOME_WORKS) {
            works |= good_setting && !bad_setting;
        } else if (good_setting && term_in(rules, "either-way", clause->text)) {
            return UNSUPPORTED;
        } else if (bad_setting) {
            fails = true;
            only_then |= term_in(rules, "only-then", clause->text);
        }
    }
    if (works && fails)
        return BY_BOTH_SIDES;
    return works || only_then ? BY_ONE_SIDE : UNSUPPORTED;
}

static enum support support_of(const struct account *account, const struct rule *lead)
{
    if (!lead->patterns.n && !lead->works.n && !lead->fails.n)
        return BY_DEFAULT;
    enum support support = support_of_contrast(account, lead);
    return !support && any_matches(account->rules, &lead->patterns, account->prose) ? BY_ONE_SIDE : support;
}

const struct rule *leads_best(struct ruleset *rules, struct str prose, enum cause cause, bool or_any)
{
    struct account account = {.rules = rules, .prose = prose};
    read_account(&account);
    const struct rule *best = NULL;
    enum support best_support = or_any ? UNSUPPORTED : BY_DEFAULT;
    VEC_EACH (entry, rules->prose) {
        if ((*entry)->kind != ENTRY_LEAD || !((*entry)->with >> cause & 1))
            continue;
        enum support support = support_of(&account, *entry);
        if (support > best_support) {
            best = *entry;
            best_support = support;
        }
    }
    free(account.clauses.at);
    return best;
}

static bool holds_for(struct ruleset *rules, const struct rule *entry, const struct rule_text *text)
{
    struct account account = {.rules = rules, .prose = str_of(text->text)};
    read_account(&account);
    bool holds = support_of(&account, entry) != UNSUPPORTED;
    free(account.clauses.at);
    return holds;
}

void leads_check(struct ruleset *rules, struct complaints *complaints)
{
    VEC_EACH (at, rules->prose) {
        const struct rule *entry = *at;
        if (entry->kind == ENTRY_TERM)
            continue;
        for (size_t i = 0; i < entry->examples.n; i++)
            if (!holds_for(rules, entry, &entry->examples.at[i]))
                complain(complaints, entry->file, entry->examples.at[i].line, "%s: it does not hold for this example",
                         entry->id);
        for (size_t i = 0; i < entry->near_misses.n; i++)
            if (holds_for(rules, entry, &entry->near_misses.at[i]))
                complain(complaints, entry->file, entry->near_misses.at[i].line, "%s: it holds for this near miss",
                         entry->id);
    }
}
