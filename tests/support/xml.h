/* Questions about an XML document, answered by libxml2's xmllint. */
#ifndef SUPPORT_XML_H
#define SUPPORT_XML_H

#include "support/test.h"

/*
 * The value of an XPath expression, with spaces between the nodes of a set; valid until the next
 * call. A document that is not well-formed fails the test.
 */
const char *xml_query(const char *document, const char *xpath);

#define assert_xml(document, xpath, expected) \
    assert_string_equal(xml_query(document, xpath), expected)

/* Pieces of XPath that need no namespace. */
#define ELEMENTS(name) "//*[local-name()='" name "']"
#define CLASS(name) "//*[@class='" name "']"
#define TEXTS_OF(name) CLASS(name) "/*/text()"

/* Requires an SVG document with a title, with only plain shapes and text, and with no reference. */
void require_plain_svg(const char *document);

#endif
