/* Every reader, and the verdicts on what it read.
 * Input: a byte that picks the format, a byte for what is known of the file, a line with its path, and its text. */
#include "ingest/formats.h"
#include "ingest/paths.h"
#include "tests/fuzz/support.h"

static const char *const forced[] = {"lsb.acct",   "lsb.events", "pbs-acct",  "pbs-log",    "lsf-log",  "maui",
                                     "bjobs-long", "bjobs",      "bhosts",    "qstat-full", "qstat",    "tracejob",
                                     "checkjob",   "pbsnodes",   "slurm-log", "jobcomp",    "scontrol", "sacct",
                                     "sacctmgr",   "squeue",     "sinfo",     "dmesg",      "syslog",   "output"};

static void follow(struct reader *r, struct str path, struct job_id job)
{
    (void)r;
    REQUIRE(job.number > 0);
    str_hash(path, 0);
}

void fuzz_one(struct str input)
{
    unsigned format = take_byte(&input), known = take_byte(&input);
    struct origin origin = {.path = path_uncompressed(str_line(&input)),
                            .mtime = known & 1 ? 0 : FUZZ_NOW,
                            .live = known & 2,
                            .node = known & 4 ? STR("cn01") : STR(""),
                            .job.number = known & 8 ? 7 : 0,
                            .owner = known & 16 ? 1001 : 0,
                            .owner_name = known & 16 ? STR("ada") : STR("")};
    const struct format *chosen =
        format < ARRAY_LEN(forced) ? format_named(str_of(forced[format])) : format_choose(&origin, input);
    REQUIRE(chosen);
    if (chosen->unread)
        return;
    struct trial trial;
    struct reader reader = {.format = chosen,
                            .origin = &origin,
                            .matcher = shipped_matcher(),
                            .sink = trial_begin(&trial),
                            .follow = follow};

    /* The head and each block die after their call, as ingest's buffer does. */
    struct str rest = str_from(input, input.n / 2);
    str_cut(&rest, '\n');
    const struct str parts[] = {input, str_head(input, input.n - rest.n), rest};
    for (size_t i = 0; i < ARRAY_LEN(parts) && !reader.refusal; i++) {
        char *copy = memcpy(xrealloc(NULL, parts[i].n), parts[i].p, parts[i].n);
        (i ? reader_feed : reader_begin)(&reader, (struct str){copy, parts[i].n});
        free(copy);
    }
    reader_end(&reader);
    trial_end(&trial);
}
