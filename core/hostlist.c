#include "core/hostlist.h"

#include "core/names.h"

struct expansion {
    bool (*visit)(void *context, struct str host);
    void *context;
    long count;
    char name[HOST_NAME_LIMIT];
};

struct str host_short(struct str name)
{
    for (size_t i = 1; i + 1 < name.n; i++)
        if (name.p[i] == '.')
            return is_alpha(name.p[i + 1]) ? str_head(name, i) : name;
    return name;
}

/* Of a name that has no domain. */
static bool is_plain_char(char c)
{
    static const bool plain[256] = {
        ['0' ... '9'] = true, ['A' ... 'Z'] = true, ['a' ... 'z'] = true, ['-'] = true, ['_'] = true};
    return plain[(unsigned char)c];
}

/* Writes `value`, padded to `width`, at name + length. Gives the new length, or 0 if it does not fit. */
static size_t put_number(char *name, size_t length, int64_t value, size_t width)
{
    size_t digits = 1;
    for (int64_t rest = value; rest >= 10; rest /= 10)
        digits++;
    size_t end = length + MAX(digits, width);
    if (end > HOST_NAME_LIMIT)
        return 0;
    for (size_t i = end; i > length; value /= 10)
        name[--i] = (char)('0' + value % 10);
    return end;
}

/* `length` bytes of the name are written already. Each bracket adds a digit, which bounds the recursion.
 * With no visitor, one name of the greatest length stands for `times` names, so counting costs only the list's bytes.
 */
static bool expand(struct expansion *e, struct str item, size_t length, int64_t times)
{
    for (; item.n && item.p[0] != '['; item = str_from(item, 1)) {
        if (length == HOST_NAME_LIMIT || !(is_plain_char(item.p[0]) || item.p[0] == '.'))
            return false;
        e->name[length++] = item.p[0];
    }
    if (!item.n)
        return (e->count += (long)times) <= HOSTLIST_LIMIT &&
               (!e->visit || e->visit(e->context, host_short((struct str){e->name, length})));

    if (!memchr(item.p, ']', item.n))
        return false;
    item = str_from(item, 1);
    struct str ranges = str_cut(&item, ']');
    int64_t values = 0;
    size_t longest = 0;
    do {
        size_t before = ranges.n;
        int64_t low, high;
        if (!str_eat_number(&ranges, &low))
            return false;
        size_t width = before - ranges.n;
        high = low;
        if (str_eat(&ranges, "-") && (!str_eat_number(&ranges, &high) || high < low))
            return false;
        for (int64_t value = e->visit ? low : high; value <= high; value++) {
            size_t longer = put_number(e->name, length, value, width);
            if (!longer || (e->visit && !expand(e, item, longer, 1)))
                return false;
            longest = MAX(longest, longer);
        }
        values += high - low + 1;
        if (values > HOSTLIST_LIMIT / times)
            return false;
    } while (str_eat(&ranges, ","));
    return ranges.n == 0 && (e->visit || expand(e, item, longest, times * values));
}

/* As most lists are. */
static inline bool is_one_name(struct str list)
{
    size_t plain = 0;
    while (plain < list.n && is_plain_char(list.p[plain]))
        plain++;
    return plain == list.n && plain && plain <= HOST_NAME_LIMIT;
}

static bool expand_list(struct expansion *e, struct str list)
{
    if (str_is(list, "(null)") || str_is(list, "None assigned") || str_is(list, "n/a"))
        return true;
    while (list.n) {
        size_t end = 0;
        for (bool inside = false; end < list.n && (inside || (list.p[end] != ',' && !is_blank(list.p[end]))); end++)
            inside = list.p[end] == '[' || (inside && list.p[end] != ']');
        if (end && !expand(e, str_head(list, end), 0, 1))
            return false;
        list = str_from(list, end + 1);
    }
    return true;
}

long hostlist_count(struct str list)
{
    if (is_one_name(list))
        return 1;
    struct expansion e = {0};
    return expand_list(&e, list) ? e.count : -1;
}

