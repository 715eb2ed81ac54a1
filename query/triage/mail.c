#include "query/triage/mail.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

#include "patterns/regex.h"

enum {
    DEPTH_LIMIT = 16,     /* a multipart nested deeper is read as plain text */
    BOUNDARY_LIMIT = 200, /* the standard allows 70 */
    HEADER_LIMIT = 8192,
    CHARSET_LIMIT = 64,
    UTF8_GROWTH = 12,     /* the most bytes that one of any charset becomes */
    LINE_LIMIT = 1 << 16, /* a longer line is decoded in pieces */
};

enum encoding { AS_IS, QUOTED_PRINTABLE, BASE64 };

struct base64 {
    uint32_t bits;
    int count;
};

struct charset {
    iconv_t converter;
    bool is_open;
};

struct multipart {
    char boundary[BOUNDARY_LIMIT];
    size_t length;
    bool alternatives, answered; /* of alternatives, only the first with any text is read */
};

struct mail {
    struct part_sink sink;
    enum { NO_MAIL, IN_HEADERS, IN_BODY, BETWEEN_PARTS } state;
    struct multipart open[DEPTH_LIMIT];
    size_t depth;
    struct buf header, type, name; /* the header being unfolded; the part's Content-Type and file name */
    enum encoding encoding;
    struct base64 base64;
    struct charset charset;
    struct buf line, decoded, text;
};

static void decode_base64(struct base64 *state, struct buf *out, struct str text)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static _Thread_local unsigned char values[256]; /* plus one */
    for (unsigned char i = 0; !values['/']; i++)
        values[(unsigned char)alphabet[i]] = i + 1;
    const unsigned char *at = (const unsigned char *)text.p;
    char *to = buf_space(out, text.n);
    size_t i = 0;
    for (; !state->count && i + 4 <= text.n; i += 4) {
        uint32_t a = values[at[i]] - 1U, b = values[at[i + 1]] - 1U, c = values[at[i + 2]] - 1U,
                 d = values[at[i + 3]] - 1U, group = a << 18 | b << 12 | c << 6 | d;
        if ((a | b | c | d) > 63)
            break;
        *to++ = (char)(group >> 16);
        *to++ = (char)(group >> 8);
        *to++ = (char)group;
    }
    for (; i < text.n; i++) {
        if (at[i] == '=')
            state->count = 0;
        if (!values[at[i]])
            continue;
        state->bits = state->bits << 6 | (values[at[i]] - 1U);
        state->count += 6;
        if (state->count >= 8) {
            state->count -= 8;
            *to++ = (char)(state->bits >> state->count);
        }
    }
    out->n = (size_t)(to - out->p);
}

