#include "patterns/literals.h"

#include "patterns/sieve.h"

/* A set of texts is a buffer of them, each followed by a newline.
 * Whatever this parser does not understand, it treats as "matches anything", which can only cost literals. */
enum { SET_LIMIT = 24, CLASS_LIMIT = 4 };

/* These change what the characters around them mean. */
#define UNFOLLOWED_ESCAPES "QEc"

struct parser {
    const char *at;
    bool caseless, lost;
};

/* What is known of the matches of a part of a pattern. An empty set says nothing. */
struct known {
    struct buf exact;  /* every match is one of these */
    struct buf within; /* every match holds one of these */
};

static void known_release(struct known *known)
{
    buf_release(&known->exact);
    buf_release(&known->within);
}

static size_t set_size(struct str set)
{
    size_t count = 0;
    for (; set.n; count++)
        str_cut(&set, '\n');
    return count;
}

/* A text's length, less most of the words that healthy logs are full of too. */
static size_t telling_length(struct str text)
{
    static const char *const common[] = {
        "error",  "Error",       "failed",           "Warning",       "task/cgroup",  "task/affinity",
        "JobId=", "_slurm_rpc_", "submit_batch_job", "_job_complete", "No such file", " or directory"};
    size_t length = text.n;
    for (size_t i = 0; i < ARRAY_LEN(common); i++)
        if (str_has(text, common[i]))
            length -= MIN(length, strlen(common[i]) - 1);
    return length;
}

/* The weakest text decides how often a set turns up; a byte more is worth four more texts, until it is long enough. 0:
 * unusable. */
static size_t worth(struct str set)
{
    enum { ENOUGH = 12 };
    size_t shortest = set.n, weakest = set.n, count = set_size(set);
    while (set.n) {
        struct str text = str_cut(&set, '\n');
        shortest = MIN(shortest, text.n), weakest = MIN(weakest, telling_length(text));
    }
    if (shortest < LITERAL_MIN)
        return 0;
    return (shortest >= SIEVE_LITERAL_GOOD ? 100000 : 1) +
           (MIN(weakest, (size_t)ENOUGH) * 4 + 63 - MIN(count, (size_t)63)) * 64 + MIN(weakest, (size_t)63);
}

static void keep_better(struct buf *best, struct str candidate)
{
    if (worth(candidate) > worth(buf_str(best))) {
        best->n = 0;
        buf_add(best, candidate);
    }
}

/* Makes `set` each of its texts followed by each of `next`. False if that gives too many. */
static bool extend(struct buf *set, struct str next)
{
    if (!next.n || set_size(buf_str(set)) * set_size(next) > SET_LIMIT)
        return false;
    struct buf longer = {0};
    for (struct str heads = buf_str(set); heads.n;) {
        struct str head = str_cut(&heads, '\n');
        for (struct str tails = next; tails.n;) {
            buf_add(&longer, head);
            buf_add(&longer, str_cut(&tails, '\n'));
            buf_add_char(&longer, '\n');
        }
    }
    buf_release(set);
    *set = longer;
    return true;
}

static void add_character(struct buf *set, int c)
{
    if (c >= 0 && c != '\n')
        buf_printf(set, "%c\n", c);
}

static void skip_past(struct parser *p, char closer)
{
    while (*p->at && *p->at++ != closer)
        ;
}

/* After the opening bracket. Only a short list of plain characters is spelt out. */
static void class(struct parser *p, struct buf *exact)
{
    const char *start = p->at;
    p->at += *p->at == '^';
    for (bool first = true; *p->at && (first || *p->at != ']'); first = false) {
        size_t name = p->at[0] == '[' && p->at[1] == ':' ? strspn(p->at + 2, "^<>abcdefghijklmnopqrstuvwxyz") : 0;
        if (name && strncmp(p->at + 2 + name, ":]", 2) == 0)
            p->at += name + 3;
        else if (*p->at == '\\' && p->at[1])
            p->lost |= strchr(UNFOLLOWED_ESCAPES, *++p->at) != NULL;
        p->at++;
    }
    size_t size = (size_t)(p->at - start);
    bool plain =
        size <= CLASS_LIMIT && strcspn(start, "^\\[\n") >= size && (size < 3 || !memchr(start + 1, '-', size - 2));
    for (size_t i = 0; plain && i < size; i++)
        add_character(exact, (unsigned char)start[i]);
    p->at += *p->at == ']';
}

/* After a backslash: the character that it stands for, or -1. */
static int escape(struct parser *p)
{
    char c = *p->at;
    p->at += c != '\0';
    if (!is_alnum(c))
        return c ? (unsigned char)c : -1;
    p->lost |= strchr(UNFOLLOWED_ESCAPES, c) != NULL;
    if (strchr("xpPgkoN", c) || is_digit(c)) { /* these have operands */
        if (*p->at && strchr(c == 'g' || c == 'k' ? "{<'" : is_digit(c) || c == 'N' ? "" : "{", *p->at))
            p->at++, skip_past(p, p->at[-1] == '{' ? '}' : p->at[-1] == '<' ? '>' : '\'');
        else
            p->at += strspn(p->at, "-0123456789ABCDEFLMNPSZabcdef");
    }
    return -1;
}

enum repeat { ONCE, OPTIONAL, ANY, REPEATED };

