#include "render/canvas/line_cache.h"

#include <stdlib.h>
#include <string.h>

enum { BUDGET = 1 << 20 };

const void *line_cache_find(const LineCache *cache, uint64_t key) {
    const size_t slot = key % LINE_CACHE_SLOTS;
    return cache->slots[slot].key == key ? cache->slots[slot].block : NULL;
}

void line_cache_add(LineCache *cache, uint64_t key, void *block, size_t size) {
    if (cache->bytes + size > BUDGET) {
        line_cache_clear(cache);
    }
    const size_t slot = key % LINE_CACHE_SLOTS;
    free(cache->slots[slot].block);
    cache->bytes = cache->bytes - cache->slots[slot].size + size;
    cache->slots[slot].key = key;
    cache->slots[slot].block = block;
    cache->slots[slot].size = size;
}

void line_cache_clear(LineCache *cache) {
    for (int i = 0; i < LINE_CACHE_SLOTS; i++) {
        free(cache->slots[i].block);
    }
    memset(cache, 0, sizeof *cache);
}
