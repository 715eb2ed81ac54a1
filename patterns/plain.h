/* plain.h - searches for literals that need next to no set-up. Each appends its hits by start. */
#ifndef LOGQ_PLAIN_H
#define LOGQ_PLAIN_H

#include "patterns/prefilter.h"

/* `literals` must outlive it. Release it with free(). */
struct plain *plain_new(const struct literal *literals, size_t count);
void plain_scan(const struct plain *p, struct scanner *scanner, struct str text);

void plain_scan_for_one(const struct literal *literal, struct scanner *scanner, struct str text);

#endif
