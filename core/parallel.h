/* parallel.h - one pool of threads for all of a run. A thread is started when none is free, and then stays. */
#ifndef LOGQ_PARALLEL_H
#define LOGQ_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

enum { THREADS_MAX = 1024 };
/* Bytes to leave between what two threads write, or their cores take the same cache line from each other. */
enum { CACHE_APART = 128 };

/* How many threads should compute at once: the cores that the affinity mask and the cgroup's quota allow, and few
 * under `ulimit -v`; or what threads_choose() was told. */
size_t threads_available(void);
void threads_choose(size_t count);
/* Whether there is room for threads that only wait. */
bool threads_are_cheap(void);

enum { HUGE_PAGE = 2 << 20 };
/* Lets this thread's heap grow in huge pages, after threads_available(). Page faults are otherwise 5% of an ingest. */
void heap_reserve(void);
/* Returns what all threads have freed to the system. */
void heap_give_back(void);

/* Calls that are waited for together. Zeroed has none. */
struct crew {
    size_t running;
};

/* Makes the call in another thread. False if the system refuses; the caller then does the work itself. */
bool crew_start(struct crew *crew, void *(*run)(void *argument), void *argument);
void crew_wait(struct crew *crew);

/* Makes the same call in up to so many threads at once, and waits for all. */
void parallel_run(void *(*run)(void *argument), void *argument, size_t threads);

#endif
