#include "query/render/hardware.h"

#include "query/render/phrases.h"

static const char *device_words(const struct device_row *row)
{
    return row->device.n ? row->device.p : "(not named)";
}

static void print_table(struct out *out, struct query *q, const struct hardware_list *list, size_t shown)
{
    struct grid grid;
    grid_start(&grid, "lllrrrrrrL", "NODE\tCLUSTER\tDEVICE\tFAULTS\tWARNED\tJOBS\tDRAINS\tHOURS\tREPEATS\tLATEST");
    for (const struct device_row *row = list->rows.at; row < list->rows.at + shown; row++) {
        grid_cell(&grid, PLAIN, "%s", row->node.p);
        grid_cell(&grid, PLAIN, "%s", q->clusters.n > 1 ? row->cluster.p : "");
        grid_cell(&grid, PLAIN, "%s", device_words(row));
        count_cell(&grid, row->faults, true);
        count_cell(&grid, row->warnings, true);
        count_cell(&grid, row->jobs, true);
        count_cell(&grid, row->drains, true);
        grid_cell(&grid, PLAIN, "%s", row->drains ? hours_words(row->downtime_hours).text : "-");
        grid_cell(&grid, row->repeats ? RED : PLAIN, "%s", row->repeats ? count_words(row->repeats).text : "-");
        grid_cell(&grid, PLAIN, "%s", row->signature.n ? row->signature.p : "a drain");
    }
    grid_print(&grid, out, 0);
    print_rest(out, list->rows.n - shown, "device");
    out_styled(out, DIM, "HOURS is time out of service. REPEATS counts repairs that did not hold.\n");
}

/* Whole lines, never cut or wrapped: a vendor searches them. */
static void print_dossier(struct out *out, const struct device_row *row)
{
    out_printf(out, "\n");
    out_styled(out, BOLD, "%s, device %s\n", row->node.p, device_words(row));
    VEC_EACH (entry, row->dossier) {
        out_printf(out, "%s  ", time_words(entry->time, TIME_RFC3339).text);
        if (entry->kind == ENTRY_BACK)
            out_printf(out, "-- returned to service");
        else if (entry->kind == ENTRY_OUT)
            out_printf(out, "-- taken out of service%s%s", entry->text.n ? ": " : "", entry->text.p);
        else
            out_printf(out, "%s", entry->text.p);
        if (entry->repeats > 1)
            out_printf(out, " (%s times)", count_words(entry->repeats).text);
        out_printf(out, "\n");
    }
}

void hardware_print(struct out *out, struct query *q, const struct hardware_list *list, size_t limit)
{
    size_t shown = MIN(limit, list->rows.n), faults = 0;
    if (!list->rows.n) {
        out_wrap(out, PLAIN, "", 0,
                 "No hardware fault was logged in %s. Such faults are in the nodes' system logs; `logq doctor` tells "
                 "whether those are read.",
                 window_words(q).p);
        print_freshness(out, q, true);
        return;
    }
    VEC_EACH (row, list->rows)
        faults += row->faults;
    out_wrap(out, PLAIN, "", 0, "%s of %s in %s.", amount_words(q, faults, "fault").p,
             amount_words(q, list->rows.n, "device").p, window_words(q).p);
    out_printf(out, "\n");
    print_table(out, q, list, shown);
    for (size_t i = 0; q->filter.nodes.n && i < shown; i++)
        print_dossier(out, &list->rows.at[i]);
    if (!q->filter.nodes.n)
        out_printf(out, "\nNext: logq nodes --hardware --node %s --since %s", list->rows.at[0].node.p,
                   time_words(query_first(q), TIME_DATE).text);
    out_printf(out, "\n");
    print_freshness(out, q, false);
}

static void entry_fields(struct data *d, const void *row, size_t i)
{
    static const char *const kinds[] = {[ENTRY_LINE] = "line", [ENTRY_OUT] = "out", [ENTRY_BACK] = "returned"};
    const struct dossier_entry *entry = &((const struct device_row *)row)->dossier.at[i];
    data_time(d, "time", entry->time);
    data_text(d, "kind", kinds[entry->kind]);
    data_str(d, "text", entry->text);
}

struct table {
    const struct hardware_list *list;
    bool with_dossiers;
};

static void device_fields(struct data *d, const void *context, size_t i)
{
    const struct table *table = context;
    const struct device_row *row = i == ROW_FOR_HEADING ? &(struct device_row){0} : &table->list->rows.at[i];
    data_str(d, "node", row->node);
    data_str(d, "cluster", row->cluster);
    data_str(d, "device", row->device);
    data_str(d, "signature", row->signature);
    data_int(d, "faults", (int64_t)row->faults);
    data_int(d, "warnings", (int64_t)row->warnings);
    data_int(d, "jobs", (int64_t)row->jobs);
    data_int(d, "drains", (int64_t)row->drains);
    data_number(d, "downtime_hours", row->downtime_hours);
    data_int(d, "repeats", (int64_t)row->repeats);
    data_time(d, "first", row->first);
    data_time(d, "last", row->last);
    if (!table->with_dossiers)
        return;
    data_open(d, "dossier", '[');
    for (size_t entry = 0; entry < row->dossier.n; entry++) {
        data_open(d, NULL, '{');
        entry_fields(d, row, entry);
        data_close(d, '}');
    }
    data_close(d, ']');
}

void hardware_data(struct out *out, enum data_format format, const struct query *q, const struct hardware_list *list,
                   size_t limit)
{
    struct table table = {.list = list, .with_dossiers = q->filter.nodes.n && format != AS_CSV};
    data_list(out, format, "devices", MIN(limit, list->rows.n), device_fields, &table);
}
