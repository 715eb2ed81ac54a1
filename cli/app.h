/* app.h - what every command is given, and the steps that they share. Only code under cli/ prints or exits. */
#ifndef LOGQ_APP_H
#define LOGQ_APP_H

#include "cli/config.h"
#include "cli/options.h"
#include "query/query.h"
#include "query/render/data.h"

#define SITE_INDEX "/var/lib/logq"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

struct app {
    struct args args;
    const char *const *words; /* after the command */
    size_t word_count;
    struct config config;
    struct ruleset rules;
    int rule_mistakes; /* in the site's files, already reported */
    const char *index; /* the folder */
    enum data_format format;
    struct out out; /* standard output; main() flushes it */
};

struct command {
    const char *name;
    int (*run)(struct app *app); /* gives the exit status */
    uint64_t options;            /* besides TAKES_ALWAYS */
    bool takes_words;
    const char *usage, *summary;
    const char *help; /* for `logq NAME --help`: what it does, and examples */
};

/* Each prints "logq: ..." on standard error, made safe; the last two give their exit status. */
void warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
int fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* "; did you mean X?" or "", in the arguments' arena. */
const char *did_you_mean(struct app *app, struct str typed, const struct str *known, size_t count);
/* The place of `typed` among `names`, which are each a `what`. If it is not there, says so and gives -1. */
int choose_name(struct app *app, const char *what, struct str typed, const char *const *names, int count);

/* Sets a bit for each name in the option's list. Gives EXIT_DONE, or prints why not. */
int read_choices(struct app *app, enum option option, const char *const *names, int count, uint32_t *bits);

/* A mistake in a rule file, for struct complaints. */
void warn_of_mistake(void *context, const char *text);
/* Says so if a pattern passed the effort limit on some lines, which then counted as no match. */
void warn_of_costly_patterns(void);

/* Prints why and gives NULL on failure. */
struct store *open_store(struct app *app, enum db_mode mode);
/* Gives EXIT_DONE, or prints why not. */
int close_store(struct store *store);

/* Opens the index and fills `q` from --now and the filters; the window is `default_since` unless one is given. Gives
 * EXIT_DONE, or prints why not. Either way, call query_close() before printing and query_release() after. */
int query_open(struct app *app, enum db_mode mode, const char *default_since, struct query *q);
/* Gives `status`, or the store's failure. */
int query_close(struct query *q, int status);

/* Reads a time option as of `now`. Gives EXIT_DONE, or prints why not. */
int time_option(const struct app *app, enum option option, int64_t now, int64_t *time);
/* --limit, or else `usual` for text and no limit for data. */
size_t row_limit(const struct app *app, size_t usual);

#endif
