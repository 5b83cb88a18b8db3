/* Seeded random numbers and hashing (SplitMix64), the same on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Folds `value` into `hash`; the order of folding matters. */
static inline uint64_t hash_fold(uint64_t hash, uint64_t value)
{
    Rng first = {hash};
    Rng second = {rng_next(&first) ^ value};
    return rng_next(&second);
}

/* The seed is hashed, so that no two seeds that people type give overlapping streams. */
static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){hash_fold(seed, 0)};
}

/* From 0 to bound - 1. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound)
{
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_unit(Rng *rng)
{
    return (double)(int64_t)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline bool rng_chance(Rng *rng, double probability)
{
    return rng_unit(rng) < probability;
}

void rng_shuffle(Rng *rng, uint32_t *items, uint32_t count);

/* The numbers 0 to count - 1 in random order; the caller frees them. */
uint32_t *rng_permutation(Rng *rng, uint32_t count);

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
