#include "ingest/output/file_name.h"

#include <limits.h>
#include <pthread.h>
#include <unistd.h>

/* Each word for standard output, and then its word for standard error. */
static const char *const stream_words[] = {"out", "err", "stdout", "stderr", "output", "error", "o", "e", "log", "err"};

/* The place of `word` in that list, or -1. */
static int stream_of(struct str word)
{
    for (int i = 0; word.n && i < (int)ARRAY_LEN(stream_words); i++)
        if (to_lower(word.p[0]) == stream_words[i][0] && str_is_nocase(word, stream_words[i]))
            return i;
    return -1;
}

/* Takes a run of letters off the front of `rest`, or else one byte. */
static struct str eat_part(struct str *rest)
{
    size_t length = 1;
    while (length < rest->n && is_alpha(rest->p[0]) && is_alpha(rest->p[length]))
        length++;
    struct str part = str_head(*rest, length);
    *rest = str_from(*rest, length);
    return part;
}

enum name_kind name_kind_of(struct str path)
{
    static const char data[] = "bash,c,cc,cfg,cpp,csv,cu,dat,diff,eml,f,f90,F90,h,hpp,html,ini,ipynb,java,jl,js,json,m,"
                               "patch,pbs,pl,py,R,Rmd,rst,sbatch,sh,slurm,tex,toml,tsv,xml,yaml,yml";
    struct str name = str_basename(path);
    const char *dot = name.n ? memrchr(name.p, '.', name.n) : NULL;
    struct str ending = dot ? str_from(name, (size_t)(dot - name.p) + 1) : STR("");
    if (stream_of(ending) >= 0 || str_is(ending, "Rout"))
        return NAME_OF_OUTPUT;
    if (ending.n && str_listed(STR(data), ending))
        return NAME_OF_DATA;
    bool plain = !ending.n || is_digit(ending.p[0]) || str_is(ending, "txt");
    while (plain && name.n) {
        struct str part = eat_part(&name);
        if (part.n > 1 && stream_of(part) >= 0)
            return NAME_OF_OUTPUT;
    }
    return NAME_OF_TEXT;
}

static char working_folder[PATH_MAX];

static void learn_working_folder(void)
{
    if (!getcwd(working_folder, sizeof working_folder))
        working_folder[0] = '\0';
}

/* The hash of each folder on the way, so that .. can take one back. */
struct folders {
    uint64_t hashes[64];
    size_t depth;
};

static void enter_folders(struct folders *folders, struct str path)
{
    while (path.n) {
        struct str name = str_cut(&path, '/');
        size_t at = folders->depth;
        if (str_is(name, "..")) {
            folders->depth -= at > 0;
        } else if (name.n && !str_is(name, ".")) {
            folders->depth += at + 1 < ARRAY_LEN(folders->hashes);
            /* logs/out/run.txt and logs/err/run.txt are a pair too. */
            folders->hashes[folders->depth] = str_hash(stream_of(name) < 0 ? name : STR("/"), folders->hashes[at]);
        }
    }
}

int64_t family_of(struct str path)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    struct folders folders;
    folders.depth = 0;
    folders.hashes[0] = 0;
    if (!str_starts(path, "/")) {
        pthread_once(&once, learn_working_folder);
        enter_folders(&folders, str_of(working_folder));
    }
    struct str name = str_basename(path);
    enter_folders(&folders, str_head(path, path.n - name.n));
    uint64_t hash = folders.hashes[folders.depth];
    const char *start = name.p;
    while (name.n) {
        struct str part = eat_part(&name);
        if (stream_of(part) >= 0) {
            hash = str_hash((struct str){start, (size_t)(part.p - start)}, hash);
            start = part.p + part.n;
        }
    }
    hash = str_hash((struct str){start, (size_t)(path.p + path.n - start)}, hash);
    return (int64_t)(hash >> 32 | 1);
}

bool other_stream_name(struct buf *out, struct str path)
{
    bool any = false;
    for (struct str name = str_basename(path); name.n;) {
        struct str part = eat_part(&name);
        int stream = part.n > 1 || !name.n ? stream_of(part) : -1;
        buf_add(out, stream < 0 ? part : str_of(stream_words[stream ^ 1]));
        any |= stream >= 0;
    }
    return any;
}

struct job_id stand_in_id(int64_t family)
{
    return (struct job_id){.number = JOB_NUMBER_OF_FILES + family};
}
