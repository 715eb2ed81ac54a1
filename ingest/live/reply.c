#include "ingest/live/reply.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "ingest/formats.h"
#include "ingest/live/notes.h"

enum { SHORT_REPLY = 1 << 20, ONE_LINE = 256 };

/* The values of a command's placeholders. */
struct blanks {
    struct topic topic;
    struct buf columns;
    char mark[10]; /* sacct cuts a time after 19 bytes, and the seconds take 10 */
};

static void choose_mark(struct blanks *blanks)
{
    static const char signs[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    unsigned char bytes[sizeof blanks->mark - 2];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes)
        abort();
    blanks->mark[0] = '~';
    for (size_t i = 0; i < sizeof bytes; i++)
        blanks->mark[i + 1] = signs[bytes[i] % (sizeof signs - 1)];
}

static void add_time(struct buf *out, int64_t time, struct str format, struct arena *strings)
{
    enum { ROOM = 64 };
    struct tm parts;
    time_t seconds = time / SECOND;
    const char *style = format.n ? str_copy(strings, format).p : "%Y-%m-%dT%H:%M:%S";
    (format.n ? localtime_r : gmtime_r)(&seconds, &parts);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    out->n += strftime(buf_space(out, ROOM), ROOM, style, &parts);
#pragma GCC diagnostic pop
}

static const char *fill(struct str word, const struct blanks *blanks, struct arena *strings)
{
    const struct topic *topic = &blanks->topic;
    struct buf filled = {0};
    while (word.n) {
        buf_add(&filled, str_cut(&word, '{'));
        struct str format = str_cut(&word, '}'), name = str_cut(&format, ':'), job = topic->job;
        int64_t number;
        if (str_is(name, "since"))
            add_time(&filled, topic->since, format, strings);
        else if (str_is(name, "until"))
            add_time(&filled, topic->until, format, strings);
        else if (str_is(name, "job"))
            buf_add(&filled, job);
        else if (str_is(name, "number") && str_eat_number(&job, &number))
            buf_add_number(&filled, (uint64_t)number, 1);
        else if (str_is(name, "user"))
            buf_add(&filled, topic->user);
        else if (str_is(name, "columns"))
            buf_add(&filled, buf_str(&blanks->columns));
        else if (str_is(name, "mark"))
            buf_add(&filled, str_of(blanks->mark));
        else if (str_is(name, "blank"))
            buf_add_char(&filled, ' ');
    }
    const char *text = str_copy(strings, buf_str(&filled)).p;
    buf_release(&filled);
    return text;
}

static enum process_result no_room(struct error *err)
{
    error_word(err, "there is no room for its reply: %s", strerror(errno));
    return PROCESS_FAILED;
}

static enum process_result run(const struct live *live, const char *words, const struct blanks *blanks, int output,
                               struct error *err)
{
    if (output < 0)
        return no_room(err);
    VEC(const char *) argv = {0}, settings = {0};
    struct arena strings = {0};
    for (struct str rest = str_of(words), word; (word = str_word(&rest)).n;) {
        if (!str_is(word, "{jobs}")) {
            *VEC_ADD(argv) = fill(word, blanks, &strings);
            continue;
        }
        for (struct str ids = blanks->topic.jobs, id; (id = str_word(&ids)).n;)
            *VEC_ADD(argv) = str_copy(&strings, id).p;
    }
    for (const char *const *setting = live->scheduler->settings; setting && *setting; setting++)
        *VEC_ADD(settings) = fill(str_of(*setting), blanks, &strings);
    *VEC_ADD(argv) = NULL;
    *VEC_ADD(settings) = NULL;
    const struct process process = {.argv = argv.at,
                                    .settings = settings.at,
                                    .cleared = live->scheduler->cleared,
                                    .output = output,
                                    .timeout = live->timeout};
    enum process_result result = process_run(&process, err);
    for (char *c = err->text; *c; c++)
        *c = is_blank(*c) ? ' ' : *c;
    arena_release(&strings);
    free(settings.at);
    free(argv.at);
    return result;
}

enum process_result live_run(const struct live *live, const char *words, struct buf *text, struct error *err)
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

static bool has_word(struct str text, struct str wanted)
{
    for (struct str word; (word = str_word(&text)).n;)
        if (str_eq(word, wanted))
            return true;
    return false;
}

