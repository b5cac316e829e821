/* A bounded cache of shaped lines, each one block of memory. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { LINE_CACHE_SLOTS = 2048 };

/* Starts zeroed. */
typedef struct {
    struct {
        uint64_t key;
        void *block;
        size_t size;
    } slots[LINE_CACHE_SLOTS];
    size_t bytes;
} LineCache;

/* NULL if there is none. */
const void *line_cache_find(const LineCache *cache, uint64_t key);

/* Takes a block from malloc, and may free any other. */
void line_cache_add(LineCache *cache, uint64_t key, void *block, size_t size);

void line_cache_clear(LineCache *cache);
