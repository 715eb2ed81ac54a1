/* test_postings.c - blocks that are rewritten in any order, by several workers, against a plain table. */
#include "index/postings.h"
#include "tests/unit/support.h"

enum { BLOCKS = 150, JOBS = 4, NAMES = 3, WORKERS = 3 };
#define ORIGIN (20000 * DAY)

static const char *const nodes[NAMES] = {"n1", "gpu004", "a-name-of-over-sixteen-bytes"};
static const char *const signatures[NAMES] = {"a.b", "slurm.time-limit", "python.missing-module"};

struct model {
    struct job jobs[BLOCKS][JOBS];
    uint32_t counts[BLOCKS];
};

static void rewrite_block(struct model *model, uint32_t block, struct postings *postings, uint64_t *seed)
{
    for (uint32_t i = 0; i < model->counts[block]; i++)
        postings_note(postings, block, &model->jobs[block][i], false);
    model->counts[block] = random_below(seed, JOBS + 1);
    for (uint32_t i = 0; i < model->counts[block]; i++) {
        model->jobs[block][i] = (struct job){.state = JOB_FAILED,
                                             .time = ORIGIN + random_below(seed, 5) * SECOND,
                                             .nodes = str_of(nodes[random_below(seed, NAMES)]),
                                             .signature = str_of(signatures[random_below(seed, NAMES)])};
        postings_note(postings, block, &model->jobs[block][i], true);
    }
}

static int64_t first_in(const struct model *model, uint32_t block, enum topic topic, const char *name)
{
    int64_t first = 0;
    for (const struct job *job = model->jobs[block]; job < model->jobs[block] + model->counts[block]; job++) {
        int64_t own = topic == TOPIC_NODE ? 1 : job->time / SECOND;
        if (str_is(topic == TOPIC_NODE ? job->nodes : job->signature, name))
            first = first ? MIN(first, own) : own;
    }
    return first;
}

static void check(const struct model *model, struct db *db, enum topic topic, const char *name)
{
    struct posting_list list = {0};
    int64_t stored[BLOCKS] = {0};
    postings_read(db, STR(""), topic, str_of(name), ORIGIN, ORIGIN + HOUR, &list);
    assert_true(list.all.n > 0);
    VEC_EACH (posting, list.all)
        stored[posting->block] = posting->first;
    for (uint32_t block = 0; block < BLOCKS; block++)
        assert_int_equal(stored[block], first_in(model, block, topic, name));
    free(list.all.at);
}

static void test_postings_follow_the_rows(void **state)
{
    (void)state;
    static struct model model;
    struct error err;
    struct db *db = db_open("", DB_MEMORY, NULL, &err);
    assert_non_null(db);
    for (uint64_t round = 0, seed = 1; round < 20; round++) {
        struct postings workers[WORKERS] = {0};
        struct postings all = {0};
        for (uint32_t block = 0; block < BLOCKS; block++)
            if (random_below(&seed, 3))
                rewrite_block(&model, block, &workers[random_below(&seed, WORKERS)], &seed);
        for (size_t i = 0; i < WORKERS; i++)
            postings_merge(&all, &workers[i]);
        postings_write(&all, db);
        for (size_t i = 0; i < NAMES; i++) {
            check(&model, db, TOPIC_NODE, nodes[i]);
            check(&model, db, TOPIC_SIGNATURE, signatures[i]);
        }
    }
    db_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_postings_follow_the_rows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
