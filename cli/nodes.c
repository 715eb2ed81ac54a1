#include "query/render/nodes.h"
#include "cli/app.h"
#include "core/hostlist.h"
#include "query/render/views.h"

static void print_exclude_list(struct out *out, const struct node_list *list)
{
    VEC(struct str) names = {0};
    struct buf folded = {0};
    VEC_EACH (row, list->rows)
        if (row->suspect)
            *VEC_ADD(names) = row->name;
    hostlist_fold(&folded, names.at, names.n);
    out_printf(out, "%s\n", buf_text(&folded));
    buf_release(&folded);
    free(names.at);
}

static void print_data(struct app *app, struct query *q, const struct node_list *list)
{
    size_t count = MIN(row_limit(app, 0), list->rows.n);
    if (app->format != AS_JSON) {
        data_list(&app->out, app->format, "nodes", count, node_fields, list);
        return;
    }
    struct data d = {.out = &app->out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_rows(&d, "nodes", count, node_fields, list);
    incidents_data(&d, q, &list->incidents);
    data_close(&d, '}');
}

static int run(struct app *app)
{
    if (app->args.value[OPT_EXCLUDE_LIST] && app->format != AS_TEXT)
        return usage_error("--exclude-list prints a hostlist, and no other format");
    struct query q;
    struct node_list list = {0};
    int status = query_open(app, DB_READ, "7d", &q);
    if (!status)
        node_list_make(&q, &list);
    status = query_close(&q, status);
    if (!status && app->args.value[OPT_EXCLUDE_LIST])
        print_exclude_list(&app->out, &list);
    else if (!status && app->format == AS_TEXT)
        node_list_print(&app->out, &q, &list, row_limit(app, 15));
    else if (!status)
        print_data(app, &q, &list);
    node_list_release(&list);
    query_release(&q);
    return status;
}

const struct command command_nodes = {
    .name = "nodes",
    .run = run,
    .options = TAKES_FILTERS | TAKES(EXCLUDE_LIST) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq nodes [FILTERS]",
    .summary = "nodes, suspects first, and incidents",
    .help = "Compares each node with the same users' work elsewhere. FAILED counts the jobs\n"
            "that failed for no fault of their own. A suspect's drain command is printed and\n"
            "never run. Filters choose the nodes to list.\n"
            "\n"
            "  logq nodes --since 3d\n"
            "  sbatch --exclude=\"$(logq nodes --exclude-list)\" job.sh\n",
};
