/* notices.h - the site's public file, as notices_read() takes it. */
#ifndef LOGQ_RENDER_NOTICES_H
#define LOGQ_RENDER_NOTICES_H

#include "query/notices.h"
#include "query/render/out.h"

void notices_json(struct out *out, const struct notices *notices);

#endif
