/* ask.c - finds the scheduler, runs its commands, and hands their replies to the readers. */
#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "core/process.h"
#include "ingest/formats.h"
#include "ingest/live/commands.h"
#include "ingest/live/notes.h"
#include "ingest/live/slurm_config.h"
#include "ingest/slurm/nonce.h"

#define OVERLAP (10 * MINUTE) /* records reach the database late, and clocks differ */
#define SLICE DAY             /* a week in one request may never fit the timeout, and is hard on the database */
enum { SHORT_REPLY = 1 << 20 };

/* The values of a command's placeholders. */
struct blanks {
    int64_t since, until;
    struct buf columns;
    struct nonce mark;
};

static void add_utc(struct buf *out, int64_t time)
{
    enum { ROOM = 32 };
    struct tm parts;
    time_t seconds = time / SECOND;
    out->n += strftime(buf_space(out, ROOM), ROOM, "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &parts));
}

static const char *fill(struct str word, const struct blanks *blanks, struct arena *strings)
{
    struct buf filled = {0};
    buf_add(&filled, str_cut(&word, '{'));
    if (str_is(word, "columns}"))
        buf_add(&filled, buf_str(&blanks->columns));
    else if (str_is(word, "mark}"))
        buf_add(&filled, str_of(blanks->mark.text));
    else if (word.n)
        add_utc(&filled, str_is(word, "since}") ? blanks->since : blanks->until);
    const char *text = str_copy(strings, buf_str(&filled)).p;
    buf_release(&filled);
    return text;
}

static enum process_result run(const struct live *live, const char *words, const struct blanks *blanks, int output,
                               struct error *err)
{
    if (output < 0) {
        error_word(err, "there is no room for its reply: %s", strerror(errno));
        return PROCESS_FAILED;
    }
    VEC(const char *) argv = {0}, settings = {0};
    struct arena strings = {0};
    for (struct str rest = str_of(words), word; (word = str_word(&rest)).n;)
        *VEC_ADD(argv) = fill(word, blanks, &strings);
    for (const char *const *setting = live->scheduler->settings; *setting; setting++)
        *VEC_ADD(settings) = fill(str_of(*setting), blanks, &strings);
    *VEC_ADD(argv) = NULL;
    *VEC_ADD(settings) = NULL;
    enum process_result result = process_run(&(struct process){.argv = argv.at,
                                                               .settings = settings.at,
                                                               .cleared = live->scheduler->cleared,
                                                               .output = output,
                                                               .timeout = live->timeout},
                                             err);
    arena_release(&strings);
    free(settings.at);
    free(argv.at);
    return result;
}

static enum process_result run_for_text(const struct live *live, const char *words, struct buf *text, struct error *err)
{
    int reply = memfd_create("reply", MFD_CLOEXEC);
    enum process_result result = run(live, words, &(struct blanks){0}, reply, err);
    text->n = 0;
    if (result == PROCESS_DONE && (lseek(reply, 0, SEEK_SET) != 0 || buf_read(text, reply, SHORT_REPLY) < 0)) {
        error_word(err, "its reply cannot be read: %s", strerror(errno));
        result = PROCESS_FAILED;
    }
    if (reply >= 0)
        close(reply);
    return result;
}

bool live_find_scheduler(struct live *live)
{
    for (size_t i = 0; i < SCHEDULER_COUNT; i++) {
        live->scheduler = all_schedulers[i]->live;
        if (!live->scheduler)
            continue;
        struct error err = {""};
        const char *says = live->scheduler->says;
        if (run_for_text(live, live->scheduler->greeting, &live->greeting, &err) == PROCESS_MISSING ||
            (says && !str_has(buf_str(&live->greeting), says)))
            continue;
        live->name = all_schedulers[i]->name;
        live->no_answer = err;
        return true;
    }
    live->scheduler = NULL;
    return false;
}

static void report(struct live *live, const char *title, struct error *err)
{
    for (char *c = err->text; *c; c++)
        *c = is_blank(*c) ? ' ' : *c;
    ingest_failure(live->ingest, str_of(title), err->text);
}

void live_report_greeting(struct live *live)
{
    if (live->no_answer.text[0])
        report(live, live->scheduler->greeting, &live->no_answer);
}

static bool has_word(struct str text, struct str wanted)
{
    for (struct str word; (word = str_word(&text)).n;)
        if (str_eq(word, wanted))
            return true;
    return false;
}

/* A column that this version lacks would fail the whole command. */
static enum process_result choose_columns(const struct live *live, const struct question *q, struct buf *columns,
                                          struct error *err)
{
    struct buf known = {0};
    enum process_result result = run_for_text(live, q->column_list, &known, err);
    const char *last = strrchr(q->columns, ',');
    buf_add(columns, (struct str){q->columns, (size_t)(last - q->columns)});
    for (struct str rest = str_of(q->newer_columns); rest.n;) {
        struct str column = str_cut(&rest, ',');
        if (has_word(buf_str(&known), column))
            buf_printf(columns, ",%.*s", STR_ARG(column));
    }
    buf_add(columns, str_of(last));
    buf_release(&known);
    return result;
}

static bool is_empty(int reply)
{
    char start[64];
    ssize_t got = pread(reply, start, sizeof start, 0);
    return got >= 0 && got < (ssize_t)sizeof start && !str_trim((struct str){start, (size_t)got}).n;
}

/* Reports a command's failure, unless it is only its way to say that there is nothing. */
static bool is_excused(struct live *live, const struct question *q, enum process_result result, struct error *err)
{
    bool excused = result == PROCESS_FAILED && q->nothing && strstr(err->text, q->nothing);
    if (!excused)
        report(live, q->title, err);
    return excused;
}

/* Puts the sifted reply in the place of `reply`. One without a mark has no job, and so no text of a user's. */
static enum process_result sift(struct live *live, const struct question *q, const char *mark, int reply,
                                struct error *err)
{
    size_t size = (size_t)lseek(reply, 0, SEEK_END), left_out = 0;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, reply, 0);
    bool done = text != MAP_FAILED;
    if (done && str_has((struct str){text, size}, mark)) {
        FILE *out = fdopen(store_scratch_file(live->options->store), "w");
        left_out = out ? q->sift((struct str){text, size}, mark, out) : 0;
        done = out && fflush(out) == 0 && !ferror(out) && dup3(fileno(out), reply, O_CLOEXEC) >= 0;
        if (out)
            fclose(out);
    }
    if (!done)
        error_word(err, "there is no room for its reply: %s", strerror(errno));
    if (text != MAP_FAILED)
        munmap(text, size);
    if (left_out)
        live_remark(live, "%s: %zu job(s) left out, as a name, comment or path imitates Slurm's own lines", q->title,
                    left_out);
    return done ? PROCESS_DONE : PROCESS_FAILED;
}

