#include "svg/badge.h"

#include "en/pictures.def"

/* Outlines, relative to the centre. */
#define SQUARE "m-17-17h34v34h-34z"
#define DIAMOND "m0-23 22 23-22 23-22-23z"
#define HEXAGON "m-21 0 10-18h22l10 18-10 18h-22z"
#define SHIELD "m-18-18h36v23l-18 17-18-17z"
#define GABLE "m-18 18h36v-23l-18-17-18 17z"

typedef struct tone {
    const char *color, *tint, *outline;
} tone;

static const tone tones[] = {
    {INDIGO, "#d5e3f8", SQUARE},     {"#9a6200", "#fbe3ae", DIAMOND},
    {"#7d3c98", "#ead7f4", HEXAGON}, {"#0b7285", "#c9eef2", SHIELD},
    {"#5c6b12", "#e4edb9", GABLE},
};

/* The sentences call these roles by the names of colours, so each must have its own. */
static const struct {
    const char *role;
    tone look;
} paints[] = {{"color-a", {INDIGO, "#c4d9f8", SQUARE}},
              {"color-b", {JADE, "#bfe8cd", DIAMOND}},
              {"color-c", {CINNABAR, "#f7b3a8", HEXAGON}},
              {"color-d", {"#8a7000", "#fcec7c", SHIELD}}};

static const struct {
    const char *role, *phrase;
} names[] = {
    {"assumption", MSG_ROLE_ASSUMPTION},
    {"base", MSG_ROLE_BASE},
    {"box", MSG_ROLE_BOX},
    {"choice", MSG_ROLE_CHOICE},
    {"color-a", MSG_ROLE_BLUE},
    {"color-b", MSG_ROLE_GREEN},
    {"color-c", MSG_ROLE_RED},
    {"color-d", MSG_ROLE_YELLOW},
    {"core", MSG_ROLE_CORE},
    {"cover", MSG_ROLE_COVER},
    {"deadly", MSG_ROLE_DEADLY},
    {"emptied", MSG_ROLE_EMPTIED},
    {"excluder", MSG_ROLE_EXCLUDER},
    {"extra", MSG_ROLE_EXTRA},
    {"far", MSG_ROLE_FAR},
    {"fin", MSG_ROLE_FIN},
    {"line", MSG_ROLE_LINE},
    {"link", MSG_ROLE_LINK},
    {"locked", MSG_ROLE_LOCKED},
    {"near", MSG_ROLE_NEAR},
    {"pincer", MSG_ROLE_PINCER},
    {"pivot", MSG_ROLE_PIVOT},
    {"placed", MSG_ROLE_PLACED},
    {"possible", MSG_ROLE_POSSIBLE},
    {"single", MSG_ROLE_SINGLE},
    {"source", MSG_ROLE_SOURCE},
    {"stem", MSG_ROLE_STEM},
    {"subset", MSG_ROLE_SUBSET},
    {"taken", MSG_ROLE_TAKEN},
};

static size_t cast_number(cast *players, const char *role)
{
    for (int i = 0; i < players->count; i++)
        if (strcmp(players->roles[i], role) == 0)
            return (size_t)i;
    if (players->count < MOST_ROLES)
        players->roles[players->count++] = role;
    return (size_t)players->count - 1;
}

void role_write(const char *role, luoshu_language language, luoshu_buffer *out)
{
    static const char set[] = "set-";
    if (strncmp(role, set, strlen(set)) == 0) {
        char letter[] = {(char)(role[strlen(set)] - 'a' + 'A'), '\0'};
        SAY(out, language, MSG_ROLE_SET, arg_text(letter));
        return;
    }
    const char *name = role;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(role, names[i].role) == 0)
            name = luoshu_translate(names[i].phrase, language);
    luoshu_buffer_add_text(out, name);
}

static const tone *tone_of(cast *players, const char *role)
{
    size_t number = cast_number(players, role);
    for (size_t i = 0; i < COUNT_OF(paints); i++)
        if (strcmp(role, paints[i].role) == 0)
            return &paints[i].look;
    return &tones[number % COUNT_OF(tones)];
}

const char *role_color(cast *players, const char *role)
{
    return tone_of(players, role)->color;
}

/* When the tones run out they come round again, dotted. */
void badge_of_role(canvas *page, point center, cast *players, const char *role)
{
    const tone *look = tone_of(players, role);
    DRAW(page, "<path class='%s' d='M%d %d%s' fill='%s' stroke='%s' stroke-width='2.5'%s/>\n", role,
         center.x, center.y, look->outline, look->tint, look->color,
         cast_number(players, role) >= COUNT_OF(tones) ? " stroke-dasharray='2 6'" : "");
}

void badge_of_removal(canvas *page, point center)
{
    int reach = BADGE_RADIUS - 2;
    canvas_group(page, "removal", FILL(BLUSH) " stroke='" CINNABAR "' stroke-width='2'");
    canvas_circle(page, center, BADGE_RADIUS);
    canvas_line(page, (point){center.x - reach, center.y + reach},
                (point){center.x + reach, center.y - reach});
    canvas_end_group(page);
}

void badge_of_placement(canvas *page, point center)
{
    canvas_group(page, "placement", FILL(JADE));
    canvas_circle(page, center, BADGE_RADIUS + 3);
    canvas_end_group(page);
}

void badge_of_node(canvas *page, point center, bool holds)
{
    canvas_group(page, "node",
                 holds ? FILL(SAND) " stroke='" INK "' stroke-width='2.5'"
                       : FILL(PAPER) " stroke='" MUTED
                                     "' stroke-width='2.5' stroke-dasharray='1 6'");
    canvas_circle(page, center, BADGE_RADIUS - 1);
    canvas_end_group(page);
}
