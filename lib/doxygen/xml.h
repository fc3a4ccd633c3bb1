/* Streaming an XML file. A DOCTYPE is refused, so no entity is ever declared or loaded. */
#ifndef INCLMAP_XML_H
#define INCLMAP_XML_H

#include <stdbool.h>

#include <glib.h>

typedef struct Xml Xml;

/* The root element has depth 1. */
typedef struct {
    const char *root; /* the name it must have */
    /* Return true to gather the text inside the element, that of its descendants included. */
    bool (*open)(Xml *xml, const char *name, unsigned depth, void *data);
    /* Optional. @text is what is gathered so far, and may be changed; NULL if not gathering. */
    void (*close)(Xml *xml, const char *name, unsigned depth, GString *text, void *data);
} XmlHandler;

bool xml_read(const char *path, const XmlHandler *handler, void *data, char **error);

/* In an open(): an attribute of the element, valid until the next call; NULL if it is absent. */
const char *xml_attribute(Xml *xml, const char *name);

/* End the reading with an error at the current line. */
void xml_fail(Xml *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
