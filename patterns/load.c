/* load.c - rule files into rules. */
#include <dirent.h>
#include <errno.h>

#include "core/buf.h"
#include "core/yaml.h"
#include "patterns/literals.h"
#include "patterns/regex.h"
#include "patterns/rules.h"
#include "patterns/template.h"
#include "patterns/terms.h"

struct loader {
    struct ruleset *set;
    struct complaints *complaints;
    bool site;
    struct names seen; /* ids in this folder */
    const char *file;
    yaml_document_t document;
};

static const char *text_of(struct loader *l, const yaml_node_t *node)
{
    struct str text = yaml_text(node);
    if (!text.n)
        complain(l->complaints, l->file, yaml_line(node),
                 "expected a text; quote it if it holds ': ' or starts with [ or {");
    while (str_ends(text, "\n"))
        text.n--;
    return str_copy(&l->set->arena, text).p;
}

static int choice_of(struct loader *l, const yaml_node_t *node, const char *what, const char *const *names, int count)
{
    int choice = name_index(names, count, yaml_text(node));
    if (choice >= 0)
        return choice;
    struct buf known = {0};
    for (int i = 0; i < count; i++)
        if (names[i])
            buf_printf(&known, "%s%s", known.n ? ", " : "", names[i]);
    complain(l->complaints, l->file, yaml_line(node), "unknown %s '%.*s'; choose from %s", what,
             STR_ARG(yaml_text(node)), buf_text(&known));
    buf_release(&known);
    return 0;
}

/* The shipped terms may refer to later ones, so `rules check` looks at those. */
static void check_references(struct loader *l, const struct rule_text *pattern)
{
    struct str name;
    for (struct str rest = str_of(pattern->text); l->site && term_next_reference(&rest, &name);)
        if (!term_exists(l->set, name))
            complain(l->complaints, l->file, pattern->line, "there is no term '%.*s'", STR_ARG(name));
}

/* The fixed texts of a pattern that refers to terms, if it has any outside those. */
static void find_own_literals(struct rule_text *pattern, struct buf *literals)
{
    struct buf own = {0};
    struct str rest = str_of(pattern->text);
    struct str name;
    for (struct str from = rest; term_next_reference(&rest, &name); from = rest)
        buf_printf(&own, "%.*s(?:.*)", (int)(name.p - from.p - strlen("%{")), from.p);
    buf_add(&own, rest);
    if (!literals_of_pattern(buf_text(&own), literals, &pattern->caseless))
        literals->n = 0;
    buf_release(&own);
}

static void prepare_pattern(struct loader *l, enum entry_kind kind, struct rule_text *pattern)
{
    struct regex regex = {.source = pattern->text};
    struct error err;
    struct buf literals = {0};
    if (regex_compile(&regex, &err) < 0) {
        complain(l->complaints, l->file, pattern->line, "%s", err.text);
    } else if (kind != ENTRY_RULE) {
        check_references(l, pattern);
        find_own_literals(pattern, &literals);
    } else if (!literals_of_pattern(pattern->text, &literals, &pattern->caseless)) {
        complain(l->complaints, l->file, pattern->line,
                 "the pattern needs a fixed text of %d characters or more that every match holds", LITERAL_MIN);
    }
    pattern->literals = str_copy(&l->set->arena, buf_str(&literals)).p;
    pattern->hash = str_hash(str_of(pattern->text), 0);
    buf_release(&literals);
    regex_release(&regex);
}

enum field {
    ID,
    TERM,
    GUESS,
    LEAD, /* those name an entry, in the order of enum entry_kind */
    TITLE,
    CAUSE,
    OWNER,
    MATCH,
    MEANING,
    FIX,
    EXAMPLES,
    CONFIRM,
    ROLE,
    TIER,
    RANK,
    BEATS,
    RESUBMIT,
    FLAGS,
    NEAR_MISSES,
    MUTE,
    WORKS,
    FAILS,
    WITH,
    TEST,
    FIELD_COUNT
};
static const char *const field_names[FIELD_COUNT] = {
    "id",       "term",  "guess",       "lead",    "title", "cause", "owner", "match",
    "meaning",  "fix",   "examples",    "confirm", "role",  "tier",  "rank",  "beats",
    "resubmit", "flags", "near_misses", "mute",    "works", "fails", "with",  "test",
};

