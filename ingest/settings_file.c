#include "ingest/settings_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

bool settings_file_read(struct buf *text, const char *folder, const char *name)
{
    enum { SIZE_LIMIT = 1 << 20 };
    struct buf path = {0};
    buf_printf(&path, "%s/%s", folder, name);
    int fd = open(buf_text(&path), O_RDONLY | O_CLOEXEC);
    buf_release(&path);
    if (fd < 0)
        return false;
    bool whole = buf_read(text, fd, SIZE_LIMIT) >= 0;
    close(fd);
    return whole;
}

struct str settings_file_value(struct str text, const char *key)
{
    struct str value = {0};
    while (text.n) {
        struct str line = str_trim(str_line(&text));
        if (!str_eat(&line, key) || !line.n || (!is_blank(line.p[0]) && line.p[0] != '='))
            continue;
        line = str_trim(line);
        str_eat(&line, "=");
        line = str_trim(line);
        value = str_eat(&line, "\"") ? str_cut(&line, '"') : str_word(&line);
    }
    return value;
}
