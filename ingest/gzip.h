/* gzip.h - inflates gzip members: with ISA-L where the build finds it, or else with zlib, at a third of the speed. */
#ifndef LOGQ_GZIP_H
#define LOGQ_GZIP_H

#include "core/str.h"

struct decoded {
    size_t size;
    bool complete;      /* a member has ended, and its checksum is right */
    const char *broken; /* or NULL */
};

struct gzip *gzip_new(void);
void gzip_free(struct gzip *gzip);
/* For the next member. */
void gzip_restart(struct gzip *gzip);
/* Decodes from `in`, which it advances. */
struct decoded gzip_step(struct gzip *gzip, struct str *in, char *into, size_t size);

#endif
