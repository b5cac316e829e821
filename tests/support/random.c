#include "tests/support/random.h"

/* SplitMix64. */
uint64_t random_bits(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int random_below(Random *random, int limit) {
    return (int)(random_bits(random) % (uint64_t)limit);
}

Count random_count(Random *random, Count most) {
    const Count high = random_bits(random);
    const Count bits = high << 64 | random_bits(random);
    return most == COUNT_MAX ? bits : bits % (most + 1);
}
