/* alert_program.h - hands an alert to the program of --exec. */
#ifndef LOGQ_ALERT_PROGRAM_H
#define LOGQ_ALERT_PROGRAM_H

#include "core/str.h"

enum handover { HANDED_OVER, HANDOVER_REFUSED, HANDOVER_HOPELESS /* the program is missing, or hangs */ };

/* Runs it with `json` on its standard input, up to `tries` times. Says why if it fails. */
enum handover hand_over(const char *program, struct str json, int tries);

#endif
