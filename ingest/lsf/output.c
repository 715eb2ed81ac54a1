/* output.c - the outputs of LSF's jobs. They have no default name: unless a file is given, LSF mails them. */
#include "ingest/lsf/lsf.h"
#include "ingest/output/output_paths.h"
#include "patterns/regex.h"

extern const struct report_reader lsf_report;

static bool read_marker(struct str line, struct clock *clock, struct fact *said)
{
    (void)clock;
    static struct regex script = {.source = "/\\.lsbatch/\\d+\\.(\\d+)(?:\\.(\\d+))?"};
    struct found found;
    if (!regex_find(&script, line, 0, &found))
        return false;
    said->job = job_id_of(str_number(found.group[1], 0), str_number(found.group[2], 0));
    return said->job.number != 0;
}

static bool eat_pattern(struct naming *n, struct str *rest)
{
    struct job_id id = n->v->job.id;
    return naming_eat_number(n, rest, "%J", id.number) || naming_eat_number(n, rest, "%I", id.task);
}

/* In a folder that was given in place of a file. */
static void add_default_name(struct naming *n, char stream)
{
    buf_printf(&n->path, "%lld.%s", (long long)n->v->job.id.number, stream == 'o' ? "out" : "err");
}

const struct output_rules lsf_outputs = {
    .markers = "/.lsbatch/\nSender: LSF System\nSender: OpenLava\nSubject: Job \n> was submitted from host <\n"
               "# LSBATCH: User input\nRead file <\n",
    .read_marker = read_marker,
    .report = &lsf_report,
    .eat_pattern = eat_pattern,
    .add_default_name = add_default_name,
    .default_streams = "",
    .appends = true,
};
