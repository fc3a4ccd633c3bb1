/* library DOT...: draw each file's map and picture through the library, into DOT.map and DOT.png.
 */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>

#include <inclmap.h>

static bool draw(inclmap_renderer *renderer, const char *path, char **error)
{
    FILE *file = fopen(path, "r");
    char *dot = NULL, map[4096], png[4096];
    size_t room = 0;
    ssize_t size = file ? getdelim(&dot, &room, '\0', file) : -1;
    if (file)
        fclose(file);
    snprintf(map, sizeof map, "%s.map", path);
    snprintf(png, sizeof png, "%s.png", path);
    inclmap_drawing *drawing =
        size > 0 ? inclmap_drawing_new_from_dot(renderer, dot, (size_t)size, error) : NULL;
    bool ok = drawing && inclmap_drawing_save(drawing, "map", map, error) &&
              inclmap_drawing_save(drawing, "png-palette", png, error);
    inclmap_drawing_free(drawing);
    free(dot);
    return ok;
}

int main(int argc, char **argv)
{
    char *error = NULL;
    inclmap_renderer *renderer = inclmap_renderer_new(NULL, &error);
    bool ok = renderer != NULL;
    for (int i = 1; ok && i < argc; i++)
        ok = draw(renderer, argv[i], &error);
    if (!ok)
        fprintf(stderr, "library: %s\n", error ? error : "cannot read a file");
    inclmap_renderer_free(renderer);
    free(error);
    return !ok;
}
