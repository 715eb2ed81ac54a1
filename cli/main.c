/* main.c - finds the command, prepares what all commands need, and prints the help. */
#include <errno.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/app.h"

#define SITE_RULES "/etc/logq/rules.d"

/* One row a command, each defined in the file of its name. The first runs when none is named. */
#define COMMANDS(X)                                                                                                    \
    X(show)                                                                                                            \
    X(why)                                                                                                             \
    X(jobs)                                                                                                            \
    X(events)                                                                                                          \
    X(nodes)                                                                                                           \
    X(stats)                                                                                                           \
    X(diff)                                                                                                            \
    X(ingest)                                                                                                          \
    X(triage)                                                                                                          \
    X(doctor)                                                                                                          \
    X(mine)                                                                                                            \
    X(report)                                                                                                          \
    X(ack)                                                                                                             \
    X(rules)                                                                                                           \
    X(index)

#define DECLARE(name) extern const struct command command_##name;
#define ADDRESS(name) &command_##name,
COMMANDS(DECLARE)
static const struct command *const commands[] = {COMMANDS(ADDRESS)};

static void print_help(struct out *out, const struct command *command)
{
    out_printf(out, "Usage: %s\n\n%s\n", command->usage, command->help);
    if (command == commands[0]) {
        out_printf(out, "Commands (logq COMMAND --help tells more):\n");
        for (size_t i = 1; i < ARRAY_LEN(commands); i++)
            out_printf(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
        out_printf(out, "\n");
    }
    out_printf(out, "Options:\n");
    for (int i = 0; i < OPTION_COUNT; i++) {
        const struct option_info *option = &option_infos[i];
        if ((command->options | TAKES_ALWAYS) >> i & 1)
            out_printf(out, "  --%s %-*s %s\n", option->name, 19 - (int)strlen(option->name),
                       option->value ? option->value : "", option->help);
    }
}

static void take_word(struct app *app)
{
    app->words++;
    app->word_count--;
}

static const struct command *find_command(struct app *app)
{
    app->words = app->args.words.at;
    app->word_count = app->args.words.n;
    if (app->word_count && strcmp(app->words[0], "help") == 0) {
        app->args.value[OPT_HELP] = "";
        take_word(app);
    }
    if (!app->word_count)
        return commands[0];
    const char *names[ARRAY_LEN(commands)] = {NULL};
    for (size_t i = 1; i < ARRAY_LEN(commands); i++)
        names[i] = commands[i]->name;
    if (is_digit(app->words[0][0])) {
        warn("unknown command '%s'; did you mean --job %s?", app->words[0], app->words[0]);
        return NULL;
    }
    if (strpbrk(app->words[0], "0123456789")) {
        warn("unknown command '%s'; did you mean --node %s?", app->words[0], app->words[0]);
        return NULL;
    }
    if (strcmp(app->words[0], "mute") == 0) {
        warn("unknown command 'mute'; `logq ack` quiets a signature for a time, and a site rule with `mute: true` for "
             "good");
        return NULL;
    }
    int choice = choose_name(app, "command", str_of(app->words[0]), names, ARRAY_LEN(commands));
    take_word(app);
    return choice < 0 ? NULL : commands[choice];
}

static int check_usage(struct app *app, const struct command *command)
{
    const char *const *value = app->args.value;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (value[i] && !((command->options | TAKES_ALWAYS) >> i & 1))
            return usage_error("--%s does not go with `%s`", option_infos[i].name, command->usage);
    if (app->word_count && !command->takes_words)
        return usage_error("'%s' does not go with `%s`", app->words[0], command->usage);
    if (!!value[OPT_JSON] + !!value[OPT_JSONL] + !!value[OPT_CSV] > 1)
        return usage_error("choose one of --json, --jsonl and --csv");
    if (value[OPT_LIMIT] && str_number(str_of(value[OPT_LIMIT]), -1) < 0 && strcmp(value[OPT_LIMIT], "all") != 0)
        return usage_error("--limit: '%s' is neither a number nor 'all'", value[OPT_LIMIT]);
    for (int i = 0; i < OPTION_COUNT; i++) {
        struct str kind = str_of(option_infos[i].value);
        const char *doubt = str_is(kind, "TIME") || str_is(kind, "SPAN") ? span_doubt(str_of(value[i])) : NULL;
        if (doubt)
            return usage_error("--%s: '%s' %s", option_infos[i].name, value[i], doubt);
    }
    if (value[OPT_JSON])
        app->format = AS_JSON;
    if (value[OPT_JSONL])
        app->format = AS_JSONL;
    if (value[OPT_CSV])
        app->format = AS_CSV;
    return EXIT_DONE;
}

static const char *set_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* Under the XDG data folder; but where homes are on NFS or Lustre, in a private folder on the local disk. */
static int choose_own_index(struct app *app, bool create)
{
    struct buf path = {0};
    const char *data = set_variable("XDG_DATA_HOME"), *home = set_variable("HOME");
    if (data || home)
        buf_printf(&path, data ? "%s/logq" : "%s/.local/share/logq", data ? data : home);
    bool local = path.n && !db_remote_filesystem(buf_text(&path));
    if (!local) {
        path.n = 0;
        buf_printf(&path, "/var/tmp/logq-%u", (unsigned)geteuid());
    }
    app->index = str_copy(&app->args.strings, buf_str(&path)).p;
    buf_release(&path);
    struct stat about;
    if (!local && create && mkdir(app->index, 0700) == 0)
        warn("the home folder is not on a local disk, so the index is in %s; a site may clean that folder, so keep a "
             "lasting one elsewhere with --index",
             app->index);
    if (!local && lstat(app->index, &about) == 0 && (!S_ISDIR(about.st_mode) || about.st_uid != geteuid()))
        return fail("%s is not your own folder; give --index", app->index);
    return EXIT_DONE;
}

void warn_of_mistake(void *context, const char *text)
{
    (void)context;
    warn("%s", text);
}

static int prepare(struct app *app, const struct command *command)
{
    const char *const *value = app->args.value;
    struct error err;
    tzset();
    if (config_load(&app->config, value[OPT_CONFIG] ? value[OPT_CONFIG] : set_variable("LOGQ_CONFIG"), &err) < 0)
        return usage_error("%s", err.text);

    struct complaints complaints = {.add = warn_of_mistake};
    const char *site = app->config.rules;
    if (!site && access(SITE_RULES, F_OK) == 0)
        site = SITE_RULES;
    ruleset_add_builtin(&app->rules);
    if (site)
        ruleset_load(&app->rules, site, true, &complaints);
    if (value[OPT_RULES])
        ruleset_load(&app->rules, value[OPT_RULES], true, &complaints);
    app->rule_mistakes = complaints.count;

    app->index = value[OPT_INDEX] ? value[OPT_INDEX] : set_variable("LOGQ_INDEX");
    if (!app->index)
        app->index = app->config.index;
    if (!app->index && access(SITE_INDEX, F_OK) == 0)
        app->index = SITE_INDEX;
    return app->index || command == &command_why ? EXIT_DONE : choose_own_index(app, command == &command_ingest);
}

/* LMDB trusts its file, so damage that no checksum has caught yet can send it astray. Any other crash goes on to the
 * handler that was there before, which may be a sanitizer's. */
static const int crash_signals[] = {SIGBUS, SIGSEGV, SIGFPE};
static struct sigaction earlier_handlers[ARRAY_LEN(crash_signals)];

static void on_crash(int signal, siginfo_t *about, void *context)
{
    (void)context;
    static const char message[] = "logq: the index is damaged or cut short; run `logq index verify`, and if that "
                                  "agrees, restore a backup, or move the index away and ingest again\n";
    bool from_kernel = about->si_code > 0;
    if ((from_kernel || about->si_pid == getpid()) && db_is_to_blame() &&
        write(STDERR_FILENO, message, sizeof message - 1) != 0)
        _exit(EXIT_FAILED);
    for (size_t i = 0; i < ARRAY_LEN(crash_signals); i++)
        sigaction(crash_signals[i], &earlier_handlers[i], NULL);
    if (!from_kernel) /* else the instruction runs again, and fails again */
        raise(signal);
}

static void catch_crashes(void)
{
    const struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < ARRAY_LEN(crash_signals); i++)
        sigaction(crash_signals[i], &action, &earlier_handlers[i]);
    signal(SIGXFSZ, SIG_IGN); /* a write past `ulimit -f` then fails like one on a full disk */
}

