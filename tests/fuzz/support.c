#include "tests/fuzz/support.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#include "core/text.h"
#include "index/keys.h"
#include "index/loader.h"
#include "ingest/output/output_paths.h"

/* One short hostlist may rightly make HOSTLIST_LIMIT facts, of which the later ones try nothing new. */
enum { FACTS_TRIED = 500 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool ready;
    if (!ready)
        REQUIRE(timezone_set("Europe/Zurich")); /* a zone whose clocks change */
    ready = true;
    fuzz_one((struct str){(const char *)data, size});
    return 0;
}

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

unsigned take_byte(struct str *input)
{
    unsigned byte = input->n ? (unsigned char)input->p[0] : 0;
    *input = str_from(*input, 1);
    return byte;
}

int file_of(struct str bytes)
{
    static int fd = -1;
    if (fd < 0)
        fd = memfd_create("input", MFD_CLOEXEC);
    REQUIRE(pwrite(fd, bytes.n ? bytes.p : "", bytes.n, 0) == (ssize_t)bytes.n);
    REQUIRE(ftruncate(fd, (off_t)bytes.n) == 0 && lseek(fd, 0, SEEK_SET) == 0);
    return fd;
}

struct ruleset *shipped_rules(void)
{
    static struct ruleset set;
    if (!set.rules.n)
        ruleset_add_builtin(&set);
    return &set;
}

struct matcher *shipped_matcher(void)
{
    static struct matcher *matcher;
    if (!matcher)
        matcher = matcher_new(shipped_rules(), SCAN_SIMD);
    return matcher;
}

void require_safe(struct str text, const char *allowed)
{
    locale_t usual = uselocale(text_locale());
    while (text.n) {
        wchar_t c = (unsigned char)text.p[0];
        size_t length = c < 0x80 ? 1 : mbrtowc(&c, text.p, text.n, &(mbstate_t){0});
        REQUIRE(length <= 4 && c <= 0x10ffff);
        REQUIRE((c >= ' ' && c < 0x7f) || c >= 0xa0 || (c && strchr(allowed, c)));
        text = str_from(text, length);
    }
    uselocale(usual);
}

static void add_fact(void *context, const struct fact *fact)
{
    struct trial *trial = context;
    if (trial->facts++ < FACTS_TRIED)
        batch_add(&trial->batch, fact);
}

struct sink trial_begin(struct trial *trial)
{
    *trial = (struct trial){0};
    batch_init(&trial->batch, NULL, batch_budget(1));
    return (struct sink){add_fact, trial};
}

static void keep_node_line(struct trial *trial, const struct fact *fact)
{
    *VEC_ADD(trial->node_lines) = fact_copy(&trial->strings, fact);
}

static void send_node_lines(void *context, struct str node, int64_t since, int64_t until, struct sink sink)
{
    struct trial *trial = context;
    VEC_EACH (fact, trial->node_lines)
        if (fact->time >= since && fact->time <= until && str_eq(fact->nodes, node))
            sink.add(sink.context, fact);
}

/* A row that cannot be read back would make a sound index look damaged. */
static void check_verdict(void *context, const struct verdict *v)
{
    struct trial *trial = context;
    if (!v->exists)
        return;
    REQUIRE(v->root >= -1 && v->root < (long)v->evidence.n);
    struct buf packed = {0};
    struct job row = {0};
    job_pack(&packed, &v->job, &row);
    struct unpack in = unpack_of(buf_str(&packed));
    REQUIRE(job_unpack(&in, &row) && !unpack_more(&in));
    REQUIRE(job_id_compare(row.id, v->job.id) == 0 && row.state == v->job.state && row.cause == v->job.cause);
    REQUIRE(row.time == v->job.time && row.submit == v->job.submit && row.start == v->job.start &&
            row.end == v->job.end);
    buf_release(&packed);

    struct str paths[OUTPUT_PATHS];
    for (size_t i = output_paths(v, v->job.user, STR("/home/ada"), &trial->strings, paths); i-- > 0;) {
        REQUIRE(str_starts(paths[i], "/"));
        output_path_is_unique(v, paths[i]);
    }
}

static void diagnose_key(struct trial *trial, struct loader *loader, struct diagnoser *diagnoser, struct str key)
{
    struct factset *set = &loader->set;
    REQUIRE(loader_load(loader, key, &trial->batch, 1) == 0);
    REQUIRE(factset_unpack(set, 0, set->entries.n));
    for (size_t from = 0, to; from < set->entries.n; from = to) {
        to = factset_job_end(set, from);
        loader_unpack_limited(loader, from, to);
    }
    struct str stored = loader_encode(loader);
    factset_clear(set);
    REQUIRE(factset_add_stored(set, stored, false));
    for (size_t from = 0, to; from < set->entries.n; from = to) {
        to = factset_job_end(set, from);
        REQUIRE(factset_unpack(set, from, to));
        if (key.p[0] == KEY_FACTS)
            diagnose_job(diagnoser, set->facts.at, set->facts.n, check_verdict, trial);
        for (size_t i = 0; key.p[0] == KEY_EVENTS && i < set->facts.n; i++)
            keep_node_line(trial, &set->facts.at[i]);
    }
}

void trial_end(struct trial *trial)
{
    struct policy policy = {.rules = shipped_rules(), .future = TIME_MAX};
    struct loader loader = {.policy = &policy};
    struct diagnoser diagnoser = {.rules = shipped_rules(), .node_lines = send_node_lines, .context = trial};
    size_t *order = names_sorted(&trial->batch.keys); /* nodes' lines before jobs */
    for (size_t i = 0; i < trial->batch.keys.all.n; i++)
        diagnose_key(trial, &loader, &diagnoser, trial->batch.keys.all.at[order[i]]);
    free(order);
    loader_release(&loader);
    diagnoser_release(&diagnoser);
    batch_release(&trial->batch);
    free(trial->node_lines.at);
    arena_release(&trial->strings);
}
