#include "render/canvas/line_cache.h"

#include <string.h>

enum { ALIGNMENT = _Alignof(max_align_t) };

const void *line_cache_find(const LineCache *cache, uint64_t key) {
    const size_t slot = key % LINE_CACHE_SLOTS;
    return cache->slots[slot].key == key ? cache->slots[slot].block : NULL;
}

void *line_cache_add(LineCache *cache, uint64_t key, size_t size) {
    if (size > LINE_CACHE_BYTES - cache->used) {
        memset(cache->slots, 0, sizeof cache->slots);
        cache->used = 0;
    }
    const size_t slot = key % LINE_CACHE_SLOTS;
    cache->slots[slot].key = key;
    cache->slots[slot].block = cache->blocks + cache->used;
    cache->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return cache->slots[slot].block;
}