static bool ask_once(struct live *live, const struct question *q, struct blanks *blanks)
{
    const struct ingest_options *options = live->options;
    const struct origin origin = {str_of(q->title), options->now, .live = true, .cluster = options->cluster};
    struct error err;
    int reply = store_scratch_file(options->store);
    if (q->sift)
        blanks->mark = nonce_new();
    enum process_result result = run(live, q->words, blanks, reply, &err);
    if (q->sift && result == PROCESS_DONE && !is_empty(reply))
        result = sift(live, q, blanks->mark.text, reply, &err);
    bool answered = result != PROCESS_DONE
                        ? is_excused(live, q, result, &err)
                        : is_empty(reply) || (lseek(reply, 0, SEEK_SET) == 0 &&
                                              ingest_fd(live->ingest, reply, &origin, format_named(str_of(q->format))));
    if (reply >= 0)
        close(reply);
    return answered;
}

/* Asks for the time since `last`, oldest first, and gives how far the answers reach; 0 if none came. */
static int64_t ask_since(struct live *live, const struct question *q, struct blanks *blanks, int64_t last)
{
    int64_t now = live->options->now, reached = 0;
    for (int64_t from = MAX(last, now - LIVE_WINDOW); reached < now; from = reached = blanks->until) {
        blanks->since = from - OVERLAP, blanks->until = MIN(from + SLICE, now);
        if (!ask_once(live, q, blanks))
            break;
    }
    return reached;
}

static void ask(struct live *live, const struct question *q)
{
    const struct ingest_options *options = live->options;
    int64_t last = str_number(live_recall(options->store, options->cluster, q->title), 0), reached = 0;
    if (last > options->now) /* the clock was set back */
        last = 0;
    if (last + q->rest > options->now)
        return;
    struct blanks blanks = {0};
    struct error err;
    enum process_result result = q->columns ? choose_columns(live, q, &blanks.columns, &err) : PROCESS_DONE;
    if (result != PROCESS_DONE)
        is_excused(live, q, result, &err);
    else if (strstr(q->words, "{since}"))
        reached = ask_since(live, q, &blanks, last);
    else
        reached = ask_once(live, q, &blanks) ? options->now : 0;
    buf_release(&blanks.columns);
    if (!reached)
        return;
    live_remember_time(live, q->title, reached);
    live_remember_time(live, "answered", options->now);
    names_add(&live->asked, str_of(q->title));
}

void live_ask(struct live *live)
{
    bool accounting = !slurm_lacks_accounting(buf_str(&live->greeting));
    if (!accounting)
        live_remark(live, "this cluster has no slurmdbd, so sacct and sacctmgr are not asked");
    for (const struct question *q = live->scheduler->questions; q->words; q++)
        if (accounting || !q->needs_accounting)
            ask(live, q);
}

int64_t live_last_answer(struct store *store, struct str cluster)
{
    return str_number(live_recall(store, cluster, "answered"), 0);
}
