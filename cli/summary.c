#include "cli/summary.h"

#include "query/render/phrases.h"

static const struct {
    const char *key, *words;
} skips[SKIP_COUNT] = {
    [SKIP_UNCHANGED] = {"unchanged", "unchanged"},
    [SKIP_EMPTY] = {"empty", "empty"},
    [SKIP_BINARY] = {"binary", "not text"},
    [SKIP_NO_JOB] = {"no_job", "of no known format or job"},
    [SKIP_NOT_REGULAR] = {"not_regular", "links or special files"},
    [SKIP_VANISHED] = {"vanished", "gone before they were read"},
    [SKIP_TOO_OLD] = {"too_old", "older than what the index keeps"},
    [SKIP_UNREAD] = {"not_read", "of a format that logq does not read"},
};

static const struct {
    const char *key, *words;
} fetches[FETCH_COUNT] = {
    [FETCH_READ] = {"read", "read"},
    [FETCH_DENIED] = {"denied", "denied"},
    [FETCH_SHARED] = {"shared", "overwritten or shared with other jobs"},
    [FETCH_MISSING] = {"missing", "missing"},
    [FETCH_PUT_OFF] = {"put_off", "left for the next run"},
};

static bool progress_shown;

void print_progress(size_t files, int64_t bytes)
{
    fprintf(stderr, "\rReading: %s files, %s\033[K", count_words(files).text, size_words(bytes / 1024).text);
    progress_shown = true;
}

