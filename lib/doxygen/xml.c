#include "xml.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "index/error.h"

/* SAX2 gives each attribute as five pointers. */
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_START = 3, ATTRIBUTE_END = 4, ATTRIBUTE_FIELDS = 5 };

enum { MAX_TEXT_BYTES = 1 << 20 };

struct Xml {
    const char *path;
    FILE *stream;
    const XmlHandler *handler;
    void *data;
    xmlParserCtxt *parser;
    unsigned depth, gathering; /* the depth of the element whose text is wanted, or 0 */
    GString *text, *value;
    const xmlChar **attributes;
    int attribute_count;
    char *error;
};

void xml_fail(Xml *xml, const char *format, ...)
{
    if (xml->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cause[strcspn(cause, "\n")] = '\0';
    xml->error = g_strdup_printf("%s:%d: %s", xml->path, xmlSAX2GetLineNumber(xml->parser), cause);
}

const char *xml_attribute(Xml *xml, const char *name)
{
    for (int i = 0; i < xml->attribute_count; i++) {
        const char *const *fields = (const char *const *)xml->attributes + i * ATTRIBUTE_FIELDS;
        if (strcmp(fields[ATTRIBUTE_NAME], name) != 0)
            continue;
        g_string_append_len(g_string_truncate(xml->value, 0), fields[ATTRIBUTE_START],
                            fields[ATTRIBUTE_END] - fields[ATTRIBUTE_START]);
        g_string_replace(xml->value, "&#38;", "&", 0); /* the one that libxml2 leaves escaped */
        return xml->value->str;
    }
    return NULL;
}

static void on_open(void *context, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
                    const xmlChar *uri G_GNUC_UNUSED, int space_count G_GNUC_UNUSED,
                    const xmlChar **spaces G_GNUC_UNUSED, int attribute_count,
                    int default_count G_GNUC_UNUSED, const xmlChar **attributes)
{
    Xml *xml = context;
    xml->attributes = attributes;
    xml->attribute_count = attribute_count;
    if (++xml->depth == 1 && strcmp((const char *)name, xml->handler->root) != 0)
        xml_fail(xml, "expected <%s>, found <%s>", xml->handler->root, name);
    if (!xml->error && xml->handler->open(xml, (const char *)name, xml->depth, xml->data) &&
        !xml->gathering) {
        xml->gathering = xml->depth;
        g_string_truncate(xml->text, 0);
    }
}

static void on_close(void *context, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED)
{
    Xml *xml = context;
    if (!xml->error && xml->handler->close)
        xml->handler->close(xml, (const char *)name, xml->depth, xml->gathering ? xml->text : NULL,
                            xml->data);
    if (xml->gathering == xml->depth--)
        xml->gathering = 0;
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Xml *xml = context;
    if (xml->gathering && xml->text->len > MAX_TEXT_BYTES)
        xml_fail(xml, "text longer than the limit of %d bytes", MAX_TEXT_BYTES);
    else if (xml->gathering)
        g_string_append_len(xml->text, (const char *)text, length);
}

static void on_doctype(void *context, const xmlChar *name G_GNUC_UNUSED,
                       const xmlChar *public_id G_GNUC_UNUSED,
                       const xmlChar *system_id G_GNUC_UNUSED)
{
    Xml *xml = context;
    xml_fail(xml, "has a DOCTYPE, which Doxygen never writes");
    xmlStopParser(xml->parser);
}

/* Doxygen copies bytes that are not UTF-8 from the sources into its XML; those are no fault. */
static void on_error(void *context, const xmlError *error)
{
    if (error->level == XML_ERR_FATAL && error->code != XML_ERR_INVALID_CHAR &&
        error->code != XML_ERR_INVALID_ENCODING)
        xml_fail(context, "%s", error->message);
}

/* After an error the input ends, and so does the parser. */
static int on_read(void *context, char *buffer, int size)
{
    Xml *xml = context;
    size_t count = xml->error ? 0 : fread(buffer, 1, (size_t)size, xml->stream);
    if (!xml->error && ferror(xml->stream))
        xml->error = g_strdup_printf("%s: %s", xml->path, g_strerror(errno));
    return (int)count;
}

bool xml_read(const char *path, const XmlHandler *handler, void *data, char **error)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return fail(error, "%s: %s", path, g_strerror(errno));
    xmlSAXHandler sax = {.initialized = XML_SAX2_MAGIC,
                         .startElementNs = on_open,
                         .endElementNs = on_close,
                         .characters = on_text,
                         .ignorableWhitespace = on_text,
                         .cdataBlock = on_text,
                         .internalSubset = on_doctype,
                         .serror = (xmlStructuredErrorFunc)on_error};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    Xml xml = {path, stream, handler, data, .text = text, .value = value};
    xml.parser = xmlCreateIOParserCtxt(&sax, &xml, on_read, NULL, &xml, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(xml.parser, XML_PARSE_NONET | XML_PARSE_RECOVER);
    xmlParseDocument(xml.parser);
    if (xml.depth)
        xml_fail(&xml, "ends in the middle of an element");
    xmlFreeParserCtxt(xml.parser);
    fclose(stream);
    g_autofree char *message = xml.error;
    return !message || fail(error, "%s", message);
}
