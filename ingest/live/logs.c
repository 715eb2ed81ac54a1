/* logs.c - reads the logs that the scheduler says it has on this host. */
#include <errno.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ingest/live/commands.h"
#include "ingest/live/notes.h"

/* `seen` keeps a file that two patterns match from being read twice. */
static void read_matches(struct live *live, struct str pattern, struct names *seen)
{
    struct buf full = {0};
    glob_t found = {0};
    buf_printf(&full, "%.*s{,[.-][0-9]*}", STR_ARG(pattern));
    bool denied =
        glob(buf_text(&full), GLOB_BRACE, NULL, &found) != 0 && access(buf_text(&full), F_OK) != 0 && errno == EACCES;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        struct stat about;
        size_t known = seen->all.n;
        if (names_add(seen, str_of(path)) < known || stat(path, &about) != 0 ||
            !(S_ISREG(about.st_mode) || S_ISDIR(about.st_mode)))
            continue;
        if (access(path, R_OK) != 0) {
            denied = true;
            continue;
        }
        names_add(&live->logs, pattern);
        ingest_path(live->ingest, path);
    }
    if (denied)
        live_remark(live, "you may not read %.*s; run as root or as %s's user", STR_ARG(pattern), live->name);
    else if (!found.gl_pathc)
        live_remark(live, "this host has no %.*s", STR_ARG(pattern));
    globfree(&found);
    buf_release(&full);
}

void live_read_logs(struct live *live)
{
    struct buf patterns = {0};
    if (live->scheduler->list_logs && live->scheduler->list_logs(live, &patterns)) {
        live_remember(live, "logs", buf_str(&patterns));
    } else { /* a server that does not answer makes its log all the more worth reading */
        patterns.n = 0;
        buf_add(&patterns, live_recall(live->options->store, live->options->cluster, "logs"));
        if (!patterns.n)
            live_remark(live, "%s did not say where its logs are; list them under `sources`", live->name);
    }
    struct names seen = {0};
    for (struct str rest = buf_str(&patterns); rest.n;)
        read_matches(live, str_line(&rest), &seen);
    names_release(&seen);
    buf_release(&patterns);
}