#define BIT(field) (1u << (field))
#define RULE_NEEDS (BIT(TITLE) | BIT(CAUSE) | BIT(OWNER) | BIT(MATCH) | BIT(MEANING) | BIT(FIX) | BIT(EXAMPLES))
#define RULE_MAY_HAVE (BIT(CONFIRM) | BIT(ROLE) | BIT(TIER) | BIT(RESUBMIT) | BIT(NEAR_MISSES))

static const struct {
    const char *noun;
    unsigned required, optional;
} kinds[ENTRY_KINDS] = {
    [ENTRY_RULE] = {"rule", BIT(ID) | RULE_NEEDS, RULE_MAY_HAVE | BIT(RANK) | BIT(BEATS) | BIT(FLAGS) | BIT(MUTE)},
    [ENTRY_TERM] = {"term", BIT(TERM) | BIT(MATCH) | BIT(EXAMPLES), BIT(NEAR_MISSES)},
    [ENTRY_GUESS] = {"guess", BIT(GUESS) | RULE_NEEDS, RULE_MAY_HAVE},
    [ENTRY_LEAD] = {"lead", BIT(LEAD) | BIT(TITLE) | BIT(CAUSE) | BIT(WITH) | BIT(MEANING) | BIT(TEST),
                    BIT(MATCH) | BIT(WORKS) | BIT(FAILS) | BIT(EXAMPLES) | BIT(NEAR_MISSES)},
};

static struct rule_texts texts_of(struct loader *l, enum entry_kind kind, enum field field, yaml_node_t *list)
{
    size_t count = 0;
    while (yaml_item(&l->document, list, count))
        count++;
    struct rule_text *texts = arena_alloc(&l->set->arena, count * sizeof *texts);
    for (size_t i = 0; i < count; i++) {
        yaml_node_t *item = yaml_item(&l->document, list, i);
        yaml_node_t *finds = NULL;
        if (kind == ENTRY_TERM && field == EXAMPLES)
            yaml_pair(&l->document, item, 0, &item, &finds);
        texts[i] = (struct rule_text){.text = text_of(l, item), .line = yaml_line(item)};
        texts[i].finds = finds ? text_of(l, finds) : NULL;
        if ((field == MATCH || field == WORKS || field == FAILS) && *texts[i].text)
            prepare_pattern(l, kind, &texts[i]);
    }
    return (struct rule_texts){count ? texts : NULL, count};
}

static unsigned choices_of(struct loader *l, yaml_node_t *list, const char *what, const char *const *names, int count)
{
    unsigned bits = 0;
    const yaml_node_t *item;
    for (size_t i = 0; (item = yaml_item(&l->document, list, i)); i++)
        bits |= BIT(choice_of(l, item, what, names, count));
    return bits;
}

static void read_field(struct loader *l, struct rule *rule, enum field field, yaml_node_t *value)
{
    static const char *const truths[] = {"false", "true"};
    const char **texts[FIELD_COUNT] = {[TITLE] = &rule->title,
                                       [MEANING] = &rule->meaning,
                                       [FIX] = &rule->fix,
                                       [CONFIRM] = &rule->confirm,
                                       [TEST] = &rule->test};
    struct rule_texts *lists[FIELD_COUNT] = {
        [MATCH] = &rule->patterns, [EXAMPLES] = &rule->examples, [NEAR_MISSES] = &rule->near_misses,
        [BEATS] = &rule->beats,    [WORKS] = &rule->works,       [FAILS] = &rule->fails};
    if (field <= LEAD) {
        rule->id = text_of(l, value);
    } else if (texts[field]) {
        *texts[field] = text_of(l, value);
    } else if (lists[field]) {
        *lists[field] = texts_of(l, rule->kind, field, value);
    } else if (field == CAUSE) {
        rule->cause = choice_of(l, value, "cause", cause_names, CAUSE_COUNT);
    } else if (field == OWNER) {
        rule->owner = choice_of(l, value, "owner", owner_names, OWNER_COUNT);
    } else if (field == ROLE) {
        rule->role = choice_of(l, value, "role", role_names, ROLE_COUNT);
    } else if (field == TIER) {
        rule->tier = choice_of(l, value, "tier", tier_names, TIER_COUNT);
    } else if (field == RESUBMIT) {
        rule->resubmit = choice_of(l, value, "resubmit", resubmit_names, RESUBMIT_COUNT);
    } else if (field == MUTE) {
        rule->muted = choice_of(l, value, "mute", truths, 2);
    } else if (field == RANK) {
        int64_t rank = str_number(yaml_text(value), 0);
        if (!l->site)
            complain(l->complaints, l->file, yaml_line(value), "a shipped rule names a 'tier', and has no 'rank'");
        else if (rank < 1 || rank > 99)
            complain(l->complaints, l->file, yaml_line(value), "rank must be a number from 1 to 99");
        rule->rank = (int)rank;
    } else if (field == WITH) {
        rule->with = choices_of(l, value, "cause", cause_names, CAUSE_COUNT);
    } else {
        rule->flags = choices_of(l, value, "flag", rule_flag_names, RULE_FLAG_COUNT);
    }
}

