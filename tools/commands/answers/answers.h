/* What the commands that answer questions have in common. */
#ifndef INCLMAP_ANSWERS_H
#define INCLMAP_ANSWERS_H

#include "cli/project.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_chains, inclmap_chains_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(inclmap_selection, inclmap_selection_free)

typedef enum { AS_TEXT, AS_JSON, AS_MARKDOWN } AnswerFormat;

/* --format, without and with Markdown. */
extern const CliOption format_options[], report_format_options[];

/* The value of --format. One past @last is wrong usage. */
AnswerFormat parse_answer_format(const Cli *cli, AnswerFormat last);

/* The value of --top, where 0 and none stand for no limit. */
size_t parse_top(const Cli *cli);

/* If @index has no units, say that an answer may hold for no unit as it is compiled. */
void note_lack_of_units(inclmap_index *index);

/* The same for an answer with totals, and say so if they are not @in_bytes. */
void note_what_totals_lack(inclmap_index *index, bool in_bytes);

/* The caller frees each of these texts. */

/* `1 unit`, `2 units`. */
char *counted(long long count, const char *noun);

/* `512 B`, `12.3 kB`, `1.20 GB`; unless @in_bytes, a number of files. */
char *readable_amount(long long amount, bool in_bytes);

/* A system header outside the base as `<name>`, and any other file by its path. */
char *readable_file(inclmap_index *index, const char *path);

/* `FILE:LINE`, or the file alone if the line is not known. */
char *include_place(const inclmap_include *include);

/* `FILE:LINE: #include "x.h"`, as compilers begin their messages. */
char *include_text(const inclmap_include *include);

/* `a.c -> b.h -> c.h`. */
char *chain_text(const inclmap_chains *chains, size_t position);

/* Print include_text() and the include's condition, as one line. */
void print_include(const inclmap_include *include);

/* Print each chain on a line, and @with_lines its includes below it. Returns their number. */
size_t print_chains(const inclmap_chains *chains, bool with_lines);

#endif
