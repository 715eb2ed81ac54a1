/* config.h - /etc/logq/logq.yaml. Every key is optional, and so is the file. */
#ifndef LOGQ_CONFIG_H
#define LOGQ_CONFIG_H

#include "core/error.h"
#include "query/racks.h"

/* A text is NULL if it is not set. Lists of names are joined by commas. */
struct config {
    const char *index, *cluster, *timezone, *rules;
    VEC(const char *) sources; /* paths, or shell patterns */
    enum choice { CHOICE_UNSET, CHOICE_NO, CHOICE_YES } live, job_outputs;
    const char *scheduler;            /* the `key` of the one to ask */
    const char *greeting, *signature; /* of replies to users */
    const char *public_file;          /* what `logq why` may know of the site */
    const char *recipients, *sender, *sendmail;
    int64_t retention; /* 0: for ever */
    const char *trusted_users, *sensitive_partitions, *sensitive_accounts;
    struct racks racks;
    VEC(struct rack_list) rack_lists;
    bool loaded; /* there was a file, with more than comments */
    struct arena strings;
};

/* With `path` NULL, reads the usual file if it exists. Returns -1 with `err` naming the line. Release it either way. */
int config_load(struct config *config, const char *path, struct error *err);
void config_release(struct config *config);

/* If a span is in a unit that people use for months as well as for minutes, the words that say so; else NULL. */
const char *span_doubt(struct str span);

#endif
