#include "query/triage/read.h"

#include "core/text.h"
#include "ingest/output/diagnose_output.h"
#include "ingest/paths.h"
#include "ingest/unwrap.h"
#include "patterns/secrets.h"
#include "query/triage/clean.h"
#include "query/triage/conclude.h"
#include "query/triage/ids.h"
#include "query/triage/mail.h"
#include "query/triage/pasted.h"
#include "query/triage/prose.h"
#include "query/triage/which_scheduler.h"

/* A part of up to SMALL bytes is read as a ticket. Of a larger one, only EDGE bytes at each end are. */
enum { SMALL = 64 * 1024, EDGE = 16 * 1024, SNIFFED = 512, PACKED_LIMIT = 64 << 20, UNREAD_LIMIT = 20 };
/* A shorter text is more likely a pasted message than a whole output. */
enum { SHORTEST_OUTPUT = 2048 };

struct triage_reader {
    struct stretch stretch;
    struct buf window; /* what is not yet read of the current part */
    enum { PART_NEW, PART_TEXT, PART_WIDE, PART_PACKED, PART_BINARY } kind;
    struct buf clean, prompt_hosts;
    struct output_diagnosis *diagnosis; /* while the input may be one job's output */
    bool named_as_output;
    size_t bytes;
    bool is_attachment;
    bool unpacking; /* an attachment; what is packed inside that is not opened again */
    struct error *err;
    struct str packed_name;
    bool failed, any_text;
};

/* Whether the text has a notice that a job started, and none after it that one waits. */
static bool wait_is_over(struct ruleset *rules, struct str clean)
{
    struct found found;
    size_t started = 0;
    while (regex_next(term_regex(rules, "start-notice"), clean, &started, &found))
        ;
    return started && !term_in(rules, "wait-notice", str_from(clean, started));
}

static void drop_waits(struct triage *triage, int64_t stream)
{
    size_t kept = 0;
    VEC_EACH (finding, triage->findings)
        if (finding->stream != stream || !finding->rule || finding->rule->cause != CAUSE_WAITING ||
            !term_in(triage->rules, "wait-notice", finding->text))
            triage->findings.at[kept++] = *finding;
    triage->findings.n = kept;
}

static bool is_known_output(const struct triage_reader *r)
{
    return r->named_as_output && r->diagnosis;
}

static void read_as_ticket(struct triage_reader *r, struct str text, bool last)
{
    struct triage *triage = r->stretch.triage;
    r->clean.n = r->prompt_hosts.n = 0;
    ticket_clean(&r->clean, &r->prompt_hosts, triage->rules, text);
    struct str clean = buf_str(&r->clean);
    if (!clean.n)
        return;
    if (triage->text.n < SMALL) {
        buf_add(&triage->text, text);
        buf_add_char(&triage->text, '\n');
        if (!r->is_attachment)
            prose_gather(&triage->prose, triage->rules, clean);
    }
    r->stretch.last = last;
    if (!is_known_output(r)) {
        scan_ticket(&r->stretch, clean);
        pasted_read(&r->stretch, clean);
    }
    ids_in_ticket(triage, clean, buf_str(&r->prompt_hosts));
    if (wait_is_over(triage->rules, clean))
        drop_waits(triage, r->stretch.stream);
    triage->poster.went_wrong |= term_in(triage->rules, "went-wrong", clean);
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
    struct str lines = {start, text_strip_escapes(start, size)};
    r->bytes += size;
    if (r->diagnosis)
        output_diagnosis_feed(r->diagnosis, lines);
    return lines;
}

/* Reads the window, but for its last EDGE bytes, which may turn out to be the part's last. */
static void read_ahead(struct triage_reader *r)
{
    size_t at = 0;
    int64_t offset = r->stretch.offset;
    if (!offset)
        read_as_ticket(r, take_lines(r, &at, EDGE), false);
    r->stretch.offset = offset + (int64_t)at;
    struct str middle = take_lines(r, &at, r->window.n - EDGE - at);
    if (!is_known_output(r))
        scan_bulk(&r->stretch, middle);
    r->stretch.offset = offset + (int64_t)at;
    r->window.n -= at;
    memmove(r->window.p, r->window.p + at, r->window.n);
}

