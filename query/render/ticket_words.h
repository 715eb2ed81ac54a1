/* ticket_words.h - what the text, the reply and the data of a ticket's answer all say. Texts are in `q`'s arena. */
#ifndef LOGQ_TICKET_WORDS_H
#define LOGQ_TICKET_WORDS_H

#include "query/render/advice.h"
#include "query/triage/context.h"

/* From the ticket's own text: nothing in them comes from the index. */
struct particulars ticket_particulars(const struct ticket *ticket, enum addressee to);
/* For staff, it may quote the index. */
struct advice ticket_advice(struct query *q, const struct ticket *ticket, enum addressee to);

const char *ticket_title(const struct ticket *ticket);
/* A sentence; NULL if confidence is high. */
const char *ticket_doubt_words(const struct ticket *ticket);

/* The likeliest explanation, and the one test that would settle it. Zeroed if there is nothing to add. */
struct likeliest {
    const struct rule *source; /* a lead, or else the answer's own rule */
    struct str explanation, test;
};
struct likeliest ticket_likeliest(struct query *q, const struct ticket *ticket, enum addressee to);

/* What to ask for, one a line. */
struct str ticket_asks(struct query *q, const struct ticket *ticket, enum addressee to);
/* Whether the finding can be ignored. */
bool finding_is_harmless(const struct triage_finding *finding);
/* The nodes that pasted output shows out of service, one a line: gpu004: drained since 2026-06-09 14:53: "reason" */
struct str ticket_pasted_states(struct query *q, const struct ticket *ticket);

#endif
