/* queue.c - the tasks, and the workers, who are started when there is work for them. */
#include <time.h>

#include "ingest/pipeline.h"

enum {
    FILES_AT_ONCE = 64,
    OPEN_FOLDERS = 128,     /* with more, outputs are read before further folders are listed */
    SLOW_CALL = 150 * 1000, /* nanoseconds */
    SLOW_CALLS = 4,         /* in a row: one may only have lost its core */
};

static void run_task(struct reading_thread *thread, struct task *task)
{
    if (task->kind == TASK_PIECE)
        read_piece(thread, task->file, &task->piece);
    else if (task->kind == TASK_PATH)
        walk_path(thread, task);
    else if (task->kind == TASK_FOLDER)
        walk_folder(thread, task);
    else
        walk_files(thread, task);
    folder_drop(thread->ingest, task->folder);
    free(task->name);
}

static bool has_task(const struct ingest *in, enum task_kind kind)
{
    return in->queues[kind].next < in->queues[kind].all.n;
}

/* TASK_KINDS if there is none. */
static enum task_kind next_kind(const struct ingest *in)
{
    enum task_kind kind = 0;
    while (kind < TASK_KINDS && !has_task(in, kind))
        kind++;
    return kind == TASK_FOLDER && in->open_count > OPEN_FOLDERS && has_task(in, TASK_OUTPUTS) ? TASK_OUTPUTS : kind;
}

/* Folders are taken depth first, so few are open. Workers in one folder slow each other down, so while many files
 * wait, each takes a run of them. */
static struct task take(struct ingest *in, enum task_kind kind)
{
    struct task_queue *queue = &in->queues[kind];
    if (kind == TASK_FOLDER)
        return queue->all.at[--queue->all.n];
    struct task *first = &queue->all.at[queue->next];
    struct task task = *first;
    size_t share = MIN(MAX(queue->files / (8 * in->wanted), (size_t)1), (size_t)FILES_AT_ONCE);
    if (task.from + share < task.to) {
        task.to = first->from += share;
        folder_hold(task.folder);
    } else if (++queue->next == queue->all.n) {
        queue->next = queue->all.n = 0;
    }
    queue->files -= task.to - task.from;
    return task;
}

static void *work(void *argument);

/* With the lock held. */
static void wake_another(struct ingest *in)
{
    if (in->waiting)
        pthread_cond_signal(&in->has_work);
    else if (in->started < in->wanted && in->started == in->busy)
        in->started += crew_start(&in->crew, work, &in->workers[in->started]);
}

static void *work(void *argument)
{
    struct reading_thread *thread = argument;
    struct ingest *in = thread->ingest;
    pthread_mutex_lock(&in->lock);
    while (next_kind(in) < TASK_KINDS || !in->closing || in->busy) { /* a busy worker may yet leave more */
        enum task_kind kind = next_kind(in);
        if (kind == TASK_KINDS) {
            in->waiting++;
            pthread_cond_wait(&in->has_work, &in->lock);
            in->waiting--;
            continue;
        }
        struct task task = take(in, kind);
        in->busy++;
        if (next_kind(in) < TASK_KINDS)
            wake_another(in);
        pthread_mutex_unlock(&in->lock);
        run_task(thread, &task);
        pthread_mutex_lock(&in->lock);
        in->busy--;
    }
    pthread_cond_broadcast(&in->has_work);
    pthread_cond_signal(&in->is_idle);
    pthread_mutex_unlock(&in->lock);
    return NULL;
}

void queue_add(struct ingest *ingest, const struct task *task)
{
    pthread_mutex_lock(&ingest->lock);
    *VEC_ADD(ingest->queues[task->kind].all) = *task;
    ingest->queues[task->kind].files += task->to - task->from;
    wake_another(ingest);
    pthread_mutex_unlock(&ingest->lock);
}

bool queue_is_full(struct ingest *ingest)
{
    pthread_mutex_lock(&ingest->lock);
    const struct task_queue *pieces = &ingest->queues[TASK_PIECE];
    bool full = pieces->all.n - pieces->next >= 2 * (ingest->cores - 1);
    pthread_mutex_unlock(&ingest->lock);
    return full;
}

bool queue_wait(struct ingest *ingest, int64_t span)
{
    int64_t until = time_now() + span;
    pthread_mutex_lock(&ingest->lock);
    ingest->closing = true;
    pthread_cond_broadcast(&ingest->has_work);
    bool has_workers = ingest->started > 0;
    if (has_workers && (ingest->busy || next_kind(ingest) < TASK_KINDS))
        pthread_cond_timedwait(&ingest->is_idle, &ingest->lock,
                               &(struct timespec){until / SECOND, until % SECOND * 1000000});
    bool done = !has_workers || (!ingest->busy && next_kind(ingest) == TASK_KINDS);
    pthread_mutex_unlock(&ingest->lock);
    if (!done)
        return false;
    if (!has_workers) /* the system gives no thread */
        work(&ingest->own);
    crew_wait(&ingest->crew);
    ingest->started = 0;
    ingest->closing = false;
    return true;
}

int64_t queue_call_begins(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

void queue_call_ended(struct reading_thread *thread, int64_t began)
{
    thread->slow_calls = queue_call_begins() - began > SLOW_CALL ? thread->slow_calls + 1 : 0;
    if (thread->slow_calls != SLOW_CALLS)
        return;
    struct ingest *in = thread->ingest;
    pthread_mutex_lock(&in->lock);
    in->wanted = in->most_workers;
    wake_another(in);
    pthread_mutex_unlock(&in->lock);
}
