/* ticket_groups.c - many tickets, by cause. */
#include "query/render/phrases.h"
#include "query/render/ticket_words.h"
#include "query/render/triage.h"

struct group {
    enum cause cause;
    size_t tickets;
};

static int by_size(const void *left, const void *right)
{
    const struct group *a = left, *b = right;
    return a->tickets != b->tickets ? COMPARE(b->tickets, a->tickets) : COMPARE(a->cause, b->cause);
}

/* Gives how many causes have a ticket. */
static size_t group_by_cause(const struct ticket *tickets, size_t count, struct group groups[CAUSE_COUNT])
{
    size_t used = 0;
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        groups[cause] = (struct group){(enum cause)cause, 0};
    for (size_t i = 0; i < count; i++)
        used += !groups[ticket_cause(&tickets[i])].tickets++;
    qsort(groups, CAUSE_COUNT, sizeof *groups, by_size);
    return used;
}

void ticket_groups_print(struct out *out, struct query *q, const struct ticket *tickets, size_t count)
{
    struct group groups[CAUSE_COUNT];
    size_t causes = group_by_cause(tickets, count, groups);
    for (const struct group *group = groups; group < groups + causes; group++) {
        struct grid grid;
        out_styled(out, BOLD, "%s", cause_names[group->cause]);
        out_printf(out, ": %zu ticket%s\n", group->tickets, plural(group->tickets));
        grid_start(&grid, "lLL", NULL);
        for (const struct ticket *ticket = tickets; ticket < tickets + count; ticket++) {
            if (ticket_cause(ticket) != group->cause)
                continue;
            grid_cell(&grid, PLAIN, "%.*s", STR_ARG(ticket->path));
            grid_cell(&grid, PLAIN, "%s%s", ticket_doubt(ticket) ? "(unsure) " : "", ticket_title(ticket));
            grid_cell(&grid, DIM, "%s", ticket_nodes(q, ticket, node_is_named).p);
        }
        grid_print(&grid, out, 2);
        out_printf(out, "\n");
    }
    out_printf(out, "Next: logq triage FILE\n");
}

void ticket_groups_data(struct data *d, const struct ticket *tickets, size_t count)
{
    struct group groups[CAUSE_COUNT];
    size_t causes = group_by_cause(tickets, count, groups);
    data_open(d, "groups", '[');
    for (const struct group *group = groups; group < groups + causes; group++) {
        data_open(d, NULL, '{');
        data_text(d, "cause", cause_names[group->cause]);
        data_open(d, "files", '[');
        for (const struct ticket *ticket = tickets; ticket < tickets + count; ticket++)
            if (ticket_cause(ticket) == group->cause)
                data_str(d, NULL, ticket->path);
        data_close(d, ']');
        data_close(d, '}');
    }
    data_close(d, ']');
}
