#include "book/record.h"

constexpr uint64_t WIDEST_SEED = 200000000000000U; /* of those that are drawn for a batch */

char *record_command(const Record *record, uint64_t seed)
{
    g_autofree char *size = tiling_size_text(record->recipe.tiling, record->recipe.size);
    g_autofree char *nook =
        record->recipe.nook ? g_strdup_printf(" --nook %u", record->recipe.nook) : g_strdup("");
    return g_strdup_printf("%s%s --size %s --seed %" G_GUINT64_FORMAT, record->command, nook, size,
                           seed);
}

char *record_format_widest_command(const Record *record)
{
    if (!record->saved)
        return record_command(record, WIDEST_SEED);
    const char *command = record->saved->command;
    const char *seed = command ? g_strrstr(command, " --seed ") : nullptr;
    return seed ? g_strdup_printf("%.*s --seed %" G_GUINT64_FORMAT, (int)(seed - command), command,
                                  WIDEST_SEED)
                : g_strdup(command);
}
