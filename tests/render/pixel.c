/* pixel PICTURE.png X Y [X Y]...: print the colours there, as hexadecimal digits. */
#include "load-png.h"

int main(int argc, char **argv)
{
    png_image image;
    png_bytep pixels = load(argv[1], &image);
    for (int i = 2; i + 1 < argc; i += 2) {
        size_t x = strtoul(argv[i], NULL, 10), y = strtoul(argv[i + 1], NULL, 10);
        if (x >= image.width || y >= image.height)
            break;
        png_const_bytep pixel = pixels + 4 * (y * image.width + x);
        printf("%02x%02x%02x\n", pixel[0], pixel[1], pixel[2]);
    }
    free(pixels);
    return EXIT_SUCCESS;
}
