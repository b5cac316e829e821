/* The * and ? that the shells of Windows leave to each program. */
#include "app/os/os.h"

#ifdef _WIN32

#include "app/os/windows.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char **paths;
    int count;
    bool out_of_memory;
} Found;

/* A path around the first of its parts that has a wildcard. */
typedef struct {
    Found *found;
    const char *path;
    int folder_length;
    const char *rest;
} Search;

static void add(Found *found, const char *path) {
    char **grown = realloc(found->paths, ((size_t)found->count + 1) * sizeof *grown);
    found->paths = grown ? grown : found->paths;
    if (grown && (grown[found->count] = strdup(path))) {
        found->count++;
    } else {
        found->out_of_memory = true;
    }
}

static void add_matches(Found *found, const char *path);

/* As in other shells, a wildcard does not stand for a leading dot. */
static void follow_match(void *context, const char *name) {
    const Search *search = context;
    char path[WIDE_PATH_LENGTH];
    if (name[0] != '.' && text_format(path, sizeof path, "%.*s%s%s", search->folder_length,
                                      search->path, name, search->rest)) {
        add_matches(search->found, path);
    }
}

static void add_matches(Found *found, const char *path) {
    const char *wildcard = strpbrk(path, "*?");
    if (!wildcard) {
        if (os_path_kind(path) != PATH_MISSING) {
            add(found, path);
        }
        return;
    }
    const char *rest = wildcard + strcspn(wildcard, "/\\");
    char pattern[WIDE_PATH_LENGTH];
    if (text_format(pattern, sizeof pattern, "%.*s", (int)(rest - path), path)) {
        windows_list_matches(pattern, follow_match,
                             &(Search){found, path, os_folder_length(pattern), rest});
    }
}

static int by_text(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

bool os_expand_wildcards(char *const **paths, int *count) {
    Found found = {0};
    for (int i = 0; i < *count; i++) {
        const int before = found.count;
        add_matches(&found, (*paths)[i]);
        if (found.count == before) {
            add(&found, (*paths)[i]);
        } else {
            qsort(found.paths + before, (size_t)(found.count - before), sizeof(char *), by_text);
        }
    }
    *paths = found.paths;
    *count = found.count;
    return !found.out_of_memory;
}

#endif
