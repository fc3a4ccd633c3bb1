/*
 * Cairo antialiases a slanted edge a little differently once it is clipped. So only text and boxes
 * are clipped to a band. Any other shape that leaves the band is drawn whole on an alpha surface,
 * and its rows within the band are blended as cairo would have.
 */
#include "bands.h"

#include <sys/mman.h>

/* Each band that a curve crosses costs a drawing of all of it, so bands are few and large. */
enum { WHOLE_BYTES = 88 << 20, BAND_BYTES = 56 << 20, SMALL_BYTES = 4 << 20, SMALL_AREA = 2048 };

static bool is_translucent(const gvcolor_t *color)
{
    return color->u.RGBA[3] > 0 && color->u.RGBA[3] < 1;
}

/* We repeat cairo's blending for plain, opaque colours only. */
static bool can_be_banded(const Scene *scene)
{
    for (unsigned i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = scene_shape(scene, i);
        if (shape->kind != SHAPE_TEXT && !scene_is_box(scene, shape) &&
            (is_translucent(&shape->pencolor) || shape->filled > 1 ||
             (shape->filled && is_translucent(&shape->fillcolor))))
            return false;
    }
    return true;
}

static size_t coverage_stride(const Scene *scene)
{
    return (size_t)cairo_format_stride_for_width(CAIRO_FORMAT_A8, scene->width);
}

static void *map_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

/*
 * Fresh pages cost as much as the drawing, so all pictures that fit share one block. Between
 * pictures the kernel is free to take the bulk of it back.
 */
static char *shared_block(void)
{
    static char *block;
    if (!block && (block = map_memory(WHOLE_BYTES)))
        madvise(block + SMALL_BYTES, WHOLE_BYTES - SMALL_BYTES, MADV_HUGEPAGE);
    return block;
}

static size_t band_size(const Bands *bands)
{
    return (size_t)bands->scene->width * (size_t)bands->rows * sizeof *bands->pixels;
}

static size_t coverage_size(const Bands *bands)
{
    return coverage_stride(bands->scene) * (size_t)bands->scene->height;
}

bool bands_open(Bands *bands, const Scene *scene)
{
    *bands = (Bands){.scene = scene, .rows = scene->height};
    if (!shared_block())
        return false;
    if (band_size(bands) > WHOLE_BYTES && can_be_banded(scene)) {
        int count = (int)(band_size(bands) / BAND_BYTES) + 1;
        bands->rows = (scene->height + count - 1) / count;
        madvise(shared_block() + BAND_BYTES, WHOLE_BYTES - BAND_BYTES, MADV_DONTNEED);
        if (!(bands->coverage = map_memory(coverage_size(bands))))
            return false;
    }
    bands->pixels = band_size(bands) > WHOLE_BYTES ? map_memory(band_size(bands)) : shared_block();
    return bands->pixels != NULL;
}

void bands_close(Bands *bands)
{
    if (band_size(bands) > WHOLE_BYTES)
        munmap(bands->pixels, band_size(bands));
    else if (band_size(bands) > SMALL_BYTES)
        madvise(shared_block() + SMALL_BYTES, WHOLE_BYTES - SMALL_BYTES, MADV_FREE);
    if (bands->coverage)
        munmap(bands->coverage, coverage_size(bands));
}

/*
 * A context for the whole picture, clipped to @window, whose first row is at @rows. Moving the
 * origin instead would change how cairo rounds positions.
 */
static cairo_t *open_window(const Scene *scene, cairo_format_t format, uintptr_t rows,
                            Extent window)
{
    int stride = cairo_format_stride_for_width(format, scene->width);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)(rows - (size_t)stride * (size_t)window.top), format, scene->width,
        scene->height, stride);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_rectangle(cairo, window.left, window.top, window.right - window.left,
                    window.bottom - window.top);
    cairo_clip(cairo);
    return cairo;
}

/* Each byte of @word times @share / 255, rounded as in cairo's span compositor. */
static uint32_t scale_bytes(uint32_t word, uint32_t share)
{
    const uint64_t lanes = 0x00FF00FF00FF00FF;
    uint64_t wide = ((word | (uint64_t)word << 24) & lanes) * share + 0x007F007F007F007F;
    wide = ((wide + ((wide >> 8) & lanes)) >> 8) & lanes;
    return (uint32_t)(wide | wide >> 24);
}

static uint32_t opaque_pixel(const gvcolor_t *color)
{
    uint32_t pixel = UINT8_MAX;
    for (size_t i = 0; i < 3; i++)
        pixel = pixel << 8 | (uint32_t)(color->u.RGBA[i] * UINT16_MAX + 0.5) >> 8;
    return pixel;
}

/* Clear @width @covers, after blending @color through them onto @pixels, unless that is NULL. */
static void spend_row(uint8_t *covers, uint32_t *pixels, size_t width, uint32_t color)
{
    for (size_t start = 0; start < width; start += BLOCK_BYTES) {
        if (start + BLOCK_BYTES <= width && block_is_all(covers + start, 0))
            continue;
        size_t end = MIN(start + BLOCK_BYTES, width);
        for (size_t x = start; pixels && x < end; x++)
            if (covers[x])
                pixels[x] =
                    scale_bytes(color, covers[x]) + scale_bytes(pixels[x], UINT8_MAX - covers[x]);
        memset(covers + start, 0, end - start);
    }
}

