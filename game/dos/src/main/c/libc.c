/* The little of the C library and of libgcc that the player needs. Debian's own are built for the Pentium Pro. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memcpy(void *restrict to, const void *restrict from, size_t count) {
    void *next = to;
    size_t words = count / 4;
    __asm__ volatile("rep movsl; movl %3, %%ecx; rep movsb"
                     : "+&D"(next), "+&S"(from), "+&c"(words)
                     : "r"(count % 4)
                     : "memory");
    return to;
}

void *memmove(void *to, const void *from, size_t count) {
    if ((uintptr_t) to - (uintptr_t) from >= count) {
        return memcpy(to, from, count);
    }
    char *last = (char *) to + count - 1;
    const char *source = (const char *) from + count - 1;
    size_t odd = count % 4;
    __asm__ volatile("std; rep movsb; subl $3, %%esi; subl $3, %%edi; movl %3, %%ecx; rep movsl; cld"
                     : "+&D"(last), "+&S"(source), "+&c"(odd)
                     : "r"(count / 4)
                     : "memory");
    return to;
}

void *memset(void *to, int value, size_t count) {
    void *next = to;
    size_t words = count / 4;
    __asm__ volatile("rep stosl; movl %3, %%ecx; rep stosb"
                     : "+&D"(next), "+&c"(words)
                     : "a"((uint8_t) value * 0x01010101U), "r"(count % 4)
                     : "memory");
    return to;
}

size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length] != 0) {
        length++;
    }
    return length;
}

/* TeaVM's runtime takes a few tables as it starts, and keeps them. */
void *malloc(size_t bytes) {
    static uint32_t pool[0x2000];
    static size_t used;
    size_t words = (bytes + 3) / 4;
    if (words > sizeof pool / 4 - used) {
        abort();
    }
    used += words;
    return pool + used - words;
}

void free(void *table) {
    (void) table;
}

double floor(double number) {
    if (!(__builtin_fabs(number) < 1e18)) {
        return number;
    }
    double whole = (double) (int64_t) number;
    return whole > number ? whole - 1 : whole;
}

/* One DIV, which needs a quotient that fits in 32 bits. */
static uint32_t divide_narrow(uint64_t dividend, uint32_t divisor) {
    uint32_t quotient;
    uint32_t remainder;
    __asm__("divl %4" : "=a"(quotient), "=d"(remainder) : "0"((uint32_t) dividend), "1"((uint32_t) (dividend >> 32)), "rm"(divisor));
    return quotient;
}

static uint64_t divide(uint64_t dividend, uint64_t divisor) {
    if (divisor >> 32 == 0) {
        uint32_t high = (uint32_t) (dividend >> 32);
        uint64_t rest = (uint64_t) (high % (uint32_t) divisor) << 32 | (uint32_t) dividend;
        return (uint64_t) (high / (uint32_t) divisor) << 32 | divide_narrow(rest, (uint32_t) divisor);
    }
    /* Dividing by the divisor's top 32 bits gives the quotient or one more. */
    int shift = __builtin_clz((uint32_t) (divisor >> 32));
    uint64_t quotient = divide_narrow(dividend >> 1, (uint32_t) (divisor << shift >> 32)) >> (31 - shift);
    quotient -= quotient != 0;
    return quotient + (dividend - quotient * divisor >= divisor);
}

static uint64_t magnitude(int64_t number) {
    return number < 0 ? -(uint64_t) number : (uint64_t) number;
}

int64_t __divdi3(int64_t dividend, int64_t divisor) {
    uint64_t quotient = divide(magnitude(dividend), magnitude(divisor));
    return (int64_t) ((dividend ^ divisor) < 0 ? -quotient : quotient);
}

int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder) {
    int64_t quotient = __divdi3(dividend, divisor);
    *remainder = dividend - quotient * divisor;
    return quotient;
}

int64_t __moddi3(int64_t dividend, int64_t divisor) {
    return dividend - __divdi3(dividend, divisor) * divisor;
}

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor) {
    return divide(dividend, divisor);
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder) {
    uint64_t quotient = divide(dividend, divisor);
    *remainder = dividend - quotient * divisor;
    return quotient;
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor) {
    return dividend - divide(dividend, divisor) * divisor;
}

/* Only code that is compiled for size calls these. Here the shifts are made in line. */
uint64_t __ashldi3(uint64_t number, int places) {
    return number << places;
}

uint64_t __lshrdi3(uint64_t number, int places) {
    return number >> places;
}

int64_t __ashrdi3(int64_t number, int places) {
    return number >> places;
}
