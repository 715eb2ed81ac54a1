/* xml.h - the tags of the plain XML that schedulers' commands print, a line at a time. */
#ifndef LOGQ_XML_H
#define LOGQ_XML_H

#include "core/buf.h"

struct xml_tag {
    struct str name, attributes;
    struct str text; /* what follows it on its line, up to the next tag; trimmed, and with entities replaced */
    bool closes;
};

/* Takes the next tag off `line`. Its text is kept in `text`. False if there is none. */
bool xml_next_tag(struct str *line, struct buf *text, struct xml_tag *tag);

#endif
