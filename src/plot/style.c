#include "plot/style.h"

#include "plot/geometry.h"

static const unsigned palettes[][STN_INK_COUNT] = {
    [STN_THEME_LIGHT] = {0x2e3436, 0x686d72, 0xffffff, 0x0072b2, 0xc85500, 0x008a63, 0xb4558c, 0xb07a00, 0x3498d3},
    [STN_THEME_DARK] = {0xeeeeec, 0xa4a7ab, 0x1e1e1e, 0x56b4e9, 0xff8c42, 0x2fcf9f, 0xe092bf, 0xf0c93a, 0xa6dcf7},
    [STN_THEME_PRINT] = {0x000000, 0x505050, 0xffffff, 0x000000, 0x484848, 0x282828, 0x585858, 0x404040, 0x686868},
};

static StnColour mix(StnColour from, StnColour to, double share) {
    return (StnColour){stn_mix(from.red, to.red, share), stn_mix(from.green, to.green, share),
                       stn_mix(from.blue, to.blue, share), 1.0};
}

StnColour stn_style_colour(const StnStyle *style, StnInk ink) {
    const unsigned rgb = palettes[style->theme][ink];
    const StnColour colour = {(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1.0};
    if (!style->high_contrast || ink == STN_INK_PAPER)
        return colour;
    const double far = style->theme == STN_THEME_DARK ? 1.0 : 0.0;
    return mix(colour, (StnColour){far, far, far, 1.0}, ink == STN_INK_TEXT ? 1.0 : ink == STN_INK_DIM ? 0.7 : 0.2);
}

StnColour stn_style_wash(const StnStyle *style, StnInk ink, double strength) {
    StnColour colour = stn_style_colour(style, ink);
    colour.alpha = style->high_contrast ? 1.0 - pow(1.0 - strength, 1.6) : strength;
    return colour;
}

StnColour stn_style_tint(const StnStyle *style, StnInk ink, double strength) {
    const StnColour wash = stn_style_wash(style, ink, strength);
    return mix(stn_style_colour(style, STN_INK_PAPER), wash, wash.alpha);
}

double stn_style_line_width(const StnStyle *style, double weight) {
    return weight * style->em * (style->high_contrast ? 0.19 : style->theme == STN_THEME_PRINT ? 0.125 : 0.15);
}

int stn_style_dashes(const StnStyle *style, StnPen pen, double dashes[STN_MAX_DASHES]) {
    static const double patterns[STN_DASH_COUNT][STN_MAX_DASHES] = {
        /* in em */
        [STN_SOLID] = {0},
        [STN_DASHED] = {0.36, 0.2},
        [STN_DOTTED] = {0.0, 0.18},
        [STN_DASH_DOT] = {0.6, 0.18, 0.0, 0.18},
        [STN_LONG_DASH] = {0.9, 0.25},
        [STN_DOT_TRIPLES] = {0.0, 0.14, 0.0, 0.14, 0.0, 0.55},
        [STN_DASH_DASH_DOT] = {0.36, 0.18, 0.36, 0.18, 0.0, 0.18},
        [STN_LONG_AND_DOTS] = {1.3, 0.16, 0.0, 0.16, 0.0, 0.16, 0.0, 0.16},
        [STN_DASH_TRIPLES] = {0.3, 0.14, 0.3, 0.14, 0.3, 0.65},
        [STN_DASH_DOT_DOT] = {0.6, 0.18, 0.0, 0.18, 0.0, 0.18},
        [STN_DOT_PAIRS] = {0.0, 0.14, 0.0, 0.5},
        [STN_SPACED_DASHES] = {0.55, 0.65},
        [STN_LONG_AND_SHORT] = {1.6, 0.2, 0.36, 0.2},
        [STN_SPACED_DOTS] = {0.0, 0.5},
        [STN_DASH_PAIRS] = {0.3, 0.14, 0.3, 0.65},
    };
    const StnDash dash = pen.print_dash != STN_SOLID && style->theme == STN_THEME_PRINT ? pen.print_dash : pen.dash;
    int count = 0;
    while (count < STN_MAX_DASHES && patterns[dash][count + 1] > 0)
        count += 2;
    const double caps = stn_style_line_width(style, pen.weight); /* which the gaps lose */
    for (int i = 0; i < count; i++)
        dashes[i] = patterns[dash][i] * style->em + (i % 2 ? caps : caps / 20);
    return count;
}

double stn_style_tolerance(const StnStyle *style) {
    return style->density > 0 ? 0.1 / style->density : style->em / 500;
}
