/* mem.h - allocation that cannot fail, growable arrays and arenas. */
#ifndef LOGQ_MEM_H
#define LOGQ_MEM_H

#include <stddef.h>
#include <stdlib.h>

#define ARRAY_LEN(a) (sizeof(a) / sizeof((a)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
/* Ascending, for qsort() and bsearch(). */
int by_int32(const void *left, const void *right);
int by_int64(const void *left, const void *right);

/* When memory runs out these end the program with a message. The index is transactional, so nothing is damaged. */
_Noreturn void out_of_memory(void);
void *xrealloc(void *block, size_t size) __attribute__((returns_nonnull));
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

/* A growable array; zeroed is empty. Release it with free(vec.at). */
#define VEC(type)                                                                                                      \
    struct {                                                                                                           \
        type *at; /* NOLINT(bugprone-macro-parentheses) */                                                             \
        size_t n, room;                                                                                                \
    }
/* Appends an element and gives its address, which holds until the next append. The element is not initialised. */
#define VEC_ADD(vec)                                                                                                   \
    ((vec).at = (vec).at && (vec).n < (vec).room ? (vec).at : vec_grow((vec).at, &(vec).room, sizeof *(vec).at),       \
     &(vec).at[(vec).n++])
#define VEC_EACH(item, vec)                                                                                            \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                                                   \
    for (__auto_type item = (vec).at; item && item < (vec).at + (vec).n; item++)
#define VEC_SORT(vec, compare) ((vec).n > 1 ? qsort((vec).at, (vec).n, sizeof *(vec).at, compare) : (void)0)

void *vec_grow(void *at, size_t *room, size_t size) __attribute__((returns_nonnull));

/* Many small blocks that die together; zeroed is empty. */
struct arena {
    struct arena_block *blocks;
    char *next;
    size_t left;
};

/* The block is aligned for pointers and 64-bit numbers, and not initialised. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* Empties it for more use. One that has stayed small keeps its memory. */
void arena_clear(struct arena *arena);
void arena_release(struct arena *arena);

#endif
