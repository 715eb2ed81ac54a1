#include "query/racks.h"

#include "core/hostlist.h"
#include "core/scheduler.h"

struct placing {
    struct racks *racks;
    struct str rack;
};

static bool place_node(void *context, struct str node)
{
    struct placing *p = context;
    struct racks *racks = p->racks;
    if (names_add(&racks->nodes, node) == racks->places.n)
        *VEC_ADD(racks->places) = names_add(&racks->names, p->rack);
    return true;
}

static struct str rack_by_pattern(struct racks *racks, struct str node)
{
    struct found found;
    if (!racks->pattern.source || !regex_find(&racks->pattern, node, 0, &found))
        return STR("");
    return found.group[1].n ? found.group[1] : found.group[0];
}

static bool place_unless_named(void *context, struct str node)
{
    struct placing *p = context;
    return rack_by_pattern(p->racks, node).n || place_node(p, node);
}

static void place_switch(void *racks, struct str name, struct str nodes)
{
    hostlist_each(nodes, place_unless_named, &(struct placing){racks, name});
}

int racks_load(struct racks *racks, struct error *err)
{
    if (!racks->loaded) {
        racks->loaded = true;
        for (size_t i = 0; i < racks->list_count; i++)
            hostlist_each(racks->lists[i].nodes, place_node, &(struct placing){racks, racks->lists[i].rack});
        for (enum scheduler i = 0; i < SCHEDULER_COUNT; i++)
            if (all_schedulers[i]->read_topology)
                all_schedulers[i]->read_topology(racks->topology, place_switch, racks, &racks->mistake);
    }
    if (racks->mistake.text[0])
        return error_set(err, "%s", racks->mistake.text);
    return racks->nodes.all.n || racks->pattern.source;
}

struct str rack_of(struct racks *racks, struct str node)
{
    if (!racks)
        return STR("");
    if (!racks->loaded)
        racks_load(racks, &(struct error){""});
    size_t number = names_find(&racks->nodes, node);
    if (number == NAMES_NONE) {
        number = racks->places.n;
        place_node(&(struct placing){racks, rack_by_pattern(racks, node)}, node);
    }
    return racks->names.all.at[racks->places.at[number]];
}

static bool is_in_same_rack(void *context, struct str node)
{
    struct placing *p = context;
    struct str rack = rack_of(p->racks, node);
    if (!p->rack.n)
        p->rack = rack;
    return rack.n && str_eq(rack, p->rack);
}

struct str rack_of_all(struct racks *racks, struct str hostlist)
{
    struct placing p = {racks, STR("")};
    return hostlist_each(hostlist, is_in_same_rack, &p) ? p.rack : STR("");
}

void racks_release(struct racks *racks)
{
    regex_release(&racks->pattern);
    names_release(&racks->nodes);
    names_release(&racks->names);
    free(racks->places.at);
}
