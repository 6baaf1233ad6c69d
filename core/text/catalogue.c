#include "catalogue.h"

#define MESSAGE(name, english) const char(name)[] = english;
#include "english.inc"
#undef MESSAGE

#define MESSAGE(name, text) {#name, name, name},
static const catalogue_entry english[] = {
#include "english.inc"
};
#undef MESSAGE

#define MESSAGE(name, text) {#name, name, text},
static const catalogue_entry chinese[] = {
#include "chinese.inc"
};
#undef MESSAGE

catalogue catalogue_of(luoshu_language language)
{
    if (language == LUOSHU_CHINESE)
        return (catalogue){chinese, sizeof chinese / sizeof chinese[0]};
    return (catalogue){english, sizeof english / sizeof english[0]};
}

const char *luoshu_translate(const char *phrase, luoshu_language language)
{
    if (phrase == NULL)
        return "";
    if (language == LUOSHU_ENGLISH)
        return phrase;
    catalogue translations = catalogue_of(language);
    for (size_t i = 0; i < translations.count; i++)
        if (translations.entries[i].phrase == phrase)
            return translations.entries[i].text;
    return phrase;
}