bool hostlist_each(struct str list, bool (*visit)(void *context, struct str host), void *context)
{
    if (is_one_name(list))
        return visit(context, list);
    struct expansion e = {.visit = visit, .context = context};
    return expand_list(&e, list);
}

bool host_add_to_names(void *names, struct str host)
{
    names_add(names, host);
    return true;
}

struct search {
    struct str host;
    bool found;
};

static bool keep_searching(void *context, struct str host)
{
    struct search *search = context;
    search->found = str_eq(host, search->host);
    return !search->found;
}

bool hostlist_has(struct str list, struct str host)
{
    if (list.n <= host.n && !str_eq(list, host)) /* no list is shorter than a name in it */
        return false;
    /* Most lists are one name, and most others differ from the host at once. */
    size_t first = 0;
    while (first < list.n && list.p[first] > ',') /* blanks come before the comma */
        first++;
    if (list.n && first == list.n) {
        size_t same = 0;
        while (same < list.n && same < host.n && list.p[same] == host.p[same] && is_plain_char(list.p[same]))
            same++;
        if (same == list.n || is_plain_char(list.p[same]))
            return same == list.n && same == host.n;
        /* One range, as in cn[004-007]. */
        struct str range = str_from(list, same), digits = str_from(host, same);
        int64_t low, high, value = str_number(digits, -1);
        if (str_eat(&range, "[") && str_eat_number(&range, &low) && str_eat(&range, "-") &&
            str_eat_number(&range, &high) && str_is(range, "]") && (value < low || value > high))
            return false;
    }
    struct search search = {host, false};
    hostlist_each(list, keep_searching, &search);
    return search.found;
}

/* A name as a prefix and the digits that end it. */
struct numbered {
    struct str prefix, digits;
    int64_t value;
};

static struct numbered split_name(struct str name)
{
    size_t end = name.n;
    while (end && is_digit(name.p[end - 1]) && name.n - end < 9)
        end--;
    return (struct numbered){str_head(name, end), str_from(name, end), str_number(str_from(name, end), -1)};
}

static int by_prefix_and_number(const void *left, const void *right)
{
    struct numbered a = split_name(*(const struct str *)left), b = split_name(*(const struct str *)right);
    int order = str_compare_natural(a.prefix, b.prefix);
    if (!order)
        order = COMPARE(a.digits.n, b.digits.n);
    return order ? order : COMPARE(a.value, b.value);
}

/* Appends the ranges of hosts[0..count), which share a prefix and all have digits. */
static void add_ranges(struct buf *out, const struct str *hosts, size_t count)
{
    for (size_t i = 0; i < count;) {
        struct numbered low = split_name(hosts[i]), high = low;
        if (i)
            buf_add_char(out, ',');
        for (i++; i < count; i++) {
            struct numbered next = split_name(hosts[i]);
            bool spelt_alike = next.digits.n == low.digits.n || next.digits.p[0] != '0';
            if (!str_eq(next.digits, high.digits) && (next.value != high.value + 1 || !spelt_alike))
                break;
            high = next;
        }
        buf_add(out, low.digits);
        if (high.value != low.value) {
            buf_add_char(out, '-');
            buf_add(out, high.digits);
        }
    }
}

void hostlist_fold(struct buf *out, struct str *hosts, size_t count)
{
    if (count > 1)
        qsort(hosts, count, sizeof *hosts, by_prefix_and_number);
    for (size_t i = 0, end; i < count; i = end) {
        struct numbered first = split_name(hosts[i]);
        for (end = i + 1; end < count; end++) {
            struct numbered next = split_name(hosts[end]);
            if (!str_eq(next.prefix, first.prefix) || !next.digits.n != !first.digits.n)
                break;
        }
        if (i)
            buf_add_char(out, ',');
        if (str_eq(hosts[i], hosts[end - 1])) {
            buf_add(out, hosts[i]);
            continue;
        }
        buf_add(out, first.prefix);
        buf_add_char(out, '[');
        add_ranges(out, hosts + i, end - i);
        buf_add_char(out, ']');
    }
}
