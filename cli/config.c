#include "cli/config.h"

#include <errno.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/hostlist.h"
#include "core/yaml.h"

#define USUAL_FILE "/etc/logq/logq.yaml"

enum kind { TEXT, NAMES, PATHS, SWITCH, SPAN, ZONE, PATTERN, RACKS };

static const struct setting {
    const char *key;
    enum kind kind;
    size_t offset;
} settings[] = {
    {"index", TEXT, offsetof(struct config, index)},
    {"cluster", TEXT, offsetof(struct config, cluster)},
    {"timezone", ZONE, offsetof(struct config, timezone)},
    {"rules", TEXT, offsetof(struct config, rules)},
    {"sources", PATHS, 0},
    {"live", SWITCH, offsetof(struct config, live)},
    {"job_outputs", SWITCH, offsetof(struct config, job_outputs)},
    {"scheduler", TEXT, offsetof(struct config, scheduler)},
    {"greeting", TEXT, offsetof(struct config, greeting)},
    {"signature", TEXT, offsetof(struct config, signature)},
    {"public_file", TEXT, offsetof(struct config, public_file)},
    {"recipients", NAMES, offsetof(struct config, recipients)},
    {"sender", TEXT, offsetof(struct config, sender)},
    {"sendmail", TEXT, offsetof(struct config, sendmail)},
    {"retention", SPAN, offsetof(struct config, retention)},
    {"trusted_users", NAMES, offsetof(struct config, trusted_users)},
    {"sensitive_partitions", NAMES, offsetof(struct config, sensitive_partitions)},
    {"sensitive_accounts", NAMES, offsetof(struct config, sensitive_accounts)},
    {"racks", RACKS, 0},
    {"rack_pattern", PATTERN, offsetof(struct config, racks.pattern.source)},
    {"topology", TEXT, offsetof(struct config, racks.topology)},
};

const char *span_doubt(struct str span)
{
    int64_t count;
    if (!str_eat_number(&span, &count) || !(str_is(span, "M") || str_starts_nocase(span, "mo")))
        return NULL;
    return "could be months or minutes; write months as days, such as 180d, and minutes with a small m";
}

/* Gives what is wrong with the value, or NULL. */
static const char *apply(struct config *config, const struct setting *setting, struct str value)
{
    void *field = (char *)config + setting->offset;
    const char **text = field;
    if (!value.n)
        return "needs a value";
    if (setting->kind == PATHS) {
        *VEC_ADD(config->sources) = str_copy(&config->strings, value).p;
    } else if (setting->kind == SWITCH) {
        bool yes = str_is_nocase(value, "true") || str_is_nocase(value, "yes");
        *(enum choice *)field = yes ? CHOICE_YES : CHOICE_NO;
        return yes || str_is_nocase(value, "false") || str_is_nocase(value, "no") ? NULL : "must be true or false";
    } else if (setting->kind == SPAN) {
        if (span_doubt(value))
            return span_doubt(value);
        return span_parse(value, field) && *(int64_t *)field >= DAY ? NULL
                                                                    : "must be a day or more, such as 180d or 2y";
    } else if (setting->kind == NAMES) {
        struct buf list = {0};
        buf_add(&list, str_of(*text));
        while (value.n) { /* also "a, b" in one text */
            struct str name = str_trim(str_cut(&value, ','));
            buf_printf(&list, "%s%.*s", list.n ? "," : "", STR_ARG(name));
        }
        *text = str_copy(&config->strings, buf_str(&list)).p;
        buf_release(&list);
    } else {
        *text = str_copy(&config->strings, value).p;
        if (setting->kind == ZONE && !timezone_set(*text))
            return "is no time zone that this system knows, such as Europe/Zurich";
        if (setting->kind == PATTERN && regex_compile(&config->racks.pattern, &(struct error){""}) < 0)
            return "is no regular expression, such as '^(r[0-9]+)n'";
    }
    return NULL;
}

/* Each rack has a hostlist, or a list of them. */
static int read_racks(struct config *config, const char *path, yaml_document_t *document, yaml_node_t *racks,
                      struct error *err)
{
    static const char wrong[] = "%s:%d: 'racks' takes a line for each rack, such as 'a1: cn[001-032]'";
    yaml_node_t *name, *lists, *list;
    if (racks->type != YAML_MAPPING_NODE)
        return error_set(err, wrong, path, yaml_line(racks));
    for (size_t i = 0; yaml_pair(document, racks, i, &name, &lists); i++) {
        for (size_t j = 0; (list = yaml_item(document, lists, j)); j++) {
            if (!yaml_text(name).n || hostlist_count(yaml_text(list)) <= 0)
                return error_set(err, wrong, path, yaml_line(list));
            *VEC_ADD(config->rack_lists) = (struct rack_list){str_copy(&config->strings, yaml_text(name)),
                                                              str_copy(&config->strings, yaml_text(list))};
        }
    }
    config->racks.lists = config->rack_lists.at;
    config->racks.list_count = config->rack_lists.n;
    return 0;
}

static int read_pair(struct config *config, const char *path, yaml_document_t *document, yaml_node_t *key,
                     yaml_node_t *value, unsigned *given, struct error *err)
{
    struct suggestion suggestion = {.typed = yaml_text(key)};
    const struct setting *setting = settings;
    for (; setting < settings + ARRAY_LEN(settings) && !str_is(suggestion.typed, setting->key); setting++)
        suggestion_offer(&suggestion, str_of(setting->key));
    if (setting == settings + ARRAY_LEN(settings))
        return error_set(err, "%s:%d: unknown setting '%.*s'%s%.*s%s", path, yaml_line(key), STR_ARG(suggestion.typed),
                         suggestion.best.n ? "; did you mean '" : "", STR_ARG(suggestion.best),
                         suggestion.best.n ? "'?" : "");
    if (*given >> (setting - settings) & 1)
        return error_set(err, "%s:%d: '%s' is given twice", path, yaml_line(key), setting->key);
    *given |= 1u << (setting - settings);
    if (setting->kind == RACKS)
        return read_racks(config, path, document, value, err);
    yaml_node_t *item;
    for (size_t i = 0; (item = yaml_item(document, value, i)); i++) {
        const char *wrong = i && setting->kind != NAMES && setting->kind != PATHS
                                ? "takes one value"
                                : apply(config, setting, yaml_text(item));
        if (wrong)
            return error_set(err, "%s:%d: '%s' %s", path, yaml_line(item), setting->key, wrong);
    }
    return 0;
}

int config_load(struct config *config, const char *path, struct error *err)
{
    *config = (struct config){0};
    if (!path && access(USUAL_FILE, F_OK) != 0 && errno == ENOENT)
        return 0;
    path = path ? path : USUAL_FILE;
    yaml_document_t document;
    if (yaml_read_file(path, &document, err) < 0)
        return -1;
    yaml_node_t *root = yaml_document_get_root_node(&document), *key, *value;
    config->loaded = root != NULL;
    int result = root && root->type != YAML_MAPPING_NODE
                     ? error_set(err, "%s:%d: expected settings, such as 'cluster: alpine'", path, yaml_line(root))
                     : 0;
    unsigned given = 0;
    for (size_t i = 0; root && result == 0 && yaml_pair(&document, root, i, &key, &value); i++)
        result = read_pair(config, path, &document, key, value, &given, err);
    yaml_document_delete(&document);
    return result;
}

void config_release(struct config *config)
{
    free(config->sources.at);
    free(config->rack_lists.at);
    racks_release(&config->racks);
    arena_release(&config->strings);
}
