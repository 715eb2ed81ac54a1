/* find.c - which scheduler this host has. */
#include "ingest/live/reply.h"

/* What a scheduler's commands show of it, from least to most. */
enum presence { ABSENT, HAS_PROGRAM, HAS_CLIENT, ANSWERS };

/* Leaves the reply and the complaint in `trial`. */
static enum presence greet(struct live *trial)
{
    const struct live_commands *commands = trial->scheduler;
    struct error ignored;
    if (commands->version) {
        live_run(trial, commands->version, &trial->greeting, &ignored);
        if (!str_has(buf_str(&trial->greeting), commands->says))
            return ABSENT;
    }
    enum process_result result = live_run(trial, commands->greeting, &trial->greeting, &trial->no_answer);
    if (result == PROCESS_MISSING)
        return ABSENT;
    if (result != PROCESS_DONE)
        return commands->version ? HAS_CLIENT : HAS_PROGRAM;
    trial->no_answer.text[0] = '\0'; /* a warning beside an answer */
    bool is_another = !commands->version && commands->says && !str_has(buf_str(&trial->greeting), commands->says);
    return is_another ? ABSENT : ANSWERS;
}

static struct str program_of(const struct live_commands *commands)
{
    struct str words = str_of(commands->greeting);
    return str_word(&words);
}

static bool is_candidate(const struct live *live, const struct scheduler_info *scheduler)
{
    return scheduler->live && (!live->wanted || str_is_nocase(str_of(live->wanted), scheduler->key));
}

/* Appends "a, b and c". */
static void add_list(struct buf *out, const struct names *names, const char *last)
{
    for (size_t i = 0; i < names->all.n; i++) {
        if (i)
            buf_add(out, str_of(i + 1 < names->all.n ? ", " : last));
        buf_add(out, names->all.at[i]);
    }
}

static void say_why_none(struct live *live)
{
    struct names programs = {0}, keys = {0};
    struct buf list = {0};
    for (size_t i = 0; i < SCHEDULER_COUNT; i++) {
        if (all_schedulers[i]->live)
            names_add(&keys, str_of(all_schedulers[i]->key));
        if (is_candidate(live, all_schedulers[i]))
            names_add(&programs, program_of(all_schedulers[i]->live));
    }
    add_list(&list, programs.all.n ? &programs : &keys, programs.all.n ? " and " : " or ");
    if (!programs.all.n)
        error_word(&live->no_answer, "the setting `scheduler` is '%s', and must be %s", live->wanted, buf_text(&list));
    else if (live->wanted)
        error_word(&live->no_answer, "the setting `scheduler` is '%s', but its %s is not on PATH", live->wanted,
                   buf_text(&list));
    else
        error_word(&live->no_answer, "none of %s is on PATH", buf_text(&list));
    buf_release(&list);
    names_release(&programs);
    names_release(&keys);
}

bool live_find_scheduler(struct live *live)
{
    enum presence best = ABSENT;
    for (size_t i = 0; i < SCHEDULER_COUNT && best != ANSWERS; i++) {
        if (!is_candidate(live, all_schedulers[i]))
            continue;
        struct live trial = {.timeout = live->timeout, .scheduler = all_schedulers[i]->live};
        enum presence presence = greet(&trial);
        if (presence > best) {
            best = presence;
            live->scheduler = trial.scheduler;
            live->name = all_schedulers[i]->name;
            live->kind = (enum scheduler)i;
            live->no_answer = trial.no_answer;
            live->greeting.n = 0;
            buf_add(&live->greeting, buf_str(&trial.greeting));
        }
        buf_release(&trial.greeting);
    }
    if (best == ABSENT)
        say_why_none(live);
    return best != ABSENT;
}