/* Whether a person has written any of it, or it holds what no job prints about itself. */
static bool is_more_than_output(const struct triage *triage)
{
    VEC_EACH (finding, triage->findings) {
        unsigned flags = finding->rule ? finding->rule->flags : 0;
        if (flags & (RULE_DAEMON | RULE_PENDING) || (flags & RULE_TICKET && !(flags & RULE_LAST_RESORT)))
            return true;
    }
    return term_in(triage->rules, "letter", str_head(buf_str(&triage->text), SHORTEST_OUTPUT));
}

static void take_verdict(void *context, const struct verdict *verdict)
{
    struct triage_reader *r = context;
    struct triage *triage = r->stretch.triage;
    triage->is_output = r->named_as_output || (r->bytes >= SHORTEST_OUTPUT && !is_more_than_output(triage));
    if (triage->is_output) {
        scan_take_verdict(&r->stretch, verdict);
        triage->prose.n = 0;
    }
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
    r->stretch.stream++;
    r->stretch.paste++;
    r->stretch.offset = 0;
    r->is_attachment = name.n && r->any_text;
    r->stretch.triage->attachments += r->is_attachment;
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
        if (wide)
            r->kind = PART_WIDE;
        else if (packed)
            r->kind = PART_PACKED;
        else
            r->kind = is_binary(str_head(bytes, SNIFFED)) ? PART_BINARY : PART_TEXT;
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

static void note_sender(struct triage *triage, struct str head)
{
    struct found from, to;
    head = str_head(head, SMALL);
    if (triage->sender.n || !regex_find(term_regex(triage->rules, "sender"), head, 0, &from))
        return;
    char *name = arena_alloc(&triage->arena, from.group[1].n + 1);
    for (size_t i = 0; i < from.group[1].n; i++)
        name[i] = to_lower(from.group[1].p[i]);
    name[from.group[1].n] = '\0';
    triage->sender = str_of(name);
    triage->from_outside = from.group[2].n && regex_find(term_regex(triage->rules, "recipient"), head, 0, &to) &&
                           to.group[2].n && !str_is_nocase(from.group[2], str_copy(&triage->arena, to.group[2]).p);
}

static void read_member(void *context, const struct member *member, struct lines *lines)
{
    struct triage_reader *r = context;
    struct part_sink sink = {begin_part, add_to_part, end_part, r};
    struct mail *mail = NULL;
    for (struct str block; lines_next(lines, &block); mail_feed(mail, block)) {
        if (mail)
            continue;
        bool inner = member->archived || r->unpacking;
        if (!inner)
            note_sender(r->stretch.triage, block);
        if (!inner && !mail_has_header(block))
            r->diagnosis = output_diagnosis_begin(r->stretch.matcher, r->stretch.triage->rules);
        mail = mail_begin(block, inner ? str_basename(member->path) : STR(""), sink);
    }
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
    (void)stream;
    (void)into;
    (void)size;
    return 0;
}

static void unpack_attachment(struct triage_reader *r)
{
    struct error err;
    struct stream stream = {.read = read_nothing, .err = &err, .back = r->window, .produced = (int64_t)r->window.n};
    r->window = (struct buf){0};
    r->unpacking = true;
    r->packed_name = r->stretch.part;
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
    struct triage_reader r = {.stretch = {.triage = triage, .matcher = matcher}, .err = err};
    triage->rules = rules;
    struct job_id job;
    struct str name = path_uncompressed(path);
    bool names_job = path_job(name, &job);
    if (names_job)
        ids_job(triage, job, STR(""));
    r.named_as_output = names_job || str_ends(name, ".out") || str_ends(name, ".err");
    struct error reading;
    struct file_stream file;
    file_stream_init(&file, fd, 0, -1, &reading);
    read_stream(&r, &file.stream, path);
    if (r.diagnosis)
        output_diagnosis_end(r.diagnosis, take_verdict, &r);
    scan_statements(&r.stretch);
    triage->poster.went_well =
        !triage->poster.went_wrong && triage->prose.n && prose_praises(rules, buf_str(&triage->prose));
    triage->scheduler = which_scheduler(triage);
    ids_finish(triage);
    triage_conclude(triage);
    buf_release(&r.window);
    buf_release(&r.clean);
    buf_release(&r.prompt_hosts);
    if (!r.failed && !r.any_text && triage->unread.n)
        return error_set(err, "%.*s: it is no text; of a screenshot or a PDF, paste the words", STR_ARG(path));
    return r.failed ? -1 : 0;
}
