/* triage.c - logq triage: the cause in a ticket, a mail or a job output. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/app.h"
#include "query/render/phrases.h"
#include "query/render/triage.h"
#include "query/render/views.h"
#include "query/triage/read.h"

enum { FAILURES_SHOWN = 10 };

struct inbox {
    struct app *app;
    struct query q;
    VEC(struct ticket) tickets;
    struct job_list failures; /* of `user` */
    struct str user;          /* of --user, or the sender of the only ticket if its job was not found */
};

static int read_ticket(struct inbox *s, struct matcher *matcher, const char *path)
{
    bool piped = strcmp(path, "-") == 0;
    if (piped && isatty(STDIN_FILENO))
        warn("paste the ticket, then press Ctrl-D");
    int fd = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail("%s: %s", path, strerror(errno));
    struct stat about;
    struct error err;
    struct ticket ticket = {.path = str_of(path)};
    int result = fstat(fd, &about) == 0 && S_ISDIR(about.st_mode)
                     ? error_set(&err, "%s is a folder; name its tickets, as in %s/*", path, path)
                     : triage_read(&ticket.triage, &s->app->rules, matcher, fd,
                                   piped ? STR("standard input") : ticket.path, &err);
    if (!piped)
        close(fd);
    if (result == 0 || ticket.triage.decisive)
        *VEC_ADD(s->tickets) = ticket;
    else
        ticket_release(&ticket);
    return result < 0 ? fail("%s", err.text) : EXIT_DONE;
}

/* As the site's index is to everyone but its admins. */
static bool is_closed(const char *index)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/data.mdb", index);
    return access(path, R_OK) != 0 && errno == EACCES;
}

/* An index that cannot be read costs only what it would have added. */
static int consult_index(struct inbox *s)
{
    struct app *app = s->app;
    if (!db_exists(app->index))
        return app->args.value[OPT_USER] ? fail("--user needs an index, and there is none in %s", app->index)
                                         : EXIT_DONE;
    if (!app->args.value[OPT_USER] && is_closed(app->index))
        return EXIT_DONE;
    int status = query_open(app, DB_READ, "7d", &s->q);
    if (!status) {
        VEC_EACH (ticket, s->tickets)
            ticket_look_up(&s->q, ticket);
        if (app->args.value[OPT_USER] || (s->tickets.n == 1 && !s->tickets.at->details.n))
            s->user = s->q.filter.users = s->tickets.at->user;
        if (s->user.n)
            job_list_make(&s->q, true, &s->failures);
    }
    status = query_close(&s->q, status);
    if (status) {
        VEC_EACH (ticket, s->tickets)
            ticket_forget_index(ticket);
        job_list_release(&s->failures);
        s->failures = (struct job_list){0};
    }
    return status;
}

static void ticket_fields(struct data *d, const void *context, size_t i)
{
    struct inbox *s = *(struct inbox *const *)context;
    ticket_data(d, &s->q, &s->tickets.at[i]);
}

static void print_data(struct inbox *s, bool many)
{
    struct data d = {.out = &s->app->out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    if (many) {
        ticket_groups_data(&d, s->tickets.at, s->tickets.n);
        data_rows(&d, "tickets", s->tickets.n, ticket_fields, &s);
    } else {
        ticket_data(&d, &s->q, s->tickets.at);
    }
    if (s->failures.q)
        data_rows(&d, "user_failures", MIN(s->failures.refs.n, row_limit(s->app, 0)), job_fields, &s->failures);
    data_close(&d, '}');
}

static void print_text(struct inbox *s, bool many)
{
    struct out *out = &s->app->out;
    if (many)
        ticket_groups_print(out, &s->q, s->tickets.at, s->tickets.n);
    else
        ticket_print(out, &s->q, s->tickets.at);
    if (s->failures.q) {
        out_styled(out, BOLD, "\n%s of %s in %s\n", s->failures.refs.n ? "Failures" : "No failures", s->user.p,
                   window_words(&s->q).p);
        job_table_print(out, &s->q, &s->failures, row_limit(s->app, FAILURES_SHOWN));
    }
    if (s->tickets.at->indexed)
        print_freshness(out, &s->q, false);
}

static int run(struct app *app)
{
    bool many = app->word_count > 1, reply = app->args.value[OPT_REPLY] != NULL;
    if (reply && (many || app->format != AS_TEXT))
        return usage_error("--reply answers one ticket, and prints text");
    struct inbox s = {.app = app};
    struct matcher *matcher = matcher_new(&app->rules, SCAN_FASTEST);
    int status = app->word_count ? EXIT_DONE : read_ticket(&s, matcher, "-");
    for (size_t i = 0; i < app->word_count; i++)
        status |= read_ticket(&s, matcher, app->words[i]);
    matcher_free(matcher);
    warn_of_costly_patterns();
    int consulted = s.tickets.n ? consult_index(&s) : EXIT_DONE;
    if (s.tickets.n && consulted != EXIT_USAGE) {
        if (reply)
            ticket_reply(&app->out, &s.q, s.tickets.at, &s.failures,
                         &(struct letterhead){app->config.greeting, app->config.signature});
        else if (app->format == AS_TEXT)
            print_text(&s, many);
        else
            print_data(&s, many);
    }
    VEC_EACH (ticket, s.tickets)
        ticket_release(ticket);
    free(s.tickets.at);
    job_list_release(&s.failures);
    query_release(&s.q);
    return MAX(status, consulted);
}

const struct command command_triage = {
    .name = "triage",
    .run = run,
    .options = TAKES(USER) | TAKES(CLUSTER) | TAKES(SINCE) | TAKES(UNTIL) | TAKES(NOW) | TAKES(LIMIT) | TAKES(REPLY) |
               TAKES(JSON),
    .takes_words = true,
    .usage = "logq triage [FILE... | -]",
    .summary = "the cause in a ticket, a mail or a job output",
    .help = "Names the root cause in pasted text, a mail with its attachments, or a job\n"
            "output of any size. It needs no index, and uses one if it is there.\n"
            "\n"
            "  logq triage ticket.eml               the cause, its line and the fix\n"
            "  logq triage --reply ticket.eml       a draft answer\n"
            "  logq triage --user alice < ticket    with that user's recent failures\n"
            "  logq triage inbox/*.eml              many tickets, grouped by cause\n",
};
