/* The card's memory. */
#include "pc.h"

#include <string.h>

#define VIDEO ((uint8_t *) 0xA0000)

enum { PLANES = 4 };

/* Takes every fourth byte, to make a word of the card's. A card takes four bytes in the time of one. */
#define GATHER(word)                                                                                                   \
    "movb 16*" #word "+8(%1), %%al; movb 16*" #word "+12(%1), %%ah; shll $16, %%eax;"                                  \
    "movb 16*" #word "(%1), %%al; movb 16*" #word "+4(%1), %%ah; movl %%eax, 4*" #word "(%0);"

/* It goes down each column in turn, since most rectangles are narrower than they are high. */
static void write_plane(uint8_t *to, int32_t pitch, const uint8_t *from, int32_t source_pitch, int32_t count, int32_t rows) {
    const uint8_t *end = to + rows * pitch;
    for (; count >= 16; count -= 16, to += 16, end += 16, from += 16 * PLANES) {
        const uint8_t *next = from;
        for (uint8_t *row = to; row != end; row += pitch, next += source_pitch) {
            __asm__ volatile(GATHER(0) GATHER(1) GATHER(2) GATHER(3) : : "r"(row), "r"(next) : "eax", "memory");
        }
    }
    for (; count >= 4; count -= 4, to += 4, end += 4, from += 4 * PLANES) {
        const uint8_t *next = from;
        for (uint8_t *row = to; row != end; row += pitch, next += source_pitch) {
            __asm__ volatile(GATHER(0) : : "r"(row), "r"(next) : "eax", "memory");
        }
    }
    for (; count > 0; count--, to++, end++, from += PLANES) {
        const uint8_t *next = from;
        for (volatile uint8_t *row = to; row != end; row += pitch, next += source_pitch) {
            *row = *next;
        }
    }
}

void video_write(int32_t offset, int32_t pitch, const int8_t *source, int32_t from, int32_t source_pitch, int32_t step,
                 int32_t count, int32_t rows) {
    const uint8_t *next = (const uint8_t *) source + from;
    uint8_t *to = VIDEO + offset;
    if (step == PLANES && pitch > 0) {
        write_plane(to, pitch, next, source_pitch, count, rows);
        return;
    }
    for (; rows > 0; rows--, to += pitch, next += source_pitch) {
        if (step == 1) {
            memcpy(to, next, (size_t) count);
        } else {
            for (int32_t i = 0; i < count; i++) {
                ((volatile uint8_t *) to)[i] = next[i * step];
            }
        }
    }
}

void video_fill(int32_t offset, int32_t count, int32_t value) {
    memset(VIDEO + offset, value, (size_t) count);
}

/* A byte at a time, since the latches hold only one address. */
void video_copy(int32_t from, int32_t source_pitch, int32_t to, int32_t pitch, int32_t count, int32_t rows) {
    const uint8_t *source = VIDEO + from;
    uint8_t *target = VIDEO + to;
    for (; rows > 0; rows--, source += source_pitch - count, target += pitch - count) {
        int32_t left = count;
        __asm__ volatile("rep movsb" : "+S"(source), "+D"(target), "+c"(left) : : "memory");
    }
}
