#include "query/render/report.h"
#include "cli/alert_program.h"
#include "cli/publish.h"
#include "cli/sendmail.h"
#include "query/render/mime.h"

/* Gmail clips a long mail. This leaves room below 80 KB for CRs and the mail system's headers. */
enum { MAIL_LIMIT = 74000, MAIL_WIDTH = 72 };

struct edition {
    struct app *app;
    struct query q;
    struct str recipients; /* empty if it is not mailed */
    const char *program;   /* of --exec, or NULL */
    bool alert;
    struct report report;
    struct alerts alerts, for_program;
    struct memo memo;
};

static int choose_recipients(struct edition *e)
{
    const struct config *config = &e->app->config;
    const char *const *value = e->app->args.value;
    bool wanted = value[OPT_MAIL] || value[OPT_SEND] || (e->alert && !e->program);
    if (value[OPT_MAIL] && value[OPT_SEND])
        return usage_error(
            "choose one of --mail, which names the recipients, and --send, which takes the configured ones");
    if (!wanted)
        return value[OPT_SENDMAIL] ? usage_error("--sendmail needs --mail ADDRESS, --send or --alert") : EXIT_DONE;
    e->recipients = str_of(value[OPT_MAIL] ? value[OPT_MAIL] : config->recipients);
    if (!e->recipients.n)
        return usage_error("there is nobody to mail; set 'recipients' in the configuration, or give --mail ADDRESS");
    for (struct str rest = e->recipients; rest.n;) {
        struct str address = str_cut(&rest, ',');
        if (!mime_address_fits(address))
            return usage_error("the recipient '%.*s' is no mail address", STR_ARG(address));
    }
    if (config->sender && !mime_address_fits(str_of(config->sender)))
        return usage_error("the sender '%s' is no mail address in plain ASCII", config->sender);
    return EXIT_DONE;
}

static struct str cluster_name(const struct edition *e)
{
    const struct query *q = &e->q;
    if (q->filter.clusters.n && !str_is(q->filter.clusters, "-"))
        return q->filter.clusters;
    if (q->clusters.n == 1 && q->clusters.at[0].n)
        return q->clusters.at[0];
    return e->app->config.cluster ? str_of(e->app->config.cluster) : STR("logq");
}

static struct str site_name(struct edition *e)
{
    const struct filter *f = &e->q.filter;
    return query_printf(&e->q, "%.*s%s%.*s%s%.*s", STR_ARG(cluster_name(e)), f->partitions.n ? " " : "",
                        STR_ARG(f->partitions), f->accounts.n ? " " : "", STR_ARG(f->accounts));
}

static const struct alerts *shown_alerts(const struct edition *e)
{
    return e->recipients.n ? &e->alerts : &e->for_program;
}

static void make_digest(struct edition *e, bool alert, size_t limit, struct digest *digest)
{
    if (alert)
        digest_of_alerts(&e->q, site_name(e), shown_alerts(e), limit, digest);
    else
        digest_of_report(&e->q, site_name(e), &e->report, limit, digest);
}

static size_t item_limit(const struct app *app)
{
    return app->args.value[OPT_LIMIT] ? row_limit(app, 0) : DIGEST_ITEMS;
}

static void compose(struct edition *e, size_t limit, struct buf *message)
{
    struct digest digest;
    struct out text = {.width = MAIL_WIDTH};
    struct buf html = {0};
    make_digest(e, e->alert, limit, &digest);
    digest_print(&text, &digest);
    digest_html(&html, &digest);
    struct letter letter = {
        .from = str_of(e->app->config.sender),
        .to = e->recipients,
        .date = time_now(),
        .subject = query_printf(&e->q, "%s: %s", digest.name.p, digest.news.p),
        .text = buf_str(&text.buf),
        .html = buf_str(&html),
    };
    message->n = 0;
    mime_write(message, &letter);
    buf_release(&html);
    out_release(&text);
    digest_release(&digest);
}

static int mail(struct edition *e)
{
    enum { NEVER_FITS = 200 };
    struct buf message = {0};
    size_t limit = MIN(item_limit(e->app), (size_t)NEVER_FITS);
    compose(e, limit, &message);
    while (message.n > MAIL_LIMIT && limit) {
        limit = limit * 2 / 3;
        compose(e, limit, &message);
    }
    int status = send_mail(e->app, buf_str(&message), e->alert ? "alert" : "report");
    buf_release(&message);
    return status;
}

static int remember(struct edition *e, struct memo memo)
{
    if (!memo.name.n)
        return EXIT_DONE;
    struct store *store = open_store(e->app, DB_WRITE);
    if (store) {
        store_set_note(store, memo.name, memo.value);
        store_save(store);
    }
    if (store && close_store(store) == EXIT_DONE)
        return EXIT_DONE;
    return fail("the index cannot remember what was sent, so the next run may repeat it%s",
                e->alert ? "" : "; --since 24h needs no memory");
}

/* The files show the whole report, news or not, also beside an alert. */
static int write_files(struct edition *e)
{
    const char *page = e->app->args.value[OPT_HTML], *metrics = e->app->args.value[OPT_PROMETHEUS];
    struct buf content = {0};
    int status = EXIT_DONE;
    if (page) {
        struct digest digest;
        make_digest(e, false, item_limit(e->app), &digest);
        digest_html(&content, &digest);
        digest_release(&digest);
        status = publish(e->app, page, buf_str(&content), FOR_GROUP);
    }
    if (metrics) {
        content.n = 0;
        report_metrics(&content, &e->q, &e->report);
        status |= publish(e->app, metrics, buf_str(&content), FOR_ALL);
    }
    buf_release(&content);
    return status;
}

