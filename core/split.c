#include "core/split.h"

#include "core/vectors.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { STEP = 64 };

/* Each gives a bit for each of STEP bytes that is `one` or `other`. */

static inline uint64_t mask_plain(const char *bytes, char one, char other)
{
    uint64_t mask = 0;
    for (int i = 0; i < STEP; i++)
        mask |= (uint64_t)(bytes[i] == one || bytes[i] == other) << i;
    return mask;
}

#ifdef __x86_64__
static inline uint64_t mask_sse2(const char *bytes, char one, char other)
{
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (int i = 0; i < STEP; i += 16) {
        __m128i part = _mm_loadu_si128((const __m128i *)(bytes + i));
        __m128i hits = _mm_cmpeq_epi8(part, _mm_set1_epi8(one)) | _mm_cmpeq_epi8(part, _mm_set1_epi8(other));
        mask |= (uint64_t)(uint16_t)_mm_movemask_epi8(hits) << i;
    }
    return mask;
}

static inline WITH_AVX2 uint64_t mask_avx2(const char *bytes, char one, char other)
{
    uint64_t mask = 0;
#pragma GCC unroll 2
    for (int i = 0; i < STEP; i += 32) {
        __m256i part = _mm256_loadu_si256((const __m256i *)(bytes + i));
        __m256i hits =
            _mm256_cmpeq_epi8(part, _mm256_set1_epi8(one)) | _mm256_cmpeq_epi8(part, _mm256_set1_epi8(other));
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(hits) << i;
    }
    return mask;
}

static inline WITH_AVX512 uint64_t mask_avx512(const char *bytes, char one, char other)
{
    __m512i all = _mm512_loadu_si512(bytes);
    return _mm512_cmpeq_epi8_mask(all, _mm512_set1_epi8(one)) | _mm512_cmpeq_epi8_mask(all, _mm512_set1_epi8(other));
}
#endif

/* Writes four places at a time whether or not there are so many, as a branch for each would be mispredicted. */
static inline size_t add_places(uint32_t *places, uint64_t mask, uint32_t base)
{
    const uint64_t last = UINT64_C(1) << 63;
    size_t count = (size_t)__builtin_popcountll(mask);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            *places++ = base + (uint32_t)__builtin_ctzll(mask | last);
            mask &= mask - 1;
        }
    } while (mask);
    return count;
}

#ifdef __x86_64__
static inline WITH_AVX512 size_t add_places_avx512(uint32_t *places, uint64_t mask, uint32_t base)
{
    enum { AT_ONCE = 16 };
    const __m512i bytes =
        _mm512_set_epi64(0x3f3e3d3c3b3a3938, 0x3736353433323130, 0x2f2e2d2c2b2a2928, 0x2726252423222120,
                         0x1f1e1d1c1b1a1918, 0x1716151413121110, 0x0f0e0d0c0b0a0908, 0x0706050403020100);
    const size_t count = (size_t)__builtin_popcountll(mask);
    __m512i found = _mm512_mask_compress_epi8(bytes, mask, bytes); /* zeroing would wait for the last step on AMD */
    size_t done = 0;
    do {
        __m512i first = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(found));
        _mm512_storeu_si512(places + done, _mm512_add_epi32(first, _mm512_set1_epi32((int)base)));
        found = _mm512_alignr_epi32(found, found, AT_ONCE / 4);
    } while ((done += AT_ONCE) < count);
    return count;
}
#endif

typedef uint64_t masker(const char *bytes, char one, char other);
typedef size_t placer(uint32_t *places, uint64_t mask, uint32_t base);

KERNEL size_t find_with(masker *mask_of, placer *place, struct str text, char one, char other, uint32_t *places,
                        size_t most)
{
    size_t count = 0;
    size_t at = 0;
    for (; at + STEP <= text.n && count < most; at += STEP)
        count += place(places + count, mask_of(text.p + at, one, other), (uint32_t)at);
    if (count >= most || at == text.n)
        return MIN(count, most);
    uint64_t mask;
    if (text.n >= STEP) { /* the last step overlaps the one before */
        mask = mask_of(text.p + text.n - STEP, one, other) >> (STEP - (text.n - at));
    } else {
        char padded[STEP] = {0};
        memcpy(padded, text.p, text.n);
        mask = mask_of(padded, one, other) & ((UINT64_C(1) << text.n) - 1);
    }
    count += place(places + count, mask, (uint32_t)at);
    return MIN(count, most);
}

#ifdef __x86_64__
static WITH_AVX2 size_t find_avx2(struct str text, char one, char other, uint32_t *places, size_t most)
{
    return find_with(mask_avx2, add_places, text, one, other, places, most);
}

static WITH_AVX512 size_t find_avx512(struct str text, char one, char other, uint32_t *places, size_t most)
{
    return find_with(mask_avx512, add_places_avx512, text, one, other, places, most);
}
#endif

size_t split_find(struct str text, char one, char other, uint32_t *places, size_t most)
{
#ifdef __x86_64__
    if (vector_width >= 64)
        return find_avx512(text, one, other, places, most);
    if (vector_width >= 32)
        return find_avx2(text, one, other, places, most);
    if (vector_width >= 16)
        return find_with(mask_sse2, add_places, text, one, other, places, most);
#endif
    return find_with(mask_plain, add_places, text, one, other, places, most);
}

size_t split_fields(struct str line, char separator, struct str *fields, size_t most)
{
    uint32_t places[SPLIT_FIELDS + SPLIT_SLACK];
    size_t count = split_find(line, separator, separator, places, MIN(most, (size_t)SPLIT_FIELDS) - 1);
    size_t start = 0;
    for (size_t i = 0; i < count; i++) {
        fields[i] = (struct str){line.p + start, places[i] - start};
        start = places[i] + 1;
    }
    fields[count] = str_from(line, start);
    return count + 1;
}

size_t split_count(struct str text, char separator)
{
    enum { AT_ONCE = 1024 };
    uint32_t places[AT_ONCE + SPLIT_SLACK];
    size_t count = 0;
    size_t found;
    for (; (found = split_find(text, separator, separator, places, AT_ONCE)) == AT_ONCE; count += found)
        text = str_from(text, places[AT_ONCE - 1] + 1);
    return count + found;
}
