#include "json.h"

#include <string.h>

#include <jansson.h>

GString *json_next(GString *json)
{
    return strchr("[{:", json->str[json->len - 1]) ? json : g_string_append_c(json, ',');
}

void json_add_number(GString *json, long long number)
{
    char digits[sizeof "-9223372036854775808"];
    g_snprintf(digits, sizeof digits, "%lld", number);
    g_string_append(json_next(json), digits);
}

static int append(const char *bytes, size_t size, void *json)
{
    g_string_append_len(json, bytes, (gssize)size);
    return 0;
}

void json_add_string(GString *json, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_auto_t *string = json_string_nocheck(valid);
    json_dump_callback(string, append, json_next(json), JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
}
