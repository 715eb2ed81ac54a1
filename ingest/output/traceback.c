#include "ingest/output/traceback.h"

#include "ingest/output/passage.h"

#define FRAME "  File \""
/* Where Python starts a thread, or tidies up. An exception there does not end the process. */
#define BACKGROUND "_bootstrap_inner,__bootstrap_inner,_run_finalizers,_exitfunc,_feed,_serve,__del__"

enum {
    FRAME_LINES = 8, /* the most that a frame takes, with its source and the marks under that */
    STRAY_LINES = 2, /* of other processes, inside a traceback */
};

/* The length of the prefix before `start`; -1 if the line lacks it. */
static long prefix_before(struct str line, const char *start)
{
    struct str rest = line;
    return str_seek(&rest, start) ? (long)(line.n - rest.n - strlen(start)) : -1;
}

static bool is_indented(struct str line, long prefix)
{
    return (size_t)prefix >= line.n || is_blank(line.p[prefix]);
}

enum traceback_place traceback_place_of(struct str before, struct str line)
{
    if (!str_has(text_end(before, FRAME_LINES * 128), FRAME))
        return OUTSIDE_TRACEBACK;
    size_t shortest_indent = SIZE_MAX;
    for (int i = 0; i < FRAME_LINES && before.n; i++) {
        struct str above = line_before(&before);
        long prefix = prefix_before(above, FRAME);
        if (prefix < 0) {
            shortest_indent = MIN(shortest_indent, indent_after_prefix(above));
        } else if (shortest_indent < 2) {
            return OUTSIDE_TRACEBACK;
        } else {
            return is_indented(line, prefix) ? IN_FRAMES : AT_EXCEPTION;
        }
    }
    return OUTSIDE_TRACEBACK;
}

static bool is_users(struct str file)
{
    return !str_has(file, "-packages/") && !str_has(file, "/lib/python") && !str_has(file, "/lib64/python") &&
           !str_starts(file, "<") && !str_ends(file, ".pyx") && !str_ends(file, ".pxi");
}

/* `source` is the line below the frame's. */
static struct traceback frame_of(struct str line, long prefix, struct str source)
{
    struct traceback frame = {0};
    line = str_from(line, (size_t)prefix + strlen(FRAME));
    frame.file = str_cut(&line, '"');
    if (str_eat(&line, ", line "))
        frame.line = str_cut(&line, ',');
    if (str_eat(&line, " in "))
        frame.function = str_word(&line);
    if (is_indented(source, prefix) && prefix_before(source, FRAME) < 0)
        frame.source = str_trim(str_from(source, (size_t)prefix));
    return frame;
}

struct traceback traceback_above(struct str before)
{
    struct traceback found = {0};
    struct traceback outermost = {0};
    struct str below = {0};
    int strays = 0;
    for (int since_frame = 0; before.n && since_frame < FRAME_LINES; since_frame++) {
        struct str line = line_before(&before);
        long prefix = prefix_before(line, FRAME);
        if (prefix >= 0) {
            outermost = frame_of(line, prefix, below);
            if (!found.file.n || (!is_users(found.file) && is_users(outermost.file)))
                found = outermost;
            since_frame = 0;
        } else if (str_has(line, TRACEBACK_HEADING)) {
            found.ignored = announces_warning(line_before(&before)) ||
                            (!is_users(found.file) && str_listed(STR(BACKGROUND), outermost.function));
            found.caught = is_users(outermost.file) && !str_is(outermost.function, "<module>") && outermost.function.n;
            break;
        } else if (indent_after_prefix(line) < 2 && ++strays > STRAY_LINES) {
            break;
        }
        below = line;
    }
    return found;
}

bool traceback_is_wrapped(struct str after)
{
    after = str_head(after, 2048);
    long heading = prefix_before(after, TRACEBACK_HEADING);
    return heading >= 0 && str_has(str_head(after, (size_t)heading), "The above exception was the direct cause");
}

struct str traceback_exception(struct str heading, struct str after)
{
    long prefix = -1;
    while (after.n) {
        struct str line = str_line(&after);
        long own = prefix_before(line, FRAME);
        if (own >= 0)
            prefix = own;
        else if (prefix < 0 || str_eq(line, heading))
            break;
        else if (!is_indented(line, prefix))
            return str_from(line, (size_t)prefix);
    }
    return (struct str){0};
}
