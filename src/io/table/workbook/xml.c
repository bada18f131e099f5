#include "io/table/workbook/xml.h"

#include <libxml/parser.h>

enum { CHUNK_SIZE = 1 << 18, LARGEST_COUNT = 1000000000, DEEPEST = 256 };

/* libxml2 gives five pointers for each attribute: its name, prefix and namespace, and its value's start and end. */
struct StnXmlElement {
    const xmlChar **attributes;
    size_t count;
};

typedef struct {
    StnWorkbook *workbook;
    const StnXmlHandlers *handlers;
    void *data;
    xmlParserCtxt *parser;
    int depth;
} Reader;

static void refuse(Reader *self) {
    stn_workbook_refuse_damage(self->workbook);
    xmlStopParser(self->parser);
}

static void start_element(void *reader, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                          int namespace_count, const xmlChar **namespaces, int attribute_count, int default_count,
                          const xmlChar **attributes) {
    Reader *self = reader;
    if (++self->depth > DEEPEST)
        refuse(self);
    else if (self->handlers->start && !self->workbook->error)
        self->handlers->start(self->data, (const char *)name, &(StnXmlElement){attributes, (size_t)attribute_count});
}

static void end_element(void *reader, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    Reader *self = reader;
    self->depth--;
    if (self->handlers->end && !self->workbook->error)
        self->handlers->end(self->data, (const char *)name);
}

static void add_text(void *reader, const xmlChar *text, int size) {
    Reader *self = reader;
    if (self->handlers->text && !self->workbook->error)
        self->handlers->text(self->data, (StnSlice){(const char *)text, (const char *)text + size});
}

/* No spreadsheet writes a document type. Refusing it means that no entity can name another file or grow without end. */
static void refuse_document_type(void *reader, const xmlChar *name, const xmlChar *public_id,
                                 const xmlChar *system_id) {
    refuse(reader);
}

void stn_xml_read(StnWorkbook *workbook, const char *path, const StnXmlHandlers *handlers, void *data) {
    GBytes *bytes = g_hash_table_lookup(workbook->files, path);
    if (!bytes)
        stn_workbook_refuse_damage(workbook);
    if (!bytes || workbook->error)
        return;
    xmlSAXHandler sax = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = start_element,
        .endElementNs = end_element,
        .characters = add_text,
        .internalSubset = refuse_document_type,
    };
    Reader self = {.workbook = workbook, .handlers = handlers, .data = data};
    xmlInitParser();
    self.parser = xmlCreatePushParserCtxt(&sax, &self, NULL, 0, NULL);
    xmlCtxtUseOptions(self.parser, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    const char *rest = g_bytes_get_data(bytes, NULL);
    for (size_t left = g_bytes_get_size(bytes); left > 0 && !workbook->error;) {
        const size_t size = MIN(left, CHUNK_SIZE);
        left -= size;
        if (xmlParseChunk(self.parser, rest, (int)size, left == 0) != XML_ERR_OK)
            stn_workbook_refuse_damage(workbook);
        rest += size;
        workbook->parsed_size += size;
        stn_workbook_report_progress(workbook);
    }
    xmlFreeParserCtxt(self.parser);
    g_hash_table_remove(workbook->files, path);
}

StnSlice stn_xml_attribute(const StnXmlElement *self, const char *name) {
    for (size_t i = 0; i < self->count; i++) {
        const xmlChar **attribute = self->attributes + 5 * i;
        if (g_str_equal((const char *)attribute[0], name))
            return (StnSlice){(const char *)attribute[3], (const char *)attribute[4]};
    }
    return stn_slice_of("");
}

bool stn_xml_attribute_is(const StnXmlElement *self, const char *name, const char *value) {
    return stn_slice_equal(stn_xml_attribute(self, name), stn_slice_of(value));
}

char *stn_xml_attribute_text(const StnXmlElement *self, const char *name) {
    const StnSlice value = stn_xml_attribute(self, name);
    return g_strndup(value.start, stn_slice_size(value));
}

size_t stn_xml_count(StnSlice text, size_t otherwise) {
    if (stn_slice_is_empty(text) || !g_ascii_isdigit(*text.start))
        return otherwise;
    guint64 count = 0;
    for (; text.start < text.end && g_ascii_isdigit(*text.start); text.start++)
        count = MIN(10 * count + (guint64)(*text.start - '0'), LARGEST_COUNT);
    return (size_t)count;
}
