/* A PNG as RGBA bytes. ImageMagick refuses pictures as wide as ours. */
#include <stdio.h>
#include <stdlib.h>

#include <png.h>

static png_bytep load(const char *path, png_image *image)
{
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(image, path)) {
        image->format = PNG_FORMAT_RGBA;
        png_bytep pixels = malloc((size_t)image->width * image->height * 4);
        if (png_image_finish_read(image, NULL, pixels, 0, NULL))
            return pixels;
    }
    fprintf(stderr, "%s: %s\n", path, image->message);
    exit(EXIT_FAILURE);
}
