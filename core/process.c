#include "core/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { COMPLAINT_LIMIT = 400, LONGEST_NAP = 50, DYING = 200 };

int64_t process_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static bool is_left_out(const struct process *process, struct str variable)
{
    for (const char *const *prefix = process->cleared; prefix && *prefix; prefix++)
        if (str_starts(variable, *prefix))
            return true;
    struct str name = str_cut(&variable, '=');
    for (const char *const *setting = process->settings; setting && *setting; setting++) {
        struct str other = str_of(*setting);
        if (str_eq(name, str_cut(&other, '=')))
            return true;
    }
    return false;
}

/* The caller frees the list. */
static const char **environment_of(const struct process *process)
{
    VEC(const char *) all = {0};
    for (char **variable = environ; variable && *variable; variable++)
        if (!is_left_out(process, str_of(*variable)))
            *VEC_ADD(all) = *variable;
    for (const char *const *setting = process->settings; setting && *setting; setting++)
        *VEC_ADD(all) = *setting;
    *VEC_ADD(all) = NULL;
    return all.at;
}

/* A file and no pipe, so that a program that does not read can neither block us nor send us SIGPIPE. */
static int input_file(struct str input)
{
    int fd = memfd_create("input", MFD_CLOEXEC);
    for (size_t at = 0; fd >= 0 && at < input.n;) {
        ssize_t written = pwrite(fd, input.p + at, input.n - at, (off_t)at);
        if (written < 0) {
            close(fd);
            return -1;
        }
        at += (size_t)written;
    }
    return fd;
}

/* Gives 0 or an errno. */
static int spawn(const struct process *process, int input, int errors, pid_t *child)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (process->output)
        posix_spawn_file_actions_adddup2(&files, process->output, STDOUT_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);

    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    const char **environment = environment_of(process);
    int problem = posix_spawnp(child, process->argv[0], &files, &attributes, (char *const *)process->argv,
                               (char *const *)environment);
    free(environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return problem;
}

/* Waits up to `patience` for the child's standard error, and keeps the start of it. False if nothing came. */
static bool listen_to(struct pollfd *errors, int patience, struct buf *complaint)
{
    char block[4096];
    if (poll(errors, 1, patience) <= 0)
        return false;
    ssize_t got = read(errors->fd, block, sizeof block);
    if (got > 0)
        buf_add(complaint, str_head((struct str){block, (size_t)got}, COMPLAINT_LIMIT - complaint->n));
    else
        errors->fd = -1;
    return true;
}

/* The pipe's end says nothing of the child's: it may close the pipe early, or leave it open in a daemon. */
static bool wait_for(pid_t child, int errors, int64_t timeout, struct buf *complaint, int *status)
{
    struct pollfd watched = {.fd = errors, .events = POLLIN};
    int64_t deadline = process_clock() + timeout;
    for (int nap = 1; waitpid(child, status, WNOHANG) != child;) {
        if (process_clock() >= deadline)
            return false;
        nap = listen_to(&watched, nap, complaint) ? 1 : MIN(2 * nap, LONGEST_NAP);
    }
    listen_to(&watched, 0, complaint);
    return true;
}

void process_kill(pid_t child)
{
    struct buf nothing = {0};
    int status;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    wait_for(child, -1, DYING, &nothing, &status);
}

static enum process_result watch(pid_t child, int errors, int64_t timeout, struct error *err)
{
    struct buf complaint = {0};
    int status = 0;
    bool ended = wait_for(child, errors, timeout, &complaint, &status);
    struct str said = str_trim(buf_str(&complaint));
    if (!ended) {
        process_kill(child);
        error_word(err, "gave no answer in %s, and was stopped%s%.*s", span_words(timeout).text, said.n ? ": " : "",
                   STR_ARG(said));
    } else if (status) {
        error_word(err, "%s %d%s%.*s", WIFEXITED(status) ? "exited with status" : "was killed by signal",
                   WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status), said.n ? ": " : "", STR_ARG(said));
    } else {
        error_word(err, "%.*s", STR_ARG(said));
    }
    buf_release(&complaint);
    return !ended ? PROCESS_TIMED_OUT : status ? PROCESS_FAILED : PROCESS_DONE;
}

enum process_result process_run(const struct process *process, struct error *err)
{
    signal(SIGCHLD, SIG_DFL); /* if our parent had it ignored, the exit status would be lost */
    pid_t child = 0;
    int errors[2] = {-1, -1}, input = input_file(process->input);
    int problem = input < 0 || pipe2(errors, O_CLOEXEC) != 0 ? errno : spawn(process, input, errors[1], &child);
    if (input >= 0)
        close(input);
    if (errors[1] >= 0)
        close(errors[1]);

    enum process_result result = problem == ENOENT ? PROCESS_MISSING : PROCESS_FAILED;
    if (problem)
        error_word(err, "cannot be run: %s", strerror(problem));
    else
        result = watch(child, errors[0], process->timeout, err);
    if (errors[0] >= 0)
        close(errors[0]);
    return result;
}
