/* report_text.c - the report for a terminal, and for the text part of a mail. */
#include <ctype.h>

#include "query/render/report.h"

enum { INDENT = 2 };

static void print_heading(struct out *out, const char *section)
{
    struct buf capitals = {0};
    for (; *section; section++)
        buf_add_char(&capitals, (char)toupper((unsigned char)*section));
    out_printf(out, "\n");
    out_styled(out, BOLD, "%s", buf_text(&capitals));
    out_printf(out, "\n");
    buf_release(&capitals);
}

static void print_item(struct out *out, const struct item *item)
{
    if (item->title.n)
        out_wrap(out, item->tone, item->tone == RED ? "!" : "*", INDENT, "%s%s%.*s%s", item->title.p,
                 item->tag.n ? " [" : "", STR_ARG(item->tag), item->tag.n ? "]" : "");
    out_wrap(out, PLAIN, "", INDENT, "%s", item->detail.p);
    for (size_t i = 0; i < ITEM_PROBLEMS && item->problems[i].n; i++)
        out_wrap(out, PLAIN, "  -", 2 * INDENT, "%s", item->problems[i].p);
    /* Commands are never wrapped, so that they can be pasted. */
    if (item->action.n)
        out_printf(out, "%*s%s\n", INDENT, "", item->action.p);
    if (item->command.n)
        out_styled(out, DIM, "%*s%s\n", INDENT, "", item->command.p);
}

void digest_print(struct out *out, const struct digest *digest)
{
    out_wrap(out, BOLD, "", 0, "%s: %s", digest->name.p, digest->news.p);
    out_styled(out, DIM, "%s\n", digest->window.p);
    if (digest->summary.n)
        out_wrap(out, PLAIN, "", 0, "%s", digest->summary.p);
    VEC_EACH (item, digest->items) {
        if (item == digest->items.at || item->section != item[-1].section)
            print_heading(out, item->section);
        print_item(out, item);
    }
    if (digest->footer.n)
        out_styled(out, DIM, "\n%s\n", digest->footer.p);
}
