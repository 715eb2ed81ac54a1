/* message.h - makes one message of a line of an output and the lines that belong to it, and finds its rule. */
#ifndef LOGQ_OUTPUT_MESSAGE_H
#define LOGQ_OUTPUT_MESSAGE_H

#include "core/buf.h"
#include "patterns/matcher.h"

/* Zeroed is ready. Its texts hold until it is used again. */
struct message {
    struct str text;
    struct match match;
    int64_t flags;      /* enum fact_flag */
    struct str subject; /* the source line of a traceback's frame; else the program's last words before it gave up */
    struct buf frame;
    const char *end;          /* of what the rule has seen, in the block */
    struct buf joined, words; /* hold `text` and `subject` if they stood on several lines */
};

/* `line` lies in `block`, which the matcher has scanned. False if no rule knows it. */
bool message_read(struct message *message, struct matcher *matcher, struct str block, struct str line);
void message_release(struct message *message);

#endif
