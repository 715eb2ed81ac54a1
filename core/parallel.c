#include "core/parallel.h"

#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "core/str.h"

static bool addresses_are_limited(void)
{
    struct rlimit space;
    return getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
}

/* malloc has no call for this, so the heap is grown by blocks that are marked and freed again, untouched. */
void heap_reserve(void)
{
    enum { BLOCK = 30 << 20 };
    char *blocks[2];
    static _Thread_local bool done;
    if (done || addresses_are_limited())
        return;
    done = true;
    for (size_t i = 0; i < ARRAY_LEN(blocks); i++)
        blocks[i] = malloc(BLOCK);
    for (size_t i = 0; i < ARRAY_LEN(blocks); i++) {
        if (blocks[i])
            madvise(blocks[i] + -(uintptr_t)blocks[i] % HUGE_PAGE, BLOCK - HUGE_PAGE, MADV_HUGEPAGE);
        free(blocks[i]);
    }
}

void heap_give_back(void)
{
    malloc_trim(0);
}

bool threads_are_cheap(void)
{
    return !addresses_are_limited();
}

static size_t chosen;

void threads_choose(size_t count)
{
    chosen = count;
}

/* Two numbers from the start of a file, which is `folder` and `name` put together. */
static int read_numbers(const char *folder, const char *name, long long *first, long long *second)
{
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    int count = file ? fscanf(file, "%lld %lld", first, second) : 0;
    if (file)
        fclose(file);
    return count;
}

/* The cores that a cgroup and those above it allow; its folder is `root` and then `group`. */
static size_t cores_of_group(const char *root, struct str group, size_t cores)
{
    char folder[PATH_MAX];
    for (;; group.n = (size_t)(str_basename(group).p - group.p) - 1) {
        long long quota = 0;
        long long period = 0;
        long long unused;
        snprintf(folder, sizeof folder, "%s%.*s", root, STR_ARG(group));
        if (read_numbers(folder, "cpu.max", &quota, &period) < 2 &&
            read_numbers(folder, "cpu.cfs_quota_us", &quota, &unused) > 0 && quota > 0)
            read_numbers(folder, "cpu.cfs_period_us", &period, &unused);
        if (quota > 0 && period > 0)
            cores = MIN(cores, (size_t)((quota + period - 1) / period));
        if (!str_has(group, "/") || group.n == 1)
            return cores;
    }
}

static size_t cores_of_quota(size_t cores)
{
    FILE *groups = fopen("/proc/self/cgroup", "re");
    for (char line[PATH_MAX]; groups && cores > 1 && fgets(line, sizeof line, groups);) {
        struct str group = str_trim(str_of(line));
        str_cut(&group, ':');
        struct str controllers = str_cut(&group, ':');
        if (!controllers.n || str_listed(controllers, STR("cpu")))
            cores = cores_of_group(controllers.n ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup", group, cores);
    }
    if (groups)
        fclose(groups);
    return cores;
}

static size_t cores_allowed;

static void count_cores(void)
{
    cpu_set_t cores;
    cores_allowed = cores_of_quota(sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1);
    if (addresses_are_limited()) {
        mallopt(M_ARENA_MAX, 1); /* each further arena reserves 64 MB of addresses */
        cores_allowed = MIN(cores_allowed, (size_t)4);
    } else {
        mallopt(M_MMAP_THRESHOLD, 32 << 20); /* these two keep what heap_reserve() makes */
        mallopt(M_TRIM_THRESHOLD, 128 << 20);
        mallopt(M_TOP_PAD, 4 << 20); /* or a thread's heap grows by one call for each page */
    }
}

size_t threads_available(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, count_cores);
    return MIN(MAX(chosen ? chosen : cores_allowed, (size_t)1), (size_t)THREADS_MAX);
}

struct call {
    struct crew *crew;
    void *(*run)(void *argument);
    void *argument;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t has_call, call_ended;
    VEC(struct call) calls;
    size_t free_threads;
} pool = {
    .lock = PTHREAD_MUTEX_INITIALIZER, .has_call = PTHREAD_COND_INITIALIZER, .call_ended = PTHREAD_COND_INITIALIZER};

static void *serve(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        while (!pool.calls.n)
            pthread_cond_wait(&pool.has_call, &pool.lock);
        struct call call = pool.calls.at[--pool.calls.n];
        pthread_mutex_unlock(&pool.lock);
        call.run(call.argument);
        pthread_mutex_lock(&pool.lock);
        pool.free_threads++;
        if (--call.crew->running == 0)
            pthread_cond_broadcast(&pool.call_ended);
    }
    return unused;
}

static bool add_thread(void)
{
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 2 << 20);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    bool started = pthread_create(&thread, &attributes, serve, NULL) == 0;
    pthread_attr_destroy(&attributes);
    pool.free_threads += started;
    return started;
}

bool crew_start(struct crew *crew, void *(*run)(void *argument), void *argument)
{
    pthread_mutex_lock(&pool.lock);
    bool started = pool.free_threads || add_thread();
    if (started) {
        pool.free_threads--;
        crew->running++;
        *VEC_ADD(pool.calls) = (struct call){crew, run, argument};
        pthread_cond_signal(&pool.has_call);
    }
    pthread_mutex_unlock(&pool.lock);
    return started;
}

void crew_wait(struct crew *crew)
{
    pthread_mutex_lock(&pool.lock);
    while (crew->running)
        pthread_cond_wait(&pool.call_ended, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}

void parallel_run(void *(*run)(void *argument), void *argument, size_t threads)
{
    struct crew crew = {0};
    size_t started = 0;
    while (threads > 1 && started < threads && crew_start(&crew, run, argument))
        started++;
    if (!started)
        run(argument);
    crew_wait(&crew);
}
