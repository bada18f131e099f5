#include "core/labs/rigid/revolution.h"

#include "core/base.h"
#include "core/bisect.h"

enum { SECTORS = 64 }; /* in which to look for the at most four roots */

/* Of the forces. A slide that starts on the edge of the cone has u' = 0 but for rounding. */
static const double NO_RATE = 1e-6;

typedef struct {
    const StnRevolution *body;
    const StnRotation *rotation;
    StnTouch touch;
    StnVec3 first; /* against the rolling force, which is the answer if A is isotropic */
    bool rising;   /* the function below, at the root being sought */
} Search;

static StnVec3 turned(const Search *search, double angle) {
    const double c = cos(angle), s = sin(angle);
    return (StnVec3){c * search->first.x - s * search->first.y, s * search->first.x + c * search->first.y, 0};
}

/* The part of u' across û, times the give, which takes away its poles. */
static double swerve(const Search *search, double angle) {
    const StnVec3 along = turned(search, angle);
    const StnReaction reaction = stn_revolution_slide(search->body, search->rotation, &search->touch, along);
    return reaction.give * stn_vec3_cross(along, reaction.slip_rate).z;
}

static bool is_past_root(const void *data, double angle) {
    const Search *search = data;
    return (swerve(search, angle) > 0.0) == search->rising;
}

bool stn_revolution_start_slide(const StnRevolution *body, const StnRotation *rotation, StnVec3 *along) {
    Search search = {body, rotation, stn_revolution_touch(body, rotation), {1, 0, 0}, false};
    const StnVec3 force = stn_revolution_roll(body, rotation, &search.touch).force;
    const double size = hypot(force.x, force.y);
    if (size > 0.0)
        search.first = (StnVec3){-force.x / size, -force.y / size, 0};

    double best = -INFINITY, before = swerve(&search, -STN_PI);
    for (int i = 1 - SECTORS / 2; i <= SECTORS / 2; i++) {
        const StnBracket sector = {2 * STN_PI * (i - 1) / SECTORS, 2 * STN_PI * i / SECTORS};
        const double now = swerve(&search, sector.high);
        const bool has_root = now == 0.0 || (before != 0.0 && (before > 0.0) != (now > 0.0));
        before = now;
        if (!has_root)
            continue;
        search.rising = now > 0.0;
        const StnVec3 root = /* an exact one keeps a motion that is symmetric so */
            turned(&search, now == 0.0 ? sector.high : stn_bisect(is_past_root, &search, sector, 1e-15).high);
        const StnReaction reaction = stn_revolution_slide(body, rotation, &search.touch, root);
        const double growth = stn_vec3_dot(reaction.slip_rate, root);
        if (reaction.give > 0.0 && growth > best) {
            best = growth;
            *along = root;
        }
    }
    return best > -NO_RATE * sqrt(stn_vec3_dot(search.touch.free, search.touch.free));
}
