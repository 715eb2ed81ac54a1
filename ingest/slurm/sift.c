#include "ingest/slurm/sift.h"

/* A reply without a mark has no job, and so no text of a user's. */
static bool copy_if_unmarked(struct str reply, const char *mark, FILE *out)
{
    bool unmarked = !str_has(reply, mark);
    if (unmarked)
        fwrite(reply.p, 1, reply.n, out);
    return unmarked;
}

/* An escape sequence, or a quote that opens a cell, would hide what follows it from the reader. */
static void copy_line(struct str line, const char *mark, FILE *out)
{
    for (char last = 0; line.n;) {
        if (line.p[0] == mark[0] && str_eat(&line, mark))
            continue;
        char c = line.p[0];
        if (c == '"' && last == '|')
            putc_unlocked('\'', out);
        else
            putc_unlocked((unsigned char)c < ' ' ? '?' : c, out);
        last = c;
        line = str_from(line, 1);
    }
}

size_t sift_rows(struct str reply, const char *mark, FILE *out)
{
    if (copy_if_unmarked(reply, mark, out))
        return 0;
    copy_line(str_line(&reply), mark, out);
    while (reply.n) {
        struct str line = str_line(&reply);
        putc_unlocked(str_has(line, mark) ? '\n' : '?', out);
        copy_line(line, mark, out);
    }
    putc_unlocked('\n', out);
    return 0;
}

/* Takes lines off the front of `reply`, up to the next that a reader would take for the start of a job. */
static struct str next_record(struct str *reply)
{
    struct str all = *reply;
    str_line(reply);
    for (struct str rest = *reply; rest.n && !str_starts(str_trim(str_line(&rest)), "JobId=");)
        *reply = rest;
    return str_head(all, all.n - reply->n);
}

static bool is_marked(struct str record, const char *mark)
{
    for (int64_t time; str_seek(&record, " SubmitTime=");)
        if (str_eat_number(&record, &time) && str_starts(record, mark))
            return true;
    return false;
}

/* Whether the record tells in one way only whose job it is, how it ended, and where and when it ran. */
static bool is_unambiguous(struct str record)
{
    static const char *const keys[] = {"UserId=",   "JobState=",   "ExitCode=",  "Restarts=", "Partition=",
                                       "NodeList=", "SubmitTime=", "StartTime=", "EndTime="};
    bool seen[ARRAY_LEN(keys)] = {0};
    str_line(&record); /* the reader knows that the rest of this line is the name */
    for (struct str word; (word = str_word(&record)).n;) {
        if (str_starts(word, "NodeName="))
            return false;
        for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
            if (word.p[0] != keys[i][0] || !str_starts(word, keys[i]))
                continue;
            if (seen[i])
                return false;
            seen[i] = true;
        }
    }
    return true;
}

/* A record without a mark is either the end of a comment or a real job's start, cut off by a name that goes on as
 * another job. Nothing tells which, so the id of the next marked record is in doubt. */
size_t sift_jobs(struct str reply, const char *mark, FILE *out)
{
    if (copy_if_unmarked(reply, mark, out))
        return 0;
    size_t left_out = 0;
    for (bool in_doubt = false; reply.n;) {
        struct str record = next_record(&reply);
        bool marked = is_marked(record, mark), believed = marked && !in_doubt && is_unambiguous(record);
        left_out += marked && !believed;
        in_doubt = !marked;
        while (believed && record.n) {
            copy_line(str_line(&record), mark, out);
            putc_unlocked('\n', out);
        }
    }
    return left_out;
}
