#include "cli/public_file.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/publish.h"
#include "ingest/live/live.h"
#include "query/render/notices.h"

/* The index's own folder is closed to users. */
#define USUAL_FOLDER "/var/lib/logq-public"
#define USUAL_FILE USUAL_FOLDER "/notices.json"

static const char *path_of(const struct app *app)
{
    return app->config.public_file ? app->config.public_file : USUAL_FILE;
}

static bool is_switched_off(const struct app *app)
{
    return str_is(str_of(app->config.public_file), "none");
}

static bool is_sites_index(const struct app *app, struct store *store, struct str cluster)
{
    struct stat site, used;
    if (stat(app->config.index ? app->config.index : SITE_INDEX, &site) == 0)
        return stat(app->index, &used) == 0 && used.st_dev == site.st_dev && used.st_ino == site.st_ino;
    /* Where nothing is set up, root's usual index stands for the site's, if this host's scheduler feeds it. */
    bool chosen_for_this_run = app->args.value[OPT_INDEX] || str_of(getenv("LOGQ_INDEX")).n;
    return app->config.public_file || (!chosen_for_this_run && live_last_answer(store, cluster));
}

/* Whoever has no right to the usual folder keeps an index of their own, and is not the site. */
static bool make_usual_folder(void)
{
    mode_t mask = umask(022);
    mkdir("/var/lib", 0755);
    mkdir(USUAL_FOLDER, 0755);
    umask(mask);
    return access(USUAL_FOLDER, W_OK) == 0;
}

int public_file_write(struct app *app, struct store *store, struct str cluster)
{
    if (is_switched_off(app) || !is_sites_index(app, store, cluster) ||
        !(app->config.public_file || make_usual_folder()))
        return EXIT_DONE;
    struct query q = {.store = store, .rules = &app->rules, .now = time_now(), .filter = {.until = TIME_MAX}};
    struct notices notices;
    struct out text = {0};
    struct error err;
    if (app->args.value[OPT_NOW])
        time_parse_typed(str_of(app->args.value[OPT_NOW]), q.now, &q.now);
    query_begin(&q);
    notices_make(&q, cluster, &notices);
    notices_json(&text, &notices);
    int result = replace_file(path_of(app), buf_str(&text.buf), FOR_ALL, &err);
    out_release(&text);
    notices_release(&notices);
    query_release(&q);
    return result < 0 ? fail("the file for `logq why` cannot be written: %s", err.text) : EXIT_DONE;
}

int public_file_refresh(struct app *app, struct store *store, struct str cluster, bool changed)
{
    struct stat about;
    if (!changed && stat(path_of(app), &about) == 0 && llabs(time_now() - about.st_mtime * SECOND) < HOUR)
        return EXIT_DONE;
    return public_file_write(app, store, cluster);
}

void public_file_read(struct app *app, struct notices *notices)
{
    struct error err;
    *notices = (struct notices){0};
    if (is_switched_off(app) || (access(path_of(app), F_OK) != 0 && errno == ENOENT))
        return;
    if (notices_read(path_of(app), notices, &err) < 0)
        warn("%s; the answer is from this job alone", err.text);
}
