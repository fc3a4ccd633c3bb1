/* A Doxyfile from inside. */
#ifndef INCLMAP_DOXYFILE_H
#define INCLMAP_DOXYFILE_H

#include "index/index.h"

/* Doxygen reads a value as a list or as one string, by its name. We keep both readings. */
typedef struct {
    GPtrArray *words; /* ends with a NULL */
    char *text;
} Setting;

struct inclmap_doxyfile {
    GHashTable *settings; /* name to Setting */
    char *folder;
    char *version; /* of the Doxygen that wrote it, or NULL */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_doxyfile, inclmap_doxyfile_free)

inclmap_doxyfile *doxyfile_new(void);

/* The setting @name, added if it is new. */
Setting *doxyfile_setting(inclmap_doxyfile *doxyfile, const char *name);

/* Append @word, which becomes the setting's, unless it is empty. */
void setting_take_word(Setting *setting, char *word);

/* @text up to one of @stops outside quotes, less its quotes. Advances *@text to that place. */
char *doxyfile_unquote(const char **text, const char *stops);

/* Add the settings in the Doxyfile.xml @path. */
bool doxyfile_parse_xml(inclmap_doxyfile *doxyfile, const char *path, char **error);

/* The absolute path that the word @written stands for, if Doxygen runs in @folder. */
char *doxyfile_path_from(const char *folder, const char *written);

/* @path less the longest folder of @setting, such as STRIP_FROM_PATH, that holds it; or NULL. */
const char *doxyfile_strip(const inclmap_doxyfile *doxyfile, const char *setting, const char *path);

/* What becomes of an input file with neither page nor listing. */
Link doxyfile_unlinked(const inclmap_doxyfile *doxyfile);

#endif
