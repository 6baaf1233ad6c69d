/* The picture of a construction is a comic strip: panels two abreast, each over its caption. */
#ifndef SVG_PANEL_H
#define SVG_PANEL_H

#include "svg/lattice.h"

typedef struct strip {
    canvas *page;
    const luoshu_story *story;
    int order;
    int entry_width; /* as sheet_width has it */
    int side;        /* of a panel */
    int inset;       /* of a panel's grid, to leave room for what sticks out */
    int panels;      /* finished so far */
    int top;         /* of the current row of panels */
} strip;

/* Begins a panel of `cells` by `cells`. */
lattice panel_begin(strip *comic, int cells);

/* Ends it, with page->words for its caption. */
void panel_end(strip *comic);

/* Adds a stage's sentence to the caption. */
void panel_say(strip *comic, const luoshu_stage *stage);

void panel_shade(strip *comic, const lattice *grid, const luoshu_stage *stage);

/* The size of the entries' font. */
int panel_font(const strip *comic, const lattice *grid);

/* Prints the cells that a stage fills or changes. */
void panel_print(strip *comic, const lattice *grid, const luoshu_stage *stage, int font,
                 const char *look);

/* The constructions. Each draws all the panels of its kind of story. */
void strip_of_walk(strip *comic);
void strip_of_lozenge(strip *comic);
void strip_of_rhyme(strip *comic);
void strip_of_crosses(strip *comic);
void strip_of_letters(strip *comic);
void strip_of_quarters(strip *comic);
void strip_of_rings(strip *comic);

#endif
