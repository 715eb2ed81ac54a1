/* settings_file.h - a scheduler's own configuration, in lines of `KEY=value` or `key value`. */
#ifndef LOGQ_SETTINGS_FILE_H
#define LOGQ_SETTINGS_FILE_H

#include "core/buf.h"

/* The environment variable, unless it is unset or empty. */
const char *variable_or(const char *name, const char *otherwise);
/* Appends the file `name` of `folder`. False if it cannot be read. */
bool settings_file_read(struct buf *text, const char *folder, const char *name);
/* The last value of `key`, without quotes; empty if it has none. */
struct str settings_file_value(struct str text, const char *key);

#endif
