#include "patterns/stems.h"

#include <pthread.h>

#include "core/vectors.h"

static void add_byte(struct stems *stems, size_t word, size_t place, unsigned char byte)
{
    stems->by_byte[place][byte] |= UINT64_C(1) << word;
    stems->by_low_bits[word / 8][place][byte % 64] |= 1 << word % 8;
}

static void prepare(struct stems *stems)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !stems->ready && stems->words[i]; i++) {
        for (size_t place = 0; place < STEM_START; place++) {
            const char byte = stems->words[i][place];
            add_byte(stems, i, place, (unsigned char)byte);
            add_byte(stems, i, place, (unsigned char)(is_alpha(byte) ? byte ^ 0x20 : byte));
        }
        stems->count++;
    }
    stems->ready = true;
    pthread_mutex_unlock(&lock);
}

static bool starts_with_one(const struct stems *stems, uint64_t candidates, struct str text)
{
    for (; candidates; candidates &= candidates - 1)
        if (str_starts_nocase(text, stems->words[__builtin_ctzll(candidates)]))
            return true;
    return false;
}

#ifdef __x86_64__
#include <immintrin.h>

static WITH_AVX512 const char *find_avx512(const struct stems *stems, struct str line)
{
    enum { STEP = 64 };
    for (; line.n >= STEM_START; line = str_from(line, STEP)) {
        const uint64_t starts = _bzhi_u64(UINT64_MAX, (unsigned)MIN(line.n - (STEM_START - 1), (size_t)STEP));
        const __m512i first = _mm512_maskz_loadu_epi8(starts, line.p);
        const __m512i second = _mm512_maskz_loadu_epi8(starts, line.p + 1);
        const __m512i third = _mm512_maskz_loadu_epi8(starts, line.p + 2);
        __m512i any = _mm512_setzero_si512();
        for (size_t i = 0; i * 8 < stems->count; i++)
            any |= _mm512_permutexvar_epi8(first, _mm512_loadu_si512(stems->by_low_bits[i][0])) &
                   _mm512_permutexvar_epi8(second, _mm512_loadu_si512(stems->by_low_bits[i][1])) &
                   _mm512_permutexvar_epi8(third, _mm512_loadu_si512(stems->by_low_bits[i][2]));
        for (uint64_t places = _mm512_mask_test_epi8_mask(starts, any, any); places; places &= places - 1) {
            const struct str rest = str_from(line, (size_t)__builtin_ctzll(places));
            const unsigned char *at = (const unsigned char *)rest.p;
            if (starts_with_one(stems, stems->by_byte[0][at[0]] & stems->by_byte[1][at[1]] & stems->by_byte[2][at[2]],
                                rest))
                return rest.p;
        }
    }
    return NULL;
}
#endif

const char *stems_find(struct stems *stems, struct str line)
{
    if (!stems->ready)
        prepare(stems);
#ifdef __x86_64__
    if (vector_width >= 64)
        return find_avx512(stems, line);
#endif
    uint64_t after_one = 0;
    uint64_t after_two = 0;
    for (size_t i = 0; i < line.n; i++) {
        const unsigned char byte = (unsigned char)line.p[i];
        const uint64_t candidates = after_two & stems->by_byte[2][byte];
        if (__builtin_expect(candidates != 0, 0) && starts_with_one(stems, candidates, str_from(line, i - 2)))
            return line.p + i - 2;
        after_two = after_one & stems->by_byte[1][byte];
        after_one = stems->by_byte[0][byte];
    }
    return NULL;
}

bool stems_any(struct stems *stems, struct str line, bool (*counts)(struct str line, const char *word))
{
    const char *word = stems_find(stems, line);
    while (word && !counts(line, word))
        word = stems_find(stems, str_from(line, (size_t)(word - line.p) + 1));
    return word != NULL;
}
