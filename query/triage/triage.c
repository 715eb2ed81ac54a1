#include "query/triage/triage.h"

#include "core/text.h"
#include "ingest/paths.h"
#include "ingest/unwrap.h"
#include "patterns/regex.h"
#include "patterns/secrets.h"
#include "query/triage/conclude.h"
#include "query/triage/ids.h"
#include "query/triage/mail.h"
#include "query/triage/pasted.h"
#include "query/triage/ticket.h"

/* A part of up to SMALL bytes is read as a ticket. Of a larger one, only EDGE bytes at each end are. */
enum { SMALL = 64 * 1024, EDGE = 16 * 1024, SNIFFED = 512, PACKED_LIMIT = 64 << 20, UNREAD_LIMIT = 20 };

struct triage_reader {
    struct stretch stretch;
    struct buf window; /* what is not yet read of the current part */
    enum { PART_NEW, PART_TEXT, PART_WIDE, PART_PACKED, PART_BINARY } kind;
    struct buf clean, prompt_hosts;
    bool praised, complained;
    bool unpacking; /* an attachment; what is packed inside that is not opened again */
    struct error *err;
    struct str packed_name;
    bool failed, any_text;
};

static void note_scheduler(struct triage *triage, struct str text)
{
    static struct regex words = {.source =
                                     "(?i)\\b(?:(s(?:lurm\\w*|run|batch|acct|queue|alloc))|(lsf|bsub|bjobs|lsb_\\w+)|"
                                     "(torque|maui|moab|checkjob|trqauthd|mom)|(pbs\\w*|qsub|qstat|qdel))\\b"};
    static const enum scheduler schedulers[] = {SCHEDULER_SLURM, SCHEDULER_LSF, SCHEDULER_TORQUE, SCHEDULER_PBS};
    struct found found;
    if (!triage->scheduler && regex_find(&words, text, 0, &found))
        for (size_t i = 0; i < ARRAY_LEN(schedulers); i++)
            if (found.group[i + 1].n)
                triage->scheduler = schedulers[i];
}

static void end_waits(struct triage *triage)
{
    VEC_EACH (finding, triage->findings)
        finding->over = finding->rule && finding->rule->cause == CAUSE_WAITING && ticket_is_wait_notice(finding->text);
}

static void read_as_ticket(struct triage_reader *r, struct str text, bool last)
{
    struct triage *triage = r->stretch.triage;
    r->clean.n = r->prompt_hosts.n = 0;
    ticket_clean(&r->clean, &r->prompt_hosts, text);
    struct str clean = buf_str(&r->clean);
    if (!clean.n)
        return;
    r->stretch.last = last;
    scan_ticket(&r->stretch, clean);
    pasted_read(&r->stretch, clean);
    ids_in_ticket(triage, clean, buf_str(&r->prompt_hosts));
    note_scheduler(triage, text);
    if (ticket_wait_is_over(clean))
        end_waits(triage);
    r->praised |= ticket_tells_of_success(clean);
    r->complained |= ticket_tells_of_failure(clean);
}

/* Takes up to `size` bytes off `rest`, up to a line's end if one is near, and removes terminal escapes from them. */
static struct str take_lines(struct triage_reader *r, size_t *at, size_t size)
{
    char *start = r->window.p + *at;
    if (*at + size < r->window.n) {
        size_t searched = MIN(size, (size_t)EDGE / 2);
        const char *from = start + size - searched, *end = memrchr(from, '\n', searched);
        end = end ? end : memrchr(from, '\r', searched);
        end = end ? end : memrchr(from, '.', searched);
        size = end ? (size_t)(end - start) + 1 : size;
    }
    *at += size;
    return (struct str){start, text_strip_escapes(start, size)};
}

/* Reads the window, but for its last EDGE bytes, which may turn out to be the part's last. */
static void read_ahead(struct triage_reader *r)
{
    size_t at = 0;
    int64_t offset = r->stretch.offset;
    if (!offset)
        read_as_ticket(r, take_lines(r, &at, EDGE), false);
    r->stretch.offset = offset + (int64_t)at;
    scan_bulk(&r->stretch, take_lines(r, &at, r->window.n - EDGE - at));
    r->stretch.offset = offset + (int64_t)at;
    r->window.n -= at;
    memmove(r->window.p, r->window.p + at, r->window.n);
}

static void begin_part(void *context, struct str name)
{
    struct triage_reader *r = context;
    struct job_id job;
    if (path_job(name, &job))
        ids_job(r->stretch.triage, job, STR(""));
    r->clean.n = r->window.n = 0;
    excerpt_add(&r->clean, name, NULL);
    r->stretch.part = str_copy(&r->stretch.triage->arena, buf_str(&r->clean));
    r->stretch.stream++, r->stretch.paste++, r->stretch.offset = 0;
    r->kind = PART_NEW;
}

/* A log may hold NULs and escapes, but hardly any other control character. */
static bool is_binary(struct str head)
{
    size_t controls = 0;
    for (size_t i = 0; i < head.n; i++)
        controls +=
            head.p[i] > 0 && head.p[i] < ' ' && !is_blank(head.p[i]) && head.p[i] != '\033' && head.p[i] != '\b';
    return controls > head.n / 32 || str_starts(head, "%PDF-");
}

