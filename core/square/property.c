#include "luoshu/property.h"

const char *luoshu_property_name(size_t bit)
{
    static const char *const names[] = {
        "magic",
        "equal_sums",
        "distinct",
        "positive_integers",
        "semimagic",
        "normal",
        "pandiagonal",
        "associative",
        "most_perfect",
        "bimagic",
        "trimagic",
        "multiplicative",
        "addition_multiplication",
        "concentric",
        "bordered",
        "prime",
        "alphamagic",
        "word_square",
        "templar",
    };
    return bit < sizeof names / sizeof names[0] ? names[bit] : NULL;
}
