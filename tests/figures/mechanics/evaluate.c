#include "evaluate.h"

typedef struct {
    const char *rest;
    const StnRun *run;
    double t;
    const StnEquations *equations;
} Reader;

static double read_sum(Reader *self);
static double read_power(Reader *self);

static bool take(Reader *self, const char *text) {
    while (*self->rest == ' ' || g_str_has_prefix(self->rest, "\\,"))
        self->rest += *self->rest == ' ' ? 1 : 2;
    const bool found = g_str_has_prefix(self->rest, text);
    self->rest += found ? strlen(text) : 0;
    return found;
}

static double in_radians(double value, const char *unit) {
    return g_strcmp0(unit, "°") == 0 ? value * STN_DEGREE : value;
}

static int series_named(const StnLab *lab, const char *symbol) {
    for (int i = 0; i < lab->series_count; i++)
        if (g_strcmp0(lab->series[i].symbol, symbol) == 0)
            return i;
    return -1;
}

static double series_at(const StnRun *run, size_t piece, int series, double t) {
    double values[STN_MAX_SERIES];
    run->model.lab->sample(run, piece, t, STN_ALL, values);
    return in_radians(values[series], run->model.lab->series[series].unit);
}

/* NaN where two steps disagree, as they do at a kink. */
static double rate_of(const Reader *self, size_t piece, int series) {
    const StnRun *run = self->run;
    const double room = fmin(self->t - run->pieces[piece].start, stn_run_piece_end(run, piece) - self->t);
    double rates[2];
    for (int i = 0; i < 2; i++) {
        const double step = fmin(room, 1e-4 * fmin(run->period, run->end_time)) / (i + 1);
        rates[i] = (series_at(run, piece, series, self->t + step) - series_at(run, piece, series, self->t - step)) /
                   (2 * step);
    }
    return fabs(rates[0] - rates[1]) <= 1e-5 * fabs(rates[1]) ? rates[1] : (double)NAN;
}

static double value_of(const Reader *self, StnLabel symbol, int dots) {
    const StnLab *lab = self->run->model.lab;
    for (; dots > 0; dots--) {
        const bool of_block = series_named(lab, "a") >= 0 && series_named(lab, "v") >= 0;
        const StnLabel rate = of_block && g_str_equal(symbol.text, "x")   ? stn_label("v")
                              : of_block && g_str_equal(symbol.text, "v") ? stn_label("a")
                                                                          : stn_label("%s′", symbol.text);
        if (series_named(lab, rate.text) < 0)
            break;
        symbol = rate;
    }
    const int series = series_named(lab, symbol.text);
    const size_t piece = stn_run_piece_at(self->run, self->t);
    if (series >= 0 && dots <= 1)
        return dots == 1 ? rate_of(self, piece, series) : series_at(self->run, piece, series, self->t);
    if (dots > 0)
        return NAN;
    if (g_str_equal(symbol.text, "u") && series_named(lab, "|u|") >= 0) /* a vector, which is only used within bars */
        return value_of(self, stn_label("|u|"), 0);
    for (int i = 0; i < lab->param_count; i++)
        if (g_strcmp0(lab->params[i].symbol, symbol.text) == 0)
            return in_radians(stn_model_get(&self->run->model, i), lab->params[i].unit);
    for (int i = 0; i < self->equations->count; i++) {
        const StnStatement *statement = &self->equations->statements[i];
        if (statement->kind == STN_WHERE && g_str_equal(statement->terms[0].formula, symbol.text))
            return stn_test_evaluate(statement->terms[1].formula, self->run, self->t, self->equations);
    }
    if (g_str_equal(symbol.text, "F_s"))
        return value_of(self, stn_label("F_s/F_c"), 0) * value_of(self, stn_label("F_c"), 0);
    return g_str_equal(symbol.text, "t") ? self->t : (double)NAN;
}

static void take_letter(Reader *self, GString *name) {
    g_string_append_unichar(name, g_utf8_get_char(self->rest));
    self->rest = g_utf8_next_char(self->rest);
}

static double read_symbol(Reader *self) {
    const int dots = take(self, "\\dot{") ? 1 : take(self, "\\ddot{") ? 2 : 0;
    g_autoptr(GString) name = g_string_new(NULL);
    take_letter(self, name);
    if (dots > 0)
        take(self, "}");
    if (take(self, "^*"))
        g_string_append(name, "^*");
    if (take(self, "′"))
        g_string_append(name, "′");
    if (*self->rest == '_') {
        take_letter(self, name);
        while (self->rest[0] != '}' && (self->rest[0] == '{' || strchr(name->str, '{')))
            take_letter(self, name);
        take_letter(self, name);
    }
    return value_of(self, stn_label("%s", name->str), dots);
}

static double read_until(Reader *self, const char *closing) {
    const double value = read_sum(self);
    return take(self, closing) ? value : (double)NAN;
}

static double sign_of(double x) {
    return isnan(x) ? x : (x > 0) - (x < 0);
}

static double read_exponent(Reader *self) {
    if (!take(self, "^"))
        return 1;
    return take(self, "{") ? read_until(self, "}") : *self->rest++ - '0';
}

static double read_factor(Reader *self) {
    static const struct {
        const char *name;
        double (*apply)(double);
    } functions[] = {{"\\sin", sin}, {"\\cos", cos},     {"\\tanh", tanh}, {"\\tan", tan},
                     {"\\exp", exp}, {"\\sgn", sign_of}, {"\\sqrt", sqrt}, {"\\abs", fabs}};
    for (size_t i = 0; i < STN_COUNT(functions); i++) {
        if (!take(self, functions[i].name))
            continue;
        const double exponent = read_exponent(self);
        double argument = read_factor(self);
        if (*self->rest == 't') /* sin Ωt */
            argument *= read_factor(self);
        return pow(functions[i].apply(argument), exponent);
    }
    if (take(self, "\\frac")) {
        const double above = read_factor(self);
        return above / read_factor(self);
    }
    if (take(self, "("))
        return read_until(self, ")");
    if (take(self, "["))
        return read_until(self, "]");
    if (take(self, "{"))
        return read_until(self, "}");
    if (!g_ascii_isdigit(*self->rest))
        return read_symbol(self);
    char *end = NULL;
    const double number = (double)g_ascii_strtoll(self->rest, &end, 10);
    self->rest = end;
    return take(self, "°") ? number * STN_DEGREE : number;
}

static double read_power(Reader *self) {
    const double base = read_factor(self);
    return pow(base, read_exponent(self));
}

static double read_product(Reader *self) {
    double product = read_power(self);
    while (take(self, "") && !strchr("+-)]}", *self->rest))
        product = take(self, "/") ? product / read_power(self) : product * read_power(self);
    return product;
}

static double read_sum(Reader *self) {
    double sum = 0;
    do
        sum += take(self, "-") ? -read_product(self) : read_product(self);
    while (take(self, "+") || *self->rest == '-');
    return sum;
}

double stn_test_evaluate(const char *formula, const StnRun *run, double t, const StnEquations *equations) {
    Reader reader = {formula, run, t, equations};
    return strstr(formula, "\\rm") || strstr(formula, "\\min") ? (double)NAN : read_sum(&reader);
}