/* An alert that the program did not take is not remembered. Once it has failed, the rest get one try each. */
static int run_program(struct edition *e)
{
    enum { TRIES = 3 };
    enum handover worst = HANDED_OVER;
    VEC_EACH (alert, e->for_program.all) {
        struct out json = {0};
        alert_json(&json, &e->q, site_name(e), alert);
        enum handover result = hand_over(e->program, buf_str(&json.buf), worst == HANDED_OVER ? TRIES : 1);
        out_release(&json);
        alert->delivered = result == HANDED_OVER;
        worst = MAX(worst, result);
        if (worst == HANDOVER_HOPELESS)
            break;
    }
    int status = remember(e, alerts_memo(&e->q, &e->for_program));
    return worst == HANDED_OVER ? status : EXIT_FAILED;
}

static int send_to_recipients(struct edition *e, bool wanted)
{
    if (wanted && mail(e) != EXIT_DONE)
        return EXIT_FAILED;
    VEC_EACH (alert, e->alerts.all)
        alert->delivered = true;
    return remember(e, e->alert ? alerts_memo(&e->q, &e->alerts) : e->memo);
}

static int deliver(struct edition *e)
{
    struct app *app = e->app;
    const char *const *value = app->args.value;
    bool wanted = e->alert ? e->alerts.all.n > 0 : e->report.has_news || !value[OPT_ONLY_IF_NEWS];
    int status = write_files(e);
    if (e->recipients.n)
        status |= send_to_recipients(e, wanted);
    if (e->program)
        status |= run_program(e);

    struct digest digest;
    make_digest(e, e->alert, item_limit(app), &digest);
    if (app->format == AS_JSON)
        report_json(&app->out, &e->q, &digest, &e->report, e->alert ? shown_alerts(e) : NULL);
    else if (wanted && !e->recipients.n && !value[OPT_HTML] && !value[OPT_PROMETHEUS])
        digest_print(&app->out, &digest);
    digest_release(&digest);
    return status;
}

static void prepare(struct edition *e, bool own_window)
{
    const char *const *value = e->app->args.value;
    if (e->recipients.n && !e->alert && !own_window)
        e->memo = report_resume(&e->q, e->recipients);
    if (e->alert && !value[OPT_HTML] && !value[OPT_PROMETHEUS])
        report_make_urgent(&e->q, &e->report);
    else
        report_make(&e->q, value[OPT_HTML] || (!e->alert && (e->recipients.n || value[OPT_JSON])), &e->report);
    if (e->alert && e->recipients.n)
        alerts_make(&e->q, &e->report, e->recipients, &e->alerts);
    if (e->program) /* no address has a blank, so the program's memory is its own */
        alerts_make(&e->q, &e->report, query_printf(&e->q, "exec %s", e->program), &e->for_program);
}

static int run(struct app *app)
{
    const char *const *value = app->args.value;
    struct edition e = {.app = app, .program = value[OPT_EXEC], .alert = value[OPT_ALERT]};
    bool own_window = value[OPT_SINCE] || value[OPT_UNTIL];
    if (e.alert && own_window)
        return usage_error("--alert tells what is new now, so it takes no --since or --until");
    if (e.program && (!e.alert || !*e.program))
        return usage_error("--exec names the program that takes alerts, as in: logq report --alert --exec PROGRAM");
    int status = choose_recipients(&e);
    if (status)
        return status;
    status = query_open(app, DB_READ, "24h", &e.q);
    if (!status)
        prepare(&e, own_window);
    status = query_close(&e.q, status);
    if (!status)
        status = deliver(&e);
    alerts_release(&e.alerts);
    alerts_release(&e.for_program);
    report_release(&e.report);
    query_release(&e.q);
    return status;
}

const struct command command_report = {
    .name = "report",
    .run = run,
    .options = TAKES(CLUSTER) | TAKES(PARTITION) | TAKES(ACCOUNT) | TAKES(EXEC) | TAKES(SINCE) | TAKES(UNTIL) |
               TAKES(NOW) | TAKES(LIMIT) | TAKES(MAIL) | TAKES(SEND) | TAKES(SENDMAIL) | TAKES(HTML) |
               TAKES(PROMETHEUS) | TAKES(ONLY_IF_NEWS) | TAKES(ALERT) | TAKES(JSON),
    .usage = "logq report [--mail ADDRESS | --send] [--html FILE] [--prometheus FILE]",
    .summary = "the last 24 hours in thirty seconds: printed, mailed or as a page",
    .help = "What to act on, what is new or rising, incidents, nodes out of service, top\n"
            "failures and silent sources. It mails only with --mail, --send or --alert; a\n"
            "mail covers the time since the last one, unless a window is given.\n"
            "\n"
            "  logq report\n"
            "  logq report --send --only-if-news\n"
            "  logq report --partition gpu --mail gpu-team@example.org\n"
            "  logq report --alert\n"
            "  logq report --alert --exec /usr/local/bin/logq-chat\n"
            "  logq report --since 7d --html week.html\n",
};
