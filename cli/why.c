/* why.c - logq why: what became of one's own job, for a user without an index. */
#include <pwd.h>
#include <unistd.h>

#include "cli/inquiry.h"
#include "cli/job.h"
#include "cli/public_file.h"

struct caller {
    uid_t uid;
    struct str name; /* the uid, if the system has no name for it */
};

static struct caller find_caller(struct app *app)
{
    struct words number;
    snprintf(number.text, sizeof number.text, "%u", (unsigned)geteuid());
    const struct passwd *entry = getpwuid(geteuid());
    return (struct caller){geteuid(), str_copy(&app->args.strings, str_of(entry ? entry->pw_name : number.text))};
}

static bool may_see(const struct caller *caller, const struct job_detail *detail)
{
    if (caller->uid == 0)
        return true;
    return detail->uid ? detail->uid - 1 == caller->uid : str_eq(detail->job.user, caller->name);
}

static int choose_latest(struct app *app, struct inquiry *inquiry, const struct caller *caller, struct job_id *id,
                         struct str *server)
{
    struct error err;
    struct job job;
    const char *scheduler = inquiry->lookup.live.name;
    int found = inquiry_find_latest(inquiry, caller->name, &job, &err);
    if (found < 0)
        return fail("%s could not be asked: %s", scheduler, err.text);
    if (!found)
        return fail("%s remembers no job of %s from the last 7 days; give a job's id", scheduler, caller->name.p);
    if (!job_ended_badly(&job))
        warn("%s remembers no failed job of yours from the last 7 days, so this is your latest", scheduler);
    *id = job.id;
    *server = str_copy(&app->args.strings, job.server);
    return EXIT_DONE;
}

static int find_job(struct app *app, struct inquiry *inquiry, struct job_id id, struct str server)
{
    struct live *live = &inquiry->lookup.live;
    const struct caller caller = find_caller(app);
    if (!live_find_scheduler(live))
        return fail("there is no scheduler to ask: %s. `logq triage FILE` explains an output file",
                    live->no_answer.text);
    int status = id.number ? EXIT_DONE : choose_latest(app, inquiry, &caller, &id, &server);
    if (status)
        return status;

    struct error err;
    int found = inquiry_ask(inquiry, id, server, &err);
    const char *typed = app->word_count ? app->words[0] : "of yours";
    if (found < 0 && app->word_count)
        return fail("%s could not be asked: %s", live->name, err.text);
    if (!inquiry_conclude(inquiry, id))
        return fail("%s knows no job %s, or has forgotten it. `logq triage FILE` explains its output file", live->name,
                    typed);
    if (!may_see(&caller, &inquiry->detail))
        return fail("job %s is not yours, and `logq why` tells only of your own", typed);
    inquiry_look_closer(inquiry, id);
    return EXIT_DONE;
}

static int explain(struct app *app, struct inquiry *inquiry, const struct notices *notices)
{
    notices_judge(notices, &inquiry->q, &inquiry->detail);
    script_read(&inquiry->q, &inquiry->detail);
    return print_job(app, &(struct job_view){.q = &inquiry->q,
                                             .detail = &inquiry->detail,
                                             .reader = TO_USER,
                                             .asked = inquiry->lookup.live.name,
                                             .site_unheard = !notices->written});
}

static int run(struct app *app)
{
    struct job_id id = {0};
    struct str server = {0};
    if (app->word_count > 1)
        return usage_error("give one job: logq why 31409");
    if (app->word_count && !job_id_parse(str_of(app->words[0]), &id, &server))
        return usage_error("'%s' is no job id; write 31409, 40_6, 42+1, 123[4] or 31409.server", app->words[0]);
    if (app->args.value[OPT_REPLY] && app->format != AS_TEXT)
        return usage_error("--reply prints text");

    struct notices notices;
    struct inquiry inquiry;
    public_file_read(app, &notices);
    int status = inquiry_open(&inquiry, app, app->config.cluster ? str_of(app->config.cluster) : notices.cluster);
    if (!status)
        status = find_job(app, &inquiry, id, server);
    if (!status)
        status = explain(app, &inquiry, &notices);
    inquiry_release(&inquiry);
    notices_release(&notices);
    return status;
}

const struct command command_why = {
    .name = "why",
    .run = run,
    .options = TAKES(REPLY) | TAKES(TIMEOUT) | TAKES(JSON),
    .takes_words = true,
    .usage = "logq why [JOB]",
    .summary = "why your job failed or waits; for any user, with no index",
    .help = "Asks the scheduler about one of your jobs, reads its output, and says what went\n"
            "wrong or what it waits for, and what to do. Without a job, it takes your latest\n"
            "one that failed.\n"
            "\n"
            "  logq why\n"
            "  logq why 31409\n",
};
