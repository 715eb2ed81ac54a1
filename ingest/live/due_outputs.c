#include "ingest/live/due_outputs.h"

#include <pwd.h>
#include <unistd.h>

/* A file that was not there may still be on its way from the node. It is looked for again when the job has become this
 * many times older, unless it was an hour old already. */
enum { RETRY_FACTOR = 4 };
#define RETRY_UNTIL HOUR
#define RETRY_WINDOW (6 * HOUR)

enum { COMPLETED_MAX = 20000, TASKS_MAX = 200 }; /* in one run; of an array that was asked for */

struct row {
    struct job_id id;
    int64_t time;
    struct str user;
    bool due, completed;
};

/* A job that wrote to a file whose name does not tell whose it is. */
struct writer {
    struct job_id id;
    int64_t start, end;
    struct file_end marks[OUTPUT_PATHS];
};

struct writers {
    VEC(struct writer) all;
};

struct search {
    const struct ingest_options *options;
    struct due_outputs *list;
    VEC(struct row) rows;
    const struct row *row;
    struct names users;
    VEC(const struct account *) accounts;
    struct names doubted; /* the users who own such files */
    struct names paths;
    VEC(struct writers) writers;
};

/* `user` is a name or a uid. NULL for a name that the system does not know. */
static const struct account *look_up(struct arena *arena, struct str user)
{
    int64_t number = str_number(user, -1);
    bool is_uid = number >= 0 && number < (uid_t)-1;
    const struct passwd *known = is_uid ? getpwuid((uid_t)number) : getpwnam(str_copy(arena, user).p);
    if (!known && !is_uid)
        return NULL;
    struct account *account = arena_alloc(arena, sizeof *account);
    *account = known ? (struct account){known->pw_uid, known->pw_gid, str_copy(arena, str_of(known->pw_name)),
                                        str_copy(arena, str_of(known->pw_dir))}
                     : (struct account){.uid = (uid_t)number};
    return account;
}

static const struct account *account_of(struct search *s, struct str user)
{
    size_t known = s->accounts.n;
    const struct account **account = NAMES_SLOT(&s->users, s->accounts, user);
    if (s->accounts.n > known)
        *account = look_up(&s->list->strings, user);
    return *account;
}

/* The uid in the scheduler's record outranks what this host makes of the name. */
static const struct account *owner_of(struct search *s, const struct verdict *v)
{
    char uid[24];
    snprintf(uid, sizeof uid, "%lld", (long long)v->uid - 1);
    return account_of(s, v->uid > 0 ? str_of(uid) : v->job.user);
}

static bool may_be_due(const struct job *job, int64_t age)
{
    if (!job_state_ended(job->state) || age > LIVE_WINDOW)
        return false;
    if (!(job->flags & (JOB_OUTPUT_READ | JOB_OUTPUT_TRIED)) || job->flags & (JOB_REQUEUED | JOB_OUTPUT_UNSURE))
        return true;
    return !(job->flags & JOB_OUTPUT_READ) && age < RETRY_WINDOW;
}

static bool is_asked_for(struct job_id asked, struct job_id id)
{
    return asked.form == JOB_PLAIN ? asked.number == id.number : job_id_compare(asked, id) == 0;
}

static void add_row(struct search *s, const struct job *job, bool due)
{
    if (job->flags & JOB_UNTRUSTED || !job->nodes.n || !job->user.n || !(job->flags & JOB_OUTPUT_PLACED))
        return;
    *VEC_ADD(s->rows) = (struct row){.id = job->id,
                                     .time = job->time,
                                     .user = str_copy(&s->list->strings, job->user),
                                     .due = due,
                                     .completed = job->state == JOB_COMPLETED && !job->cause};
}

static void on_recent(void *context, const struct job *job)
{
    struct search *s = context;
    struct job_id asked = s->options->job;
    if (!(job->flags & JOB_UNDATED) && !(asked.number && is_asked_for(asked, job->id)))
        add_row(s, job, !asked.number && may_be_due(job, s->options->now - job->time));
}