static void mute(struct loader *l, struct rule *wish)
{
    const struct rule *known = ruleset_find(l->set, str_of(wish->id));
    if (known) {
        bool muted = wish->muted;
        *wish = *known;
        wish->muted = muted;
        ruleset_add(l->set, wish);
    } else if (!signature_is_mined(str_of(wish->id))) {
        complain(l->complaints, l->file, wish->line, "there is no signature '%s' to mute", wish->id);
    } else if (wish->muted) {
        names_add(&l->set->muted_mined, str_of(wish->id));
    }
}

static void validate(struct loader *l, const struct rule *rule, unsigned given)
{
    const char *noun = kinds[rule->kind].noun;
    unsigned required = kinds[rule->kind].required;
    for (int field = ID; field < FIELD_COUNT; field++) {
        if (required & ~given & BIT(field))
            complain(l->complaints, l->file, rule->line, "the %s has no '%s'", noun, field_names[field]);
        if (given & ~(required | kinds[rule->kind].optional) & BIT(field))
            complain(l->complaints, l->file, rule->line, "a %s takes no '%s'", noun, field_names[field]);
    }
    if (given & BIT(TIER) && given & BIT(RANK))
        complain(l->complaints, l->file, rule->line, "give 'tier' or 'rank', not both");
    struct str id = str_of(rule->id);
    size_t ids_before = l->seen.all.n;
    if (strspn(rule->id, "abcdefghijklmnopqrstuvwxyz0123456789.-") != id.n || id.n > 80 || signature_is_mined(id))
        complain(l->complaints, l->file, rule->line,
                 "an id has up to 80 lower-case letters, digits, dots and dashes, and does not start with 'm.'");
    else if (rule->kind == ENTRY_TERM && l->site && !term_exists(l->set, id))
        complain(l->complaints, l->file, rule->line, "there is no term '%s' to add to", rule->id);
    else if (id.n && rule->kind != ENTRY_TERM && names_add(&l->seen, id) < ids_before)
        complain(l->complaints, l->file, rule->line, "the id '%s' is used twice", rule->id);
}

/* The tier that a site's number falls in, as the table in docs/rules.md has it. */
static enum tier tier_of_rank(int rank)
{
    static const int lowest[TIER_COUNT] = {
        [TIER_EXIT] = 1,      [TIER_UNKNOWN] = 14,  [TIER_FALLOUT] = 14, [TIER_FAILED] = 25, [TIER_KILLED] = 30,
        [TIER_DIED] = 31,     [TIER_MINOR] = 33,    [TIER_CRASH] = 40,   [TIER_ERROR] = 41,  [TIER_BROAD] = 45,
        [TIER_SPECIFIC] = 55, [TIER_DECISIVE] = 68, [TIER_LIMIT] = 78,   [TIER_LOST] = 85,
    };
    enum tier tier = TIER_LOST;
    while (tier > TIER_EXIT && rank < lowest[tier])
        tier--;
    return tier;
}

/* The flags of a site's rule that names no tier. Its number has no say in `vague`, and so none in blame. */
static unsigned flags_without_tier(const struct rule *rule)
{
    enum { HIGHEST_SILENCE = 72, LOWEST_EXPLANATION = 62 };
    unsigned flags = rule->role == ROLE_CASCADE ? RULE_VAGUE : 0;
    if (rule->cause == CAUSE_NODE_FAILURE && rule->flags & (RULE_DAEMON | RULE_TICKET) && rule->rank <= HIGHEST_SILENCE)
        flags |= RULE_SILENCE;
    if (rule->cause == CAUSE_DAEMON_COMMS && rule->rank >= LOWEST_EXPLANATION)
        flags |= RULE_EXPLAINS_SILENCE;
    return flags;
}

