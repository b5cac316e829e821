#include "app/window/system_language.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"

/* As POSIX ranks them. SDL would read only LANG. */
static const char *locale_of_messages(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < LENGTH_OF(VARIABLES); i++) {
        const char *value = getenv(VARIABLES[i]);
        if (value && value[0]) {
            return value;
        }
    }
    return "";
}

/* `list` is such as "fr:de_CH:en", or NULL. */
static bool find_first(const char *list, const Language **language) {
    while (list && *list) {
        const size_t length = strcspn(list, ":");
        if (language_find(phrase("%.*s", (int)length, list).text, language)) {
            return true;
        }
        list += length + (list[length] == ':');
    }
    return false;
}

/* Windows and macOS keep the choice outside the environment. */
static const Language *language_of_desktop(void) {
    const Language *language = NULL;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *at = locales; at && at->language; at++) {
        const Phrase name =
            at->country ? phrase("%s_%s", at->language, at->country) : phrase("%s", at->language);
        if (language_find(name.text, &language)) {
            break;
        }
    }
    SDL_free(locales);
    return language;
}

const Language *system_language(void) {
    const char *locale = locale_of_messages();
    const Language *language = NULL;
    const bool wants_none = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    if (wants_none || find_first(getenv("LANGUAGE"), &language) ||
        language_find(locale, &language)) {
        return language;
    }
    return locale[0] ? NULL : language_of_desktop();
}
