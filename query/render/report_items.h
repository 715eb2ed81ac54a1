/* report_items.h - the items of a report or an alert, in words. */
#ifndef LOGQ_REPORT_ITEMS_H
#define LOGQ_REPORT_ITEMS_H

#include "query/render/report.h"

enum { NAME_WIDTH = 60, TITLE_WIDTH = 140, DETAIL_WIDTH = 480 };

/* One line of safe text, cut to the width. */
struct str brief_words(struct query *q, struct str text, size_t width);
/* With the cluster behind it, if the query has several. */
struct str name_in_cluster(struct query *q, struct str name, struct str cluster);
/* The hostlist if it is short, or else how many they are. */
struct str nodes_words(struct query *q, struct str hostlist, size_t count);

/* Why a node is out, in quotes. */
struct str reason_words(struct query *q, struct str reason);

/* Parts of the commands that show more. Each is empty or begins with a blank. */
const char *cluster_option(struct query *q, struct str cluster);
/* --since, where the window is longer than the views' usual week; and the report's --partition and --account. */
const char *window_options(struct query *q);
const char *group_options(struct query *q);
/* As --since takes it. */
const char *typed_time(struct query *q, int64_t time);

/* Also of a cleared node. */
struct item suspect_item(struct query *q, const struct node_row *row);
struct item slow_node_item(struct query *q, const struct node_row *row);
struct item incident_item(struct query *q, const struct trouble *incident);
struct item shortage_item(struct query *q, const struct shortage *shortage);
struct item unanswered_item(struct query *q, const struct unanswered *unanswered);
struct item stale_index_item(struct query *q);
struct item silent_source_item(struct query *q, const struct log_source *source);
/* Of a signature or a problem, without its problems. */
struct item signature_item(struct query *q, const struct signature_row *row);
struct item change_item(struct query *q, const struct overview *overview, const struct signature_row *row);
struct item alert_item(struct query *q, const struct alert *alert);
/* For a subject line: "n3 is a suspect node". */
struct str alert_headline(struct query *q, const struct alert *alert);

#endif