void clear_progress(void)
{
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

void print_problem(struct str path, int64_t line, const char *why)
{
    enum { NAMED = 200 };
    static size_t problems;
    clear_progress();
    if (++problems > NAMED) {
        if (problems == NAMED + 1)
            warn("further problems are only counted");
    } else if (line) {
        warn("%.*s:%lld: %s", STR_ARG(path), (long long)line, why);
    } else {
        warn("%.*s: %s", STR_ARG(path), why);
    }
}

static void names_data(struct data *d, const char *key, const struct names *names)
{
    data_open(d, key, '[');
    VEC_EACH (name, names->all)
        data_str(d, NULL, *name);
    data_close(d, ']');
}

static void live_data(struct data *d, const struct live *live)
{
    data_text(d, "scheduler", live->name);
    names_data(d, "logs", &live->logs);
    names_data(d, "asked", &live->asked);
    names_data(d, "notes", &live->remarks);
    data_open(d, "outputs", '{');
    for (int result = 0; result < FETCH_COUNT; result++)
        data_int(d, fetches[result].key, (int64_t)live->outputs[result]);
    data_close(d, '}');
}

static void print_json(struct out *out, const struct ingest_summary *s, const struct live *live, const size_t *order,
                       int64_t elapsed)
{
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_open(&d, "files", '{');
    for (size_t i = 0; i < s->files.n; i++)
        data_int(&d, s->formats.all.at[order[i]].p, (int64_t)s->files.at[order[i]]);
    data_close(&d, '}');
    data_open(&d, "skipped", '{');
    for (int why = 0; why < SKIP_COUNT; why++)
        data_int(&d, skips[why].key, (int64_t)s->skipped[why]);
    data_close(&d, '}');
    live_data(&d, live);
    data_int(&d, "unreadable", (int64_t)s->failures);
    data_int(&d, "damaged_records", (int64_t)s->damaged);
    data_int(&d, "unfinished_lines", (int64_t)s->waiting);
    data_int(&d, "future_stamps", (int64_t)s->future);
    data_int(&d, "unknown_lines_dropped", (int64_t)s->jobs.unknown_dropped);
    data_int(&d, "unlinked", (int64_t)s->jobs.unlinked);
    data_int(&d, "shortened", (int64_t)s->shortened);
    data_int(&d, "jobs", (int64_t)s->jobs.jobs);
    data_int(&d, "failed", (int64_t)s->jobs.failed);
    data_int(&d, "bytes", s->bytes);
    data_number(&d, "seconds", (double)elapsed / SECOND);
    data_close(&d, '}');
}

static void add_count(struct buf *list, size_t count, const char *what)
{
    if (count)
        buf_printf(list, "%s%s %s", list->n ? ", " : "", count_words(count).text, what);
}

static void print_list(struct out *out, enum style style, const char *label, struct buf *list)
{
    if (list->n)
        out_wrap(out, style, label, 9, "%s", buf_text(list));
    list->n = 0;
}

static void add_names(struct buf *list, const struct names *names)
{
    VEC_EACH (name, names->all)
        buf_printf(list, "%s%s", name == names->all.at ? "" : ", ", name->p);
}

static void print_found(struct out *out, const struct live *live, struct buf *list)
{
    if (live->name)
        buf_printf(list, "%s%s", live->name, live->logs.all.n ? ", with logs in " : "");
    add_names(list, &live->logs);
    print_list(out, BOLD, "Found", list);
    add_names(list, &live->asked);
    print_list(out, BOLD, "Asked", list);
}

static void print_outputs(struct out *out, const struct live *live, struct buf *list)
{
    size_t jobs = 0;
    for (int i = 0; i < FETCH_COUNT; i++) {
        int result = (FETCH_READ + FETCH_COUNT - i) % FETCH_COUNT;
        add_count(list, live->outputs[result], fetches[result].words);
        jobs += live->outputs[result];
    }
    if (jobs)
        out_wrap(out, BOLD, "Outputs", 9, "of %s job%s that went wrong: %s", count_words(jobs).text, plural(jobs),
                 buf_text(list));
    list->n = 0;
}

static void print_text(struct out *out, const struct ingest_summary *s, const struct live *live, const size_t *order,
                       int64_t elapsed, const char *index)
{
    struct buf list = {0};
    print_found(out, live, &list);
    for (size_t i = 0; i < s->files.n; i++)
        add_count(&list, s->files.at[order[i]], s->formats.all.at[order[i]].p);
    double seconds = (double)MAX(elapsed, 1) / SECOND;
    bool has_speed = list.n && !live->name; /* with a scheduler, most of the time is its own */
    buf_printf(&list, "%s; %s in %.2f s", list.n ? "" : "nothing new", size_words((s->bytes + 1023) / 1024).text,
               seconds);
    if (has_speed)
        buf_printf(&list, " (%.0f MB/s)", (double)s->bytes / 1e6 / seconds);
    print_list(out, BOLD, "Read", &list);
    for (int why = 0; why < SKIP_COUNT; why++)
        add_count(&list, s->skipped[why], skips[why].words);
    print_list(out, BOLD, "Skipped", &list);
    print_outputs(out, live, &list);
    VEC_EACH (remark, live->remarks.all)
        out_wrap(out, YELLOW, "Note", 9, "%s", remark->p);
    add_count(&list, s->waiting, "unfinished last line(s), which wait for their end");
    add_count(&list, s->shortened, "file(s) with an overlong line or a huge middle, read in part");
    add_count(&list, s->future, "stamp(s) from the future, which do not count as the latest");
    add_count(&list, s->jobs.unknown_dropped, "line(s) not kept, past the limit of different unknown errors a day");
    print_list(out, YELLOW, "Note", &list);
    if (s->jobs.unlinked)
        out_wrap(out, YELLOW, "Note", 9,
                 "%s failed output%s unlinked, as no record of the job was read. To link them, ingest the scheduler's "
                 "accounting, use --live --job-outputs, or give --job ID FILE.",
                 count_words(s->jobs.unlinked).text, s->jobs.unlinked == 1 ? " is" : "s are");
    add_count(&list, s->failures, "input(s) that could not be read whole");
    add_count(&list, s->damaged, "damaged record(s)");
    print_list(out, RED, "Problems", &list);
    if (index && s->jobs.jobs) {
        out_wrap(out, BOLD, "Jobs", 9, "%s, of which %s failed or were stopped", count_words(s->jobs.jobs).text,
                 count_words(s->jobs.failed).text);
        out_wrap(out, BOLD, "Index", 9, "%s", index);
    }
    buf_release(&list);
}

void print_summary(struct app *app, const struct ingest_summary *summary, const struct live *live, int64_t elapsed)
{
    const char *bundle = app->args.value[OPT_EMIT];
    struct out aside = {.file = stderr, .width = app->out.width};
    size_t *order = names_sorted(&summary->formats);
    if (app->format == AS_JSON)
        print_json(&app->out, summary, live, order, elapsed);
    else
        print_text(bundle ? &aside : &app->out, summary, live, order, elapsed, bundle ? NULL : app->index);
    out_flush(&aside);
    out_release(&aside);
    free(order);
}
