#include "ingest/last_line.h"

enum { PLACES_LIMIT = 1 << 20 };

void last_line_add(void *context, const struct fact *fact)
{
    struct last_line *line = context;
    struct fact provisional = *fact;
    if (fact->kind != FACT_LOG_SPAN && line->places.n < PLACES_LIMIT) {
        provisional.flags |= FACT_PROVISIONAL;
        struct fact place = {.kind = fact->kind,
                             .flags = provisional.flags | FACT_RETRACTED | FACT_GUESSED,
                             .zone = fact->zone,
                             .uptime = fact->uptime,
                             .nodes = fact->job.number ? STR("") : fact->nodes};
        struct buf body = {0};
        fact_pack(&body, &place);
        pack_str(&line->places, fact->cluster);
        pack_int(&line->places, fact->job.number);
        pack_uint(&line->places, (uint64_t)fact->job.task << 2 | fact->job.form);
        pack_int(&line->places, fact->time);
        pack_str(&line->places, buf_str(&body));
        buf_release(&body);
    }
    line->sink.add(line->sink.context, &provisional);
}

void last_line_retract(struct str places, struct sink sink)
{
    for (struct unpack in = unpack_of(places); unpack_more(&in);) {
        struct fact fact = {.cluster = unpack_str(&in)};
        fact.job.number = unpack_int(&in) & JOB_NUMBER_MAX;
        uint64_t part = unpack_uint(&in);
        fact.job.task = (int32_t)(part >> 2 & JOB_TASK_MAX);
        fact.job.form = part & 3;
        fact.time = unpack_int(&in);
        if (fact_unpack(unpack_str(&in), &fact) && (uint64_t)fact.time <= TIME_MAX)
            sink.add(sink.context, &fact);
    }
}
