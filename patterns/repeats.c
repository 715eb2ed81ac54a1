#include "patterns/repeats.h"

#include "core/split.h"
#include "core/vectors.h"
#include "patterns/literals.h"
#include "patterns/plain.h"

struct shapes {
    struct plain *plain; /* NULL if they are not usable */
    struct buf texts;
    struct literal literals[];
};

static bool varies(char c)
{
    return is_digit(c) | (c == ' ') | (c == '+') | (c == '-');
}

static void add_shape(struct buf *out, struct str text)
{
    char *at = buf_space(out, text.n);
    bool in_run = false;
    for (size_t i = 0; i < text.n; i++) {
        const bool varying = varies(text.p[i]);
        *at = (char)(varying ? ' ' : text.p[i]);
        at += !(varying & in_run);
        in_run = varying;
    }
    out->n = (size_t)(at - out->p);
}

struct shapes *shapes_new(const struct literal *literals, size_t count)
{
    struct shapes *s = xcalloc(1, sizeof *s + count * sizeof *s->literals);
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++)
        bytes += literals[i].text.n;
    buf_space(&s->texts, bytes); /* so that they stay in place */
    bool usable = true;
    for (size_t i = 0; i < count; i++) {
        const size_t start = s->texts.n;
        add_shape(&s->texts, literals[i].text);
        s->literals[i] = (struct literal){str_from(buf_str(&s->texts), start), literals[i].caseless, 0};
        usable &= s->literals[i].text.n >= LITERAL_MIN;
    }
    if (usable && !str_has(buf_str(&s->texts), "\n") && !str_has(buf_str(&s->texts), "\r"))
        s->plain = plain_new(s->literals, count);
    return s;
}

void shapes_free(struct shapes *shapes)
{
    if (!shapes)
        return;
    free(shapes->plain);
    buf_release(&shapes->texts);
    free(shapes);
}

bool shapes_are_usable(const struct shapes *shapes)
{
    return shapes->plain != NULL;
}

bool repeats_pay(struct str text)
{
    return vector_width >= 64 && text.n >= REPEATS_WINDOW;
}

#ifdef __x86_64__
#include <immintrin.h>

enum { STEP = 64 };

struct step {
    __m512i shape;
    size_t length;
};

/* add_shape() for STEP bytes. `in_run` says whether the byte before varies, and is kept up. */
KERNEL WITH_AVX512 struct step shape_of_step(const char *at, uint64_t *in_run)
{
    const __m512i bytes = _mm512_loadu_si512(at);
    /* Each byte that varies stands at its own place, and no other byte does. */
    const __m512i table = _mm512_loadu_si512("................................ ..........+.-+.0123456789......");
    const uint64_t varying = _mm512_cmpeq_epi8_mask(_mm512_permutexvar_epi8(bytes, table), bytes);
    const __m512i blanked = _mm512_mask_mov_epi8(bytes, varying, _mm512_set1_epi8(' '));
    const uint64_t kept = ~(varying & (varying << 1 | *in_run));
    *in_run = varying >> (STEP - 1);
    return (struct step){_mm512_mask_compress_epi8(blanked, kept, blanked), (size_t)__builtin_popcountll(kept)};
}

/* The length of the fewest lines that the shape repeats throughout, or 0. */
static size_t round_of(struct str shape)
{
    enum { MOST_LINES = 32 };
    uint32_t ends[MOST_LINES + SPLIT_SLACK];
    const size_t count = split_find(str_head(shape, shape.n / 2), '\n', '\r', ends, MOST_LINES);
    for (size_t i = 0; i < count; i++)
        if (memcmp(shape.p, shape.p + ends[i] + 1, shape.n - ends[i] - 1) == 0)
            return ends[i] + 1;
    return 0;
}

static bool is_quiet(const struct shapes *shapes, struct scanner *scanner, struct str shape)
{
    enum { REMEMBERED = 1024 };
    if (names_find(&scanner->quiet_shapes, shape) != NAMES_NONE)
        return true;
    const size_t before = scanner->hits.n;
    plain_scan(shapes->plain, scanner, shape);
    const bool quiet = scanner->hits.n == before;
    scanner->hits.n = before;
    if (scanner->quiet_shapes.all.n == REMEMBERED)
        names_release(&scanner->quiet_shapes);
    if (quiet)
        names_add(&scanner->quiet_shapes, shape);
    return quiet;
}

static WITH_AVX512 struct repeats follow_repeats(const struct shapes *shapes, struct scanner *scanner, struct str text)
{
    char shape[REPEATS_WINDOW];
    uint64_t in_run = 0;
    size_t length = 0;
    size_t at = 0;
    for (; at < REPEATS_WINDOW; at += STEP) {
        const struct step step = shape_of_step(text.p + at, &in_run);
        _mm512_storeu_si512(shape + length, step.shape);
        length += step.length;
    }
    const size_t round = length < (size_t)4 * STEP ? 0 : round_of((struct str){shape, length});
    if (!round)
        return (struct repeats){0};
    const size_t lap = (STEP + round - 1) / round * round; /* so that no step passes two ends of it */
    for (size_t place = length % lap; at + STEP <= text.n; at += STEP) {
        const struct step step = shape_of_step(text.p + at, &in_run);
        if (_bzhi_u64(_mm512_cmpneq_epi8_mask(step.shape, _mm512_loadu_si512(shape + place)), step.length))
            break;
        place += step.length;
        place -= place >= lap ? lap : 0;
    }
    const char *last_end = memrchr(text.p, shape[round - 1], at);
    return (struct repeats){(size_t)(last_end - text.p) + 1, is_quiet(shapes, scanner, (struct str){shape, round})};
}
#endif

struct repeats repeats_find(const struct shapes *shapes, struct scanner *scanner, struct str text)
{
#ifdef __x86_64__
    if (repeats_pay(text))
        return follow_repeats(shapes, scanner, text);
#else
    (void)shapes, (void)scanner, (void)text;
#endif
    return (struct repeats){0};
}
