#include "query/devices.h"

#include "patterns/regex.h"

/* A GPU is written with and without its function, so all of a card's functions are one device. */
static struct regex pci = {.source =
                               "\\b((?:[0-9a-fA-F]{4,8}:)[0-9a-fA-F]{2}:[0-9a-fA-F]{2})(?:\\.[0-7])?(?![0-9a-fA-F])"};
static struct regex named = {
    .source = "\\b(CPU_SrcID#\\d+\\w*(?:#\\d+\\w*)*|mc#\\d+csrow#\\d+channel#\\d+|"
              "(?:(?:P|CPU|PROC)[ _]?\\d[ _-])?DIMM[ _#-]?[A-Z]{0,2}\\d+|"
              "(?:mlx[45]|hfi1|qib|bnxt_re|irdma)_?\\d+|cxi\\d+|ib\\d+|nvme\\d+|ata\\d+|sd[a-z]{1,2}(?=\\d*\\b)|"
              "PSU? ?\\d)"};
static struct regex bank = {.source = "\\b(CPU \\d+)\\b.*\\b(Bank \\d+)"};
static struct regex part = {
    .source = "(?i)(?<![a-z])((?:gpu|dimm|fan|psu|hca|nvme|ssd|disk|mainboard|motherboard|backplane|cable)"
              "(?![a-z])(?: ?\\d\\b)?)"};

/* Group 1 or 2 stays, and the rest of a match is left out. */
static struct regex personal = {
    .source =
        "(?i)(\\b(?:pid|tid|uid|gid|user|comm|task|process|job_?id|job)(?:[=:] ?| "
        "(?=[\\d\"'])))(?:\"[^\"]*\"|'[^']*'|[^\\s,;)]+)"
        "(?: \\([^)]*\\))?|"
        "(\\bname=|\\bKilling |\\bSIGBUS to |\\bprocess (?=\\S+ pid)|\\bthread (?=\\S+ pid))[^,]*?(?=,| due| pid|$)|"
        "(?<![\\w/])/(?!dev/|sys/|proc/)[\\w.-]+/[^\\s,;'\"]*|\\b[\\w.-]+@[\\w.-]+"};

void device_of_line(struct buf *out, struct str line)
{
    struct found found;
    if (regex_find(&pci, line, 0, &found)) {
        for (size_t i = 0; i < found.group[1].n; i++)
            buf_add_char(out, to_lower(found.group[1].p[i]));
    } else if (regex_find(&named, line, 0, &found)) {
        buf_add(out, found.group[1]);
    } else if (regex_find(&bank, line, 0, &found)) {
        buf_printf(out, "%.*s %.*s", STR_ARG(found.group[1]), STR_ARG(found.group[2]));
    }
}

void device_of_reason(struct buf *out, struct str reason)
{
    size_t before = out->n;
    struct found found;
    device_of_line(out, reason);
    if (out->n == before && regex_find(&part, reason, 0, &found))
        buf_add(out, found.group[1]);
}

void add_impersonal(struct buf *out, struct str line)
{
    const char *done = line.p;
    struct found found;
    for (size_t at = 0; regex_next(&personal, line, &at, &found); done = line.p + at) {
        buf_add(out, (struct str){done, (size_t)(found.group[0].p - done)});
        buf_add(out, found.group[1].n ? found.group[1] : found.group[2]);
        buf_add_char(out, '*');
    }
    buf_add(out, str_from(line, (size_t)(done - line.p)));
}
