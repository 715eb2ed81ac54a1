#include "cli/alert_program.h"

#include <unistd.h>

#include "cli/app.h"
#include "core/process.h"

#define TIMEOUT (30 * SECOND)

enum handover hand_over(const char *program, struct str json, int tries)
{
    const char *const argv[] = {program, NULL};
    struct process process = {.argv = argv, .input = json, .timeout = TIMEOUT};
    struct error err;
    enum process_result result = process_run(&process, &err);
    for (int tried = 1; tried < tries && result == PROCESS_FAILED; tried++) {
        sleep((unsigned)tried);
        result = process_run(&process, &err);
    }
    if (result == PROCESS_DONE)
        return HANDED_OVER;
    warn("cannot hand over an alert: %s %s; the next run tries again", program, err.text);
    return result == PROCESS_FAILED ? HANDOVER_REFUSED : HANDOVER_HOPELESS;
}
