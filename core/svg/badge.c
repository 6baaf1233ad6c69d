#include "svg/badge.h"

#include "en/pictures.def"

/* Outlines are relative to the centre: a square, a diamond, a hexagon, a shield and a house. */
static const struct {
    const char *color, *tint, *outline;
} tones[] = {
    {INDIGO, "#d5e3f8", "m-17-17h34v34h-34z"},
    {"#9a6200", "#fbe3ae", "m0-23 22 23-22 23-22-23z"},
    {"#7d3c98", "#ead7f4", "m-21 0 10-18h22l10 18-10 18h-22z"},
    {"#0b7285", "#c9eef2", "m-18-18h36v23l-18 17-18-17z"},
    {"#5c6b12", "#e4edb9", "m-18 18h36v-23l-18-17-18 17z"},
};

/* A name that ends in a dash stands for a family, whose members add a letter. */
static const struct {
    const char *role, *phrase;
} names[] = {
    {"assumption", MSG_ROLE_ASSUMPTION},
    {"base", MSG_ROLE_BASE},
    {"box", MSG_ROLE_BOX},
    {"choice", MSG_ROLE_CHOICE},
    {"color-", MSG_ROLE_COLOR},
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
    {"set-", MSG_ROLE_SET},
    {"single", MSG_ROLE_SINGLE},
    {"source", MSG_ROLE_SOURCE},
    {"stem", MSG_ROLE_STEM},
    {"subset", MSG_ROLE_SUBSET},
    {"taken", MSG_ROLE_TAKEN},
};

int cast_number(cast *players, const char *role)
{
    for (int i = 0; i < players->count; i++)
        if (strcmp(players->roles[i], role) == 0)
            return i;
    if (players->count < MOST_ROLES)
        players->roles[players->count++] = role;
    return players->count - 1;
}

void role_write(const char *role, luoshu_language language, luoshu_buffer *out)
{
    const char *dash = strchr(role, '-');
    size_t length = dash != NULL ? (size_t)(dash + 1 - role) : strlen(role) + 1;
    char letter[] = {dash != NULL ? (char)(dash[1] - 'a' + 'A') : '\0', '\0'};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strncmp(role, names[i].role, length) == 0) {
            SAY(out, language, names[i].phrase, arg_text(letter));
            return;
        }
    luoshu_buffer_add_text(out, role);
}

const char *role_color(int number)
{
    return tones[(size_t)number % COUNT_OF(tones)].color;
}

/* When the tones run out they come round again, dotted. */
void badge_of_role(canvas *page, point center, int number)
{
    size_t tone = (size_t)number % COUNT_OF(tones);
    DRAW(page, "<path class='role' d='M%d %d%s' fill='%s' stroke='%s' stroke-width='2.5'%s/>\n",
         center.x, center.y, tones[tone].outline, tones[tone].tint, tones[tone].color,
         (size_t)number >= COUNT_OF(tones) ? " stroke-dasharray='2 6'" : "");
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