static int hex_value(char c)
{
    if (is_digit(c))
        return c - '0';
    return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

static void decode_quoted(struct buf *out, struct str text)
{
    while (text.n) {
        const char *end = text.p + text.n;
        struct str plain = str_cut(&text, '=');
        buf_add(out, plain);
        if (text.n >= 2 && hex_value(text.p[0]) >= 0 && hex_value(text.p[1]) >= 0) {
            buf_add_char(out, (char)(hex_value(text.p[0]) * 16 + hex_value(text.p[1])));
            text = str_from(text, 2);
        } else if (plain.p + plain.n < end) {
            buf_add_char(out, '=');
        }
    }
}

static struct charset charset_open(struct str name)
{
    char terminated[CHARSET_LIMIT];
    snprintf(terminated, sizeof terminated, "%.*s", STR_ARG(name));
    iconv_t converter = iconv_open("UTF-8", terminated);
    return (struct charset){converter, (intptr_t)converter != -1};
}

static void charset_close(struct charset *charset)
{
    if (charset->is_open)
        iconv_close(charset->converter);
    charset->is_open = false;
}

/* Moves `in` to `out` as UTF-8, but for the start of a character whose end has not come yet. A byte that the charset
 * does not have stays as it is: mail programs often name the wrong one. */
static void charset_convert(const struct charset *charset, struct buf *out, struct buf *in)
{
    char *from = in->p;
    size_t left = in->n;
    while (left && charset->is_open) {
        size_t room = left * UTF8_GROWTH;
        char *to = buf_space(out, room);
        bool whole = iconv(charset->converter, &from, &left, &to, &room) != (size_t)-1;
        out->n = (size_t)(to - out->p);
        if (whole || errno == EINVAL) {
            memmove(in->p, from, left);
            in->n = left;
            return;
        }
        buf_add_char(out, *from++);
        left--;
    }
    buf_add(out, (struct str){from, left});
    in->n = 0;
}

#define CHARSET "([\\w.:-]+)"

/* Appends a header's text with each =?charset?Q?words?= decoded. */
static void decode_words(struct buf *out, struct str text)
{
    static struct regex word = {.source = "=\\?" CHARSET "[^?\\s]*\\?([bBqQ])\\?([^?\\s]*)\\?=(?:\\s+(?==\\?))?"};
    struct buf bytes = {0};
    for (struct found found; regex_find(&word, text, 0, &found);) {
        size_t before = (size_t)(found.group[0].p - text.p);
        buf_add(out, str_head(text, before));
        if (to_lower(found.group[2].p[0]) == 'b')
            decode_base64(&(struct base64){0}, &bytes, found.group[3]);
        else
            for (struct str words = found.group[3]; words.n;) {
                decode_quoted(&bytes, str_cut(&words, '_'));
                if (words.p[-1] == '_')
                    buf_add_char(&bytes, ' ');
            }
        struct charset charset = charset_open(found.group[1]);
        charset_convert(&charset, out, &bytes);
        charset_close(&charset);
        text = str_from(text, before + found.group[0].n);
    }
    buf_add(out, text);
    buf_release(&bytes);
}

#define PARAMETER(name) "(?i);\\s*" name "\\s*=\\s*(?|\"([^\"]*)\"|([^\\s;]+))"

static void read_header(struct mail *m)
{
    static struct regex file_name = {.source = PARAMETER("(?:file)?name")};
    struct str value = buf_str(&m->header), key = str_cut(&value, ':');
    struct found found;
    value = str_trim(value);
    if (str_is_nocase(key, "Subject")) {
        m->decoded.n = 0;
        decode_words(&m->decoded, value);
        m->sink.begin(m->sink.context, STR(""));
        m->sink.add(m->sink.context, buf_str(&m->decoded));
        m->sink.end(m->sink.context);
    } else if (str_is_nocase(key, "Content-Transfer-Encoding")) {
        if (str_starts_nocase(value, "base64"))
            m->encoding = BASE64;
        else if (str_starts_nocase(value, "quoted"))
            m->encoding = QUOTED_PRINTABLE;
    } else if (str_is_nocase(key, "Content-Type")) {
        m->type.n = 0;
        buf_add(&m->type, value);
    }
    if (str_starts_nocase(key, "Content-") && regex_find(&file_name, value, 0, &found)) {
        m->name.n = 0;
        decode_words(&m->name, found.group[1]);
    }
    m->header.n = 0;
}

static void start_headers(struct mail *m)
{
    m->state = IN_HEADERS;
    m->header.n = m->type.n = m->name.n = 0;
    m->encoding = AS_IS;
    m->base64.count = 0;
}

static void start_body(struct mail *m)
{
    static struct regex boundary = {.source = "(?i)^multipart/.*?" PARAMETER("boundary")};
    static struct regex charset = {.source = "(?i)^text/.*?;\\s*charset\\s*=\\s*\"?" CHARSET};
    struct str type = buf_str(&m->type);
    struct found found;
    if (m->depth < DEPTH_LIMIT && regex_find(&boundary, type, 0, &found) && found.group[1].n &&
        found.group[1].n <= BOUNDARY_LIMIT) {
        struct multipart *part = &m->open[m->depth++];
        *part = (struct multipart){.length = found.group[1].n,
                                   .alternatives = str_starts_nocase(type, "multipart/alternative")};
        memcpy(part->boundary, found.group[1].p, part->length);
        m->state = BETWEEN_PARTS;
    } else if (str_starts_nocase(type, "message/rfc822") && m->encoding == AS_IS) {
        start_headers(m);
    } else if (str_starts_nocase(type, "application/pgp-") || str_has(type, "pkcs7-signature")) {
        m->state = BETWEEN_PARTS;
    } else {
        if (regex_find(&charset, type, 0, &found))
            m->charset = charset_open(found.group[1]);
        m->state = IN_BODY;
        m->sink.begin(m->sink.context, buf_str(&m->name));
    }
}

static void flush(struct mail *m)
{
    if (m->state != IN_BODY) {
        m->decoded.n = 0;
        return;
    }
    m->text.n = 0;
    charset_convert(&m->charset, &m->text, &m->decoded);
    if (m->depth && !m->name.n && str_trim(buf_str(&m->text)).n)
        m->open[m->depth - 1].answered = true;
    if (m->text.n)
        m->sink.add(m->sink.context, buf_str(&m->text));
}

static void end_part(struct mail *m)
{
    if (m->state == IN_HEADERS)
        read_header(m);
    flush(m);
    if (m->state == IN_BODY || m->state == NO_MAIL)
        m->sink.end(m->sink.context);
    charset_close(&m->charset);
    m->decoded.n = 0;
    m->state = BETWEEN_PARTS;
}

static bool cross_boundary(struct mail *m, struct str line)
{
    if (!str_eat(&line, "--"))
        return false;
    line = str_trim(line);
    for (size_t depth = m->depth; depth > 0; depth--) {
        const struct multipart *part = &m->open[depth - 1];
        struct str after = str_from(line, part->length);
        if (!str_eq(str_head(line, part->length), (struct str){part->boundary, part->length}) ||
            (after.n && !str_is(after, "--")))
            continue;
        end_part(m);
        m->depth = after.n ? depth - 1 : depth;
        if (!after.n && !(part->alternatives && part->answered))
            start_headers(m);
        return true;
    }
    return false;
}

static void read_line(struct mail *m, struct str line, bool whole)
{
    if (cross_boundary(m, line) || m->state == BETWEEN_PARTS)
        return;
    if (m->state == IN_HEADERS) {
        if (!line.n || !is_blank(line.p[0]))
            read_header(m);
        m->decoded.n = 0;
        if (m->header.n < HEADER_LIMIT)
            buf_add(&m->header, line);
        if (!line.n)
            start_body(m);
    } else if (m->encoding == BASE64) {
        decode_base64(&m->base64, &m->decoded, line);
    } else {
        bool soft = m->encoding == QUOTED_PRINTABLE && str_ends(str_trim(line), "=");
        while (soft && line.p[--line.n] != '=')
            ;
        (m->encoding == AS_IS ? buf_add : decode_quoted)(&m->decoded, line);
        if (whole && !soft)
            buf_add_char(&m->decoded, '\n');
    }
}

/* A pasted "From:" and "Subject:" need no decoding, and may have no empty line after them. */
bool mail_has_header(struct str head)
{
    static struct regex headers = {.source =
                                       "(?i)\\A(?:\\xef\\xbb\\xbf)?(?:From .*\\n)?(?:[\\w.-]+:.*\\n(?:[ \\t].*\\n)*+)*?"
                                       "(?:MIME-Version|Content-Type|Content-Transfer-Encoding|Message-ID|Received):"
                                       ".*\\n(?:(?:[\\w.-]+:|[ \\t]).*\\n)*+\\r?\\n"};
    return regex_find(&headers, head, 0, NULL);
}

struct mail *mail_begin(struct str head, struct str name, struct part_sink sink)
{
    struct mail *m = xcalloc(1, sizeof *m);
    m->sink = sink;
    if (mail_has_header(head))
        start_headers(m);
    else
        sink.begin(sink.context, name);
    return m;
}

void mail_feed(struct mail *mail, struct str bytes)
{
    if (mail->state == NO_MAIL) {
        mail->sink.add(mail->sink.context, bytes);
        return;
    }
    for (const char *end; bytes.n && (end = memchr(bytes.p, '\n', bytes.n));) {
        struct str line = str_head(bytes, (size_t)(end - bytes.p));
        bytes = str_from(bytes, line.n + 1);
        if (mail->line.n) {
            buf_add(&mail->line, line);
            line = buf_str(&mail->line);
            mail->line.n = 0;
        }
        line.n -= str_ends(line, "\r");
        read_line(mail, line, true);
    }
    buf_add(&mail->line, bytes);
    if (mail->line.n > LINE_LIMIT) {
        read_line(mail, buf_str(&mail->line), false);
        mail->line.n = 0;
    }
    flush(mail);
}

void mail_end(struct mail *mail)
{
    if (mail->line.n)
        mail_feed(mail, STR("\n"));
    end_part(mail);
    struct buf *buffers[] = {&mail->header, &mail->type, &mail->name, &mail->line, &mail->decoded, &mail->text};
    for (size_t i = 0; i < ARRAY_LEN(buffers); i++)
        buf_release(buffers[i]);
    free(mail);
}
