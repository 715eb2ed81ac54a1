/* output_paths.h - where a job's standard output and standard error went. */
#ifndef LOGQ_OUTPUT_PATHS_H
#define LOGQ_OUTPUT_PATHS_H

#include "core/output_rules.h"
#include "diagnose/verdict.h"

enum { OUTPUT_PATHS = 2 };

/* Never NULL. */
const struct output_rules *output_rules_of(enum scheduler scheduler);

/* A path in the making, for a scheduler's output_rules. */
struct naming {
    const struct verdict *v;
    struct str user, home;
    struct buf path;
};

/* Takes `pattern` off the front of `rest`, and adds its value to the path. */
bool naming_eat_text(struct naming *n, struct str *rest, const char *pattern, struct str value);
bool naming_eat_number(struct naming *n, struct str *rest, const char *pattern, int64_t value);

/* The default name that several schedulers share: NAME.o12 or NAME.e12, then `separator` and the task, if any. */
void naming_add_numbered(struct naming *n, char stream, char separator);
bool job_of_numbered_name(struct str name, char separator, struct job_id *job);

/* The file of one stream, o or e, in the arena; empty if its folder is not known. See output_paths(). */
struct str output_path(const struct verdict *v, char stream, struct str user, struct str home, struct arena *arena);

/* Gives how many distinct absolute paths there are, in the arena: the recorded ones with their patterns filled in, or
 * else the scheduler's default names in the working folder. `user` and `home` are the job owner's, or empty. */
size_t output_paths(const struct verdict *v, struct str user, struct str home, struct arena *arena,
                    struct str paths[OUTPUT_PATHS]);

/* The name that a stream has in a folder that was given in place of a file. */
struct str output_default_name(const struct verdict *v, char stream, struct arena *arena);

/* Whether the file's name holds the job's id, so that no other job writes to it. */
bool output_path_is_unique(const struct verdict *v, struct str path);

#endif