static void on_asked(void *context, const struct job *job)
{
    struct search *s = context;
    if (is_asked_for(s->options->job, job->id))
        add_row(s, job, true);
}

static int by_urgency(const void *left, const void *right)
{
    const struct row *a = left;
    const struct row *b = right;
    return a->completed != b->completed ? COMPARE(a->completed, b->completed) : COMPARE(b->time, a->time);
}

static int by_id(const void *left, const void *right)
{
    const struct row *a = left;
    const struct row *b = right;
    int order = job_id_compare(a->id, b->id);
    return order ? order : COMPARE(a->time, b->time);
}

/* Finds the rows that are due, and those of the jobs that may have written to the same files. */
static void find_rows(struct search *s)
{
    const struct ingest_options *options = s->options;
    int64_t since = options->now - LIVE_WINDOW;
    if (options->job.number) {
        store_rows_of(options->store, options->cluster, options->job, on_asked, s);
        VEC_EACH (row, s->rows)
            since = MIN(since, row->time - DAY);
    }
    since = MAX(since, 1);
    const struct scan scan = {.since = since, .until = MIN(since + 2 * LIVE_WINDOW, TIME_MAX), .open_since = since};
    store_jobs(options->store, options->cluster, &scan, on_recent, s);

    VEC_SORT(s->rows, by_urgency);
    size_t left = options->job.number ? TASKS_MAX : COMPLETED_MAX;
    VEC_EACH (row, s->rows) {
        const struct account *owner = row->due && geteuid() != 0 ? account_of(s, row->user) : NULL;
        if (owner && owner->uid != geteuid()) {
            s->list->not_ours++;
            row->due = false;
        } else if (row->due && (row->completed || options->job.number)) {
            s->list->put_off += !left;
            row->due = left > 0;
            left -= row->due;
        }
    }
    VEC_SORT(s->rows, by_id);
}

static bool is_receipt(const struct fact *fact)
{
    return fact->kind == FACT_OUTPUT && !fact->stream;
}

static bool is_due(const struct verdict *v, int64_t now)
{
    int64_t tried_at = -1;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind != FACT_OUTPUT || fact->time < v->last_start - SECOND || fact->flags & FACT_SNAPSHOT ||
            (fact->stream && (v->job.flags & JOB_OUTPUT_UNSURE || fact->flags & FACT_GUESSED)))
            continue;
        if (!(fact->flags & (FACT_MISSING | FACT_DENIED)))
            return false;
        tried_at = MAX(tried_at, fact->offset * SECOND);
    }
    return tried_at < 0 || (tried_at < RETRY_UNTIL && now - v->job.time >= MAX(RETRY_FACTOR * tried_at, MINUTE));
}

static size_t paths_of(struct search *s, const struct verdict *v, const struct account *owner, struct str *paths)
{
    return output_paths(v, owner->name.n ? owner->name : v->job.user, owner->home, &s->list->strings, paths);
}

static bool is_of_row(const struct search *s, const struct verdict *v)
{
    return v->exists && v->job.time == s->row->time && !(v->job.flags & JOB_UNTRUSTED);
}

