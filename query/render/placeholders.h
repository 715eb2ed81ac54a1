/* placeholders.h - fills the {placeholders} and {if} conditions of advice. docs/advice.md lists them. */
#ifndef LOGQ_PLACEHOLDERS_H
#define LOGQ_PLACEHOLDERS_H

#include "core/scheduler.h"
#include "patterns/rules.h"

enum addressee { TO_ADMIN, TO_USER };

/* What is known of one failure. Leave the rest zero. */
struct particulars {
    enum scheduler scheduler;
    enum addressee reader;
    struct str job; /* without its server */
    struct str node, user, partition, account, qos, name, workdir, script, output;
    struct str reason, tasks; /* for {drain} and {rerun} */
    const struct rule *rule;  /* the named groups of its patterns are read from `line` */
    struct str line;
    struct str frame;     /* of a traceback: the last in the user's code */
    bool has_last_lines;  /* the end of its output is shown beside the advice */
    bool bad_node_is_out; /* the node at fault takes no jobs now */
    bool output_read;
    struct str script_text;            /* or a ticket's: where {if uses} looks */
    bool whole_script;                 /* so what is not in `script_text` was not used */
    int64_t memory_limit, memory_used; /* KiB, of one node */
    int64_t cpus;                      /* of one node */
    int64_t time_limit, elapsed;       /* seconds */
};

/* Each gives a text in the arena, followed by a NUL. `text` may be NULL. */

/* A sentence is left out if it needs a value that is unknown and has no stand-in. */
struct str fill_sentences(struct arena *arena, const char *text, const struct particulars *known);
/* Only what stands under {if user}: what a text that is written for admins has for users. */
struct str fill_users_part(struct arena *arena, const char *text, const struct particulars *known);
/* Such as "{drain}". Empty if this scheduler has no such command. */
struct str fill_command(struct arena *arena, const char *text, const struct particulars *known);

/* The first line of the script that has one of these words outside a comment, and its number; empty if none has. */
struct str script_line_with(struct str script, struct str words, size_t *number);

/* Complains of each unknown placeholder and unclosed {if} in the rule's advice. */
void placeholders_check(const struct rule *rule, struct complaints *complaints);

#endif
