#include "ingest/xml.h"

/* Grid Engine writes %lt; for the last. */
static struct str unescaped(struct buf *out, struct str text)
{
    static const struct {
        const char *entity;
        char character;
    } entities[] = {{"&quot;", '"'}, {"&apos;", '\''}, {"&amp;", '&'}, {"&gt;", '>'}, {"&lt;", '<'}, {"%lt;", '<'}};
    for (out->n = 0; text.n;) {
        size_t i = text.p[0] == '&' || text.p[0] == '%' ? 0 : ARRAY_LEN(entities);
        while (i < ARRAY_LEN(entities) && !str_eat(&text, entities[i].entity))
            i++;
        if (i < ARRAY_LEN(entities)) {
            buf_add_char(out, entities[i].character);
        } else {
            buf_add_char(out, text.p[0]);
            text = str_from(text, 1);
        }
    }
    return buf_str(out);
}

bool xml_next_tag(struct str *line, struct buf *text, struct xml_tag *tag)
{
    if (!str_seek(line, "<"))
        return false;
    tag->closes = str_eat(line, "/");
    tag->attributes = str_cut(line, '>');
    tag->name = str_word(&tag->attributes);
    struct str rest = *line;
    tag->text = unescaped(text, str_trim(str_cut(&rest, '<')));
    return true;
}