static void on_due(void *context, const struct verdict *v)
{
    struct search *s = context;
    if (!is_of_row(s, v) || !(s->options->job.number || is_due(v, s->options->now)))
        return;
    const struct account *owner = owner_of(s, v);
    struct str paths[OUTPUT_PATHS];
    size_t count = owner ? paths_of(s, v, owner, paths) : 0;
    if (!count || (geteuid() != 0 && owner->uid != geteuid()))
        return;
    /* A path that is given for both streams, and has no ending, is likely a folder with a file for each. */
    if (count == 1 && strchr(output_rules_of(v->job.scheduler)->default_streams, 'e') &&
        str_eq(v->stdout_path, v->stderr_path) && !str_has(str_basename(paths[0]), "."))
        paths[count++] = paths[0];
    struct due_job *job = VEC_ADD(s->list->jobs);
    *job = (struct due_job){.id = v->job.id,
                            .scheduler = v->job.scheduler,
                            .start = v->last_start,
                            .end = job_state_ended(v->job.state) ? v->job.time : s->options->now,
                            .running = !job_state_ended(v->job.state),
                            .completed = s->row->completed && !s->options->job.number,
                            .owner = owner,
                            .file_count = count};
    for (size_t i = 0; i < count; i++) {
        struct due_file *file = &job->files[i];
        *file = (struct due_file){.request = {.path = paths[i], .end_only = job->completed},
                                  .unique = output_path_is_unique(v, paths[i])};
        file->request.name_in_folder = output_default_name(v, i ? 'e' : 'o', &s->list->strings);
        if (!file->unique) {
            names_add(&s->doubted, v->job.user);
            names_add(&s->doubted, owner->name);
            (void)NAMES_SLOT(&s->paths, s->writers, paths[i]);
        }
    }
}

static void on_neighbour(void *context, const struct verdict *v)
{
    struct search *s = context;
    const struct account *owner = is_of_row(s, v) ? owner_of(s, v) : NULL;
    if (!owner)
        return;
    struct writer writer = {v->job.id, v->last_start, .end = v->job.state == JOB_RUNNING ? TIME_MAX : v->job.time};
    size_t marks = 0;
    VEC_EACH (fact, v->facts)
        if (is_receipt(*fact) && (*fact)->size)
            writer.marks[marks++ % OUTPUT_PATHS] = (struct file_end){(*fact)->size, (*fact)->count};
    struct str paths[OUTPUT_PATHS];
    for (size_t i = 0, count = paths_of(s, v, owner, paths); i < count; i++) {
        size_t number = names_find(&s->paths, paths[i]);
        if (number != NAMES_NONE)
            *VEC_ADD(s->writers.at[number].all) = writer;
    }
}

/* From the last job down, so that the thousands of an array are done with at once. */
static void compare_writers(const struct due_job *job, struct due_file *file, const struct writers *writers)
{
    int64_t marked = 0;
    for (size_t i = writers->all.n; i-- > 0 && !file->taken_over;) {
        const struct writer *other = &writers->all.at[i];
        if (job_id_compare(other->id, job->id) == 0)
            continue;
        file->taken_over = other->start / SECOND >= job->start / SECOND || other->end / SECOND > job->start / SECOND;
        file->reused = true;
        if (other->marks[0].size && other->end > marked) {
            memcpy(file->marks, other->marks, sizeof file->marks);
            marked = other->end;
        }
    }
}

void due_outputs_find(const struct ingest_options *options, struct due_outputs *list)
{
    struct search s = {.options = options, .list = list};
    *list = (struct due_outputs){0};
    find_rows(&s);
    VEC_EACH (row, s.rows) {
        s.row = row;
        if (row->due)
            store_verdicts(options->store, options->cluster, row->id, on_due, &s);
    }
    VEC_EACH (row, s.rows) {
        s.row = row;
        if (names_find(&s.doubted, row->user) != NAMES_NONE)
            store_verdicts(options->store, options->cluster, row->id, on_neighbour, &s);
    }
    VEC_EACH (job, list->jobs)
        for (struct due_file *file = job->files; file < job->files + job->file_count; file++)
            if (!file->unique)
                compare_writers(job, file, NAMES_SLOT(&s.paths, s.writers, file->request.path));

    VEC_EACH (writers, s.writers)
        free(writers->all.at);
    free(s.writers.at);
    free(s.accounts.at);
    free(s.rows.at);
    names_release(&s.paths);
    names_release(&s.doubted);
    names_release(&s.users);
}

void due_outputs_release(struct due_outputs *list)
{
    free(list->jobs.at);
    arena_release(&list->strings);
}
