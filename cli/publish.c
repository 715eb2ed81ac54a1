#include "cli/publish.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static int draft_error(const struct draft *draft, struct error *err)
{
    return error_set(err, "%s: %s", draft->path, strerror(errno));
}

static const mode_t modes[] = {[FOR_OWNER] = 0600, [FOR_GROUP] = 0640, [FOR_ALL] = 0644};

int draft_open(struct draft *draft, const char *path, enum audience audience, struct error *err)
{
    *draft = (struct draft){.path = path};
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    bool inherits = exists && audience == FOR_GROUP;
    if (exists && !S_ISREG(old.st_mode))
        return error_set(err, "%s: not a plain file, so it is not replaced; - is standard output", path);
    buf_printf(&draft->name, "%s.XXXXXX", path);
    int fd = mkostemp(draft->name.p, O_CLOEXEC);
    if (fd < 0)
        return draft_error(draft, err);
    mode_t mode = inherits ? old.st_mode & 0666 : modes[audience];
    if (inherits && fchown(fd, (uid_t)-1, old.st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG; /* those rights were another group's */
    draft->file = fchmod(fd, mode) == 0 ? fdopen(fd, "w") : NULL;
    if (draft->file)
        return 0;
    draft_error(draft, err);
    close(fd);
    unlink(draft->name.p);
    return -1;
}

int draft_save(struct draft *draft, int result, struct error *err)
{
    if (result == 0 && (fflush(draft->file) != 0 || ferror(draft->file) || fsync(fileno(draft->file)) != 0))
        result = draft_error(draft, err);
    fclose(draft->file);
    if (result < 0)
        unlink(draft->name.p);
    return result;
}

int draft_publish(struct draft *draft, int result, struct error *err)
{
    result = draft_save(draft, result, err);
    if (result == 0 && rename(draft->name.p, draft->path) != 0) {
        result = draft_error(draft, err);
        unlink(draft->name.p);
    }
    return result;
}

int replace_file(const char *path, struct str content, enum audience audience, struct error *err)
{
    struct draft draft;
    int result = draft_open(&draft, path, audience, err);
    if (result == 0) {
        fwrite(content.p, 1, content.n, draft.file);
        result = draft_publish(&draft, 0, err);
    }
    buf_release(&draft.name);
    return result;
}

int publish(struct app *app, const char *path, struct str content, enum audience audience)
{
    struct error err;
    if (strcmp(path, "-") != 0)
        return replace_file(path, content, audience, &err) < 0 ? fail("%s", err.text) : EXIT_DONE;
    buf_add(&app->out.buf, content);
    return EXIT_DONE;
}
