/* report.h - the report in words, once, and in each of its forms. */
#ifndef LOGQ_RENDER_REPORT_H
#define LOGQ_RENDER_REPORT_H

#include "query/render/data.h"
#include "query/report_memory.h"

enum { ITEM_PROBLEMS = 3 };

/* All texts of a digest are in the query's arena, end in a NUL, and are one line of safe UTF-8 of bounded length. */
struct item {
    const char *section; /* items of one section stand together, and share this pointer */
    enum style tone;     /* RED, YELLOW or PLAIN; DIM for a remark, which has only a `detail` */
    struct str title, tag, detail;
    struct str problems[ITEM_PROBLEMS]; /* a line each; the rest are empty */
    struct str action, command;         /* the command that mends it; the one that shows more */
};

struct digest {
    struct str name, news; /* the subject is "name: news" */
    struct str window, summary, footer;
    VEC(struct item) items;
    size_t urgent;               /* how many of them come before the charts */
    const struct report *report; /* for figures and charts; NULL in an alert */
};

/* report_digest.c. `name` is the site's. `limit` is the most items in a section; the lesser ones get half. */
enum { DIGEST_ITEMS = 8 };
void digest_of_report(struct query *q, struct str name, const struct report *report, size_t limit,
                      struct digest *digest);
void digest_of_alerts(struct query *q, struct str name, const struct alerts *alerts, size_t limit,
                      struct digest *digest);
void digest_release(struct digest *digest);

/* report_text.c */
void digest_print(struct out *out, const struct digest *digest);

/* report_html.c: one page that needs no other file, in the tables and inline styles that mail programs show. */
void digest_html(struct buf *out, const struct digest *digest);

/* report_json.c. With `alerts`, it has only those. */
void report_json(struct out *out, struct query *q, const struct digest *digest, const struct report *report,
                 const struct alerts *alerts);
/* One alert as a document, for a program. `name` is the site's. */
void alert_json(struct out *out, struct query *q, struct str name, const struct alert *alert);
void ack_fields(struct data *d, const void *ack_list, size_t i);

/* report_metrics.c: Prometheus's text format. It holds no text from a log, and no user's name. */
void report_metrics(struct buf *out, const struct query *q, const struct report *report);

#endif
