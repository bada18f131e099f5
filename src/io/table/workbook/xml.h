/* Passes through one of a workbook's XML files, with libxml2. Names are given without their prefixes. */
#pragma once

#include "io/table/slice.h"
#include "io/table/workbook/private.h"

typedef struct StnXmlElement StnXmlElement;

/* Each may be NULL. A text may come in several pieces. */
typedef struct {
    void (*start)(void *data, const char *name, const StnXmlElement *element);
    void (*end)(void *data, const char *name);
    void (*text)(void *data, StnSlice text);
} StnXmlHandlers;

/* A file that is missing or not well formed is damage. Each file is read once, and then freed. */
void stn_xml_read(StnWorkbook *workbook, const char *path, const StnXmlHandlers *handlers, void *data);

/* Empty if the element has no such attribute. */
StnSlice stn_xml_attribute(const StnXmlElement *self, const char *name);
bool stn_xml_attribute_is(const StnXmlElement *self, const char *name, const char *value);
/* The caller frees it. */
char *stn_xml_attribute_text(const StnXmlElement *self, const char *name);

/* The whole number that a text starts with, or else `otherwise`. It stops growing far beyond any row or column. */
size_t stn_xml_count(StnSlice text, size_t otherwise);
