#include "query/render/html.h"

#include "core/text.h"

void html_put(struct buf *out, const char *before, struct str text, const char *after)
{
    static const char *const entities[UINT8_MAX + 1] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;"};
    if (!text.n)
        return;
    struct buf safe = {0};
    text_add_safe(&safe, text);
    buf_add(out, str_of(before));
    for (size_t i = 0; i < safe.n; i++) {
        const char *entity = entities[(uint8_t)safe.p[i]];
        buf_add(out, entity ? str_of(entity) : (struct str){safe.p + i, 1});
    }
    buf_add(out, str_of(after));
    buf_release(&safe);
}
