/* reply.h - the parts of a draft answer to a user, for a job and for a ticket. It holds nothing about other users. */
#ifndef LOGQ_REPLY_H
#define LOGQ_REPLY_H

#include "query/render/advice.h"

/* The site's settings; NULL for the usual words. */
struct letterhead {
    const char *greeting, *signature;
};

/* Each part after the greeting begins with an empty line, and is left out if its text is empty. */

/* `user` may be empty. */
void reply_greet(struct out *out, struct query *q, const struct letterhead *letterhead, struct str user);
void reply_paragraph(struct out *out, struct str text);
/* `lines` are shown indented, below the `introduction`. */
void reply_quote(struct out *out, const char *introduction, struct str lines);
void reply_list(struct out *out, struct str lines);
/* What staff will do about a failure that is theirs to mend; else empty. `fault` may be zeroed. */
struct str reply_promise(struct query *q, const struct particulars *known, const struct job_fault *fault, bool stuck);
/* All of an advice for TO_USER but its meaning: whose fault it is, what the site has said of it, and what to do. */
void reply_advice(struct out *out, struct query *q, const struct advice *advice, const struct known_issue *issue);
void reply_sign(struct out *out, const struct letterhead *letterhead);

/* The paragraphs on one job, for a reply that may say more. */
void reply_on_job(struct out *out, struct query *q, const struct job_detail *detail);

#endif
