#include "glyphs.h"

#include <pango/pangocairo.h>

enum { CACHE_BYTES = 4 << 20 };

/* Graphviz has pango lay out text at 96 dots an inch. */
#define POINTS_A_DOT (72.0 / 96)

typedef struct {
    PangoFont *font;
    PangoGlyph index;
    int phase_x, phase_y; /* in phases_a_pixel() */
    double scale_x, scale_y;

    bool colored;
    Extent extent; /* around the origin */
    uint8_t *mask;
} Glyph;

/* Cairo puts glyphs on whole pixels, or since 1.17.4 on quarters. */
static int phases_a_pixel(void)
{
    return cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 4) ? 4 : 1;
}

static unsigned hash_glyph(const void *key)
{
    const Glyph *glyph = key;
    return (glyph->index * 16 + (unsigned)(glyph->phase_x * 4 + glyph->phase_y)) * 31 +
           (unsigned)(int64_t)(glyph->scale_x * 65536) + GPOINTER_TO_UINT(glyph->font);
}

static gboolean same_glyph(const void *first, const void *second)
{
    const Glyph *a = first, *b = second;
    return a->font == b->font && a->index == b->index && a->phase_x == b->phase_x &&
           a->phase_y == b->phase_y && a->scale_x == b->scale_x && a->scale_y == b->scale_y;
}

static void free_glyph(void *data)
{
    Glyph *glyph = data;
    g_object_unref(glyph->font);
    g_free(glyph->mask);
    g_free(glyph);
}

/* Draw @glyph in white on a new surface that shows @extent. */
static cairo_surface_t *draw_glyph(const Glyph *glyph, Extent extent)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, extent.right - extent.left, extent.bottom - extent.top);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, (double)glyph->phase_x / phases_a_pixel() - extent.left,
                    (double)glyph->phase_y / phases_a_pixel() - extent.top);
    cairo_scale(cairo, glyph->scale_x, glyph->scale_y);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    PangoGlyphInfo info = {.glyph = glyph->index};
    pango_cairo_show_glyph_string(cairo, glyph->font,
                                  &(PangoGlyphString){.num_glyphs = 1, .glyphs = &info});
    cairo_destroy(cairo);
    cairo_surface_flush(surface);
    return surface;
}

/* Pango's idea of the ink, with room for hinting at another scale. */
static Extent room_for(const Glyph *glyph)
{
    PangoRectangle ink;
    pango_font_get_glyph_extents(glyph->font, glyph->index, &ink, NULL);
    double x = glyph->scale_x / PANGO_SCALE, y = glyph->scale_y / PANGO_SCALE;
    double room = 2 + MAX(glyph->scale_x, glyph->scale_y);
    return extent_around((boxf){{ink.x * x - room, ink.y * y - room},
                                {(ink.x + ink.width) * x + room, (ink.y + ink.height) * y + room}},
                         EVERYWHERE);
}

/* Fill in the second half of @glyph, with the mask trimmed to its ink. Returns the mask's size. */
static size_t make_mask(Glyph *glyph)
{
    Extent room = room_for(glyph), ink = {room.right, room.bottom, room.left, room.top};
    cairo_surface_t *surface = draw_glyph(glyph, room);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface), *at = pixels;
    for (int y = room.top; pixels && y < room.bottom; y++)
        for (int x = room.left; x < room.right; x++, at++) {
            glyph->colored |= *at != (*at >> 24) * 0x01010101;
            if (*at)
                ink = (Extent){MIN(ink.left, x), MIN(ink.top, y), MAX(ink.right, x + 1), y + 1};
        }
    glyph->colored |= !pixels;
    size_t size = 0;
    if (pixels && !extent_is_empty(ink)) {
        glyph->extent = ink;
        glyph->mask = g_malloc(extent_area(ink));
        for (int y = ink.top; y < ink.bottom; y++) {
            at = pixels + (size_t)(y - room.top) * (size_t)(room.right - room.left);
            for (int x = ink.left; x < ink.right; x++)
                glyph->mask[size++] = to_cover((float)(at[x - room.left] >> 24) / UINT8_MAX);
        }
    }
    cairo_surface_destroy(surface);
    return size;
}

