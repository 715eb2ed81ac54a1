#include "query/triage/which_scheduler.h"

#include "core/suggestions.h"
#include "patterns/regex.h"

enum { VOTES_OF_FORMAT = 2 };

static bool is_command(const char *command, struct str word)
{
    struct str rest = str_of(command);
    return str_eq(str_word(&rest), word);
}

static bool shares_word(const struct scheduler_info *scheduler, struct str word)
{
    const struct suggestions *suggest = scheduler->suggest;
    return is_command(suggest->submit, word) || is_command(suggest->status, word) ||
           is_command(suggest->cancel, word) || str_starts_nocase(word, scheduler->family);
}

/* A word that several schedulers share counts for each. */
static void vote_by_words(const struct scheduler_info *scheduler, struct str text, int votes[SCHEDULER_COUNT])
{
    struct buf pattern = {0};
    buf_printf(&pattern, "(?i)\\b(?:%s)\\b", scheduler->words);
    struct regex words = {.source = buf_text(&pattern)};
    struct found found;
    for (size_t at = 0; regex_next(&words, text, &at, &found);) {
        for (size_t i = 1; i < SCHEDULER_COUNT; i++) {
            bool listed = all_schedulers[i] == scheduler;
            if (listed || shares_word(all_schedulers[i], found.group[0]))
                votes[i]++;
        }
    }
    regex_release(&words);
    buf_release(&pattern);
}

enum scheduler which_scheduler(const struct triage *triage)
{
    int votes[SCHEDULER_COUNT] = {0};
    struct str text = buf_str(&triage->text);
    struct buf words = {0};
    buf_add(&words, text);
    VEC_EACH (finding, triage->findings) /* a scheduler's rules have its name in their ids */
        buf_printf(&words, "%.*s\n", STR_ARG(finding->signature));
    for (size_t i = 1; i < SCHEDULER_COUNT; i++)
        vote_by_words(all_schedulers[i], buf_str(&words), votes);
    buf_release(&words);
    enum scheduler best = SCHEDULER_UNKNOWN;
    for (size_t i = 1; i < SCHEDULER_COUNT; i++) {
        const struct scheduler_info *scheduler = all_schedulers[i];
        bool shown =
            triage->scheduler == i || (scheduler->suggest->directive && str_has(text, scheduler->suggest->directive));
        votes[i] += shown ? VOTES_OF_FORMAT : 0;
        if (votes[i] > votes[best])
            best = (enum scheduler)i;
    }
    return best;
}
