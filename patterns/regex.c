#include "patterns/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <pthread.h>
#include <stdatomic.h>

enum { EFFORT_LIMIT = 100000, JIT_STACK = 1 << 20 };

/* What PCRE2 needs of each thread. */
struct workspace {
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack;
};

static _Thread_local struct workspace workspace;
static pthread_key_t workspace_key;
static pthread_once_t workspace_once = PTHREAD_ONCE_INIT;
static atomic_size_t given_up;
static const char *_Atomic given_up_source;

static void workspace_release(void *space)
{
    struct workspace *w = space;
    pcre2_match_data_free(w->data);
    pcre2_match_context_free(w->context);
    pcre2_jit_stack_free(w->stack);
}

static void workspace_key_create(void)
{
    pthread_key_create(&workspace_key, workspace_release);
}

static struct workspace *this_workspace(void)
{
    if (!workspace.data) {
        workspace.data = pcre2_match_data_create(REGEX_GROUPS, NULL);
        workspace.context = pcre2_match_context_create(NULL);
        workspace.stack = pcre2_jit_stack_create(32768, JIT_STACK, NULL);
        pcre2_set_match_limit(workspace.context, EFFORT_LIMIT);
        pcre2_jit_stack_assign(workspace.context, NULL, workspace.stack);
        pthread_once(&workspace_once, workspace_key_create);
        pthread_setspecific(workspace_key, &workspace);
    }
    return &workspace;
}

int regex_compile(struct regex *regex, struct error *err)
{
    if (regex->code)
        return 0;
    int problem;
    PCRE2_SIZE at;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)regex->source, PCRE2_ZERO_TERMINATED, PCRE2_NEVER_UTF | PCRE2_DUPNAMES,
                                     &problem, &at, NULL);
    if (!code) {
        PCRE2_UCHAR message[160];
        pcre2_get_error_message(problem, message, sizeof message);
        return error_set(err, "%s, at character %zu of the pattern", (const char *)message, (size_t)at);
    }
    void *none = NULL;
    if (!atomic_compare_exchange_strong(&regex->code, &none, code))
        pcre2_code_free(code); /* another thread was quicker */
    return 0;
}

void regex_release(struct regex *regex)
{
    pcre2_code_free(regex->code);
    pcre2_code_free(regex->machine_code);
    regex->code = regex->machine_code = NULL;
}

/* Where the system allows no JIT, the copy is interpreted too. */
static void *compile_for_machine(struct regex *regex)
{
    pcre2_code *copy = pcre2_code_copy(regex->code);
    pcre2_jit_compile(copy, PCRE2_JIT_COMPLETE);
    void *none = NULL;
    if (!atomic_compare_exchange_strong(&regex->machine_code, &none, copy))
        pcre2_code_free(copy);
    return regex->machine_code;
}

/* Most patterns meet a few lines only, which are interpreted in less time than it takes to compile them. The two
 * count their effort differently, so only the compiled one may give up. */
static int search(struct regex *regex, struct str subject, size_t from, struct workspace *w)
{
    enum { WORTH_COMPILING = 1200, COST_OF_A_CALL = 64 }; /* bytes */
    void *code = regex->machine_code;
    size_t cost = subject.n + COST_OF_A_CALL;
    if (!code && atomic_fetch_add(&regex->searched, cost) + cost < WORTH_COMPILING) {
        int groups = pcre2_match(regex->code, (PCRE2_SPTR)subject.p, subject.n, from, 0, w->data, w->context);
        if (groups >= PCRE2_ERROR_NOMATCH)
            return groups;
    }
    return pcre2_match(code ? code : compile_for_machine(regex), (PCRE2_SPTR)subject.p, subject.n, from, 0, w->data,
                       w->context);
}

bool regex_find(struct regex *regex, struct str subject, size_t from, struct found *found)
{
    struct error ignored;
    if (!regex->code && regex_compile(regex, &ignored) < 0)
        return false;
    struct workspace *w = this_workspace();
    const char *text = subject.p ? subject.p : "";
    int groups = search(regex, (struct str){text, subject.n}, from, w);
    if (groups < PCRE2_ERROR_NOMATCH && groups != PCRE2_ERROR_BADOFFSET) {
        given_up++;
        given_up_source = regex->source;
    }
    if (groups < 0 || !found)
        return groups >= 0;
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(w->data);
    for (int i = 0; i < REGEX_GROUPS; i++, ends += 2) {
        bool set = (groups == 0 || i < groups) && ends[0] != PCRE2_UNSET && ends[0] <= ends[1];
        found->group[i] = set ? (struct str){text + ends[0], ends[1] - ends[0]} : (struct str){0};
    }
    return true;
}

struct str regex_group(struct regex *regex, const struct found *found, const char *name)
{
    PCRE2_SPTR first, last;
    int step = pcre2_substring_nametable_scan(regex->code, (PCRE2_SPTR)name, &first, &last);
    for (; step > 0 && first <= last; first += step) {
        int number = first[0] << 8 | first[1];
        if (number < REGEX_GROUPS && found->group[number].n)
            return found->group[number];
    }
    return (struct str){0};
}

size_t regex_given_up(const char **source)
{
    *source = given_up_source;
    return given_up;
}

bool regex_next(struct regex *regex, struct str text, size_t *at, struct found *found)
{
    if (!regex_find(regex, text, *at, found))
        return false;
    *at = (size_t)(found->group[0].p - text.p) + found->group[0].n;
    return true;
}
