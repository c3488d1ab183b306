/*
 * Wraps the translation of each class that paints. Those move pixels by getLong and putLong, which a JVM makes single
 * instructions, and TeaVM's library some thirty. Their buffers are all little-endian.
 */
#ifndef BYTES_OF_DEFINED
#define BYTES_OF_DEFINED

#include "classes/java/lang/Integer.h"
#include "classes/java/lang/System.h"
#include "classes/java/nio/ByteBufferNative.h"
#include "primitives/byte.h"

/* The compiler takes this for arithmetic, and so lifts it out of loops. A buffer's bytes never move. */
static inline char *bytes_of(void *buffer) {
    char *bytes;
    __asm__("movl %c2(%1), %0" : "=r"(bytes) : "r"(buffer), "i"(offsetof(cls_jn_ByteBufferNative, fld_address)));
    return bytes;
}

/* The library finds out what it is copying, and checks the bounds, which costs as much as a whole row of pixels. */
static inline void copy_items(void *source, int32_t from, void *target, int32_t to, int32_t count) {
    if (TEAVM_CLASS_OF(source)->itemType != &B_Cls || source == target || count % 4 != 0) {
        meth_jl_System_fastArraycopy(source, from, target, to, count);
        return;
    }
    const int8_t *next = TEAVM_ARRAY_DATA(source, int8_t) + from;
    int8_t *into = TEAVM_ARRAY_DATA(target, int8_t) + to;
    uint32_t words = (uint32_t) count / 4;
    __asm__ volatile("rep movsl" : "+S"(next), "+D"(into), "+c"(words) : : "memory");
}

#endif

#define meth_jn_ByteBufferNative_getLong(buffer, index) (*(int64_t *) (bytes_of(buffer) + (index)))
#define meth_jn_ByteBufferNative_putLong(buffer, index, value) (*(int64_t *) (bytes_of(buffer) + (index)) = (value))
#define meth_jl_System_fastArraycopy copy_items
#define meth_jl_Integer_numberOfTrailingZeros(bits) ((bits) == 0 ? 32 : __builtin_ctz(bits))

#include DRAWING_CLASS

#undef meth_jn_ByteBufferNative_getLong
#undef meth_jn_ByteBufferNative_putLong
#undef meth_jl_System_fastArraycopy
#undef meth_jl_Integer_numberOfTrailingZeros
#undef DRAWING_CLASS
