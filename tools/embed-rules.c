/* embed-rules.c - a step of the build: turns a folder of rule files into C, so that logq parses nothing when it starts.
 */
#include <stdio.h>

#include "patterns/rules.h"

static void print_complaint(void *context, const char *text)
{
    (void)context;
    fprintf(stderr, "%s\n", text);
}

static void print_string(struct str s)
{
    putchar('"');
    for (size_t i = 0; i < s.n; i++) {
        unsigned char c = (unsigned char)s.p[i];
        printf(c < ' ' || c > '~' || strchr("\"\\?", c) ? "\\%03o" : "%c", c);
    }
    printf("\", ");
}

static void print_field(const char *name, const char *text)
{
    printf(".%s = ", name);
    print_string(str_of(text));
}

static void print_texts(const char *name, struct rule_texts texts)
{
    if (!texts.n)
        return;
    printf("\n .%s = {(const struct rule_text[]){", name);
    for (size_t i = 0; i < texts.n; i++) {
        putchar('{');
        print_field("text", texts.at[i].text);
        if (texts.at[i].literals) /* each pointer has to be relocated when logq starts */
            print_field("literals", texts.at[i].literals);
        if (texts.at[i].finds)
            print_field("finds", texts.at[i].finds);
        printf(".line = %d, .caseless = %d, .hash = %#llx}, ", texts.at[i].line, texts.at[i].caseless,
               (unsigned long long)texts.at[i].hash);
    }
    printf("}, %zu}, ", texts.n);
}

static void print_rule(const struct rule *rule)
{
    putchar('{');
    print_field("id", rule->id);
    print_field("title", rule->title);
    print_field("meaning", rule->meaning);
    print_field("confirm", rule->confirm);
    print_field("fix", rule->fix);
    printf(".cause = %d, .role = %d, .owner = %d, .resubmit = %d, ", rule->cause, rule->role, rule->owner,
           rule->resubmit);
    printf(".tier = %d, .rank = %d, .flags = %u, .muted = %d, ", rule->tier, rule->rank, rule->flags, rule->muted);
    print_texts("patterns", rule->patterns);
    print_texts("examples", rule->examples);
    print_texts("near_misses", rule->near_misses);
    print_texts("beats", rule->beats);
    print_texts("works", rule->works);
    print_texts("fails", rule->fails);
    print_field("test", rule->test);
    printf(".kind = %d, .with = %u, ", rule->kind, rule->with);
    print_field("file", rule->file);
    printf(".line = %d},\n", rule->line);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: embed-rules FOLDER > builtin.c\n", stderr);
        return 2;
    }
    struct ruleset set = {0};
    struct complaints complaints = {.add = print_complaint};
    ruleset_load(&set, argv[1], false, &complaints);

    puts("#include \"patterns/rules.h\"\nstatic const struct rule rules[] = {");
    VEC_EACH (rule, set.rules)
        print_rule(*rule);
    VEC_EACH (entry, set.prose)
        print_rule(*entry);

    puts("};\nvoid ruleset_add_builtin(struct ruleset *set)\n{\n"
         "    for (size_t i = 0; i < ARRAY_LEN(rules); i++)\n        ruleset_add(set, &rules[i]);\n}");
    ruleset_release(&set);
    return complaints.count || fflush(stdout) != 0;
}