/* The result is valid until the next call. */
static const Glyph *find_glyph(const Glyph *key)
{
    static GHashTable *glyphs;
    static size_t bytes;
    if (!glyphs)
        glyphs = g_hash_table_new_full(hash_glyph, same_glyph, free_glyph, NULL);
    Glyph *glyph = g_hash_table_lookup(glyphs, key);
    if (glyph)
        return glyph;
    if (bytes > CACHE_BYTES) {
        g_hash_table_remove_all(glyphs);
        bytes = 0;
    }
    glyph = g_memdup2(key, sizeof *key);
    g_object_ref(glyph->font);
    bytes += sizeof *glyph + make_mask(glyph);
    g_hash_table_add(glyphs, glyph);
    return glyph;
}

/* Split @position into a pixel and *@phase. */
static int split_position(double position, int *phase)
{
    int phases = phases_a_pixel();
    double steps = floor(position * phases + 0.5), pixel = floor(steps / phases);
    *phase = (int)(steps - pixel * phases);
    return (int)pixel;
}

/* From pango's dots to pixels. */
typedef struct {
    cairo_matrix_t matrix;
    pointf origin;
} Placement;

/*
 * Text often starts exactly between two pixels, and rounding noise then decides where cairo puts
 * it. Taking the origin through cairo, as the stock renderer does, gives the same noise.
 */
static Placement place(const Scene *scene, const Shape *shape)
{
    static cairo_t *cairo;
    if (!cairo) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
        cairo = cairo_create(surface);
        cairo_surface_destroy(surface);
    }
    const textspan_t *span = &shape->span;
    pointf at = *scene_points(scene, shape);
    at.x -= span->just == 'l' ? 0 : span->just == 'r' ? span->size.x : span->size.x / 2;
    at.y += span->yoffset_centerline + span->yoffset_layout;

    Placement placement;
    cairo_identity_matrix(cairo);
    cairo_scale(cairo, scene->job->scale.x, scene->job->scale.y);
    cairo_translate(cairo, scene->job->translation.x, -scene->job->translation.y);
    cairo_new_path(cairo);
    cairo_move_to(cairo, at.x, -at.y);
    cairo_scale(cairo, POINTS_A_DOT, POINTS_A_DOT);
    cairo_get_current_point(cairo, &placement.origin.x, &placement.origin.y);
    cairo_get_matrix(cairo, &placement.matrix);
    return placement;
}

static bool paint_run(const Canvas *canvas, Ink *ink, const Placement *placement,
                      const PangoLayoutRun *run, int left, int baseline)
{
    const cairo_matrix_t *m = &placement->matrix;
    pointf start = {placement->origin.x + (double)left / PANGO_SCALE,
                    placement->origin.y + (double)baseline / PANGO_SCALE};
    Glyph key = {.font = run->item->analysis.font, .scale_x = m->xx, .scale_y = m->yy};
    for (int i = 0, advance = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        double x = start.x + (double)(advance + info->geometry.x_offset) / PANGO_SCALE;
        double y = start.y + (double)info->geometry.y_offset / PANGO_SCALE;
        advance += info->geometry.width;
        if ((key.index = info->glyph) == PANGO_GLYPH_EMPTY)
            continue;
        if (!key.font || (key.index & PANGO_GLYPH_UNKNOWN_FLAG)) /* drawn as a box, not a glyph */
            return false;
        int column = split_position(m->xx * x + m->x0, &key.phase_x);
        int row = split_position(m->yy * y + m->y0, &key.phase_y);
        const Glyph *glyph = find_glyph(&key);
        if (glyph->colored)
            return false;
        Extent e = glyph->extent;
        canvas_paint_mask(canvas, ink,
                          (Extent){column + e.left, row + e.top, column + e.right, row + e.bottom},
                          glyph->mask);
    }
    return true;
}

bool glyphs_paint(const Canvas *canvas, Ink *ink, const Scene *scene, const Shape *shape)
{
    PangoLayout *layout = shape->span.layout;
    if (pango_layout_get_line_count(layout) != 1)
        return false;
    Placement placement = place(scene, shape);
    int left = 0, baseline = pango_layout_get_baseline(layout);
    for (const GSList *runs = pango_layout_get_line_readonly(layout, 0)->runs; runs;
         runs = runs->next) {
        const PangoLayoutRun *run = runs->data;
        if (!paint_run(canvas, ink, &placement, run, left, baseline))
            return false;
        left += pango_glyph_string_get_width(run->glyphs);
    }
    return true;
}
