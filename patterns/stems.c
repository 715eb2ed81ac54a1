#include "patterns/stems.h"

#include <pthread.h>

static void prepare(struct stems *stems)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !stems->ready && stems->words[i]; i++) {
        for (size_t place = 0; place < STEM_START; place++) {
            const unsigned char byte = (unsigned char)stems->words[i][place];
            stems->by_byte[place][byte] |= UINT64_C(1) << i;
            stems->by_byte[place][is_alpha((char)byte) ? byte ^ 0x20 : byte] |= UINT64_C(1) << i;
        }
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

const char *stems_find(struct stems *stems, struct str line)
{
    if (!stems->ready)
        prepare(stems);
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
