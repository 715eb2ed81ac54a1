/* traceback.h - a line's place in a Python traceback. `before` and `after` are the text on either side of the line.
 * Lines may have a prefix, such as a rank's. */
#ifndef LOGQ_OUTPUT_TRACEBACK_H
#define LOGQ_OUTPUT_TRACEBACK_H

#include "core/buf.h"

#define TRACEBACK_HEADING "Traceback (most recent call last)"

enum traceback_place { OUTSIDE_TRACEBACK, IN_FRAMES, AT_EXCEPTION };
enum traceback_place traceback_place_of(struct str before, struct str line);

/* The last frame in the user's code, or else the last of all. */
struct traceback {
    struct str file, line, function, source;
    bool ignored; /* Python printed it and went on, as it does for an error in a destructor */
    bool caught;  /* it starts in one of the user's functions, so that one printed it */
};
struct traceback traceback_above(struct str before);

/* Whether the exception on the line before `after` is the direct cause of the next one. */
bool traceback_is_wrapped(struct str after);
/* The line with the exception, without its prefix; empty if the traceback breaks off. */
struct str traceback_exception(struct str heading, struct str after);

#endif
