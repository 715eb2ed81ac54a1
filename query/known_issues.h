/* known_issues.h - the acknowledgement that covers a failure, with what the site tells users about it. */
#ifndef LOGQ_KNOWN_ISSUES_H
#define LOGQ_KNOWN_ISSUES_H

#include "query/query.h"

struct known_issue {
    struct str name;   /* the problem, node or signature that was acknowledged; empty if none was */
    struct str note;   /* for staff alone */
    struct str ticket; /* the ticket's number in the note, such as RT#1298, which users may see */
    struct str answer; /* for users */
    int64_t until;
    size_t jobs; /* that failed so of late, from `since` on */
    int64_t since;
};

/* What a failure can be acknowledged by, from the most particular to the least. */
struct failure_names {
    struct str signature, subject; /* together, its problem */
    struct str shared_problem;     /* the id of that of its incident or bad node, if it is a victim */
    struct str nodes;              /* a hostlist: those that are at fault, or that it waits for */
};

/* Visits the names until `visit` returns true. */
void failure_names_each(const struct failure_names *names, bool (*visit)(void *context, struct str name),
                        void *context);

/* The store must be open. */
struct known_issue known_issue_of(struct query *q, const struct failure_names *names);
/* Zeroed unless that name is acknowledged with something to tell users. */
struct known_issue known_issue_if_public(struct query *q, struct str name);

/* An acknowledgement that only quiets the report is no news for users. */
static inline bool known_issue_is_public(const struct known_issue *issue)
{
    return issue->ticket.n || issue->answer.n;
}

#endif
