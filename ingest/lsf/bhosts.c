/* bhosts.c - the table of bhosts, also with -w, and the blocks of bhosts -l. */
#include "core/hostlist.h"
#include "ingest/words.h"

/* Without -w, a name is cut to this width with no sign of it, and would pass for another. */
enum { HOST_WIDTH = 18 };

/* A host of bhosts -l, which waits for the administrator's comment. */
struct block {
    struct buf host, reason;
    enum node_state state;
    bool is_wide; /* the table is that of -w */
};

static bool starts_block(struct str line, struct str *host)
{
    return str_is(str_word(&line), "HOST") && (*host = str_word(&line)).n && !str_word(&line).n;
}

static bool recognises(struct str line, struct str rest)
{
    struct str host;
    if (starts_block(line, &host))
        line = next_filled_line(rest);
    else if (!str_is_nocase(str_word(&line), "HOST_NAME"))
        return false;
    return str_is_nocase(str_word(&line), "STATUS") && str_has(line, "JL/U");
}

/* Most closed hosts are merely full. Only -w and -l say why, but one that has slots and no jobs is out of use.
 * A count is -1 if it is not known. */
static enum node_state state_of(struct str status, int64_t slots, int64_t jobs)
{
    if (str_is(status, "closed")) {
        if (slots >= 0 && jobs >= slots)
            return NODE_UP;
        return jobs == 0 ? NODE_DRAINED : NODE_UNKNOWN;
    }
    if (str_listed(STR("ok,closed_Full,closed_Excl,closed_Busy,closed_CU_excl"), status))
        return NODE_UP;
    if (str_listed(STR("unavail,unreach,closed_LIM"), status))
        return NODE_DOWN;
    return str_starts(status, "closed_") || str_is(status, "unlicensed") ? NODE_DRAINED : NODE_UNKNOWN;
}

static void emit(struct reader *r, struct str host, enum node_state state, struct str reason)
{
    if (hostlist_count(host) == 1)
        reader_node_seen(r, host, 0, state, reason);
}

static void end_block(struct reader *r, struct block *block)
{
    emit(r, buf_str(&block->host), block->state, buf_str(&block->reason));
    block->host.n = block->reason.n = 0;
    block->state = NODE_UNKNOWN;
}

static void read_line(struct reader *r, struct str line)
{
    struct block *block = r->state;
    struct str host, words[6], rest = line;
    for (size_t i = 0; i < ARRAY_LEN(words); i++)
        words[i] = str_word(&rest);
    if (starts_block(line, &host)) {
        end_block(r, block);
        buf_add(&block->host, host);
    } else if (str_is(words[0], "HOST_NAME")) {
        block->is_wide = str_has(line, "STATUS          JL/U");
    } else if (block->state && str_seek(&line, "ADMIN ACTION COMMENT: \"")) {
        line = str_trim(line);
        block->reason.n = 0;
        buf_add(&block->reason, str_head(line, line.n - str_ends(line, "\"")));
    } else if (str_number(words[4], -1) < 0 && str_number(words[5], -1) < 0) {
        return; /* every row has counts of jobs */
    } else if (block->host.n && !block->state) {
        block->state = state_of(words[0], -1, -1);
        buf_add(&block->reason, block->state ? words[0] : STR(""));
    } else if (block->is_wide || words[0].n != HOST_WIDTH || str_has(words[0], ".")) {
        emit(r, words[0], state_of(words[1], str_number(words[3], -1), str_number(words[4], -1)), words[1]);
    }
}

static void finish(struct reader *r)
{
    struct block *block = r->state;
    end_block(r, block);
    buf_release(&block->host);
    buf_release(&block->reason);
}

const struct format format_bhosts = {
    .name = "bhosts",
    .scheduler = SCHEDULER_LSF,
    .recognises = recognises,
    .state_size = sizeof(struct block),
    .line = read_line,
    .finish = finish,
};
