/* Captions and legends. SVG does not wrap text and the reader's font is unknown, so widths are
 * estimates. */
#ifndef SVG_PROSE_H
#define SVG_PROSE_H

#include "svg/canvas.h"

/* In hundredths of the font's size, and rather too much than too little. */
int prose_width(const char *text);

/*
 * Prints page->words in a column, moves them to the picture's description, and returns the height
 * that they took. A long text is cut short in print, but not in the description.
 */
int prose_column(canvas *page, point top_left, int width, const char *look);

/* The same under all that is drawn, which makes the picture taller. */
void prose_below(canvas *page, const char *look);

/* A legend's entries flow under all that is drawn. Start from {0}. */
typedef struct legend {
    int x, y;
} legend;

enum { LEGEND_SAMPLE = 56 };

/* Prints page->words as an entry, and returns the centre of the room for its sample. */
point legend_add(canvas *page, legend *key);

/* The same for a fixed phrase. */
point legend_add_phrase(canvas *page, legend *key, const char *phrase);

/* An entry whose sample is a line. */
void legend_add_line(canvas *page, legend *key, const char *phrase, const char *look);

#endif