/*
 * Where column 0 of the first row of @part would be. Every part starts in the top left corner, so
 * most pages of the coverage are never touched.
 */
static uintptr_t coverage_origin(const Bands *bands, const Shape *part)
{
    return (uintptr_t)bands->coverage - (uintptr_t)part->extent.left / BLOCK_BYTES * BLOCK_BYTES;
}

/* Spend the coverage of @part that lies in @extent. */
static void spend(const Bands *bands, const Shape *part, Extent extent, uint32_t color)
{
    Extent band = bands->band;
    for (int y = extent.top; y < extent.bottom; y++) {
        size_t covers = (size_t)(y - part->extent.top) * coverage_stride(bands->scene);
        size_t pixels = (size_t)(y - band.top) * (size_t)band.right;
        spend_row((uint8_t *)(coverage_origin(bands, part) + covers + (size_t)extent.left),
                  y >= band.top && y < band.bottom ? bands->pixels + pixels + extent.left : NULL,
                  (size_t)(extent.right - extent.left), color);
    }
}

/* A stroke covers little of its extent, so look only along its @controls. */
static void spend_along(const Bands *bands, const Shape *part, const pointf controls[4],
                        uint32_t color, unsigned halvings)
{
    Extent extent = scene_extent(bands->scene, part, controls, 4);
    boxf hull = box_around(controls, 4);
    double scale = bands->scene->job->scale.x;
    if (halvings == MAX_HALVINGS ||
        (hull.UR.x - hull.LL.x) * (hull.UR.y - hull.LL.y) * scale * scale < SMALL_AREA) {
        spend(bands, part, extent, color);
        return;
    }
    pointf halves[7];
    halve_curve(controls, halves);
    spend_along(bands, part, halves, color, halvings + 1);
    spend_along(bands, part, halves + 3, color, halvings + 1);
}

static void draw_part_whole(const Bands *bands, Shape part, const gvcolor_t *color)
{
    const Scene *scene = bands->scene;
    Extent extent = part.extent;
    if (color->u.RGBA[3] == 0)
        return;
    void *band_context = scene->job->context;
    scene_open_cairo(scene,
                     open_window(scene, CAIRO_FORMAT_A8, coverage_origin(bands, &part), extent));
    scene_play(scene, &part);
    scene_close_cairo(scene);
    scene->job->context = band_context;

    if (part.kind != SHAPE_CURVE || part.filled)
        spend(bands, &part, extent, opaque_pixel(color));
    else
        for (unsigned first = 0; first + 3 < part.point_count; first += 3)
            spend_along(bands, &part, scene_points(scene, &part) + first, opaque_pixel(color), 0);
}

static void draw_shape(const Bands *bands, const Shape *shape)
{
    bool inside =
        shape->extent.top >= bands->band.top && shape->extent.bottom <= bands->band.bottom;
    if (inside || shape->kind == SHAPE_TEXT || scene_is_box(bands->scene, shape)) {
        scene_play(bands->scene, shape);
        return;
    }
    if (shape->filled)
        draw_part_whole(bands, shape_fill_only(shape), &shape->fillcolor);
    draw_part_whole(bands, shape_stroke_only(shape), &shape->pencolor);
}

/* The pixels that an opaque background will overwrite; maybe none. */
static Extent background_extent(const Scene *scene)
{
    const Shape *first = scene->shapes->len ? scene_shape(scene, 0) : NULL;
    if (!first || !scene_is_box(scene, first) || first->filled != 1 ||
        first->fillcolor.u.RGBA[3] < 1)
        return (Extent){0};
    const pointf *points = scene_points(scene, first);
    const pointf corners[] = {scene_to_pixels(scene, points[0]), scene_to_pixels(scene, points[2])};
    return extent_intersect(extent_around(box_grown(box_around(corners, 2), -1, -1), EVERYWHERE),
                            extent_around(box_grown(scene->page, -1, -1), EVERYWHERE));
}

static void clear_band(const Bands *bands)
{
    Extent band = bands->band, kept = extent_intersect(background_extent(bands->scene), band);
    for (int y = band.top; y < band.bottom; y++) {
        uint32_t *row = bands->pixels + (size_t)(y - band.top) * (size_t)band.right;
        bool whole = extent_is_empty(kept) || y < kept.top || y >= kept.bottom;
        memset(row, 0, (size_t)(whole ? band.right : kept.left) * sizeof *row);
        if (!whole)
            memset(row + kept.right, 0, (size_t)(band.right - kept.right) * sizeof *row);
    }
}

bool bands_draw_next(Bands *bands)
{
    const Scene *scene = bands->scene;
    int top = bands->band.bottom;
    if (top == scene->height)
        return false;
    bands->band = (Extent){0, top, scene->width, MIN(top + bands->rows, scene->height)};
    clear_band(bands);
    scene_open_cairo(
        scene, open_window(scene, CAIRO_FORMAT_ARGB32, (uintptr_t)bands->pixels, bands->band));
    for (unsigned i = 0; i < scene->shapes->len; i++)
        if (!extent_is_empty(extent_intersect(scene_shape(scene, i)->extent, bands->band)))
            draw_shape(bands, scene_shape(scene, i));
    scene_close_cairo(scene);
    return true;
}
