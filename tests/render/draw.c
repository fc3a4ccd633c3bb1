/*
 * draw FORMAT[,FORMAT...] FILE...: draw each DOT file through the library, in one process, to
 * ./NAME.FORMAT. Failures are named and do not stop the rest.
 */
#include <stdlib.h>
#include <string.h>

#include <inclmap.h>

static inclmap_drawing *lay_out(inclmap_renderer *renderer, const char *path, char **error)
{
    static char text[1 << 22];
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(2);
    }
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    return inclmap_drawing_new_from_dot(renderer, text, size, error);
}

static bool write_format(inclmap_drawing *drawing, const char *format, const char *path,
                         char **error)
{
    char output[4096];
    const char *slash = strrchr(path, '/');
    snprintf(output, sizeof output, "%s.%s", slash ? slash + 1 : path, format);
    return inclmap_drawing_save(drawing, format, output, error);
}

static bool report(const char *path, char *error)
{
    fprintf(stderr, "%s: %s\n", path, error);
    free(error);
    return false;
}

static bool draw(inclmap_renderer *renderer, const char *formats, const char *path)
{
    char *error, *rest, list[256];
    inclmap_drawing *drawing = lay_out(renderer, path, &error);
    if (!drawing)
        return report(path, error);
    bool drawn = true;
    snprintf(list, sizeof list, "%s", formats);
    for (const char *format = strtok_r(list, ",", &rest); format;
         format = strtok_r(NULL, ",", &rest))
        if (!write_format(drawing, format, path, &error))
            drawn = report(path, error);
    fputs(inclmap_drawing_warnings(drawing), stdout);
    inclmap_drawing_free(drawing);
    return drawn;
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;
    inclmap_renderer *renderer = inclmap_renderer_new(NULL, NULL);
    for (int i = 2; i < argc; i++)
        if (!draw(renderer, argv[1], argv[i]))
            status = EXIT_FAILURE;
    inclmap_renderer_free(renderer);
    return status;
}