static enum repeat quantifier(struct parser *p)
{
    enum repeat repeat;
    size_t inside = *p->at == '{' ? strspn(p->at + 1, "0123456789, \t") : 0;
    if (inside && p->at[inside + 1] == '}' && strcspn(p->at + 1, "0123456789") < inside) {
        /* Whether {,3} and { 3} are quantifiers or plain text depends on the version of PCRE2. */
        const char *rest = p->at + 1 + strspn(p->at + 1, "0123456789");
        rest += *rest == ',';
        p->lost |= !is_digit(p->at[1]) || rest[strspn(rest, "0123456789")] != '}';
        repeat = p->at[1] >= '1' && p->at[1] <= '9' ? REPEATED : ANY;
        p->at += inside + 2;
    } else if (*p->at && strchr("?*+", *p->at)) {
        repeat = *p->at == '+' ? REPEATED : *p->at == '?' ? OPTIONAL : ANY;
        p->at++;
    } else {
        return ONCE;
    }
    p->at += *p->at == '?' || *p->at == '+';
    return repeat;
}

static struct known alternatives(struct parser *p);

/* After the opening bracket. PCRE2's own limit on nesting bounds the recursion. */
static struct known group(struct parser *p)
{
    struct str rest = str_of(p->at);
    bool looks_around = str_eat(&rest, "?=") || str_eat(&rest, "?!") || str_eat(&rest, "?<=") || str_eat(&rest, "?<!");
    p->at = rest.p;
    if (!looks_around && (str_starts(rest, "?P<") || str_starts(rest, "?<"))) {
        p->lost |= str_starts(rest, "?<*"); /* a look behind, not a name */
        skip_past(p, '>');
    } else if (!looks_around && str_starts(rest, "?")) {
        size_t options = strspn(++p->at, "ism-");
        p->caseless |= memchr(p->at, 'i', options) != NULL;
        p->at += options;
        if (*p->at && strchr(":>|", *p->at))
            p->at++;
        else if (*p->at != ')')
            p->lost = true;
    }
    p->lost |= *p->at == '*';
    struct known known = alternatives(p);
    p->at += *p->at == ')';
    if (looks_around) { /* it takes no room */
        known_release(&known);
        buf_add_char(&known.exact, '\n');
    }
    return known;
}

static struct known atom(struct parser *p)
{
    struct known known = {0};
    int c = (unsigned char)*p->at++;
    if (c == '(')
        return group(p);
    if (c == '[')
        class(p, &known.exact);
    else if (c == '\\' && *p->at == 'b')
        p->at++, buf_add_char(&known.exact, '\n');
    else if (c == '\\' && *p->at == 'd')
        p->at++, buf_add(&known.exact, STR("0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n"));
    else
        add_character(&known.exact, c == '\\' ? escape(p) : strchr(".^$", c) ? -1 : c);
    return known;
}

/* The parts of a sequence: sets that follow each other, and empty ones for what is not known. */
struct parts {
    VEC(struct buf) all;
};

static void add_part(struct parts *parts, struct str set)
{
    struct buf *last = parts->all.n ? &parts->all.at[parts->all.n - 1] : NULL;
    if (last && set_size(set) == 1 && set_size(buf_str(last)) == 1) {
        extend(last, set);
        return;
    }
    *VEC_ADD(parts->all) = (struct buf){0};
    buf_add(&parts->all.at[parts->all.n - 1], set);
}

static struct known sequence(struct parser *p)
{
    struct known known = {0};
    struct parts parts = {0};
    add_part(&parts, STR("\n"));
    while (*p->at && *p->at != '|' && *p->at != ')') {
        struct known part = atom(p);
        enum repeat repeat = quantifier(p);
        if (repeat == ONCE || repeat == REPEATED)
            keep_better(&known.within, buf_str(&part.within));
        if (repeat == OPTIONAL && part.exact.n)
            buf_add_char(&part.exact, '\n');
        add_part(&parts, repeat == ANY ? STR("") : buf_str(&part.exact));
        if (repeat == REPEATED) { /* its last repeat is next to what follows */
            add_part(&parts, STR(""));
            add_part(&parts, buf_str(&part.exact));
        }
        known_release(&part);
    }
    /* Every stretch of neighbouring parts is a candidate. */
    for (size_t first = 0; first < parts.all.n; first++) {
        struct buf stretch = {0};
        size_t end = first;
        for (buf_add_char(&stretch, '\n'); end < parts.all.n && extend(&stretch, buf_str(&parts.all.at[end])); end++)
            keep_better(&known.within, buf_str(&stretch));
        if (first == 0 && end == parts.all.n)
            buf_add(&known.exact, buf_str(&stretch));
        buf_release(&stretch);
    }
    VEC_EACH (part, parts.all)
        buf_release(part);
    free(parts.all.at);
    return known;
}

static struct known alternatives(struct parser *p)
{
    struct known known = sequence(p);
    while (*p->at == '|') {
        p->at++;
        struct known branch = sequence(p);
        struct buf *ours[] = {&known.exact, &known.within}, *theirs[] = {&branch.exact, &branch.within};
        for (size_t i = 0; i < ARRAY_LEN(ours); i++) {
            if (ours[i]->n && theirs[i]->n)
                buf_add(ours[i], buf_str(theirs[i]));
            else
                ours[i]->n = 0;
        }
        known_release(&branch);
    }
    return known;
}

bool literals_of_pattern(const char *pattern, struct buf *out, bool *caseless)
{
    struct parser p = {.at = pattern};
    struct known known = alternatives(&p);
    buf_add(out, buf_str(&known.within));
    known_release(&known);
    *caseless = p.caseless;
    return out->n > 0 && !p.lost && !*p.at;
}

size_t alternative_length(const char *pattern)
{
    struct parser p = {.at = pattern};
    struct known known = sequence(&p);
    known_release(&known);
    return (size_t)(p.at - pattern);
}
