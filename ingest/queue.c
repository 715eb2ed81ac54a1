/* queue.c - tasks from the walk to the workers, who are started when there is work for them. */
#include <time.h>

#include "ingest/pipeline.h"

/* Each waiting task may hold a folder open. */
enum { QUEUE_FULL = 256, QUEUE_LOW = 96 };

static void *work(void *argument)
{
    struct reading_thread *thread = argument;
    struct ingest *in = thread->ingest;
    heap_reserve();
    pthread_mutex_lock(&in->lock);
    for (;;) {
        /* A busy worker may yet split its file. */
        while (!in->tasks.n && (!in->closing || in->busy))
            pthread_cond_wait(&in->has_work, &in->lock);
        if (!in->tasks.n)
            break;
        struct task task = in->tasks.at[--in->tasks.n];
        if (in->tasks.n == QUEUE_LOW)
            pthread_cond_signal(&in->has_room);
        in->busy++;
        pthread_mutex_unlock(&in->lock);
        read_task(thread, task);
        pthread_mutex_lock(&in->lock);
        in->busy--;
        in->files_done += !task.end;
    }
    pthread_cond_broadcast(&in->has_work);
    pthread_cond_signal(&in->has_room);
    pthread_mutex_unlock(&in->lock);
    return NULL;
}

/* With the lock held: waits for the workers, and reports progress when that is due. */
static void wait_a_while(struct ingest *in)
{
    enum { INTERVAL = 200 };
    int64_t now = time_now(), until = now + INTERVAL;
    if (in->options->progress && now - in->last_progress >= INTERVAL) {
        in->options->progress(in->files_done, in->bytes_done);
        in->last_progress = now;
    }
    pthread_cond_timedwait(&in->has_room, &in->lock, &(struct timespec){until / SECOND, until % SECOND * 1000000});
}

void queue_add(struct ingest *ingest, struct task task, bool may_wait)
{
    pthread_mutex_lock(&ingest->lock);
    if (ingest->started < ingest->worker_count && ingest->tasks.n + ingest->busy >= ingest->started) {
        struct reading_thread *worker = &ingest->workers[ingest->started];
        if (!ingest->started)
            heap_reserve(); /* for the commit */
        ingest->started += crew_start(&ingest->crew, work, worker);
    }
    if (!ingest->started && may_wait) { /* the system gives no thread */
        pthread_mutex_unlock(&ingest->lock);
        read_task(&ingest->own, task);
        return;
    }
    *VEC_ADD(ingest->tasks) = task;
    pthread_cond_signal(&ingest->has_work);
    if (may_wait && ingest->tasks.n >= QUEUE_FULL)
        while (ingest->tasks.n > QUEUE_LOW)
            wait_a_while(ingest);
    pthread_mutex_unlock(&ingest->lock);
}

void queue_drain(struct ingest *ingest)
{
    pthread_mutex_lock(&ingest->lock);
    ingest->closing = true;
    pthread_cond_broadcast(&ingest->has_work);
    while (ingest->started && (ingest->tasks.n || ingest->busy))
        wait_a_while(ingest);
    size_t started = ingest->started;
    pthread_mutex_unlock(&ingest->lock);
    if (!started)
        work(&ingest->own);
    crew_wait(&ingest->crew);
    ingest->started = 0;
    ingest->closing = false;
}
