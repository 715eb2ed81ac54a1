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
    struct buf hex = {0};
    for (size_t i = 0; i < notices->troubles.n; i++)
        buf_printf(&hex, "%02x", (unsigned char)notices->troubles.p[i]);
    data_str(&d, "troubles", buf_str(&hex));
    buf_release(&hex);
    data_close(&d, '}');
}
