#include "ingest/paths.h"

#include <pthread.h>
#include <unistd.h>

#include "core/hostlist.h"

#include "ingest/output/output_paths.h"
#include "patterns/regex.h"

struct str path_uncompressed(struct str path)
{
    static const char *const suffixes[] = {".gz", ".zst", ".xz", ".bz2"};
    for (size_t i = 0; i < ARRAY_LEN(suffixes); i++)
        if (str_ends(path, suffixes[i]))
            return str_head(path, path.n - strlen(suffixes[i]));
    return path;
}

static char this_host[HOST_NAME_LIMIT + 1];

static void learn_this_host(void)
{
    if (gethostname(this_host, HOST_NAME_LIMIT) != 0)
        this_host[0] = '\0';
}

#define DAEMON "(?:slurmd|slurmstepd|sbatchd|mbatchd|lim|res|pbs_mom|mom|dmesg|kern|messages|syslog|sel|ipmi)"
#define ROTATED "(?:[.-]\\d+|[.-]\\d{4}-\\d\\d-\\d\\d)*"
#define HOST "([A-Za-z][A-Za-z0-9_-]*?)"
#define NUMBERED_HOST "([A-Za-z][A-Za-z0-9-]*\\d[a-z]?)"
#define DOMAIN "(?:\\.[A-Za-z][\\w-]*)*?"

static struct str node_in_name(struct str name)
{
    static struct regex named = {
        .source = "^(?|" DAEMON "[._-](?!log|txt|old)" HOST DOMAIN "\\.(?:log|txt)" ROTATED "|" DAEMON
                  "(?:\\.log)?[._-](?!log|txt|old)([A-Za-z][\\w-]*?)" DOMAIN "(?:\\.\\d+|-\\d{8})*"
                  "|" NUMBERED_HOST DOMAIN "(?:[._-]" DAEMON ")?\\.(?:log|txt|dmesg)" ROTATED ")$"};
    struct found found;
    return regex_find(&named, name, 0, &found) ? found.group[1] : (struct str){0};
}

struct str path_node(struct str path)
{
    static struct regex numbered = {.source = "^(?!" DAEMON "-?\\d)" NUMBERED_HOST "$"};
    static struct regex folder = {
        .source = "(?:^|/)(?!tmp)" NUMBERED_HOST DOMAIN
                  "/(?:(?:var|logs?|spool|slurm|slurm-llnl|slurmd|pbs|PBS|torque|lsf|mom_logs)/)*[^/]+$"};
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct found found;
    /* In a node's folder, a word in the name is more likely a remark: cn01/slurmd-debug.log. */
    const struct str named = node_in_name(str_basename(path));
    if (!regex_find(&numbered, named, 0, NULL) && regex_find(&folder, path, 0, &found))
        return found.group[1];
    if (named.n)
        return named;
    if (!str_starts(path, "/var/log/") && !str_starts(path, "/var/spool/"))
        return (struct str){0};
    pthread_once(&once, learn_this_host);
    return str_of(this_host);
}

bool path_job(struct str path, struct job_id *job)
{
    struct str name = str_basename(path);
    for (size_t i = 1; i < SCHEDULER_COUNT; i++) {
        const struct output_rules *rules = output_rules_of(i);
        if (rules->job_of_name && rules->job_of_name(name, job))
            return true;
    }
    return false;
}

static bool is_date(int64_t number)
{
    int64_t year = number / 10000;
    int64_t month = number / 100 % 100;
    int64_t day = number % 100;
    return year >= 2000 && year < 2050 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/* Sizes, years, dates and time stamps stand in names too. */
static bool looks_like_id(int64_t number)
{
    enum { SMALLEST = 100, LARGEST = 999999999 };
    bool round = number % 1000 == 0 || (number & (number - 1)) == 0;
    bool year = number >= 2000 && number < 2050;
    return number >= SMALLEST && number <= LARGEST && !round && !year && !is_date(number);
}

/* Takes the next word of a name off the front of `rest`. Gives its value if it could be a job's number, or else 0. */
static int64_t eat_name_number(struct str *rest)
{
    size_t length = 0;
    while (length < rest->n && is_alnum(rest->p[length]))
        length++;
    struct str word = str_head(*rest, length);
    *rest = str_from(*rest, length + 1);
    str_eat(&word, "job");
    int64_t number = str_number(word, 0);
    return number < JOB_NUMBER_ZERO ? number : 0;
}

static void add_guess(struct guesses *guesses, struct job_id job)
{
    for (size_t i = 0; i < guesses->count; i++)
        if (job_id_compare(guesses->at[i], job) == 0)
            return;
    if (job.number)
        guesses->at[guesses->count++] = job;
}

struct guesses path_guesses(struct str path)
{
    struct job_id largest = {0};
    struct job_id likeliest = {0};
    int64_t last = 0;
    for (struct str rest = str_basename(path); rest.n;) {
        struct job_id job = {.number = eat_name_number(&rest)};
        struct str after = rest;
        int64_t task;
        if (str_eat_number(&after, &task) && task <= JOB_TASK_MAX && (!after.n || !is_alnum(after.p[0])))
            job = (struct job_id){job.number, (int32_t)task, JOB_TASK};
        last = job.number ? job.number : last;
        if (job.number > largest.number)
            largest = job;
        if (job.number > likeliest.number && looks_like_id(job.number))
            likeliest = job;
    }
    struct guesses guesses = {.first_is_likely = likeliest.number != 0};
    add_guess(&guesses, likeliest);
    add_guess(&guesses, (struct job_id){.number = likeliest.number});
    add_guess(&guesses, (struct job_id){.number = largest.number});
    add_guess(&guesses, largest);
    if (last >= 100) /* a small last number is a rank or a step more often than a job */
        add_guess(&guesses, (struct job_id){.number = last});
    return guesses;
}
