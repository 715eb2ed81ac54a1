#include "core/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ARENA_BLOCK = 32 * 1024 };

struct arena_block {
    struct arena_block *next;
    char bytes[];
};

void out_of_memory(void)
{
    fputs("logq: out of memory; check `ulimit -v`, or ask for a shorter window\n", stderr);
    _exit(1);
}

static void *or_die(void *block)
{
    if (!block)
        out_of_memory();
    return block;
}

void *xrealloc(void *block, size_t size)
{
    return or_die(realloc(block, size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return or_die(calloc(count ? count : 1, size ? size : 1));
}

char *xstrdup(const char *text)
{
    return or_die(strdup(text));
}

void *vec_grow(void *at, size_t *room, size_t size)
{
    *room = *room ? *room * 2 : 8;
    return xrealloc(at, *room * size);
}

static char *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = xrealloc(NULL, sizeof *block + size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (!arena->next || size > arena->left) {
        if (size > ARENA_BLOCK / 8) /* or much of each block would stay empty */
            return add_block(arena, size);
        arena->next = add_block(arena, ARENA_BLOCK);
        arena->left = ARENA_BLOCK;
    }
    void *result = arena->next;
    arena->next += size;
    arena->left -= size;
    return result;
}

void arena_release(struct arena *arena)
{
    for (struct arena_block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (struct arena){0};
}

void arena_clear(struct arena *arena)
{
    if (!arena->next || arena->blocks->next) {
        arena_release(arena);
        return;
    }
    arena->next -= ARENA_BLOCK - arena->left;
    arena->left = ARENA_BLOCK;
}

int by_int32(const void *left, const void *right)
{
    return COMPARE(*(const int32_t *)left, *(const int32_t *)right);
}

int by_int64(const void *left, const void *right)
{
    return COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}
