#include "ingest/unwrap.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <pthread.h>

#include "core/clock.h"
#include "core/library.h"
#include "core/text.h"
#include "ingest/paths.h"

#define CALLS(X)                                                                                                       \
    X(archive_read_new)                                                                                                \
    X(archive_read_free)                                                                                               \
    X(archive_read_open)                                                                                               \
    X(archive_read_next_header)                                                                                        \
    X(archive_read_data)                                                                                               \
    X(archive_error_string)                                                                                            \
    X(archive_read_support_filter_xz)                                                                                  \
    X(archive_read_support_filter_bzip2)                                                                               \
    X(archive_read_support_format_raw)                                                                                 \
    X(archive_read_support_format_empty)                                                                               \
    X(archive_read_support_format_tar)                                                                                 \
    X(archive_read_support_format_zip_streamable)                                                                      \
    X(archive_entry_pathname) X(archive_entry_mtime) X(archive_entry_filetype)

static struct {
    CALLS(LIBRARY_POINTER)
} la;
static bool loaded;

static void load(void)
{
    static const char *const names[] = {CALLS(LIBRARY_NAME)};
    loaded = library_load("libarchive.so.13", names, ARRAY_LEN(names), &la);
}

/* The current member of an archive. */
struct archive_stream {
    struct stream stream;
    struct archive *archive;
    bool below_failed, failed;
    char input[64 * 1024];
};

static la_ssize_t feed_archive(struct archive *archive, void *context, const void **bytes)
{
    (void)archive;
    struct archive_stream *a = context;
    ssize_t got = stream_read(a->stream.below, a->input, sizeof a->input);
    a->below_failed |= got < 0;
    *bytes = a->input;
    return got;
}

static int archive_failed(struct archive_stream *a)
{
    const char *why = la.archive_error_string(a->archive);
    a->failed = true;
    return a->below_failed
               ? -1
               : error_set(a->stream.err, "the archive is damaged or cut short (%s)", why ? why : "no detail");
}

static ssize_t read_member(struct stream *stream, char *into, size_t size)
{
    struct archive_stream *a = (struct archive_stream *)stream;
    la_ssize_t got = la.archive_read_data(a->archive, into, size);
    return got < 0 ? archive_failed(a) : got;
}

/* Each is named by itself: the calls that enable all of them would run outside programs, and take logs for mtree. */
static bool enable(struct archive *archive, enum wrapping wrapping)
{
    if (wrapping == WRAP_TAR)
        return la.archive_read_support_format_tar(archive) == ARCHIVE_OK;
    if (wrapping == WRAP_ZIP)
        return la.archive_read_support_format_zip_streamable(archive) == ARCHIVE_OK;
    return (wrapping == WRAP_XZ ? la.archive_read_support_filter_xz : la.archive_read_support_filter_bzip2)(archive) ==
               ARCHIVE_OK &&
           la.archive_read_support_format_raw(archive) == ARCHIVE_OK &&
           la.archive_read_support_format_empty(archive) == ARCHIVE_OK;
}

static void unwrap_members(struct archive_stream *a, struct member outer, bool listed, struct lines *lines,
                           const struct unwrapper *u)
{
    struct buf path = {0};
    struct archive_entry *entry;
    int rc = ARCHIVE_OK;
    locale_t usual = uselocale(text_locale()); /* libarchive gives no name that the locale cannot spell */
    while (!a->failed && (rc = la.archive_read_next_header(a->archive, &entry)) != ARCHIVE_EOF && rc >= ARCHIVE_WARN) {
        struct member member = outer;
        if (listed) {
            const char *name = la.archive_entry_pathname(entry);
            path.n = 0;
            buf_printf(&path, "%.*s/%s", STR_ARG(outer.path), name ? name : "");
            int64_t mtime = time_of_epoch(la.archive_entry_mtime(entry));
            member = (struct member){buf_str(&path), mtime ? mtime : outer.mtime, outer.depth, true};
        }
        a->stream.back.n = a->stream.back_at = 0;
        if (!listed || la.archive_entry_filetype(entry) == AE_IFREG)
            unwrap(&a->stream, member, lines, u);
    }
    uselocale(usual);
    /* A tar ends before its gzip does, whose checksum comes last. */
    while (rc == ARCHIVE_EOF && !a->below_failed && feed_archive(NULL, a, &(const void *){0}) > 0)
        ;
    if (!a->failed && (rc != ARCHIVE_EOF || a->below_failed)) {
        archive_failed(a);
        u->broken(u->context, &outer, a->stream.err->text);
    }
    buf_release(&path);
}

static void unwrap_archive(struct stream *below, enum wrapping wrapping, struct member member, struct lines *lines,
                           const struct unwrapper *u)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!loaded) {
        u->broken(u->context, &member, "it needs libarchive, which is not installed");
        return;
    }
    struct archive_stream *a = xcalloc(1, sizeof *a);
    a->stream = (struct stream){.read = read_member, .below = below, .err = below->err};
    a->archive = la.archive_read_new();
    if (!a->archive || !enable(a->archive, wrapping)) {
        u->broken(u->context, &member, "this libarchive cannot read it without an outside program");
    } else if (la.archive_read_open(a->archive, a, NULL, feed_archive, NULL) != ARCHIVE_OK) {
        archive_failed(a);
        u->broken(u->context, &member, below->err->text);
    } else {
        unwrap_members(a, member, wrapping >= WRAP_TAR, lines, u);
    }
    la.archive_read_free(a->archive);
    stream_release(&a->stream);
    free(a);
}

void unwrap(struct stream *stream, struct member member, struct lines *lines, const struct unwrapper *unwrapper)
{
    struct str head = lines_start(lines, stream);
    enum wrapping wrapping = wrapping_of(head);
    if (wrapping == WRAP_NONE || (unwrapper->skip_archives && wrapping > WRAP_ZSTD)) {
        unwrapper->text(unwrapper->context, &member, lines);
        if (lines->failed)
            unwrapper->broken(unwrapper->context, &member, stream->err->text);
        return;
    }
    if (++member.depth > UNWRAP_DEPTH) {
        unwrapper->broken(unwrapper->context, &member, "archives are nested too deeply in it; unpack the outer one");
        return;
    }
    stream_unread(stream, head);
    member.path = path_uncompressed(member.path);
    if (wrapping > WRAP_ZSTD) {
        unwrap_archive(stream, wrapping, member, lines, unwrapper);
        return;
    }
    struct stream *plain = stream_decompress(stream, wrapping);
    unwrap(plain, member, lines, unwrapper);
    stream_release(plain);
    free(plain);
}
