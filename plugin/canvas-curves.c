/*
 * Thin curves, most of a graph's ink. A curve is cut into straight pieces, and each piece is walked
 * along its longer axis; a table gives the pixels across it. A step belongs to the piece that holds
 * its centre, so no pixel is painted twice where two pieces meet.
 */
#include "canvas.h"

enum { SLOPES = 32, PHASE_BITS = 5, PHASES = 1 << PHASE_BITS, ACROSS = 6 };

/* Cairo's own, so that the pieces are the ones it draws. */
#define TOLERANCE 0.1

/* The pixels across a line, from @first, counted from the one that holds the line's middle. */
typedef struct {
    int8_t first;
    uint8_t count, covers[ACROSS];
} Section;

/* The share of a pixel below a line of @slope that passes @offset above the pixel's centre. */
static double share_below(double offset, double slope)
{
    double beyond = (1 + slope) / 2 - fabs(offset);
    double lesser = beyond <= 0      ? 0
                    : beyond < slope ? beyond * beyond / (2 * slope)
                                     : 0.5 - fabs(offset);
    return offset < 0 ? lesser : 1 - lesser;
}

static Section make_section(double width, double slope, double phase)
{
    double half = width * sqrt(1 + slope * slope) / 2;
    Section section = {0};
    for (int8_t pixel = -ACROSS / 2; pixel <= ACROSS / 2 && section.count < ACROSS; pixel++) {
        double offset = phase - (pixel + 0.5);
        uint8_t cover = to_cover(
            (float)(share_below(offset + half, slope) - share_below(offset - half, slope)));
        if (cover && !section.count)
            section.first = pixel;
        if (cover)
            section.covers[section.count++] = cover;
    }
    return section;
}

/* The sections, by phase, of a line of @width whose slope is at most 1 either way. */
static const Section *sections_of(double width, double slope)
{
    static struct {
        double width;
        Section sections[PHASES];
    } tables[SLOPES + 1];
    int step = (int)(fabs(slope) * SLOPES + 0.5);
    if (tables[step].width != width) {
        tables[step].width = width;
        for (int phase = 0; phase < PHASES; phase++)
            tables[step].sections[phase] =
                make_section(width, (double)step / SLOPES, (phase + 0.5) / PHASES);
    }
    return tables[step].sections;
}

/* A canvas seen with the piece's longer axis as x. */
typedef struct {
    Extent clip;
    uint8_t *corner; /* the clip's first pixel */
    size_t along, across;
} Walk;

static void walk_piece(Walk walk, Ink *ink, double width, pointf a, pointf b)
{
    double slope = (b.y - a.y) / (b.x - a.x);
    double from = MAX(MIN(a.x, b.x), walk.clip.left), to = MIN(MAX(a.x, b.x), walk.clip.right);
    if (from >= to)
        return;
    const Section *sections = sections_of(width, slope);
    const double unit = 1ULL << 32;
    int first = (int)ceil(from - 0.5), end = (int)ceil(to - 0.5);
    int64_t middle = (int64_t)((a.y + (first + 0.5 - a.x) * slope - walk.clip.top) * unit);
    int64_t rise = (int64_t)(slope * unit), height = walk.clip.bottom - walk.clip.top;
    for (int x = first; x < end; x++, middle += rise) {
        const Section *section = &sections[(uint32_t)middle >> (32 - PHASE_BITS)];
        int64_t top = (middle >> 32) + section->first;
        int64_t stop = MIN(top + section->count, height);
        uint8_t *column = walk.corner + (size_t)(x - walk.clip.left) * walk.along;
        for (int64_t y = MAX(top, 0); y < stop; y++)
            ink_blend(ink, column + (size_t)y * walk.across, section->covers[y - top]);
    }
}

static void paint_piece(const Canvas *canvas, Ink *ink, double width, pointf a, pointf b)
{
    Extent clip = canvas->clip;
    uint8_t *corner = canvas_pixel(canvas, clip.left, clip.top);
    if (fabs(b.y - a.y) > fabs(b.x - a.x))
        walk_piece(
            (Walk){{clip.top, clip.left, clip.bottom, clip.right}, corner, canvas->stride, 1}, ink,
            width, (pointf){a.y, a.x}, (pointf){b.y, b.x});
    else if (a.x != b.x)
        walk_piece((Walk){clip, corner, 1, canvas->stride}, ink, width, a, b);
}

/* Whether @point is within the tolerance of the segment from @a to @b. */
static bool is_near(pointf point, pointf a, pointf b)
{
    pointf chord = {b.x - a.x, b.y - a.y}, away = {point.x - a.x, point.y - a.y};
    double length = chord.x * chord.x + chord.y * chord.y;
    double along = away.x * chord.x + away.y * chord.y;
    double share = along <= 0 ? 0 : along >= length ? 1 : along / length;
    away = (pointf){away.x - share * chord.x, away.y - share * chord.y};
    return away.x * away.x + away.y * away.y < TOLERANCE * TOLERANCE;
}

static void paint_halves(const Canvas *canvas, Ink *ink, double width, const pointf p[4],
                         unsigned halvings)
{
    boxf hull = box_around(p, 4);
    if (hull.UR.y + ACROSS < canvas->clip.top || hull.LL.y - ACROSS > canvas->clip.bottom)
        return;
    if (halvings == MAX_HALVINGS || (is_near(p[1], p[0], p[3]) && is_near(p[2], p[0], p[3]))) {
        paint_piece(canvas, ink, width, p[0], p[3]);
        return;
    }
    pointf halves[7];
    halve_curve(p, halves);
    paint_halves(canvas, ink, width, halves, halvings + 1);
    paint_halves(canvas, ink, width, halves + 3, halvings + 1);
}

void canvas_paint_curve(const Canvas *canvas, Ink *ink, double width, const pointf controls[4])
{
    paint_halves(canvas, ink, width, controls, 0);
}
