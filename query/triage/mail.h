/* mail.h - takes a mail apart as it streams by. Anything that is no mail is one text. */
#ifndef LOGQ_MAIL_H
#define LOGQ_MAIL_H

#include "core/buf.h"

/* Where the parts go, decoded and with text in UTF-8, one after the other. `name` is an attachment's file name, or
 * empty. */
struct part_sink {
    void (*begin)(void *context, struct str name);
    void (*add)(void *context, struct str bytes);
    void (*end)(void *context);
    void *context;
};

/* Whether a text that starts with `head` is taken apart. */
bool mail_has_header(struct str head);
/* `head` is the start of the input, which is then fed like the rest; `name` is its part's if it is no mail.
 * A mail's Subject is a part of its own. */
struct mail *mail_begin(struct str head, struct str name, struct part_sink sink);
void mail_feed(struct mail *mail, struct str bytes);
/* Ends the last part and frees the mail. */
void mail_end(struct mail *mail);

#endif
