/*
 * psnr A.png B.png...: for each pair print the peak signal-to-noise ratio in whole dB, the worse of
 * a white and a black page behind them; 999 for equal pixels.
 */
#include <math.h>
#include <string.h>

#include "load-png.h"

static double on_page(png_const_bytep pixel, size_t channel, int page)
{
    return (pixel[channel] * pixel[3] + page * (255 - pixel[3])) / 255.0;
}

static double mean_error(png_const_bytep a, png_const_bytep b, size_t size, int page)
{
    double sum = 0;
    for (size_t i = 0; i < size; i += 4)
        for (size_t channel = 0; channel < 3 && memcmp(a + i, b + i, 4) != 0; channel++) {
            double error = on_page(a + i, channel, page) - on_page(b + i, channel, page);
            sum += error * error;
        }
    return sum / ((double)size * 3 / 4);
}

int main(int argc, char **argv)
{
    for (int i = 1; i + 1 < argc; i += 2) {
        png_image first, second;
        png_bytep a = load(argv[i], &first), b = load(argv[i + 1], &second);
        size_t size = (size_t)first.width * first.height * 4;
        double ratio = 999;
        if (first.width != second.width || first.height != second.height)
            ratio = 0;
        else if (memcmp(a, b, size) != 0)
            ratio =
                fmin(998, 10 * log10(255.0 * 255 /
                                     fmax(mean_error(a, b, size, 0), mean_error(a, b, size, 255))));
        printf("%d %s\n", (int)ratio, argv[i + 1]);
        free(a);
        free(b);
    }
    return EXIT_SUCCESS;
}
