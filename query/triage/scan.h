/* scan.h - finds the rules' messages in a text, however they were wrapped, quoted or run together. */
#ifndef LOGQ_SCAN_H
#define LOGQ_SCAN_H

#include "diagnose/verdict.h"
#include "patterns/matcher.h"
#include "query/triage/triage.h"

/* A stretch of one part of the input. */
struct stretch {
    struct triage *triage;
    struct matcher *matcher;
    struct str part;
    int64_t stream, offset;
    bool last;        /* it ends its part, so general rules count, and error lines that no rule knows */
    int64_t paste;    /* counts the stretches of pasted text */
    int64_t findings; /* counts those that were made */
    size_t id_lines;  /* of bulk text, those searched for ids so far */
};

/* Reads cleaned text (see clean.h) with every care. */
void scan_ticket(struct stretch *stretch, struct str clean);
/* Reads whole lines from the middle of a large output, at the speed of the scan. */
void scan_bulk(struct stretch *stretch, struct str block);
/* Adds a finding for each rule of which the poster's own statements give a loose account. */
void scan_statements(struct stretch *stretch);
/* Puts the evidence of an output's verdict in place of all findings, and marks its root as decisive. */
void scan_take_verdict(struct stretch *stretch, const struct verdict *verdict);
/* Counts `line` under the rule `id`, unless that rule has a line already. */
void scan_add_by_id(struct stretch *stretch, struct str id, struct str line, int64_t offset);

#endif
