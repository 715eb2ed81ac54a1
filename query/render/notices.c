#include "query/render/notices.h"

#include "query/render/advice.h"

void notices_json(struct out *out, const struct notices *notices)
{
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_int(&d, "format", NOTICES_FORMAT);
    data_time(&d, "written", notices->written);
    data_str(&d, "cluster", notices->cluster);
    data_open(&d, "known", '[');
    VEC_EACH (issue, notices->issues)
        known_issue_data(&d, NULL, issue, TO_USER);
    data_close(&d, ']');
    data_close(&d, '}');
}
