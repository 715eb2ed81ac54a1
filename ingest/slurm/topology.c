#include "ingest/slurm/topology.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "core/hostlist.h"

enum { LARGEST_FILE = 16 << 20, DEEPEST_INCLUDE = 8 };

struct reading {
    void (*visit)(void *context, struct str name, struct str nodes);
    void *context;
    struct error *err;
    int depth;
};

static int read_file(struct reading *r, const char *path);

/* Appends `name`, behind the folder of the file `neighbour` unless it is absolute. */
static void add_beside(struct buf *path, struct str neighbour, struct str name)
{
    if (!str_starts(name, "/"))
        buf_add(path, str_head(neighbour, neighbour.n - str_basename(neighbour).n));
    buf_add(path, name);
}

/* The value of Key=value, in any letter case, with or without blanks and quotes around the value. */
static struct str value_of(struct str line, const char *key)
{
    for (line = str_trim(line); line.n;) {
        struct str name = str_trim(str_cut(&line, '='));
        line = str_trim(line);
        struct str value = str_eat(&line, "\"") ? str_cut(&line, '"') : str_word(&line);
        if (str_is_nocase(name, key))
            return value;
    }
    return STR("");
}

static int read_line(struct reading *r, const char *path, int number, struct str line)
{
    struct str rest = line;
    if (str_is_nocase(str_word(&rest), "Include")) {
        if (r->depth == DEEPEST_INCLUDE)
            return error_set(r->err, "%s:%d: the files include each other", path, number);
        struct buf other = {0};
        add_beside(&other, str_of(path), str_trim(rest));
        r->depth++;
        int result = read_file(r, buf_text(&other));
        r->depth--;
        buf_release(&other);
        return result;
    }
    struct str name = value_of(line, "SwitchName"), nodes = value_of(line, "Nodes");
    if (!name.n)
        name = value_of(line, "BlockName");
    if (!nodes.n)
        return 0;
    if (!name.n || hostlist_count(nodes) <= 0)
        return error_set(r->err, "%s:%d: expected a line such as SwitchName=s1 Nodes=cn[001-032]", path, number);
    r->visit(r->context, name, nodes);
    return 0;
}

static int read_file(struct reading *r, const char *path)
{
    struct buf text = {0}, joined = {0};
    int fd = open(path, O_RDONLY | O_CLOEXEC), result = 0, number = 0;
    if (fd < 0 || buf_read(&text, fd, LARGEST_FILE) < 0)
        result = error_set(r->err, "%s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    struct str rest = buf_str(&text);
    str_eat(&rest, "\xef\xbb\xbf");
    while (rest.n && result == 0) {
        struct str line = str_line(&rest);
        line = str_cut(&line, '#');
        while (line.n && is_blank(line.p[line.n - 1]))
            line.n--;
        number++;
        bool goes_on = str_ends(line, "\\");
        buf_add(&joined, str_head(line, line.n - goes_on));
        if (goes_on && rest.n)
            continue;
        result = read_line(r, path, number, buf_str(&joined));
        joined.n = 0;
    }
    buf_release(&joined);
    buf_release(&text);
    return result;
}

int topology_read(const char *path, void (*visit)(void *context, struct str name, struct str nodes), void *context,
                  struct error *err)
{
    struct reading r = {.visit = visit, .context = context, .err = err};
    if (path)
        return read_file(&r, path);
    struct str settings = str_of(getenv("SLURM_CONF"));
    struct buf usual = {0};
    add_beside(&usual, settings.n ? settings : STR("/etc/slurm/slurm.conf"), STR("topology.conf"));
    int result = access(buf_text(&usual), F_OK) == 0 ? read_file(&r, buf_text(&usual)) : 0;
    buf_release(&usual);
    return result;
}
