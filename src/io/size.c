#include "io/size.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "io/errors.h"
#include "io/numbers.h"

const StnNamedSize stn_named_sizes[] = {
    [STN_SIZE_COLUMN] = {"column", N_("Journal column, 85 mm"), {85, 0, false}},
    [STN_SIZE_PAGE] = {"page", N_("Page width, 170 mm"), {170, 0, false}},
    [STN_SIZE_SLIDE] = {"slide", N_("Slide, 1920 × 1080 px"), {1920, 1080, true}},
};

static bool parse_sides(GString *text, StnSize *size) {
    size->in_pixels = g_str_has_suffix(text->str, "px");
    if (!size->in_pixels && !g_str_has_suffix(text->str, "mm"))
        return false;
    g_string_replace(text, size->in_pixels ? "px" : "mm", " ", 0); /* which may follow both sides */
    g_string_replace(text, "×", "x", 0);
    g_auto(GStrv) sides = g_strsplit(text->str, "x", 2);
    size->height = 0;
    return sides[0] && stn_number_parse(sides[0], &size->width) &&
           (!sides[1] || (stn_number_parse(sides[1], &size->height) && size->height != 0));
}

bool stn_size_parse(const char *text, StnSize *size, GError **error) {
    g_autofree char *lower = g_strstrip(g_ascii_strdown(text, -1));
    for (int i = 0; i < STN_NAMED_SIZE_COUNT; i++) {
        if (g_str_equal(lower, stn_named_sizes[i].name)) {
            *size = stn_named_sizes[i].size;
            return true;
        }
    }
    if (!stn_number_check_commas(text, error))
        return false;
    g_autoptr(GString) sides = g_string_new(lower);
    if (parse_sides(sides, size))
        return stn_size_check(*size, error);
    g_autofree char *excerpt = stn_error_excerpt(text);
    return stn_error_input(error, _("“%s” is not a size such as 85x60mm, 85mm, 1920x1080px, column, page or slide."),
                           excerpt);
}

static bool check_side(double side, bool in_pixels, GError **error) {
    const StnNumberText given = stn_number_text(side);
    if (in_pixels && !(side >= STN_LEAST_PIXELS && side <= STN_MOST_PIXELS && side == floor(side)))
        return stn_error_input(error,
                               _("The size of a figure is limited to whole numbers from %d to %d px a side, not %s."),
                               STN_LEAST_PIXELS, STN_MOST_PIXELS, given.text);
    if (!in_pixels && !(side >= STN_LEAST_MM && side <= STN_MOST_MM))
        return stn_error_input(error, _("The size of a figure is limited to %d to %d mm a side, not %s."), STN_LEAST_MM,
                               STN_MOST_MM, given.text);
    return true;
}

bool stn_size_check(StnSize size, GError **error) {
    return check_side(size.width, size.in_pixels, error) &&
           (size.height == 0 || check_side(size.height, size.in_pixels, error));
}

double stn_size_usual_dpi(StnSize size) {
    return size.in_pixels ? 96 : 300;
}
