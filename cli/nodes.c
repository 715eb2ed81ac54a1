#include "query/render/nodes.h"
#include "cli/app.h"
#include "core/hostlist.h"
#include "query/render/hardware.h"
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

static int show_hardware(struct app *app)
{
    struct query q;
    struct hardware_list list = {0};
    int status = query_open(app, DB_READ, "1y", &q);
    if (!status)
        hardware_list_make(&q, &list);
    status = query_close(&q, status);
    if (!status && app->format == AS_TEXT)
        hardware_print(&app->out, &q, &list, row_limit(app, 15));
    else if (!status)
        hardware_data(&app->out, app->format, &q, &list, row_limit(app, 0));
    hardware_list_release(&list);
    query_release(&q);
    return status;
}

static int run(struct app *app)
{
    if (app->args.value[OPT_HARDWARE] && app->args.value[OPT_EXCLUDE_LIST])
        return usage_error("choose one of --hardware and --exclude-list");
    if (app->args.value[OPT_HARDWARE])
        return show_hardware(app);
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
    .options = TAKES_FILTERS | TAKES(EXCLUDE_LIST) | TAKES(HARDWARE) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq nodes [--hardware] [FILTERS]",
    .summary = "nodes, suspects first, and incidents",
    .help = "A suspect fails work that succeeds on other nodes, or logs faults that call for\n"
            "a drain. Its drain command is printed and never run. Filters choose the nodes to\n"
            "list. --hardware lists each device's faults, drains and downtime over a year;\n"
            "with --node it adds the log lines for the vendor, without users' data.\n"
            "\n"
            "  logq nodes --since 3d\n"
            "  sbatch --exclude=\"$(logq nodes --exclude-list)\" job.sh\n"
            "  logq nodes --hardware --node gpu004 > case.txt\n",
};