static void add_to_part(void *context, struct str bytes)
{
    struct triage_reader *r = context;
    if (r->kind == PART_NEW && bytes.n) {
        bool wide = str_eat(&bytes, "\xff\xfe") || str_eat(&bytes, "\xfe\xff");
        bool packed = wrapping_of(bytes) != WRAP_NONE && !r->unpacking;
        r->kind = wide                                  ? PART_WIDE
                  : packed                              ? PART_PACKED
                  : is_binary(str_head(bytes, SNIFFED)) ? PART_BINARY
                                                        : PART_TEXT;
    }
    if (r->kind == PART_PACKED && r->window.n > PACKED_LIMIT)
        r->kind = PART_BINARY;
    if (r->kind == PART_TEXT || r->kind == PART_PACKED)
        buf_add(&r->window, bytes);
    for (size_t i = 0; r->kind == PART_WIDE && i < bytes.n; i++) /* messages are ASCII, which is UTF-16 less its NULs */
        if (bytes.p[i])
            buf_add_char(&r->window, bytes.p[i]);
    if (r->window.n > SMALL && r->kind <= PART_WIDE)
        read_ahead(r);
}

static void note_unread(struct triage_reader *r, struct str name)
{
    if (r->stretch.triage->unread.n < UNREAD_LIMIT)
        *VEC_ADD(r->stretch.triage->unread) = name;
}

static void end_part(void *context);

static void read_member(void *context, const struct member *member, struct lines *lines)
{
    struct triage_reader *r = context;
    struct part_sink sink = {begin_part, add_to_part, end_part, r};
    struct mail *mail = NULL;
    for (struct str block; lines_next(lines, &block); mail_feed(mail, block))
        if (!mail)
            mail = mail_begin(block, member->archived || r->unpacking ? str_basename(member->path) : STR(""), sink);
    if (mail)
        mail_end(mail);
}

static void member_broken(void *context, const struct member *member, const char *why)
{
    struct triage_reader *r = context;
    if (r->unpacking) {
        note_unread(r, r->packed_name);
    } else {
        error_word(r->err, "%.*s: %s", STR_ARG(member->path), why);
        r->failed = true;
    }
}

static void read_stream(struct triage_reader *r, struct stream *stream, struct str path)
{
    struct lines lines = {0};
    unwrap(stream, (struct member){.path = path}, &lines, &(struct unwrapper){read_member, member_broken, r, false});
    lines_release(&lines);
    stream_release(stream);
}

static ssize_t read_nothing(struct stream *stream, char *into,
                            size_t size) /* NOLINT(readability-non-const-parameter) */
{
    (void)stream, (void)into, (void)size;
    return 0;
}

static void unpack_attachment(struct triage_reader *r)
{
    struct error err;
    struct stream stream = {.read = read_nothing, .err = &err, .back = r->window, .produced = (int64_t)r->window.n};
    r->window = (struct buf){0};
    r->unpacking = true, r->packed_name = r->stretch.part;
    read_stream(r, &stream, r->packed_name);
    r->unpacking = false;
}

static void end_part(void *context)
{
    struct triage_reader *r = context;
    size_t at = 0;
    if (r->kind == PART_BINARY) {
        note_unread(r, r->stretch.part);
    } else if (r->kind == PART_PACKED) {
        unpack_attachment(r);
    } else if (r->window.n) {
        if (r->stretch.offset && r->window.n > EDGE + EDGE / 2)
            read_ahead(r);
        read_as_ticket(r, take_lines(r, &at, r->window.n), true);
        r->any_text = true;
    }
}

int triage_read(struct triage *triage, struct ruleset *rules, struct matcher *matcher, int fd, struct str path,
                struct error *err)
{
    struct triage_reader r = {.stretch = {.triage = triage, .rules = rules, .matcher = matcher}, .err = err};
    struct job_id job;
    if (path_job(path_uncompressed(path), &job))
        ids_job(triage, job, STR(""));
    struct error reading;
    struct file_stream file;
    file_stream_init(&file, fd, 0, -1, &reading);
    read_stream(&r, &file.stream, path);
    triage->went_well = r.praised && !r.complained;
    ids_finish(triage);
    triage_conclude(triage);
    buf_release(&r.window);
    buf_release(&r.clean);
    buf_release(&r.prompt_hosts);
    if (!r.failed && !r.any_text && triage->unread.n)
        return error_set(err, "%.*s: it is no text; of a screenshot or a PDF, paste the words", STR_ARG(path));
    return r.failed ? -1 : 0;
}

void triage_release(struct triage *triage)
{
    free(triage->findings.at);
    free(triage->jobs.at);
    free(triage->nodes.at);
    free(triage->exits.at);
    free(triage->unread.at);
    free(triage->asks.at);
    names_release(&triage->node_names);
    names_release(&triage->job_names);
    names_release(&triage->servers);
    arena_release(&triage->arena);
    *triage = (struct triage){0};
}
