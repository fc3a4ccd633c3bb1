/* Any bytes lex to directives whose conditions pair up and whose lines are in the text. */
#include <stdint.h>
#include <string.h>

#include "input/scan/lex.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_malloc0(size + 1);
    memcpy(text, data, size);
    GStringChunk *strings = g_string_chunk_new(64);
    Lexed lexed = lex(text, size, strings);
    unsigned depth = 0, includes = 0;
    for (unsigned i = 0; i < lexed.count; i++) {
        const Directive *directive = &lexed.directives[i];
        g_assert_true(directive->line >= 1 && directive->line <= size);
        depth += opens_group(directive);
        if (is_branch(directive)) {
            g_assert_true(depth && directive->next > i && directive->next < lexed.count);
            const Directive *next = &lexed.directives[directive->next];
            g_assert_true(next->kind <= D_ENDIF && !opens_group(next));
        } else if (directive->kind == D_ENDIF) {
            g_assert_true(depth);
            depth--;
        } else if (is_include(directive)) {
            g_assert_true(*directive->text && directive->ordinal == includes);
            includes++;
        }
    }
    g_assert_true(depth == 0 && includes == lexed.include_count);
    g_free(lexed.directives);
    g_string_chunk_free(strings);
    return 0;
}