static struct out standard_output(void)
{
    enum { USUAL = 80, WIDEST = 160 };
    struct winsize size = {0};
    bool terminal = isatty(STDOUT_FILENO);
    if (terminal)
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct out){.file = stdout,
                        .width = MIN(MAX(size.ws_col, USUAL), WIDEST),
                        .colour = terminal && !set_variable("NO_COLOR") && !str_is(str_of(getenv("TERM")), "dumb")};
}

static int run(struct app *app, int argc, char **argv)
{
    struct error err;
    if (args_parse(&app->args, argc, argv, &err) < 0)
        return usage_error("%s", err.text);
    const struct command *command = find_command(app);
    if (!command)
        return EXIT_USAGE;
    if (app->args.value[OPT_VERSION]) {
        out_printf(&app->out, "logq %s\n", LOGQ_VERSION);
        return EXIT_DONE;
    }
    if (app->args.value[OPT_HELP]) {
        print_help(&app->out, command);
        return EXIT_DONE;
    }
    int status = check_usage(app, command);
    if (status || (status = prepare(app, command)))
        return status;
    /* A typo in a site's rule must not stop the nightly ingest: logs rotate away. The rule is left out. */
    status = command->run(app);
    return status || !app->rule_mistakes ? status : EXIT_FAILED;
}

int main(int argc, char **argv)
{
    struct app app = {.out = standard_output()};
    catch_crashes();
    int status = run(&app, argc, argv);
    if (out_flush(&app.out) < 0)
        status = fail("cannot write the output: %s", strerror(errno));
    out_release(&app.out);
    ruleset_release(&app.rules);
    config_release(&app.config);
    args_release(&app.args);
    return status;
}