/* A column that this version lacks would fail the whole command. */
static enum process_result choose_columns(struct live *live, const struct question *q, struct buf *columns,
                                          struct error *err)
{
    enum process_result result = PROCESS_DONE;
    if (!live->known_columns.n)
        result = live_run(live, q->column_list, &live->known_columns, err);
    for (struct str rest = str_of(q->columns); rest.n;) {
        struct str column = str_cut(&rest, ',');
        bool optional = str_ends(column, "?");
        column.n -= optional;
        if (!optional || has_word(buf_str(&live->known_columns), column))
            buf_printf(columns, "%s%.*s", columns->n ? "," : "", STR_ARG(column));
    }
    return result;
}

static bool means_nothing(const struct question *q, struct str text)
{
    for (struct str rest = str_of(q->nothing); rest.n;) {
        struct str phrase = str_cut(&rest, '|');
        if (text.n && memmem(text.p, text.n, phrase.p, phrase.n))
            return true;
    }
    return false;
}

/* The reply if it is one short line, or empty; else a NULL `p`. */
static struct str only_line(int reply, char room[static ONE_LINE])
{
    ssize_t got = pread(reply, room, ONE_LINE, 0);
    struct str text = str_trim((struct str){room, (size_t)MAX(got, 0)});
    return got < 0 || got == ONE_LINE || str_has(text, "\n") ? (struct str){0} : text;
}

/* A whole cluster's reply may be too large for memory, so it goes beside the index. */
static int reply_file(const struct live *live)
{
    return live->options ? store_scratch_file(live->options->store) : memfd_create("reply", MFD_CLOEXEC);
}

/* Puts the sifted reply in the place of `reply`. */
static enum process_result sift(struct live *live, const struct question *q, const char *mark, int reply,
                                struct error *err)
{
    size_t size = (size_t)lseek(reply, 0, SEEK_END);
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, reply, 0);
    if (text == MAP_FAILED)
        return no_room(err);
    FILE *out = fdopen(reply_file(live), "w");
    size_t left_out = out ? q->sift((struct str){text, size}, mark, out) : 0;
    bool done = out && fflush(out) == 0 && !ferror(out) && dup3(fileno(out), reply, O_CLOEXEC) >= 0;
    enum process_result result = done ? PROCESS_DONE : no_room(err);
    if (out)
        fclose(out);
    munmap(text, size);
    if (left_out)
        live_remark(live, "%s: %zu job(s) left out, as a name, comment or path imitates %s's own lines", q->title,
                    left_out, live->name);
    return result;
}

/* Judges what a command that has ended said, and leaves in `reply` what the reader is to see. */
static enum process_result take_reply(struct live *live, const struct question *q, enum process_result result,
                                      const char *mark, int reply, struct error *err)
{
    if (q->too_long && strstr(err->text, q->too_long)) /* sacct may exit with 0 all the same */
        return PROCESS_FAILED;
    char room[ONE_LINE];
    struct str line = only_line(reply, room);
    bool says_nothing = means_nothing(q, line);
    if (result != PROCESS_DONE && !says_nothing && !means_nothing(q, str_of(err->text)))
        return result;
    if (says_nothing || (line.p && !line.n))
        return ftruncate(reply, 0) == 0 ? PROCESS_DONE : no_room(err);
    return q->sift ? sift(live, q, mark, reply, err) : PROCESS_DONE;
}

int live_reply(struct live *live, const struct question *q, const struct topic *topic, struct error *err)
{
    struct blanks blanks = {.topic = *topic};
    if (q->sift)
        choose_mark(&blanks);
    int reply = reply_file(live);
    enum process_result result = q->columns ? choose_columns(live, q, &blanks.columns, err) : PROCESS_DONE;
    if (result == PROCESS_DONE)
        result = run(live, q->words, &blanks, reply, err);
    buf_release(&blanks.columns);
    if (reply < 0)
        return -1;
    if (result != PROCESS_TIMED_OUT)
        result = take_reply(live, q, result, blanks.mark, reply, err);
    if (result == PROCESS_DONE && lseek(reply, 0, SEEK_SET) == 0)
        return reply;
    close(reply);
    return -1;
}

int live_read_text(struct reader *reader, const struct question *q, struct str text, struct error *err)
{
    reader->format = format_named(str_of(q->format));
    reader_begin(reader, str_head(text, FORMAT_HEAD));
    if (!reader->refusal)
        reader_feed(reader, text);
    reader_end(reader);
    if (reader->refusal || reader->damaged)
        return error_set(err, "%s", reader->refusal ? reader->refusal : reader->problems[0].why);
    return 0;
}