/* Fills in the tier, the rank and the flags that follow from what was given. */
static void place_rule(struct rule *rule, unsigned given)
{
    enum { SITE_WARNING_RANK = 65 };
    bool named = given & BIT(TIER);
    if (given & BIT(RANK)) {
        rule->tier = tier_of_rank(rule->rank);
    } else {
        if (!named)
            rule->tier = rule->role == ROLE_CASCADE ? TIER_FALLOUT : TIER_SPECIFIC;
        rule->rank = rule->site && !named && rule->role == ROLE_WARNING ? SITE_WARNING_RANK : tier_ranks[rule->tier];
    }
    if (rule->kind == ENTRY_GUESS)
        rule->flags |= RULE_TICKET | RULE_LAST_RESORT;
    else if (rule->site && !named)
        rule->flags |= flags_without_tier(rule);
    if (rule->role == ROLE_CASCADE && rule->tier < TIER_KILLED)
        rule->flags |= RULE_VAGUE;
    if (rule->flags & RULE_TICKET && rule->flags & RULE_GENERAL)
        rule->flags |= RULE_LAST_RESORT;
    if (rule->flags & RULE_SET_UP)
        rule->flags |= RULE_SURVIVABLE;
    if (rule->flags & RULE_LAST_RESORT)
        rule->flags |= RULE_GENERAL;
}

static enum entry_kind kind_of(struct loader *l, yaml_node_t *map)
{
    yaml_node_t *key, *value;
    for (size_t i = 0; yaml_pair(&l->document, map, i, &key, &value); i++) {
        int kind = name_index(field_names, ENTRY_KINDS, yaml_text(key));
        if (kind >= 0)
            return (enum entry_kind)kind;
    }
    return ENTRY_RULE;
}

static void read_rule(struct loader *l, yaml_node_t *map)
{
    if (map->type != YAML_MAPPING_NODE) {
        complain(l->complaints, l->file, yaml_line(map), "expected a rule, which starts with '- id:'");
        return;
    }
    struct rule *rule = arena_alloc(&l->set->arena, sizeof *rule);
    *rule = (struct rule){.id = "", .confirm = "", .site = l->site, .file = l->file, .line = yaml_line(map)};
    rule->kind = kind_of(l, map);
    int mistakes = l->complaints->count;
    unsigned given = 0;
    yaml_node_t *key, *value;
    for (size_t i = 0; yaml_pair(&l->document, map, i, &key, &value); i++) {
        int before = l->complaints->count, field = choice_of(l, key, "field", field_names, FIELD_COUNT);
        if (l->complaints->count > before)
            continue;
        if (given & BIT(field))
            complain(l->complaints, l->file, yaml_line(key), "'%s' is given twice", field_names[field]);
        given |= BIT(field);
        read_field(l, rule, field, value);
    }
    if (given == (BIT(ID) | BIT(MUTE))) {
        mute(l, rule);
        return;
    }
    validate(l, rule, given);
    place_rule(rule, given);
    if (l->complaints->count == mistakes)
        ruleset_add(l->set, rule);
}

static void load_file(struct loader *l, struct str path)
{
    struct error err;
    l->file = str_copy(&l->set->arena, path).p;
    if (yaml_read_file(l->file, &l->document, &err) < 0) {
        l->complaints->add(l->complaints->context, err.text);
        l->complaints->count++;
        return;
    }
    yaml_node_t *root = yaml_document_get_root_node(&l->document), *item;
    for (size_t i = 0; root && (item = yaml_item(&l->document, root, i)); i++)
        read_rule(l, item);
    yaml_document_delete(&l->document);
}

static int is_rule_file(const struct dirent *entry)
{
    struct str name = str_of(entry->d_name);
    return name.p[0] != '.' && (str_ends(name, ".yaml") || str_ends(name, ".yml"));
}

/* False, with errno set, if `path` cannot be listed. */
static bool load_folder(struct loader *l, const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_rule_file, alphasort);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        struct buf file = {0};
        buf_printf(&file, "%s/%s", path, entries[i]->d_name);
        load_file(l, buf_str(&file));
        buf_release(&file);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void ruleset_load(struct ruleset *set, const char *path, bool site, struct complaints *complaints)
{
    struct loader l = {.set = set, .complaints = complaints, .site = site};
    struct buf prose = {0};
    buf_printf(&prose, "%s/prose", path);
    if (load_folder(&l, path)) {
        if (!load_folder(&l, buf_text(&prose)) && errno != ENOENT && errno != ENOTDIR)
            complain(complaints, buf_text(&prose), 0, "%s", strerror(errno));
    } else if (errno == ENOTDIR) {
        load_file(&l, str_of(path));
    } else {
        complain(complaints, path, 0, "%s", strerror(errno));
    }
    buf_release(&prose);
    names_release(&l.seen);
}
