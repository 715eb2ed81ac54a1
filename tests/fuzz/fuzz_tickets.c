/* Tickets and mails, through to the three forms of the answer. Input: the ticket. */
#include "query/render/triage.h"
#include "query/triage/read.h"
#include "tests/fuzz/support.h"

void fuzz_one(struct str input)
{
    struct ticket ticket = {.path = STR("ticket")};
    struct error err;
    if (triage_read(&ticket.triage, shipped_rules(), shipped_matcher(), file_of(input), ticket.path, &err) == 0) {
        struct query q = {.rules = shipped_rules()};
        struct out out = {.width = 80};
        struct data d = {.out = &out, .format = AS_JSON};
        ticket_print(&out, &q, &ticket);
        ticket_reply(&out, &q, &ticket, &(struct job_list){0}, &(struct letterhead){0});
        data_open(&d, NULL, '{');
        ticket_data(&d, &q, &ticket);
        data_close(&d, '}');
        require_safe(buf_str(&out.buf), "\n");
        out_release(&out);
        query_release(&q);
    }
    ticket_release(&ticket);
}
