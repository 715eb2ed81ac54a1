#include "core/text.h"

#include <pthread.h>
#include <wchar.h>

/* The length of the escape sequence that starts `s`. */
static size_t escape_length(struct str s)
{
    size_t i = 2;
    if (s.n < 2 || s.p[1] < ' ')
        return 1;
    if (s.p[1] == ']') { /* a window title or a link, up to BEL or the next ESC */
        while (i < s.n && (unsigned char)s.p[i] >= ' ')
            i++;
        return i + (i < s.n && s.p[i] == '\a');
    }
    if (s.p[1] != '[' && s.p[1] != '(')
        return 2;
    while (i < s.n && s.p[i] >= ' ' && s.p[i] < '@')
        i++;
    return i + (i < s.n && s.p[i] >= '@');
}

size_t text_strip_escapes(char *text, size_t length)
{
    char *out = length ? memchr(text, '\033', length) : NULL;
    if (!out)
        return length;
    for (struct str rest = {out, length - (size_t)(out - text)}; rest.n;) {
        rest = str_from(rest, escape_length(rest));
        const char *next = memchr(rest.p, '\033', rest.n);
        size_t plain = next ? (size_t)(next - rest.p) : rest.n;
        memmove(out, rest.p, plain);
        out += plain;
        rest = str_from(rest, plain);
    }
    return (size_t)(out - text);
}

/* The length of the valid, printable, multi-byte character that starts `s`, or 0. */
static size_t printable_length(struct str s, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0xa0, 0x800, 0x10000};
    unsigned char lead = (unsigned char)s.p[0];
    size_t length = lead >= 0xf8 ? 0 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 0;
    if (!length || length > s.n)
        return 0;
    uint32_t code = lead & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((s.p[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (s.p[i] & 0x3f);
    }
    bool steers = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool valid = code >= least[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    *character = code;
    return valid && !steers ? length : 0;
}

/* How many of its first bytes are printable ASCII. */
static size_t ascii_length(struct str text)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    size_t length = 0;
    for (uint64_t bytes; length + sizeof bytes <= text.n; length += sizeof bytes) {
        memcpy(&bytes, text.p + length, sizeof bytes);
        if ((bytes | (bytes + ones) | (bytes - ' ' * ones)) & 0x80 * ones)
            break;
    }
    while (length < text.n && text.p[length] >= ' ' && text.p[length] < 0x7f)
        length++;
    return length;
}

void text_add_safe(struct buf *out, struct str text)
{
    while (text.n) {
        size_t length = ascii_length(text);
        uint32_t character;
        if (!length)
            length = printable_length(text, &character);
        buf_add(out, length ? str_head(text, length) : is_blank(text.p[0]) ? STR(" ") : STR("\xef\xbf\xbd"));
        text = str_from(text, MAX(length, (size_t)1));
    }
}

size_t text_length(struct str text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.n; i++)
        length += (text.p[i] & 0xc0) != 0x80;
    return length;
}

struct str text_head(struct str text, size_t length)
{
    for (size_t i = 0; i < text.n; i++)
        if ((text.p[i] & 0xc0) != 0x80 && length-- == 0)
            return str_head(text, i);
    return text;
}

static locale_t utf8;

static void load_locale(void)
{
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

locale_t text_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_locale);
    return utf8;
}

/* Takes a character off the front of `text`, and gives its width. */
static size_t eat_character(struct str *text)
{
    uint32_t character;
    const size_t length = text->p[0] & 0x80 ? printable_length(*text, &character) : 0;
    *text = str_from(*text, MAX(length, (size_t)1));
    if (!length)
        return 1;
    const locale_t usual = uselocale(text_locale());
    const int width = wcwidth((wchar_t)character);
    uselocale(usual);
    return width < 0 ? 1 : (size_t)width;
}

size_t text_width(struct str text)
{
    size_t width = 0;
    while (text.n)
        width += eat_character(&text);
    return width;
}

struct str text_fit(struct str text, size_t width)
{
    size_t fitting = 0;
    size_t used = 0;
    for (struct str rest = text; rest.n && (used += eat_character(&rest)) <= width;)
        fitting = text.n - rest.n;
    return str_head(text, fitting);
}

int64_t size_kib(struct str s, int64_t unit)
{
    static const char units[] = "bkmgtp";
    int64_t whole;
    if (!str_eat_number(&s, &whole))
        return 0;
    double size = (double)whole, place = 0.1;
    if (str_eat(&s, "."))
        for (; s.n && is_digit(s.p[0]); s = str_from(s, 1), place /= 10)
            size += (s.p[0] - '0') * place;
    s = str_trim(s);
    const char *letter = s.n ? memchr(units, to_lower(s.p[0]), sizeof units - 1) : NULL;
    size *= (double)(letter ? INT64_C(1) << (10 * (letter - units)) : unit) / 1024;
    return size < 1e15 ? (int64_t)size : 0;
}
